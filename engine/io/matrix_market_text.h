#pragma once

#include "engine/values/table.h"

namespace tensorscope {

struct MarketMatrix {
    /// COO or dense, in memory, with both halves of a symmetric matrix.
    Loaded values;
    /// "coordinate real symmetric".
    std::string type;
    std::string comments;
};

/// The text from its banner on, which remarks may precede; nothing if it has none.
std::optional<std::string_view> fromMarketBanner(std::string_view text);

/// Errors name the line.
MarketMatrix parseMatrixMarket(std::string_view text, const Key& identity, Context& context);

/// The format's word for float64, complex128, int64 or uint64.
std::string_view marketFieldOf(DType dtype);

} // namespace tensorscope
