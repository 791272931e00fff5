#include "engine/eval/elementwise.h"
#include "engine/eval/rearrange.h"
#include "engine/ops/registry.h"
#include "engine/tensor/promotion.h"

namespace tensorscope {
namespace {

void requireAlike(const std::vector<View>& parts, std::optional<Index> freeAxis) {
    const Shape& first = parts.front().shape();
    for (const View& part : parts) {
        if (part.rank() != std::ssize(first))
            throw Error("cannot join {} with {}: their ranks differ", first, part.shape());
        for (Index axis = 0; axis < part.rank(); ++axis)
            if (axis != freeAxis && part.shape()[axis] != first[axis])
                throw Error("cannot join {} with {}: on axis {}, {} ≠ {}", first, part.shape(), axis,
                            first[axis], part.shape()[axis]);
    }
}

Value joinedAlong(const Call& call, std::vector<View> parts, Index axis) {
    requireAlike(parts, axis);
    DType dtype = parts.front().dtype();
    for (const View& part : parts) {
        if (!call.isNumPy() && part.dtype() != dtype)
            throw Error("MindSpore does not join {} with {}; convert one of them with astype", dtype,
                        part.dtype());
        dtype = promote(dtype, part.dtype(), call.family());
    }
    for (View& part : parts)
        part = castTo(part, dtype);
    return call.made(concatenated(parts, axis));
}

Value concatenate(const Call& call) {
    std::vector<View> parts = call.views("tensors");
    if (!call.has("axis")) {
        for (View& part : parts)
            part = reshaped(part, {part.size()});
        return joinedAlong(call, parts, 0);
    }
    return joinedAlong(call, parts, call.axis(parts.front().rank()));
}

Value stack(const Call& call) {
    std::vector<View> parts = call.views("tensors");
    requireAlike(parts, std::nullopt);
    const Index axis = call.axis(parts.front().rank() + 1);
    for (View& part : parts)
        part.layout = part.layout.withNewAxis(axis);
    return joinedAlong(call, parts, axis);
}

} // namespace

void addJoiningOps(Registry& registry) {
    registry.beginGroup("Join");
    registry.add(
        {"concat",
         "tensors: tensors, axis: integer = 0",
         "Joins tensors along an axis that they have. MindSpore needs equal dtypes; NumPy promotes.",
         "ops.concat((ops.ones((2, 2)), ops.zeros((1, 2))))",
         {"ops.concat(*)", "ops.cat(*)", "np.concatenate(*)", "np.concat(*)", "ops.Concat(axis)(tensors)"},
         concatenate});
    registry.add({"stack",
                  "tensors: tensors, axis: integer = 0",
                  "Joins tensors of one shape along a new axis.",
                  "ops.stack((ops.ones(2), ops.zeros(2)))",
                  {"ops.stack(*)", "np.stack(arrays>tensors, axis)", "ops.Stack(axis)(tensors)"},
                  stack});
}

} // namespace tensorscope
