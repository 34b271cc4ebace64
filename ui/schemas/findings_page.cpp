#include "ui/schemas/findings_page.h"

#include "core/publish/tables/findings.h"
#include "core/schema/phrase_growth.h"
#include "core/support/ordering.h"

namespace sukima {

FindingsPage::FindingsPage(Document& document, SchemaFocus& focus)
    : FocusPage("findings", document, focus), table_(new TableView("findingsTable", tr("Findings"))),
      variants_(new TableView("variants", tr("Variants"))) {
    const Action relist = [this] { list(TableView::Position::Top); };
    QStringList kinds{tr("All kinds")};
    for (const std::string_view name : enumNames<ConstructionKind>) {
        kinds << translated(kindTitle(named<ConstructionKind>(name).value()));
    }
    kind_ = choice("constructionKind", tr("Kind of construction"), kinds, relist);
    word_ = field("withWord", tr("With the word…"), relist);
    word_->setClearButtonEnabled(true);
    subcorpus_ = new SubcorpusChoice("subcorpus", [this] {
        list(TableView::Position::Top);
        if (found()) {
            this->focus().show(found()->query(), filter().subcorpus);
        }
    });
    subcorpus_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    variants_->hide();
    none_ = new Placeholder("noFindings",
                            column({split("findingsSplit", Qt::Vertical, {{table_, 7}, {variants_, 3}})}));
    placeholder_ =
        new Placeholder("noTreeToList", column({limit_, row({kind_, word_, subcorpus_, {}}), {none_, 1}}));
    setLayout(column({placeholder_}));
    listing_.showsIn({none_});

    constexpr int pauseMilliseconds = 250;
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, relist);
    connect(word_, &QLineEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
    for (TableView* table : {table_, variants_}) {
        // A click on the row that is current already must bring the focus back to it.
        const auto choose = [this, table] {
            if (const std::optional<std::uint32_t> row = table->currentRow()) {
                const to::Hits hits = hitsAt(table, *row);
                this->focus().show(std::get<Query>(hits.query), hits.subcorpus);
            }
        };
        connect(table, &TableView::currentChanged, this, choose);
        connect(table->view(), &QTableView::clicked, this, choose);
        connect(table, &TableView::activated, this,
                [this, table](std::uint32_t row) { follow({Page::Concordance, hitsAt(table, row)}); });
    }
}

/// Variants are counted in the whole corpus.
to::Hits FindingsPage::hitsAt(const TableView* table, std::uint32_t row) const {
    const SchemaId schema = table == variants_ ? (*variantIds_)[row] : (*listed_.entries)[row].schema;
    return {.query = listed_.explorer->project().query(listed_.explorer->tree().pattern(schema)),
            .subcorpus = table == variants_ ? std::nullopt : listed_.subcorpus};
}

void FindingsPage::refresh() {
    if (!offerTree(placeholder_) || !focus().explorer()) {
        return;
    }
    pointAtFocus();
    if (!partsChanged({focus().explorer()})) {
        return;
    }
    kind_->setVisible(focus().explorer()->tree().isOfPhrases());
    explainLimit();
    const bool isSameTree =
        listed_.explorer && listed_.explorer->project().growth == focus().explorer()->project().growth;
    if (divided_.lock() == focus().explorer()->project().corpus) {
        list(isSameTree ? TableView::Position::Kept : TableView::Position::Top);
    } else {
        offerSubcorpora();
    }
}

void FindingsPage::explainLimit() {
    const Snapshot& grown = focus().explorer()->project();
    if (grown.growth->settings.units == Units::Phrases) {
        limit_->say(translated(growthLimit(grown)));
        return;
    }
    limit_->say(tr("This tree grew from whole sentences, as in the paper. Ordinary text gives far better "
                   "findings when it grows from phrases."),
                tr("Grow from phrases"), [this] { document().grow(usualGrowth(*project().corpus)); });
}

void FindingsPage::offerSubcorpora() {
    const Shared<Corpus> corpus = focus().explorer()->project().corpus;
    subcorpus_->offerPartsOf(corpus, [this, corpus] {
        divided_ = corpus;
        list(TableView::Position::Top);
    });
}

FindingsFilter FindingsPage::filter() const {
    FindingsFilter wanted{.words = word_->text().toStdString()};
    if (!kind_->isHidden() && indexOf(kind_) > 0) {
        wanted.kind = static_cast<ConstructionKind>(indexOf(kind_) - 1);
    }
    wanted.subcorpus = subcorpus_->current();
    return wanted;
}

void FindingsPage::list(TableView::Position position) {
    pause_.stop();
    const Shared<TreeExplorer> explorer = focus().explorer();
    if (!explorer) {
        return;
    }
    listing_.run(
        position == TableView::Position::Kept ? LatestTask::Shown::Valid : LatestTask::Shown::Stale,
        [explorer, wanted = filter()](Progress& progress) {
            return Listing{explorer, share(listFindings(explorer->project(), wanted, progress)),
                           wanted.subcorpus};
        },
        [this, position](Listing listing) {
            listed_ = std::move(listing);
            table_->setData(findingsTable(listed_.explorer->project(), listed_.entries), position);
            pointAtFocus();
            if (!listed_.entries->empty()) {
                none_->showContent();
            } else if (listed_.explorer->mostTelling().empty()) {
                none_->explain(tr("Nothing recurs often enough to count as a finding. The tree has all the "
                                  "schemas that grew."),
                               tr("Show the tree"), [this] { follow(Page::Tree); });
            } else {
                none_->explain(
                    tr("No finding fits these choices. To look for a pattern of your own, type it above."));
            }
        },
        [this](const QString& message) { none_->explain(message); });
}

/// Marks the entry that is in focus or has the variant that is, and no other.
void FindingsPage::pointAtFocus() {
    if (!listed_.entries) {
        return;
    }
    const SchemaId schema =
        found() ? listed_.explorer->project().schemaFor(found()->query().pattern).value_or(rootSchema)
                : rootSchema;
    const auto entry = std::ranges::find_if(*listed_.entries, [&](const FindingEntry& each) {
        return each.schema == schema || contains(each.variants, schema);
    });
    if (table_->selectedRows().size() < 2) {
        table_->select(static_cast<std::uint32_t>(entry - listed_.entries->begin()));
    }
    const std::vector<SchemaId> variants =
        entry == listed_.entries->end() ? std::vector<SchemaId>() : entry->variants;
    if (!variantIds_ || variants != *variantIds_ || variantsOf_.lock() != listed_.explorer) {
        variantIds_ = share(variants);
        variantsOf_ = listed_.explorer;
        variants_->setData(
            schemaTable(listed_.explorer, variantIds_, {Message::tr("Variants of the chosen construction")}));
    }
    variants_->setVisible(!variants.empty());
    variants_->select(static_cast<std::uint32_t>(std::ranges::find(variants, schema) - variants.begin()));
}

} // namespace sukima
