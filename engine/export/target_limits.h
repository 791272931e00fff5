#pragma once

// What a library refuses, or silently gets wrong. Each Target lists those that apply to it.

#include "engine/workbook/evaluator.h"

namespace tensorscope {

/// Whether it is a Python integer that an integer dtype cannot hold.
bool isBeyondRange(const Value& value, DType dtype);

void refuseOrderingComplex(const CallRecord& call);
/// `axis=()`, where it means that nothing is reduced.
void refuseNoAxes(const CallRecord& call);
void refuseAxisOfScalar(const CallRecord& call);
void refuseEmptyOperands(const CallRecord& call);
void refuseBoundsBeyondRange(const CallRecord& call);
/// uint64 with signed integers.
void refuseComparingSigns(const CallRecord& call);
void refuseSparseHalves(const CallRecord& call);
/// Arithmetic on uint16, uint32 and uint64.
void refuseWideUnsigned(const CallRecord& call);

} // namespace tensorscope
