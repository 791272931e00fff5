#include "engine/io/source_file.h"

#include "engine/support/error.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <iconv.h>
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

BufferPtr bufferOf(std::string_view text) {
    const auto buffer = allocate(std::ssize(text));
    std::ranges::copy(text, buffer->as<char>().begin());
    return buffer;
}

/// Python's names have dashes where the system's have none.
iconv_t converterFrom(const std::string& encoding) {
    std::string name = lowercase(encoding);
    name = name.substr(0, name.rfind("-sig"));
    for (int attempt = 0; attempt < 2; ++attempt) {
        if (iconv_t converter = iconv_open("UTF-8", name.c_str());
            std::bit_cast<std::intptr_t>(converter) != -1)
            return converter;
        std::erase_if(name, [](char letter) { return letter == '-' || letter == '_'; });
    }
    throw Error("there is no encoding '{}'; try 'cp1252', 'gbk' or 'utf-16'", encoding);
}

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

SourceFile::SourceFile(const std::filesystem::path& path, ReadOptions options)
    : name_(path.string()), options_(std::move(options)), version_(path), file_(path, RawFile::Mode::Read),
      head_(textAt(0, headBytes)) {}

void SourceFile::read(Index position, std::span<std::byte> into) const {
    if (file_.read(position, into) < into.size())
        throw Error("'{}' is truncated: it ends before byte {}", name_, position + std::ssize(into));
}

std::string SourceFile::textAt(Index position, Index length) const {
    std::string text(std::clamp<Index>(size() - position, 0, length), '\0');
    text.resize(file_.read(position, std::as_writable_bytes(std::span(text))));
    return text;
}

BufferPtr SourceFile::storedBytes(Context& context) const {
    const auto whole = allocate(size());
    context.parallelFor(ceilDivide(size(), pieceBytes), [&](Index i) {
        const Index start = i * pieceBytes;
        read(start, whole->as<std::byte>().subspan(start, std::min(pieceBytes, size() - start)));
    });
    return whole;
}

BufferPtr SourceFile::contents(Context& context) const {
    return readUnchanged({&version_, 1},
                         [&] { return isGzipped(head_) ? gunzipped(*this, context) : storedBytes(context); });
}

BufferPtr SourceFile::lines(Context& context) const try { return contents(context); } catch (const Error&) {
    if (version_.isUnchanged() || !version_.mayBeAppendedTo() || isGzipped(head_))
        throw;
    // A file that is being written anew would not read the same twice.
    const BufferPtr whole = storedBytes(context);
    const std::string_view text = asText(*whole);
    if (!text.starts_with(head_) || text != asText(*storedBytes(context)))
        throw;
    return bufferOf(text.substr(0, text.rfind('\n') + 1));
}

std::string SourceFile::plainHead() const {
    if (!isGzipped(head_))
        return head_;
    std::string text(headBytes, '\0');
    text.resize(GzipStream(*this).read(text.data(), headBytes));
    return text;
}

BufferPtr asUtf8(const BufferPtr& text, const std::string& encoding) {
    // In words, because this runs over every byte of every table.
    const std::uint64_t bits =
        std::ranges::fold_left(text->as<std::uint64_t>(), std::uint64_t{0}, std::bit_or{}) |
        littleEndian(asText(*text).substr(text->size() / 8 * 8));
    if (encoding.empty() && (bits & 0x8080808080808080U) == 0)
        return text;

    const std::unique_ptr<void, int (*)(iconv_t)> converter(
        converterFrom(encoding.empty() ? "UTF-8" : encoding), iconv_close);
    Buffer room(3 * text->size());
    char* from = const_cast<char*>(text->as<char>().data());
    char* to = room.as<char>().data();
    std::size_t unread = text->size(), spare = room.size();
    iconv(converter.get(), &from, &unread, &to, &spare);
    const std::string_view converted(room.as<char>().data(), to);
    const Index line = unread == 0 ? 0 : std::ranges::count(converted, '\n') + 1;
    if (unread > 0 && encoding.empty())
        throw Error(
            "line {} is not UTF-8; name the file's encoding, as in encoding='cp1252' or encoding='gbk'",
            line);
    if (unread > 0)
        throw Error("line {} is not text in the encoding '{}'", line, encoding);
    return encoding.empty() ? text : bufferOf(converted);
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
