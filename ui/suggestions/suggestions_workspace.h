#pragma once

#include "core/project/suggestions.h"
#include "ui/document/panel.h"
#include "ui/figures/class_figures.h"
#include "ui/widgets/figure_view.h"
#include "ui/widgets/table_view.h"

namespace sukima {

/// Fills the blank in a subject-verb-object triple, and rates tables of them.
class SuggestionsWorkspace : public Panel {
    Q_OBJECT

public:
    explicit SuggestionsWorkspace(Document& document);

    void open(const Link& link) override;

protected:
    void refresh() override;

private:
    using List = Shared<std::vector<Suggestion>>;
    struct Answer;

    QLayout* makeForm();
    void offerWords();
    [[nodiscard]] TripleColumn blank() const;
    [[nodiscard]] TripleColumn compared() const;
    [[nodiscard]] SuggestionModel model() const {
        return static_cast<SuggestionModel>(model_->currentData().toInt());
    }
    void suggest();
    void showAnswer(const Answer& answer);
    void showModels(const Answer& answer);
    void followSpot(int kind, std::uint32_t id);
    void rate();

    QLabel* source_ = called("classesUsed", label({}, "muted"));
    std::array<QLineEdit*, 3> words_{};
    QComboBox* blank_ = nullptr;
    QComboBox* model_ = nullptr;
    QSpinBox* leastCount_ = nullptr;
    QLineEdit* rival_ = nullptr;
    QComboBox* rivalColumn_ = nullptr;
    TableView* table_;
    FigureView* network_;
    TableView* models_;
    TableView* comparison_;
    Placeholder* comparisonArea_;
    TableView* ratings_;
    Placeholder* ratingArea_;
    std::array<Placeholder*, 2> answerAreas_{};
    QTabWidget* pages_;
    Placeholder* placeholder_;
    FitId preferredFit_ = 0;
    Placeholder* networkArea_;
    NamedFit shown_; ///< The classes behind the list.
    List list_;
    std::filesystem::path stimuli_;
    LatestTask preparing_;
    LatestTask suggesting_;
    LatestTask rating_;
};

} // namespace sukima
