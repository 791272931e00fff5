#include "engine/ops/registry.h"
#include "engine/tensor/number_text.h"
#include "engine/values/conversion.h"
#include "engine/values/value_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tensorscope {
namespace {

std::vector<Value> positionalExtras(const Call& call) {
    std::vector<Value> values;
    for (const Argument& argument : call.extras()) {
        if (!argument.keyword.empty())
            throw Error("there is no argument '{}'", argument.keyword);
        values.push_back(argument.value.frozen());
    }
    return values;
}

Value print(const Call& call) {
    call.environment().effects.push_back(
        {Effect::Kind::Print, [values = positionalExtras(call), separator = call.text("sep"),
                               end = call.text("end")](Context& context) {
             std::vector<std::string> parts;
             for (const Value& value : values)
                 parts.push_back(str(value, context));
             return joined(parts, separator) + end;
         }});
    return {};
}

Value length(const Call& call) {
    const Value& value = call["a"];
    if (const std::string* text = value.as<std::string>())
        return Index{
            std::ranges::count_if(*text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; })};
    if (value.items() != nullptr)
        return std::ssize(*value.items());
    if (!value.isTensor() && value.table() == nullptr)
        throw Error("{} has no length", value.typeName());
    if (value.shape().empty())
        throw Error("a tensor of rank 0 has no length");
    return value.shape().front();
}

Value hash(const Call& call) {
    if (const std::optional<BigInt> whole = call["a"].integer())
        return *whole;
    const Tensor* tensor = call["a"].as<Tensor>();
    if (tensor != nullptr && !tensor->rules().scalars.tensorsHaveHash && !tensor->isScalar())
        throw Error("a NumPy array has no hash");
    const Key key = tensor != nullptr ? tensor->view().key() : Key::digest(repr(call["a"], call.context()));
    return static_cast<Index>(key.low >> 16U);
}

Value toFloat(const Call& call) {
    if (!call["a"].is<std::string>())
        return call.real("a");
    const std::string_view text = trimmed(call.text("a"));
    double number = 0;
    const auto [end, failure] =
        std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), text.data() + text.size(), number);
    if (failure != std::errc{} || end != text.data() + text.size())
        throw Error("'{}' is not a number", text);
    return number;
}

Value wholeNumber(double value) {
    if (!(std::abs(value) < 1e38))
        throw Error("{} cannot become an integer", floatText(value));
    return static_cast<BigInt>(value);
}

/// Integers stay exact.
Value roundedBy(const Call& call, double (*round)(double)) {
    const Value number = call["a"].is<std::string>() ? toFloat(call) : toNumber(call["a"], call.context());
    const std::optional<BigInt> whole = number.integer();
    return whole ? *whole : wholeNumber(round(toReal(number, call.context())));
}

Value builtinRound(const Call& call) {
    if (!call.has("decimals"))
        return roundedBy(call, std::nearbyint);
    if (call["a"].is<Tensor>())
        return call.redirected(Registry::instance().op("round"), call["a"]);
    constexpr Index mostDecimals = 330; // beyond them, no double changes
    const Index decimals = std::min(call.integer("decimals"), mostDecimals);
    if (decimals < 0)
        throw Error("for negative digits, use np.round");
    if (const std::optional<BigInt> whole = call["a"].integer())
        return *whole;
    // Python rounds the exact decimal expansion, so 2.675 goes down.
    std::array<char, 2 * mostDecimals> text{};
    double number = call.real("a");
    const auto written =
        std::to_chars(text.begin(), text.end(), number, std::chars_format::fixed, static_cast<int>(decimals));
    std::from_chars(text.begin(), written.ptr, number);
    return number;
}

Value range(const Call& call) {
    constexpr Index mostItems = 1'000'000;
    const Index step = call.integer("step");
    const Index start = call.has("stop") ? call.integer("start") : 0;
    const Index stop = call.integer(call.has("stop") ? "stop" : "start");
    if (step == 0 || (stop - start) / step > mostItems)
        throw Error("a range needs a step other than 0, and at most {} items; use arange for more",
                    mostItems);
    std::vector<Value> items;
    for (Index i = start; step > 0 ? i < stop : i > stop; i += step)
        items.emplace_back(i);
    return Value::list(std::move(items));
}

Value extreme(const Call& call, double sign) {
    std::vector<Value> items = positionalExtras(call);
    if (items.size() == 1)
        items = unpacked(items.front());
    if (items.empty())
        throw Error("there is nothing to choose from");
    return *std::ranges::max_element(items, {},
                                     [&](const Value& item) { return sign * toReal(item, call.context()); });
}

Value integerProduct(const Call& call) {
    BigInt total = 1;
    for (const Index factor : call.integers("a"))
        if (__builtin_mul_overflow(total, factor, &total))
            throw Error("the result is over the limit of 128 bits");
    return total;
}

Value joinedPath(const Call& call) {
    std::filesystem::path path;
    for (const Value& part : positionalExtras(call)) {
        if (!part.is<std::string>())
            throw Error("expected text in quotes, not {}", part.typeName());
        path /= *part.as<std::string>();
    }
    return path.string();
}

void addMath(Registry& registry) {
    using Function = double (*)(double);
    const std::initializer_list<std::pair<std::string, Function>> functions{
        {"sqrt", std::sqrt},   {"exp", std::exp},     {"log", std::log},   {"log2", std::log2},
        {"log10", std::log10}, {"log1p", std::log1p}, {"sin", std::sin},   {"cos", std::cos},
        {"tan", std::tan},     {"asin", std::asin},   {"acos", std::acos}, {"atan", std::atan},
        {"sinh", std::sinh},   {"cosh", std::cosh},   {"tanh", std::tanh}, {"erf", std::erf},
        {"fabs", std::fabs}};
    for (const auto& [name, function] : functions)
        registry.add({"math." + name,
                      "a: number",
                      "",
                      "",
                      {"math." + name + "(*)"},
                      [function = function](const Call& call) {
                          const double result = function(call.real("a"));
                          if (!std::isfinite(result) && std::isfinite(call.real("a")))
                              throw Error("{} is outside its domain or range", floatText(call.real("a")));
                          return result;
                      }});
    registry.add({"math.floor", "a: number", "", "", {"math.floor(*)"}, [](const Call& call) {
                      return roundedBy(call, std::floor);
                  }});
    registry.add({"math.ceil", "a: number", "", "", {"math.ceil(*)"}, [](const Call& call) {
                      return roundedBy(call, std::ceil);
                  }});
    registry.add({"math.pow", "a: number, b: number", "", "", {"math.pow(*)"}, [](const Call& call) {
                      return std::pow(call.real("a"), call.real("b"));
                  }});
    registry.add({"math.prod", "a: integers", "", "", {"math.prod(*)"}, integerProduct});
    registry.add({"math.isnan", "a: number", "", "", {"math.isnan(*)"}, [](const Call& call) {
                      return std::isnan(call.real("a"));
                  }});
}

} // namespace

void addPythonBuiltins(Registry& registry) {
    registry.beginGroup("Python", {Trait::Python});
    const auto add = [&](const std::string& name, std::function<Value(const Call&)> build) {
        registry.add({"python." + name, "a: any", "", "", {name + "(*)"}, std::move(build)});
    };
    registry.add({"print", "sep: text = ' ', end: text = '\\n'", "", "", {"print(..., sep, end)"}, print});
    add("len", length);
    add("hash", hash);
    add("float", toFloat);
    add("int", [](const Call& call) { return roundedBy(call, std::trunc); });
    registry.add({"python.round",
                  "a: any, decimals: integer = None",
                  "",
                  "",
                  {"round(number>a, ndigits>decimals)"},
                  builtinRound,
                  {Trait::PythonRound}});
    add("bool", [](const Call& call) { return call.flag("a"); });
    add("str", [](const Call& call) { return str(call["a"], call.context()); });
    add("repr", [](const Call& call) { return repr(call["a"], call.context()); });
    add("type", [](const Call& call) { return PythonType{call["a"].typeName()}; });
    add("tuple", [](const Call& call) { return Value::tuple(unpacked(call["a"])); });
    add("list", [](const Call& call) { return Value::list(unpacked(call["a"])); });
    registry.add({"python.complex",
                  "real: number = 0, imag: number = 0",
                  "",
                  "",
                  {"complex(*)"},
                  [](const Call& call) { return ComplexNumber{call.real("real"), call.real("imag")}; }});
    registry.add({"python.range",
                  "start: integer, stop: integer = None, step: integer = 1",
                  "",
                  "",
                  {"range(*)"},
                  range});
    registry.add({"python.max", "", "", "", {"max(...)"}, [](const Call& call) { return extreme(call, 1); }});
    registry.add(
        {"python.min", "", "", "", {"min(...)"}, [](const Call& call) { return extreme(call, -1); }});
    registry.add({"python.format", "a: text", "", "", {"<str>.format(a, ...)"}, [](const Call& call) {
                      return formatFields(call.text("a"), call.extras(), call.context());
                  }});
    registry.add({"os.path.join", "", "", "", {"os.path.join(...)"}, joinedPath});
    addMath(registry);
}

} // namespace tensorscope
