#include "ui/schemas/concordance_page.h"

#include "core/publish/examples.h"
#include "core/publish/tables/usage.h"
#include "core/support/files.h"
#include "core/support/ordering.h"
#include "ui/widgets/exporting.h"

namespace sukima {
ConcordancePage::ConcordancePage(Document& document, SchemaFocus& focus)
    : FocusPage("concordance", document, focus), table_(new TableView("hits", tr("Concordance"))) {
    const Action relist = [this] { list(TableView::Position::Top); };
    sampleSize_ =
        numberBox("sampleSize", tr("Show a random sample of this many hits"), {0, 99'999, 0}, relist);
    sampleSize_->setSpecialValueText(tr("All"));
    sampleSize_->setSingleStep(50);
    seed_ = numberBox("seed", tr("The same seed gives the same sample"), {1, 9999, 1}, relist);
    table_->addRowAction(tr("Exclude or include"), {Qt::Key_X, QKeySequence::Delete},
                         [this] { toggleExclusion(); });
    table_->addRowAction(tr("Label…"), {Qt::Key_L, Qt::Key_F2}, [this] { labelSelected(); });
    table_->addRowAction(tr("Realign"), {Qt::Key_R}, [this] { realign(); });
    table_->addRowAction(tr("Show in the corpus"), {}, [this] {
        if (const std::optional<std::uint32_t> row = table_->currentRow()) {
            follow({Page::Sentences,
                    to::CorpusSentence{
                        listed_->concordance.key((*hits_)[*row], *listed_->project.corpus).sentence}});
        }
    });
    placeholder_ = new Placeholder(
        "noHits", column({row({label(tr("Sample")),
                               sampleSize_,
                               label(tr("Seed")),
                               seed_,
                               tally_,
                               {},
                               button("exclude", tr("Exclude (X)"), [this] { toggleExclusion(); }),
                               button("label", tr("Label (L)"), [this] { labelSelected(); }),
                               button("realign", tr("Realign (R)"), [this] { realign(); }),
                               button(
                                   "examples", tr("Examples…"), [this] { exportExamples(); },
                                   tr("Export the selected lines, or all on show, as numbered examples with "
                                      "their sources."))}),
                          {table_, 1}}));
    setLayout(column({placeholder_}));
    connect(table_, &TableView::activated, this, [this](std::uint32_t row) {
        follow(Link::toSentence(*listed_->project.corpus, listed_->concordance.hits[(*hits_)[row]].sentence));
    });
}

void ConcordancePage::open(const Link& link) {
    if (const auto* hits = link.as<to::Hits>()) {
        table_->setFilter(hits->filter);
    }
}

void ConcordancePage::refresh() {
    if (!requireHits(placeholder_) || listed_ == found()) {
        return;
    }
    if (!listed_ || listed_->query() != found()->query()) {
        list(TableView::Position::Top);
    } else {
        list(listed_->project.text == found()->project.text ? TableView::Position::SameRows
                                                            : TableView::Position::Kept);
    }
}

void ConcordancePage::list(TableView::Position position) {
    listed_ = found();
    const Concordance& concordance = listed_->concordance;
    hits_ = share(valueOf(sampleSize_) == 0
                      ? indices(concordance.hits.size())
                      : sampleOf(size32(concordance.hits), valueOf(sampleSize_), valueOf(seed_)));
    seed_->setEnabled(valueOf(sampleSize_) > 0);
    const std::uint32_t excluded = size32(concordance.hits) - concordance.hitCount();
    tally_->setText(excluded == 0 ? QString() : tr("Excluded: %1").arg(countText(excluded)));
    table_->setMirrored(ChipText::ofPattern(concordance.query.pattern).isRightToLeft());
    table_->setData(concordanceTable(listed_->project, {listed_, &concordance}, hits_), position);
}

std::vector<HitKey> ConcordancePage::selectedHits() const {
    std::vector<HitKey> keys;
    for (const std::uint32_t row : table_->selectedRows()) {
        keys.push_back(listed_->concordance.key((*hits_)[row], *listed_->project.corpus));
    }
    return keys;
}

void ConcordancePage::toggleExclusion() {
    if (const std::optional<std::uint32_t> row = table_->currentRow()) {
        const bool excludes = !listed_->concordance.hits[(*hits_)[*row]].isExcluded;
        document().performOn(listed_->spelledQuery(), tr("Exclude or include hits"), excludeHits,
                             selectedHits(), excludes);
        table_->step(1);
        report("excluded");
    }
}

void ConcordancePage::labelSelected() {
    const std::vector<HitKey> hits = selectedHits();
    if (hits.empty()) {
        return;
    }
    const HitMarks& marks = listed_->project.marks(listed_->query());
    const auto mark = marks.find(hits.front());
    askText(
        table_, tr("Label"), tr("A label for the selected hits, to sort and filter by:"),
        mark == marks.end() ? QString() : qt(mark->second.label),
        [this, hits, query = listed_->spelledQuery()](const QString& text) {
            document().performOn(query, tr("Label hits"), labelHits, hits, text.toStdString());
        },
        Unfinished::Kept);
}

void ConcordancePage::realign() {
    if (const std::optional<std::uint32_t> row = table_->currentRow()) {
        table_->select(*row);
        document().performOn(listed_->spelledQuery(), tr("Realign a hit"), realignHit,
                             listed_->concordance.key((*hits_)[*row], *listed_->project.corpus));
    }
}

void ConcordancePage::exportExamples() {
    if (StaleMark::holds(table_)) {
        return;
    }
    const std::vector<std::uint32_t> selected = table_->selectedRows();
    std::vector<std::uint32_t> chosen;
    for (const std::uint32_t row : selected.size() > 1 ? selected : table_->shownRows()) {
        if (!listed_->concordance.hits[(*hits_)[row]].isExcluded) {
            chosen.push_back((*hits_)[row]);
        }
    }
    exportFile(this, tr("Export numbered examples"), {tr("Text (*.txt)"), tr("LaTeX (*.tex)")},
               [listed = listed_, chosen](const std::filesystem::path& path, Progress&) {
                   writeBytes(
                       path,
                       examplesFile(examplesOf(*listed->project.corpus, listed->concordance, chosen), path));
               });
}

} // namespace sukima
