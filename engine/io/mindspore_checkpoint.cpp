// Protocol Buffers: a list of entries, each a name and a tensor of dimensions, dtype and bytes.

#include "engine/io/checksum.h"
#include "engine/io/format_list.h"
#include "engine/io/npy.h"
#include "engine/values/family.h"

#include <protozero/varint.hpp>

#include <algorithm>

namespace tensorscope {
namespace {

enum EntryField : std::uint8_t { Name = 1, DenseTensor = 2, MapTensor = 3 };
enum TensorField : std::uint8_t { Dimensions = 1, TypeName = 2, Content = 3 };

struct Field {
    std::uint64_t number;
    /// Of an integer, its own bytes.
    Extent bytes;
};

/// Takes the next field off a message. Not protozero's reader, which needs all the tensors in memory.
Field takeField(const SourceFile& file, Extent& message) {
    const std::string head = file.textAt(message.start, std::min<Index>(message.size, 20));
    const char* next = head.data();
    const auto integer = [&] { return protozero::decode_varint(&next, head.data() + head.size()); };
    const std::uint64_t tag = integer();
    const Index tagBytes = next - head.data();
    const std::uint64_t value = integer();
    const Index headBytes = next - head.data();
    const bool isInteger = tag % 8 == 0;
    if (!isInteger && tag % 8 != 2)
        throw protozero::unknown_pbf_wire_type_exception();
    if (!isInteger && value > static_cast<std::uint64_t>(message.size - headBytes))
        throw protozero::end_of_buffer_exception();
    const Extent bytes = isInteger ? Extent{message.start + tagBytes, headBytes - tagBytes}
                                   : Extent{message.start + headBytes, static_cast<Index>(value)};
    message.size -= bytes.start + bytes.size - message.start;
    message.start = bytes.start + bytes.size;
    return {tag / 8, bytes};
}

std::string shortText(const SourceFile& file, const Extent& bytes) {
    constexpr Index longest = 1 << 16;
    if (bytes.size > longest)
        throw protozero::invalid_length_exception();
    return file.textAt(bytes.start, bytes.size);
}

struct Parameter {
    std::string name;
    /// Empty for a map tensor.
    std::string type;
    Shape shape;
    std::vector<Extent> parts;
};

Parameter readParameter(const SourceFile& file, Extent entry) {
    Parameter parameter;
    while (entry.size > 0) {
        auto [number, inner] = takeField(file, entry);
        if (number == Name)
            parameter.name = shortText(file, inner);
        while (number == DenseTensor && inner.size > 0) {
            const Field field = takeField(file, inner);
            if (field.number == Content)
                parameter.parts = {field.bytes};
            if (field.number == TypeName)
                parameter.type = shortText(file, field.bytes);
            const std::string packed = field.number == Dimensions ? shortText(file, field.bytes) : "";
            for (const char *next = packed.data(), *end = next + packed.size(); next != end;)
                parameter.shape.push_back(static_cast<Index>(protozero::decode_varint(&next, end)));
        }
    }
    return parameter;
}

Item itemOf(const SourcePtr& file, const Bytes& whole, const Parameter& parameter) {
    const auto& [key, type, dimensions, parts] = parameter;
    const Bytes bytes = bytesIn(whole, parts);
    if (type == "str") {
        const NpyHeader header{{.kind = NpyType::Kind::Unicode, .size = bytes.size / 4 * 4, .code = type}};
        Item item = npyItem(key, header, [bytes]() -> const Bytes& { return bytes; }, file->name());
        item.details.pythonReader = {};
        return item;
    }
    const auto* dtype = std::ranges::find(allDTypes(), type, mindSporeRules().printing.dtypeStr);
    if (dtype == allDTypes().end()) {
        const Message why =
            type.empty() ? Message("map tensors are not read") : Message("its dtype {} is not read", type);
        return {{key, key, Entry::Kind::Other, type.empty() ? std::nullopt : std::optional(dimensions), type,
                 why.text()}};
    }
    // Up to version 2.2, a scalar had the dimensions [0].
    const Shape shape = dimensions == Shape{0} && bytes.size > 0 ? Shape() : dimensions;
    if (bytes.size != elementCount(shape) * itemSize(*dtype))
        throw Error("'{}' is damaged: the bytes of '{}' do not fit its shape {}", file->name(), key, shape);
    return {denseEntry(key, shape, *dtype),
            [bytes, shape, dtype](Context&) -> Loaded { return rawArray(bytes, 0, {*dtype}, shape); },
            {.storedType = toText(*dtype),
             .storedBytes = bytes.size,
             .pythonReader = {PythonReader::Kind::Checkpoint}}};
}

Contents readCheckpoint(const SourcePtr& file, Context& context) try {
    constexpr Index trailerBytes = 17;
    const bool hasChecksum =
        file->size() > trailerBytes && file->textAt(file->size() - trailerBytes, 7) == "crc_num";
    std::vector<Parameter> parameters;
    for (Extent rest{0, file->size() - (hasChecksum ? trailerBytes : 0)}; rest.size > 0;) {
        context.checkpoint();
        Parameter next = readParameter(*file, takeField(*file, rest).bytes);
        // A large tensor is cut into adjacent entries.
        if (!parameters.empty() && parameters.back().name == next.name)
            std::ranges::copy(next.parts, std::back_inserter(parameters.back().parts));
        else
            parameters.push_back(std::move(next));
    }
    Bytes whole = bytesOf(file);
    if (hasChecksum) { // of all that precedes the trailer, which ends with it in big-endian order
        const auto checksum =
            std::byteswap(static_cast<std::uint32_t>(littleEndian(file->textAt(file->size() - 4, 4))));
        whole.size -= trailerBytes;
        whole = withChecksum(whole, checksum, Error("'{}' is damaged: its CRC does not match", file->name()));
    }
    Contents contents;
    for (const Parameter& parameter : parameters)
        contents.items.push_back(itemOf(file, whole, parameter));
    return contents;
} catch (const protozero::end_of_buffer_exception&) {
    throw Error("'{}' is truncated: it ends inside a tensor", file->name());
} catch (const protozero::exception&) {
    throw Error("'{}' is a damaged MindSpore checkpoint", file->name());
}

/// There is no signature, but the first entry has a name and then a tensor.
bool startsWithEntry(const SourceFile& file) try {
    Extent unbounded{0, std::numeric_limits<Index>::max() / 2}; // a truncated file is one too
    if (!file.head().starts_with('\n'))
        return false;
    Extent entry = takeField(file, unbounded).bytes;
    const bool hasName = takeField(file, entry).number == Name;
    const std::uint64_t next = takeField(file, entry).number;
    return hasName && (next == DenseTensor || next == MapTensor) && entry.size == 0;
} catch (const protozero::exception&) {
    return false;
}

} // namespace

Format mindSporeCheckpointFormat() {
    return {"MindSpore checkpoint", {".ckpt"}, startsWithEntry, openAs<readCheckpoint>};
}

} // namespace tensorscope
