#include "ui/derivations/question_bar.h"

namespace sukima {

QuestionBar::QuestionBar() {
    QBoxLayout* line = row({{text_, 1}});
    for (std::uint32_t number = 1; number <= options_.size(); ++number) {
        options_[number - 1] = button(qPrintable(QStringLiteral("option%1").arg(number)), {},
                                      [this, number] { choose(number); });
        line->addWidget(options_[number - 1]);
    }
    line->addWidget(button("neither", tr("None of these (0)"), [this] { choose(0); }));
    setLayout(column({card(line, Theme::margin / 2)}));
}

void QuestionBar::showQuestion(const Analysed& analysed, std::uint32_t question) {
    question_.reset();
    setVisible(question < analysed.analysis.questions.size());
    if (question >= analysed.analysis.questions.size()) {
        return;
    }
    const Question& asked = question_.emplace(analysed.analysis.questions[question]);
    text_->setText(translated(questionText(asked, analysed.words)));
    for (std::uint32_t at = 0; at < options_.size(); ++at) {
        QPushButton* option = options_[at];
        option->setVisible(at < asked.options.size());
        if (at < asked.options.size()) {
            const int widest = Theme::scaled(160);
            QString name = option->fontMetrics().elidedText(translated(optionText(asked, at, analysed.words)),
                                                            Qt::ElideMiddle, widest);
            option->setText(QStringLiteral("%1 (%2)").arg(name.replace('&', "&&"), QString::number(at + 1)));
            option->setToolTip(plainTip(tr("The readings that say so have %1 of the probability.")
                                            .arg(percentText(asked.options[at].probability))));
        }
    }
}

void QuestionBar::choose(std::uint32_t number) {
    if (question_ && number <= question_->options.size()) {
        Q_EMIT answered(number == 0 ? question_->denials()
                                    : std::vector{question_->options[number - 1].answer});
    }
}

} // namespace sukima
