#include "ui/corpus/triples_page.h"

#include "core/support/ordering.h"

namespace sukima {

TriplesPage::TriplesPage(Document& document)
    : Panel("triples", document), table_(new TableView("tripleTable", tr("Triples"))),
      placeholder_(new Placeholder("noTriples", column({table_}))) {
    topics_ = checkBox(
        "topics", tr("Count は-subjects too"),
        [this] {
            this->document().editNotebook(tr("Choose the triples"),
                                          [isOn = topics_->isChecked()](Notebook& notebook) {
                                              notebook.triples.includesTopics = isOn;
                                          });
        },
        tr("They give more triples, but a topic is less surely the verb's subject than a noun with が."));
    table_->addRowAction(tr("Exclude or include"), {Qt::Key_X, QKeySequence::Delete},
                         [this] { toggleSelected(); });
    connect(table_, &TableView::activated, this, [this](std::uint32_t row) {
        if (const SentenceId sentence = corpus_->triples[(*rows_)[row]].sentence; sentence != noIndex) {
            follow({.area = Area::Corpus, .page = "sentences", .number = sentence});
        }
    });
    setLayout(
        column({row({topics_,
                     {},
                     button("excludeTriple", tr("Exclude or include (X)"), [this] { toggleSelected(); }),
                     button("findClasses", tr("Find their classes"), [this] { follow({Area::Classes}); })}),
                {placeholder_, 1}}));
}

void TriplesPage::open(const Link& link) {
    if (!link.typed.isEmpty()) {
        table_->setFilter(link.typed.front());
    }
}

void TriplesPage::refresh() {
    topics_->setChecked(project().notebook->triples.includesTopics);
    if (!partsChanged({project().corpus, project().notebook})) {
        return;
    }
    listing_.run(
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
    const Shared<Corpus> corpus = corpus_ = listed.corpus;
    rows_ = rows;
    const auto word = [&](const QString& title, std::uint32_t Triple::* member) {
        return Column::of(rows, title, -1, [corpus, member](std::uint32_t row) {
            return qt(corpus->tripleWords[corpus->triples[row].*member]);
        });
    };
    placeholder_->showContent();
    table_->setData(
        {size32(*rows),
         {word(tr("Subject"), &Triple::subject), word(tr("Object"), &Triple::object),
          word(tr("Verb"), &Triple::verb),
          Column::of(rows, tr("Count"), 64,
                     [corpus](std::uint32_t row) { return Value::count(corpus->triples[row].count); }),
          Column::of(rows, tr("From"), -4,
                     [corpus](std::uint32_t row) {
                         const std::optional<std::uint32_t> sentence =
                             corpus->indexOf(corpus->triples[row].sentence);
                         return sentence ? ChipText::ofWords(corpus->forms(*sentence), ChipText::Style::Muted)
                                         : ChipText(qt(corpus->source(corpus->triples[row].source).name),
                                                    ChipText::Style::Muted);
                     })},
         [corpus, rows, filter = share(TripleFilter(*corpus, listed.notebook->triples))](std::uint32_t row) {
             return filter->isExcluded(corpus->triples[(*rows)[row]]);
         }},
        TableView::Position::Kept);
}

void TriplesPage::toggleSelected() {
    std::vector<std::uint32_t> selected = table_->selectedRows();
    if (selected.empty()) {
        return;
    }
    document().editNotebook(
        tr("Exclude or include triples"),
        [selected = std::move(selected), corpus = corpus_, rows = rows_](Notebook& notebook) {
            const auto textOf = [&](std::uint32_t row) {
                TripleText text = corpus->text(corpus->triples[(*rows)[row]]);
                text.subjectIsTopic = false;
                return text;
            };
            std::set<TripleText>& excluded = notebook.triples.excluded;
            const bool includes = excluded.contains(textOf(selected.front()));
            for (const std::uint32_t row : selected) {
                if (includes) {
                    excluded.erase(textOf(row));
                } else {
                    excluded.insert(textOf(row));
                }
            }
        });
}

} // namespace sukima
