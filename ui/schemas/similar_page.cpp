#include "ui/schemas/similar_page.h"

#include "core/publish/tables/usage.h"
#include "ui/figures/class_figures.h"

namespace sukima {
struct SimilarPage::Likeness {
    Snapshot project;
    Shared<SlotAtlas> atlas;
    std::vector<SlotAtlas::SimilarSlot> similarSlots;
    std::vector<SlotAtlas::SimilarSchema> similarSchemas;
    Figure map;
};

SimilarPage::SimilarPage(Document& document, SchemaFocus& focus)
    : FocusPage("similar", document, focus),
      slot_(choice("similarSlot", tr("The slot"), {slotName(0)}, [this] { compare(); })),
      slotTable_(new TableView("similarSlots", tr("Slots like this one"))),
      schemaTable_(new TableView("similarSchemas", tr("Schemas like this one"))),
      map_(new FigureView("slotMap", tr("Map of similar slots"))) {
    placeholder_ = new Placeholder(
        "noSimilar",
        column(
            {tabs("similarViews",
                  {{tr("Slots like this one"),
                    boxed(column({row({label(tr("Slot")), slot_, {}}),
                                  {split("similarSplit", Qt::Vertical, {{slotTable_, 1}, {map_, 1}}), 1}}))},
                   {tr("Schemas like this one"), schemaTable_}})}));
    setLayout(column({placeholder_}));
    comparing_.showsIn({slotTable_, schemaTable_, map_});
    const auto openSlot = [this](std::uint32_t row) {
        follow(Link::toPattern(
            project().query(likeness_->atlas->slots()[likeness_->similarSlots[row].index].pattern),
            Page::Slots));
    };
    connect(slotTable_, &TableView::activated, this, openSlot);
    connect(map_, &FigureView::spotClicked, this, [openSlot](int, std::uint32_t id) {
        if (id > 0) {
            openSlot(id - 1);
        }
    });
    connect(schemaTable_, &TableView::activated, this, [this](std::uint32_t row) {
        follow(Link::toPattern(project().query(likeness_->similarSchemas[row].pattern), Page::Concordance));
    });
}

void SimilarPage::refresh() {
    if (offerTree(placeholder_) && requireHits(placeholder_) && found()->project.growth &&
        (partsChanged({found()}) || !likeness_)) {
        setItems(slot_, slotNames());
        compare();
    }
}

void SimilarPage::compare() {
    // The atlas is slow to make and serves every pattern.
    const bool isAtlasCurrent = likeness_ && likeness_->project.counts == found()->project.counts;
    comparing_.run(
        [listed = found(), slot = indexOf(slot_),
         atlas = isAtlasCurrent ? likeness_->atlas : nullptr](Progress& progress) {
            constexpr std::size_t mapped = 14;
            const CorpusView view = listed->project.view();
            if (listed->concordance.slotCount == 0) {
                throw Error(Message::tr("This pattern has no slot to compare."));
            }
            Likeness result{listed->project, atlas ? atlas : share(listed->project.slotAtlas(progress))};
            result.similarSlots = result.atlas->slotsLike(view, listed->concordance, slot, 60);
            result.similarSchemas = result.atlas->schemasLike(view, listed->concordance, 60);
            std::vector<MapLabel> labels;
            for (const std::pair<double, double>& place : result.atlas->map(
                     std::span(result.similarSlots).first(std::min(mapped, result.similarSlots.size())))) {
                const SlotAtlas::Slot shown =
                    labels.empty() ? SlotAtlas::Slot{listed->query().pattern, slot}
                                   : result.atlas->slots()[result.similarSlots[labels.size() - 1].index];
                labels.push_back({ChipText(slotInPattern(shown.pattern, shown.slot)), place, labels.empty()});
            }
            result.map = labelMapFigure(labels);
            return share(std::move(result));
        },
        [this](Shared<Likeness> result) {
            likeness_ = std::move(result);
            showLikeness();
        },
        [this](const QString& message) {
            likeness_ = nullptr;
            placeholder_->explain(message);
        });
}

void SimilarPage::showLikeness() {
    slotTable_->setData(
        similarSlotTable(likeness_->project.text, likeness_->atlas, {likeness_, &likeness_->similarSlots}));
    schemaTable_->setData(similarSchemaTable({likeness_, &likeness_->similarSchemas}));
    map_->setFigure(likeness_->map);
}

} // namespace sukima
