#pragma once

#include "engine/sparse/entries.h"
#include "widgets/drawing/scene.h"

namespace tensorscope {

/// The bytes of each format as bars, and the density at which dense wins over `format`.
Scene drawSizes(const Sparse& matrix, SparseFormat format, double width);
/// A count for each kind that there is, with the mark that it has in the arrays.
QString odditiesText(const SparseEntries::Oddities& oddities, bool byColumn);

} // namespace tensorscope
