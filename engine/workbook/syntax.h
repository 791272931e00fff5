#pragma once

#include "engine/values/value.h"

namespace tensorscope {

struct Expression {
    enum class Kind : std::uint8_t {
        Constant,
        /// `text` is the name.
        Name,
        /// `children[0].text`
        Attribute,
        /// The callee, then the arguments.
        Call,
        /// `text=children[0]`, among a call's arguments.
        Keyword,
        Starred,
        Subscript,
        /// Start, stop and step; those left out are None.
        Slice,
        /// `text` is the operator, also "not", "and", "or", "is" and "is not".
        Unary,
        Binary,
        /// Value, condition and alternative.
        Conditional,
        Tuple,
        List,
        /// An f-string: constants and fields.
        Text,
        /// The value and, as Text, its format; `text` is the conversion.
        Field,
    };

    Kind kind = Kind::Constant;
    Span span;
    std::string text = {};
    std::vector<Expression> children = {};
    Value constant = {};
    int depth = 1;
    /// Whether its span includes round brackets that only group.
    bool isBracketed = false;
};

using Syntax = Expression::Kind;

struct Statement {
    enum class Kind : std::uint8_t { Expression, Assignment, Augmented, Import, Assert };

    struct Imported {
        /// "mindspore.ops"; it ends in ".*" to import everything.
        std::string path;
        std::string name;
        /// `import a.b` binds the name to `a`.
        bool bindsRoot = false;
    };

    Kind kind = Kind::Expression;
    Span span;
    /// For an assertion, its message if it has one.
    std::vector<Expression> targets = {};
    Expression value = {};
    /// The "+" of "+=".
    std::string operation = {};
    std::vector<Imported> imports = {};
};

inline constexpr int maxNesting = 200;

/// Parses one logical line, whose statements are separated by semicolons. Errors point at the fault.
std::vector<Statement> parseLine(std::string_view code);

/// Calls `visit` on the expression and all that it contains, outermost first.
void visitExpressions(const Expression& expression, const std::function<void(const Expression&)>& visit);

} // namespace tensorscope
