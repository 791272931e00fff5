#pragma once

#include "engine/tensor/layout.h"

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>

namespace tensorscope {

struct Caches;

/// Unwinds a computation that is no longer wanted or has used up its time.
struct Cancelled : std::exception {};

/// One request's cancellation, progress and caches, shared by the threads that work on it.
class Context {
public:
    using Clock = std::chrono::steady_clock;

    Context();
    /// Is cancelled with `parent`, and reports its progress there.
    Context(Context& parent, Caches& caches);
    Context(Context& parent, Clock::duration timeAllowed);

    Caches& caches() const { return *caches_; }

    void cancel() { cancelled_ = true; }
    /// Throws Cancelled if the work should stop.
    void checkpoint() const;

    /// Runs `task(0) … task(count - 1)` on all cores, stopping at the first exception.
    /// The outermost loop with several tasks is the one whose progress is reported.
    void parallelFor(Index count, const std::function<void(Index)>& task);
    /// As parallelFor, but in order on the calling thread.
    void sequentialFor(Index count, const std::function<void(Index)>& task);

    /// From 0 to 1; negative while unknown.
    double progress() const;

private:
    friend class Progress;

    Context* parent_ = nullptr;
    Caches* caches_;
    Clock::time_point deadline_ = Clock::time_point::max();
    std::atomic<bool> cancelled_ = false;
    std::atomic<Index> done_ = 0;
    std::atomic<Index> total_ = 0;
};

/// Reports a loop's progress on the context, unless an enclosing loop already does.
class Progress {
public:
    Progress(Context& context, Index steps);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void advance();

private:
    Context* reportsTo_ = nullptr;
};

} // namespace tensorscope
