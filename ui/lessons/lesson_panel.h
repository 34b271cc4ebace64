#pragma once

#include "ui/document/panel.h"
#include "ui/lessons/lesson.h"

namespace sukima {

/// Runs a lesson under the real views: it moves them, asks the student to predict and to act, and responds.
class LessonPanel : public Panel {
    Q_OBJECT

public:
    LessonPanel(Document& document, Lesson lesson);

    void goTo(std::size_t step);

private:
    void respond(const QString& reply, bool isDone);

    Lesson lesson_;
    std::size_t step_ = 0;
    QLabel* title_ = label({}, "heading");
    QLabel* text_ = called("lessonText", paragraph({}, ""));
    QLabel* reply_ = called("lessonReply", paragraph({}, ""));
    QBoxLayout* choices_ = row({});
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace sukima
