#include "engine/eval/teams.h"

#include "engine/support/finally.h"

#include <oneapi/tbb/parallel_for.h>

#include <future>
#include <utility>

namespace tensorscope {
namespace {

thread_local std::thread::id team = std::this_thread::get_id();

} // namespace

void runAsTeam(Index count, const std::function<void(Index)>& task) {
#ifdef __SANITIZE_THREAD__
    // ThreadSanitizer cannot see how a TBB that was built without it hands tasks over.
    const auto half = [&](Index first) {
        for (Index i = first; i < count; i += 2)
            task(i);
    };
    std::future<void> other = std::async(std::launch::async, half, 1);
    half(0);
    other.get();
#else
    // Were it bound to an enclosing loop, a failure there would end this one early and silently,
    // and a half-filled tile would be cached.
    tbb::task_group_context isolated(tbb::task_group_context::isolated);
    tbb::parallel_for(
        Index{0}, count,
        [&task, leader = team](Index i) {
            const Finally leave([before = std::exchange(team, leader)] { team = before; });
            task(i);
        },
        isolated);
#endif
}

void withStackRoom(const std::function<void()>& compute) {
    constexpr int levelsPerStack = 24;
    thread_local int depth = 0;
    if (depth >= levelsPerStack) {
        std::async(std::launch::async, compute).get();
        return;
    }
    ++depth;
    const Finally leave([] { --depth; });
    compute();
}

std::thread::id currentTeam() {
    return team;
}

} // namespace tensorscope
