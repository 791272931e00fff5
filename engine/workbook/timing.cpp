#include "engine/workbook/timing.h"

#include "engine/eval/cache.h"
#include "engine/eval/evaluate.h"

#include <fmt/format.h>

#include <algorithm>

namespace tensorscope {
namespace {

Value inMemory(const Value& value, Context& context) {
    if (const Tensor* tensor = value.as<Tensor>())
        return Tensor(broughtIntoMemory(tensor->view(), context), tensor->family());
    if (value.sparse() != nullptr) {
        Sparse sparse = *value.sparse();
        for (View* array : {&sparse.indptr, &sparse.indices, &sparse.values})
            if (array->node)
                *array = broughtIntoMemory(*array, context);
        return sparse;
    }
    if (value.items() == nullptr || !value.as<Sequence>()->holdsTensors)
        return value;
    std::vector<Value> items;
    for (const Value& item : *value.items())
        items.push_back(inMemory(item, context));
    return value.as<Sequence>()->isList ? Value::list(std::move(items)) : Value::tuple(std::move(items));
}

std::string measure(const Expression& expression, const std::vector<NamedValue>& used,
                    const Environment& environment, Context& context) {
    constexpr std::size_t fewestRuns = 3;
    constexpr std::size_t mostRuns = 25;
    constexpr double enoughMilliseconds = 1000;
    Scope scope;
    for (const auto& [name, value] : used)
        scope.bind(name, inMemory(value, context));
    std::vector<double> times;
    for (double total = 0;
         times.size() < fewestRuns || (times.size() < mostRuns && total < enoughMilliseconds);
         total += times.back()) {
        Caches empty;
        Context uncached(context, empty);
        Environment own = environment;
        const auto start = Context::Clock::now();
        inMemory(Evaluator(scope, own, uncached).evaluate(expression), uncached);
        times.push_back(std::chrono::duration<double, std::milli>(Context::Clock::now() - start).count());
    }
    std::ranges::sort(times);
    const int decimals = times.front() < 0.1 ? 4 : 2;
    return fmt::format("best {:.{}f} ms, median {:.{}f} ms\n", times.front(), decimals,
                       times[times.size() / 2], decimals);
}

} // namespace

Effect timingOf(const Expression& expression, const Scope& scope, const Environment& environment) {
    std::vector<NamedValue> used;
    visitExpressions(expression, [&](const Expression& part) {
        if (part.kind != Expression::Kind::Name ||
            std::ranges::find(used, part.text, &NamedValue::name) != used.end())
            return;
        if (const Value* value = scope.find(part.text))
            used.push_back({part.text, value->frozen()});
    });
    return {Effect::Kind::Time,
            [=](Context& context) { return measure(expression, used, environment, context); },
            expression.span};
}

} // namespace tensorscope
