#include "engine/opencl/kernel_source.h"

#include "engine/opencl/command_queue.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <format>
#include <utility>

namespace tensorscope {
namespace {

// Halves are floats in registers, so that no extension is needed.
constexpr std::string_view prelude = R"(#pragma OPENCL FP_CONTRACT OFF
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
)";

std::string_view typeOf(DType dtype) {
    constexpr std::array<std::string_view, dtypeCount> names{
        "uchar", "char",  "short", "int",   "long",   "uchar",  "ushort", "uint",
        "ulong", "float", "",      "float", "double", "float2", "double2"};
    return names[std::to_underlying(dtype)];
}

std::string_view storedTypeOf(DType dtype) {
    return dtype == DType::Float16 ? "half" : typeOf(dtype);
}

std::string load(DType dtype, const std::string& pointer, const std::string& offset) {
    return dtype == DType::Float16 ? std::format("vload_half({1}, {0})", pointer, offset)
                                   : std::format("{}[{}]", pointer, offset);
}

/// Statements that set `target` to what `astype` makes of `value`.
std::string conversion(const std::string& target, DType to, const std::string& value, DType from) {
    if (to == DType::Bool)
        return std::format("{} = ({}) != 0;", target, value);
    if (to == DType::Float16)
        return std::format(
            "ushort bits; vstore_half_rte(({})({}), 0, (half*)&bits); {} = vload_half(0, (half*)&bits);",
            from == DType::Float64 ? "double" : "float", value, target);
    if (!isInteger(to) || !isInexact(from))
        return std::format("{} = ({})({});", target, typeOf(to), value);
    // As truncateToInteger.
    const bool isNarrow = itemSize(to) < 4 || to == DType::Int32;
    return std::format(
        "const {0} x = {1}, limit = {2}; {3} = ({4})({5}x >= -limit && x < limit ? ({6})x : {7});",
        typeOf(from), value, isNarrow ? "0x1p31f" : "0x1p63f", target, typeOf(to),
        to == DType::UInt64 ? "x >= limit ? (x < 2 * limit ? (ulong)x : 0) : " : "",
        isNarrow ? "int" : "long", isNarrow ? "INT_MIN" : "LONG_MIN");
}

struct Variable {
    std::string name;
    DType dtype;
};

/// A block that sets `target` from an OpenCL form; see Kernel::openCl.
std::string applied(const Variable& target, std::string_view form, const std::vector<Variable>& operands) {
    const DType last = operands.back().dtype;
    std::string block =
        std::format("{{ typedef {} T; const T ONES = {}; ", typeOf(last), last == DType::Bool ? 1 : -1);
    for (char name = 'a'; const auto& [variable, dtype] : operands) {
        const std::string_view wrapping = isInexact(dtype)       ? typeOf(dtype)
                                          : itemSize(dtype) == 8 ? "ulong"
                                                                 : "uint";
        block += std::format("const {0} {1} = {2}; const {3} {4} = {1}; ", typeOf(dtype), name, variable,
                             wrapping, static_cast<char>(name - 'a' + 'A'));
        ++name;
    }
    const std::size_t expression = form.rfind(';') + 1;
    return std::format("{}{} {} }}\n", block, form.substr(0, expression),
                       conversion(target.name, target.dtype, std::string(form.substr(expression)), last));
}

std::string declared(const Variable& variable) {
    return std::format("{} {}; ", typeOf(variable.dtype), variable.name);
}

class KernelWriter {
public:
    /// Its name inside the kernel.
    std::string number(Index value) {
        launch_.numbers.push_back(value);
        return std::format("n[{}]", launch_.numbers.size() - 1);
    }

    void addBuffer(const std::string& name, DType dtype, bool isWritten) {
        parameters_ +=
            std::format(", global {}{}* restrict {}", isWritten ? "" : "const ", storedTypeOf(dtype), name);
    }

    void add(const std::string& code) { body_ += code; }

    /// Gives each work item one pair of the two indices. Neighbours differ in the fast one, for up to
    /// `widest` in a row.
    void spread(const std::string& slow, Index slowCount, const std::string& fast, Index fastCount,
                Index widest) {
        const Index width = fastCount > 16 && (widest > 16 || slowCount == 1) ? CommandQueue::groupSize
                            : fastCount > 1                                   ? 16
                                                                              : 1;
        const Index height = CommandQueue::groupSize / width;
        const Index across = ceilDivide(fastCount, width);
        launch_.groups = across * ceilDivide(slowCount, height);
        add(std::format(
            "const uint group = get_global_id(0) / {0}, item = get_global_id(0) % {0}, across = {1};\n",
            CommandQueue::groupSize, number(across)));
        add(std::format("const long {} = (long)(group / across) * {} + item / {};\n", slow, height, width));
        add(std::format("const long {0} = (long)(group % across) * {1} + item % {1};\n", fast, width));
        const std::string slowEnd = number(slowCount);
        add(std::format("if ({} >= {} || {} >= {}) return;\n", slow, slowEnd, fast, number(fastCount)));
    }

    /// Declares the coordinates i0, i1, … of some axes from their flat position.
    void unravel(const std::string& position, const Shape& shape, Index begin, Index end) {
        std::string rest = position;
        for (Index axis = end - 1; axis > begin; --axis) {
            add(std::format("const long i{0} = {1} % {2}, rest{0} = {1} / {2};\n", axis, rest,
                            number(shape[axis])));
            rest = std::format("rest{}", axis);
        }
        if (begin < end)
            add(std::format("const long i{} = {};\n", begin, rest));
    }

    /// Needs all coordinates.
    Variable evaluate(const Fusion& fusion, const std::vector<DeviceLeaf>& leaves) {
        std::vector<Variable> values;
        auto leaf = leaves.begin();
        for (const Fusion::Term& term : fusion.terms()) {
            const Variable value{std::format("v{}", values.size()), term.dtype};
            add(declared(value));
            std::vector<Variable> operands;
            for (const Index operand : term.operands)
                operands.push_back(values[operand]);
            add(term.isLeaf() ? std::format("{} = {};\n", value.name, read(value, *leaf++))
                              : applied(value, term.kernel->openCl, operands));
            values.push_back(value);
        }
        return values.back();
    }

    KernelLaunch finished() {
        launch_.source = std::format("{}kernel void run(global const long* restrict n{}) {{\n{}}}\n", prelude,
                                     parameters_, body_);
        return std::move(launch_);
    }

private:
    std::string read(const Variable& value, const DeviceLeaf& leaf) {
        if (const Scalar* scalar = std::get_if<Scalar>(&leaf)) {
            Index bits = 0;
            std::memcpy(&bits, scalar->bytes(), itemSize(value.dtype));
            return load(value.dtype,
                        std::format("((global const {}*)&{})", storedTypeOf(value.dtype), number(bits)), "0");
        }
        const auto& layout = std::get<Layout>(leaf);
        std::string offset = number(layout.offset);
        for (Index axis = 0; axis < layout.rank(); ++axis)
            if (const Index stride = layout.strides[axis]; stride != 0 && layout.shape[axis] > 1)
                offset += stride == 1 ? std::format(" + i{}", axis)
                                      : std::format(" + i{} * {}", axis, number(stride));
        addBuffer("of_" + value.name, value.dtype, false);
        return load(value.dtype, "of_" + value.name, offset);
    }

    KernelLaunch launch_;
    std::string parameters_;
    std::string body_;
};

/// Whether some leaf runs through its buffer along one of the first `count` axes.
bool runsAlongOuterAxis(const std::vector<DeviceLeaf>& leaves, Index count) {
    return std::ranges::any_of(leaves, [&](const DeviceLeaf& leaf) {
        const Layout* layout = std::get_if<Layout>(&leaf);
        return layout != nullptr && std::abs(layout->strides.back()) > 1 &&
               std::ranges::count(std::span(layout->strides).first(count), 1) > 0;
    });
}

/// `loadNext` writes the code that sets `next` and `place` for position `k`.
template <class LoadNext>
KernelLaunch foldKernel(const FoldRound& round, bool outputsAreFast, const LoadNext& loadNext) {
    const Reducer& reducer = round.reducer;
    const bool isLast = round.parts == 1;
    const Variable total{"total", round.state};
    const Variable next{"next", round.state};
    KernelWriter writer;
    writer.addBuffer("out", isLast ? reducer.result : round.state, true);
    if (reducer.positional && !isLast)
        writer.addBuffer("places", DType::Int64, true);
    if (outputsAreFast)
        writer.spread("part", round.parts, "output", round.outputs, CommandQueue::groupSize);
    else
        writer.spread("output", round.outputs, "part", round.parts,
                      round.parts < 256 ? 16 : CommandQueue::groupSize);
    const std::string outputs = writer.number(round.outputs);
    const std::string length = writer.number(round.length);
    writer.add(std::format("{}long best;\nfor (long k = part; k < {}; k += {}) {{\n{}long place = k;\n",
                           declared(total), length, writer.number(round.parts), declared(next)));
    loadNext(writer, next, outputs);
    writer.add("if (k == part) { total = next; best = place; continue; }\n");
    if (reducer.positional) {
        writer.add("uchar wins, loses;\n" +
                   applied({"wins", DType::Bool}, reducer.openCl.combine, {total, next}) +
                   applied({"loses", DType::Bool}, reducer.openCl.combine, {next, total}) +
                   "if (wins || (!loses && place < best)) { total = next; best = place; }\n}\n");
    } else {
        writer.add(applied(total, reducer.openCl.combine, {total, next}) + "}\n");
    }
    if (!isLast)
        writer.add(std::format(
            "out[part * {0} + output] = total;{1}\n", outputs,
            reducer.positional ? std::format(" places[part * {} + output] = best;", outputs) : ""));
    else if (reducer.positional)
        writer.add("out[output] = best;\n");
    else
        writer.add(applied({"out[output]", reducer.result}, reducer.openCl.result,
                           {total, {writer.number(round.totalLength), round.state}}));
    return writer.finished();
}

} // namespace

KernelLaunch mapKernel(const Fusion& fusion, const std::vector<DeviceLeaf>& leaves) {
    const Shape& shape = fusion.shape();
    const Index last = std::ssize(shape) - 1;
    const DType dtype = fusion.terms().back().dtype;
    KernelWriter writer;
    writer.addBuffer("out", dtype, true);
    // In square tiles, a transposition reads and writes whole cache lines.
    writer.spread("row", elementCount(shape) / shape[last], "column", shape[last],
                  runsAlongOuterAxis(leaves, last) || shape[last] < CommandQueue::groupSize
                      ? 16
                      : CommandQueue::groupSize);
    writer.unravel("row", shape, 0, last);
    writer.unravel("column", shape, last, last + 1);
    const std::string result = writer.evaluate(fusion, leaves).name;
    const std::string place = std::format("row * {} + column", writer.number(shape[last]));
    writer.add(dtype == DType::Float16 ? std::format("vstore_half_rte({}, {}, out);\n", result, place)
                                       : std::format("out[{}] = {};\n", place, result));
    return writer.finished();
}

KernelLaunch firstFoldKernel(const FoldRound& round, const Fusion& fusion,
                             const std::vector<DeviceLeaf>& leaves) {
    return foldKernel(round, runsAlongOuterAxis(leaves, fusion.outerRank()),
                      [&](KernelWriter& writer, const Variable& next, const std::string&) {
                          writer.unravel("output", fusion.shape(), 0, fusion.outerRank());
                          writer.unravel("k", fusion.shape(), fusion.outerRank(), std::ssize(fusion.shape()));
                          const Variable value = writer.evaluate(fusion, leaves);
                          writer.add(applied(next, round.reducer.openCl.stateOf, {value}));
                      });
}

KernelLaunch nextFoldKernel(const FoldRound& round) {
    return foldKernel(round, round.outputs > 1,
                      [&](KernelWriter& writer, const Variable&, const std::string& outputs) {
                          writer.addBuffer("states", round.state, false);
                          writer.add(std::format("next = states[k * {} + output];\n", outputs));
                          if (round.reducer.positional) {
                              writer.addBuffer("found", DType::Int64, false);
                              writer.add(std::format("place = found[k * {} + output];\n", outputs));
                          }
                      });
}

} // namespace tensorscope
