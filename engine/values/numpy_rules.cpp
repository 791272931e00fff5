#include "engine/values/array_text.h"
#include "engine/values/family.h"
#include "engine/values/tensor.h"

namespace tensorscope {
namespace {

std::string dtypeCode(DType dtype) {
    return (dtype == DType::BFloat16 ? "mstype." : "np.") + attributeName(dtype); // NumPy has no bfloat16
}

DType smallestFloatHolding(DType integers) {
    return dtypeOf(Kind::Float, 2 * itemSize(integers)).value_or(DType::Float64);
}

DType widened(DType input) {
    return kindOf(input) == Kind::Unsigned ? DType::UInt64 : DType::Int64;
}

std::string arrayOrScalarRepr(const Tensor& tensor, Context& context) {
    if (!tensor.isScalar())
        return numPyRepr(tensor.view(), context);
    const std::string text = numPyStr(tensor.view(), context);
    if (tensor.dtype() == DType::Bool)
        return "np." + text + "_";
    return "np." + toText(tensor.dtype()) + (text.starts_with('(') ? text : "(" + text + ")");
}

} // namespace

const FamilyRules& numPyRules() {
    static const auto* const rules = new FamilyRules{
        .names = {.library = "NumPy",
                  .tensorClass = "ndarray",
                  .qualifiedClass = "numpy.ndarray",
                  .title = Message("NumPy array"),
                  .prefixes = {"np.", "<ndarray>", "<Generator>"},
                  .dtypeModules = {"np"},
                  .dtypeCode = dtypeCode,
                  .fromArrayCode = [](const std::string& array) { return array; },
                  .fromHomeCode = [](const std::string& tensor) { return tensor + ".asnumpy()"; },
                  .hasInitializers = false},
        .promotion = {.precedence = 0,
                      .defaultFloat = DType::Float64,
                      .floatFor = smallestFloatHolding,
                      .floatsAbsorbIntegers = false,
                      .mixesWideUnsigned = true,
                      .mixesInJoinsAndProducts = true,
                      .scalarsYield = false,
                      .float64ScalarsAreWeak = false},
        .results = {.total = widened,
                    .runningTotal = [](DType input, bool) { return widened(input); },
                    .integerMean = DType::Float64,
                    .positions = DType::Int64,
                    .full = std::nullopt,
                    .linspace = std::nullopt,
                    .complexMagnitudes = false,
                    .squaresForPowerOfTwo = true,
                    .arangeStepsInDType = true},
        .scalars = {.areAType = true, .tensorsHaveHash = false},
        .memory = {.updatesInPlace = true,
                   .keepsAxisOrder = true,
                   .reusesUnconverted = false,
                   .flipsAsView = true,
                   .positiveIsSame = false,
                   .gridsAreViews = false,
                   .einsumGivesViews = true},
        .shapes = {.noAxesMeansAll = false,
                   .squeezeSkipsLongAxes = false,
                   .broadcastTakesMinusOne = false,
                   .contiguousAddsAxis = true,
                   .splitsIntoList = true,
                   .takesAxisLists = false,
                   .singularValuesFirst = false},
        .printing = {.tensorRepr = arrayOrScalarRepr,
                     .dtypeStr = toText,
                     .dtypeRepr = [](DType dtype) { return "dtype('" + toText(dtype) + "')"; },
                     .formatsAsPython = true},
    };
    return *rules;
}

} // namespace tensorscope
