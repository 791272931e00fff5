#include "engine/io/format_list.h"
#include "engine/io/scipy_sparse.h"
#include "engine/io/strangers.h"
#include "engine/io/zip.h"

namespace tensorscope {
namespace {

constexpr std::string_view suffix = ".npy";

Item memberItem(const std::shared_ptr<const ZipReader>& zip, const ZipReader::File& file) {
    if (!file.name.ends_with(suffix))
        return {{.name = file.name,
                 .path = file.name,
                 .note = Message("it is not a .npy file").text(),
                 .holdsNoElements = true}};
    const std::string key = file.name.substr(0, file.name.size() - suffix.size());
    try {
        const NpyHeader header = readNpyHeader(
            [&](Index position, Index length) { return zip->textAt(file, position, length); }, file.name);
        Item item = npyItem(key, header, [zip, file] { return zip->bytesOf(file); }, file.name);
        item.details.storedBytes = file.storedSize;
        if (file.isDeflated)
            item.details.filters = {"deflate"};
        return item;
    } catch (const Error& error) {
        return {{.name = key, .path = key, .note = error.what()}};
    }
}

Contents readNpz(const SourcePtr& source, Context& context) {
    const auto zip = std::make_shared<const ZipReader>(source);
    std::vector<Item> items;
    bool holdsArrays = zip->files().empty();
    for (const ZipReader::File& file : zip->files()) {
        context.checkpoint();
        if (file.name.ends_with("/data.pkl"))
            throw pickleRefusal(*source);
        holdsArrays = holdsArrays || file.name.ends_with(suffix);
        if (!file.name.ends_with('/'))
            items.push_back(memberItem(zip, file));
    }
    if (!holdsArrays)
        throw Error("'{}' is a zip archive without NumPy arrays; unzip it, or save a spreadsheet as CSV",
                    source->name());
    if (std::optional<Item> matrix = sciPyMatrixIn(items, context))
        items.insert(items.begin(), std::move(*matrix));
    return {std::move(items)};
}

void checkFitsNpz(const std::vector<NamedTensor>& tensors, const SaveOptions&) {
    for (const auto& [name, tensor] : tensors) {
        requireNpyType(std::visit([](const auto& each) { return each.dtype(); }, tensor));
        const Sparse* sparse = std::get_if<Sparse>(&tensor);
        if (sparse != nullptr && tensors.size() > 1)
            throw Error("a .npz file holds one sparse matrix or several dense arrays; save to .h5 instead");
        if (sparse != nullptr && sparse->values.rank() > 1 && sparse->shape.size() != 2)
            throw Error("SciPy has no layout for a {} of shape {}; save to .h5 instead",
                        className(sparse->format), sparse->shape);
    }
}

void writeNpz(const std::filesystem::path& path, std::string_view, const std::vector<NamedTensor>& tensors,
              const SaveOptions& options, Context& context) {
    std::vector<std::pair<std::string, NpyImage>> files;
    for (const auto& [name, tensor] : tensors) {
        if (const Sparse* sparse = std::get_if<Sparse>(&tensor))
            files = sciPyMembersOf(*sparse);
        else
            files.emplace_back(name, npyImageOf(std::get<View>(tensor)));
    }
    for (auto& file : files)
        file.first += suffix;
    writeZip(path, files, options.compress, context);
}

} // namespace

Format npzFormat() {
    return {"NumPy .npz",
            {".npz"},
            [](const SourceFile& file) {
                return file.head().starts_with("PK\3\4") || file.head().starts_with("PK\5\6");
            },
            openAs<readNpz>,
            checkFitsNpz,
            writeNpz,
            Format::Compression};
}

} // namespace tensorscope
