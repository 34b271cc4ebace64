#pragma once

#include <QMenuBar>

namespace sukima {

class MainWindow;

/// The menu bar, with all the window's standard shortcuts.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

private:
    using Action = std::function<void()>;

    QAction* add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                 const Action& action);
    /// Enabled only while a project is open.
    QAction* addForProject(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                           const Action& action);
    void addChoices(QMenu* menu, const QStringList& titles, int current,
                    const std::function<void(int)>& choose);
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu();
    void showState();

    MainWindow& window_;
    QList<QAction*> needProject_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
};

} // namespace sukima
