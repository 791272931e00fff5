#include "engine/io/formats.h"

#include "engine/io/format_list.h"
#include "engine/io/source_file.h"
#include "engine/support/finally.h"

#include <algorithm>
#include <mutex>

namespace tensorscope {
namespace {

namespace fs = std::filesystem;

/// Of "a.mtx.gz" it is ".mtx.gz".
std::string extensionOf(const fs::path& path) {
    const std::string last = lowercase(path.extension().string());
    return last == ".gz" ? lowercase(path.stem().extension().string()) + last : last;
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
    try {
        write(sibling);
        RawFile(sibling, RawFile::Mode::Write).flushToDisk();
    } catch (const Error& error) {
        // The user knows nothing of the sibling.
        const std::string_view cause = error.what();
        const std::string own = "'" + sibling.string() + "': ";
        const std::size_t at = cause.find(own);
        throw Error("cannot write '{}': {}", path.string(),
                    at == std::string_view::npos ? cause : cause.substr(at + own.size()));
    }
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
    if (!options.compress && !extensionOf(path).ends_with(".gz") && !unknown && bytes > available)
        throw Error("'{}' would need {}, but the disk has only {} free", path.string(), bytesText(bytes),
                    bytesText(available));
}

/// Files that people are likely to try, and what to do with them instead.
void refuseKnownStrangers(const SourceFile& file) {
    const std::string_view head = file.head();
    if (head.size() > 1 && head[0] == '\x80' && head[1] >= 2 && head[1] <= 5)
        throw pickleRefusal(file);
    if (head.starts_with("MATLAB 5.0"))
        throw Error("'{}' is in MATLAB's old format; save it again with save(..., '-v7.3')", file.name());
    if (head.starts_with("CDF\1") || head.starts_with("CDF\2") || head.starts_with("CDF\5"))
        throw Error("'{}' is a classic netCDF file; convert it with nccopy -k nc4", file.name());
    if (head.starts_with("version https://git-lfs"))
        throw Error("'{}' is only a Git LFS pointer; fetch the data with git lfs pull", file.name());
    if (head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff"))
        throw Error("'{}' is UTF-16 text; save it as UTF-8", file.name());
}

std::vector<Key> damagedFiles;

std::shared_ptr<const DataFile> openAnew(const fs::path& path) {
    if (std::ranges::contains(damagedFiles, FileVersion(path).key()))
        throw Error("{}", crashMessage(path.string()));
    const auto file = std::make_shared<const SourceFile>(path);
    refuseKnownStrangers(*file);
    std::vector<std::string> names;
    for (const Format& format : formats()) {
        if (format.recognizes(*file))
            return format.open(file);
        names.push_back(format.name);
    }
    throw Error("'{}' is in none of the formats that Tensorscope reads: {}", path.string(),
                joined(names, ", "));
}

/// A file that is open already and has not changed is not parsed again.
std::shared_ptr<const DataFile> openShared(const fs::path& path) {
    static std::mutex mutex;
    static auto* const open = new std::vector<std::pair<fs::path, std::weak_ptr<const DataFile>>>;
    const fs::path wanted = fs::absolute(path);
    std::unique_lock lock(mutex);
    std::erase_if(*open, [](const auto& known) { return known.second.expired(); });
    for (const auto& [name, known] : *open)
        if (auto file = name == wanted ? known.lock() : nullptr;
            file && std::ranges::all_of(file->files(), &FileVersion::isCurrent))
            return file;
    lock.unlock();
    auto file = openAnew(path);
    lock.lock();
    open->emplace_back(wanted, file);
    return file;
}

} // namespace

std::string crashMessage(const std::string& file) {
    return Message("'{}' is damaged: reading it crashes the HDF5 library", file).text();
}

void refuseAsDamaged(const fs::path& path) {
    damagedFiles.push_back(FileVersion(path).key());
}

Error pickleRefusal(const SourceFile& file) {
    return Error(
        "'{}' is a pickle, as PyTorch's checkpoints are, and reading one can run any code. Convert it "
        "in Python: safetensors.torch.save_file(torch.load({}, weights_only=True), 'model.safetensors')",
        file.name(), pythonLiteral(file.name()));
}

const std::vector<Format>& formats() {
    // Any text is taken for CSV, so that comes last.
    static const auto* const all =
        new std::vector{hdf5Format(),         npyFormat(), npzFormat(),  safetensorsFormat(),
                        matrixMarketFormat(), pngFormat(), jpegFormat(), mindSporeCheckpointFormat(),
                        csvFormat()};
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
    return openShared(path);
}

std::vector<std::string> readableExtensions() {
    std::vector<std::string> all{".mat", ".nc", ".nxs"}; // HDF5, with conventions that `save` does not follow
    for (const Format& format : formats())
        all.append_range(format.extensions);
    return all;
}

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
    format.checkWritable(tensors, options);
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
    if (old && !format.recognizes(SourceFile(path)))
        throw Error("cannot append to '{}': it is not an {} file", path.string(), format.name);
    writeThroughSibling(path, old.has_value(), [&](const fs::path& sibling) {
        format.write(sibling, extensionOf(path), tensors, options, context);
        refuseExisting(path, options); // it may have appeared meanwhile
    });
}

void saveText(const fs::path& path, std::string_view text) {
    writeThroughSibling(path, false, [&](const fs::path& sibling) {
        RawFile(sibling, RawFile::Mode::Write).write(0, std::as_bytes(std::span(text)));
    });
}

} // namespace tensorscope
