#pragma once

#include "core/support/progress.h"
#include "ui/drawing/strings.h"

#include <QObject>

#include <functional>
#include <memory>

namespace sukima {

/// All work that runs off the window's thread, for the status bar to show and cancel. Use it from the
/// window's thread only.
class Background : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(Progress&)>;
    /// Gets nothing on success, the message on failure, and an empty message after Cancel.
    using Completion = std::function<void(const std::optional<QString>&)>;

    static Background& instance();

    /// `work` runs on another thread, so it must own all that it uses. `completion` runs on this one.
    std::shared_ptr<Progress> start(Work work, Completion completion);

    [[nodiscard]] std::span<const std::shared_ptr<Progress>> running() const { return running_; }
    void cancelAll();
    /// Cancels everything and waits for it, before the program ends.
    void shutDown();

Q_SIGNALS:
    void runningChanged();
    /// For a failure that its view does not show itself.
    void failed(const QString& message);

private:
    Background() = default;

    std::vector<std::shared_ptr<Progress>> running_;
};

/// Background work of which only the latest matters: starting more, or destroying this, cancels what runs and
/// drops its result.
class LatestTask {
public:
    using Failure = std::function<void(const QString&)>;

    LatestTask() = default;
    ~LatestTask() { cancel(); }
    LatestTask(const LatestTask&) = delete;
    LatestTask& operator=(const LatestTask&) = delete;

    /// onDone(work(progress)) runs on the window's thread. `onFailure` also hears of Cancel.
    template <typename Work, typename Done>
    void run(Work work, Done onDone, Failure onFailure = {}) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Progress&>>>();
        start([result, work = std::move(work)](Progress& progress) { result->emplace(work(progress)); },
              [result, onDone = std::move(onDone)] { onDone(std::move(**result)); }, std::move(onFailure));
    }

    void cancel();
    [[nodiscard]] bool isRunning() const { return ticket_ != nullptr; }

private:
    void start(Background::Work work, std::function<void()> onDone, Failure onFailure);

    std::shared_ptr<std::shared_ptr<Progress>> ticket_;
};

/// Work that is seen through even if its view goes, such as writing a file. A failure is reported.
void runDetached(Background::Work work);

} // namespace sukima
