#include "ui/schemas/slots_page.h"

#include "core/publish/tables/usage.h"

#include <QGridLayout>

namespace sukima {

struct SlotsPage::Request {
    Shared<SchemaFocus::Found> found;
    FillerPart part;
    Analysis analysis;
    std::uint32_t slot;
    std::uint32_t otherSlot;
    std::string rival;
    std::array<std::uint32_t, 2> sources;

    [[nodiscard]] std::vector<Collexeme> collexemes(const SlotFillers& own, Progress& progress) const {
        const Snapshot& project = found->project;
        if (analysis == Covarying) {
            if (otherSlot == slot || otherSlot >= found->concordance.slotCount) {
                throw Error(Message::tr("Choose two different slots of the pattern."));
            }
            return covaryingCollexemes(own, {project.view(), found->concordance, otherSlot, part}, progress);
        }
        if (analysis == BetweenSources) {
            if (sources[0] == sources[1]) {
                throw Error(Message::tr("Choose two different source files."));
            }
            const auto within = [&](std::uint32_t source) {
                return SlotFillers(project.view(), found->concordance, slot, part,
                                   project.corpus->sources.at(source).id);
            };
            const std::array sides{within(sources[0]), within(sources[1])};
            if (found->subcorpus && std::min(sides[0].tokens, sides[1].tokens) == 0) {
                throw Error(Message::tr("One of these sources has no hit in this subcorpus."));
            }
            return distinctiveCollexemes(sides[0], sides[1], progress);
        }
        if (analysis == Simple) {
            return simpleCollexemes(own, *project.text, progress, found->sentences);
        }
        if (rival.empty()) {
            throw Error(Message::tr("Type the pattern to compare this one with, and press Enter."));
        }
        const Concordance other =
            project.concordance({project.pattern(rival), found->query().scope}, found->subcorpus, progress);
        if (other.hits.empty()) {
            throw Error(found->subcorpus ? Message::tr("This subcorpus has no hit.")
                                         : explainNoHits(project.view(), other.query, progress));
        }
        if (otherSlot >= other.slotCount) {
            throw Error(Message::tr("The other pattern has no slot %1.").arg(otherSlot + 1));
        }
        return distinctiveCollexemes(own, {project.view(), other, otherSlot, part}, progress);
    }
};

struct SlotsPage::Outcome {
    Shared<std::vector<SlotFillers>> all;
    PlotSeries ranks;
    Shared<std::vector<Collexeme>> collexemes;
    Message problem;
};

SlotsPage::SlotsPage(Document& document, SchemaFocus& focus)
    : FocusPage("slots", document, focus), summary_(new TableView("slotSummary", tr("The slots"))),
      table_(new TableView("fillers", tr("Fillers"))),
      result_(new Placeholder("noCollexemes", column({table_}))),
      ranks_(new Plot("fillerRanks", tr("Frequency of the fillers by rank"))) {
    const Action again = [this] { analyse(); };
    slot_ = choice("slot", tr("The slot"), {slotName(0)}, again);
    part_ = choice("fillerPart", tr("What to count of each filler"),
                   {tr("Head of the filler"), tr("First content word"), tr("Whole filler")}, again);
    analysis_ = choice("analysis", tr("Collostructional analysis"),
                       {tr("Simple collexemes"), tr("Distinctive: two patterns"),
                        tr("Distinctive: two sources"), tr("Covarying collexemes")},
                       [this] {
                           otherSlot_->setCurrentIndex(analysis_->currentIndex() == Covarying
                                                           ? (indexOf(slot_) == 0 ? 1 : 0)
                                                           : slot_->currentIndex());
                           analyse();
                       });
    rival_ = field("rival", tr("The other pattern"), again);
    QStringList anySlot;
    for (std::uint32_t slot = 0; slot < 9; ++slot) {
        anySlot << slotName(slot);
    }
    otherSlot_ = choice("otherSlot", tr("The other slot"), anySlot, again);
    sources_ = {choice("firstSource", tr("The first source"), {}, again),
                choice("secondSource", tr("The second source"), {}, again)};
    auto* grid = new QGridLayout;
    for (int cell = 0; cell < 9; ++cell) {
        QLabel* text = cells_[static_cast<std::size_t>(cell)] =
            label({}, cell < 3 || cell % 3 == 0 ? "muted" : "");
        text->setAlignment(cell % 3 == 0 ? Qt::AlignLeft : Qt::AlignRight);
        grid->addWidget(text, cell / 3, cell % 3);
    }
    QLayout* side = column({called("contingency", described(card(grid, Theme::spacing),
                                                            tr("The 2×2 table of the selected filler"))),
                            {ranks_, 1}});
    placeholder_ = new Placeholder(
        "noSlots",
        column({split(
            "slotsSplit", Qt::Vertical,
            {{summary_, 3},
             {column({row({slot_, part_, analysis_, {rival_, 8}, otherSlot_, sources_[0], sources_[1], {}}),
                      {split("fillersSplit", Qt::Horizontal, {{result_, 3}, {side, 2}}), 1}}),
              7}})}));
    setLayout(column({placeholder_}));
    connect(summary_, &TableView::currentChanged, this, [this](std::uint32_t row) {
        slot_->setCurrentIndex(static_cast<int>(row));
        analyse();
    });
    connect(table_, &TableView::currentChanged, this, &SlotsPage::showContingency);
    connect(table_, &TableView::activated, this, [this](std::uint32_t row) {
        const QString filler = qt((*collexemes_)[row].writtenFiller);
        follow({Page::Concordance, to::Hits{found()->query(), filler}});
    });
    analysing_.showsIn({result_, ranks_});
}

void SlotsPage::refresh() {
    if (!requireHits(placeholder_)) {
        return;
    }
    if (found()->concordance.slotCount == 0) {
        placeholder_->explain(tr("This pattern has no slot. Put an X where words may vary."));
        return;
    }
    if (!partsChanged({found()})) {
        return;
    }
    QStringList names;
    for (const Source& source : found()->project.corpus->sources) {
        names << qt(source.name);
    }
    setItems(slot_, slotNames());
    setItems(sources_[0], names);
    setItems(sources_[1], names);
    if (sources_[1]->currentIndex() == sources_[0]->currentIndex()) {
        sources_[1]->setCurrentIndex(sources_[1]->count() - 1);
    }
    analyse();
}

void SlotsPage::analyse() {
    const Request request{found(),
                          static_cast<FillerPart>(part_->currentIndex()),
                          static_cast<Analysis>(analysis_->currentIndex()),
                          indexOf(slot_),
                          indexOf(otherSlot_),
                          rival_->text().trimmed().toStdString(),
                          {indexOf(sources_[0]), indexOf(sources_[1])}};
    rival_->setVisible(request.analysis == AgainstPattern);
    otherSlot_->setVisible(request.analysis == AgainstPattern || request.analysis == Covarying);
    for (QComboBox* source : sources_) {
        source->setVisible(request.analysis == BetweenSources);
    }
    analysing_.run(
        [request](Progress& progress) {
            std::vector<SlotFillers> all;
            for (std::uint32_t slot = 0; slot < request.found->concordance.slotCount; ++slot) {
                all.emplace_back(request.found->project.view(), request.found->concordance, slot,
                                 request.part);
            }
            Outcome outcome{share(std::move(all))};
            const SlotFillers& own = outcome.all->at(request.slot);
            outcome.ranks = rankSeries({own.counts.begin(), own.counts.end()});
            try {
                outcome.collexemes = share(request.collexemes(own, progress));
            } catch (const Error& error) {
                outcome.problem = error.message();
            }
            return outcome;
        },
        [this, request](const Outcome& outcome) {
            summary_->setData(slotTable(outcome.all), TableView::Position::Kept);
            summary_->select(request.slot);
            ranks_->setData({{tr("Rank of the filler"), PlotAxis::Scale::Logarithmic},
                             {tr("Frequency"), PlotAxis::Scale::Logarithmic},
                             {outcome.ranks}});
            if (outcome.collexemes) {
                showCollexemes(outcome.collexemes, request);
            } else {
                result_->explain(translated(outcome.problem));
            }
        });
}

void SlotsPage::showCollexemes(const Shared<std::vector<Collexeme>>& collexemes, const Request& request) {
    collexemes_ = collexemes;
    text_ = request.found->project.text;
    const std::array<QStringList, 4> sides{
        {{tr("In the slot"), tr("Elsewhere")},
         {tr("This pattern"), tr("The other")},
         {sources_[0]->currentText().left(14), sources_[1]->currentText().left(14)},
         {tr("With it"), tr("Without it")}}};
    sides_ = sides[request.analysis];
    const CollexemeHeadings headings{
        request.slot, request.analysis == Covarying ? std::optional(request.otherSlot) : std::nullopt,
        Message::verbatim(sides_[0].toStdString())};
    result_->showContent();
    table_->setData(collexemeTable(text_, collexemes, headings));
    table_->select(0);
    showContingency(0);
}

void SlotsPage::showContingency(std::uint32_t row) {
    const Collexeme collexeme = row < collexemes_->size() ? (*collexemes_)[row] : Collexeme();
    const Contingency& table = collexeme.table;
    const QStringList texts{{},
                            sides_[0],
                            sides_[1],
                            qt(collexeme.writtenFiller).left(12),
                            countText(real(table.a)),
                            countText(real(table.b)),
                            tr("All others"),
                            countText(real(table.c)),
                            countText(real(table.d))};
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        cells_[cell]->setText(texts[static_cast<qsizetype>(cell)]);
    }
}

} // namespace sukima
