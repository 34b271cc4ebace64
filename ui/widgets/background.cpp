#include "ui/widgets/background.h"

#include <QThreadPool>

namespace sukima {
namespace {

QThreadPool& pool() {
    // Enough that a short task never waits behind long ones; the engine shares the cores among them.
    constexpr int threads = 16;
    QThreadPool::globalInstance()->setMaxThreadCount(threads);
    return *QThreadPool::globalInstance();
}

std::optional<QString> attempt(const Background::Work& work, Progress& progress) {
    try {
        work(progress);
        return std::nullopt;
    } catch (const Cancelled&) {
        return QString();
    } catch (const Error& error) {
        return translated(error.message());
    } catch (const std::bad_alloc&) {
        return Background::tr("There is not enough memory for this. Nothing was changed.");
    } catch (const std::exception& error) {
        return Background::tr("This did not work, and nothing was changed: %1")
            .arg(QString::fromUtf8(error.what()));
    }
}

} // namespace

Background& Background::instance() {
    static Background background;
    return background;
}

std::shared_ptr<Progress> Background::start(Work work, Completion completion) {
    auto progress = running_.emplace_back(std::make_shared<Progress>());
    pool().start([this, progress, work = std::move(work), completion = std::move(completion)]() mutable {
        std::optional<QString> failure = attempt(work, *progress);
        work = nullptr;
        QMetaObject::invokeMethod(
            this,
            [this, progress, failure = std::move(failure), completion = std::move(completion)] {
                // Work that follows starts before this is taken off the list, so the list is empty only when
                // all is done.
                completion(failure);
                std::erase(running_, progress);
                Q_EMIT runningChanged();
            },
            Qt::QueuedConnection);
    });
    Q_EMIT runningChanged();
    return progress;
}

void Background::cancelAll() {
    for (const std::shared_ptr<Progress>& progress : running_) {
        progress->cancel();
    }
}

void Background::shutDown() {
    cancelAll();
    pool().waitForDone();
}

void LatestTask::cancel() {
    if (const auto ticket = std::exchange(ticket_, nullptr)) {
        (*ticket)->cancel();
    }
}

void LatestTask::start(Background::Work work, std::function<void()> onDone, Failure onFailure) {
    cancel();
    ticket_ = std::make_shared<std::shared_ptr<Progress>>();
    *ticket_ = Background::instance().start(
        std::move(work), [this, ticket = std::weak_ptr(ticket_), onDone = std::move(onDone),
                          onFailure = std::move(onFailure)](const std::optional<QString>& failure) {
            if (ticket.expired()) {
                return;
            }
            ticket_.reset();
            if (!failure) {
                onDone();
            } else if (onFailure) {
                onFailure(failure->isEmpty() ? Background::tr("Cancelled.") : *failure);
            } else if (!failure->isEmpty()) {
                Q_EMIT Background::instance().failed(*failure);
            }
        });
}

void runDetached(Background::Work work) {
    Background::instance().start(std::move(work), [](const std::optional<QString>& failure) {
        if (failure && !failure->isEmpty()) {
            Q_EMIT Background::instance().failed(*failure);
        }
    });
}

} // namespace sukima
