#pragma once

#include "engine/eval/context.h"

#include <QObject>

#include <memory>

namespace tensorscope {

/// Runs one piece of work at a time off the GUI thread. Starting another cancels the one before,
/// whose result is then never delivered; so does destroying the job.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr) : QObject(parent) {}
    ~Job() override { cancel(); }

    /// `work(context)` runs in the background and must own all that it uses; `deliver` gets its
    /// result on the GUI thread.
    template <class Work, class Deliver>
    void start(Work work, Deliver deliver) {
        startReporting([work = std::move(work)](Context& context, const Post&) { return work(context); },
                       std::move(deliver));
    }

    /// Runs something on the GUI thread, unless the job is no longer wanted by then.
    using Post = std::function<void(std::function<void()>)>;

    /// As start, but `work(context, post)` can show what it has so far.
    template <class Work, class Deliver>
    void startReporting(Work work, Deliver deliver) {
        launch([work = std::move(work),
                deliver = std::move(deliver)](Context& context, const Post& post) -> std::function<void()> {
            return [deliver, result = std::make_shared<decltype(work(context, post))>(work(context, post))] {
                deliver(std::move(*result));
            };
        });
    }

    void cancel();
    bool isRunning() const { return context_ != nullptr; }

    static bool anyRunning();
    /// The progress of the oldest job that has run for `age`; negative if it has none to report.
    static std::optional<double> slowProgress(Context::Clock::duration age);
    /// Stops every job, each of which then fails as cancelled.
    static void stopAll();
    /// False if some thread is still busy after that time.
    static bool waitForThreads(int milliseconds);

Q_SIGNALS:
    void failed(const QString& message);

private:
    void launch(std::function<std::function<void()>(Context&, const Post&)> work);

    std::shared_ptr<Context> context_;
    Context::Clock::time_point started_;
};

} // namespace tensorscope
