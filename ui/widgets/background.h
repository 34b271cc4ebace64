#pragma once

#include "core/support/progress.h"
#include "ui/drawing/strings.h"
#include "ui/widgets/stale_mark.h"

#include <QObject>

#include <functional>
#include <memory>
#include <span>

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
    /// Before the program ends: lets detached work finish, cancels the rest, and waits.
    void shutDown();

Q_SIGNALS:
    void runningChanged();
    /// For a failure that its view does not show itself.
    void failed(const QString& message);

private:
    Background() = default;

    friend void runDetached(Work work);

    std::vector<std::shared_ptr<Progress>> running_;
    std::vector<std::weak_ptr<Progress>> detached_;
};

/// Background work of which only the latest matters: starting more, or destroying this, cancels what runs and
/// drops its result. Every view gets its content through one, and so cannot be acted on while it is stale.
class LatestTask {
public:
    using Failure = std::function<void(const QString&)>;

    /// What is on show until the result comes. It stays valid if it answers the same question about the same
    /// things, so that keys pressed in quick succession are not lost.
    enum class Shown : std::uint8_t { Stale, Valid };

    LatestTask() = default;
    ~LatestTask();
    LatestTask(const LatestTask&) = delete;
    LatestTask& operator=(const LatestTask&) = delete;

    /// The widgets that show the result or act on it. From run() until the result comes, they are stale; see
    /// StaleMark.
    void showsIn(std::initializer_list<QWidget*> widgets) { mark_.cover(widgets); }

    /// onDone(work(progress)) runs on the window's thread. `onFailure` also hears of Cancel, and sees to what
    /// is on show. Without it, that stays stale, and a click on it runs the work again.
    template <typename Work, typename Done>
    void run(Work work, Done onDone, Failure onFailure = {}) {
        run(Shown::Stale, std::move(work), std::move(onDone), std::move(onFailure));
    }

    template <typename Work, typename Done>
    void run(Shown meanwhile, Work work, Done onDone, Failure onFailure = {}) {
        if (meanwhile == Shown::Stale) {
            mark_.set(true);
        }
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Progress&>>>();
        start({[result, work = std::move(work)](Progress& progress) { result->emplace(work(progress)); },
               [result, onDone = std::move(onDone)] { onDone(std::move(**result)); }, std::move(onFailure)});
    }

    /// The caller sees to what is on show.
    void cancel();
    [[nodiscard]] bool isRunning() const { return ticket_ != nullptr; }

private:
    struct Job {
        Background::Work work;
        std::function<void()> onDone;
        Failure onFailure;
    };

    void start(Job job);
    void finish(Job job, const std::optional<QString>& failure);
    void stop();
    void retry();

    std::shared_ptr<std::shared_ptr<Progress>> ticket_;
    std::optional<Job> unfinished_;
    StaleMark mark_{[this] { retry(); }};
};

/// Work that is seen through even if its view goes or the user quits, such as writing a file. A failure is
/// reported.
void runDetached(Background::Work work);

/// Freeing a large project takes longer than the window may stall.
template <typename Value>
void discardInBackground(Value value) {
    runDetached([held = std::make_shared<Value>(std::move(value))](Progress&) { *held = {}; });
}

} // namespace sukima
