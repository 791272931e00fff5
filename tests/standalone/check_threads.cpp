#include "engine/eval/cache.h"
#include "engine/eval/cpu_device.h"
#include "engine/eval/evaluate.h"
#include "engine/support/finally.h"
#include "tests/standalone/standalone.h"

#include <oneapi/tbb/global_control.h>

#include <algorithm>
#include <format>
#include <future>
#include <print>
#include <random>

namespace tensorscope {
namespace {

Key digestOf(const View& view, Context& context) {
    const BufferPtr elements = compute(view, context).buffer;
    return Key::ofBytes(elements->data(), elements->size());
}

/// Several requests share one cache, as the views of a window do, and some give up part of the way.
bool holdsUnderContention(const View& view, const Key& wanted, Context& context) {
    constexpr int readers = 6;
    Caches caches;
    std::vector<std::future<bool>> agreements;
    agreements.reserve(readers);
    for (int reader = 0; reader < readers; ++reader) {
        agreements.push_back(std::async(std::launch::async, [&, reader] {
            Context own(context, caches);
            Context hasty(own, std::chrono::microseconds(300 * reader));
            try {
                return digestOf(view, reader % 2 == 0 ? own : hasty) == wanted;
            } catch (const Cancelled&) {
                return reader % 2 == 1;
            }
        }));
    }
    return std::ranges::count_if(agreements, [](std::future<bool>& agreement) { return agreement.get(); }) ==
           readers;
}

} // namespace

int checkThreads() {
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / std::format("tensorscope-check-{}", std::random_device()());
    std::filesystem::create_directory(folder);
    const Finally cleanUp([&] {
        std::error_code ignored;
        std::filesystem::remove_all(folder, ignored);
    });
    Context context;
    Interpreter interpreter(folder, cpuDevice());
    runSteps(interpreter,
             "save('z.h5', z=ops.randn(700, 600), compression='gzip', chunks=(64, 100))\n"
             "z = load('z.h5', 'z')\nw = np.random.randn(700, 600)\ny = z.copy()\ny[::7] = 1",
             context);
    int failures = 0;
    for (const char* code :
         {"z", "z.T.sum(axis=1)", "np.tanh(z * w).sum()", "(y - y.mean(axis=0)) / y.std(axis=0)", "w @ w.T",
          "np.sort(z)[:, ::-1]", "ops.softmax(z).argmax(1)", "sparse_random((5000, 700), 0.01) @ z"}) {
        const View view = viewOf(interpreter, code, context);
        Key wanted;
        {
            const tbb::global_control alone(tbb::global_control::max_allowed_parallelism, 1);
            Caches empty;
            Context uncached(context, empty);
            wanted = digestOf(view, uncached);
        }
        const bool holds = holdsUnderContention(view, wanted, context);
        std::print("{} {}\n", holds ? "same bits" : "FAILED   ", code);
        failures += holds ? 0 : 1;
    }
    return failures;
}

} // namespace tensorscope
