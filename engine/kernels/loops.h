#pragma once

// Turns a function of single elements into a loop that the compiler can vectorise.

#include "engine/tensor/element.h"
#include "engine/tensor/layout.h"

namespace tensorscope {

template <class Function, class A>
void unaryLoop(const std::byte* const* operands, std::byte* out, Index count) {
    const auto* __restrict a = reinterpret_cast<const A*>(operands[0]);
    auto* __restrict result = reinterpret_cast<std::invoke_result_t<Function, A>*>(out);
    for (Index i = 0; i < count; ++i)
        result[i] = Function{}(a[i]);
}

template <class Function, class A, class B = A>
void binaryLoop(const std::byte* const* operands, std::byte* out, Index count) {
    const auto* __restrict a = reinterpret_cast<const A*>(operands[0]);
    const auto* __restrict b = reinterpret_cast<const B*>(operands[1]);
    auto* __restrict result = reinterpret_cast<std::invoke_result_t<Function, A, B>*>(out);
    for (Index i = 0; i < count; ++i)
        result[i] = Function{}(a[i], b[i]);
}

} // namespace tensorscope
