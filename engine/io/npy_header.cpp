#include "engine/io/npy_header.h"

#include "engine/support/error.h"

#include <algorithm>
#include <charconv>
#include <tao/pegtl/contrib/unescape.hpp>

namespace tensorscope {
namespace {

/// Unwinds the reading of a header that makes no sense.
struct Malformed {};

/// A string, a word, or the items in brackets; those of a dict are its keys and values in turn.
struct Literal {
    std::string text;
    std::vector<Literal> items;
    bool isSequence = false;
};

Literal parseLiteral(std::string_view& rest, int depth) {
    constexpr int deepest = 64;
    const auto skipPunctuation = [&] {
        rest.remove_prefix(std::min(rest.find_first_not_of(" \n\t,:"), rest.size()));
        if (rest.empty() || depth > deepest)
            throw Malformed();
        return rest.front();
    };
    Literal literal;
    if (std::string_view("([{").contains(skipPunctuation())) {
        literal.isSequence = true;
        for (rest.remove_prefix(1); !std::string_view(")]}").contains(skipPunctuation());)
            literal.items.push_back(parseLiteral(rest, depth + 1));
        rest.remove_prefix(1);
        return literal;
    }
    if (rest.starts_with("u'")) // Python 2
        rest.remove_prefix(1);
    std::size_t end = 1;
    if (const char quote = rest.front(); quote == '\'' || quote == '"') {
        for (; end < rest.size() && rest[end] != quote; ++end)
            literal.text += rest[rest[end] == '\\' && end + 1 < rest.size() ? ++end : end];
        ++end;
    } else {
        literal.text = rest.substr(0, end = rest.find_first_of(" ,:)]}", 1));
    }
    rest.remove_prefix(std::min(end, rest.size()));
    return literal;
}

/// Python 2's "L", or a unit of time, may follow.
Index leadingCount(std::string_view text) {
    Index count = -1;
    std::from_chars(text.data(), text.data() + text.size(), count);
    if (count < 0)
        throw Malformed();
    return count;
}

Shape shapeOf(const Literal& tuple) {
    Shape shape;
    for (const Literal& extent : tuple.isSequence ? tuple.items : std::vector{tuple})
        shape.push_back(leadingCount(extent.text));
    return shape;
}

NpyType simpleType(const std::string& code) {
    const std::size_t letterAt = code.find_first_not_of("<>|=");
    if (letterAt == std::string::npos)
        throw Malformed();
    const char letter = code[letterAt];
    if (letter == 'O')
        return {.kind = NpyType::Kind::Object, .code = code};
    NpyType type{.size = elementCount({leadingCount(std::string_view(code).substr(letterAt + 1))}),
                 .code = code};
    const std::string plain = letter + toText(type.size);
    // Dates and durations are counts of their unit.
    if (const std::optional<DType> dtype = dtypeNamed(isAmong(plain, {"M8", "m8"}) ? "i8" : plain)) {
        type.kind = NpyType::Kind::Number;
        type.number = {*dtype};
    } else if (isAmong(plain, {"f16", "c32"})) {
        type.kind = NpyType::Kind::Number;
        type.number = {letter == 'f' ? DType::Float64 : DType::Complex128,
                       StoredNumber::Encoding::LongDouble};
    } else if (letter == 'S' || letter == 'U') {
        type.kind = letter == 'S' ? NpyType::Kind::Bytes : NpyType::Kind::Unicode;
        type.size *= letter == 'S' ? 1 : 4;
    }
    type.number.bigEndian = code.starts_with('>');
    return type;
}

NpyType typeOf(const Literal& description) {
    if (!description.isSequence)
        return simpleType(description.text);
    NpyType record;
    for (const Literal& row : description.items) {
        if (row.items.size() < 2)
            throw Malformed();
        NpyType field = typeOf(row.items[1]);
        const Literal& label = row.items[0];
        field.name = label.items.empty() ? label.text : label.items.back().text; // a title may come first
        field.offset = record.size;
        field.shape = row.items.size() > 2 ? shapeOf(row.items[2]) : Shape();
        record.size = elementCount({record.size + elementCount({elementCount(field.shape), field.size})});
        if (!field.name.empty()) // else it is padding
            record.fields.push_back(std::move(field));
    }
    record.kind = record.fields.empty() ? NpyType::Kind::Opaque : NpyType::Kind::Record;
    return record;
}

} // namespace

bool NpyType::holdsObjects() const {
    return kind == Kind::Object || std::ranges::any_of(fields, &NpyType::holdsObjects);
}

NpyHeader readNpyHeader(const std::function<std::string(Index, Index)>& textAt, const std::string& name) try {
    constexpr Index longestHeader = 1 << 20;
    const auto exactly = [&](Index position, Index length) {
        std::string text = textAt(position, length);
        if (std::ssize(text) < length)
            throw Error("'{}' is truncated: it ends inside its header", name);
        return text;
    };
    const std::string start = exactly(0, 12);
    const Index lengthBytes = start[npyMagic.size()] == 1 ? 2 : 4;
    const auto length = static_cast<Index>(littleEndian(start.substr(8, lengthBytes)));
    if (!start.starts_with(npyMagic) || length > longestHeader)
        throw Malformed();
    std::string text;
    for (const unsigned char byte : exactly(8 + lengthBytes, length))
        if (start[npyMagic.size()] < 3) // until then, headers were Latin-1
            std::ignore = tao::pegtl::unescape::utf8_append_utf32(text, byte);
        else
            text += static_cast<char>(byte);
    std::string_view rest = text;
    const std::vector<Literal> dict = parseLiteral(rest, 0).items;
    const auto field = [&](std::string_view key) -> const Literal& {
        for (std::size_t i = 0; i + 1 < dict.size(); i += 2)
            if (dict[i].text == key)
                return dict[i + 1];
        throw Malformed();
    };
    return {typeOf(field("descr")), field("fortran_order").text == "True", shapeOf(field("shape")),
            8 + lengthBytes + length};
} catch (const Malformed&) {
    throw Error("'{}' is a damaged .npy file: its header cannot be understood", name);
}

std::string npyHeaderText(const std::string& typeCode, const Shape& shape, bool columnMajor) {
    constexpr Index prefixBytes = 10;
    std::string fields = "{'descr': '" + typeCode +
                         "', 'fortran_order': " + (columnMajor ? "True" : "False") +
                         ", 'shape': " + toText(shape) + ", }";
    fields.resize(ceilDivide(prefixBytes + std::ssize(fields) + 1, 64) * 64 - prefixBytes - 1, ' ');
    fields += '\n';
    return std::string(npyMagic) + '\1' + '\0' + static_cast<char>(fields.size() % 256) +
           static_cast<char>(fields.size() / 256) + fields;
}

} // namespace tensorscope
