#include "engine/io/formats.h"

#include "engine/io/hdf5/hdf5_format.h"
#include "engine/io/npy.h"
#include "engine/support/error.h"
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
    if (options.existing == SaveOptions::Existing::Refuse && fs::exists(path))
        throw Error("'{}' already exists; pass overwrite=True to replace it", path.string());
}

void writeThroughSibling(const fs::path& path, const std::vector<NamedTensor>& tensors,
                         const SaveOptions& options, Context& context) {
    constexpr std::uintmax_t largestAppended = std::uintmax_t{4} << 30U;
    refuseExisting(path, options);
    const fs::path target = fs::weakly_canonical(path); // through a link, not over it
    const bool exists = fs::exists(target);
    const bool appending = exists && options.existing == SaveOptions::Existing::Append;
    if (exists && !fs::is_regular_file(target))
        throw Error("'{}' is not a file", path.string());
    if (exists)
        RawFile(target, RawFile::Mode::Write).flushToDisk(); // a rename would ignore its write protection
    if (appending && fs::file_size(target) > largestAppended)
        throw Error("'{}' is over 4 GiB, too large to append to safely; save to a new file", path.string());
    const Format& format = formatForSaving(path);
    if (appending && !format.recognizes(target))
        throw Error("cannot append to '{}': it is not an {} file", path.string(), format.name);

    const fs::path sibling = createSibling(target);
    try {
        if (exists)
            fs::permissions(sibling, fs::status(target).permissions());
        if (appending)
            fs::copy_file(target, sibling, fs::copy_options::overwrite_existing);
        format.write(sibling, tensors, options, context);
        RawFile(sibling, RawFile::Mode::Write).flushToDisk();
        refuseExisting(path, options);
        fs::rename(sibling, target);
    } catch (...) {
        std::error_code ignored;
        fs::remove(sibling, ignored);
        throw;
    }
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
    checkSavable(path, tensors, options);
    try {
        writeThroughSibling(path, tensors, options, context);
    } catch (const fs::filesystem_error& error) {
        throw Error("cannot write '{}': {}", path.string(), error.code().message());
    }
}

} // namespace tensorscope
