#pragma once

#include "ui/schemas/tree_page.h"
#include "ui/widgets/plot.h"

#include <QSlider>
#include <QTimer>

namespace sukima {

/// Replays the growth: each step's pair, its runners-up and the tree so far.
class GrowthPage : public FocusPage {
    Q_OBJECT

public:
    GrowthPage(Document& document, SchemaFocus& focus);

    void open(const Link& link) override;

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeControls();
    [[nodiscard]] std::uint32_t step() const { return static_cast<std::uint32_t>(timeline_->value()); }
    void showAskedStep(const to::GrowthStep& asked);
    void followSentence(const Sentence& words);
    void move(int steps);
    void moveByRound(int rounds);
    void setPlaying(bool isPlaying);
    void setFollowed(std::optional<Item> item);
    void showStep();
    void showRunnersUp();
    void showRounds();

    Shared<TreeExplorer> explorer_;
    std::optional<Link> waiting_; ///< Came before the tree was indexed.
    QSlider* timeline_ = called("timeline", new QSlider(Qt::Horizontal));
    QToolButton* play_ = nullptr;
    QCheckBox* predicts_ = nullptr;
    QCheckBox* follows_ = nullptr;
    QPushButton* reveal_ = nullptr;
    QLabel* caption_ = called("stepCaption", paragraph({}, ""));
    QLabel* sentences_ = called("stepSentences", paragraph());
    FigureView* pair_;
    TreeDiagram* diagram_;
    TableView* runnersUp_;
    Plot* rounds_;
    Placeholder* placeholder_;
    QTimer player_;
    bool isRevealed_ = false;
    std::optional<Item> followed_;
    LatestTask comparing_;
    LatestTask seeking_;
};

} // namespace sukima
