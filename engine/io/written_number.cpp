#include "engine/io/written_number.h"

#include "engine/support/error.h"
#include "engine/tensor/number_text.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <utility>

namespace tensorscope {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Takes a float off the front.
std::optional<double> takeReal(std::string_view& text, char decimalMark) {
    const bool hasPlus = text.starts_with('+') && !text.starts_with("+-");
    double value = 0;
    const auto [end, failure] = fast_float::from_chars_advanced(
        text.data() + (hasPlus ? 1 : 0), text.data() + text.size(), value,
        fast_float::parse_options(fast_float::chars_format::general, decimalMark));
    if (failure == std::errc::invalid_argument)
        return std::nullopt;
    text.remove_prefix(end - text.data());
    return value;
}

std::optional<WrittenNumber> parseComplex(std::string_view text, char decimalMark) {
    if (text.starts_with('(') && text.ends_with(')'))
        text = text.substr(1, text.size() - 2);
    std::optional<double> real = 0, imag = takeReal(text, decimalMark);
    if (imag && (text.starts_with('+') || text.starts_with('-')))
        real = std::exchange(imag, takeReal(text, decimalMark));
    if (!imag || !isAmong(text, {"i", "j"}))
        return std::nullopt;
    return WrittenNumber{Kind::Complex, {real.value(), *imag}};
}

/// How many groups of three digits follow the leading ones, each after `mark`, and what is left then.
std::pair<int, std::string_view> groupsIn(std::string_view text, char mark) {
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    const auto digits = [&](std::size_t from) {
        return std::find_if_not(text.begin() + from, text.end(), isDigit) - (text.begin() + from);
    };
    if (digits(0) == 0 || digits(0) > 3 || text.front() == '0')
        return {0, text};
    int groups = 0;
    for (text.remove_prefix(digits(0)); text.starts_with(mark) && digits(1) == 3; text.remove_prefix(4))
        ++groups;
    return {groups, text};
}

template <class T>
void appendAs(std::string& text, const std::byte* element) {
    T value{};
    std::memcpy(&value, element, sizeof value);
    std::array<char, 32> digits{};
    char* end = nullptr;
    if constexpr (std::floating_point<T>) {
        // As Python does, short of where positional notation would show digits that the dtype lacks.
        const bool isPositional = value == 0 || (std::abs(value) >= T(1e-4) &&
                                                 std::abs(value) < 2 / std::numeric_limits<T>::epsilon());
        end = std::to_chars(digits.begin(), digits.end(), value,
                            isPositional ? std::chars_format::fixed : std::chars_format::scientific)
                  .ptr;
    } else {
        end = std::to_chars(digits.begin(), digits.end(), value).ptr;
    }
    text.append(digits.data(), end);
    // A whole float must not read back as an integer.
    if (std::floating_point<T> && std::all_of(digits.data() + 1, end, isDigit))
        text += ".0";
}

} // namespace

std::optional<WrittenNumber> parseNumber(std::string_view text, char decimalMark) {
    const std::string_view digits = text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    std::uint64_t magnitude = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), magnitude);
    if (failure == std::errc{} && end == digits.data() + digits.size()) {
        const auto real = static_cast<double>(magnitude);
        return text.starts_with('-') ? WrittenNumber{Kind::Signed, {-real}, -BigInt{magnitude}}
                                     : WrittenNumber{Kind::Signed, {real}, magnitude};
    }
    std::string_view rest = text;
    if (const std::optional<double> real = takeReal(rest, decimalMark); real && rest.empty())
        return WrittenNumber{Kind::Float, {*real}};
    if (isAmong(text, {"True", "TRUE", "true"}))
        return WrittenNumber{Kind::Bool, {1}, 1};
    if (isAmong(text, {"False", "FALSE", "false"}))
        return WrittenNumber{Kind::Bool, {0}, 0};
    return parseComplex(text, decimalMark);
}

std::optional<std::string> plainNumber(std::string_view original, char decimalMark) {
    std::string text = lowercase(trimmed(plainPunctuation(original)));
    if (text.size() > 1 && text.front() == '"' && text.back() == '"')
        text = trimmed(text.substr(1, text.size() - 2));
    replaceAll(text, "∞", "inf");
    for (const char mark : {',', '.', ' ', '\''}) {
        const auto [groups, rest] = groupsIn(text, mark);
        if (groups == 1 && rest.empty() && mark == (decimalMark == '.' ? ',' : '.'))
            throw Error(
                "in '{}', the '{}' could be a decimal point or mark thousands; write the number without "
                "a mark for thousands, or with more decimals",
                trimmed(original), std::string(1, mark));
        const bool hasFraction = rest.find_first_of(".,") == 0 && rest.front() != mark;
        if (groups > 0 && (hasFraction || (rest.empty() && (groups > 1 || mark != decimalMark))))
            std::erase(text, mark);
    }
    std::ranges::replace(text, ',', '.');
    return parseNumber(text) ? std::optional(text) : std::nullopt;
}

std::optional<std::string> numberInCell(std::string_view cell, char separator, char decimalMark) {
    const std::string_view inside =
        trimmed(cell.substr(cell.starts_with('"') ? 1 : 0, cell.size() - (cell.starts_with('"') ? 2 : 0)));
    return separator == ',' && inside.contains(' ') ? std::nullopt : plainNumber(cell, decimalMark);
}

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
}

std::string plainPunctuation(std::string_view original) {
    std::string text(original);
    for (const auto& [from, to] : {std::pair{"−", "-"},
                                   {"；", ";"},
                                   {"\u00a0", " "},
                                   {"\u202f", " "},
                                   {"\u3000", " "},
                                   {"\ufeff", ""},
                                   {"\r\n", "\n"},
                                   {"\r", "\n"}})
        replaceAll(text, from, to);
    // Full-width forms, from ＋ to ９, are in ASCII's order.
    for (char plain = '+'; plain <= '9' && text.contains("\xef\xbc"); ++plain)
        replaceAll(text, std::string("\xef\xbc") + static_cast<char>(0x8b + plain - '+'), {&plain, 1});
    return text;
}

void appendNumber(std::string& text, DType dtype, const std::byte* element) {
    switch (dtype) {
    case DType::Float32: return appendAs<float>(text, element);
    case DType::Float64: return appendAs<double>(text, element);
    case DType::Int64: return appendAs<std::int64_t>(text, element);
    case DType::UInt64: return appendAs<std::uint64_t>(text, element);
    default: text += toText(Scalar(dtype, element));
    }
}

} // namespace tensorscope
