#pragma once

// Python's implicit conversions. Those that take a context may have to compute a tensor's value.

#include "engine/values/value.h"

namespace tensorscope {

/// A Python number in that dtype. Throws if it is out of an integer dtype's range, or complex
/// for a real one.
Scalar toScalar(const Value& number, DType dtype);

/// A tensor's values, or a number or nested lists as the family's constructor would read them.
View toView(const Value& value, Family family, std::optional<DType> dtype = {});
/// As toView, but a tensor stays the tensor that it is.
Tensor toTensor(const Value& value, Family family);

/// A Python number, also from a tensor with one element.
Value toNumber(const Value& value, Context& context);
Index toIndex(const Value& value, Context& context);
/// An int, or a tuple, list or vector of them.
Shape toIndices(const Value& value, Context& context);
double toReal(const Value& value, Context& context);
bool toBool(const Value& value, Context& context);
DType toDType(const Value& value, Family family);

/// The items of a tuple or list, or the rows of a tensor.
std::vector<Value> unpacked(const Value& value);

} // namespace tensorscope
