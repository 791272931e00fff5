#pragma once

#include "engine/eval/buffer.h"
#include "engine/eval/key.h"

#include <functional>

namespace tensorscope {

/// Keeps the most recently used buffers, up to a capacity in bytes. Safe from any thread.
class Cache {
public:
    explicit Cache(Index capacity);
    ~Cache();
    Cache(const Cache&) = delete;
    Cache& operator=(const Cache&) = delete;

    BufferPtr find(const Key& key);
    /// Threads that want the same key meanwhile help the first one instead of repeating its work.
    BufferPtr findOrCompute(const Key& key, const std::function<BufferPtr()>& compute);
    void clear();

private:
    struct State;
    std::unique_ptr<State> state_;
};

struct Caches {
    /// Results that are dear to compute.
    Cache results{memoryBudget() / 2};
    /// Pieces of files: small, so that streaming through a huge file stays small.
    Cache chunks{Index{96} << 20};

    static Caches& shared();
    void clear();
};

} // namespace tensorscope
