#include "engine/io/formats.h"

#include "engine/io/format_list.h"
#include "engine/io/source_file.h"
#include "engine/io/strangers.h"

#include <algorithm>
#include <mutex>

namespace tensorscope {
namespace {

namespace fs = std::filesystem;

std::vector<FileStamp> damagedFiles;

const Format& recognized(const SourceFile& file) {
    std::vector<std::string> names;
    for (const Format& format : formats()) {
        const bool takesAnyText = &format == &formats().back();
        if (takesAnyText)
            refuseKnownStrangers(file);
        if (!format.recognizes(file)) {
            names.push_back(format.name);
            continue;
        }
        if (!takesAnyText && file.options().table != TableOptions{})
            throw Error("delimiter, header, skiprows and encoding are for tables of text, but '{}' is in the "
                        "format {}",
                        file.name(), format.name);
        return format;
    }
    throw Error("'{}' is in none of the formats that Tensorscope reads: {}", file.name(),
                joined(names, ", "));
}

void requireReadable(const fs::path& path) {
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
    if (std::ranges::contains(damagedFiles, FileVersion(path).stamp()))
        throw Error("{}", crashMessage(path.string()));
}

} // namespace

std::string crashMessage(const std::string& file) {
    return Message("'{}' is damaged: reading it crashes the HDF5 library", file).text();
}

void refuseAsDamaged(const fs::path& path) {
    damagedFiles.push_back(FileVersion(path).stamp());
}

const std::vector<Format>& formats() {
    // Any text is taken for CSV, so that comes last.
    static const auto* const all =
        new std::vector{hdf5Format(),         npyFormat(), npzFormat(),  safetensorsFormat(),
                        matrixMarketFormat(), pngFormat(), jpegFormat(), mindSporeCheckpointFormat(),
                        csvFormat()};
    return *all;
}

std::shared_ptr<const DataFile> openDataFile(const fs::path& path, const ReadOptions& options) {
    // A file that is open already and has not changed is not parsed again.
    struct Open {
        fs::path path;
        ReadOptions options;
        std::weak_ptr<const DataFile> file;
    };
    static std::mutex mutex;
    static auto* const open = new std::vector<Open>;
    requireReadable(path);
    const fs::path wanted = fs::absolute(path);
    std::unique_lock lock(mutex);
    std::erase_if(*open, [](const Open& known) { return known.file.expired(); });
    const std::vector<Open> candidates = *open;
    lock.unlock();
    for (const Open& known : candidates)
        if (auto file = known.path == wanted && known.options == options ? known.file.lock() : nullptr;
            file && std::ranges::all_of(file->files(), &FileVersion::isCurrent))
            return file;

    const auto source = std::make_shared<const SourceFile>(path, options);
    auto file = recognized(*source).open(source);
    lock.lock();
    open->push_back({wanted, options, file});
    return file;
}

const Format& formatOf(const fs::path& path, const ReadOptions& options) {
    requireReadable(path);
    return recognized(SourceFile(path, options));
}

std::string extensionOf(const fs::path& path) {
    const std::string last = lowercase(path.extension().string());
    return last == ".gz" ? lowercase(path.stem().extension().string()) + last : last;
}

std::vector<std::string> readableExtensions() {
    std::vector<std::string> all{".mat", ".nc", ".nxs"}; // HDF5, with conventions that `save` does not follow
    for (const Format& format : formats())
        all.append_range(format.extensions);
    return all;
}

} // namespace tensorscope
