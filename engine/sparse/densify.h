#pragma once

#include "engine/eval/node.h"

namespace tensorscope {

/// The lazy (rows, columns, block) tensor of compressed rows, whose `values` are (entries, block).
NodePtr densified(const Shape& shape, const View& indptr, const View& columns, const View& values);

} // namespace tensorscope
