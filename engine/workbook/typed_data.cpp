#include "engine/workbook/typed_data.h"

#include "engine/support/error.h"

#include <algorithm>
#include <regex>

namespace tensorscope {
namespace {

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
}

/// What word processors and Chinese input methods type in place of ASCII.
std::string plainPunctuation(std::string_view original) {
    std::string text(original);
    for (const auto& [from, to] : {std::pair{"−", "-"},
                                   {"，", ","},
                                   {"；", ";"},
                                   {"\u00a0", " "},
                                   {"\u3000", " "},
                                   {"\ufeff", ""},
                                   {"\r\n", "\n"},
                                   {"\r", "\n"}})
        replaceAll(text, from, to);
    return text;
}

std::optional<std::string> numberOrNothing(std::string_view original) {
    constexpr std::size_t longest = 100;
    static const std::string unsignedNumber = R"((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)";
    static const std::regex number("[-+]?" + unsignedNumber + "(?:[ij]|[-+]" + unsignedNumber + "[ij])?");
    std::string text = lowercase(trimmed(original));
    if (text.size() > 1 &&
        ((text.front() == '"' && text.back() == '"') || (text.front() == '(' && text.back() == ')')))
        text = text.substr(1, text.size() - 2);
    if (text.starts_with('+'))
        text.erase(0, 1);
    const std::string sign = text.starts_with('-') ? "-" : "";
    const std::string word = text.substr(sign.size());
    if (text == "true" || text == "false")
        return text == "true" ? "True" : "False";
    if (word == "nan" || word == "inf" || word == "infinity" || word == "∞")
        return word == "nan" ? "np.nan" : sign + "np.inf";
    const std::size_t comma = text.find(',');
    if (comma != std::string::npos)
        text[comma] = '.';
    if (text.size() > longest || !std::regex_match(text, number))
        return std::nullopt;
    if (comma != std::string::npos && text.size() == comma + 4 && word.front() != '0' &&
        comma <= sign.size() + 3)
        throw Error("in '{}', the comma could be a decimal point or mark thousands; write it without a comma",
                    trimmed(original));
    std::ranges::replace(text, 'i', 'j');
    while (text.size() > sign.size() + 1 && text[sign.size()] == '0' &&
           std::isdigit(static_cast<unsigned char>(text[sign.size() + 1])) != 0)
        text.erase(sign.size(), 1);
    return text;
}

/// With spaces as the separator, runs of them count as one.
std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find(separator, begin), text.size());
        if (separator != ' ' || end > begin)
            parts.push_back(trimmed(text.substr(begin, end - begin)));
        begin = end + 1;
    }
    while (!parts.empty() && parts.back().empty())
        parts.pop_back();
    return parts;
}

std::string bracketed(std::string_view text) {
    std::string python;
    bool afterItem = false;
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\n,", at)) != std::string_view::npos;) {
        const bool opens = text[at] == '[' || text[at] == '(';
        const bool closes = text[at] == ']' || text[at] == ')';
        const std::size_t end =
            opens || closes ? at + 1 : std::min(text.find_first_of(" \t\n,[]()", at), text.size());
        const std::string_view word = text.substr(at, end - at);
        if (word == "...")
            throw Error("the text has '...' where numbers were left out; paste all of them");
        python += afterItem && !closes ? ", " : "";
        python += opens ? "[" : closes ? "]" : typedNumber(word.starts_with("np.") ? word.substr(3) : word);
        afterItem = !opens;
        at = end;
    }
    return python;
}

char separatorOf(std::string_view row) {
    for (const char separator : {'\t', ';', ','})
        if (row.find(separator) != std::string_view::npos)
            return separator;
    return ' ';
}

std::string table(std::string text) {
    // "1 2; 3 4" and "1, 2; 3, 4" on one line are rows, as in MATLAB.
    const std::string_view firstPart = trimmed(std::string_view(text).substr(0, text.find(';')));
    if (trimmed(text).find('\n') == std::string_view::npos && firstPart.find(' ') != std::string_view::npos)
        std::ranges::replace(text, ';', '\n');
    const std::vector<std::string_view> lines = split(text, '\n');
    const char separator = separatorOf(lines.back());
    std::vector<std::string> rows;
    std::size_t width = 0;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const std::vector<std::string_view> cells = split(lines[line], separator);
        const bool isHeading =
            rows.empty() && line + 1 < lines.size() && !cells.empty() && !numberOrNothing(cells.front()) &&
            (cells.size() != split(lines.back(), separator).size() || !numberOrNothing(cells.back()));
        if (cells.empty() || isHeading)
            continue;
        if (!rows.empty() && cells.size() != width)
            throw Error("line {} has {} numbers, but the lines above have {}", line + 1, cells.size(), width);
        width = cells.size();
        std::vector<std::string> numbers;
        for (const std::string_view cell : cells) {
            try {
                numbers.push_back(typedNumber(cell));
            } catch (const Error& error) {
                throw Error("line {}, column {}: {}", line + 1, numbers.size() + 1, error.message());
            }
        }
        rows.push_back(width == 1 && lines.size() == 1 ? numbers.front() : "[" + joined(numbers, ", ") + "]");
    }
    if (rows.empty())
        throw Error("type or paste some numbers");
    return rows.size() == 1 ? rows.front() : "[" + joined(rows, ", ") + "]";
}

} // namespace

std::string typedNumber(std::string_view text) {
    if (std::optional<std::string> number = numberOrNothing(plainPunctuation(text)))
        return std::move(*number);
    throw trimmed(text).empty() ? Error("a number is missing") : Error("'{}' is not a number", trimmed(text));
}

std::string typedIntegers(std::string_view original) {
    std::string text = plainPunctuation(trimmed(original));
    std::string spaced = text;
    for (const char* separator : {"×", "x", "X", ",", ";", "(", ")", "[", "]"})
        replaceAll(spaced, separator, " ");
    std::vector<std::string> numbers;
    for (const std::string_view word : split(spaced, ' ')) {
        if (word == "-" ||
            word.find_first_not_of("0123456789", word.starts_with('-') ? 1 : 0) != std::string_view::npos)
            return text;
        numbers.emplace_back(word);
    }
    const bool hasName = text.find_first_of("xX") < text.find_first_of("0123456789");
    return hasName || numbers.empty() ? text : joined(numbers, ", ");
}

std::string typedData(std::string_view original) {
    const std::string text = plainPunctuation(original);
    const std::string_view content = trimmed(text);
    if (content.empty())
        throw Error("type or paste some numbers");
    if (content.front() == '[' && content.back() == ']' && content.find(';') != std::string_view::npos)
        return table(std::string(content.substr(1, content.size() - 2)));
    // The list inside array(…) or tensor(…) as Python prints them.
    const std::size_t open = content.find("([");
    if (open != std::string_view::npos && open > 0 && content.front() != '[')
        return bracketed(content.substr(open + 1, content.rfind(']') - open));
    return content.front() == '[' || content.front() == '(' ? bracketed(content)
                                                            : table(std::string(content));
}

} // namespace tensorscope
