#pragma once

#include "engine/eval/buffer.h"
#include "engine/sparse/sparse.h"

namespace tensorscope {

/// The CSR matrix `Σ terms`, or `a @ b`, with each row sorted and each cell stored once. The operands
/// are CSR with one dtype, and are read whole, now, since the number of entries depends on them.
Sparse sumOfMatrices(const std::vector<Sparse>& terms, Context& context);
Sparse productOfMatrices(const Sparse& a, const Sparse& b, Context& context);

} // namespace tensorscope
