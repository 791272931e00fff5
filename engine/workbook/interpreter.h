#pragma once

#include "engine/workbook/evaluator.h"
#include "engine/workbook/needs.h"
#include "engine/workbook/workbook.h"

#include <set>

namespace tensorscope {

/// What a step gave. Its tensors are frozen, so later assignments do not change them.
struct StepResult {
    std::optional<Error> error;
    /// It ran out of time, or needs a step that did.
    bool isPending = false;
    /// What it bound or changed. The value of a bare expression has no name.
    std::vector<NamedValue> outputs = {};
    std::vector<CallRecord> calls = {};
    /// The dtypes, constants and functions that it names, and where.
    std::vector<Argument> builtIns = {};
    /// The parts of it that were not evaluated, such as the other arm of a conditional.
    std::vector<Span> skipped = {};
    std::vector<Effect> effects = {};
};

/// Describes steps one after another. A step that fails takes down only those that need it.
class Interpreter {
public:
    Interpreter(std::filesystem::path folder, DevicePtr device);

    StepResult run(const Step& step, Context& context);
    /// For where no effect waits to be asked: those before a `load` in its step are then run first, and are
    /// not among the step's results.
    void performEarlyBy(std::function<void(const Effect&)> perform) {
        environment_.perform = std::move(perform);
    }
    void tryUntakenArms() { environment_.triesUntakenArms = true; }

    std::vector<NamedValue> names() const { return scope_.all(); }
    const Scope& scope() const { return scope_; }
    /// One that goes on from here with other names, and perhaps on another device.
    Interpreter branch(Scope scope, DevicePtr device) const;

private:
    void execute(const Statement& statement, Evaluator& evaluator, StepResult& result, Context& context);
    void store(const Expression& target, const Argument& stored, Evaluator& evaluator, StepResult& result);
    void augment(const Statement& statement, Evaluator& evaluator, StepResult& result, Context& context);
    void import(const Statement::Imported& imported);
    void noteChanged(const Expression& target, StepResult& result) const;
    std::exception_ptr consequenceOf(const Error& failure);
    void spoil(const Step& step, const std::exception_ptr& failure);

    Scope scope_;
    Environment environment_;
    std::vector<Footprint> footprints_;
    Index stepNumber_ = 0;
    std::set<std::string> consequences_;
};

/// Runs every step. With `patience`, a step that needs to compute for longer is left pending.
std::vector<StepResult> describeSteps(const Workbook& workbook, const std::filesystem::path& folder,
                                      const DevicePtr& device, Context& context,
                                      std::optional<Context::Clock::duration> patience = {});

/// Of each statement of a step.
std::vector<Footprint> footprintsOf(const Step& step, const StepResult& result);

/// The names as they stand before a step.
std::vector<NamedValue> namesBefore(const std::vector<StepResult>& results, std::size_t step);

} // namespace tensorscope
