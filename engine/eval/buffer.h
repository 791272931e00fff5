#pragma once

#include "engine/tensor/layout.h"

#include <cstddef>
#include <memory>
#include <span>

namespace tensorscope {

/// The most bytes that all buffers together may hold; half of the machine's memory by default.
Index memoryBudget();
void setMemoryBudget(Index bytes);

/// Uninitialised, aligned memory that counts against the budget.
class Buffer {
public:
    /// Throws, naming the size, if the budget has no room even after emptying the caches.
    explicit Buffer(Index bytes);
    ~Buffer();
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    Index size() const { return size_; }
    std::byte* data() { return data_; }
    const std::byte* data() const { return data_; }

    template <class T>
    std::span<T> as() {
        return {reinterpret_cast<T*>(data_), size_ / sizeof(T)};
    }
    template <class T>
    std::span<const T> as() const {
        return {reinterpret_cast<const T*>(data_), size_ / sizeof(T)};
    }

private:
    Index size_;
    std::byte* data_ = nullptr;
};

using BufferPtr = std::shared_ptr<const Buffer>;

inline std::shared_ptr<Buffer> allocate(Index bytes) {
    return std::make_shared<Buffer>(bytes);
}

} // namespace tensorscope
