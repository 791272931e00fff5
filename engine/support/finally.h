#pragma once

#include <utility>

namespace tensorscope {

/// Runs an action when its scope ends, however that happens.
template <class Action>
class Finally {
public:
    explicit Finally(Action action) : action_(std::move(action)) {}
    ~Finally() { action_(); }
    Finally(const Finally&) = delete;
    Finally& operator=(const Finally&) = delete;

private:
    Action action_;
};

} // namespace tensorscope
