#include "engine/eval/cache.h"

#include "engine/eval/context.h"
#include "engine/eval/teams.h"
#include "engine/support/finally.h"

#include <oneapi/tbb/collaborative_call_once.h>

#include <condition_variable>
#include <list>
#include <mutex>
#include <unordered_map>

namespace tensorscope {

template <class Held>
struct CacheOf<Held>::State {
    struct Entry {
        Key key;
        BufferPtr buffer;
    };
    struct Computation {
        tbb::collaborative_once_flag once;
        BufferPtr result;
        std::thread::id team = currentTeam();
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
    std::condition_variable ended;
    std::list<Entry> newestFirst;
    std::unordered_map<Key, typename std::list<Entry>::iterator, Key::Hash> positions;
    std::unordered_map<Key, std::shared_ptr<Computation>, Key::Hash> running;
};

template <class Held>
CacheOf<Held>::CacheOf(Index capacity) : state_(std::make_unique<State>()) {
    state_->capacity = capacity;
}

template <class Held>
CacheOf<Held>::~CacheOf() = default;

template <class Held>
auto CacheOf<Held>::find(const Key& key) -> BufferPtr {
    const std::scoped_lock lock(state_->mutex);
    return state_->lookUp(key);
}

template <class Held>
auto CacheOf<Held>::findOrCompute(const Key& key, const Context& context,
                                  const std::function<BufferPtr()>& compute) -> BufferPtr {
    std::unique_lock lock(state_->mutex);
    // Only its own team may help. Others would need a place in its arena, and can wait for one for ever.
    const auto mayProceed = [&] {
        const auto found = state_->running.find(key);
        return found == state_->running.end() || found->second->team == currentTeam();
    };
    while (!state_->ended.wait_for(lock, std::chrono::milliseconds(5), mayProceed))
        context.checkpoint();
    if (BufferPtr found = state_->lookUp(key))
        return found;
    auto& slot = state_->running[key];
    if (!slot)
        slot = std::make_shared<typename State::Computation>();
    const auto computation = slot;
    lock.unlock();

    const Finally end([&] {
        if (!lock)
            lock.lock();
        if (const auto found = state_->running.find(key);
            found != state_->running.end() && found->second == computation)
            state_->running.erase(found);
        state_->ended.notify_all();
    });
    tbb::collaborative_call_once(computation->once, [&] { computation->result = compute(); });
    lock.lock();
    state_->insert(key, computation->result);
    return computation->result;
}

template <class Held>
void CacheOf<Held>::clear() {
    const std::scoped_lock lock(state_->mutex);
    state_->positions.clear();
    state_->newestFirst.clear();
    state_->held = 0;
}

template class CacheOf<Buffer>;
template class CacheOf<DeviceBuffer>;

Caches& Caches::shared() {
    static auto* const caches = new Caches; // freeing gigabytes would only delay the exit
    return *caches;
}

void Caches::clear() {
    results.clear();
    chunks.clear();
    onDevice.clear();
}

} // namespace tensorscope
