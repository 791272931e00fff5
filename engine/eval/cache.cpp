#include "engine/eval/cache.h"

#include <oneapi/tbb/collaborative_call_once.h>

#include <list>
#include <mutex>
#include <unordered_map>

namespace tensorscope {

struct Cache::State {
    struct Entry {
        Key key;
        BufferPtr buffer;
    };
    struct Computation {
        tbb::collaborative_once_flag once;
        BufferPtr result;
    };

    static Index cost(const Entry& entry) {
        constexpr Index bookkeeping = 256;
        return entry.buffer->size() + bookkeeping;
    }

    BufferPtr lookUp(const Key& key) {
        const auto found = positions.find(key);
        if (found == positions.end())
            return nullptr;
        newestFirst.splice(newestFirst.begin(), newestFirst, found->second);
        return found->second->buffer;
    }

    void insert(const Key& key, BufferPtr buffer) {
        // A few entries stay whatever their size, or a chunk over the capacity would be read per block.
        constexpr std::size_t alwaysKept = 2;
        if (positions.contains(key))
            return;
        newestFirst.push_front({key, std::move(buffer)});
        positions[key] = newestFirst.begin();
        for (held += cost(newestFirst.front()); held > capacity && newestFirst.size() > alwaysKept;) {
            held -= cost(newestFirst.back());
            positions.erase(newestFirst.back().key);
            newestFirst.pop_back();
        }
    }

    Index capacity = 0;
    Index held = 0;
    std::mutex mutex;
    std::list<Entry> newestFirst;
    std::unordered_map<Key, std::list<Entry>::iterator, Key::Hash> positions;
    std::unordered_map<Key, std::shared_ptr<Computation>, Key::Hash> running;
};

Cache::Cache(Index capacity) : state_(std::make_unique<State>()) {
    state_->capacity = capacity;
}

Cache::~Cache() = default;

BufferPtr Cache::find(const Key& key) {
    const std::scoped_lock lock(state_->mutex);
    return state_->lookUp(key);
}

BufferPtr Cache::findOrCompute(const Key& key, const std::function<BufferPtr()>& compute) {
    std::unique_lock lock(state_->mutex);
    if (BufferPtr found = state_->lookUp(key))
        return found;
    auto& slot = state_->running[key];
    if (!slot)
        slot = std::make_shared<State::Computation>();
    const auto computation = slot;
    lock.unlock();

    try {
        tbb::collaborative_call_once(computation->once, [&] { computation->result = compute(); });
    } catch (...) {
        lock.lock();
        state_->running.erase(key);
        throw;
    }
    lock.lock();
    state_->running.erase(key);
    state_->insert(key, computation->result);
    return computation->result;
}

void Cache::clear() {
    const std::scoped_lock lock(state_->mutex);
    state_->positions.clear();
    state_->newestFirst.clear();
    state_->held = 0;
}

Caches& Caches::shared() {
    static auto* const caches = new Caches; // freeing gigabytes would only delay the exit
    return *caches;
}

void Caches::clear() {
    results.clear();
    chunks.clear();
}

} // namespace tensorscope
