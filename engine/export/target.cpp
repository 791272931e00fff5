#include "engine/export/target.h"

#include "engine/values/value_text.h"
#include "engine/workbook/code_text.h"

#include <cmath>

namespace tensorscope {

std::string_view idOf(Target target) {
    return std::array{"mindspore", "numpy", "torch"}[static_cast<std::size_t>(target)];
}

std::string toText(Target target) {
    return std::array{"MindSpore", "NumPy", "PyTorch"}[static_cast<std::size_t>(target)];
}

std::string dtypeCode(DType dtype, Target target) {
    if (target == Target::NumPy && dtype == DType::BFloat16)
        throw Error("NumPy has no bfloat16");
    return target == Target::Torch ? "torch." + toText(dtype) : spelled(dtype, familyOf(target));
}

std::string castCode(const std::string& tensor, DType dtype, Target target) {
    return asOperand(tensor) + (target == Target::Torch ? ".to(" : ".astype(") + dtypeCode(dtype, target) +
           ")";
}

std::string copyCode(const std::string& tensor, Target target) {
    return asOperand(tensor) + (target == Target::Torch ? ".clone()" : ".copy()");
}

std::string tensorCode(const std::string& data, DType dtype, Target target) {
    return std::array{"Tensor(", "np.array(", "torch.tensor("}[static_cast<std::size_t>(target)] +
           asArgument(data) + ", dtype=" + dtypeCode(dtype, target) + ")";
}

std::string literalCode(const Value& value, Target target) {
    if (const DTypeValue* dtype = value.as<DTypeValue>())
        return dtypeCode(dtype->dtype, target);
    if (const double* real = value.as<double>(); real != nullptr && !std::isfinite(*real))
        return std::isnan(*real) ? "math.nan" : *real < 0 ? "-math.inf" : "math.inf";
    if (const Slice* slice = value.as<Slice>()) {
        const auto part = [](const std::optional<Index>& bound) { return bound ? toText(*bound) : ""; };
        return part(slice->start) + ":" + part(slice->stop) + (slice->step ? ":" + part(slice->step) : "");
    }
    if (value.isTensor() || (value.items() != nullptr && value.as<Sequence>()->holdsTensors))
        throw Error("tensors that are passed with * cannot be exported; pass them one by one");
    Context context;
    return value.is<Ellipsis>() ? "..." : repr(value, context);
}

} // namespace tensorscope
