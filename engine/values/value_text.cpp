#include "engine/values/value_text.h"

#include "engine/eval/evaluate.h"
#include "engine/tensor/number_text.h"
#include "engine/values/array_text.h"
#include "engine/values/conversion.h"

#include <algorithm>
#include <cctype>
#include <format>
#include <ranges>

namespace tensorscope {
namespace {

std::string sparseRepr(const Sparse& sparse, Context& context) {
    const auto part = [&](const char* name, const View& view) {
        return std::format(", {}={}", name, mindSporeRepr(view, context, " "));
    };
    return std::format("{}(shape=[{}], dtype={}{}{}{})", className(sparse.format),
                       joinedNumbers(sparse.shape, ", "), mindSporeRules().printing.dtypeStr(sparse.dtype()),
                       sparse.isCompressed() ? part("indptr", sparse.indptr) : "",
                       part("indices", sparse.indices), part("values", sparse.values));
}

std::string tableRepr(const Table& table, Context& context) {
    std::vector<std::string> names;
    for (const CellSource::Column& column : table.columns())
        names.push_back(pythonLiteral(column.name));
    return std::format("Table(shape={}, {}, value=\n{})", toText(table.shape()),
                       table.holdsRecords() ? "fields=[" + joined(names, ", ") + "]"
                                            : "dtype=" + table.dtype(),
                       tableStr(table, context));
}

std::string withThousands(std::string number, char mark) {
    const std::size_t first = number.find_first_of("0123456789");
    if (first == std::string::npos)
        return number;
    for (std::size_t end = std::min(number.find_first_not_of("0123456789", first), number.size());
         end > first + 3; end -= 3)
        number.insert(end - 3, 1, mark);
    return number;
}

template <class T>
std::string formatWith(const std::string& spec, const T& value) {
    return std::vformat("{:" + spec + "}", std::make_format_args(value));
}

/// The precision and type that give the digits of Python's repr, which std::format would lay out otherwise.
std::string specOfRepr(double value) {
    const std::string text = floatText(value);
    const std::size_t end = std::min(text.find('e'), text.size());
    const std::size_t decimals = text.contains('.') ? end - text.find('.') - 1 : 0;
    return std::format(".{}{}", decimals, text.contains('e') ? 'e' : 'f');
}

/// The specifications of std::format are Python's, apart from grouping and percentages.
std::string formatNumber(const Value& number, std::string spec) {
    const std::size_t grouping = spec.find_first_of(",_");
    const bool percent = spec.ends_with('%');
    if (grouping != std::string::npos || percent) {
        const std::size_t layoutEnd = std::min({grouping, spec.find('.'), spec.size() - 1});
        std::string layout = spec.substr(0, layoutEnd);
        std::string digits = (std::erase(layout, '+') > 0 ? "+" : "") +
                             spec.substr(layoutEnd + (layoutEnd == grouping ? 1 : 0));
        if (percent)
            digits.back() = 'f';
        std::string text =
            percent ? formatNumber(number.number().real * 100, digits) + "%" : formatNumber(number, digits);
        if (grouping != std::string::npos)
            text = withThousands(text, spec[grouping]);
        return formatWith((layout.find_first_of("<>^") == std::string::npos ? ">" : "") + layout, text);
    }
    const bool asFloat = !spec.empty() && std::string_view("eEfFgG").contains(spec.back());
    if (const std::optional<BigInt> whole = number.integer(); whole && !asFloat)
        return formatWith(spec, *whole);
    const auto [real, imag] = number.number();
    if (number.is<ComplexNumber>())
        return formatNumber(real, spec) + formatNumber(imag, "+" + spec) + "j";
    if (!asFloat && !spec.contains('.'))
        spec += specOfRepr(real);
    return formatWith(spec, real);
}

const Value& fieldValue(const std::string& name, const std::vector<Argument>& arguments,
                        std::size_t& nextPosition) {
    const std::string position = name.empty() ? toText(nextPosition++) : name;
    for (const auto& [i, argument] : std::views::enumerate(arguments))
        if (argument.keyword.empty() ? toText(i) == position : argument.keyword == name)
            return argument.value;
    throw Error("no argument was given for the field '{}'", position);
}

} // namespace

std::string str(const Value& value, Context& context) {
    if (const std::string* text = value.as<std::string>())
        return *text;
    if (const Tensor* tensor = value.as<Tensor>())
        return numPyStr(tensor->view(), context);
    if (const Table* table = value.table())
        return tableStr(*table, context);
    if (const DTypeValue* dtype = value.as<DTypeValue>())
        return rulesOf(dtype->family).printing.dtypeStr(dtype->dtype);
    return repr(value, context);
}

std::string repr(const Value& value, Context& context) {
    if (const Tensor* tensor = value.as<Tensor>())
        return tensor->rules().printing.tensorRepr(*tensor, context);
    if (const Sparse* sparse = value.sparse())
        return sparseRepr(*sparse, context);
    if (const Table* table = value.table())
        return tableRepr(*table, context);
    if (const std::vector<Value>* items = value.items()) {
        std::vector<std::string> parts;
        for (const Value& item : *items)
            parts.push_back(repr(item, context));
        return value.as<Sequence>()->isList ? "[" + joined(parts, ", ") + "]"
                                            : "(" + joined(parts, ", ") + (parts.size() == 1 ? ",)" : ")");
    }
    if (const std::string* text = value.as<std::string>())
        return pythonLiteral(*text);
    if (const BigInt* whole = value.as<BigInt>())
        return integerText(*whole);
    if (value.numberKind())
        return toText(toScalar(value, value.is<bool>()     ? DType::Bool
                                      : value.is<double>() ? DType::Float64
                                                           : DType::Complex128));
    if (const DTypeValue* dtype = value.as<DTypeValue>())
        return rulesOf(dtype->family).printing.dtypeRepr(dtype->dtype);
    if (const ArrayFlags* flags = value.as<ArrayFlags>())
        return flags->text();
    if (const PythonType* type = value.as<PythonType>())
        return "<class '" + type->name + "'>";
    if (const Symbol* symbol = value.as<Symbol>())
        return "<" + symbol->path + ">";
    return value.is<None>()       ? "None"
           : value.is<Ellipsis>() ? "Ellipsis"
                                  : "<" + value.typeName() + " object>";
}

std::string formatted(const Value& value, char conversion, const std::string& spec, Context& context) {
    constexpr std::size_t longestWidth = 4;
    if (std::search_n(spec.begin(), spec.end(), longestWidth + 1, 0,
                      [](char c, int) { return c >= '0' && c <= '9'; }) != spec.end())
        throw Error("the format '{}' is over the limit of 9999 characters", spec);
    try {
        if (conversion == 0 && !spec.empty() && (value.numberKind() || value.is<Tensor>()))
            return formatNumber(toNumber(value, context), spec);

        const Tensor* tensor = value.as<Tensor>();
        const bool asPython = conversion == 0 && tensor != nullptr && tensor->rank() == 0 &&
                              tensor->rules().printing.formatsAsPython;
        const std::string text = conversion == 'r'
                                     ? repr(value, context)
                                     : str(asPython ? toNumber(value, context) : value, context);
        return formatWith(spec, text);
    } catch (const std::format_error&) {
        throw Error("the format '{}' does not suit {}", spec, value.typeName());
    }
}

std::string formatFields(std::string_view pattern, const std::vector<Argument>& arguments, Context& context) {
    std::string text;
    std::size_t nextPosition = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char letter = pattern[at];
        const bool doubled = pattern.substr(at).starts_with("{{") || pattern.substr(at).starts_with("}}");
        if (doubled || (letter != '{' && letter != '}')) {
            text += letter;
            at += doubled ? 1 : 0;
            continue;
        }
        const std::size_t end = pattern.find('}', at);
        if (letter == '}' || end == std::string_view::npos)
            throw Error("the text has a single '{}'; write it twice to show it", std::string(1, letter));
        const std::string field(pattern.substr(at + 1, end - at - 1));
        const std::size_t colon = field.find(':');
        const std::size_t mark = field.substr(0, colon).find('!');
        text += formatted(fieldValue(field.substr(0, std::min(mark, colon)), arguments, nextPosition),
                          mark == std::string::npos ? '\0' : field[mark + 1],
                          colon == std::string::npos ? "" : field.substr(colon + 1), context);
        at = end;
    }
    return text;
}

} // namespace tensorscope
