#include "engine/io/zip.h"

#include "engine/eval/evaluate.h"
#include "engine/io/checksum.h"
#include "engine/io/deflate.h"
#include "engine/support/finally.h"

#include <algorithm>
#include <libdeflate.h>
#include <zip.h>

namespace tensorscope {
namespace {

std::string failureText(int code) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const Finally release([&] { zip_error_fini(&error); });
    return zip_error_strerror(&error);
}

/// A callback for libzip, through which no exception may pass.
class Source {
public:
    explicit Source(std::exception_ptr& failure) : failure_(failure) {}
    virtual ~Source() = default;

    zip_source_t* create() { return zip_source_function_create(serve, this, nullptr); }

private:
    virtual zip_int64_t answer(void* data, zip_uint64_t length, zip_source_cmd_t command) = 0;

    static zip_int64_t serve(void* source, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        Source& self = *static_cast<Source*>(source);
        if (command == ZIP_SOURCE_ERROR) {
            std::fill_n(static_cast<int*>(data), 2, ZIP_ER_INTERNAL);
            return 2 * sizeof(int);
        }
        try {
            return self.answer(data, length, command);
        } catch (...) {
            self.failure_ = std::current_exception();
            return -1;
        }
    }

    std::exception_ptr& failure_;
};

/// An empty archive that is written in place, in large pieces. libzip's own would be one more temporary file.
class Sink final : public Source {
public:
    Sink(const std::filesystem::path& path, std::exception_ptr& failure)
        : Source(failure), file_(path, RawFile::Mode::Write) {}

private:
    zip_int64_t answer(void* data, zip_uint64_t length, zip_source_cmd_t command) override {
        constexpr std::size_t pieceBytes = 2 << 20;
        switch (command) {
        case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_WRITABLE;
        case ZIP_SOURCE_WRITE:
            pending_.append(static_cast<const char*>(data), length);
            if (pending_.size() >= pieceBytes)
                flush();
            return static_cast<zip_int64_t>(length);
        case ZIP_SOURCE_TELL_WRITE: return position_ + std::ssize(pending_);
        case ZIP_SOURCE_SEEK_WRITE:
            flush();
            position_ = zip_source_seek_compute_offset(position_, size_, data, length, nullptr);
            return position_ < 0 ? -1 : 0;
        case ZIP_SOURCE_COMMIT_WRITE: flush(); return 0;
        default: return 0;
        }
    }

    void flush() {
        file_.write(position_, std::as_bytes(std::span(pending_)));
        size_ = std::max(size_, position_ += std::ssize(pending_));
        pending_.clear();
    }

    RawFile file_;
    std::string pending_;
    Index position_ = 0, size_ = 0;
};

/// What libzip pulls one file's bytes from.
class Feed final : public Source {
public:
    Feed(const NpyImage& image, Context& context, std::exception_ptr& failure)
        : Source(failure), image_(image), context_(context) {}

private:
    zip_int64_t answer(void* data, zip_uint64_t length, zip_source_cmd_t command) override {
        switch (command) {
        case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_READABLE;
        case ZIP_SOURCE_STAT: {
            auto* status = static_cast<zip_stat_t*>(data);
            status->size = image_.header.size() + (image_.elements.node ? image_.elements.byteCount() : 0);
            status->valid |= ZIP_STAT_SIZE;
            return sizeof *status;
        }
        case ZIP_SOURCE_OPEN: pending_ = std::as_bytes(std::span(image_.header)); return nextBlock_ = 0;
        case ZIP_SOURCE_READ: {
            if (pending_.empty())
                computeNextBlock();
            const std::size_t count = std::min<std::size_t>(length, pending_.size());
            std::copy_n(pending_.begin(), count, static_cast<std::byte*>(data));
            pending_ = pending_.subspan(count);
            return static_cast<zip_int64_t>(count);
        }
        default: return 0;
        }
    }

    void computeNextBlock() {
        constexpr Index elementsAtOnce = 1 << 21;
        const View& view = image_.elements;
        block_.reset();
        const BlockGrid blocks(view.shape(),
                               blockShapeFor(view.shape(), Shape(view.rank(), 1), elementsAtOnce));
        if (!view.node || nextBlock_ == blocks.count())
            return;
        const auto [origin, extent] = blocks[nextBlock_++];
        block_ = compute(view.with(view.layout.window(origin, extent)), context_).buffer;
        pending_ = block_->as<std::byte>();
    }

    const NpyImage& image_;
    Context& context_;
    Index nextBlock_ = 0;
    BufferPtr block_;
    std::span<const std::byte> pending_;
};

} // namespace

class ZipReader::Handle {
public:
    explicit Handle(const ZipReader& reader) : reader_(reader) {
        const std::scoped_lock lock(reader.mutex_);
        if (!reader.handles_.empty()) {
            archive_ = reader.handles_.back();
            reader.handles_.pop_back();
            return;
        }
        int code = 0;
        archive_ = zip_open(reader.source_->version().path().c_str(), ZIP_RDONLY, &code);
        if (archive_ == nullptr)
            throw Error("'{}' is truncated or damaged: {}", reader.source_->name(), failureText(code));
    }
    ~Handle() {
        const std::scoped_lock lock(reader_.mutex_);
        reader_.handles_.push_back(archive_);
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;

    zip_t* operator*() const { return archive_; }

    /// Only a file that is not deflated can be read from a position other than 0.
    void read(const File& file, zip_flags_t flags, Index position, std::span<std::byte> into) const {
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> stream(
            zip_fopen_index(archive_, file.number, flags), zip_fclose);
        if (!stream || (position > 0 && zip_fseek(stream.get(), position, SEEK_SET) < 0) ||
            zip_fread(stream.get(), into.data(), into.size()) < std::ssize(into))
            throw Error("cannot read '{}' in '{}': {}", file.name, reader_.source_->name(),
                        stream ? zip_file_strerror(stream.get()) : zip_strerror(archive_));
    }

private:
    const ZipReader& reader_;
    zip_t* archive_ = nullptr;
};

ZipReader::ZipReader(SourcePtr source) : source_(std::move(source)) {
    const Handle archive(*this);
    for (zip_int64_t number = 0; number < zip_get_num_entries(*archive, 0); ++number) {
        zip_stat_t status;
        if (zip_stat_index(*archive, number, 0, &status) == 0)
            files_.push_back({status.name, status.index, static_cast<Index>(status.size),
                              static_cast<Index>(status.comp_size), status.comp_method != ZIP_CM_STORE,
                              status.crc});
    }
}

ZipReader::~ZipReader() {
    std::ranges::for_each(handles_, zip_discard);
}

std::string ZipReader::textAt(const File& file, Index position, Index length) const {
    std::string text(std::clamp<Index>(file.size, 0, position + length), '\0');
    Handle(*this).read(file, 0, 0, std::as_writable_bytes(std::span(text)));
    return text.erase(0, position);
}

Bytes ZipReader::bytesOf(const File& file) const {
    constexpr Index bestRatio = 1032; // of deflate
    const auto damaged = [file, name = source_->name()] {
        return Error("'{}' in '{}' is damaged, or compressed by a method other than deflate", file.name,
                     name);
    };
    if (file.storedSize < 0 || file.storedSize > source_->size() || file.size < 0 ||
        file.size > file.storedSize * (file.isDeflated ? bestRatio : 1))
        throw damaged();
    const auto self = shared_from_this();
    const Key identity = Key::digest("zip", file.number);
    if (!file.isDeflated)
        return withChecksum(
            {source_->version(), identity, file.size,
             [self, file](Index position, std::span<std::byte> into, Context&) {
                 Handle(*self).read(file, 0, position, into);
             }},
            file.checksum,
            Error("'{}' in '{}' is damaged: its CRC does not match", file.name, source_->name()));
    // Not by libzip, whose zlib takes twice as long.
    return bytesMadeWhole(source_->version(), identity, file.size, [=](Buffer& out, Context&) {
        Buffer stored(file.storedSize);
        Handle(*self).read(file, ZIP_FL_COMPRESSED, 0, stored.as<std::byte>());
        if (!inflated(Framing::Raw, stored.as<std::byte>(), out) ||
            libdeflate_crc32(0, out.data(), out.size()) != file.checksum)
            throw damaged();
    });
}

void writeZip(const std::filesystem::path& path, const std::vector<std::pair<std::string, NpyImage>>& files,
              bool compress, Context& context) {
    std::exception_ptr failure;
    std::vector<Feed> feeds;
    feeds.reserve(files.size());
    Sink sink(path, failure);
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> target(sink.create(), zip_source_free);
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        zip_open_from_source(target.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    if (!archive)
        throw std::bad_alloc();
    zip_source_keep(target.get()); // the archive frees it too
    const auto require = [&](bool succeeded) {
        if (failure)
            std::rethrow_exception(failure);
        if (!succeeded)
            throw Error("cannot write the archive: {}", zip_strerror(archive.get()));
    };
    for (const auto& [name, image] : files) {
        zip_source_t* source = feeds.emplace_back(image, context, failure).create();
        const zip_int64_t number = zip_file_add(archive.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8);
        if (number < 0)
            zip_source_free(source);
        require(number >= 0 &&
                zip_set_file_compression(archive.get(), number, compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                         deflateLevel) == 0);
    }
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release(); // closing freed it
}

} // namespace tensorscope
