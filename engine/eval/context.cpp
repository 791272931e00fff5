#include "engine/eval/context.h"

#include "engine/eval/cache.h"
#include "engine/eval/teams.h"

namespace tensorscope {

Context::Context() : caches_(&Caches::shared()) {}

Context::Context(Context& parent, Caches& caches) : parent_(&parent), caches_(&caches) {}

Context::Context(Context& parent, Clock::duration timeAllowed)
    : parent_(&parent), caches_(parent.caches_), deadline_(Clock::now() + timeAllowed) {}

void Context::checkpoint() const {
    if (cancelled_ || (deadline_ != Clock::time_point::max() && Clock::now() > deadline_))
        throw Cancelled();
    if (parent_ != nullptr)
        parent_->checkpoint();
}

void Context::parallelFor(Index count, const std::function<void(Index)>& task) {
    if (count <= 1) {
        sequentialFor(count, task);
        return;
    }
    Progress progress(*this, count);
    runAsTeam(count, [&](Index i) {
        checkpoint();
        task(i);
        progress.advance();
    });
}

void Context::sequentialFor(Index count, const std::function<void(Index)>& task) {
    Progress progress(*this, count);
    for (Index i = 0; i < count; ++i) {
        checkpoint();
        task(i);
        progress.advance();
    }
}

double Context::progress() const {
    const Index total = total_;
    return total > 0 ? static_cast<double>(done_) / static_cast<double>(total) : -1;
}

Progress::Progress(Context& context, Index steps) {
    Context* root = &context;
    while (root->parent_ != nullptr)
        root = root->parent_;
    if (Index idle = 0; steps > 1 && root->total_.compare_exchange_strong(idle, steps))
        reportsTo_ = root;
}

Progress::~Progress() {
    if (reportsTo_ != nullptr) {
        reportsTo_->done_ = 0;
        reportsTo_->total_ = 0;
    }
}

void Progress::advance() {
    if (reportsTo_ != nullptr)
        ++reportsTo_->done_;
}

} // namespace tensorscope
