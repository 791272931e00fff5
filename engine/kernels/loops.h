#pragma once

// Turns a function of single elements into a loop that the compiler can vectorise.

#include "engine/tensor/element.h"
#include "engine/tensor/layout.h"

namespace tensorscope {

/// g++ does not vectorise loops that load or store bool.
template <class T>
using InMemory = std::conditional_t<std::same_as<T, bool>, std::uint8_t, T>;

template <class Function, class A>
void unaryLoop(const std::byte* const* operands, std::byte* out, Index count) {
    const auto* __restrict a = reinterpret_cast<const InMemory<A>*>(operands[0]);
    auto* __restrict result = reinterpret_cast<InMemory<std::invoke_result_t<Function, A>>*>(out);
    for (Index i = 0; i < count; ++i)
        result[i] = Function{}(static_cast<A>(a[i]));
}

template <class Function, class A, class B = A>
void binaryLoop(const std::byte* const* operands, std::byte* out, Index count) {
    const auto* __restrict a = reinterpret_cast<const InMemory<A>*>(operands[0]);
    const auto* __restrict b = reinterpret_cast<const InMemory<B>*>(operands[1]);
    auto* __restrict result = reinterpret_cast<InMemory<std::invoke_result_t<Function, A, B>>*>(out);
    for (Index i = 0; i < count; ++i)
        result[i] = Function{}(static_cast<A>(a[i]), static_cast<B>(b[i]));
}

} // namespace tensorscope
