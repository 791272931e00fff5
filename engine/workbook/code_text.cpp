#include "engine/workbook/code_text.h"

#include "engine/workbook/lexer.h"

#include <algorithm>
#include <utility>

namespace tensorscope {
namespace {

/// The tokens outside all brackets.
std::vector<std::string_view> outerTokens(std::string_view code) {
    std::vector<std::string_view> outer;
    int depth = 0;
    for (const Token& token : tokenize(code)) {
        const std::string_view text = token.span.in(code);
        depth -= text == ")" || text == "]" ? 1 : 0;
        if (depth == 0 && token.kind != Token::Kind::End)
            outer.push_back(token.kind == Token::Kind::Operator || isKeyword(text) ? text : "");
        depth += text == "(" || text == "[" ? 1 : 0;
    }
    return outer;
}

bool isPartOfOperand(std::string_view token) {
    return std::string_view("().[]").contains(token) || token == "True" || token == "False";
}

} // namespace

std::string asArgument(const std::string& code) {
    const std::vector<std::string_view> outer = outerTokens(code);
    return std::ranges::contains(outer, ",") ? "(" + code + ")" : code;
}

std::string asOperand(const std::string& code) {
    return std::ranges::all_of(outerTokens(code), isPartOfOperand) ? code : "(" + code + ")";
}

std::string binaryCode(const std::string& left, const std::string& symbol, const std::string& right) {
    const Precedence own = precedenceOf(symbol);
    const auto side = [&](const std::string& code, bool chains) {
        const bool holdsTogether = std::ranges::all_of(outerTokens(code), [&](std::string_view token) {
            return isPartOfOperand(token) || precedenceOf(token) > own ||
                   (chains && precedenceOf(token) == own);
        });
        return holdsTogether ? code : "(" + code + ")";
    };
    return side(left, own != Precedence::Relation && own != Precedence::Power) + " " + symbol + " " +
           side(right, false);
}

bool calls(std::string_view code, std::string_view name) {
    const std::vector<Token> tokens = code.contains(name) ? tokenize(code) : std::vector<Token>();
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i)
        if (tokens[i].span.in(code) == name && tokens[i + 1].span.in(code) == "(" &&
            (i == 0 || tokens[i - 1].span.in(code) != "."))
            return true;
    return false;
}

bool mentions(std::string_view code, std::string_view name) {
    if (!code.contains(name))
        return false;
    std::string_view previous;
    return std::ranges::any_of(tokenize(code), [&](const Token& token) {
        const std::string_view text = token.span.in(code);
        const bool isFormat =
            token.kind == Token::Kind::String && (text.front() == 'f' || text.front() == 'F');
        const bool inField = isFormat && mentions(text.substr(std::min(text.find('{'), text.size())), name);
        return (std::exchange(previous, text) != "." && text == name) || inField;
    });
}

} // namespace tensorscope
