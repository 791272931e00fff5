#include "engine/workbook/timing.h"

#include "engine/eval/cache.h"
#include "engine/eval/evaluate.h"

#include <algorithm>
#include <format>

namespace tensorscope {

Value withViews(const Value& value, const std::function<View(const View&)>& replace) {
    if (const Tensor* tensor = value.as<Tensor>()) {
        const View view = replace(tensor->view());
        return tensor->isScalar() ? Tensor::result(view, tensor->family()) : Tensor(view, tensor->family());
    }
    if (const auto* generator = value.as<RandomGenerator>())
        return RandomGenerator{std::make_shared<RandomState>(*generator->state)};
    if (value.sparse() != nullptr) {
        Sparse sparse = *value.sparse();
        for (View* array : {&sparse.indptr, &sparse.indices, &sparse.values})
            if (array->node)
                *array = replace(*array);
        return sparse;
    }
    if (value.items() == nullptr || !value.as<Sequence>()->holdsTensors)
        return value;
    std::vector<Value> items;
    for (const Value& item : *value.items())
        items.push_back(withViews(item, replace));
    return value.as<Sequence>()->isList ? Value::list(std::move(items)) : Value::tuple(std::move(items));
}

void bringIntoMemory(std::vector<NamedValue>& values, Context& context) {
    for (NamedValue& named : values)
        named.value =
            withViews(named.value, [&](const View& view) { return broughtIntoMemory(view, context); });
}

void addNamesIn(const Expression& expression, const Scope& scope, std::vector<NamedValue>& used) {
    visitExpressions(expression, [&](const Expression& part) {
        if (part.kind != Expression::Kind::Name || std::ranges::contains(used, part.text, &NamedValue::name))
            return;
        if (const Value* value = scope.find(part.text))
            used.push_back({part.text, value->frozen()});
    });
}

Scope scopeOf(const std::vector<NamedValue>& values) {
    Scope scope;
    for (const auto& [name, value] : values)
        scope.bind(name, withViews(value, std::identity{}));
    return scope;
}

std::vector<double> timesOf(const std::function<void(Context&)>& run, std::size_t fewestRuns,
                            double enoughMilliseconds, Context& context) {
    constexpr std::size_t mostRuns = 25;
    std::vector<double> times;
    while (
        times.size() < fewestRuns ||
        (times.size() < mostRuns && std::ranges::fold_left(times, 0.0, std::plus{}) < enoughMilliseconds)) {
        Caches empty;
        Context uncached(context, empty);
        const auto start = Context::Clock::now();
        run(uncached);
        times.push_back(std::chrono::duration<double, std::milli>(Context::Clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times;
}

std::string millisecondsText(double time, double scale) {
    return std::format("{:.{}f} ms", time, scale < 0.1 ? 4 : 2);
}

Effect timingOf(const Expression& expression, const Scope& scope, const Environment& environment) {
    std::vector<NamedValue> used;
    addNamesIn(expression, scope, used);
    const auto measure = [=](Context& context) {
        std::vector<NamedValue> operands = used;
        bringIntoMemory(operands, context);
        const Scope own = scopeOf(operands);
        Environment scratch = environment;
        const std::vector<double> times = timesOf(
            [&](Context& uncached) {
                scratch.random = environment.random;
                std::vector<NamedValue> result{{{}, Evaluator(own, scratch, uncached).evaluate(expression)}};
                bringIntoMemory(result, uncached);
            },
            3, 150, context);
        return std::format("best {}, median {}\n", millisecondsText(times.front(), times.front()),
                           millisecondsText(times[times.size() / 2], times.front()));
    };
    return {Effect::Kind::Time, measure, expression.span};
}

} // namespace tensorscope
