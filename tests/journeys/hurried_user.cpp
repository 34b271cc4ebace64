#include "tests/journeys/hurried_user.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QThread>

namespace sukima::test {
namespace {

const QStringList phrases{"the X keeps the X",
                          "a X saw X",
                          "X the X",
                          "the farmer keeps the bees .",
                          "A fox Saw the club in the barn .",
                          "keep",
                          "farmer",
                          "名前 <b>"};

void typeInto(QWidget* field, const QString& text) {
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    for (const QChar character : text) {
        QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, character, {});
    }
}

} // namespace

template <typename Widget>
Widget* HurriedUser::pick(const std::function<bool(const Widget*)>& suits) {
    QList<Widget*> all = driver_.window().view()->findChildren<Widget*>();
    all.removeIf([&](const Widget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || (suits && !suits(widget));
    });
    return all.isEmpty() ? nullptr : anyOf(all);
}

void HurriedUser::act() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    if (QWidget* dialog = QApplication::activeModalWidget()) {
        answerDialog(dialog);
    } else {
        using Move = void (HurriedUser::*)();
        const std::vector<std::pair<Move, double>> actions{
            {&HurriedUser::goSomewhere, 2}, {&HurriedUser::clickButton, 6}, {&HurriedUser::clickRow, 5},
            {&HurriedUser::clickFigure, 1}, {&HurriedUser::typeInField, 2}, {&HurriedUser::pressKey, 6},
            {&HurriedUser::useMenu, 1.5}};
        std::vector<double> weights;
        std::ranges::transform(actions, std::back_inserter(weights),
                               [](const auto& action) { return action.second; });
        (this->*actions[random_.pick(weights)].first)();
    }
    if (const std::uint32_t moments = random_.below(4); moments > 0) {
        QThread::usleep(random_.below(1500 * moments));
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void HurriedUser::dismissAll() {
    while (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    while (QWidget* dialog = QApplication::activeModalWidget()) {
        dialog->close();
    }
}

void HurriedUser::answerDialog(QWidget* dialog) {
    auto* accept = dialog->findChild<QPushButton*>("accept");
    if (auto* files = qobject_cast<QFileDialog*>(dialog);
        files != nullptr && files->defaultSuffix() == "sukima") {

        driver_.nameFileNow(driver_.folder().filePath(anyOf(QStringList{"a.sukima", "b.sukima"})));
    } else if (accept == nullptr || dialog->objectName() == "unsavedWork" || random_.below(6) == 0) {
        dialog->close();
    } else {
        for (QWidget* field : {static_cast<QWidget*>(dialog->findChild<QLineEdit*>("answer")),
                               dialog->findChild<QWidget*>("typedText")}) {
            if (field != nullptr) {
                typeInto(field, anyOf(phrases));
            }
        }
        if (auto* ignoresCase = dialog->findChild<QCheckBox*>("ignoresCase")) {
            ignoresCase->click();
        }
        QTest::mouseClick(accept, Qt::LeftButton);
    }
}

void HurriedUser::goSomewhere() {
    // Those where work is done come up more often.
    const std::vector likely{Page::Sentences,   Page::Sources,     Page::Triples,     Page::About,
                             Page::Concordance, Page::Concordance, Page::SlotClasses, Page::Network,
                             Page::OneSentence, Page::OneSentence, Page::OneClass};
    const auto any = static_cast<Page>(random_.below(size32(enumNames<Page>)));
    driver_.window().view()->go(random_.below(4) == 0 ? any : anyOf(likely));
}

void HurriedUser::clickButton() {
    const bool wantsAny = random_.below(5) == 0;
    auto* chosen = pick<QAbstractButton>([&](const QAbstractButton* button) {
        const bool opensFiles = button->objectName() == "export" || button->objectName() == "addFiles";
        return !opensFiles && (wantsAny || qobject_cast<const QPushButton*>(button) != nullptr);
    });
    if (chosen != nullptr) {
        QTest::mouseClick(chosen, Qt::LeftButton, {}, {8, chosen->height() / 2});
    }
}

void HurriedUser::clickRow() {
    const auto* table =
        pick<TableView>([](const TableView* each) { return each->view()->model()->rowCount() > 0; });
    if (table != nullptr) {
        QTableView* view = table->view();
        const auto row = random_.below(static_cast<std::uint32_t>(std::min(view->model()->rowCount(), 6)));
        view->setFocus();
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(static_cast<int>(row), 0)).center());
    }
}

void HurriedUser::clickFigure() {
    if (auto* view =
            pick<FigureView>([](const FigureView* each) { return !each->figure().spots().empty(); })) {
        const QPoint point = view->toView(anyOf(view->figure().spots()).area.center());
        const QPoint end = point + QPoint(random_.below(2) == 0 ? 30 : 0, 0);
        QTest::mousePress(view, Qt::LeftButton, {}, point);
        QTest::mouseMove(view, end);
        QTest::mouseRelease(view, Qt::LeftButton, {}, end);
    }
}

void HurriedUser::typeInField() {
    const auto isWorthTyping = [](const QLineEdit* field) {
        return field->objectName() != "filter" && !field->objectName().startsWith("qt_");
    };
    if (auto* notes = random_.below(3) == 0 ? pick<QPlainTextEdit>() : nullptr) {
        typeInto(notes, anyOf(phrases));
    } else if (auto* field = pick<QLineEdit>(isWorthTyping)) {
        typeInto(field, anyOf(phrases));
        if (random_.below(4) > 0) {
            QTest::keyClick(field, Qt::Key_Return);
        }
    }
}

void HurriedUser::pressKey() {
    if (qobject_cast<QTableView*>(QApplication::focusWidget()) == nullptr) {
        clickRow();
    }
    const bool isDeciding = driver_.window().view()->area() == Area::Derivations;
    const std::vector keys =
        isDeciding ? std::vector{Qt::Key_J, Qt::Key_J, Qt::Key_T, Qt::Key_T,
                                 Qt::Key_1, Qt::Key_0, Qt::Key_A, Qt::Key_Return}
                   : std::vector{Qt::Key_X, Qt::Key_L, Qt::Key_R, Qt::Key_F2, Qt::Key_Delete, Qt::Key_Down};
    for (std::uint32_t left = 1 + random_.below(3); left > 0 && QApplication::activeModalWidget() == nullptr;
         --left) {
        QTest::keyClick(driver_.window().windowHandle(), anyOf(keys));
    }
}

void HurriedUser::useMenu() {
    const QString name = anyOf(
        QStringList{"undo", "undo", "undo", "redo", "redo", "grow", "save", "saveAs", "type", "cancel"});
    if (name == "cancel") {
        Background::instance().cancelAll();
    } else {
        driver_.window().menuBar()->findChild<QAction*>(name)->trigger();
    }
}

} // namespace sukima::test
