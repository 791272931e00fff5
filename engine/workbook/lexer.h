#pragma once

#include "engine/support/error.h"

namespace tensorscope {

struct Token {
    enum class Kind : std::uint8_t { Name, Number, String, Operator, Comment, Newline, Invalid, End };

    Kind kind;
    Span span;
};

/// Python's tokens. It never fails: what is not a token becomes an Invalid one. The last is End.
std::vector<Token> tokenize(std::string_view code);

/// From loosest to tightest.
enum class Precedence : std::uint8_t {
    NotBinary,
    Or,
    And,
    Not,
    Relation,
    BitOr,
    BitXor,
    BitAnd,
    Shift,
    Sum,
    Product,
    Sign,
    Power
};

Precedence precedenceOf(std::string_view binaryOperator);

bool isKeyword(std::string_view word);
/// Whether a workbook can assign to it.
bool isName(std::string_view text);

} // namespace tensorscope
