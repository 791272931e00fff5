#include "engine/workbook/literals.h"

#include <fast_float/fast_float.h>
#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/unescape.hpp>

#include <charconv>

namespace tensorscope {
namespace {

Value integerLiteral(std::string_view digits, int base, std::string_view token) {
    BigInt value = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    if (failure == std::errc::result_out_of_range)
        throw Error("this integer is over the limit of 128 bits");
    if (end != digits.data() + digits.size() || (base == 10 && digits.starts_with('0') && value != 0))
        throw Error("'{}' is not a valid number", token);
    return value;
}

} // namespace

Value numberLiteral(std::string_view token) {
    std::string text = lowercase(token);
    std::erase(text, '_');
    for (const auto& [prefix, base] : {std::pair{"0x", 16}, {"0o", 8}, {"0b", 2}})
        if (text.starts_with(prefix))
            return integerLiteral(std::string_view(text).substr(2), base, token);
    if (text.find_first_of(".ej") == std::string::npos)
        return integerLiteral(text, 10, token);
    double value = 0;
    fast_float::from_chars(text.data(), text.data() + text.size(), value);
    return text.ends_with('j') ? Value(ComplexNumber{0, value}) : Value(value);
}

std::string unescaped(std::string_view body) {
    constexpr std::string_view letters = "\\'\"abfnrtv0";
    constexpr std::string_view meanings{"\\'\"\a\b\f\n\r\t\v\0", letters.size()};
    std::string text;
    for (std::size_t at = 0; at < body.size(); ++at) {
        const char next = body[at] == '\\' && at + 1 < body.size() ? body[at + 1] : ' ';
        if (const std::size_t simple = letters.find(next); simple != std::string_view::npos) {
            text += meanings[simple];
            ++at;
        } else if (next == 'x' || next == 'u' || next == 'U') {
            const std::size_t length = next == 'x' ? 2 : next == 'u' ? 4 : 8;
            const std::string_view digits = body.substr(at + 2, length);
            unsigned codePoint = 0;
            const char* end =
                std::from_chars(digits.data(), digits.data() + digits.size(), codePoint, 16).ptr;
            if (end != digits.data() + length || !tao::pegtl::unescape::utf8_append_utf32(text, codePoint))
                throw Error("\\{} needs {} hexadecimal digits; for a plain backslash, write \\\\",
                            std::string(1, next), length);
            at += 1 + length;
        } else if (next == '\n') {
            ++at;
        } else {
            text += body[at];
        }
    }
    return text;
}

} // namespace tensorscope
