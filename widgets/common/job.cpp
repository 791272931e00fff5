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

void Job::launch(std::function<std::function<void()>(Context&)> work) {
    cancel();
    context_ = std::make_shared<Context>();
    started_ = Context::Clock::now();
    running << this;
    pool().start([work = std::move(work), context = context_, job = QPointer(this)] {
        std::function<void()> deliver;
        QString failure;
        try {
            deliver = work(*context);
        } catch (const Cancelled&) {
            failure = tr("Cancelled.");
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [=, deliver = std::move(deliver)] {
                if (job == nullptr || job->context_ != context)
                    return;
                job->cancel();
                if (deliver)
                    deliver();
                else
                    emit job->failed(failure);
            },
            Qt::QueuedConnection);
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
