#include "engine/io/checksum.h"

#include <libdeflate.h>
#include <map>
#include <mutex>
#include <zlib.h>

namespace tensorscope {
namespace {

class RunningChecksum {
public:
    RunningChecksum(Bytes bytes, std::uint32_t wanted, Error damage)
        : bytes_(std::move(bytes)), wanted_(wanted), damage_(std::move(damage)) {}

    void read(Index position, std::span<std::byte> into, Context& context) {
        constexpr Index littleLeft = 16 << 20, shortestNoted = 4096;
        bytes_.read(position, into, context);
        if (isSound_)
            return;
        const Piece piece{std::ssize(into), libdeflate_crc32(0, into.data(), into.size())};
        const std::scoped_lock lock(mutex_);
        bytesRead_ += piece.size;
        if (piece.size >= shortestNoted)
            pieces_.emplace(position, piece);
        if (!isChecked_ && bytes_.size - bytesRead_ <= littleLeft) {
            isSound_ = whole(context) == wanted_;
            isChecked_ = true;
            pieces_.clear();
        }
        if (isChecked_ && !isSound_)
            throw Error(damage_);
    }

private:
    struct Piece {
        Index size;
        std::uint32_t checksum;
    };

    /// Joins the pieces, and reads what lies between them.
    std::uint32_t whole(Context& context) const {
        Buffer room(std::min<Index>(bytes_.size, 1 << 20));
        std::uint32_t checksum = 0;
        for (Index done = 0; done < bytes_.size;) {
            context.checkpoint();
            const auto next = pieces_.lower_bound(done);
            if (next != pieces_.end() && next->first == done) {
                checksum = crc32_combine(checksum, next->second.checksum, next->second.size);
                done += next->second.size;
                continue;
            }
            const Index gap =
                std::min((next == pieces_.end() ? bytes_.size : next->first) - done, room.size());
            bytes_.read(done, room.as<std::byte>().first(gap), context);
            checksum = libdeflate_crc32(checksum, room.data(), gap);
            done += gap;
        }
        return checksum;
    }

    Bytes bytes_;
    std::uint32_t wanted_;
    Error damage_;
    std::mutex mutex_;
    std::map<Index, Piece> pieces_;
    Index bytesRead_ = 0;
    bool isChecked_ = false;
    std::atomic<bool> isSound_ = false;
};

} // namespace

Bytes withChecksum(Bytes bytes, std::uint32_t wanted, const Error& damage) {
    bytes.read =
        std::bind_front(&RunningChecksum::read, std::make_shared<RunningChecksum>(bytes, wanted, damage));
    return bytes;
}

} // namespace tensorscope
