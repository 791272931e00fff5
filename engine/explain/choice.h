#pragma once

#include "engine/eval/derivation.h"
#include "engine/tensor/scalar.h"

namespace tensorscope {

/// The value of a view that has one element.
Scalar valueOf(const View& element, Context& context);
/// The element at a row-major position, as a view of rank 0.
View elementAt(const View& view, Index position);

/// Where one element comes about by choosing among its terms, as in max, sort or where: the one taken.
std::optional<View> takenBy(const Derivation& derivation, Context& context);

} // namespace tensorscope
