// For libFuzzer. The first byte says what the rest is: W a workbook, C a chunk, and anything else a file.
// Refusing input is fine. Without libFuzzer, the program replays the inputs in a folder.

#include "engine/eval/cache.h"
#include "engine/eval/cpu_device.h"
#include "engine/eval/evaluate.h"
#include "engine/io/details.h"
#include "engine/io/formats.h"
#include "engine/io/hdf5/chunk_decoder.h"
#include "engine/values/value_text.h"
#include "engine/workbook/interpreter.h"

#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>
#include <unistd.h>

namespace tensorscope {
namespace {

void expectingRefusal(const std::function<void(Context&)>& work) try {
    Context root;
    Context context(root, std::chrono::milliseconds(200));
    work(context);
} catch (const Error&) {     // NOLINT(bugprone-empty-catch)
} catch (const Cancelled&) { // NOLINT(bugprone-empty-catch)
}

void tryWorkbook(std::string_view text, Context& context) {
    const Workbook workbook = Workbook::fromText(text);
    for (const StepResult& result :
         describeSteps(Workbook::fromText(workbook.text()), "/nonexistent", cpuDevice(), context)) {
        for (const NamedValue& output : result.outputs)
            expectingRefusal([&](Context&) { repr(output.value, context); });
        for (const Effect& effect : result.effects)
            if (!effect.waitsToBeAsked())
                expectingRefusal([&](Context&) { effect.perform(context); });
    }
}

/// A filter's number, its parameters and the size of an element come first.
void tryChunk(std::string_view bytes) {
    constexpr std::array filters{1, 2, 307, 32000, 32001, 32004, 32008, 32015};
    constexpr std::size_t header = 9;
    if (bytes.size() < header)
        return;
    const auto at = [&](std::size_t place) -> unsigned { return static_cast<unsigned char>(bytes[place]); };
    h5::Filter filter{filters[at(0) % filters.size()], {}};
    for (std::size_t i = 0; i < at(1) % 7; ++i)
        filter.parameters.push_back(at(2 + i));
    const auto stored = allocate(std::ssize(bytes) - Index{header});
    std::ranges::copy(bytes.substr(header), stored->as<char>().begin());
    h5::decodeChunk(stored, {filter}, 0, {8, 16}, {5, 16}, Index{1} << (at(8) % 4));
}

void tryFile(std::string_view bytes, Context& context) {
    if (bytes.contains("\x89HDF"))
        return; // the library's parser, not ours
    // A fresh name each time, since files that look unchanged are not read again.
    static int count = 0;
    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / ("fuzz-" + toText(getpid()) + "-" + toText(count++));
    std::ofstream(path, std::ios::binary) << bytes;
    expectingRefusal([&](Context&) {
        const auto file = openDataFile(path);
        walk(*file, context, [&](const Entry& entry) {
            expectingRefusal([&](Context&) { file->details(entry.path, context); });
            expectingRefusal(
                [&](Context&) { repr(Value::loaded(file->load(entry.path, context)), context); });
        });
    });
    std::filesystem::remove(path);
}

} // namespace
} // namespace tensorscope

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace tensorscope;
    setMemoryBudget(Index{256} << 20);
    Caches::shared().clear();
    const std::string_view input(data, size);
    if (!input.empty())
        expectingRefusal([&](Context& context) {
            const std::string_view rest = input.substr(1);
            input[0] == 'W'   ? tryWorkbook(rest, context)
            : input[0] == 'C' ? tryChunk(rest)
                              : tryFile(rest, context);
        });
    return 0;
}

#ifndef WITH_LIBFUZZER
int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): that is how it fails
    for (const auto& entry : std::filesystem::directory_iterator(argv[argc - 1])) {
        std::cerr << "Running: " << entry.path().string() << '\n';
        const std::string input =
            (std::ostringstream() << std::ifstream(entry.path(), std::ios::binary).rdbuf()).str();
        LLVMFuzzerTestOneInput(input.data(), input.size());
    }
}
#endif
