#pragma once

#include "engine/eval/context.h"

#include <mutex>
#include <optional>

namespace tensorscope {

/// A value that the first caller makes. Others wait for it, and can be cancelled while they do.
template <class T>
class Once {
public:
    const T& get(Context& context, const std::function<T()>& make) const {
        using namespace std::chrono_literals;
        std::unique_lock lock(mutex_, std::defer_lock);
        while (!lock.try_lock_for(5ms))
            context.checkpoint();
        if (!value_)
            value_.emplace(make());
        return *value_;
    }

private:
    mutable std::timed_mutex mutex_;
    mutable std::optional<T> value_;
};

} // namespace tensorscope
