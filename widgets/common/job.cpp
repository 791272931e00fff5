#include "widgets/common/job.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace tensorscope {
namespace {

/// Oldest first; used only on the GUI thread.
QList<Job*> running;

QThreadPool& pool() {
    static QThreadPool* const threads = [] {
        auto* made = new QThreadPool;
        made->setMaxThreadCount(64); // a quick request must never queue behind slow ones
        return made;
    }();
    return *threads;
}

} // namespace

void Job::launch(std::function<std::function<void()>(Context&, const Post&)> work) {
    cancel();
    context_ = std::make_shared<Context>();
    started_ = Context::Clock::now();
    running << this;
    pool().start([work = std::move(work), context = context_, job = QPointer(this)] {
        const Post post = [context, job](std::function<void()> action) {
            QMetaObject::invokeMethod(
                QCoreApplication::instance(),
                [context, job, action = std::move(action)] {
                    if (job != nullptr && job->context_ == context)
                        action();
                },
                Qt::QueuedConnection);
        };
        std::function<void()> deliver;
        QString failure;
        try {
            deliver = work(*context, post);
        } catch (const Cancelled&) {
            failure = tr("Cancelled.");
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        post([job, failure, deliver = std::move(deliver)] {
            job->cancel();
            if (deliver)
                deliver();
            else
                emit job->failed(failure);
        });
    });
}

void Job::cancel() {
    if (context_)
        context_->cancel();
    context_.reset();
    running.removeOne(this);
}

bool Job::anyRunning() {
    return !running.isEmpty();
}

std::optional<double> Job::slowProgress(Context::Clock::duration age) {
    std::optional<double> progress;
    for (const Job* job : running)
        if (Context::Clock::now() - job->started_ >= age && progress.value_or(-1) < 0)
            progress = job->context_->progress();
    return progress;
}

void Job::stopAll() {
    for (const Job* job : running)
        job->context_->cancel();
}

bool Job::waitForThreads(int milliseconds) {
    return pool().waitForDone(milliseconds);
}

} // namespace tensorscope
