#include "engine/workbook/lexer.h"
#include "engine/workbook/literals.h"
#include "engine/workbook/syntax.h"

#include <algorithm>
#include <utility>

namespace tensorscope {
namespace {

using enum Precedence;

Error tooDeep(Span span) {
    return Error("this is nested more deeply than the limit of {}", maxNesting).at(span);
}

Expression node(Syntax kind, Span span, std::string_view text, std::vector<Expression> children) {
    Expression result{kind, span, std::string(text), std::move(children)};
    for (const Expression& child : result.children)
        result.depth = std::max(result.depth, child.depth + 1);
    if (result.depth > maxNesting)
        throw tooDeep(span);
    return result;
}

/// An initializer list would copy whole trees.
template <class... Children>
std::vector<Expression> listOf(Children... children) {
    std::vector<Expression> list;
    (list.push_back(std::move(children)), ...);
    return list;
}

Expression constant(Span span, Value value) {
    return {Syntax::Constant, span, {}, {}, std::move(value)};
}

class Parser {
public:
    /// Parses `part` of the code; spans count from the start of the code.
    Parser(std::string_view code, Span part, int nesting) : code_(code), nesting_(nesting), end_(part.begin) {
        for (Token token : tokenize(part.in(code))) {
            token.span = {token.span.begin + part.begin, token.span.end + part.begin};
            if (token.kind != Token::Kind::Comment && token.kind != Token::Kind::Newline)
                tokens_.push_back(token);
        }
    }

    std::vector<Statement> line() {
        std::vector<Statement> statements;
        while (!atEnd()) {
            const std::size_t begin = peek().span.begin;
            if (!accept("pass")) {
                statements.push_back(statement());
                statements.back().span = from(begin);
            }
            if (!atEnd() && !accept(";"))
                throw unexpected();
        }
        return statements;
    }

private:
    const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
    }
    std::string_view text(std::size_t ahead = 0) const { return peek(ahead).span.in(code_); }
    bool atEnd() const { return peek().kind == Token::Kind::End; }
    Span from(std::size_t begin) const { return {begin, end_}; }

    std::string_view take() {
        end_ = peek().span.end;
        return tokens_[next_++].span.in(code_);
    }

    bool accept(std::string_view symbol) { return text() == symbol && !take().empty(); }

    Error unexpected() const {
        const std::string_view found = text();
        Error error("unexpected '{}'", found);
        if (atEnd())
            error = Error("the statement ends too early");
        else if (peek().kind == Token::Kind::Invalid && (found.starts_with('"') || found.starts_with('\'')))
            error = Error("this text has no closing quote");
        else if (isAmong(found, {"for", "while"}))
            error = Error("loops are not supported: a workbook is a list of single steps. Use an op on the "
                          "whole tensor");
        else if (isAmong(found, {"def", "class", "lambda", "if", "with", "try", "del", "return", "in"}))
            error = Error("'{}' is not supported: a workbook is a list of single steps", found);
        else if (found == "{")
            error = Error("dictionaries and sets are not supported");
        return error.at(peek().span);
    }

    void close(Span opening, std::string_view bracket) {
        if (accept(bracket))
            return;
        if (atEnd())
            throw Error("this '{}' is never closed", opening.in(code_)).at(opening);
        const bool startsValue = !isKeyword(text()) && peek().kind <= Token::Kind::String;
        if (startsValue)
            throw Error("expected ',' or '{}' before this", bracket).at(peek().span);
        throw unexpected();
    }

    std::string name() {
        if (peek().kind != Token::Kind::Name || isKeyword(text()))
            throw unexpected();
        return std::string(take());
    }

    std::string dottedName() {
        std::string path = name();
        while (accept("."))
            path += "." + name();
        return path;
    }

    Statement import() {
        Statement result{Statement::Kind::Import, {}};
        const std::string module = take() == "from" ? dottedName() + "." : "";
        if (!module.empty() && !accept("import"))
            throw unexpected();
        const Span opening = peek().span;
        const bool bracketed = accept("(");
        do {
            const std::string path = accept("*") ? "*" : dottedName();
            const bool renamed = accept("as");
            result.imports.push_back({module + path, renamed ? name() : path.substr(0, path.find('.')),
                                      module.empty() && !renamed});
        } while (accept(",") && text() != ")");
        if (bracketed)
            close(opening, ")");
        return result;
    }

    static void requireTarget(const Expression& target, bool mayUnpack) {
        if (mayUnpack && (target.kind == Syntax::Tuple || target.kind == Syntax::List)) {
            for (const Expression& item : target.children)
                requireTarget(item.kind == Syntax::Starred ? item.children.front() : item, true);
        } else if (target.kind != Syntax::Name && target.kind != Syntax::Subscript) {
            throw Error("only a name or an element can be assigned to").at(target.span);
        }
    }

    Statement statement() {
        if (text() == "import" || text() == "from")
            return import();
        Statement result;
        if (accept("assert")) {
            result.kind = Statement::Kind::Assert;
            result.value = expression();
            if (accept(","))
                result.targets.push_back(expression());
            return result;
        }
        result.value = expressionList();
        const std::string_view symbol = text();
        if (symbol.size() > 1 && symbol.ends_with('=') &&
            precedenceOf(symbol.substr(0, symbol.size() - 1)) > Relation) {
            result.kind = Statement::Kind::Augmented;
            result.operation = take().substr(0, symbol.size() - 1);
            requireTarget(result.targets.emplace_back(std::move(result.value)), false);
            result.value = expressionList();
            return result;
        }
        while (accept("=")) {
            result.kind = Statement::Kind::Assignment;
            requireTarget(result.targets.emplace_back(std::move(result.value)), true);
            result.value = expressionList();
        }
        return result;
    }

    bool atListEnd() const {
        return atEnd() || text() == ")" || text() == "]" || text() == "=" || text() == ";";
    }

    std::vector<Expression> items(Expression (Parser::*item)(), bool* sawComma = nullptr) {
        std::vector<Expression> list;
        while (!atListEnd()) {
            list.push_back((this->*item)());
            if (!accept(","))
                break;
            if (sawComma != nullptr)
                *sawComma = true;
        }
        return list;
    }

    /// One item, or a tuple if there is a comma.
    Expression expressionList(Expression (Parser::*item)() = &Parser::starred) {
        const std::size_t begin = peek().span.begin;
        bool sawComma = false;
        std::vector<Expression> list = items(item, &sawComma);
        if (list.empty())
            throw unexpected();
        return sawComma ? node(Syntax::Tuple, from(begin), {}, std::move(list)) : std::move(list.front());
    }

    Expression starred() {
        const std::size_t begin = peek().span.begin;
        if (!accept("*"))
            return expression();
        Expression inner = binary(BitOr);
        return node(Syntax::Starred, from(begin), {}, listOf(std::move(inner)));
    }

    Expression argument() {
        if (text(1) != "=" || peek().kind != Token::Kind::Name)
            return starred();
        const std::size_t begin = peek().span.begin;
        const std::string keyword = name();
        take();
        Expression value = expression();
        return node(Syntax::Keyword, from(begin), keyword, listOf(std::move(value)));
    }

    Expression subscript() {
        const std::size_t begin = peek().span.begin;
        std::vector<Expression> parts;
        do {
            const bool omitted = text() == ":" || (!parts.empty() && (text() == "," || atListEnd()));
            parts.push_back(omitted ? constant({end_, end_}, {}) : starred());
        } while (parts.size() < 3 && accept(":"));
        return parts.size() == 1 ? std::move(parts.front())
                                 : node(Syntax::Slice, from(begin), {}, std::move(parts));
    }

    Expression expression() {
        const std::size_t begin = peek().span.begin;
        Expression value = binary(Or);
        if (!accept("if"))
            return value;
        Expression condition = binary(Or);
        if (!accept("else"))
            throw unexpected();
        enter();
        Expression alternative = expression();
        --nesting_;
        return node(Syntax::Conditional, from(begin), {},
                    listOf(std::move(value), std::move(condition), std::move(alternative)));
    }

    void enter() {
        if (++nesting_ > maxNesting)
            throw tooDeep(peek().span);
    }

    Expression binary(Precedence lowest) {
        enter();
        const std::size_t begin = peek().span.begin;
        Expression left = unary();
        std::optional<Expression> comparedLast;
        for (Precedence precedence{}; (precedence = precedenceOf(text())) >= lowest;) {
            std::string symbol(take());
            if (symbol == "is" && accept("not"))
                symbol = "is not";
            Expression right = binary(
                precedence == Power ? Sign : static_cast<Precedence>(static_cast<int>(precedence) + 1));
            std::optional<Expression> middle =
                std::exchange(comparedLast, precedence == Relation ? std::optional(right) : std::nullopt);
            if (middle && precedence == Relation) { // a < b < c
                right =
                    node(Syntax::Binary, from(middle->span.begin), symbol, listOf(*middle, std::move(right)));
                symbol = "and";
            }
            left = node(Syntax::Binary, from(begin), symbol, listOf(std::move(left), std::move(right)));
        }
        --nesting_;
        return left;
    }

    Expression unary() {
        const std::size_t begin = peek().span.begin;
        const std::string_view symbol = text();
        if (symbol != "-" && symbol != "+" && symbol != "~" && symbol != "not")
            return postfix();
        take();
        Expression inner = binary(symbol == "not" ? Not : Sign);
        return node(Syntax::Unary, from(begin), symbol, listOf(std::move(inner)));
    }

    Expression postfix() {
        const std::size_t begin = peek().span.begin;
        for (Expression value = atom();;) {
            const Span opening = peek().span;
            if (accept(".")) {
                const std::string attribute = name();
                value = node(Syntax::Attribute, from(begin), attribute, listOf(std::move(value)));
            } else if (accept("(")) {
                std::vector<Expression> parts = items(&Parser::argument);
                close(opening, ")");
                requireKeywordsLast(parts);
                parts.insert(parts.begin(), std::move(value));
                value = node(Syntax::Call, from(begin), {}, std::move(parts));
            } else if (accept("[")) {
                Expression key = expressionList(&Parser::subscript);
                close(opening, "]");
                value = node(Syntax::Subscript, from(begin), {}, listOf(std::move(value), std::move(key)));
            } else {
                return value;
            }
        }
    }

    static void requireKeywordsLast(const std::vector<Expression>& arguments) {
        for (std::size_t i = 1; i < arguments.size(); ++i)
            if (arguments[i - 1].kind == Syntax::Keyword && arguments[i].kind != Syntax::Keyword)
                throw Error("an argument without a name cannot follow one with a name").at(arguments[i].span);
    }

    Expression atom() {
        const Span span = peek().span;
        if (peek().kind == Token::Kind::String)
            return strings();
        if (peek().kind == Token::Kind::Number)
            return located(span, [&] { return constant(span, numberLiteral(take())); });
        if (accept("[")) {
            std::vector<Expression> list = items(&Parser::starred);
            close(span, "]");
            return node(Syntax::List, from(span.begin), {}, std::move(list));
        }
        if (accept("(")) {
            const bool empty = text() == ")" || atEnd();
            Expression inner = empty ? node(Syntax::Tuple, span, {}, {}) : expressionList();
            close(span, ")");
            if (inner.kind != Syntax::Name) { // a name's span is what renaming replaces
                inner.span = from(span.begin);
                inner.isBracketed = true;
            }
            return inner;
        }
        if (text() == "True" || text() == "False")
            return constant(span, take() == "True");
        if (text() == "None" || text() == "...")
            return constant(span, take() == "None" ? Value() : Value(Ellipsis{}));
        return node(Syntax::Name, span, name(), {});
    }

    template <class Make>
    static Expression located(Span span, const Make& make) {
        try {
            return make();
        } catch (const Error& error) {
            throw error.at(span);
        }
    }

    /// Neighbouring strings join.
    Expression strings() {
        const std::size_t begin = peek().span.begin;
        std::vector<Expression> parts;
        while (peek().kind == Token::Kind::String) {
            const Span span = peek().span;
            const std::string_view token = take();
            const std::size_t quoteAt = token.find_first_of("'\"");
            const std::size_t quotes =
                token.substr(quoteAt).starts_with(std::string(3, token[quoteAt])) ? 3 : 1;
            const std::string prefix = lowercase(token.substr(0, quoteAt));
            const Span body{span.begin + quoteAt + quotes, span.end - quotes};
            const bool raw = prefix.contains('r');
            parts.push_back(located(
                span, [&] { return prefix.contains('f') ? formatString(body, raw) : plainText(body, raw); }));
        }
        if (parts.size() > 1)
            return node(Syntax::Text, from(begin), {}, std::move(parts));
        parts.front().span = from(begin);
        return std::move(parts.front());
    }

    Expression plainText(Span body, bool raw) const {
        return constant(body, raw ? std::string(body.in(code_)) : unescaped(body.in(code_)));
    }

    Expression formatString(Span body, bool raw) {
        std::vector<Expression> parts;
        for (std::size_t at = body.begin; at < body.end;) {
            const std::size_t brace = std::min(code_.find_first_of("{}", at), body.end);
            const bool doubled = brace + 1 < body.end && code_[brace + 1] == code_[brace];
            parts.push_back(plainText({at, brace + (doubled ? 1 : 0)}, raw));
            if (!doubled && brace < body.end && code_[brace] == '}')
                throw Error("the text has a single '{}'; write it twice to show it", "}");
            at = doubled || brace == body.end ? brace + 2 : field({brace + 1, body.end}, raw, parts);
        }
        return node(Syntax::Text, body, {}, std::move(parts));
    }

    /// Adds the field that starts `rest`, and gives the position after its closing brace.
    std::size_t field(Span rest, bool raw, std::vector<Expression>& parts) {
        Parser inner(code_, rest, nesting_ + 1);
        Expression value = inner.expressionList();
        const bool echoed = inner.accept("=");
        if (echoed)
            parts.push_back(plainText({rest.begin, inner.peek().span.begin}, true));
        std::string conversion = inner.accept("!") ? inner.name() : "";
        const std::size_t specBegin = inner.accept(":") ? inner.end_ : inner.peek().span.begin;
        if (specBegin != inner.end_ && inner.text() != "}")
            throw inner.unexpected();
        std::size_t end = specBegin;
        for (int open = 1; end < rest.end && (open += code_[end] == '{'   ? 1
                                                      : code_[end] == '}' ? -1
                                                                          : 0) > 0;)
            ++end;
        if (end == rest.end)
            throw Error("this '{}' is never closed", "{");
        if (echoed && conversion.empty() && end == specBegin)
            conversion = "r";
        parts.push_back(node(Syntax::Field, {rest.begin, end}, conversion,
                             listOf(std::move(value), inner.formatString({specBegin, end}, raw))));
        return end + 1;
    }

    std::string_view code_;
    std::vector<Token> tokens_;
    std::size_t next_ = 0;
    int nesting_;
    std::size_t end_;
};

} // namespace

std::vector<Statement> parseLine(std::string_view code) {
    return Parser(code, {0, code.size()}, 0).line();
}

void visitExpressions(const Expression& expression, const std::function<void(const Expression&)>& visit) {
    visit(expression);
    for (const Expression& child : expression.children)
        visitExpressions(child, visit);
}

} // namespace tensorscope
