#include "tests/journeys/driver.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QTabBar>

namespace sukima::test {

Driver::Driver() {
    Theme::instance().apply(Theme::Mode::Light, false);
    window_.resize(1366, 768);
    window_.show();
    if (!QTest::qWaitForWindowActive(&window_)) {
        qFatal("The window did not open");
    }
}

Driver::~Driver() {
    window_.close();
    settle();
}

void Driver::settle() {
    for (int quiet = 0; quiet < 3; quiet = Background::instance().running().empty() ? quiet + 1 : 0) {
        QTest::qWait(2);
    }
}

QWidget* Driver::locate(const QString& path, const QMetaObject& type) {
    QWidgetList found{QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget()
                                                                   : &window_};
    for (const QString& name : path.split('/')) {
        QWidgetList below;
        for (const QWidget* parent : found) {
            below << parent->findChildren<QWidget*>(name);
        }
        found = below;
    }
    found.removeIf(
        [&](const QWidget* widget) { return type.cast(widget) == nullptr || !widget->isVisible(); });
    if (found.isEmpty()) {
        qFatal("No %s is visible at %s", type.className(), qPrintable(path));
    }
    return found.first();
}

void Driver::click(const QString& path) {
    auto* target = find<QAbstractButton>(path);
    QTest::mouseClick(target, Qt::LeftButton, {}, {8, target->height() / 2});
    settle();
}

void Driver::type(const QString& path, const QString& text) {
    auto* target = find<QLineEdit>(path);
    QTest::mouseClick(target, Qt::LeftButton);
    target->setFocus();
    QTest::keyClick(target, Qt::Key_A, Qt::ControlModifier);
    for (const QChar character : text) {
        QTest::sendKeyEvent(QTest::Click, target, Qt::Key_unknown, character, {});
    }
    if (QWidget* completions = QApplication::activePopupWidget()) {
        QTest::keyClick(completions, Qt::Key_Escape);
    }
    settle();
}

void Driver::enter(const QString& path, const QString& text) {
    type(path, text);
    QTest::keyClick(find<QLineEdit>(path), Qt::Key_Return);
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    window_.activateWindow();
    settle();
    QTest::keyClick(window_.windowHandle(), key, modifiers);
    settle();
}

void Driver::choose(const QString& path, int index) {
    auto* box = find<QComboBox>(path);
    for (int left = box->count(); left > 0 && box->currentIndex() != index; --left) {
        QTest::keyClick(box, box->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    }
    settle();
}

void Driver::openTab(const QString& page) {
    for (QTabWidget* tabs : window_.findChildren<QTabWidget*>()) {
        for (int index = 0; tabs->isVisible() && index < tabs->count(); ++index) {
            if (tabs->widget(index)->objectName() == page) {
                openTab(tabs, index);
                return;
            }
        }
    }
    qFatal("No tab is called %s", qPrintable(page));
}

void Driver::openTab(QTabWidget* tabs, int index) {
    // The keys also reach a tab that has scrolled out of sight.
    QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tabs->tabBar()->tabRect(index).center());
    for (int left = tabs->count(); left > 0 && tabs->currentIndex() != index; --left) {
        QTest::keyClick(tabs->tabBar(), tabs->currentIndex() < index ? Qt::Key_Right : Qt::Key_Left);
    }
    settle();
}

void Driver::clickRow(const QString& table, int row) {
    QTableView* view = find<TableView>(table)->view();
    view->setFocus();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(view->model()->index(row, 0)).center());
    settle();
}

void Driver::clickSpot(const QString& figure, std::size_t spot) {
    auto* view = find<FigureView>(figure);
    QTest::mouseClick(view, Qt::LeftButton, {}, view->toView(view->figure().spots()[spot].area.center()));
    settle();
}

void Driver::drop(const QString& file) {
    QMimeData contents;
    contents.setUrls({QUrl::fromLocalFile(file)});
    QDragEnterEvent entering({300, 300}, Qt::CopyAction, &contents, Qt::LeftButton, {});
    QApplication::sendEvent(&window_, &entering);
    QDropEvent dropping({300, 300}, Qt::CopyAction, &contents, Qt::LeftButton, {});
    QApplication::sendEvent(&window_, &dropping);
    settle();
}

void Driver::nameFile(const QString& file) {
    enter("fileNameEdit", file);
}

void Driver::reopen() {
    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    nameFile(folder_.filePath("研究 1.sukima"));
    press(Qt::Key_W, Qt::ControlModifier);
    click("recentProject");
}

QString Driver::cell(const QString& table, int row, int column) {
    return find<TableView>(table)->view()->model()->index(row, column).data().toString();
}

} // namespace sukima::test
