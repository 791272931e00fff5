// The CPU is the yardstick here, since this must run where there is no NumPy. The conformance test holds
// both to NumPy's answers.

#include "engine/eval/cpu_device.h"
#include "engine/eval/evaluate.h"
#include "engine/opencl/command_queue.h"
#include "engine/ops/elementwise_op.h"
#include "engine/tensor/number_text.h"
#include "tests/standalone/standalone.h"

#include <algorithm>
#include <clblast.h>
#include <cmath>
#include <format>
#include <print>
#include <utility>

namespace tensorscope {
namespace {

constexpr std::string_view floats =
    "[0.0, -0.0, 1, -1, 0.5, -2.5, 3, 7.25, 1e-3, 40, -95, 1e4, 1e-40, 3e38, np.inf, -np.inf, np.nan]";
constexpr std::string_view integers = "[0, 1, -1, 2, -3, 7, 8, 31, 32, 64, -128, 2**31 - 1, -2**31, -2**63]";

bool agree(const Scalar& got, const Scalar& wanted, double slack) {
    if (!isInexact(wanted.dtype()))
        return got.integer() == wanted.integer();
    if (got.complex().imag != wanted.complex().imag) // only exact products are complex here
        return false;
    if (!std::isfinite(wanted.real()))
        return toText(got) == toText(wanted);
    const double epsilon = isHalf(wanted.dtype())                       ? 0x1p-13
                           : realType(wanted.dtype()) == DType::Float32 ? 0x1p-23
                                                                        : 0x1p-52;
    // OpenCL allows its loosest functions 16 ulp, and may flush what is below the smallest normal float.
    return std::abs(got.real() - wanted.real()) <= 16 * epsilon * (std::abs(wanted.real()) + slack) + 1e-37;
}

class Checker {
public:
    explicit Checker(const OpenClPtr& device) : device_(device) {}

    /// `slack` is the size of the terms, where a result is a sum that may cancel.
    void check(const std::string& operands, const std::string& code, double slack = 0) {
        ++cases;
        if (const std::string fault = faultIn(operands, code, slack); !fault.empty()) {
            std::print("FAILED {}  with  {}\n    {}\n", code, operands, fault);
            ++failures;
        }
    }

    int cases = 0;
    int failures = 0;

private:
    std::string faultIn(const std::string& operands, const std::string& code, double slack) {
        Context context;
        Interpreter cpu({}, cpuDevice());
        runSteps(cpu, operands, context);
        Interpreter other = cpu.branch(cpu.scope(), device_);
        const auto launches = [&] { return device_->counts().kernelsRun + device_->counts().productsRun; };
        const Index before = launches();
        const StepResult result = runSteps(other, code, context);
        const Elements got = compute(result.outputs.at(0).value.as<Tensor>()->view(), context);
        for (const CallRecord& call : result.calls) {
            const std::optional<Message> fallback =
                call.placement ? call.placement->fallback() : std::nullopt;
            if (fallback && !device_->abilities().hasDoubles &&
                fallback->text().find("float64") != std::string::npos)
                return {};
            if (fallback)
                return "left to the CPU: " + fallback->text();
        }
        if (launches() == before)
            return "the device ran nothing";
        const Elements wanted = compute(viewOf(cpu, code, context), context);
        for (Index i = 0; i < wanted.size(); ++i)
            if (!agree(got[i], wanted[i], slack))
                return std::format("{} for {} at {}", toText(got[i]), toText(wanted[i]),
                                   toText(unravel(i, wanted.shape)));
        return {};
    }

    OpenClPtr device_;
};

/// A column and a row of awkward numbers, so that a binary op meets every pair.
std::string awkward(DType dtype) {
    return std::format("a = np.array({}).astype(np.{})[:, None]; b = a.T",
                       isInexact(dtype) ? floats : integers, toText(dtype));
}

std::string callOf(const ElementwiseOp& op) {
    const auto named =
        std::ranges::find_if(op.spellings, [](const std::string& row) { return row.starts_with("np."); });
    const std::string& row = named != op.spellings.end() ? *named : op.spellings.front();
    return op.name == "gelu_tanh" ? "ops.GeLU()(a)"
                                  : row.substr(0, row.find('(')) + (op.kernels.arity == 2 ? "(a, b)" : "(a)");
}

void checkElementwise(Checker& checker) {
    for (const ElementwiseOp& op : elementwiseOps()) {
        for (const DType dtype : {DType::Float32, DType::Int32, DType::Bool}) {
            const Kernel& kernel = op.kernels.byOperandType[std::to_underlying(dtype)];
            if (kernel.loop != nullptr && !kernel.openCl.empty() &&
                (dtype != DType::Bool || op.rule == TypeRule::Logical || op.name == "invert"))
                checker.check(awkward(dtype), callOf(op));
        }
    }
    for (const DType dtype : {DType::Int8, DType::UInt16, DType::Int64, DType::UInt64})
        checker.check(awkward(dtype), "(a // b) ^ (a % b) ^ (a << b) ^ (a >> b) ^ (a * b - abs(a)) ^ ~b");
    for (const DType dtype : {DType::Float16, DType::Float64}) {
        checker.check(awkward(dtype), "np.where(a < b, a * b + a, np.sqrt(a) / b)");
        checker.check(awkward(dtype), "np.exp(a)");
    }
    for (const char* target : {"bool", "int8", "int32", "uint32", "int64", "uint64", "float16"})
        checker.check(awkward(DType::Float32), std::format("a.astype(np.{})", target));
    checker.check("a = np.array([1 + 2**-11 + 2**-40, 65519.9, 1e-7])", "a.astype(np.float16)");
}

void checkReductions(Checker& checker) {
    const std::string cube = "a = np.random.randn(70, 3, 2100).astype(np.float32)";
    for (const char* code : {"a.sum()", "a.sum(axis=0)", "a.mean(axis=(0, 2))", "a.T.max(axis=0)",
                             "a.argmin(axis=0)", "a.std(axis=2)", "(a * a[::-1]).sum(axis=1)",
                             "ops.softmax(a)", "a.transpose(2, 0, 1).copy()", "a[::-2, :, 5:] + a[0, 0, 5:]"})
        checker.check(cube, code, 1);
    const std::string ties = "a = np.random.randint(-9, 9, (300, 5000)).astype(np.int16)";
    for (const char* code :
         {"a.argmax()", "a.argmax(axis=1)", "a.sum(axis=1)", "a[:, :9].prod(axis=1)", "(a > 7).any(axis=0)"})
        checker.check(ties, code);
    const std::string gaps = "a = np.random.rand(40, 900); a[a < 0.001] = np.nan; a[3] = np.nan";
    for (const char* code :
         {"a.min(axis=1)", "a.argmax(axis=1)", "np.nanmax(a, axis=1)", "np.nanmean(a, axis=1)"})
        checker.check(gaps, code, 1);
}

void checkProducts(Checker& checker) {
    // Small whole numbers, so that any order of additions is exact.
    const std::string stack = "a = (np.arange(3 * 37 * 41).reshape(3, 37, 41) % 5).astype(np.float32)";
    for (const char* code :
         {"a[0] @ a[1].T", "a @ a[0, :, :9].T[:, :37].reshape(-1)[:41]", "a.swapaxes(1, 2) @ a",
          "a[:, ::-1, ::2] @ a[0, :21]", "np.einsum('bij,bkj->bik', a, a)",
          "a.astype(np.float16) @ a[0].T.astype(np.float16)"})
        checker.check(stack, code);
}

/// From some size on, CLBlast multiplies in another way. A GPU has to pass that size; for a CPU, it is
/// lowered.
void checkLargeProducts(Checker& checker, const OpenClDevice& device) {
    const Index side = device.abilities().isGpu ? 2048 : 128;
    const cl::Device handle = device.queue().handle().getInfo<CL_QUEUE_DEVICE>();
    using enum clblast::Precision;
    for (const auto& [dtype, precision] : {std::pair{"float32", kSingle},
                                           {"float64", kDouble},
                                           {"complex64", kComplexSingle},
                                           {"complex128", kComplexDouble}}) {
        if (!device.abilities().isGpu)
            clblast::OverrideParameters(handle(), "GemmRoutine", precision,
                                        {{"XGEMM_MIN_INDIRECT_SIZE", side / 2}});
        const std::string stack =
            std::format("s = (np.random.randint(-3, 4, (3, {0}, {0})) + {1} * np.random.randint(-3, 4, "
                        "{0})).astype(np.{2}); t = s.swapaxes(1, 2)",
                        side, *dtype == 'c' ? "1j" : "0", dtype);
        for (const char* code :
             {"s[1] @ s[2]", "t[0] @ s[1, :, 5:]", "s[:2] @ s[2]", "s[2] @ s[:2]", "s[:2] @ s[1:]", "s @ t",
              "t[1:] @ t[:2]", "t[::2] @ s[1]", "s[::-2, 3:] @ s[::2, :, :-7]", "(s * 2)[1:] @ (s * 2)[::2]"})
            if (*dtype != 'c' || !std::string_view(code).contains('*'))
                checker.check(stack, code);
    }
}

} // namespace

int checkDevice(const OpenClPtr& device) {
    Checker checker(device);
    checkElementwise(checker);
    checkReductions(checker);
    checkProducts(checker);
    checkLargeProducts(checker, *device);
    std::print("{} cases, {} failed\n", checker.cases, checker.failures);
    return checker.failures;
}

} // namespace tensorscope
