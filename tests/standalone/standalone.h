#pragma once

// The engine's checks and benchmarks that need no Qt. Each prints what it finds; a check gives its failures.

#include "engine/opencl/opencl_device.h"
#include "engine/workbook/interpreter.h"

namespace tensorscope {

using OpenClPtr = std::shared_ptr<const OpenClDevice>;

/// Runs every OpenCL form on the device, and compares with the CPU.
int checkDevice(const OpenClPtr& device);
/// Computes and reads from several threads at once, and compares with one thread alone.
int checkThreads();
void benchmark(const OpenClPtr& device);

/// Throws the first error.
StepResult runSteps(Interpreter& interpreter, const std::string& code, Context& context);
/// The dense tensor that the code's last step gives.
View viewOf(Interpreter& interpreter, const std::string& code, Context& context);

} // namespace tensorscope
