#include "engine/io/source_file.h"

#include "engine/support/error.h"

#include <algorithm>
#include <cstring>
#include <zlib.h>

namespace tensorscope {
namespace {

constexpr Index headBytes = 4096;
constexpr Index pieceBytes = 4 << 20;

bool isGzipped(std::string_view head) {
    return head.starts_with("\x1f\x8b");
}

class GzipStream {
public:
    explicit GzipStream(const SourceFile& file)
        : name_(file.name()), stream_(gzopen(file.version().path().c_str(), "rbe"), gzclose) {
        if (!stream_)
            throw Error("cannot open '{}': {}", name_, std::generic_category().message(errno));
    }

    /// Short only at the end.
    Index read(void* into, Index bytes) {
        const int count = gzread(stream_.get(), into, bytes);
        int status = Z_OK;
        gzerror(stream_.get(), &status);
        if (status == Z_BUF_ERROR)
            throw Error("'{}' is truncated: it ends inside its compressed data", name_);
        if (count < 0)
            throw Error("'{}' is a damaged gzip file", name_);
        return count;
    }

private:
    std::string name_;
    std::unique_ptr<gzFile_s, int (*)(gzFile)> stream_;
};

BufferPtr gunzipped(const SourceFile& file, Context& context) {
    GzipStream stream(file);
    std::vector<std::shared_ptr<Buffer>> pieces;
    Index size = 0;
    while (size == std::ssize(pieces) * pieceBytes) {
        context.checkpoint();
        size += stream.read(pieces.emplace_back(allocate(pieceBytes))->data(), pieceBytes);
    }
    const auto whole = allocate(size);
    context.parallelFor(std::ssize(pieces), [&](Index i) {
        std::copy_n(pieces[i]->data(), std::min(pieceBytes, size - i * pieceBytes),
                    whole->data() + i * pieceBytes);
        pieces[i].reset();
    });
    return whole;
}

} // namespace

SourceFile::SourceFile(const std::filesystem::path& path)
    : name_(path.string()), version_(path), file_(path, RawFile::Mode::Read), head_(textAt(0, headBytes)) {}

void SourceFile::read(Index position, std::span<std::byte> into) const {
    if (file_.read(position, into) < into.size())
        throw Error("'{}' is truncated: it ends before byte {}", name_, position + std::ssize(into));
}

std::string SourceFile::textAt(Index position, Index length) const {
    std::string text(std::clamp<Index>(size() - position, 0, length), '\0');
    text.resize(file_.read(position, std::as_writable_bytes(std::span(text))));
    return text;
}

BufferPtr SourceFile::contents(Context& context) const {
    return readUnchanged({&version_, 1}, [&]() -> BufferPtr {
        if (isGzipped(head_))
            return gunzipped(*this, context);
        const auto whole = allocate(size());
        context.parallelFor(ceilDivide(size(), pieceBytes), [&](Index i) {
            const Index start = i * pieceBytes;
            read(start, whole->as<std::byte>().subspan(start, std::min(pieceBytes, size() - start)));
        });
        return whole;
    });
}

std::string SourceFile::plainHead() const {
    if (!isGzipped(head_))
        return head_;
    std::string text(headBytes, '\0');
    text.resize(GzipStream(*this).read(text.data(), headBytes));
    return text;
}

std::string_view withoutMark(std::string_view text) {
    constexpr std::string_view mark = "\ufeff";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::uint64_t littleEndian(std::string_view bytes) {
    std::uint64_t value = 0;
    std::memcpy(&value, bytes.data(), std::min(bytes.size(), sizeof value));
    return value;
}

} // namespace tensorscope
