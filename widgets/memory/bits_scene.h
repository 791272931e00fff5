#pragma once

#include "engine/eval/context.h"
#include "engine/tensor/scalar.h"
#include "widgets/drawing/scene.h"

namespace tensorscope {

/// What `astype` makes of an element, for each dtype.
std::vector<Scalar> inEveryDType(const Scalar& value, Context& context);

/// An element's bits, field by field, above what the other dtypes make of it.
Scene drawBits(const QString& name, const Scalar& value, const std::vector<Scalar>& converted, double width);

} // namespace tensorscope
