#include "engine/export/needed_steps.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace tensorscope {
namespace {

/// What the steps chosen so far need from earlier ones.
struct Needs {
    std::set<std::string> names;
    std::set<std::uint64_t> storages;
    bool seed = false;

    void addStoragesOf(const Value& value) {
        if (const Tensor* tensor = value.as<Tensor>())
            storages.insert(tensor->storageId());
        if (value.items() != nullptr && value.as<Sequence>()->holdsTensors)
            for (const Value& item : *value.items())
                addStoragesOf(item);
    }

    void addReadsOf(const Expression& expression) {
        visitExpressions(expression, [&](const Expression& part) {
            if (part.kind == Syntax::Name)
                names.insert(part.text);
        });
    }

    void add(const Step& step, const StepResult& result) {
        for (const std::string& name : step.assignedNames())
            names.erase(name);
        for (const Statement& statement : step.parsedStatements()) {
            addReadsOf(statement.value);
            for (const Expression& target : statement.targets)
                if (statement.kind != Statement::Kind::Assignment || target.kind == Syntax::Subscript)
                    addReadsOf(target);
        }
        for (const NamedValue& output : result.outputs)
            addStoragesOf(output.value);
        for (auto call = result.calls.rbegin(); call != result.calls.rend(); ++call) {
            std::ranges::for_each(call->arguments, [&](const Value& value) { addStoragesOf(value); });
            std::ranges::for_each(call->extras, [&](const Argument& extra) { addStoragesOf(extra.value); });
            seed = !call->op().is(Trait::Seeds) && (seed || call->drewRandom);
        }
    }

    bool areMetBy(const Step& step, const StepResult& result) const {
        return std::ranges::any_of(step.assignedNames(),
                                   [&](const std::string& name) { return names.contains(name); }) ||
               std::ranges::any_of(storagesWrittenBy(step, result),
                                   [&](std::uint64_t id) { return storages.contains(id); }) ||
               (seed && std::ranges::any_of(
                            result.calls, [](const CallRecord& call) { return call.op().is(Trait::Seeds); }));
    }
};

} // namespace

std::vector<std::uint64_t> storagesWrittenBy(const Step& step, const StepResult& result) {
    std::vector<std::uint64_t> written;
    for (const CallRecord& call : result.calls) {
        const Tensor* first = call.arguments.empty() ? nullptr : call.arguments.front().as<Tensor>();
        const auto isThisCall = [&](const Statement& statement) {
            return statement.kind == Statement::Kind::Augmented && statement.span == call.span;
        };
        if (first != nullptr &&
            (call.op().is(Trait::Assigns) ||
             (first->updatesInPlace() && std::ranges::any_of(step.statements(), isThisCall))))
            written.push_back(first->storageId());
    }
    return written;
}

std::vector<std::size_t> neededSteps(const Workbook& workbook, const std::vector<StepResult>& results,
                                     std::optional<std::size_t> last) {
    std::vector<std::size_t> steps(last ? 0 : workbook.steps.size());
    std::ranges::iota(steps, 0);
    Needs needs;
    for (std::size_t step = last ? *last + 1 : 0; step-- > 0;) {
        if (step == last || needs.areMetBy(workbook.steps[step], results[step])) {
            needs.add(workbook.steps[step], results[step]);
            steps.insert(steps.begin(), step);
        }
    }
    return steps;
}

} // namespace tensorscope
