#include "engine/workbook/typed_data.h"

#include "engine/io/text_table.h"
#include "engine/io/written_number.h"
#include "engine/support/error.h"

#include <algorithm>
#include <sstream>

namespace tensorscope {
namespace {

std::optional<std::string> numberOrNothing(std::string_view original, char decimalMark) {
    std::string_view bare = trimmed(original);
    if (bare.starts_with('(') && bare.ends_with(')'))
        bare = bare.substr(1, bare.size() - 2);
    std::string text = plainNumber(bare, decimalMark).value_or("");
    if (text.starts_with('+'))
        text.erase(0, 1);
    const std::string sign = text.starts_with('-') ? "-" : "";
    const std::string word = text.substr(sign.size());
    if (text == "true" || text == "false")
        return text == "true" ? "True" : "False";
    if (isAmong(word, {"nan", "inf", "infinity"}))
        return word == "nan" ? "np.nan" : sign + "np.inf";
    if (text.empty() || text.contains('n')) // Python has no literal for 1+nanj
        return std::nullopt;
    std::ranges::replace(text, 'i', 'j');
    while (text.size() > sign.size() + 1 && text[sign.size()] == '0' &&
           std::isdigit(static_cast<unsigned char>(text[sign.size() + 1])) != 0)
        text.erase(sign.size(), 1);
    return text;
}

std::string numberLiteral(std::string_view text, char decimalMark) {
    if (std::optional<std::string> number = numberOrNothing(text, decimalMark))
        return std::move(*number);
    if (trimmed(text).empty())
        throw Error("a number is missing");
    throw Error("'{}' is not a number", trimmed(text));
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

std::string table(std::string text) {
    // "1 2; 3 4" and "1, 2; 3, 4" on one line are rows, as in MATLAB.
    const std::string_view firstPart = trimmed(std::string_view(text).substr(0, text.find(';')));
    if (trimmed(text).find('\n') == std::string_view::npos && firstPart.contains(' '))
        std::ranges::replace(text, ';', '\n');
    const TextTable layout(text);
    if (layout.width() == 0)
        throw Error("the text holds no numbers; type or paste some");
    std::vector<std::string> rows;
    Cells cells;
    for (const std::size_t start : layout.starts().rows) {
        layout.readRow(start, cells);
        std::vector<std::string> numbers;
        for (const std::string_view cell : cells) {
            try {
                numbers.push_back(numberLiteral(cell, layout.decimalMark()));
            } catch (const Error& error) {
                throw Error("line {}, column {}: {}", layout.lines().lineNumber(start),
                            layout.columnNumber(std::ssize(numbers)), error.message());
            }
        }
        const bool isAlone = layout.width() == 1 && trimmed(text).find('\n') == std::string_view::npos;
        rows.push_back(isAlone ? numbers.front() : "[" + joined(numbers, ", ") + "]");
    }
    return rows.size() == 1 ? rows.front() : "[" + joined(rows, ", ") + "]";
}

} // namespace

std::string typedNumber(std::string_view text) {
    return numberLiteral(text, '.');
}

std::string typedIntegers(std::string_view original) {
    std::string text = plainPunctuation(trimmed(original));
    std::string spaced = text;
    for (const char* separator : {"×", "x", "X", ",", ";", "(", ")", "[", "]"})
        replaceAll(spaced, separator, " ");
    std::vector<std::string> numbers;
    std::istringstream words(spaced);
    for (std::string word; words >> word;) {
        if (word == "-" ||
            word.find_first_not_of("0123456789", word.starts_with('-') ? 1 : 0) != std::string_view::npos)
            return text;
        numbers.push_back(word);
    }
    const bool hasName = text.find_first_of("xX") < text.find_first_of("0123456789");
    return hasName || numbers.empty() ? text : joined(numbers, ", ");
}

std::string typedData(std::string_view original) {
    const std::string text = plainPunctuation(original);
    const std::string_view content = trimmed(text);
    if (content.empty())
        throw Error("type or paste some numbers");
    if (content.front() == '[' && content.back() == ']' && content.contains(';'))
        return table(std::string(content.substr(1, content.size() - 2)));
    // The list inside array(…) or tensor(…) as Python prints them.
    const std::size_t open = content.find("([");
    if (open != std::string_view::npos && open > 0 && content.front() != '[')
        return bracketed(content.substr(open + 1, content.rfind(']') - open));
    return content.front() == '[' || content.front() == '(' ? bracketed(content) : table(text);
}

} // namespace tensorscope
