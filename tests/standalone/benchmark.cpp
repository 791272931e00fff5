#include "engine/eval/cpu_device.h"
#include "engine/eval/evaluate.h"
#include "engine/opencl/device_run.h"
#include "tests/standalone/standalone.h"

#include <clblast.h>

#include <cmath>
#include <format>
#include <print>

namespace tensorscope {
namespace {

/// The best of a few runs, after one that builds the kernels. `prepare` is not timed.
double millisecondsOf(const std::function<void(Context&)>& run,
                      const std::function<void(Context&)>& prepare = {}) {
    double best = HUGE_VAL;
    for (int round = 0; round < 4; ++round) {
        Context root;
        Caches empty;
        Context context(root, empty);
        if (prepare)
            prepare(context);
        const auto start = Context::Clock::now();
        run(context);
        const std::chrono::duration<double, std::milli> taken = Context::Clock::now() - start;
        best = round > 0 ? std::min(best, taken.count()) : best;
    }
    return best;
}

const OffloadedNode& offloaded(const View& view) {
    return dynamic_cast<const OffloadedNode&>(*view.node);
}

double copyMilliseconds(CommandQueue& queue, Index bytes) {
    const ClBufferPtr from = queue.allocate(bytes);
    const ClBufferPtr to = queue.allocate(bytes);
    queue.handle().enqueueFillBuffer(from->memory, 1.0F, 0, bytes);
    return millisecondsOf([&](Context&) {
        queue.handle().enqueueCopyBuffer(from->memory, to->memory, 0, 0, bytes);
        queue.finish();
    });
}

double clBlastMilliseconds(CommandQueue& queue, Index side) {
    std::array<ClBufferPtr, 3> matrices;
    for (ClBufferPtr& matrix : matrices) {
        matrix = queue.allocate(side * side * Index{sizeof(float)});
        queue.handle().enqueueFillBuffer(matrix->memory, 1.0F, 0, matrix->size());
    }
    return millisecondsOf([&](Context&) {
        clblast::Gemm(clblast::Layout::kRowMajor, clblast::Transpose::kNo, clblast::Transpose::kNo, side,
                      side, side, 1.0F, matrices[0]->memory(), 0, side, matrices[1]->memory(), 0, side, 0.0F,
                      matrices[2]->memory(), 0, side, &queue.handle()());
        queue.finish();
    });
}

} // namespace

void benchmark(const OpenClPtr& device) {
    const Index side = device->abilities().isGpu ? 8192 : 2048;
    const Index bytes = side * side * Index{sizeof(float)};
    Context context;
    Interpreter cpu({}, cpuDevice());
    Scope operands;
    for (const char* name : {"a", "b", "c", "m"}) {
        const View drawn =
            viewOf(cpu, std::format("ops.randn({0}, {0})", *name == 'm' ? side / 2 : side), context);
        operands.bind(name, Tensor(broughtIntoMemory(drawn, context), Family::NumPy));
    }
    cpu = cpu.branch(operands, cpuDevice());
    Interpreter other = cpu.branch(operands, device);
    const View everything = viewOf(other, "a.sum() + b.sum() + c.sum() + m.sum()", context);
    const double copy = copyMilliseconds(device->queue(), bytes);
    std::print(
        "a, b and c are {0} x {0} float32, and m half that side. The device copies at {1:.0f} GB/s.\n\n"
        "| Expression | CPU, ms | Device, ms | With transfers, ms | Against the device's own "
        "|\n|---|--:|--:|--:|---|\n",
        side, 2e-6 * static_cast<double>(bytes) / copy);

    // With how many arrays each reads or writes.
    for (const auto& [code, arrays] : {std::pair{"a + b", 3},
                                       {"np.tanh(a * b + c) * 0.5 + a", 4},
                                       {"a.T.copy()", 2},
                                       {"((a - b) ** 2).mean(axis=1)", 2},
                                       {"a.sum(axis=0)", 1},
                                       {"ops.softmax(a)", 2},
                                       {"m @ m", 0}}) {
        const View onCpu = viewOf(cpu, code, context);
        const View onDevice = viewOf(other, code, context);
        const double there =
            millisecondsOf([&](Context& own) { computeOnDevice(offloaded(onDevice), own); },
                           [&](Context& own) { computeOnDevice(offloaded(everything), own); });
        const std::string against =
            arrays > 0 ? std::format("{:.0f} % of the speed of a copy", 100 * copy * arrays / 2 / there)
                       : std::format("{:.0f} % of the speed of CLBlast",
                                     100 * clBlastMilliseconds(device->queue(), side / 2) / there);
        std::print("| `{}` | {:.2f} | {:.2f} | {:.2f} | {} |\n", code,
                   millisecondsOf([&](Context& own) { compute(onCpu, own); }), there,
                   millisecondsOf([&](Context& own) { compute(onDevice, own); }), against);
    }
}

} // namespace tensorscope
