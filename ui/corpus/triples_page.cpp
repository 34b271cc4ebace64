#include "ui/corpus/triples_page.h"

#include "core/publish/tables/corpus.h"
#include "core/support/ordering.h"

namespace sukima {

TriplesPage::TriplesPage(Document& document)
    : Panel("triples", document), table_(new TableView("tripleTable", tr("Triples"))),
      placeholder_(new Placeholder("noTriples", column({table_}))) {
    topics_ = checkBox(
        "topics", tr("Count は-subjects too"),
        [this] { this->document().perform(tr("Choose the triples"), countTopics, topics_->isChecked()); },
        tr("Nouns with は or も that the analyser takes for subjects. They give far more triples, and are a "
           "little less sure than those with が."));
    table_->addRowAction(tr("Exclude or include"), {Qt::Key_X, QKeySequence::Delete},
                         [this] { toggleSelected(); });
    connect(table_, &TableView::activated, this, [this](std::uint32_t row) {
        if (const SentenceId sentence = corpus_->triples[(*rows_)[row]].sentence; sentence != noIndex) {
            follow({Page::Sentences, to::CorpusSentence{sentence}});
        }
    });
    listing_.showsIn({table_});
    // The tick follows the project, also when a change fails.
    connect(&document, &Document::idle, this, &TriplesPage::invalidate);
    setLayout(
        column({row({topics_,
                     {},
                     button("excludeTriple", tr("Exclude or include (X)"), [this] { toggleSelected(); }),
                     button("findClasses", tr("Find their classes"), [this] { follow(Area::Classes); })}),
                {placeholder_, 1}}));
}

void TriplesPage::open(const Link& link) {
    if (const auto* wanted = link.as<to::TriplesWith>()) {
        table_->setFilter(wanted->word);
    }
}

void TriplesPage::refresh() {
    if (document().waitingChanges() == 0) {
        topics_->setChecked(project().notebook->triples.includesTopics);
    }
    if (!partsChanged({project().corpus, project().notebook})) {
        return;
    }
    listing_.run(
        corpus_ == project().corpus ? LatestTask::Shown::Valid : LatestTask::Shown::Stale,
        [listed = project()](Progress&) {
            std::vector<std::uint32_t> rows = indices(listed.corpus->triples.size());
            std::erase_if(rows, [&](std::uint32_t row) {
                return listed.corpus->triples[row].subjectIsTopic && !listed.notebook->triples.includesTopics;
            });
            if (rows.empty()) {
                throw Error(explainNoTriples(*listed.corpus, listed.notebook->triples));
            }
            return share(std::move(rows));
        },
        [this, listed = project()](const Shared<std::vector<std::uint32_t>>& rows) {
            showRows(listed, rows);
        },
        [this](const QString& reason) {
            placeholder_->explain(reason, tr("Add files…"), [this] { Q_EMIT document().importWanted(); });
        });
}

void TriplesPage::showRows(const Snapshot& listed, const Shared<std::vector<std::uint32_t>>& rows) {
    const bool hasSameRows = corpus_ == listed.corpus && *rows_ == *rows;
    corpus_ = listed.corpus;
    rows_ = rows;
    placeholder_->showContent();
    table_->setData(tripleTable(corpus_, rows, listed.notebook->triples),
                    hasSameRows ? TableView::Position::SameRows : TableView::Position::Kept);
}

void TriplesPage::toggleSelected() {
    const std::vector<std::uint32_t> selected = table_->selectedRows();
    if (selected.empty()) {
        return;
    }
    std::vector<TripleText> triples;
    for (const std::uint32_t row : selected) {
        triples.push_back(corpus_->text(corpus_->triples[(*rows_)[row]]));
    }
    const bool isExcluded = TripleFilter(*corpus_, project().notebook->triples)
                                .isExcluded(corpus_->triples[(*rows_)[selected.front()]]);
    document().perform(tr("Exclude or include triples"), excludeTriples, triples, !isExcluded);
}

} // namespace sukima
