#include "engine/io/text_lines.h"

#include "engine/io/written_number.h"
#include "engine/support/text.h"

#include <algorithm>

namespace tensorscope {
namespace {

/// The position after the quote that closes the one at `open`.
std::size_t quoteEnd(std::string_view text, std::size_t open) {
    std::size_t close = text.find('"', open + 1);
    while (close != std::string_view::npos && text.substr(close).starts_with("\"\""))
        close = text.find('"', close + 2);
    return close == std::string_view::npos ? open + 1 : close + 1;
}

std::string_view withoutRemark(std::string_view line) {
    const std::size_t mark = line.find_first_not_of("0123456789.+-eE,;| \t");
    const std::string_view numbers = trimmed(line.substr(0, mark));
    const bool endsInNumber =
        !numbers.empty() && std::isdigit(static_cast<unsigned char>(numbers.back())) != 0;
    return endsInNumber && mark != std::string_view::npos && line.substr(mark - 1).starts_with(" # ")
               ? line.substr(0, mark)
               : line;
}

} // namespace

TextLines::TextLines(std::string_view text)
    : text_(text), lineEnd_(text.contains('\n') ? '\n' : '\r'), hasRemarks_(text.contains('#')) {}

Index TextLines::lineNumber(std::size_t start) const {
    constexpr std::size_t block = 4096;
    std::call_once(counting_, [&] {
        linesBefore_ = {0};
        for (std::size_t at = 0; at < text_.size(); at += block)
            linesBefore_.push_back(linesBefore_.back() +
                                   std::ranges::count(text_.substr(at, block), lineEnd_));
    });
    return linesBefore_[start / block] +
           std::ranges::count(text_.substr(start - start % block, start % block), lineEnd_) + 1;
}

std::size_t TextLines::split(std::size_t start, char separator, Cells& cells) const {
    cells.clear();
    const std::string_view first = lineAt(start);
    std::size_t next = start + first.size() + 1;
    std::size_t lineEnd = start + (hasRemarks_ ? withoutRemark(first) : first).size();
    for (std::size_t at = start;; ++at) {
        while (at < lineEnd && isBlank(text_[at]) && (text_[at] != separator || separator == ' '))
            ++at;
        const std::size_t begin = at;
        if (at < lineEnd && text_[at] == '"')
            at = quoteEnd(text_, at);
        if (at > lineEnd) {
            lineEnd = at + lineAt(at).size();
            next = lineEnd + 1;
        }
        const std::string_view line = text_.substr(0, lineEnd);
        at = separator == ' ' ? std::find_if(line.begin() + at, line.end(), isBlank) - line.begin()
                              : std::min(line.find(separator, at), lineEnd);
        std::size_t end = at;
        while (end > begin && isBlank(text_[end - 1]))
            --end;
        if (end > begin || separator != ' ')
            cells.push_back(text_.substr(begin, end - begin));
        if (at >= lineEnd)
            return next;
    }
}

std::string unquoted(std::string_view cell) {
    if (cell.size() < 2 || cell.front() != '"' || cell.back() != '"')
        return std::string(cell);
    std::string text(cell.substr(1, cell.size() - 2));
    replaceAll(text, "\"\"", "\"");
    return text;
}

bool isMissing(std::string_view cell) {
    return isAmong(lowercase(unquoted(cell)), {"", "na", "n/a", "#n/a", "null"});
}

bool isFailedFormula(std::string_view cell) {
    return isAmong(cell, {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"});
}

} // namespace tensorscope
