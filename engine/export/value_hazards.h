// Values for which a library's plain call would silently give another answer. A tensor that is too large to
// look through is taken to have them.
#pragma once

#include "engine/workbook/evaluator.h"

namespace tensorscope {

bool mayHoldNonFinite(const Value& operand, Context& context);
bool mayHoldZero(const Value& operand, Context& context);

/// Whether adding up in the result's dtype could overflow, or lose more than the last digits.
bool needsWideAccumulator(const CallRecord& call, Context& context);

/// Whether its entries are sorted, distinct and not zero, so that their values alone decide how it is stored.
bool isTidy(const Sparse& matrix, Context& context);

} // namespace tensorscope
