#include "engine/workbook/python_operators.h"

#include "engine/kernels/arithmetic.h"
#include "engine/ops/indexing.h"
#include "engine/values/conversion.h"
#include "engine/values/table.h"

#include <algorithm>

namespace tensorscope {
namespace {

using Result = std::optional<Value>;

Error overflow() {
    return Error("the result is over the limit of 128 bits");
}

BigInt checkedProduct(BigInt a, BigInt b) {
    BigInt product = 0;
    if (__builtin_mul_overflow(a, b, &product))
        throw overflow();
    return product;
}

BigInt checkedPower(BigInt base, BigInt exponent) {
    BigInt result = 1;
    for (; exponent > 0; exponent /= 2) {
        result = exponent % 2 == 1 ? checkedProduct(result, base) : result;
        base = exponent > 1 ? checkedProduct(base, base) : base;
    }
    return result;
}

Result onIntegers(std::string_view symbol, BigInt a, BigInt b) {
    BigInt result = 0;
    if (symbol == "+" || symbol == "-") {
        if (symbol == "+" ? __builtin_add_overflow(a, b, &result) : __builtin_sub_overflow(a, b, &result))
            throw overflow();
        return result;
    }
    if (symbol == "*")
        return checkedProduct(a, b);
    if (symbol == "//" || symbol == "%") {
        if (b == -1)
            return symbol == "%" ? 0 : checkedProduct(a, b);
        const BigInt quotient = a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
        return symbol == "%" ? a - quotient * b : quotient;
    }
    if (symbol == "&" || symbol == "|" || symbol == "^")
        return symbol == "&" ? a & b : symbol == "|" ? a | b : a ^ b;
    if (b < 0)
        return std::nullopt;
    if (symbol == "**")
        return checkedPower(a, b);
    if (symbol == "<<" || symbol == ">>")
        return symbol == "<<" ? checkedProduct(a, checkedPower(2, b)) : a >> std::min<BigInt>(b, 127);
    return std::nullopt;
}

template <class T>
std::optional<T> onInexact(std::string_view symbol, T a, T b) {
    if (symbol == "+" || symbol == "-")
        return symbol == "+" ? a + b : a - b;
    if (symbol == "*" || symbol == "/")
        return symbol == "*" ? a * b : a / b;
    if (symbol == "**")
        return power(a, b);
    if constexpr (Real<T>) {
        if (symbol == "//" || symbol == "%")
            return symbol == "//" ? floorDivide(a, b, truncatedRemainder(a, b))
                                  : floorRemainder(b, truncatedRemainder(a, b));
    }
    return std::nullopt;
}

Result onNumbers(std::string_view symbol, const Value& left, const Value& right) {
    const ComplexNumber a = left.number();
    const ComplexNumber b = right.number();
    const bool divides = symbol == "/" || symbol == "//" || symbol == "%";
    if (divides ? b == ComplexNumber{} : symbol == "**" && a == ComplexNumber{} && b.real < 0)
        throw Error("division by zero");
    if (const auto x = left.integer(), y = right.integer(); x && y) {
        const bool staysBool =
            left.is<bool>() && right.is<bool>() && (symbol == "&" || symbol == "|" || symbol == "^");
        if (const Result result = onIntegers(symbol, *x, *y))
            return staysBool ? Value(result->integer() == 1) : *result;
    }
    const bool complex = left.is<ComplexNumber>() || right.is<ComplexNumber>() ||
                         (symbol == "**" && a.real < 0 && b.real != std::trunc(b.real));
    if (!complex) {
        const std::optional<double> result = onInexact(symbol, a.real, b.real);
        return result ? Result(*result) : std::nullopt;
    }
    const auto result = onInexact(symbol, std::complex(a.real, a.imag), std::complex(b.real, b.imag));
    return result ? Result(ComplexNumber{result->real(), result->imag()}) : std::nullopt;
}

bool equal(const Value& a, const Value& b) {
    if (a.integer() && b.integer())
        return a.integer() == b.integer();
    if (a.numberKind() && b.numberKind())
        return a.number() == b.number();
    if (a.isTensor() && b.isTensor())
        throw Error("tensors inside tuples or lists cannot be compared; compare the tensors themselves");
    if (a.is<DTypeValue>() || b.is<DTypeValue>()) {
        const auto names = [](const Value& v) {
            return v.is<DTypeValue>() || v.is<Symbol>() ||
                   (v.is<std::string>() && dtypeNamed(*v.as<std::string>()));
        };
        return names(a) && names(b) && toDType(a, Family::NumPy) == toDType(b, Family::NumPy);
    }
    if (a.typeName() != b.typeName())
        return false;
    if (a.items() != nullptr)
        return std::ranges::equal(*a.items(), *b.items(), equal);
    if (a.is<PythonType>())
        return a.as<PythonType>()->name == b.as<PythonType>()->name;
    return a.is<std::string>() ? *a.as<std::string>() == *b.as<std::string>()
                               : a.is<None>() || a.is<Ellipsis>();
}

std::optional<bool> less(const Value& a, const Value& b) {
    if (a.integer() && b.integer())
        return a.integer() < b.integer();
    if (a.numberKind().value_or(Kind::Complex) != Kind::Complex &&
        b.numberKind().value_or(Kind::Complex) != Kind::Complex)
        return a.number().real < b.number().real;
    return std::nullopt;
}

Value sequenceLike(const Value& model, std::vector<Value> items) {
    return model.as<Sequence>()->isList ? Value::list(std::move(items)) : Value::tuple(std::move(items));
}

template <class Items>
Items repeated(const Items& first, BigInt times, const Items& second) {
    constexpr BigInt mostItems = 1'000'000;
    times = first.empty() ? 0 : std::min(times, mostItems + 1);
    if (times * std::ssize(first) + std::ssize(second) > mostItems)
        throw Error("the result is over the limit of {} items; use a tensor", integerText(mostItems));
    Items items;
    for (; times > 0; --times)
        items.append_range(first);
    items.append_range(second);
    return items;
}

Result onSequences(std::string_view symbol, const Value& left, const Value& right) {
    if (symbol == "*" && left.integer())
        return right.integer() ? std::nullopt : onSequences(symbol, right, left);
    const bool joins = symbol == "+" && left.typeName() == right.typeName();
    if (!joins && !(symbol == "*" && right.integer()))
        return std::nullopt;
    const BigInt times = right.integer().value_or(1);
    if (const std::string* text = left.as<std::string>())
        return repeated(*text, times, joins ? *right.as<std::string>() : std::string());
    if (left.items() != nullptr)
        return sequenceLike(left,
                            repeated(*left.items(), times, joins ? *right.items() : std::vector<Value>()));
    return std::nullopt;
}

/// A field by name, or elements as from an array. One string is a str.
Value partOfTable(const Table& table, const Value& key, Context& context) {
    if (const std::string* name = key.as<std::string>())
        return Value::loaded(table.field(*name, context));
    const Tensor positions = indexed(Tensor(table.positions(), Family::NumPy), key, context);
    const TablePtr part = table.at(positions.view());
    return positions.isScalar() && !table.holdsRecords() ? Value(part->cells({}, {}, context).front()) : part;
}

} // namespace

Value pythonUnary(std::string_view symbol, const Value& operand) {
    if (const std::optional<BigInt> whole = operand.integer())
        return symbol == "~" ? ~*whole : checkedProduct(*whole, symbol == "-" ? -1 : 1);
    if (!operand.numberKind() || symbol == "~")
        throw Error("{} does not apply to {}", symbol, operand.typeName());
    if (symbol == "+")
        return operand;
    const auto [real, imag] = operand.number();
    return operand.is<double>() ? Value(-real) : Value(ComplexNumber{-real, -imag});
}

Value pythonBinary(std::string_view symbol, const Value& left, const Value& right) {
    if (left.table() != nullptr || right.table() != nullptr)
        throw Error("{} does not apply to strings or records; take a field of numbers, as in table['x']",
                    symbol);
    if (symbol == "==" || symbol == "!=")
        return equal(left, right) == (symbol == "==");
    Result result;
    if (symbol == "<" || symbol == ">" || symbol == "<=" || symbol == ">=") {
        if (const std::optional<bool> strictly =
                symbol.front() == '<' ? less(left, right) : less(right, left))
            result = *strictly || (symbol.size() == 2 && equal(left, right));
    } else {
        result = left.numberKind() && right.numberKind() ? onNumbers(symbol, left, right)
                                                         : onSequences(symbol, left, right);
    }
    if (!result)
        throw Error("{} does not apply to {} and {}", symbol, left.typeName(), right.typeName());
    return *result;
}

Value pythonSubscript(const Value& sequence, const Value& key, Context& context) {
    if (const Table* table = sequence.table())
        return partOfTable(*table, key, context);
    if (sequence.is<ArrayFlags>() && key.is<std::string>())
        return (*sequence.as<ArrayFlags>())[*key.as<std::string>()];
    if (sequence.items() == nullptr)
        throw Error("{} cannot be indexed", sequence.typeName());
    const std::vector<Value>& items = *sequence.items();
    const Index length = std::ssize(items);
    if (const Slice* slice = key.as<Slice>()) {
        const auto [start, count, step] = resolve(*slice, length);
        std::vector<Value> part;
        for (Index i = 0; i < count; ++i)
            part.push_back(items[start + i * step]);
        return sequenceLike(sequence, std::move(part));
    }
    const Index position = toIndex(key, context);
    if (position < -length || position >= length)
        throw Error("index {} is out of range for a {} of {} items", position, sequence.typeName(), length);
    return items[position < 0 ? position + length : position];
}

bool isSameObject(const Value& a, const Value& b) {
    if (a.is<Tensor>() && b.is<Tensor>())
        return a.as<Tensor>()->identity() == b.as<Tensor>()->identity();
    if (a.is<bool>() && b.is<bool>())
        return a.integer() == b.integer();
    if (a.is<None>() || b.is<None>())
        return a.is<None>() && b.is<None>();
    if (!a.isTensor() && !b.isTensor())
        throw Error("'is' compares only tensors, None, True and False; use == instead");
    return a.sparse() != nullptr && a.sparse() == b.sparse();
}

} // namespace tensorscope
