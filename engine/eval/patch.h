#pragma once

// New versions of a storage. They copy nothing: elements are looked up in `values` or the old version.

#include "engine/eval/buffer.h"
#include "engine/eval/node.h"

namespace tensorscope {

/// `values` has the target's shape and dtype. No two elements of the target may share an offset.
NodePtr patched(const View& target, const View& values);

/// `values` has the storage's dtype and one element for each int64 offset. The last write wins.
NodePtr patchedAt(const NodePtr& storage, const BufferPtr& offsets, const View& values);

} // namespace tensorscope
