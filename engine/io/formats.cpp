#include "engine/io/formats.h"

#include "engine/io/hdf5/hdf5_format.h"
#include "engine/io/npy.h"
#include "engine/support/error.h"
#include "engine/support/finally.h"
#include "engine/support/platform.h"

#include <algorithm>

namespace tensorscope {
namespace {

namespace fs = std::filesystem;

const Format& formatForSaving(const fs::path& path) {
    const std::string extension = lowercase(path.extension().string());
    std::vector<std::string> known;
    for (const Format& format : formats()) {
        if (std::ranges::find(format.extensions, extension) != format.extensions.end())
            return format;
        known.insert(known.end(), format.extensions.begin(), format.extensions.end());
    }
    throw Error("cannot tell the format from the name '{}'; end it with one of {}", path.string(),
                joined(known, ", "));
}

void refuseExisting(const fs::path& path, const SaveOptions& options) {
    if (options.existing == SaveOptions::Existing::Refuse && stampOf(path))
        throw Error("'{}' already exists; pass overwrite=True to replace it", path.string());
}

/// `write` fills an empty sibling file, or a copy of the old one if it is appending.
void writeThroughSibling(const fs::path& path, bool appending,
                         const std::function<void(const fs::path&)>& write) try {
    const fs::path target = fs::weakly_canonical(path); // through a link, not over it
    const bool exists = fs::exists(target);
    if (exists && !fs::is_regular_file(target))
        throw Error("'{}' is not a file", path.string());
    if (exists)
        RawFile(target, RawFile::Mode::Write).flushToDisk(); // a rename would ignore its write protection
    const fs::path sibling = createSibling(target);
    const Finally cleanUp([&] {
        std::error_code ignored;
        fs::remove(sibling, ignored);
    });
    if (exists)
        fs::permissions(sibling, fs::status(target).permissions());
    if (appending)
        fs::copy_file(target, sibling, fs::copy_options::overwrite_existing);
    write(sibling);
    RawFile(sibling, RawFile::Mode::Write).flushToDisk();
    fs::rename(sibling, target);
} catch (const fs::filesystem_error& error) {
    throw Error("cannot write '{}': {}", path.string(), error.code().message());
}

/// Compressed data may be much smaller, so it is given the chance.
void requireRoom(const fs::path& path, const std::vector<NamedTensor>& tensors, const SaveOptions& options) {
    double bytes = 0;
    for (const NamedTensor& named : tensors)
        bytes += static_cast<double>(
            std::visit([](const auto& tensor) { return tensor.byteCount(); }, named.tensor));
    std::error_code unknown;
    const auto available =
        static_cast<double>(fs::space(fs::absolute(path).parent_path(), unknown).available);
    if (!options.compress && !unknown && bytes > available)
        throw Error("'{}' would need {}, but the disk has only {} free", path.string(), bytesText(bytes),
                    bytesText(available));
}

} // namespace

const std::vector<Format>& formats() {
    static const auto* const all = new std::vector{hdf5Format(), npyFormat()};
    return *all;
}

std::shared_ptr<const DataFile> openDataFile(const fs::path& path) {
    std::error_code failure;
    const fs::file_status status = fs::status(path, failure);
    if (status.type() == fs::file_type::not_found)
        throw Error("'{}' does not exist", path.string());
    if (failure)
        throw Error("cannot open '{}': {}", path.string(), failure.message());
    if (!fs::is_regular_file(status))
        throw Error("'{}' is not a file", path.string());
    if (fs::file_size(path, failure) == 0)
        throw Error("'{}' is empty", path.string());
    std::vector<std::string> names;
    for (const Format& format : formats()) {
        if (format.recognizes(path))
            return format.open(path);
        names.push_back(format.name);
    }
    throw Error("'{}' is in none of the formats that Tensorscope reads: {}", path.string(),
                joined(names, ", "));
}

void checkSavable(const fs::path& path, const std::vector<NamedTensor>& tensors, const SaveOptions& options) {
    if (tensors.empty())
        throw Error("there is nothing to save");
    formatForSaving(path).checkWritable(tensors, options);
}

void saveTensors(const fs::path& path, const std::vector<NamedTensor>& tensors, const SaveOptions& options,
                 Context& context) {
    constexpr Index largestAppended = Index{4} << 30;
    checkSavable(path, tensors, options);
    refuseExisting(path, options);
    requireRoom(path, tensors, options);
    const Format& format = formatForSaving(path);
    const std::optional<FileStamp> old =
        options.existing == SaveOptions::Existing::Append ? stampOf(path) : std::nullopt;
    if (old && old->size > largestAppended)
        throw Error("'{}' is over 4 GiB, too large to append to safely; save to a new file", path.string());
    if (old && !format.recognizes(path))
        throw Error("cannot append to '{}': it is not an {} file", path.string(), format.name);
    writeThroughSibling(path, old.has_value(), [&](const fs::path& sibling) {
        format.write(sibling, tensors, options, context);
        refuseExisting(path, options); // it may have appeared meanwhile
    });
}

void saveText(const fs::path& path, std::string_view text) {
    writeThroughSibling(path, false, [&](const fs::path& sibling) {
        RawFile(sibling, RawFile::Mode::Write).write(0, std::as_bytes(std::span(text)));
    });
}

} // namespace tensorscope
