#include "ui/derivations/queue_page.h"

#include "core/publish/tables/derivations.h"

namespace sukima {

QueuePage::QueuePage(Document& document)
    : Panel("queue", document), longest_(numberBox("longest", tr("Longest sentence"),
                                                   {3, limits::parsedWords, 15}, [this] { rank(); })),
      table_(new TableView("queueTable", tr("Queue"))) {
    note_->setText(
        tr("Enter opens a sentence. There, the number keys answer, T chooses the reading, and J goes "
           "on to the next. A large corpus is sampled, %1 sentences at a time.")
            .arg(countText(mostQueued)));
    placeholder_ =
        new Placeholder("noQueue", column({row({{note_, 1},
                                                label(tr("Words, at most")),
                                                longest_,
                                                button("rankAgain", tr("Rank again"), [this] { rank(); })}),
                                           {table_, 1}}));
    setLayout(column({placeholder_}));
    ranking_.showsIn({table_});
    connect(table_, &TableView::activated, this, &QueuePage::openRow);
}

void QueuePage::refresh() {
    if (!offerTree(placeholder_)) {
        return;
    }
    if (queue_ && ranked_.grammar == project().grammar && ranked_.corpus == project().corpus) {
        showQueue();
    } else {
        rank();
    }
}

void QueuePage::rank() {
    ranking_.run([listed = project(), longest = valueOf(longest_)](
                     Progress& progress) { return share(rankQueue(listed, longest, progress)); },
                 [this, listed = project()](Shared<std::vector<UncertainSentence>> queue) {
                     ranked_ = listed;
                     queue_ = std::move(queue);
                     next_ = 0;
                     showQueue();
                     if (std::exchange(opensWhenRanked_, false)) {
                         openNext();
                     }
                 });
}

void QueuePage::showQueue() {
    table_->setData(queueTable(project(), ranked_.corpus, queue_), TableView::Position::Kept);
}

void QueuePage::openRow(std::uint32_t row) {
    next_ = row + 1;
    follow(Link::toSentence(*ranked_.corpus, (*queue_)[row].index));
}

void QueuePage::openNext() {
    if (!queue_ || ranked_.corpus != project().corpus) {
        opensWhenRanked_ = true;
        rank();
        return;
    }
    for (std::uint32_t row = next_; row < queue_->size(); ++row) {
        if (verdictOn(project(), ranked_.corpus->sentence((*queue_)[row].index)) == Verdict::Open) {
            openRow(row);
            return;
        }
    }
    Q_EMIT Background::instance().failed(
        tr("The queue has no more open sentences. Rank it again, or allow longer ones."));
}

} // namespace sukima
