#include "ui/document/document.h"

#include <QEventLoop>
#include <QPointer>
#include <QTimer>

namespace sukima {
namespace {

/// Freeing a large project takes longer than the window may stall.
template <typename Value>
void discardInBackground(Value value) {
    runDetached([held = std::make_shared<Value>(std::move(value))](Progress&) { *held = {}; });
}

} // namespace

Document::Document(std::shared_ptr<ProjectFile> file, Snapshot project)
    : file_(std::move(file)), project_(std::move(project)) {}

Document::~Document() {
    if (running_) {
        running_->cancel();
    }
    undoable_.push_back({{}, std::move(project_)});
    discardInBackground(std::pair(std::move(undoable_), std::move(redoable_)));
}

Shared<Growth> Document::previousGrowth() const {
    const auto found = std::find_if(undoable_.rbegin(), undoable_.rend(), [&](const Moment& moment) {
        return moment.project.growth != project_.growth;
    });
    return found == undoable_.rend() ? nullptr : found->project.growth;
}

void Document::settle(int patience) {
    if (!isBusy()) {
        return;
    }
    QEventLoop loop;
    connect(this, &Document::idle, &loop, &QEventLoop::quit);
    QTimer::singleShot(patience, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
}

void Document::showFit(FitId fit) {
    if (std::exchange(shownFit_, fit) != fit) {
        Q_EMIT changed();
    }
}

void Document::enqueue(Job job) {
    queue_.push_back(std::move(job));
    if (queue_.size() == 1) {
        startNext();
    }
}

void Document::startNext() {
    auto [work, finish] = queue_.front()();
    running_ = Background::instance().start(
        work ? std::move(work) : [](Progress&) {},
        [self = QPointer(this), onSuccess = std::move(finish)](const std::optional<QString>& failure) {
            if (self && !failure && onSuccess) {
                onSuccess();
            }
            if (!self) {
                return;
            }
            if (failure && !failure->isEmpty()) {
                Q_EMIT Background::instance().failed(*failure);
            }
            self->queue_.pop_front();
            if (self->isBusy()) {
                self->startNext();
            } else {
                Q_EMIT self->idle();
            }
        });
}

void Document::remember(const QString& title, Snapshot next) {
    // A moment with a corpus or a tree of its own is costly, so a large project keeps fewer.
    constexpr std::size_t mostMoments = 200;
    constexpr std::uint64_t mostWordsHeld = 40'000'000;
    undoable_.push_back({title, std::exchange(project_, std::move(next))});
    std::uint64_t wordsHeld = 0;
    std::size_t kept = 1;
    for (auto later = undoable_.rbegin();
         kept < std::min(undoable_.size(), mostMoments) && wordsHeld < mostWordsHeld; ++later, ++kept) {
        const Snapshot& earlier = std::next(later)->project;
        wordsHeld += earlier.corpus != later->project.corpus || earlier.growth != later->project.growth
                         ? earlier.corpus->wordCount() + earlier.corpus->triples.size()
                         : 0;
    }
    std::deque<Moment> dropped = std::exchange(redoable_, {});
    for (; undoable_.size() > kept; undoable_.pop_front()) {
        dropped.push_back(std::move(undoable_.front()));
    }
    if (!dropped.empty()) {
        discardInBackground(std::move(dropped));
    }
}

void Document::apply(const QString& title, Operation operation, std::function<void()> then) {
    enqueue([this, title, operation = std::move(operation), then = std::move(then)] {
        auto next = std::make_shared<Snapshot>();
        const Background::Work work = [file = file_, before = project_, operation, next](Progress& progress) {
            *next = operation(before, progress);
            file->save(before, *next, progress);
        };
        return std::pair(work, std::function([this, title, next, then] {
                             remember(title, std::move(*next));
                             Q_EMIT changed();
                             if (then) {
                                 then();
                             }
                         }));
    });
}

void Document::editNotebook(const QString& title, std::function<void(Notebook&)> edit) {
    apply(title, [edit = std::move(edit)](const Snapshot& project, Progress& progress) {
        return sukima::editNotebook(project, edit, progress);
    });
}

void Document::grow(std::optional<GrowthSettings> settings, std::function<void()> then) {
    apply(
        tr("Grow the tree"),
        [settings](const Snapshot& project, Progress& progress) {
            return sukima::grow(
                project, settings.value_or(project.growth ? project.growth->settings : GrowthSettings()),
                progress);
        },
        [this, then = std::move(then)] {
            Q_EMIT acted(QStringLiteral("grew"), countText(project_.growth->tree.size() - 1));
            if (then) {
                then();
            }
        });
}

void Document::travel(std::deque<Moment>& from, std::deque<Moment>& to) {
    enqueue([this, &from, &to]() -> std::pair<Background::Work, std::function<void()>> {
        if (from.empty()) {
            return {};
        }
        return {[file = file_, before = project_, after = from.back().project](Progress& progress) {
                    file->save(before, after, progress);
                },
                [this, &from, &to] {
                    to.push_back({from.back().title, std::exchange(project_, from.back().project)});
                    from.pop_back();
                    Q_EMIT changed();
                }};
    });
}

void Document::undo() {
    travel(undoable_, redoable_);
}

void Document::redo() {
    travel(redoable_, undoable_);
}

void Document::forgetHistory() {
    undoable_.clear();
    Q_EMIT changed();
}

void Document::saveAs(const QString& target, std::function<void()> then) {
    enqueue([this, target, then = std::move(then)] {
        auto copy = std::make_shared<std::shared_ptr<ProjectFile>>(file_);
        const Background::Work work = [copy, path = pathOf(target)](Progress& progress) {
            progress.begin(Message::tr("Saving a copy"));
            if (std::error_code error; !std::filesystem::equivalent(path, (*copy)->path(), error)) {
                (*copy)->copyTo(path);
                *copy = std::make_shared<ProjectFile>(ProjectFile::open(path));
            }
        };
        return std::pair(work, std::function([this, copy, then] {
                             file_ = *copy;
                             then();
                         }));
    });
}

} // namespace sukima
