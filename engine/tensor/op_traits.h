#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>

namespace tensorscope {

/// What other code may ask of an op. Nothing tests an op's name or its heading in the palette.
enum class Trait : std::uint8_t {
    // What kind of op it is.
    /// It makes a tensor from numbers, a shape or a pattern.
    Creates,
    /// It moves, picks or converts elements, so its result is a view or a plain copy.
    MovesElements,
    Reduces,
    /// It sorts or accumulates along an axis.
    ScansRows,
    LinearAlgebra,
    /// It makes or takes a sparse tensor.
    OnSparse,
    /// It gives an Initializer.
    Initializer,
    /// Its values depend on the seed.
    Random,
    /// It belongs to Python, not to a tensor library.
    Python,

    // Parts that one op plays, or a few.
    /// `a[key]`
    Subscript,
    /// `a[key] = value`
    Assigns,
    /// `Tensor(data)`, whose argument spells out its elements.
    FromData,
    /// `CSRTensor(…)` and its kin, whose arguments are the arrays of their result.
    FromArrays,
    Casts,
    AlwaysCopies,
    /// `+a`
    Identity,
    /// Its other arguments are bounds on the values of its first.
    Clamps,
    Power,
    /// Python's `round`, which hands a tensor to the op of that name.
    PythonRound,
    Seeds,
    Loads,
    Saves,

    // Where libraries differ.
    /// It adds or multiplies many elements: in float64 here, and often more narrowly elsewhere.
    Accumulates,
    /// What it accumulates is a product.
    MultipliesAlong,
    /// Its result depends on where the elements lie in memory.
    ReadsLayout,
    /// It gives even the strides of axes of length 1, which no element shows.
    ReadsStrides,
    /// Its result depends on which entries a sparse tensor stores, and in what order.
    ReadsEntries,
    /// Where it gives a view here, every library's form of it does.
    ViewEverywhere,
    /// It does no arithmetic, so every library takes every dtype.
    AnyDType,
    /// It orders or rounds, which only some libraries do to complex numbers.
    NeedsOrder,
    /// It gives a tensor of rank 0 an axis to work along.
    ScalarHasAxis,
    LeavesIntegers,
    LeavesBooleans,
    /// Only some libraries promote a bool operand beside another dtype.
    DislikesBooleans,
    /// Where the family allows it, an operand of rank 0 yields to the dtype of a larger one.
    ScalarsYield,
};

class Traits {
public:
    constexpr Traits() = default;
    constexpr Traits(std::initializer_list<Trait> traits) {
        for (const Trait trait : traits)
            bits_ |= std::uint64_t{1} << std::to_underlying(trait);
    }

    constexpr bool has(Trait trait) const { return hasAnyOf({trait}); }
    constexpr bool hasAnyOf(Traits others) const { return (bits_ & others.bits_) != 0; }
    constexpr void add(Traits others) { bits_ |= others.bits_; }

private:
    std::uint64_t bits_ = 0;
};

} // namespace tensorscope
