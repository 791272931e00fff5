#include "engine/io/npy.h"

#include "engine/io/format_list.h"
#include "engine/tensor/number_text.h"

#include <tao/pegtl/contrib/unescape.hpp>

#include <algorithm>
#include <numeric>

namespace tensorscope {
namespace {

using TypeKind = NpyType::Kind;

std::string kindName(const NpyType& type) {
    constexpr std::array names{"", "string", "string", "record", "opaque", "object"};
    return type.kind == TypeKind::Number ? toText(type.number.dtype)
                                         : names[static_cast<std::size_t>(type.kind)];
}

bool isString(const NpyType& type) {
    return type.kind == TypeKind::Bytes || type.kind == TypeKind::Unicode;
}

std::vector<CellSource::Column> columnsOf(const NpyType& type) {
    if (type.kind != TypeKind::Record)
        return {{"", isString(type)}};
    std::vector<CellSource::Column> columns;
    for (const NpyType& field : type.fields)
        columns.push_back({field.name, isString(field) && field.shape.empty()});
    return columns;
}

std::string stringOf(const NpyType& type, std::span<std::byte> element) {
    std::string text;
    if (type.kind == TypeKind::Bytes)
        text.assign(reinterpret_cast<const char*>(element.data()), element.size());
    for (Index at = 0; type.kind == TypeKind::Unicode && at < type.size; at += 4) {
        const std::span<std::byte> letter = element.subspan(at, 4);
        if (type.number.bigEndian)
            std::ranges::reverse(letter);
        if (!tao::pegtl::unescape::utf8_append_utf32(text, Scalar(DType::UInt32, letter.data()).integer()))
            text += "\ufffd";
    }
    return text.erase(text.find_last_not_of('\0') + 1);
}

/// One cell for each column. The element's bytes are spoiled.
std::vector<std::string> cellsOf(const NpyType& type, std::span<std::byte> element) {
    if (isString(type))
        return {stringOf(type, element)};
    if (type.kind == TypeKind::Number) {
        alignas(double) std::array<std::byte, 16> converted{};
        std::byte* out =
            type.number.encoding == StoredNumber::Encoding::Plain ? element.data() : converted.data();
        type.number.decode(element, out);
        return {toText(Scalar(type.number.dtype, out))};
    }
    if (type.kind != TypeKind::Record)
        return {hexText(element)};
    std::vector<std::string> cells;
    for (const NpyType& field : type.fields) {
        cells.push_back(listText(field.shape, [&](Index i) {
            const auto inner = cellsOf(field, element.subspan(field.offset + i * field.size, field.size));
            return isString(field) && field.shape.empty()
                       ? inner.front()
                       : elementText(inner, columnsOf(field), field.kind == TypeKind::Record);
        }));
    }
    return cells;
}

/// The units of the dates and durations in it.
std::string meaningOf(const NpyType& type) {
    std::vector<std::string> parts;
    for (const NpyType& field : type.fields)
        if (const std::string meaning = meaningOf(field); !meaning.empty())
            parts.push_back(field.name + ": " + meaning);
    if (const std::size_t letter = type.code.find_first_of("Mm");
        type.kind == TypeKind::Number && letter != std::string::npos)
        return (type.code[letter] == 'M' ? "datetime64" : "timedelta64") + type.code.substr(letter + 2);
    return joined(parts, ", ");
}

/// Elements of one type. The layout counts bytes.
struct Placed {
    Bytes bytes;
    NpyType type;
    Layout layout;
};

class NpyCells final : public CellSource {
public:
    explicit NpyCells(Placed placed)
        : CellSource(placed.layout.shape, kindName(placed.type), columnsOf(placed.type),
                     Key::digest("npy", placed.bytes.file.key(), placed.bytes.identity, placed.layout,
                                 placed.type.name)),
          placed_(std::move(placed)) {}

    std::vector<std::string> cellsAt(std::span<const Index> positions, Context& context) const override {
        return readUnchanged({&placed_.bytes.file, 1}, [&] {
            std::vector<std::string> cells;
            Buffer element(placed_.type.size);
            for (const Index position : positions) {
                context.checkpoint();
                placed_.bytes.read(placed_.layout.offsetOf(position), element.as<std::byte>(), context);
                cells.append_range(cellsOf(placed_.type, element.as<std::byte>()));
            }
            return cells;
        });
    }

    Loaded field(std::size_t column, Context&) const override {
        const auto& [bytes, type, records] = placed_;
        const NpyType& field = type.fields[column];
        // Its strides count fields, and then the elements in one.
        const auto within = [&](Layout outer, Index unit) {
            for (Index axis = 0; const Index stride : rowMajorStrides(field.shape)) {
                outer.shape.push_back(field.shape[axis++]);
                outer.strides.push_back(stride * unit);
            }
            return outer;
        };
        if (field.kind != TypeKind::Number) {
            Layout layout = within(records, field.size);
            layout.offset += field.offset;
            return tableOf(std::make_shared<NpyCells>(Placed{bytes, field, layout}));
        }
        // The records lie on a grid whose pitch divides all of their strides.
        Index pitch = 0, span = 0;
        for (Index axis = 0; axis < records.rank(); ++axis) {
            pitch = std::gcd(pitch, records.strides[axis]);
            span += (records.shape[axis] - 1) * records.strides[axis];
        }
        pitch = std::max<Index>(pitch, 1);
        const Index perRecord = elementCount(field.shape);
        Layout outer{0, records.shape, records.strides};
        for (Index& stride : outer.strides)
            stride = stride / pitch * perRecord;
        const View all = rawField(bytes, records.offset + field.offset, field.number,
                                  records.size() == 0 ? 0 : span / pitch + 1, perRecord, pitch);
        return all.with(within(outer, 1));
    }

private:
    Placed placed_;
};

Contents readNpy(const SourcePtr& file, Context&) {
    const NpyHeader header = readNpyHeader(
        [&](Index position, Index length) { return file->textAt(position, length); }, file->name());
    Item item = npyItem("", header, [file] { return bytesOf(file); }, file->name());
    return {{std::move(item)}};
}

void checkIsOneArray(const std::vector<NamedTensor>& tensors, const SaveOptions&) {
    const View* view = std::get_if<View>(&tensors.front().tensor);
    if (tensors.size() > 1 || view == nullptr)
        throw Error("a .npy file holds one dense array; save to .npz or .h5 instead");
    requireNpyType(view->dtype());
}

void writeNpyFile(const std::filesystem::path& path, std::string_view,
                  const std::vector<NamedTensor>& tensors, const SaveOptions&, Context& context) {
    const auto [header, elements] = npyImageOf(std::get<View>(tensors.front().tensor));
    const RawFile file(path, RawFile::Mode::Write);
    file.write(0, std::as_bytes(std::span(header)));
    writeRaw(file, std::ssize(header), elements, context);
}

} // namespace

Item npyItem(const std::string& key, const NpyHeader& header, const std::function<Bytes()>& open,
             const std::string& name) {
    const auto& [type, columnMajor, shape, dataStart] = header;
    if (type.holdsObjects())
        return {{key, key, Entry::Kind::Other, shape, "object",
                 Message("it holds pickled Python objects, which are never read").text()}};
    const Index size = open().size;
    const BigInt needed = dataStart + BigInt{elementCount(shape)} * type.size;
    if (size < needed)
        throw Error("'{}' is truncated: it has {} bytes, but shape {} needs {}", name, size, shape,
                    integerText(needed));
    const bool isNumber = type.kind == TypeKind::Number;
    const bool isTime = isNumber && !meaningOf(type).empty();
    Item item{isNumber ? denseEntry(key, shape, type.number.dtype) : tableEntry(key, shape, kindName(type))};
    item.details.storedType = isNumber && !isTime ? type.number.name() : type.code;
    item.details.meaning = meaningOf(type);
    item.details.storedBytes = size - dataStart;
    item.details.pythonReader = {key.empty() ? PythonReader::Kind::Npy : PythonReader::Kind::NpzMember};
    if (isTime || type.number.encoding != StoredNumber::Encoding::Plain) {
        item.entry.note = item.details.storedType;
        item.details.pythonReader.castTo = type.number.dtype;
    }
    item.load = [header, open](Context&) -> Loaded {
        const Shape& extents = header.shape;
        Layout layout = header.columnMajor ? Layout::rowMajor({extents.rbegin(), extents.rend()}).transposed()
                                           : Layout::rowMajor(extents);
        if (header.type.kind == TypeKind::Number)
            return rawArray(open(), header.dataStart, header.type.number, extents).with(layout);
        layout.offset = header.dataStart;
        for (Index& stride : layout.strides)
            stride *= header.type.size;
        return tableOf(std::make_shared<NpyCells>(Placed{open(), header.type, layout}));
    };
    return item;
}

NpyImage npyImageOf(View view) {
    const bool columnMajor = view.layout.isColumnMajor() && !view.layout.isRowMajor();
    const std::string code = (itemSize(view.dtype()) == 1 ? '|' : '<') + typeCode(view.dtype()).value_or("");
    std::string header = npyHeaderText(code, view.shape(), columnMajor);
    if (columnMajor)
        view.layout = view.layout.transposed();
    return {std::move(header), std::move(view)};
}

void requireNpyType(DType dtype) {
    if (!typeCode(dtype))
        throw Error("NumPy's files cannot hold {}; save to .h5 or .safetensors, or convert with astype",
                    dtype);
}

Format npyFormat() {
    return {"NumPy .npy",
            {".npy"},
            [](const SourceFile& file) { return file.head().starts_with(npyMagic); },
            openAs<readNpy>,
            checkIsOneArray,
            writeNpyFile};
}

} // namespace tensorscope
