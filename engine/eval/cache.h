#pragma once

#include "engine/eval/buffer.h"
#include "engine/eval/key.h"

#include <functional>

namespace tensorscope {

class Context;

/// Memory on a device.
class DeviceBuffer {
public:
    explicit DeviceBuffer(Index bytes) : size_(bytes) {}
    virtual ~DeviceBuffer() = default;

    Index size() const { return size_; }

private:
    Index size_;
};

/// Keeps the most recently used buffers, up to a capacity in bytes. Safe from any thread.
template <class Held>
class CacheOf {
public:
    using BufferPtr = std::shared_ptr<const Held>;

    explicit CacheOf(Index capacity);
    ~CacheOf();
    CacheOf(const CacheOf&) = delete;
    CacheOf& operator=(const CacheOf&) = delete;

    BufferPtr find(const Key& key);
    /// Threads that want the same key meanwhile help the first one, or wait for it until they are cancelled.
    BufferPtr findOrCompute(const Key& key, const Context& context,
                            const std::function<BufferPtr()>& compute);
    void clear();

private:
    struct State;
    std::unique_ptr<State> state_;
};

using Cache = CacheOf<Buffer>;

struct Caches {
    /// Results that are dear to compute.
    Cache results{memoryBudget() / 2};
    /// Pieces of files: small, so that streaming through a huge file stays small.
    Cache chunks{Index{96} << 20};
    /// Operands and results, so that they stay on the device between steps.
    CacheOf<DeviceBuffer> onDevice{memoryBudget() / 4};

    static Caches& shared();
    void clear();
};

} // namespace tensorscope
