#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tensorscope {

inline std::string toText(std::string_view text) {
    return std::string(text);
}

template <std::integral Integer>
std::string toText(Integer value) {
    return std::to_string(value);
}

/// As Python prints a tuple: "()", "(3,)", "(3, 4)".
std::string toText(const std::vector<std::int64_t>& tuple);

/// "96 B", "1.5 KiB", "931 GiB".
std::string bytesText(double bytes);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);
std::string joinedNumbers(const std::vector<std::int64_t>& numbers, std::string_view separator);
std::string_view trimmed(std::string_view text);
bool isAmong(std::string_view word, std::initializer_list<std::string_view> words);
std::string lowercase(std::string_view text);

/// A Python string literal that evaluates to `text`.
std::string pythonLiteral(std::string_view text);

/// One word of a shell command that stands for `text`.
std::string shellWord(std::string_view text);

/// The candidate that `word` is most likely a misspelling of; empty if none is close.
std::string nearest(std::string_view word, const std::vector<std::string>& candidates);

} // namespace tensorscope
