#pragma once

#include "core/publish/tables/readings.h"
#include "ui/widgets/table_view.h"

namespace sukima {

/// A sentence's readings over the derivations of the selected one, its questions and the answers so far.
class AnalysisLists : public QWidget {
    Q_OBJECT

public:
    AnalysisLists();

    /// While the sentence and its answers are the same, the selection stays on its reading and derivation.
    void showAnalysis(Shared<Analysed> analysed);
    /// One derivation, or two to compare.
    [[nodiscard]] const std::vector<RowPlace>& selection() const { return selection_; }
    /// The place of the one that is selected.
    [[nodiscard]] std::uint32_t question() const { return question_; }
    void focusList();

Q_SIGNALS:
    void selectionChanged();
    void questionSelected(std::uint32_t question);
    void answerTakenBack(std::uint32_t answer);
    void moreReadingsWanted();
    void moreDerivationsWanted();

private:
    [[nodiscard]] RowPlace placeOfSelectionIn(const Analysed& next) const;
    void showDerivations(TableView::Position position);
    void followReadings(std::uint32_t current);
    void followDerivations(std::uint32_t current);

    TableView* readings_;
    TableView* derivations_;
    TableView* questions_;
    TableView* answers_;
    QTabWidget* pages_;
    Shared<Analysed> analysed_;
    std::uint32_t question_ = 0;
    std::vector<RowPlace> selection_;
};

} // namespace sukima
