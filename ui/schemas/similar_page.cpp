#include "ui/schemas/similar_page.h"

#include "core/text/unicode.h"
#include "ui/figures/class_figures.h"

namespace sukima {
namespace {

/// The pattern with one slot as a chip and the others faint.
ChipText slotInPattern(const Pattern& pattern, std::uint32_t wanted) {
    ChipText text;
    std::uint32_t slot = 0;
    for (const PatternElement& element : pattern.elements) {
        if (!element.isSlot()) {
            text.add(element.word);
        } else if (slot++ == wanted) {
            text.add(slotName(wanted).toStdString(), ChipText::Style::Slot, wanted);
        } else {
            text.add("X", ChipText::Style::Muted);
        }
    }
    return text;
}

QString counterpartText(const SlotAtlas::SimilarSchema& schema) {
    QStringList pairs;
    for (std::uint32_t slot = 0; slot < schema.counterparts.size(); ++slot) {
        if (schema.counterparts[slot] != noIndex) {
            pairs << slotName(slot) + u'→' + slotName(schema.counterparts[slot]);
        }
    }
    return pairs.join(' ');
}

} // namespace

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
    const auto openSlot = [this](std::uint32_t row) {
        follow(Link::toPattern({likeness_->atlas->slots()[likeness_->similarSlots[row].index].pattern},
                               "slots"));
    };
    connect(slotTable_, &TableView::activated, this, openSlot);
    connect(map_, &FigureView::spotClicked, this, [openSlot](int, std::uint32_t id) {
        if (id > 0) {
            openSlot(id - 1);
        }
    });
    connect(schemaTable_, &TableView::activated, this, [this](std::uint32_t row) {
        follow(Link::toPattern({likeness_->similarSchemas[row].pattern}, "concordance"));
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
                labels.push_back({slotInPattern(shown.pattern, shown.slot), place, labels.empty()});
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
    using Slot = SlotAtlas::SimilarSlot;
    using Schema = SlotAtlas::SimilarSchema;
    const Shared<std::vector<Slot>> near(likeness_, &likeness_->similarSlots);
    const Shared<std::vector<Schema>> schemas(likeness_, &likeness_->similarSchemas);
    const QString formula =
        tr("The cosine between the slots' heads, each weighted by √count × its positive pointwise mutual "
           "information with the slot. The tree's commonest schemas are compared.");
    slotTable_->setData(
        {size32(*near),
         {Column::of(near, tr("Slot"), -1,
                     [atlas = likeness_->atlas](const Slot& slot) {
                         return slotInPattern(atlas->slots()[slot.index].pattern,
                                              atlas->slots()[slot.index].slot);
                     }),
          Column::of(
              near, tr("Similarity"), 80,
              [](const Slot& slot) {
                  return Value(decimalText(slot.similarity, 2), slot.similarity, slot.similarity);
              },
              formula),
          Column::of(near, tr("Shared fillers"), -1, [text = likeness_->project.text](const Slot& slot) {
              return qt(join(text->table.spell(slot.sharedFillers), ", "));
          })}});
    schemaTable_->setData(
        {size32(*schemas),
         {Column::of(schemas, tr("Schema"), -2,
                     [](const Schema& schema) { return ChipText::ofPattern(schema.pattern); }),
          Column::of(
              schemas, tr("Similarity"), 80,
              [](const Schema& schema) {
                  return Value(decimalText(schema.similarity, 2), schema.similarity, schema.similarity);
              },
              tr("The mean similarity of each slot to its counterpart.")),
          Column::of(schemas, tr("Counterparts"), -1, counterpartText,
                     tr("Slots that change places suggest an alternation."))}});
    map_->setFigure(likeness_->map);
}

} // namespace sukima
