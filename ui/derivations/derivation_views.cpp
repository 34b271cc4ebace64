#include "ui/derivations/derivation_views.h"

#include "core/publish/tables/readings.h"
#include "core/publish/tree_exports.h"
#include "ui/figures/project_figures.h"

namespace sukima {
namespace {

enum ViewTab : std::uint8_t { TreeTab, BoxesTab, RulesTab, ComparisonTab, AcceptedTab, SpansTab, RanksTab };

} // namespace

DerivationViews::DerivationViews(Document& document)
    : Panel("derivationViews", document),
      tree_(new FigureView("derivationTree", tr("The derivation as a tree"))),
      boxes_(new FigureView("derivationBoxes", tr("The derivation as nested boxes"))),
      sequence_(new FigureView("sequence", tr("The derivation rule by rule"))),
      rules_(new TableView("rules", tr("Rules"))),
      pair_(new FigureView("comparison", tr("Two derivations side by side"))),
      differences_(new TableView("differences", tr("The rules in which they differ"))),
      spans_(new FigureView("spanChart", tr("The probability of each span"))),
      ranks_(new Plot("rankPlot", tr("Probability by rank"))),
      accepted_(new FigureView("acceptedReadings", tr("The accepted readings side by side"))),
      noAccepted_(new Placeholder("noAccepted", column({accepted_}))),
      addOffered_(styled(button("addOffered", {}, [this] { Q_EMIT schemaWanted(offered_); }), "link")) {
    pages_ = tabs(
        "derivationPages",
        {{tr("Tree"), tree_},
         {tr("Boxes"), boxes_},
         {tr("Rules"), makeRulesPage()},
         {tr("Compare"), makeComparisonPage()},
         {tr("Accepted"), noAccepted_},
         {tr("Spans"),
          boxed(column({paragraph(tr("Each bar is a span, with the probability that it is a unit. Pale bars "
                                     "that overlap are where the ambiguity lies. Click one to demand it.")),
                        {spans_, 1}}))},
         {tr("By rank"), ranks_}});
    setLayout(column({{pages_, 1}, row({{offerText_, 1}, addOffered_})}));
    connect(pages_, &QTabWidget::currentChanged, this, &DerivationViews::draw);
    for (const FigureView* view : {tree_, boxes_, sequence_}) {
        connect(view, &FigureView::spotClicked, this,
                [this](int, std::uint32_t node) { openRule(node, Page::Tree); });
    }
    connect(spans_, &FigureView::spotClicked, this, [this](int begin, std::uint32_t end) {
        Q_EMIT spanClaimed({static_cast<std::uint32_t>(begin), end}, true);
    });
}

QWidget* DerivationViews::makeRulesPage() {
    const auto opening = [this](Page page) {
        return [this, page] { openRule(rules_->currentRow().value_or(0), page); };
    };
    connect(described(applied_, tr("Step through the rules from S down")), &QSlider::valueChanged, this,
            [this](int applied) {
                sequence_->setFigure(derivationSequenceFigure(drawnIn(*analysed_, rows_.front()),
                                                              static_cast<std::uint32_t>(applied)));
                rules_->select(static_cast<std::uint32_t>(applied - 1));
            });
    connect(rules_, &TableView::currentChanged, this,
            [this](std::uint32_t row) { applied_->setValue(static_cast<int>(row) + 1); });
    connect(rules_, &TableView::activated, this, opening(Page::Tree));
    return boxed(column(
        {row({iconButton("back", tr("One rule back"), [this] { applied_->setValue(applied_->value() - 1); }),
              {applied_, 1},
              iconButton("forward", tr("One rule on"), [this] { applied_->setValue(applied_->value() + 1); }),
              button("ruleSchema", tr("Its schema"), opening(Page::Tree)),
              button("ruleExamples", tr("Its examples"), opening(Page::Concordance)),
              button("rulePair", tr("Its pair"), opening(Page::Growth),
                     tr("Show the pair that gave rise to this rule's schema."))}),
         {split("rulesSplit", Qt::Vertical, {{sequence_, 1}, {rules_, 1}}), 1}}));
}

QWidget* DerivationViews::makeComparisonPage() {
    return boxed(
        column({ratio_, {split("comparisonSplit", Qt::Vertical, {{pair_, 5}, {differences_, 3}}), 1}}));
}

void DerivationViews::showRows(Shared<Analysed> analysed, std::vector<RowPlace> rows) {
    analysed_ = std::move(analysed);
    rows_ = std::move(rows);
    if (rows_.size() > 1) {
        pages_->setCurrentIndex(ComparisonTab);
    }
    offerSchema(noIndex);
    draw();
}

void DerivationViews::offerSchema(std::uint32_t node) {
    constexpr int widestSchema = 260;
    const Analysis::Row& shown = rowAt(analysed_->analysis, rows_.front());
    const std::vector<Constraint>& answers = analysed_->decision().answers;
    const Analysis::Offer* best = nullptr;
    for (const Analysis::Offer& offer : shown.offers) {
        const Span words = shown.derivation.nodes[offer.node].span;
        const bool holdsLatest =
            !answers.empty() && words != answers.back().span && words.covers(answers.back().span);
        if (node == noIndex ? best == nullptr || holdsLatest : offer.node == node) {
            best = &offer;
        }
    }
    addOffered_->setVisible(best != nullptr);
    offerText_->setVisible(best != nullptr || node != noIndex);
    if (best == nullptr) {
        offerText_->setText(
            tr("No schema could join these parts: two slots always have a word between them."));
        return;
    }
    offered_ = best->schema;
    offerText_->setText(
        tr("No schema joins “%1”")
            .arg(qt(briefText(analysed_->words, shown.derivation.nodes[best->node].span, 2))));
    QString schema =
        fontMetrics().elidedText(qt(offered_.runningText()), Qt::ElideMiddle, Theme::scaled(widestSchema));
    addOffered_->setText(tr("Add the schema “%1”").arg(schema.replace('&', "&&")));
}

void DerivationViews::draw() {
    if (!analysed_ || rows_.empty()) {
        return;
    }
    const int page = pages_->currentIndex();
    if (page == TreeTab || page == BoxesTab) {
        FigureView* view = page == TreeTab ? tree_ : boxes_;
        view->setFigure((page == TreeTab ? derivationTreeFigure
                                         : derivationBoxesFigure)(drawnIn(*analysed_, rows_.front())));
        view->setTreeWriter([shown = analysed_, row = rows_.front()](TreeNotation notation) {
            return derivationFile(rowAt(shown->analysis, row).derivation, shown->decision().words,
                                  shown->words, notation);
        });
    } else if (page == RulesTab) {
        drawRules();
    } else if (page == ComparisonTab) {
        drawComparison();
    } else if (page == SpansTab) {
        spans_->setFigure(spanChartFigure(analysed_->words, analysed_->analysis.spanPosteriors));
    } else if (page == AcceptedTab) {
        drawAccepted();
    } else {
        drawRanks();
    }
}

void DerivationViews::drawAccepted() {
    std::vector<RowPlace> places = acceptedFirst(analysed_->analysis);
    std::erase_if(places, [&](RowPlace place) {
        const Analysis::Group& group = analysed_->analysis.groups[place.group];
        return !group.accepted || place.row != group.chosenRow.value_or(0);
    });
    if (places.empty()) {
        noAccepted_->explain(
            tr("Select a reading and press “Also possible” or “Paraphrase”. The readings that you "
               "accept stand side by side here, as one figure to export."));
        return;
    }
    noAccepted_->showContent();
    accepted_->setFigure(readingsFigure(*analysed_, places));
}

void DerivationViews::drawRanks() {
    const Analysis& analysis = analysed_->analysis;
    const bool isOfReadings = analysis.request.scoring == Scoring::Guided;
    std::vector<double> shares;
    if (isOfReadings) {
        std::ranges::transform(analysis.groups, std::back_inserter(shares), &Analysis::Group::probability);
    } else {
        std::ranges::transform(analysis.groups.front().rows, std::back_inserter(shares),
                               &Analysis::Row::posterior);
    }
    std::erase(shares, 0);
    ranks_->setData({{tr("Rank"), PlotAxis::Scale::Logarithmic},
                     {tr("Probability"), PlotAxis::Scale::Logarithmic},
                     {rankSeries(shares)},
                     {},
                     (isOfReadings ? rows_.front().group : rows_.front().row) + 1});
}

void DerivationViews::drawRules() {
    const auto drawn = share(drawnIn(*analysed_, rows_.front()));
    const std::uint32_t count = size32(drawn->derivation.nodes);
    rules_->setData(ruleTable(analysed_, rows_.front()));
    const QSignalBlocker quiet(applied_);
    applied_->setRange(0, static_cast<int>(count));
    applied_->setValue(applied_->maximum());
    sequence_->setFigure(derivationSequenceFigure(*drawn, count));
}

std::optional<RowPlace> DerivationViews::rowToCompare() const {
    if (rows_.size() > 1) {
        return rows_[1];
    }
    const RowPlace own = rows_.front();
    const std::vector<Analysis::Group>& groups = analysed_->analysis.groups;
    if (const std::uint32_t usual = groups[own.group].chosenRow.value_or(0); own.row != usual) {
        return RowPlace{own.group, usual};
    }
    if (groups.size() > 1) {
        const std::uint32_t other = own.group == 0 ? 1 : 0;
        return RowPlace{other, groups[other].chosenRow.value_or(0)};
    }
    return groups.front().rows.size() > 1 ? std::optional(RowPlace{0, own.row == 0 ? 1U : 0U}) : std::nullopt;
}

void DerivationViews::drawComparison() {
    const std::optional<RowPlace> other = rowToCompare();
    if (!other) {
        ratio_->setText(tr("Only one derivation is left, so there is nothing to compare it with."));
        pair_->setFigure({});
        differences_->setData({});
        return;
    }
    const Analysis& analysis = analysed_->analysis;
    const std::array chosen{rows_.front(), *other};
    std::array drawn{drawnIn(*analysed_, chosen[0]), drawnIn(*analysed_, chosen[1])};
    Figure both;
    for (std::size_t side = 0; side < drawn.size(); ++side) {
        drawn[side].isMarked = drawn[side].derivation.nodesNotIn(drawn[1 - side].derivation);
        Figure tree = derivationTreeFigure(drawn[side]);
        tree.addText(ChipText(translated(placeTitle(analysis, chosen[side])), ChipText::Style::Strong),
                     {-40, -43}, Qt::AlignRight, Figure::textSize, {Ink::Accent});
        both.addFigure(tree, {side == 0 ? 0 : both.bounds().right() + 14, 0});
    }
    pair_->setFigure(std::move(both));
    const double log10Ratio =
        chosen[0].group == chosen[1].group
            ? std::log10(rowAt(analysis, chosen[0]).posterior / rowAt(analysis, chosen[1]).posterior)
            : std::log10(analysis.groups[chosen[0].group].probability /
                         analysis.groups[chosen[1].group].probability);
    QString text =
        tr("Outlined are the nodes in which they differ. Select any two rows with Ctrl to compare those.");
    if (std::isfinite(log10Ratio)) {
        text.prepend(tr("The first is %1 times as likely as the second.")
                         .arg(std::abs(log10Ratio) < 2 ? decimalText(std::pow(10, log10Ratio), 2)
                                                       : powerOfTenText(log10Ratio)) +
                     ' ');
    }
    ratio_->setText(text);
    differences_->setData(differenceTable(analysed_, chosen));
}

void DerivationViews::openRule(std::uint32_t node, Page page) {
    const Derivation::Node& placed = rowAt(analysed_->analysis, rows_.front()).derivation.nodes[node];
    if (placed.rule == plainRule) {
        offerSchema(node);
        return;
    }
    if (placed.rule == flatRule) {
        Pattern filler;
        for (const Word& word : slice(analysed_->decision().words, placed.span)) {
            filler.elements.push_back({project().identity().key(word)});
        }
        follow(Link::toPattern({filler, Scope::Anywhere}, Page::Concordance));
        return;
    }
    const Query query =
        analysed_->project.query(analysed_->project.grammar->tree().pattern(placed.rule).withKinds({}));
    if (page != Page::Growth) {
        follow(Link::toPattern(query, page));
        return;
    }
    findingBirth_.run(
        [history = analysed_->project.history, rule = placed.rule](Progress&) {
            const auto birth = std::ranges::find(history->steps(), rule, &Step::result);
            if (birth == history->steps().end()) {
                throw Error(Message::tr("You added this schema yourself, so no pair gave rise to it."));
            }
            return static_cast<std::uint32_t>(birth - history->steps().begin());
        },
        [this, query](std::uint32_t step) {
            follow({Page::Growth, to::GrowthStep{.number = step, .focus = query}});
        });
}

} // namespace sukima
