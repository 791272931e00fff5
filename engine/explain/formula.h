#pragma once

#include "engine/explain/explanation.h"

namespace tensorscope {

/// "x[1, 2]"; just the name at rank 0.
std::string elementName(const std::string& tensor, const Shape& coordinates);

/// The arithmetic behind one cell of the result, in real numbers: "c[1, 2] = 3×5 + 4×8 = 47". It goes as
/// deep as fits a line or two, and says ≈ if it rounded a term.
std::string formulaOf(const Explanation& explanation, const std::string& name, Index position,
                      Context& context);

} // namespace tensorscope
