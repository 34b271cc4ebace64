#pragma once

#include "core/publish/tables/readings.h"
#include "ui/widgets/controls.h"

namespace sukima {

/// The question in hand, with a button for each answer.
class QuestionBar : public QWidget {
    Q_OBJECT

public:
    QuestionBar();

    /// Hides itself if there is no such question.
    void showQuestion(const Analysed& analysed, std::uint32_t question);
    /// An option from 1, or with 0 none of them. Nothing happens if there is no such option.
    void choose(std::uint32_t number);

Q_SIGNALS:
    void answered(const std::vector<sukima::Constraint>& answers);

private:
    QLabel* text_ = called("question", paragraph({}, ""));
    std::array<QPushButton*, Question::mostOptions> options_{};
    std::optional<Question> question_;
};

} // namespace sukima
