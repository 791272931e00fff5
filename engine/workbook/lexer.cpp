#include "engine/workbook/lexer.h"

#include <tao/pegtl.hpp>

#include <algorithm>
#include <array>

namespace tensorscope {
namespace {

namespace grammar {

using namespace tao::pegtl;

// Any letter beyond ASCII may be in a name, but not the punctuation that editors and IMEs slip in.
struct Letter : sor<identifier_first, utf8::ranges<0xC0, 0xD6, 0xD8, 0xF6, 0xF8, 0x1FFF, 0x2C00, 0x2DFF,
                                                   0x3040, 0xFDFF, 0x10000, 0x1EFFF, 0x20000, 0x3FFFF>> {};
struct Name : seq<Letter, star<sor<Letter, digit>>> {};

struct Digits : seq<digit, star<opt<one<'_'>>, digit>> {};
struct Decimal : seq<sor<seq<Digits, opt<one<'.'>, opt<Digits>>>, seq<one<'.'>, Digits>>,
                     opt<one<'e', 'E'>, opt<one<'+', '-'>>, Digits>, opt<one<'j', 'J'>>> {};
struct Number : sor<seq<one<'0'>, one<'x', 'X', 'o', 'O', 'b', 'B'>, plus<opt<one<'_'>>, xdigit>>, Decimal> {
};

struct Escape : seq<one<'\\'>, any> {};
template <char Quote>
struct Quoted : sor<seq<three<Quote>, until<three<Quote>, sor<Escape, any>>>,
                    seq<not_at<three<Quote>>, one<Quote>, until<one<Quote>, sor<Escape, not_one<'\n'>>>>> {};
struct String : seq<rep_opt<2, one<'r', 'R', 'f', 'F', 'u', 'U'>>, sor<Quoted<'\''>, Quoted<'"'>>> {};
struct OpenString : seq<one<'\'', '"'>, star<not_one<'\n'>>> {};

struct Operator : sor<three<'.'>,
                      seq<sor<two<'*'>, two<'/'>, two<'<'>, two<'>'>,
                              one<'+', '-', '*', '/', '%', '@', '&', '|', '^', '<', '>', '=', '!'>>,
                          opt<one<'='>>>,
                      one<'(', ')', '[', ']', '{', '}', ',', ':', ';', '.', '~'>> {};
struct Comment : seq<one<'#'>, star<not_one<'\n'>>> {};
struct Newline : one<'\n'> {};
// Text pasted from web pages brings no-break spaces.
struct Blank : sor<one<' ', '\t', '\r', '\f'>, utf8::one<0xA0, 0x3000>, string<'\\', '\n'>> {};
struct Invalid : sor<OpenString, utf8::any, any> {};

struct Tokens : until<eof, sor<Blank, Number, Operator, String, Name, Comment, Newline, Invalid>> {};

template <Token::Kind Kind>
struct Emit {
    template <class Input>
    static void apply(const Input& input, std::string_view code, std::vector<Token>& tokens) {
        const std::size_t begin = input.begin() - code.data();
        tokens.push_back({Kind, {begin, begin + input.size()}});
    }
};

template <class Rule>
struct Action : nothing<Rule> {};
template <>
struct Action<Name> : Emit<Token::Kind::Name> {};
template <>
struct Action<Number> : Emit<Token::Kind::Number> {};
template <>
struct Action<String> : Emit<Token::Kind::String> {};
template <>
struct Action<Operator> : Emit<Token::Kind::Operator> {};
template <>
struct Action<Comment> : Emit<Token::Kind::Comment> {};
template <>
struct Action<Newline> : Emit<Token::Kind::Newline> {};
template <>
struct Action<Invalid> : Emit<Token::Kind::Invalid> {};

} // namespace grammar

} // namespace

std::vector<Token> tokenize(std::string_view code) {
    std::vector<Token> tokens;
    tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy> input(code.data(), code.size(), "");
    tao::pegtl::parse<grammar::Tokens, grammar::Action>(input, code, tokens);
    tokens.push_back({Token::Kind::End, {code.size(), code.size()}});
    return tokens;
}

Precedence precedenceOf(std::string_view symbol) {
    using enum Precedence;
    static constexpr auto table = std::to_array<std::pair<std::string_view, Precedence>>(
        {{"+", Sum},       {"-", Sum},       {"*", Product},   {"/", Product},   {"//", Product},
         {"%", Product},   {"@", Product},   {"**", Power},    {"<", Relation},  {">", Relation},
         {"<=", Relation}, {">=", Relation}, {"==", Relation}, {"!=", Relation}, {"is", Relation},
         {"|", BitOr},     {"^", BitXor},    {"&", BitAnd},    {"<<", Shift},    {">>", Shift},
         {"and", And},     {"or", Or}});
    const auto* found = std::ranges::find(table, symbol, [](const auto& row) { return row.first; });
    return found == table.end() ? NotBinary : found->second;
}

bool isKeyword(std::string_view word) {
    static constexpr auto keywords = std::to_array<std::string_view>(
        {"False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
         "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
         "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
         "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield"});
    return std::ranges::binary_search(keywords, word);
}

bool isName(std::string_view text) {
    const Token first = tokenize(text).front();
    return first.kind == Token::Kind::Name && first.span.in(text) == text && !isKeyword(text);
}

} // namespace tensorscope
