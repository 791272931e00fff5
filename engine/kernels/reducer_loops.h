#pragma once

#include "engine/kernels/reducer.h"
#include "engine/tensor/element.h"

#include <algorithm>

namespace tensorscope {

/// The loops of a reduction, from a policy that has:
///   State, identity(), stateOf(element), combine(State, State), result(State, length) and openCl.
/// A positional policy has ofRun and ofColumns in place of `of`.
/// `combine` must not care about the order of its operands, beyond rounding.
template <class Policy, class T>
class ReducerLoops {
public:
    using State = typename Policy::State;
    using Result = decltype(Policy::result(State{}, Index{}));
    static constexpr bool positional = requires { Policy::ofRun; };
    static constexpr Index rowsAtOnce = 4;

    static Reducer reducer(std::string_view name, Meaning meaning) {
        return {name,  meaning, dtypeFor<Result>(), sizeof(State), positional, start, foldRows, foldColumns,
                merge, finish,  Policy::openCl};
    }

    /// Folds `length` rows that lie `pitch` apart into `count` states, several rows for each visit to a
    /// state.
    static void foldLanes(State* __restrict states, Index count, const T* __restrict values, Index length,
                          Index pitch) {
        for (; length >= rowsAtOnce; length -= rowsAtOnce, values += rowsAtOnce * pitch) {
#pragma GCC unroll 1 // or the lanes become single variables, and are not vectorised
            for (Index lane = 0; lane < count; ++lane) {
                State state = states[lane];
                for (Index row = 0; row < rowsAtOnce; ++row)
                    state = Policy::combine(state, Policy::stateOf(values[row * pitch + lane]));
                states[lane] = state;
            }
        }
        for (; length > 0; --length, values += pitch)
#pragma GCC unroll 1
            for (Index lane = 0; lane < count; ++lane)
                states[lane] = Policy::combine(states[lane], Policy::stateOf(values[lane]));
    }

    /// Pairwise, to keep rounding errors small; in independent lanes, to vectorise.
    static State foldRun(const T* elements, Index length) {
        constexpr Index lanes = std::max<Index>(32, 64 / sizeof(T));
        constexpr Index longestRun = 8192;
        if (length > longestRun) {
            const Index half = length / 2 / lanes * lanes;
            return Policy::combine(foldRun(elements, half), foldRun(elements + half, length - half));
        }
        if (length < lanes) {
            State total = Policy::identity();
            for (Index i = 0; i < length; ++i)
                total = Policy::combine(total, Policy::stateOf(elements[i]));
            return total;
        }
        std::array<State, lanes> partial;
        partial.fill(Policy::identity());
        for (Index row = 0; row < length / lanes; row += rowsAtOnce) {
            // One stream alone is more than the processor fetches ahead by itself.
            for (Index line = 0; line < rowsAtOnce * lanes * Index{sizeof(T)}; line += 64)
                __builtin_prefetch(reinterpret_cast<const char*>(elements + row * lanes) + 2048 + line);
            foldLanes(partial.data(), lanes, elements + row * lanes,
                      std::min(rowsAtOnce, length / lanes - row), lanes);
        }
        foldLanes(partial.data(), length % lanes, elements + length / lanes * lanes, 1, 0);
        for (Index width = lanes / 2; width > 0; width /= 2)
            for (Index lane = 0; lane < width; ++lane)
                partial[lane] = Policy::combine(partial[lane], partial[lane + width]);
        return partial[0];
    }

private:
    static void start(std::byte* states, Index count) {
        std::fill_n(reinterpret_cast<State*>(states), count, Policy::identity());
    }

    static void foldRows(std::byte* states, Index count, const std::byte* elements, Index length,
                         [[maybe_unused]] Index position) {
        auto* state = reinterpret_cast<State*>(states);
        for (Index row = 0; row < count; ++row) {
            const T* run = reinterpret_cast<const T*>(elements) + row * length;
            if constexpr (positional)
                state[row] = Policy::combine(state[row], Policy::ofRun(run, length, position));
            else
                state[row] = Policy::combine(state[row], foldRun(run, length));
        }
    }

    static void foldColumns(std::byte* states, Index count, const std::byte* elements, Index length,
                            [[maybe_unused]] Index position) {
        auto* state = reinterpret_cast<State*>(states);
        if constexpr (positional)
            Policy::ofColumns(state, count, reinterpret_cast<const T*>(elements), length, position);
        else
            foldLanes(state, count, reinterpret_cast<const T*>(elements), length, count);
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
