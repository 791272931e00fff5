#pragma once

#include "engine/tensor/layout.h"

#include <functional>
#include <thread>

namespace tensorscope {

/// Runs `task(0) … task(count - 1)` on this thread and on those that join it, up to the first exception.
void runAsTeam(Index count, const std::function<void(Index)>& task);

/// Results need those of earlier steps, to any depth, so now and then this continues on a fresh stack.
void withStackRoom(const std::function<void()>& compute);

/// The thread whose tasks this one is running, or else itself. TBB gives each such thread an arena.
std::thread::id currentTeam();

} // namespace tensorscope
