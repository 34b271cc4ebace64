#pragma once

#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/figure_view.h"

namespace sukima::test {

/// Works the real window with clicks and keys. Widgets are named by paths of object names, such as
/// "growth/play". Every action waits for the work that it starts.
class Driver {
public:
    Driver();
    ~Driver();
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    [[nodiscard]] MainWindow& window() { return window_; }
    [[nodiscard]] const Snapshot& project() const { return window_.view()->document().project(); }

    /// The first that is visible. Ends the test program if there is none.
    template <typename Widget>
    Widget* find(const QString& path) {
        return static_cast<Widget*>(locate(path, Widget::staticMetaObject));
    }

    void click(const QString& path);
    void type(const QString& path, const QString& text);
    /// Types and presses Enter.
    void enter(const QString& path, const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void choose(const QString& path, int index);
    void openTab(const QString& page);
    void openTab(QTabWidget* tabs, int index);
    void clickRow(const QString& table, int row);
    void clickSpot(const QString& figure, std::size_t spot);
    void drop(const QString& file);
    /// Answers the file dialog that is open.
    void nameFile(const QString& file);
    /// Saves under a name, closes, and opens it from the start page.
    void reopen();

    [[nodiscard]] int rowCount(const QString& table) {
        return find<TableView>(table)->view()->model()->rowCount();
    }
    [[nodiscard]] QString cell(const QString& table, int row, int column);
    [[nodiscard]] QString label(const QString& path) { return find<QLabel>(path)->text(); }
    [[nodiscard]] const QTemporaryDir& folder() const { return folder_; }

    static void settle();

private:
    QWidget* locate(const QString& path, const QMetaObject& type);

    QTemporaryDir folder_;
    MainWindow window_;
};

} // namespace sukima::test
