#include "ui/corpus/sentences_page.h"

#include "core/language/typed_text.h"
#include "core/publish/examples.h"
#include "core/publish/tables/corpus.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"
#include "ui/corpus/source_dialogs.h"

namespace sukima {
namespace {

/// In the list that begins with "All sources".
int placeOf(const to::SentencesOf& wanted, const Corpus& corpus) {
    const auto found = std::ranges::find_if(corpus.sources, [&](const Source& source) {
        return wanted.id == 0 ? qt(source.name) == wanted.sourceName : source.id == wanted.id;
    });
    return found == corpus.sources.end() ? 0 : static_cast<int>(found - corpus.sources.begin()) + 1;
}

} // namespace

SentencesPage::SentencesPage(Document& document)
    : Panel("sentences", document), table_(new TableView("sentenceTable", tr("Sentences"))),
      syntax_(new SyntaxPane(document)) {
    const Action relist = [this] { listSentences(TableView::Position::Top); };
    source_ = choice("source", tr("Show one source"), {}, relist);
    metadata_ = choice("metadata", tr("Show the sentences with this field"), {}, relist);
    showsBoundaries_ = checkBox("boundaries", tr("Show word boundaries"),
                                [this] { listSentences(TableView::Position::Kept); });
    const Action parse =
        withCurrent([this](std::uint32_t sentence) { follow(Link::toSentence(*corpus_, sentence)); });
    const Action climb = withCurrent(
        [this](std::uint32_t sentence) { follow({Page::Growth, to::Climb{corpus_->sentence(sentence)}}); });
    const Action editCurrent = withCurrent([this](std::uint32_t sentence) { edit(sentence); });
    const Action divideCurrent = withCurrent([this](std::uint32_t sentence) { editBoundaries(sentence); });
    table_->addRowAction(tr("Parse"), {}, parse);
    table_->addRowAction(tr("Follow it up the tree"), {}, climb);
    table_->addRowAction(tr("Abstract the two selected"), {}, [this] { abstractSelected(); });
    table_->addRowAction(tr("Edit…"), {Qt::Key_F2}, editCurrent);
    table_->addRowAction(tr("Word boundaries…"), {}, divideCurrent);
    table_->addRowAction(tr("Fields…"), {}, [this] { editFields(); });
    table_->addRowAction(tr("Remove"), {QKeySequence::Delete}, [this] { removeSelected(); });
    connect(table_, &TableView::activated, this, parse);
    connect(table_, &TableView::currentChanged, this, &SentencesPage::showContext);
    context_->setTextFormat(Qt::RichText);
    context_->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    const auto fitContext = [this] {
        constexpr int contextLines = 3;
        context_->ensurePolished();
        context_->setFixedHeight(contextLines * context_->fontMetrics().lineSpacing() + Theme::scaled(4));
    };
    fitContext();
    connect(&Theme::instance(), &Theme::changed, this, fitContext, Qt::QueuedConnection);
    // A small screen may have no room for the tree.
    syntax_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    context_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    listing_.showsIn({table_});
    setLayout(column(
        {row({source_,
              metadata_,
              showsBoundaries_,
              {},
              button("parse", tr("Parse"), parse),
              button("climb", tr("Follow it up the tree"), climb),
              button("edit", tr("Edit…"), editCurrent),
              button("divide", tr("Word boundaries…"), divideCurrent),
              button("remove", tr("Remove"), [this] { removeSelected(); })}),
         {split("sentencesSplit", Qt::Vertical, {{boxed(column({{table_, 1}, context_})), 6}, {syntax_, 5}}),
          1}}));
}

Action SentencesPage::withCurrent(const std::function<void(std::uint32_t)>& action) {
    return [this, action] {
        if (const std::optional<std::uint32_t> row = table_->currentRow()) {
            action((*rows_)[*row]);
        } else if (!StaleMark::holds(table_)) {
            Q_EMIT Background::instance().failed(tr("Select a sentence first."));
        }
    };
}

void SentencesPage::open(const Link& link) {
    const auto* sentence = link.as<to::CorpusSentence>();
    const auto* source = link.as<to::SentencesOf>();
    if (sentence != nullptr || source != nullptr) {
        wanted_ = sentence != nullptr ? std::optional(sentence->id) : std::nullopt;
        source_->setCurrentIndex(source != nullptr ? placeOf(*source, *project().corpus) : 0);
        metadata_->setCurrentIndex(0);
        table_->setFilter({});
        listSentences(TableView::Position::Top);
    }
}

void SentencesPage::refresh() {
    if (!partsChanged({project().corpus})) {
        return;
    }
    QStringList names{tr("All sources")};
    for (const Source& source : project().corpus->sources) {
        names << qt(source.name);
    }
    setItems(source_, names);
    listingMetadata_.run([corpus = project().corpus](Progress&) { return fieldChoices(*corpus); },
                         [this](const std::vector<std::string>& lines) {
                             QStringList choices;
                             std::ranges::transform(lines, std::back_inserter(choices), qt);
                             const QString before =
                                 metadata_->currentIndex() > 0 ? metadata_->currentText() : QString();
                             setItems(metadata_, QStringList{tr("Any field")} + choices);
                             metadata_->setVisible(!choices.isEmpty());
                             if (!before.isEmpty() && before != metadata_->currentText()) {
                                 listSentences(TableView::Position::Top);
                             }
                         });
    listSentences(TableView::Position::Kept);
}

void SentencesPage::listSentences(TableView::Position position) {
    const Shared<Corpus> corpus = project().corpus;
    const SourceId source = indexOf(source_) == 0 ? 0 : corpus->sources[indexOf(source_) - 1].id;
    listing_.run([corpus, source,
                  line = indexOf(metadata_) == 0 ? std::string() : metadata_->currentText().toStdString()](
                     Progress&) { return share(chooseSentences(*corpus, source, line)); },
                 [this, corpus, position](const Shared<std::vector<std::uint32_t>>& rows) {
                     showRows(corpus, rows, position);
                 });
}

void SentencesPage::showRows(const Shared<Corpus>& corpus, const Shared<std::vector<std::uint32_t>>& rows,
                             TableView::Position position) {
    corpus_ = corpus;
    rows_ = rows;
    table_->setData(sentenceTable(corpus, rows, {.showsBoundaries = showsBoundaries_->isChecked()}),
                    position);
    if (const std::optional<std::uint32_t> index =
            corpus->indexOf(std::exchange(wanted_, std::nullopt).value_or(noIndex))) {
        table_->select(*index);
    }
    showContext();
}

void SentencesPage::showContext() {
    const std::optional<std::uint32_t> row = table_->currentRow();
    syntax_->showSentence(corpus_, row ? std::optional((*rows_)[*row]) : std::nullopt);
    if (!row) {
        context_->setText(tr("Select a sentence to read it among its neighbours.").toHtmlEscaped());
        return;
    }
    const SentenceContext context = contextOf(*corpus_, (*rows_)[*row]);
    context_->setText(QStringLiteral("%1<b>%2</b>%3")
                          .arg(qt(context.before).toHtmlEscaped(), qt(context.sentence).toHtmlEscaped(),
                               qt(context.after).toHtmlEscaped()));
}

void SentencesPage::edit(std::uint32_t sentence) {
    askText(this, tr("Edit the sentence"),
            tr("It is kept as you type it. Only what you change is divided into words again. If words come "
               "or go, a tree that you corrected is analysed afresh."),
            qt(corpus_->texts[sentence]), [this, id = corpus_->origins[sentence].id](const QString& text) {
                document().perform(tr("Edit the sentence"), retypeSentence, id, text.toStdString());
            });
}

void SentencesPage::editBoundaries(std::uint32_t sentence) {
    askText(this, tr("Word boundaries"),
            tr("Spaces are the word boundaries. Moving one has a corrected tree analysed afresh."),
            qt(join(corpus_->forms(sentence))),
            [this, id = corpus_->origins[sentence].id](const QString& text) {
                document().apply(tr("Edit the sentence"), [id, typed = text.toStdString()](
                                                              const Snapshot& before, Progress& progress) {
                    return editSentence(before, id, wordsAsTyped(*before.corpus, typed), progress);
                });
            });
}

std::set<SentenceId> SentencesPage::selectedSentences() const {
    std::set<SentenceId> ids;
    for (const std::uint32_t row : table_->selectedRows()) {
        ids.insert(ids.end(), corpus_->origins[(*rows_)[row]].id);
    }
    return ids;
}

void SentencesPage::editFields() {
    const auto ids = share(selectedSentences());
    if (ids->empty()) {
        return;
    }
    gatheringFields_.run(
        [corpus = corpus_, ids](Progress&) { return fieldsOfSentences(*corpus, *ids); },
        [this, ids](const std::vector<SharedField>& fields) {
            auto* dialog = new FieldsDialog(
                this,
                tr("Sentences selected: %1. Their own fields go before those of their sources.")
                    .arg(countText(real(ids->size()))),
                fields);
            connect(dialog, &QDialog::accepted, this, [this, dialog, ids] {
                document().perform(tr("Change the fields"), changeSentenceFields, *ids, dialog->changes());
            });
            dialog->open();
        });
}

void SentencesPage::removeSelected() {
    if (const std::set<SentenceId> ids = selectedSentences(); !ids.empty()) {
        document().perform(tr("Remove sentences"), removeSentences, ids);
    }
}

void SentencesPage::abstractSelected() {
    std::vector<std::uint32_t> selected = table_->selectedRows();
    keepFirst(selected, 2);
    QStringList typed;
    for (const std::uint32_t row : selected) {
        Pattern sentence;
        for (std::string& word : corpus_->forms((*rows_)[row])) {
            sentence.elements.push_back({std::move(word)});
        }
        typed << qt(sentence.text());
    }
    follow({Page::Pair, to::TwoTexts{typed.value(0), typed.value(1)}});
}

} // namespace sukima
