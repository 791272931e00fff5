#include "engine/io/npy.h"

#include "engine/eval/evaluate.h"
#include "engine/io/file_node.h"
#include "engine/support/error.h"

#include <algorithm>
#include <charconv>
#include <cstring>

namespace tensorscope {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view magic = "\x93NUMPY";

std::string readText(const RawFile& file, Index position, std::size_t length) {
    std::string text(length, '\0');
    text.resize(file.read(position, std::as_writable_bytes(std::span(text))));
    return text;
}

struct Header {
    std::string typeCode;
    bool columnMajor = false;
    Shape shape;
    Index dataStart = 0;

    std::optional<DType> dtype() const {
        return dtypeNamed(std::string_view(typeCode).substr(typeCode.starts_with('>') ? 1 : 0));
    }
};

Header readHeader(const RawFile& file, const std::string& name) {
    constexpr std::uint32_t longestHeader = 1U << 20U;
    const auto truncated = [&] { return Error("'{}' is truncated: it ends inside its header", name); };
    const auto damaged = [&] {
        return Error("'{}' is a damaged .npy file: its header cannot be understood", name);
    };
    const std::string start = readText(file, 0, 12);
    if (start.size() < 12)
        throw truncated();
    const Index lengthBytes = start[magic.size()] == 1 ? 2 : 4;
    std::uint32_t length = 0;
    std::memcpy(&length, start.data() + 8, lengthBytes);
    if (length > longestHeader)
        throw damaged();
    const std::string text = readText(file, 8 + lengthBytes, length);
    if (text.size() < length)
        throw truncated();

    const auto field = [&](std::string_view key) {
        const std::size_t colon = text.find(':', text.rfind(key));
        return colon == std::string::npos ? throw damaged()
                                          : trimmed(std::string_view(text).substr(colon + 1));
    };
    Header header;
    header.dataStart = 8 + lengthBytes + length;
    header.columnMajor = field("fortran_order").starts_with("True");
    const std::string_view type = field("descr");
    const std::string_view shape = field("shape");
    if (type.empty() || !shape.starts_with('('))
        throw damaged();
    header.typeCode = type.starts_with('[') ? "record" : type.substr(1, type.find(type.front(), 1) - 1);
    const std::string_view extents = shape.substr(1, shape.find(')') - 1);
    for (std::size_t at = 0; (at = extents.find_first_not_of(" ,L", at)) != std::string_view::npos;) {
        const auto [end, failure] = std::from_chars(extents.data() + at, extents.data() + extents.size(),
                                                    header.shape.emplace_back());
        if (failure != std::errc{})
            throw damaged();
        at = end - extents.data();
    }
    return header;
}

class NpyNode final : public FileNode {
public:
    NpyNode(std::shared_ptr<const RawFile> file, const FileVersion& version, const Header& header,
            DType dtype)
        : FileNode(dtype, {elementCount(header.shape)}, {1}, {version}, Key::of("npy")),
          file_(std::move(file)), dataStart_(header.dataStart), bigEndian_(header.typeCode.starts_with('>')) {
    }

private:
    BufferPtr readTile(const Tile& tile) const override {
        const auto buffer = allocateTile(tile);
        file_->read(dataStart_ + tile.origin[0] * itemSize(dtype()), buffer->as<std::byte>());
        const Index word = itemSize(realType(dtype()));
        for (Index at = 0; bigEndian_ && at < buffer->size(); at += word)
            std::reverse(buffer->data() + at, buffer->data() + at + word);
        if (dtype() == DType::Bool)
            normalizeBooleans(*buffer);
        return buffer;
    }

    std::shared_ptr<const RawFile> file_;
    Index dataStart_;
    bool bigEndian_;
};

class NpyFile final : public DataFile {
public:
    explicit NpyFile(const fs::path& path)
        : name_(path.string()), version_(path), file_(std::make_shared<RawFile>(path, RawFile::Mode::Read)),
          header_(readHeader(*file_, name_)) {
        const std::optional<DType> dtype = header_.dtype();
        const Index needed = header_.dataStart + (dtype ? elementCount(header_.shape) * itemSize(*dtype) : 0);
        if (version_.size() < needed)
            throw Error("'{}' is truncated: it has {} bytes, but shape {} needs {}", name_, version_.size(),
                        header_.shape, needed);
    }

    std::vector<Entry> children(const std::string&, Context&) const override {
        const std::optional<DType> dtype = header_.dtype();
        return {{version_.path().stem().string(), "", dtype ? Entry::Kind::Dense : Entry::Kind::Other,
                 header_.shape, dtype ? toText(*dtype) : header_.typeCode}};
    }

    Stored load(const std::string& key, Context&) const override {
        const std::optional<DType> dtype = header_.dtype();
        if (!key.empty())
            throw Error("'{}' holds a single array, so it takes no key", name_);
        if (!dtype)
            throw Error("'{}' holds elements of type '{}', which are not numbers that Tensorscope reads",
                        name_, header_.typeCode);
        const Shape& shape = header_.shape;
        return View{std::make_shared<NpyNode>(file_, version_, header_, *dtype),
                    header_.columnMajor ? Layout::rowMajor({shape.rbegin(), shape.rend()}).transposed()
                                        : Layout::rowMajor(shape)};
    }

private:
    std::string name_;
    FileVersion version_;
    std::shared_ptr<const RawFile> file_;
    Header header_;
};

void checkWritable(const std::vector<NamedTensor>& tensors, const SaveOptions& options) {
    const View* view = std::get_if<View>(&tensors.front().tensor);
    if (tensors.size() > 1 || view == nullptr)
        throw Error("a .npy file holds one dense array; save to .h5 instead");
    if (!typeCode(view->dtype()))
        throw Error("a .npy file cannot hold {}; save to .h5, or convert with astype", view->dtype());
    if (options.compress || options.existing == SaveOptions::Existing::Append)
        throw Error("only HDF5 files take compression and append");
}

void write(const fs::path& path, const std::vector<NamedTensor>& tensors, const SaveOptions&,
           Context& context) {
    View view = std::get<View>(tensors.front().tensor);
    const bool columnMajor = view.layout.isColumnMajor() && !view.layout.isRowMajor();
    const Index size = itemSize(view.dtype());
    std::string fields = std::string("{'descr': '") + (size == 1 ? '|' : '<') +
                         typeCode(view.dtype()).value_or("") +
                         "', 'fortran_order': " + (columnMajor ? "True" : "False") +
                         ", 'shape': " + toText(view.shape()) + ", }";
    constexpr Index prefixBytes = 10;
    fields.resize(ceilDivide(prefixBytes + std::ssize(fields) + 1, 64) * 64 - prefixBytes - 1, ' ');
    fields += '\n';
    const std::string header = std::string(magic) + '\1' + '\0' + static_cast<char>(fields.size() % 256) +
                               static_cast<char>(fields.size() / 256) + fields;

    const RawFile file(path, RawFile::Mode::Write);
    file.write(0, std::as_bytes(std::span(header)));
    if (columnMajor)
        view.layout = view.layout.transposed();
    streamInOrder(view, context, [&](Index first, const Elements& block) {
        file.write(std::ssize(header) + first * size, block.as<std::byte>());
    });
}

} // namespace

Format npyFormat() {
    return {"NumPy .npy",
            {".npy"},
            [](const fs::path& path) {
                return readText(RawFile(path, RawFile::Mode::Read), 0, magic.size()) == magic;
            },
            [](const fs::path& path) -> std::shared_ptr<const DataFile> {
                return std::make_shared<NpyFile>(path);
            },
            checkWritable,
            write};
}

} // namespace tensorscope
