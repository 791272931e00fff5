#pragma once

#include "engine/kernels/elementwise_ops.h"
#include "engine/kernels/loops.h"

#include <utility>

namespace tensorscope {

/// The loops of a lambda of one or two elements, for every type that its constraints admit.
/// Its return type gives the result's dtype.
template <class Function>
KernelTable kernels(Function) {
    KernelTable table;
    for (const DType dtype : allDTypes()) {
        Kernel& kernel = table.byOperandType[std::to_underlying(dtype)];
        visitDType(dtype, [&]<class T>(T) {
            if constexpr (HalfFloat<T>) {
                return;
            } else if constexpr (std::is_invocable_v<Function, T>) {
                kernel = {{}, dtypeFor<std::invoke_result_t<Function, T>>(), unaryLoop<Function, T>};
                table.arity = 1;
            } else if constexpr (std::is_invocable_v<Function, T, T>) {
                kernel = {{}, dtypeFor<std::invoke_result_t<Function, T, T>>(), binaryLoop<Function, T>};
                table.arity = 2;
            }
        });
    }
    return table;
}

/// For a function of real floats alone.
inline KernelTable unaryKernels(Loop onFloats, Loop onDoubles) {
    return kernels([]<std::floating_point T>(T a) { return a; }).vectorized(onFloats, onDoubles);
}

template <class Function, class Quick, class T>
void loopTryingFirst(const std::byte* const* operands, std::byte* out, Index count) {
    binaryLoop<Quick, T>(operands, out, count);
    auto* results = reinterpret_cast<T*>(out);
    std::conditional_t<sizeof(T) == 8, Index, int> doubts = 0;
    for (Index i = 0; i < count; ++i)
        doubts |= isNan(results[i]) ? 1 : 0;
    for (Index i = 0; doubts != 0 && i < count; ++i)
        if (isNan(results[i]))
            results[i] = Function{}(reinterpret_cast<const T*>(operands[0])[i],
                                    reinterpret_cast<const T*>(operands[1])[i]);
}

/// On floats, `Quick` is tried first. It gives NaN where it cannot be sure.
template <class Function, class Quick>
KernelTable kernels(Function function, Quick) {
    return kernels(function).vectorized(loopTryingFirst<Function, Quick, float>,
                                        loopTryingFirst<Function, Quick, double>);
}

} // namespace tensorscope
