#include "ui/derivations/queue_page.h"

#include "core/support/ordering.h"
#include "core/text/limits.h"
#include "ui/derivations/analysis_tables.h"

namespace sukima {
namespace {

constexpr std::uint32_t mostQueued = 2000;

Verdict verdictOn(const Snapshot& project, const Sentence& words) {
    const Decision* decision = project.decisionFor(words);
    return decision == nullptr ? Verdict::Open : decision->verdict;
}

} // namespace

QueuePage::QueuePage(Document& document)
    : Panel("queue", document), longest_(numberBox("longest", tr("Longest sentence"),
                                                   {3, limits::parsedWords, 15}, [this] { rank(); })),
      table_(new TableView("queueTable", tr("Queue"))) {
    note_->setText(tr("Enter opens a sentence. There, Y and N answer, T chooses the derivation, and J goes "
                      "on to the next. A large corpus is sampled, %1 sentences at a time.")
                       .arg(countText(mostQueued)));
    placeholder_ =
        new Placeholder("noQueue", column({row({{note_, 1},
                                                label(tr("Words, at most")),
                                                longest_,
                                                button("rankAgain", tr("Rank again"), [this] { rank(); })}),
                                           {table_, 1}}));
    setLayout(column({placeholder_}));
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
    ranking_.run(
        [listed = project(), longest = valueOf(longest_)](Progress& progress) {
            std::vector<std::uint32_t> sentences =
                Random(listed.decisions->size()).permutation(listed.corpus->sentences.size());
            std::erase_if(sentences, [&](std::uint32_t index) {
                return listed.corpus->sentences[index].size() > longest;
            });
            keepFirst(sentences, mostQueued);
            return share(rankByUncertainty(listed.parser(), *listed.corpus, sentences, progress));
        },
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
    const Shared<Corpus> corpus = ranked_.corpus;
    table_->setData(
        {size32(*queue_),
         {Column::of(queue_, tr("Sentence"), -1,
                     [corpus](const UncertainSentence& item) {
                         return ChipText::ofWords(corpus->forms(item.index));
                     }),
          Column::of(
              queue_, tr("Entropy"), 80,
              [](const UncertainSentence& item) { return Value::decimal(item.entropy, 1); },
              tr("−Σ p log₂ p over its derivations under the guided scoring, in bits.")),
          Column::of(queue_, tr("Derivations"), 110,
                     [](const UncertainSentence& item) { return Value::count(item.derivations); }),
          Column::of(queue_, tr("Verdict"), 130,
                     [corpus, decided = project()](const UncertainSentence& item) {
                         return Value::muted(verdictTitle(verdictOn(decided, corpus->sentence(item.index))));
                     })}},
        TableView::Position::Kept);
}

void QueuePage::openRow(std::uint32_t row) {
    next_ = row + 1;
    follow(Link::toSentence(ranked_.corpus->sentence((*queue_)[row].index)));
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
