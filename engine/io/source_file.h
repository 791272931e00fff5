#pragma once

#include "engine/eval/buffer.h"
#include "engine/eval/context.h"
#include "engine/io/file_version.h"
#include "engine/io/read_options.h"

namespace tensorscope {

/// A file that is open for reading. Safe from any thread.
class SourceFile {
public:
    explicit SourceFile(const std::filesystem::path& path, ReadOptions options = {});

    /// As the user wrote it, for messages.
    const std::string& name() const { return name_; }
    const FileVersion& version() const { return version_; }
    const ReadOptions& options() const { return options_; }
    Index size() const { return version_.size(); }
    /// The first few thousand bytes, by which formats know their files.
    std::string_view head() const { return head_; }

    /// Throws if the file ends sooner.
    void read(Index position, std::span<std::byte> into) const;
    /// Shorter if the file ends sooner.
    std::string textAt(Index position, Index length) const;
    /// The whole file, gunzipped if it is gzipped, within the memory budget.
    BufferPtr contents(Context& context) const;
    /// As contents, but a job may be adding lines meanwhile. Then it gives those that were complete.
    BufferPtr lines(Context& context) const;
    /// The head, gunzipped if it is gzipped.
    std::string plainHead() const;

private:
    BufferPtr storedBytes(Context& context) const;

    std::string name_;
    ReadOptions options_;
    FileVersion version_;
    RawFile file_;
    std::string head_;
};

using SourcePtr = std::shared_ptr<const SourceFile>;

inline std::string_view asText(const Buffer& buffer) {
    return {buffer.as<char>().data(), buffer.as<char>().size()};
}

/// The same buffer if it is UTF-8 already, which an empty `encoding` claims. The error names the line.
BufferPtr asUtf8(const BufferPtr& text, const std::string& encoding);

/// Without the byte order mark that Windows programs put first.
std::string_view withoutMark(std::string_view text);

/// The unsigned integer in up to eight bytes.
std::uint64_t littleEndian(std::string_view bytes);

} // namespace tensorscope
