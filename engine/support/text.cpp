#include "engine/support/text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <format>
#include <numeric>
#include <ranges>

namespace tensorscope {
namespace {

/// Edits between two words, where swapping neighbours counts as one.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1), previous(b.size() + 1), row(b.size() + 1);
    std::ranges::iota(previous, 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] =
                std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] != b[j - 1] ? 1 : 0)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
        older.swap(previous);
        previous.swap(row);
    }
    return previous.back();
}

} // namespace

std::string toText(const std::vector<std::int64_t>& tuple) {
    return std::format("({}{})", joinedNumbers(tuple, ", "), tuple.size() == 1 ? "," : "");
}

std::string bytesText(double bytes) {
    static constexpr std::array units{"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    std::size_t unit = 0;
    for (; bytes >= 1024 && unit + 1 < units.size(); ++unit)
        bytes /= 1024;
    return bytes >= 100 ? std::format("{:.0f} {}", bytes, units[unit])
                        : std::format("{:.3g} {}", bytes, units[unit]);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    return parts | std::views::join_with(separator) | std::ranges::to<std::string>();
}

std::string joinedNumbers(const std::vector<std::int64_t>& numbers, std::string_view separator) {
    const auto text = [](std::int64_t number) { return toText(number); };
    return joined(numbers | std::views::transform(text) | std::ranges::to<std::vector>(), separator);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n\f";
    const auto first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? ""
                                           : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::contains(words, word);
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return lower;
}

std::string pythonLiteral(std::string_view text) {
    const char quote = text.contains('\'') && !text.contains('"') ? '"' : '\'';
    std::string literal(1, quote);
    for (const char letter : text) {
        if (letter == quote || letter == '\\')
            literal += {'\\', letter};
        else if (letter == '\n')
            literal += "\\n";
        else if (letter == '\t')
            literal += "\\t";
        else if (letter == '\r')
            literal += "\\r";
        else if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7f')
            literal += std::format("\\x{:02x}", static_cast<int>(letter));
        else
            literal += letter;
    }
    return literal + quote;
}

std::string shellWord(std::string_view text) {
    return "'" +
           (text | std::views::split('\'') | std::views::join_with(std::string_view("'\\''")) |
            std::ranges::to<std::string>()) +
           "'";
}

std::string nearest(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr std::size_t longestWord = 200;
    if (word.size() > longestWord)
        return {};
    const std::string wanted = lowercase(word);
    std::size_t bestDistance = (word.size() + 1) / 3 + 1;
    std::string best;
    for (const std::string& candidate : candidates) {
        if (candidate.size() > longestWord)
            continue;
        if (const std::size_t distance = editDistance(wanted, lowercase(candidate));
            distance < bestDistance) {
            bestDistance = distance;
            best = candidate;
        }
    }
    return best;
}

} // namespace tensorscope
