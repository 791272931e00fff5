#include "engine/eval/buffer.h"

#include "engine/eval/cache.h"
#include "engine/support/error.h"
#include "engine/support/platform.h"

#include <atomic>

namespace tensorscope {
namespace {

std::atomic<Index> budget = physicalMemory() / 2;
std::atomic<Index> bytesInUse = 0;

bool reserve(Index bytes) {
    if (bytesInUse.fetch_add(bytes) + bytes <= budget)
        return true;
    bytesInUse -= bytes;
    return false;
}

} // namespace

Index memoryBudget() {
    return budget;
}

void setMemoryBudget(Index bytes) {
    budget = bytes;
}

Buffer::Buffer(Index bytes) : size_(bytes) {
    if (!reserve(bytes)) {
        if (bytes <= budget)
            Caches::shared().clear();
        if (!reserve(bytes))
            throw Error("this needs {} in memory at once, and the memory budget of {} has no room for it",
                        bytesText(static_cast<double>(bytes)), bytesText(static_cast<double>(budget)));
    }
    data_ = allocateAligned(bytes);
    if (data_ == nullptr) {
        bytesInUse -= bytes;
        throw Error("the system has no room for {}", bytesText(static_cast<double>(bytes)));
    }
}

Buffer::~Buffer() {
    freeAligned(data_, size_);
    bytesInUse -= size_;
}

} // namespace tensorscope
