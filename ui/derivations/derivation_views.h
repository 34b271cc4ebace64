#pragma once

#include "core/publish/tables/derivations.h"
#include "ui/document/panel.h"
#include "ui/figures/derivation_figures.h"
#include "ui/widgets/figure_view.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/table_view.h"

#include <QSlider>

namespace sukima {

/// One derivation as a tree, as boxes and as rules; beside a second; the accepted readings side by side; and
/// the whole sentence's ambiguity as charts.
class DerivationViews : public Panel {
    Q_OBJECT

public:
    explicit DerivationViews(Document& document);

    /// With two rows, the second is compared with the first; with one, it is compared with the best other.
    void showRows(Shared<Analysed> analysed, std::vector<RowPlace> rows);

Q_SIGNALS:
    void spanClaimed(sukima::Span span, bool holds);
    void schemaWanted(const sukima::Pattern& schema);

private:
    QWidget* makeRulesPage();
    QWidget* makeComparisonPage();
    [[nodiscard]] std::optional<RowPlace> rowToCompare() const;
    void draw();
    void drawRules();
    void drawComparison();
    void drawAccepted();
    void drawRanks();
    /// For that plain combination or, with noIndex, for the one nearest to the latest answer.
    void offerSchema(std::uint32_t node);
    void openRule(std::uint32_t node, Page page);

    Shared<Analysed> analysed_;
    std::vector<RowPlace> rows_;
    Pattern offered_;
    FigureView* tree_;
    FigureView* boxes_;
    FigureView* sequence_;
    QSlider* applied_ = called("applied", new QSlider(Qt::Horizontal));
    TableView* rules_;
    FigureView* pair_;
    QLabel* ratio_ = called("ratio", paragraph({}, ""));
    TableView* differences_;
    FigureView* spans_;
    Plot* ranks_;
    FigureView* accepted_;
    Placeholder* noAccepted_;
    QLabel* offerText_ = called("offer", paragraph());
    QPushButton* addOffered_;
    QTabWidget* pages_;
    LatestTask findingBirth_;
};

} // namespace sukima
