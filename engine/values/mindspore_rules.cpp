#include "engine/values/array_text.h"
#include "engine/values/family.h"
#include "engine/values/tensor.h"

#include <utility>

namespace tensorscope {
namespace {

DType totalType(DType input) {
    return kindOf(input) == Kind::Unsigned && input != DType::UInt8 ? input : DType::Int64;
}

DType runningTotalType(DType input, bool isProduct) {
    return isProduct || input == DType::Bool ? DType::Int64 : input;
}

std::string printedName(DType dtype) {
    constexpr std::array<std::string_view, dtypeCount> names{
        "Bool",   "Int8",    "Int16",    "Int32",   "Int64",   "UInt8",     "UInt16",    "UInt32",
        "UInt64", "Float16", "BFloat16", "Float32", "Float64", "Complex64", "Complex128"};
    return std::string(names[std::to_underlying(dtype)]);
}

std::string tensorRepr(const Tensor& tensor, Context& context) {
    return mindSporeRepr(tensor.view(), context);
}

} // namespace

const FamilyRules& mindSporeRules() {
    static const auto* const rules = new FamilyRules{
        .names = {.library = "MindSpore",
                  .tensorClass = "Tensor",
                  .qualifiedClass = "mindspore.common.tensor.Tensor",
                  .title = Message("MindSpore Tensor"),
                  .prefixes = {"ops.", "ms.", "<Tensor>"},
                  .dtypeModules = {"mstype", "ms", "mnp"},
                  .dtypeCode = [](DType dtype) { return "mstype." + attributeName(dtype); },
                  .fromArrayCode = [](const std::string& array) { return "Tensor(" + array + ")"; },
                  .fromHomeCode = [](const std::string& tensor) { return tensor; },
                  .hasInitializers = true},
        .promotion = {.precedence = 1,
                      .defaultFloat = DType::Float32,
                      .floatFor = [](DType) { return DType::Float32; },
                      .floatsAbsorbIntegers = true,
                      .mixesWideUnsigned = false,
                      .mixesInJoinsAndProducts = false,
                      .scalarsYield = true,
                      .float64ScalarsAreWeak = true},
        .results = {.total = totalType,
                    .runningTotal = runningTotalType,
                    .integerMean = std::nullopt,
                    .positions = DType::Int32,
                    .full = DType::Int64,
                    .linspace = DType::Float32,
                    .complexMagnitudes = true,
                    .squaresForPowerOfTwo = false,
                    .arangeStepsInDType = false},
        .scalars = {.areAType = false, .tensorsHaveHash = true},
        .memory = {.updatesInPlace = false,
                   .keepsAxisOrder = false,
                   .reusesUnconverted = true,
                   .flipsAsView = false,
                   .positiveIsSame = true,
                   .gridsAreViews = true,
                   .einsumGivesViews = false},
        .shapes = {.noAxesMeansAll = true,
                   .squeezeSkipsLongAxes = true,
                   .broadcastTakesMinusOne = true,
                   .contiguousAddsAxis = false,
                   .splitsIntoList = false,
                   .takesAxisLists = true,
                   .singularValuesFirst = true},
        .printing = {.tensorRepr = tensorRepr,
                     .dtypeStr = printedName,
                     .dtypeRepr = [](DType dtype) { return "mindspore." + toText(dtype); },
                     .formatsAsPython = false},
    };
    return *rules;
}

} // namespace tensorscope
