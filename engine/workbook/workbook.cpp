#include "engine/workbook/workbook.h"

#include "engine/support/platform.h"
#include "engine/workbook/file_references.h"
#include "engine/workbook/lexer.h"

#include <algorithm>
#include <ranges>

namespace tensorscope {
namespace {

constexpr std::string_view formatPrefix = "# tensorscope ";
constexpr std::string_view formatVersion = "2";

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (const auto line : std::views::split(text, '\n'))
        lines.emplace_back(line.begin(), line.end());
    return lines;
}

/// The text of "#: key text", also as "#:Key: text" or "#: key = text".
std::optional<std::string_view> directiveIn(std::string_view line, std::string_view key) {
    if (!trimmed(line).starts_with("#:"))
        return std::nullopt;
    line = trimmed(trimmed(line).substr(2));
    const std::size_t end = std::min(line.find_first_of(" \t:="), line.size());
    const std::string_view text = trimmed(line.substr(end));
    if (lowercase(line.substr(0, end)) != key)
        return std::nullopt;
    return text.starts_with(':') || text.starts_with('=') ? trimmed(text.substr(1)) : text;
}

void requireSize(std::size_t bytes) {
    if (bytes > Workbook::maxBytes)
        throw Error("the workbook has {}, over the limit of 16 MiB; keep large data in a file and load it",
                    bytesText(static_cast<double>(bytes)));
}

void requireStepCount(std::size_t steps) {
    if (steps > Workbook::maxSteps)
        throw Error("the workbook is over the limit of {} steps", Workbook::maxSteps);
}

/// For each token that opens a bracket, the one that closes it; 0 if none does.
std::vector<std::size_t> matchBrackets(const std::vector<Token>& tokens, std::string_view text) {
    constexpr std::string_view opening = "([{";
    constexpr std::string_view closing = ")]}";
    std::vector<std::size_t> closers(tokens.size(), 0);
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].kind != Token::Kind::Operator)
            continue;
        const char symbol = text[tokens[i].span.begin];
        if (opening.contains(symbol)) {
            open.push_back(i);
        } else if (closing.contains(symbol) && !open.empty()) {
            closers[open.back()] = i;
            open.pop_back();
        }
    }
    return closers;
}

/// The token that ends the step starting at `first`. A bracket that is never closed, or a block
/// such as a loop, takes only the indented lines after it, so that the steps below live on.
std::size_t endOfStep(const std::vector<Token>& tokens, const std::vector<std::size_t>& closers,
                      std::string_view text, std::size_t first) {
    bool takesIndented = false;
    std::string_view last;
    std::size_t at = first;
    for (; tokens[at].kind != Token::Kind::End; ++at) {
        if (tokens[at].kind == Token::Kind::Newline) {
            takesIndented = takesIndented || last == ":";
            const std::size_t next = text.find_first_not_of('\n', tokens[at].span.end);
            if (!takesIndented || next == std::string_view::npos || (text[next] != ' ' && text[next] != '\t'))
                break;
        } else if (tokens[at].kind != Token::Kind::Comment) {
            at = std::max(at, closers[at]);
            last = tokens[at].span.in(text);
            takesIndented = takesIndented || last == "(" || last == "[";
        }
    }
    return at;
}

void collectNames(const Expression& target, std::vector<std::string>& names) {
    if (target.kind == Expression::Kind::Name)
        names.push_back(target.text);
    else if (target.kind != Expression::Kind::Subscript)
        for (const Expression& item : target.children)
            collectNames(item, names);
}

} // namespace

Step::Step(std::string code, std::string preamble) {
    Data data{std::move(code), std::move(preamble), {}};
    try {
        data.statements = parseLine(data.code);
    } catch (const Error& error) {
        data.statements = std::unexpected(error);
    }
    data_ = std::make_shared<const Data>(std::move(data));
}

std::string Step::note() const {
    std::vector<std::string> lines;
    for (const std::string_view line : linesOf(preamble()))
        if (const std::string_view comment = trimmed(line);
            comment.starts_with('#') && !comment.starts_with("#:"))
            lines.emplace_back(trimmed(comment.substr(1)));
    return joined(lines, "\n");
}

Step Step::withNote(std::string_view note) const {
    if (note == this->note())
        return *this;
    std::string lines = preamble().starts_with('\n') ? "\n" : "";
    for (const std::string_view line : linesOf(trimmed(note)))
        lines.append(line.empty() ? "#" : "# ").append(line).append("\n");
    for (const std::string_view line : linesOf(preamble()))
        if (trimmed(line).starts_with("#:"))
            lines.append(line).append("\n");
    return Step(code(), lines);
}

std::string Step::directive(std::string_view key) const {
    std::vector<std::string> lines;
    for (const std::string_view line : linesOf(preamble()))
        if (const std::optional<std::string_view> text = directiveIn(line, key))
            lines.emplace_back(*text);
    return joined(lines, "\n");
}

Step Step::withDirective(std::string_view key, std::string_view text) const {
    if (trimmed(text) == directive(key))
        return *this;
    std::vector<std::string_view> old = linesOf(preamble());
    if (!old.empty())
        old.pop_back(); // what follows the last line end
    std::string lines;
    for (const std::string_view line : old)
        if (!directiveIn(line, key))
            lines.append(line).append("\n");
    for (const std::string_view line : linesOf(trimmed(text)))
        lines.append("#: ").append(key).append(" ").append(line).append("\n");
    return Step(code(), lines);
}

const std::vector<Statement>& Step::statements() const {
    if (!data_->statements)
        throw Error(data_->statements.error());
    return *data_->statements;
}

std::vector<std::string> Step::assignedNames() const {
    std::vector<std::string> names;
    for (const Statement& statement : parsedStatements())
        names.append_range(namesBoundBy(statement));
    if (const std::string_view first = trimmed(std::string_view(code()).substr(0, code().find('=')));
        !data_->statements && isName(first))
        names.emplace_back(first);
    return names;
}

std::vector<std::string> namesBoundBy(const Statement& statement) {
    std::vector<std::string> names;
    if (statement.kind == Statement::Kind::Assignment || statement.kind == Statement::Kind::Augmented)
        for (const Expression& target : statement.targets)
            collectNames(target, names);
    return names;
}

Position positionIn(std::string_view code, std::size_t offset) {
    const std::string_view before = code.substr(0, offset);
    const auto startsCharacter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    return {1 + std::ranges::count(before, '\n'),
            1 + std::ranges::count_if(before.substr(before.rfind('\n') + 1), startsCharacter)};
}

Workbook Workbook::fromText(std::string_view original) {
    requireSize(original.size());
    if (original.contains('\0'))
        throw Error("this is not a workbook: workbooks are UTF-8 text");
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::string text;
    for (std::size_t at = original.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
         at < original.size(); ++at)
        if (!original.substr(at).starts_with("\r\n"))
            text += original[at] == '\r' ? '\n' : original[at];

    Workbook workbook;
    const std::string firstLine = lowercase(trimmed(text.substr(0, text.find('\n'))));
    const std::string version =
        firstLine.starts_with(formatPrefix) ? firstLine.substr(formatPrefix.size()) : "";
    workbook.hadFormatLine = !version.empty() && version.find_first_not_of("0123456789") == std::string::npos;
    if (workbook.hadFormatLine && !isAmong(version, {"1", formatVersion}))
        throw Error("this workbook has format {}, but this version of Tensorscope reads only up to format {}",
                    version, formatVersion);
    if (workbook.hadFormatLine)
        text.erase(0, std::min(text.find('\n'), text.size() - 1) + 1);

    const std::vector<Token> tokens = tokenize(text);
    const std::vector<std::size_t> closers = matchBrackets(tokens, text);
    std::size_t consumed = 0;
    for (std::size_t at = 0; tokens[at].kind != Token::Kind::End; ++at) {
        if (tokens[at].kind == Token::Kind::Comment || tokens[at].kind == Token::Kind::Newline)
            continue;
        requireStepCount(workbook.steps.size() + 1);
        const std::size_t begin = tokens[at].span.begin;
        const std::size_t end = endOfStep(tokens, closers, text, at);
        workbook.steps.emplace_back(text.substr(begin, tokens[end - 1].span.end - begin),
                                    text.substr(consumed, begin - consumed));
        consumed = tokens[end].span.end;
        at = end - 1;
    }
    workbook.trailer = text.substr(consumed);
    return version == "1" ? withStoredNumbers(std::move(workbook)) : workbook;
}

Workbook Workbook::read(const std::filesystem::path& path) {
    const std::optional<FileStamp> stamp = stampOf(path);
    if (!stamp)
        throw Error("'{}' does not exist", path.string());
    requireSize(stamp->size);
    std::string text(stamp->size, '\0');
    text.resize(RawFile(path, RawFile::Mode::Read).read(0, std::as_writable_bytes(std::span(text))));
    return fromText(text);
}

std::string Workbook::text() const {
    std::string text = std::string(formatPrefix).append(formatVersion).append("\n");
    for (const Step& step : steps)
        text.append(step.preamble()).append(step.code()).append("\n");
    return text + trailer;
}

void Workbook::checkLimits() const {
    requireStepCount(steps.size());
    requireSize(text().size());
}

Position Workbook::positionOf(std::size_t step, std::size_t offset) const {
    Position position =
        positionIn(steps[step].preamble() + steps[step].code(), steps[step].preamble().size() + offset);
    position.line += hadFormatLine ? 1 : 0;
    for (const Step& earlier : std::span(steps).first(step))
        position.line +=
            std::ranges::count(earlier.preamble(), '\n') + std::ranges::count(earlier.code(), '\n') + 1;
    return position;
}

} // namespace tensorscope
