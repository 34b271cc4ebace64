#pragma once

#include "ui/document/panel.h"
#include "ui/lessons/lesson.h"
#include "ui/shell/syntax_notice.h"

#include <QButtonGroup>
#include <QPointer>

namespace sukima {

/// An open project: the rail, the workspaces, which are made when first shown, and the way back through them.
class ProjectView : public QWidget {
    Q_OBJECT

public:
    explicit ProjectView(ProjectFile file);
    ~ProjectView() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Area area() const { return static_cast<Area>(rail_.checkedId()); }
    [[nodiscard]] SyntaxNotice& syntaxNotice() const { return *syntaxNotice_; }
    static QString areaTitle(Area area);

    void go(const Link& link);
    /// -1 is Back, and 1 Forward.
    void travel(int steps);
    void startLesson(Lesson lesson);

Q_SIGNALS:
    void typingWanted();

private:
    QWidget* makeRail();
    Panel* makeWorkspace(Area area);
    void remember(const Link& link);
    void display(const Link& link);

    Document document_;
    QButtonGroup rail_;
    QToolButton* back_ = nullptr;
    QToolButton* forward_ = nullptr;
    QStackedWidget* stack_ = new QStackedWidget;
    SyntaxNotice* syntaxNotice_ = new SyntaxNotice(document_);
    QBoxLayout* body_;
    std::array<Panel*, enumNames<Area>.size()> workspaces_{};
    std::vector<Link> trail_;
    std::size_t place_ = 0;
    QPointer<QWidget> lesson_;
};

} // namespace sukima
