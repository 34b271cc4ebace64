#include "ui/derivations/derivation_views.h"

#include "core/publish/tree_exports.h"
#include "ui/figures/project_figures.h"

namespace sukima {
namespace {

enum ViewTab : std::uint8_t { TreeTab, BoxesTab, RulesTab, ComparisonTab, SpansTab, RanksTab };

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
      ranks_(new Plot("rankPlot", tr("Probability by rank"))) {
    pages_ =
        tabs("derivationPages",
             {{tr("Tree"), tree_},
              {tr("Boxes"), boxes_},
              {tr("Rules"), makeRulesPage()},
              {tr("Compare"), makeComparisonPage()},
              {tr("Spans"),
               boxed(column(
                   {paragraph(tr("Each bar is a span, with the probability that it fills a slot. Pale bars "
                                 "that overlap are where the ambiguity lies. Click one to demand it.")),
                    {spans_, 1}}))},
              {tr("By rank"), ranks_}});
    setLayout(column({pages_}));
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
                sequence_->setFigure(
                    derivationSequenceFigure(drawnRow(rows_.front()), static_cast<std::uint32_t>(applied)));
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

void DerivationViews::showRows(Shared<Analysed> analysed, std::vector<std::uint32_t> rows) {
    analysed_ = std::move(analysed);
    rows_ = std::move(rows);
    if (rows_.size() > 1) {
        pages_->setCurrentIndex(ComparisonTab);
    }
    draw();
}

DrawnDerivation DerivationViews::drawnRow(std::uint32_t row) const {
    return drawnIn(analysed_->project, analysed_->analysis.rows[row].derivation, analysed_->decision().words,
                   analysed_->words);
}

void DerivationViews::draw() {
    if (!analysed_ || rows_.empty()) {
        return;
    }
    const int page = pages_->currentIndex();
    if (page == TreeTab || page == BoxesTab) {
        FigureView* view = page == TreeTab ? tree_ : boxes_;
        view->setFigure(
            (page == TreeTab ? derivationTreeFigure : derivationBoxesFigure)(drawnRow(rows_.front())));
        view->setTreeWriter([shown = analysed_, row = rows_.front()](TreeNotation notation) {
            return derivationFile(shown->analysis.rows[row].derivation, shown->decision().words, shown->words,
                                  notation);
        });
    } else if (page == RulesTab) {
        drawRules();
    } else if (page == ComparisonTab) {
        drawComparison();
    } else if (page == SpansTab) {
        spans_->setFigure(spanChartFigure(analysed_->words, analysed_->analysis.spanPosteriors));
    } else {
        std::vector<double> posteriors;
        for (const Analysis::Row& listed : analysed_->analysis.rows) {
            posteriors.push_back(listed.posterior);
        }
        ranks_->setData({{tr("Rank"), PlotAxis::Scale::Logarithmic},
                         {tr("Posterior probability"), PlotAxis::Scale::Logarithmic},
                         {rankSeries(posteriors)},
                         {},
                         rows_.front() + 1});
    }
}

void DerivationViews::drawRules() {
    const auto drawn = share(drawnRow(rows_.front()));
    const std::uint32_t count = size32(drawn->derivation.nodes);
    rules_->setData(ruleTable(analysed_, rows_.front()));
    const QSignalBlocker quiet(applied_);
    applied_->setRange(0, static_cast<int>(count));
    applied_->setValue(applied_->maximum());
    sequence_->setFigure(derivationSequenceFigure(*drawn, count));
}

void DerivationViews::drawComparison() {
    const std::array chosen{rows_.front(), rows_.size() > 1 ? rows_[1] : (rows_.front() == 0 ? 1U : 0U)};
    if (chosen[1] >= analysed_->analysis.rows.size()) {
        ratio_->setText(tr("Only one derivation is left, so there is nothing to compare it with."));
        pair_->setFigure({});
        differences_->setData({});
        return;
    }
    std::array drawn{drawnRow(chosen[0]), drawnRow(chosen[1])};
    Figure both;
    for (std::size_t side = 0; side < drawn.size(); ++side) {
        drawn[side].isMarked = drawn[side].derivation.nodesNotIn(drawn[1 - side].derivation);
        Figure tree = derivationTreeFigure(drawn[side]);
        tree.addText(ChipText('#' + QString::number(chosen[side] + 1), ChipText::Style::Strong), {-40, -43},
                     Qt::AlignRight, Figure::textSize, {Ink::Accent});
        both.addFigure(tree, {side == 0 ? 0 : both.bounds().right() + 14, 0});
    }
    pair_->setFigure(std::move(both));
    const double log10Ratio = (drawn[0].derivation.weight() / drawn[1].derivation.weight()).log10();
    ratio_->setText(tr("#%1 is %2 times as likely as #%3. Outlined are the nodes in which they differ. "
                       "Select any two rows with Ctrl to compare those.")
                        .arg(QString::number(chosen[0] + 1),
                             std::abs(log10Ratio) < 2 ? decimalText(std::pow(10, log10Ratio), 2)
                                                      : powerOfTenText(log10Ratio),
                             QString::number(chosen[1] + 1)));
    differences_->setData(differenceTable(analysed_, chosen));
}

void DerivationViews::openRule(std::uint32_t node, Page page) {
    const Derivation::Node& placed = analysed_->analysis.rows[rows_.front()].derivation.nodes[node];
    if (placed.rule == flatRule) {
        Pattern filler;
        for (const Word& word : slice(analysed_->decision().words, placed.span)) {
            filler.elements.push_back({project().identity().key(word)});
        }
        follow(Link::toPattern({filler, Scope::Anywhere}, Page::Concordance));
        return;
    }
    const Query query{analysed_->project.grammar->tree().pattern(placed.rule)};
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
