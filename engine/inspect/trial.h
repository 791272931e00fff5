#pragma once

#include "engine/workbook/interpreter.h"

namespace tensorscope {

/// One step computed whole, with the names that it uses in memory and nothing cached.
struct Trial {
    /// Nothing if it took longer than was allowed.
    std::optional<double> milliseconds;
    /// Why it could not be computed so, as when it would not fit in memory.
    std::string failure;
    /// In memory.
    std::vector<NamedValue> outputs;
    /// The device that ran some of its ops; empty if all ran on the CPU.
    std::string device;
    /// For each op that the device left to the CPU, why.
    std::vector<std::string> fallbacks;
};

struct TrialLimits {
    /// Of the step's operands and results together.
    Index bytes;
    Context::Clock::duration time;
};

/// `before` has run the earlier steps. Past a limit, it says only where the step would run.
Trial trialOf(const Step& step, const Interpreter& before, const DevicePtr& device,
              std::optional<TrialLimits> limits, Context& context);

/// Where it ran and for how long, and then each fallback: lines of plain text.
std::vector<std::string> reportOf(const Trial& trial);

/// The reports of the step on the CPU and on `device`, and how far apart the results are.
std::vector<std::string> compareDevices(const Step& step, const Interpreter& before, const DevicePtr& device,
                                        Context& context);

} // namespace tensorscope
