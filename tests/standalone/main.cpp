#include "tests/standalone/standalone.h"

#include <iostream>

namespace tensorscope {

StepResult runSteps(Interpreter& interpreter, const std::string& code, Context& context) {
    StepResult result;
    for (const Step& step : Workbook::fromText(code).steps) {
        result = interpreter.run(step, context);
        if (result.error)
            throw Error(*result.error);
        for (const Effect& effect : result.effects)
            effect.perform(context);
    }
    return result;
}

View viewOf(Interpreter& interpreter, const std::string& code, Context& context) {
    return runSteps(interpreter, code, context).outputs.at(0).value.as<Tensor>()->view();
}

} // namespace tensorscope

int main(int argc, char** argv) try {
    using namespace tensorscope;
    const std::string task = argc > 1 ? argv[1] : "";
    if (task == "threads")
        return checkThreads() > 0 ? 1 : 0;
    if (task != "device" && task != "bench") {
        std::cerr << "usage: tensorscope-check threads | device [NUMBER] | bench [NUMBER]\n"
                     "NUMBER counts the OpenCL devices from 0, GPUs first.\n";
        return 2;
    }
    const OpenClPtr device = argc > 2 ? openClDevices().at(std::stoul(argv[2])) : firstOpenClDevice();
    std::cout << device->name() << (device->abilities().isGpu ? " (GPU)\n" : " (not a GPU)\n");
    if (task == "device")
        return checkDevice(device) > 0 ? 1 : 0;
    benchmark(device);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "tensorscope-check: " << error.what() << '\n';
    return 1;
}
