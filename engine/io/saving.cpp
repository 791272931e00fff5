#include "engine/io/formats.h"
#include "engine/io/hdf5/superblock.h"
#include "engine/io/source_file.h"
#include "engine/support/platform_saving.h"

#include <algorithm>

namespace tensorscope {
namespace {

namespace fs = std::filesystem;

void refuseExisting(const fs::path& path, const SaveOptions& options) {
    if (options.existing == SaveOptions::Existing::Refuse && stampOf(path))
        throw Error("'{}' already exists; pass overwrite=True to replace it", path.string());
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
    if (!options.compress && !extensionOf(path).ends_with(".gz") && !unknown && bytes > available)
        throw Error("'{}' would need {}, but the disk has only {} free", path.string(), bytesText(bytes),
                    bytesText(available));
}

Error heldByJob(const fs::path& path) {
    return Error("another program has '{}' open for writing, and what it writes next would be lost; save to "
                 "a new file, or wait for it. If it has crashed, h5clear -s frees the file",
                 path.string());
}

/// `write` fills an empty sibling file, or a copy of the old one if it is appending. False if the old one has
/// changed meanwhile, and so has been left as it is.
bool writeThroughSibling(const fs::path& path, bool appending,
                         const std::function<void(const fs::path&)>& write) try {
    const fs::path target = finalTarget(path);
    const std::optional<FileStamp> old = stampOf(target);
    if (old && !fs::is_regular_file(target))
        throw Error("'{}' is not a file", path.string());
    if (old && (FileLock(target, FileLock::Mode::TryShared).wasRefused() || h5::isInSwmrMode(target)))
        throw heldByJob(path);

    const PartFile sibling(target);
    if (appending && old)
        fs::copy_file(target, sibling.path(), fs::copy_options::overwrite_existing);
    try {
        write(sibling.path());
        RawFile(sibling.path(), RawFile::Mode::Write).flushToDisk();
    } catch (const Error& error) {
        // The user knows nothing of the sibling.
        const std::string_view cause = error.what();
        const std::string own = "'" + sibling.path().string() + "': ";
        const std::size_t at = cause.find(own);
        throw Error("cannot write '{}': {}", path.string(),
                    at == std::string_view::npos ? cause : cause.substr(at + own.size()));
    }

    // The folder's lock keeps two saves apart, and the file's keeps a job from starting just now.
    const FileLock turn(target.parent_path(), FileLock::Mode::WaitForExclusive);
    const FileLock noWriter(target, FileLock::Mode::TryShared);
    if (noWriter.wasRefused())
        throw heldByJob(path);
    if (stampOf(target) != old)
        return false;
    sibling.replaceTarget();
    return true;
} catch (const fs::filesystem_error& error) {
    throw Error("cannot write '{}': {}", path.string(), error.code().message());
}

Error changedMeanwhile(const fs::path& path) {
    return Error("another program wrote to '{}' during the save, so it has been left as it is; save again",
                 path.string());
}

void requireAppendable(const fs::path& path, const Format& format) {
    constexpr Index largestAppended = Index{4} << 30;
    const std::optional<FileStamp> old = stampOf(path);
    if (old && old->size > largestAppended)
        throw Error("'{}' is over 4 GiB, too large to append to safely; save to a new file", path.string());
    if (old && !format.recognizes(SourceFile(path)))
        throw Error("cannot append to '{}': it is not an {} file", path.string(), format.name);
}

} // namespace

const Format& formatForSaving(const fs::path& path) {
    const std::string extension = extensionOf(path);
    std::vector<std::string> known;
    for (const Format& format : formats()) {
        if (format.write == nullptr)
            continue;
        if (std::ranges::contains(format.extensions, extension))
            return format;
        known.append_range(format.extensions);
    }
    throw Error("'{}' has no extension of a format that can be written; end it with one of {}", path.string(),
                joined(known, ", "));
}

void checkSavable(const fs::path& path, const std::vector<NamedTensor>& tensors, const SaveOptions& options) {
    if (tensors.empty())
        throw Error("there is nothing to save");
    const Format& format = formatForSaving(path);
    const auto lacks = [&](Format::Feature feature) { return (format.features & feature) == 0; };
    if (options.compress && lacks(Format::Compression))
        throw Error("only .h5 and .npz files take compression; for text, end the name with .gz");
    if (options.existing == SaveOptions::Existing::Append && lacks(Format::Appending))
        throw Error("only HDF5 files can be appended to");
    if ((!options.chunks.empty() || !options.attributes.empty()) && lacks(Format::ChunksAndAttributes))
        throw Error("only HDF5 files take chunks and attrs");
    if (!options.workbook.empty() && lacks(Format::ChunksAndAttributes))
        throw Error("only HDF5 files can hold the workbook");
    format.checkWritable(tensors, options);
}

void saveTensors(const fs::path& path, const std::vector<NamedTensor>& tensors, const SaveOptions& options,
                 Context& context) {
    constexpr int mostAttempts = 50;
    checkSavable(path, tensors, options);
    requireRoom(path, tensors, options);
    const Format& format = formatForSaving(path);
    const bool appends = options.existing == SaveOptions::Existing::Append;
    const auto write = [&](const fs::path& sibling) {
        refuseExisting(path, options);
        format.write(sibling, extensionOf(path), tensors, options, context);
    };
    // An append starts over on top of one that has overtaken it.
    for (int attempt = 0; attempt < (appends ? mostAttempts : 1); ++attempt) {
        refuseExisting(path, options);
        if (appends)
            requireAppendable(path, format);
        if (writeThroughSibling(path, appends, write))
            return;
    }
    throw changedMeanwhile(path);
}

void saveText(const fs::path& path, std::string_view text) {
    const auto write = [&](const fs::path& sibling) {
        RawFile(sibling, RawFile::Mode::Write).write(0, std::as_bytes(std::span(text)));
    };
    if (!writeThroughSibling(path, false, write))
        throw changedMeanwhile(path);
}

} // namespace tensorscope
