#include "ui/lessons/lesson_panel.h"

#include <QStyle>

namespace sukima {

LessonPanel::LessonPanel(Document& document, Lesson lesson)
    : Panel("lesson", document), lesson_(std::move(lesson)),
      back_(button("lessonBack", tr("Back"), [this] { goTo(step_ - 1); })),
      next_(button("lessonNext", {},
                   [this] { step_ + 1 < lesson_.steps.size() ? goTo(step_ + 1) : deleteLater(); })) {
    setLayout(column(
        {styled(card(column({row({title_,
                                  {},
                                  back_,
                                  next_,
                                  iconButton("close", tr("Close the lesson"), [this] { deleteLater(); })}),
                             text_, row({choices_, {}}), reply_}),
                     Theme::spacing + 2),
                "lesson")}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(&document, &Document::acted, this, [this](const QString& action, const QString& detail) {
        if (const Lesson::Step& step = lesson_.steps[step_]; action == step.action) {
            respond(QString(step.reply).replace("%1", detail), true);
        }
    });
}

void LessonPanel::goTo(std::size_t step) {
    step_ = step;
    const Lesson::Step& shown = lesson_.steps[step];
    title_->setText(tr("%1 (%2/%3)").arg(lesson_.title).arg(step + 1).arg(lesson_.steps.size()));
    text_->setText(shown.text);
    while (const std::unique_ptr<QLayoutItem> item{choices_->takeAt(0)}) {
        delete item->widget();
    }
    for (const Lesson::Choice& option : shown.choices) {
        choices_->addWidget(button("lessonChoice", QString(option.text).replace('&', "&&"),
                                   [this, option] { respond(option.reply, option.isRight); }));
    }
    back_->setEnabled(step > 0);
    next_->setText(step + 1 < lesson_.steps.size() ? tr("Next") : tr("Finish"));
    respond({}, shown.choices.empty() && shown.action.isEmpty());
    if (shown.place) {
        follow(*shown.place);
    }
}

void LessonPanel::respond(const QString& reply, bool isDone) {
    reply_->setText((isDone ? QStringLiteral("✓ ") : QString()) + reply);
    reply_->setVisible(!reply.isEmpty());
    // The student may always go on, but the button stands out only once the step is done.
    styled(next_, isDone ? "primary" : "");
    next_->style()->polish(next_);
}

} // namespace sukima
