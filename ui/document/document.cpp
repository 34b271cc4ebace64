#include "ui/document/document.h"

#include "core/schema/phrase_growth.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QInputMethod>
#include <QScopeGuard>

namespace sukima {
namespace {

std::pair<qint64, QDateTime> sizeAndTime(const QString& path) {
    const QFileInfo file(path);
    return {file.size(), file.lastModified()};
}

void saveIfNeeded(Keeper& keeper, const Snapshot& project, Progress& progress) {
    if (!keeper.status().problem.empty()) {
        keeper.keep(project, progress);
    }
}

} // namespace

Document::Document(ProjectFile file, std::function<std::filesystem::path()> newRescuePath)
    : project_(file.saved()) {
    constexpr int watchingInterval = 1000;
    keeper_ = std::make_shared<Keeper>(std::move(file), std::move(newRescuePath));
    storage_ = keeper_->status();
    connect(&watcher_, &QTimer::timeout, this, &Document::lookAtFile);
    watcher_.start(watchingInterval);
}

Document::~Document() {
    if (running_) {
        running_->cancel();
    }
    discardInBackground(std::pair(std::move(project_), std::move(keeper_)));
}

int Document::waitingChanges() const {
    return static_cast<int>(std::ranges::count(queue_, Kind::Change, &Job::kind));
}

void Document::showFit(FitId fit) {
    if (std::exchange(shownFit_, fit) != fit) {
        Q_EMIT changed();
    }
}

void Document::enqueue(Kind kind, std::function<Steps()> prepare) {
    if (kind == Kind::Computing && whenFinished_) {
        return;
    }
    queue_.push_back({kind, std::move(prepare)});
    if (queue_.size() == 1) {
        startNext();
    }
    Q_EMIT storageChanged();
}

void Document::startNext() {
    const Steps steps = queue_.front().prepare();
    const auto outcome = std::make_shared<Outcome>();
    const auto work = [keeper = keeper_, project = project_, work = steps.work, outcome](Progress& progress) {
        const auto noteStorage = qScopeGuard([&] { outcome->storage = keeper->status(); });
        outcome->fromOutside = keeper->catchUp(project, progress);
        if (!outcome->fromOutside && work) {
            work(*keeper, project, progress);
        }
    };
    running_ = Background::instance().start(
        work, [self = QPointer(this), outcome, finish = steps.finish](const std::optional<QString>& failure) {
            if (self) {
                self->conclude(std::move(*outcome), failure, finish);
            }
        });
}

void Document::conclude(Outcome outcome, const std::optional<QString>& failure, const Then& finish) {
    const QPointer self(this);
    storage_ = std::move(outcome.storage);
    fileAsLastSeen_ = sizeAndTime(path());
    if (outcome.fromOutside) {
        // The job has not run yet. It runs next, on what the other program left.
        history_.remember(tr("Changes by another program"), project_);
        setProject(std::move(*outcome.fromOutside));
        startNext();
        return;
    }
    // The job stays in the queue meanwhile, so that what the views enqueue waits its turn.
    queue_.front().kind = Kind::Upkeep;
    if (!failure && finish) {
        finish();
    }
    if (!self) {
        return;
    }
    queue_.pop_front();
    if (isBusy()) {
        startNext();
    }
    Q_EMIT storageChanged();
    if (failure && !failure->isEmpty()) {
        Q_EMIT Background::instance().failed(*failure);
    }
    if (!isBusy()) {
        Q_EMIT idle();
    }
    if (whenFinished_) {
        takeTypedText();
    }
    if (!isBusy() && whenFinished_) {
        std::exchange(whenFinished_, {})();
    }
}

void Document::setProject(Snapshot next) {
    const LastIds last = project_.lastIds;
    project_ = std::move(next);
    LastIds& ids = project_.lastIds;
    ids = {std::max(ids.source, last.source), std::max(ids.sentence, last.sentence),
           std::max(ids.fit, last.fit)};
    Q_EMIT changed();
}

void Document::enqueueChange(Kind kind, const QString& title, Operation operation, Then then) {
    enqueue(kind, [this, title, operation = std::move(operation), then = std::move(then)] {
        const auto next = std::make_shared<Snapshot>();
        return Steps{[operation, next](Keeper& keeper, const Snapshot& project, Progress& progress) {
                         *next = operation(project, progress);
                         keeper.keep(*next, progress);
                     },
                     [this, title, next, then] {
                         history_.remember(title, project_);
                         setProject(std::move(*next));
                         if (then) {
                             then();
                         }
                     }};
    });
}

void Document::apply(const QString& title, Operation operation, Then then) {
    enqueueChange(Kind::Change, title, std::move(operation), std::move(then));
}

void Document::compute(const QString& title, Operation operation, Then then) {
    enqueueChange(Kind::Computing, title, std::move(operation), std::move(then));
}

void Document::grow(std::optional<GrowthSettings> settings, Then then) {
    compute(
        tr("Grow the tree"),
        [settings](const Snapshot& project, Progress& progress) {
            return sukima::grow(
                project, settings.value_or(project.growthSettings.value_or(usualGrowth(*project.corpus))),
                progress);
        },
        [this, then = std::move(then)] {
            Q_EMIT acted(QStringLiteral("grew"), countText(project_.growth->tree.size() - 1));
            if (then) {
                then();
            }
        });
}

void Document::travel(UndoHistory::Direction direction) {
    enqueue(Kind::Change, [this, direction] {
        if (history_.next(direction) == nullptr) {
            return Steps();
        }
        const Snapshot next = *history_.next(direction);
        return Steps{
            [next](Keeper& keeper, const Snapshot&, Progress& progress) { keeper.keep(next, progress); },
            [this, direction, next] {
                history_.step(direction, project_);
                setProject(next);
            }};
    });
}

void Document::undo() {
    takeTypedText();
    travel(UndoHistory::Direction::Back);
}

void Document::redo() {
    travel(UndoHistory::Direction::Forward);
}

void Document::forgetHistory() {
    history_.forget();
    Q_EMIT changed();
}

void Document::takeTypedText() {
    // Japanese that is still being converted is not in its field yet.
    QGuiApplication::inputMethod()->commit();
    Q_EMIT typedTextWanted();
}

void Document::whenUpToDate(Then then) {
    takeTypedText();
    enqueue(Kind::Upkeep, [then = std::move(then)] { return Steps{{}, then}; });
}

void Document::save(Then then) {
    takeTypedText();
    enqueue(Kind::Upkeep, [then = std::move(then)] {
        return Steps{[](Keeper& keeper, const Snapshot& project, Progress& progress) {
                         if (keeper.status().isDamaged) {
                             keeper.keep(project, progress);
                         } else {
                             saveIfNeeded(keeper, project, progress);
                         }
                     },
                     then};
    });
}

void Document::saveAs(const QString& target, Then then) {
    takeTypedText();
    enqueue(Kind::Change, [path = pathOf(target), then = std::move(then)] {
        return Steps{[path](Keeper& keeper, const Snapshot& project, Progress& progress) {
                         progress.begin(Message::tr("Saving a copy"));
                         keeper.saveAs(path, project, progress);
                     },
                     then};
    });
}

void Document::finish(Then then) {
    takeTypedText();
    whenFinished_ = std::move(then);
    if (isBusy()) {
        const auto isComputing = [](const Job& job) { return job.kind == Kind::Computing; };
        queue_.erase(std::remove_if(queue_.begin() + 1, queue_.end(), isComputing), queue_.end());
        if (isComputing(queue_.front())) {
            running_->cancel();
        }
    }
    enqueue(Kind::Upkeep, [] {
        return Steps{[](Keeper& keeper, const Snapshot& project, Progress& progress) {
            saveIfNeeded(keeper, project, progress);
            keeper.backUp();
        }};
    });
}

void Document::lookAtFile() {
    if (!isBusy() && sizeAndTime(path()) != fileAsLastSeen_) {
        enqueue(Kind::Upkeep, [] { return Steps(); });
    }
}

} // namespace sukima
