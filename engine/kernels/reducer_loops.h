#pragma once

#include "engine/eval/reduction.h"
#include "engine/tensor/element.h"

#include <algorithm>

namespace tensorscope {

/// The loops of a reduction, from a policy that has:
///   State, identity(), of(element, position), combine(State, State) and result(State, length).
/// It may also have ofRun(elements, length, position), if it knows a quicker way.
/// `combine` must not care about the order of its operands, beyond rounding.
template <class Policy, class T>
class ReducerLoops {
public:
    static Reducer reducer(std::string_view name, bool positional) {
        return {name,     dtypeFor<Result>(), sizeof(State), positional, start,
                foldRows, foldColumns,        merge,         finish};
    }

    using State = typename Policy::State;
    using Result = decltype(Policy::result(State{}, Index{}));

    /// Pairwise, to keep rounding errors small; in independent lanes, to vectorise.
    static State foldRun(const T* elements, Index length, Index position) {
        if constexpr (requires { Policy::ofRun; })
            return Policy::ofRun(elements, length, position);
        constexpr Index lanes = std::max<Index>(8, 128 / sizeof(State));
        constexpr Index longestRun = 4096;
        if (length > longestRun) {
            const Index half = length / 2 / lanes * lanes;
            return Policy::combine(foldRun(elements, half, position),
                                   foldRun(elements + half, length - half, position + half));
        }
        State total = Policy::identity();
        Index i = 0;
        if (length >= lanes) {
            std::array<State, lanes> partial;
            partial.fill(total);
            for (; i + lanes <= length; i += lanes)
#pragma GCC unroll 1 // or the lanes become single variables, and are not vectorised
                for (Index lane = 0; lane < lanes; ++lane)
                    partial[lane] =
                        Policy::combine(partial[lane], Policy::of(elements[i + lane], position + i + lane));
            for (Index width = 1; width < lanes; width *= 2)
                for (Index lane = 0; lane < lanes; lane += 2 * width)
                    partial[lane] = Policy::combine(partial[lane], partial[lane + width]);
            total = partial[0];
        }
        for (; i < length; ++i)
            total = Policy::combine(total, Policy::of(elements[i], position + i));
        return total;
    }

private:
    static void start(std::byte* states, Index count) {
        std::fill_n(reinterpret_cast<State*>(states), count, Policy::identity());
    }

    static void foldRows(std::byte* states, Index count, const std::byte* elements, Index length,
                         Index position) {
        auto* state = reinterpret_cast<State*>(states);
        for (Index row = 0; row < count; ++row)
            state[row] = Policy::combine(
                state[row], foldRun(reinterpret_cast<const T*>(elements) + row * length, length, position));
    }

    static void foldColumns(std::byte* states, Index count, const std::byte* elements, Index length,
                            Index position) {
        auto* __restrict state = reinterpret_cast<State*>(states);
        for (Index row = 0; row < length; ++row) {
            const T* __restrict values = reinterpret_cast<const T*>(elements) + row * count;
            for (Index column = 0; column < count; ++column)
                state[column] = Policy::combine(state[column], Policy::of(values[column], position + row));
        }
    }

    static void merge(std::byte* states, const std::byte* later, Index count) {
        auto* state = reinterpret_cast<State*>(states);
        for (Index i = 0; i < count; ++i)
            state[i] = Policy::combine(state[i], reinterpret_cast<const State*>(later)[i]);
    }

    static void finish(const std::byte* states, Index count, Index length, std::byte* out) {
        for (Index i = 0; i < count; ++i)
            reinterpret_cast<Result*>(out)[i] =
                Policy::result(reinterpret_cast<const State*>(states)[i], length);
    }
};

} // namespace tensorscope
