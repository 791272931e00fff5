#pragma once

#include <cstdint>

namespace tensorscope {

/// What a kernel computes, as far as Explain treats it specially. Its name is only ever shown.
enum class Meaning : std::uint8_t {
    Other,

    // Of single elements.
    Cast,
    /// `a ? b : c`
    Selection,
    Larger,
    Smaller,
    Square,
    /// Its result jumps with its operands, as floor's does, so a formula must show all their digits.
    Stepwise,

    // Of whole rows.
    Sum,
    SumOfSquares,
    Product,
    Mean,
    Largest,
    Smallest,
    LargestNumber,
    SmallestNumber,
    PlaceOfLargest,
    PlaceOfSmallest,
    Sorted,
    AscendingOrder,
    DescendingOrder,
};

} // namespace tensorscope
