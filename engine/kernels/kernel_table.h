#pragma once

#include "engine/kernels/loops.h"
#include "engine/ops/elementwise_op.h"

namespace tensorscope {

/// The loops of a lambda of one or two elements, for every type that its constraints admit.
/// Its return type gives the result's dtype.
template <class Function>
KernelTable kernels(Function) {
    KernelTable table;
    for (const DType dtype : allDTypes()) {
        Kernel& kernel = table.byOperandType[static_cast<std::size_t>(dtype)];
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

} // namespace tensorscope
