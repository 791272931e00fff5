#include "engine/workbook/interpreter.h"

#include "engine/ops/indexing.h"
#include "engine/values/conversion.h"
#include "engine/values/value_text.h"

#include <algorithm>

namespace tensorscope {
namespace {

/// The `x` of `x.T[0][1]`.
const Expression* rootOf(const Expression* target) {
    while (target->kind == Syntax::Subscript || target->kind == Syntax::Attribute ||
           target->kind == Syntax::Call)
        target = &target->children.front();
    return target;
}

/// For `target op= …`, given the result of `target op …`. False if the name is to be rebound instead.
bool fitsInPlace(const Value& target, const Value& updated) {
    const Tensor* tensor = target.as<Tensor>();
    const Tensor* result = updated.as<Tensor>();
    if (tensor == nullptr || result == nullptr || !tensor->updatesInPlace())
        return false;
    if (kindOf(result->dtype()) > kindOf(tensor->dtype()))
        throw Error("the result is {}, which cannot be stored in place in {}", result->dtype(),
                    tensor->dtype());
    if (result->shape() != tensor->shape())
        throw Error("the result has shape {}, which cannot be stored in place in {}", result->shape(),
                    tensor->shape());
    return true;
}

} // namespace

Interpreter::Interpreter(std::filesystem::path folder, DevicePtr device)
    : environment_{std::move(folder), std::move(device), {}, {}} {}

Interpreter Interpreter::branch(Scope scope, DevicePtr device) const {
    Interpreter other(environment_.folder, std::move(device));
    other.scope_ = std::move(scope);
    other.environment_.random = environment_.random;
    other.stepNumber_ = stepNumber_;
    return other;
}

StepResult Interpreter::run(const Step& step, Context& context) {
    ++stepNumber_;
    StepResult result;
    Evaluator evaluator(scope_, environment_, context);
    Span current{0, step.code().size()};
    try {
        for (const Statement& statement : step.statements()) {
            current = statement.span;
            execute(statement, evaluator, result, context);
            footprints_.push_back(Footprint::of(step, statement, evaluator.calls(), result.outputs));
            for (const std::shared_ptr<std::string>& text : std::exchange(environment_.wantedWorkbooks, {}))
                *text = workbookFor(footprints_);
        }
        result.effects = std::move(environment_.effects);
    } catch (const Error& error) {
        result.error = error.at(current);
    } catch (const std::bad_alloc&) {
        result.error = Error("there is not enough memory for this step").at(current);
    } catch (const Cancelled&) {
        result.isPending = true;
    }
    if (result.error || result.isPending) {
        result.outputs.clear();
        spoil(step, result.isPending ? std::make_exception_ptr(Cancelled()) : consequenceOf(*result.error));
    }
    environment_.effects.clear();
    environment_.wantedWorkbooks.clear();
    result.skipped = evaluator.takeSkipped();
    result.calls = evaluator.takeCalls();
    result.builtIns = evaluator.takeBuiltIns();
    return result;
}

void Interpreter::execute(const Statement& statement, Evaluator& evaluator, StepResult& result,
                          Context& context) {
    if (statement.kind == Statement::Kind::Import) {
        for (const Statement::Imported& imported : statement.imports)
            import(imported);
        return;
    }
    if (statement.kind == Statement::Kind::Augmented) {
        augment(statement, evaluator, result, context);
        return;
    }
    const Value value = evaluator.evaluate(statement.value);
    if (statement.kind == Statement::Kind::Assert) {
        const Value message =
            statement.targets.empty() ? Value() : evaluator.evaluate(statement.targets.front()).frozen();
        const auto check = [condition = value.frozen(), message](Context& later) {
            if (toBool(condition, later))
                return std::string();
            if (message.is<None>())
                throw Error("the assertion is false");
            throw Error("the assertion is false: {}", str(message, later));
        };
        environment_.effects.push_back({Effect::Kind::Assert, check, statement.value.span});
    } else if (statement.kind == Statement::Kind::Assignment) {
        for (const Expression& target : statement.targets)
            store(target, {{}, value, statement.value.span}, evaluator, result);
    } else if (!value.is<None>()) {
        result.outputs.push_back({{}, value.frozen()});
    }
}

void Interpreter::store(const Expression& target, const Argument& stored, Evaluator& evaluator,
                        StepResult& result) {
    const Value& value = stored.value;
    if (target.kind == Syntax::Name) {
        result.outputs.push_back({target.text, value.frozen()});
        scope_.bind(target.text, value);
        return;
    }
    if (target.kind == Syntax::Subscript) {
        const Argument owner = evaluator.argument(target.children[0]);
        evaluator.assign(owner, evaluator.argument(target.children[1]), stored, target.span);
        noteChanged(target, result);
        return;
    }
    const std::vector<Value> items = unpacked(value);
    const Index stars = std::ranges::count(target.children, Syntax::Starred, &Expression::kind);
    const Index spare = std::ssize(items) - std::ssize(target.children) + stars;
    if (stars > 1 || spare < 0 || (stars == 0 && spare > 0))
        throw Error("cannot unpack {} values into {} names", items.size(), target.children.size());
    auto next = items.begin();
    for (const Expression& part : target.children) {
        if (part.kind == Syntax::Starred) {
            store(part.children.front(), {{}, Value::list({next, next + spare})}, evaluator, result);
            next += spare;
        } else {
            store(part, {{}, *next++}, evaluator, result);
        }
    }
}

void Interpreter::augment(const Statement& statement, Evaluator& evaluator, StepResult& result,
                          Context& context) {
    const Expression& target = statement.targets.front();
    const bool isElement = target.kind == Syntax::Subscript;
    const Argument owner = isElement ? evaluator.argument(target.children[0]) : Argument{};
    const Argument key = isElement ? evaluator.argument(target.children[1]) : Argument{};
    const Argument old{{},
                       isElement ? evaluator.subscript(owner, key, target.span) : evaluator.evaluate(target),
                       target.span};
    const Value updated =
        evaluator.binary(statement.operation, old, evaluator.argument(statement.value), statement.span);
    const bool inPlace = fitsInPlace(old.value, updated);
    if (!isElement) {
        if (inPlace)
            assign(*old.value.as<Tensor>(), Ellipsis{}, updated, context);
        store(target, {{}, inPlace ? old.value : updated}, evaluator, result);
        return;
    }
    evaluator.assign(owner, key, {{}, updated}, target.span);
    noteChanged(target, result);
}

void Interpreter::noteChanged(const Expression& target, StepResult& result) const {
    const Expression& root = *rootOf(&target);
    if (const Value* value = root.kind == Syntax::Name ? scope_.find(root.text) : nullptr)
        result.outputs.push_back({root.text, value->frozen()});
}

void Interpreter::import(const Statement::Imported& imported) {
    const std::size_t dot = imported.path.rfind('.');
    const std::string last = imported.path.substr(dot + 1);
    const std::optional<Value> parent =
        dot == std::string::npos ? std::nullopt : builtIn(imported.path.substr(0, dot));
    if (last == "*" && parent) {
        for (const std::string& name : membersOf(*parent))
            scope_.bind(name, builtIn(imported.path.substr(0, dot + 1) + name).value_or(Value()), true);
        return;
    }
    const std::optional<Value> value = builtIn(imported.path);
    if (!value && parent)
        throw Error("{} has no '{}'", imported.path.substr(0, dot), last)
            .suggesting(last, membersOf(*parent));
    if (!value)
        throw Error("'{}' cannot be imported: a workbook has numpy, mindspore, math and os.path",
                    imported.path);
    scope_.bind(imported.name, imported.bindsRoot ? builtIn(imported.name).value_or(*value) : *value, true);
}

std::exception_ptr Interpreter::consequenceOf(const Error& failure) {
    // Every later step names the one where it began.
    if (!consequences_.contains(failure.what())) {
        const Error consequence("this needs step {}, which failed", stepNumber_);
        consequences_.insert(consequence.what());
        return std::make_exception_ptr(consequence);
    }
    return std::make_exception_ptr(Error(failure.message()));
}

void Interpreter::spoil(const Step& step, const std::exception_ptr& failure) {
    for (const Statement& statement : step.parsedStatements()) {
        for (const Expression& target : statement.targets) {
            const bool writesInto =
                statement.kind == Statement::Kind::Augmented ||
                (statement.kind == Statement::Kind::Assignment && target.kind == Syntax::Subscript);
            const Value* written = writesInto ? scope_.findUnspoiled(rootOf(&target)->text) : nullptr;
            if (written != nullptr && written->is<Tensor>() && written->as<Tensor>()->isWritable())
                written->as<Tensor>()->failStorage(failure);
        }
    }
    for (const std::string& name : step.assignedNames())
        scope_.poison(name, failure);
}

std::vector<StepResult> describeSteps(const Workbook& workbook, const std::filesystem::path& folder,
                                      const DevicePtr& device, Context& context,
                                      std::optional<Context::Clock::duration> patience) {
    Interpreter interpreter(folder, device);
    std::vector<StepResult> results;
    results.reserve(workbook.steps.size());
    for (const Step& step : workbook.steps) {
        if (patience) {
            Context limited(context, *patience);
            results.push_back(interpreter.run(step, limited));
        } else {
            results.push_back(interpreter.run(step, context));
        }
        context.checkpoint();
    }
    return results;
}

std::vector<Footprint> footprintsOf(const Step& step, const StepResult& result) {
    std::vector<Footprint> footprints;
    for (const Statement& statement : step.parsedStatements())
        footprints.push_back(Footprint::of(step, statement, result.calls, result.outputs));
    if (step.parsed() == nullptr) // those that need it fail with it
        footprints.emplace_back().binds.insert_range(step.assignedNames());
    return footprints;
}

std::vector<NamedValue> namesBefore(const std::vector<StepResult>& results, std::size_t step) {
    Scope scope;
    for (const StepResult& result : std::span(results).first(std::min(step, results.size())))
        for (const auto& [name, value] : result.outputs)
            if (!name.empty())
                scope.bind(name, value);
    return scope.all();
}

} // namespace tensorscope
