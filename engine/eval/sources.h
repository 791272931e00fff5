#pragma once

// Views that depend on no other view.

#include "engine/eval/buffer.h"
#include "engine/eval/node.h"
#include "engine/tensor/scalar.h"

namespace tensorscope {

/// Row-major elements in memory. Without an `identity`, the key is a digest of the bytes.
View inMemory(DType dtype, const Shape& shape, BufferPtr elements, std::optional<Key> identity = {});

View inMemory(const Scalar& scalar);

using Deriver = std::function<Derivation(const Box& box, const View& origin)>;

/// Row-major int64 elements that were worked out from `origin` already, and can still say how.
View workedOut(const Shape& shape, BufferPtr elements, const Key& identity, const View& origin,
               Deriver derive);

/// Writes `count` consecutive elements for the row-major positions `first, first + step, …`.
using Generator = std::function<void(Index first, Index step, Index count, std::byte* out)>;

/// A row-major tensor whose elements are a function of their position, and take no memory.
View generated(DType dtype, const Shape& shape, const Key& identity, Generator generator);

View filled(const Shape& shape, const Scalar& value);

} // namespace tensorscope
