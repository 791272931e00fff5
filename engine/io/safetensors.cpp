#include "engine/io/archive.h"
#include "engine/io/format_list.h"
#include "engine/io/raw_array.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace tensorscope {
namespace {

using Json = nlohmann::json;
using Encoding = StoredNumber::Encoding;

constexpr Index lengthBytes = 8;
constexpr std::string_view metadataKey = "__metadata__";

struct Type {
    std::string_view name;
    StoredNumber number;
};

constexpr auto types = std::to_array<Type>({{"BOOL", {DType::Bool}},
                                            {"I8", {DType::Int8}},
                                            {"I16", {DType::Int16}},
                                            {"I32", {DType::Int32}},
                                            {"I64", {DType::Int64}},
                                            {"U8", {DType::UInt8}},
                                            {"U16", {DType::UInt16}},
                                            {"U32", {DType::UInt32}},
                                            {"U64", {DType::UInt64}},
                                            {"F16", {DType::Float16}},
                                            {"BF16", {DType::BFloat16}},
                                            {"F32", {DType::Float32}},
                                            {"F64", {DType::Float64}},
                                            {"C64", {DType::Complex64}},
                                            {"F8_E4M3", {DType::Float16, Encoding::Float8E4M3}},
                                            {"F8_E5M2", {DType::Float16, Encoding::Float8E5M2}},
                                            {"F8_E4M3FNUZ", {DType::Float16, Encoding::Float8E4M3Fnuz}},
                                            {"F8_E5M2FNUZ", {DType::Float16, Encoding::Float8E5M2Fnuz}},
                                            {"F8_E8M0", {DType::Float32, Encoding::Float8E8M0}}});

const Type* typeFor(DType dtype) {
    return std::ranges::find(types, dtype, [](const Type& type) { return type.number.dtype; });
}

Item itemOf(const SourcePtr& file, Index dataStart, const std::string& key, const Json& description) {
    const auto shape = description.at("shape").get<Shape>();
    const auto name = description.at("dtype").get<std::string>();
    const auto [begin, end] = description.at("data_offsets").get<std::array<Index, 2>>();
    if (end > file->size() - dataStart)
        throw Error("'{}' is truncated: it ends inside '{}'", file->name(), key);
    const Type* type = std::ranges::find(types, name, &Type::name);
    if (type == types.end())
        return {
            {key, key, Entry::Kind::Other, shape, name, Message("its dtype {} is not read", name).text()}};
    const StoredNumber number = type->number;
    if (begin < 0 || end < begin || end - begin != elementCount(shape) * number.size())
        throw Error("'{}' is damaged: the bytes of '{}' do not fit its shape {}", file->name(), key, shape);
    const Bytes bytes = bytesIn(bytesOf(file), {{dataStart + begin, end - begin}});
    Item item{denseEntry(key, shape, number.dtype),
              [=](Context&) -> Loaded { return rawArray(bytes, 0, number, shape); },
              {.storedType = number.name(), .storedBytes = bytes.size}};
    if (number.encoding == Encoding::Plain)
        item.details.pythonReader = {PythonReader::Kind::Safetensors};
    else
        item.entry.note = number.name();
    return item;
}

Contents readSafetensors(const SourcePtr& file, Context&) try {
    constexpr std::uint64_t longestHeader = 100'000'000; // by the format's own rule
    const std::uint64_t length = littleEndian(file->head());
    if (length > longestHeader)
        throw Error("'{}' is damaged: its header is over the limit of {} bytes", file->name(), longestHeader);
    const Index dataStart = lengthBytes + static_cast<Index>(length);
    if (dataStart > file->size())
        throw Error("'{}' is truncated: it ends inside its header", file->name());
    const Json header = Json::parse(file->textAt(lengthBytes, dataStart - lengthBytes));
    Contents contents;
    for (const auto& [key, description] : header.items()) {
        if (key != metadataKey)
            contents.items.push_back(itemOf(file, dataStart, key, description));
        else
            for (const auto& [name, text] : description.items())
                contents.attributes.push_back({name, text.get<std::string>()});
    }
    return contents;
} catch (const Json::exception&) {
    throw Error("'{}' is a damaged safetensors file: its header cannot be understood", file->name());
}

void checkFitsSafetensors(const std::vector<NamedTensor>& tensors, const SaveOptions&) {
    for (const auto& [name, tensor] : tensors) {
        const View* view = std::get_if<View>(&tensor);
        if (view == nullptr)
            throw Error("a safetensors file holds only dense tensors; save to .h5, or call to_dense()");
        if (typeFor(view->dtype()) == types.end())
            throw Error("a safetensors file cannot hold {}; save to .h5, or convert with astype",
                        view->dtype());
        if (name == metadataKey)
            throw Error("a safetensors file keeps the name '{}' for itself", name);
    }
}

void writeSafetensors(const std::filesystem::path& path, std::string_view,
                      const std::vector<NamedTensor>& given, const SaveOptions&, Context& context) {
    // With the widest first, every tensor is aligned although the format allows no gaps.
    std::vector<NamedTensor> tensors = given;
    std::ranges::stable_sort(tensors, std::greater(), [](const NamedTensor& named) {
        return itemSize(std::get<View>(named.tensor).dtype());
    });
    Json header;
    for (Index end = 0; const auto& [name, tensor] : tensors) {
        const View& view = std::get<View>(tensor);
        header[name] = {{"dtype", typeFor(view.dtype())->name},
                        {"shape", view.shape()},
                        {"data_offsets", {end, end + view.byteCount()}}};
        end += view.byteCount();
    }
    std::string text = header.dump(-1, ' ', false, Json::error_handler_t::replace);
    const Index length = ceilDivide(std::ssize(text), lengthBytes) * lengthBytes;
    text.resize(length, ' ');
    const RawFile file(path, RawFile::Mode::Write);
    file.write(0, std::as_bytes(std::span(&length, 1)));
    file.write(lengthBytes, std::as_bytes(std::span(text)));
    for (Index start = lengthBytes + length; const NamedTensor& named : tensors) {
        writeRaw(file, start, std::get<View>(named.tensor), context);
        start += std::get<View>(named.tensor).byteCount();
    }
}

} // namespace

Format safetensorsFormat() {
    return {"safetensors",
            {".safetensors"},
            [](const SourceFile& file) {
                const std::string_view head = file.head();
                return head.size() > lengthBytes && head[lengthBytes - 1] == 0 && head[lengthBytes] == '{';
            },
            openAs<readSafetensors>,
            checkFitsSafetensors,
            writeSafetensors};
}

} // namespace tensorscope
