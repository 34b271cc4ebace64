#include "tests/journeys/driver.h"
#include "ui/shell/preferences.h"

#include <QElapsedTimer>
#include <QHeaderView>
#include <QSlider>
#include <QTimer>

namespace sukima::test {

/// Visits every page, and sorts every table. It also serves the tutorial and the benchmark, through the
/// environment: SUKIMA_SHOTS is a folder for screenshots; SUKIMA_PROJECT a project, which is changed, in
/// place of the sample; SUKIMA_PATTERN and SUKIMA_SENTENCE what to type; SUKIMA_LOOK any of "ja", "dark" and
/// "large".
class TourTest : public QObject {
    Q_OBJECT

    void shoot(const QString& name) {
        QCOMPARE(user_->window().width(), 1366);
        if (const QString folder = qEnvironmentVariable("SUKIMA_SHOTS"); !folder.isEmpty()) {
            QVERIFY(user_->window().grab().save(folder + '/' + name + ".png"));
        }
        for (const Banner* banner : user_->window().findChildren<Banner*>("message")) {
            QCOMPARE(banner->text(), QString());
        }
    }

    /// Reports how long the action took to finish, and the longest that the window's thread was held
    /// meanwhile.
    void timed(const QString& name, const std::function<void()>& action) {
        QElapsedTimer whole;
        QElapsedTimer gap;
        qint64 stall = 0;
        QTimer pulse;
        connect(&pulse, &QTimer::timeout, this, [&] { stall = std::max(stall, gap.restart()); });
        pulse.start(1);
        whole.start();
        gap.start();
        action();
        qInfo("timing %s %lld %lld", qPrintable(name), whole.elapsed(), stall);
    }

    void visit(QWidget* page, const QString& name) {
        shoot(name);
        const QList<QTabWidget*> all = page->findChildren<QTabWidget*>();
        for (QTabWidget* tabs : all) {
            const bool isNested = std::ranges::any_of(
                all, [&](const QTabWidget* other) { return other != tabs && other->isAncestorOf(tabs); });
            for (int index = 0; !isNested && tabs->isVisible() && index < tabs->count(); ++index) {
                const QString tabName = name + '-' + tabs->widget(index)->objectName();
                timed(tabName, [&] { user_->openTab(tabs, index); });
                for (const char* start : {"evaluateHeldOut", "draw", "fitSlots"}) {
                    if (const auto* button = tabs->widget(index)->findChild<QPushButton*>(start);
                        button != nullptr && button->isVisible() &&
                        !qEnvironmentVariable("SUKIMA_SKIP").contains(start)) {
                        timed(start, [&] { user_->click(start); });
                    }
                }
                visit(tabs->widget(index), tabName);
            }
        }
        for (const TableView* table :
             page->findChildren<TableView*>() + QList{qobject_cast<TableView*>(page)}) {
            if (table != nullptr && table->isVisible()) {
                timed("sort-" + table->objectName(), [&] {
                    table->view()->horizontalHeader()->setSortIndicator(1, Qt::DescendingOrder);
                    Driver::settle();
                });
                table->view()->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
            }
        }
    }

    void visitArea(const QString& area, const std::function<void()>& prepare) {
        timed(area, [&] { user_->click("rail-" + area); });
        prepare();
        visit(user_->find<QWidget>(area), area);
    }

    Driver* user_ = nullptr;

private Q_SLOTS:
    void everyPageFitsASmallScreen() {
        const QString look = qEnvironmentVariable("SUKIMA_LOOK");
        preferences::setLanguage(look.contains("ja") ? "ja" : "en");
        preferences::applyLanguage();
        Driver user;
        user_ = &user;
        Theme::instance().apply(look.contains("dark") ? Theme::Mode::Dark : Theme::Mode::Light,
                                look.contains("large"));
        Driver::settle();
        shoot("start");
        timed("open", [&] {
            const QString project = qEnvironmentVariable("SUKIMA_PROJECT");
            project.isEmpty() ? user.click("japaneseSample") : user.drop(project);
        });
        visitArea("schemas", [&] {
            user.openTab("tree");
            for (int row = 1; row < 4; ++row) {
                timed("select", [&] { user.clickRow("schemaTable", row); });
            }
            user.openTab("growth");
            for (const Qt::Key key : {Qt::Key_End, Qt::Key_Home, Qt::Key_PageUp}) {
                timed("scrub", [&] {
                    QTest::keyClick(user.find<QSlider>("timeline"), key);
                    Driver::settle();
                });
            }
            user.type("pattern", qEnvironmentVariable("SUKIMA_PATTERN", "XがXを守る"));
            timed("search", [&] {
                QTest::keyClick(user.find<QLineEdit>("pattern"), Qt::Key_Return);
                Driver::settle();
            });
            user.click("star");
        });
        visitArea("derivations", [&] {
            user.enter("typedSentence",
                       qEnvironmentVariable("SUKIMA_SENTENCE", "警官は自転車で逃げる泥棒を追いかけた。"));
        });
        visitArea("model", [] {});
        const QString verb = qEnvironmentVariable("SUKIMA_VERB", "守る");
        if (!user.project().corpus->triples.empty()) {
            visitArea("classes", [&] {
                user.type("verbs", verb);
                timed("cluster", [&] { user.click("cluster"); });
            });
            visitArea("suggestions", [&] {
                user.type("subject", qEnvironmentVariable("SUKIMA_SUBJECT", "父親"));
                user.type("verb", verb);
            });
        }
        visitArea("corpus", [&] {
            user.openTab("verbs");
            user.type("otherVerb", qEnvironmentVariable("SUKIMA_OTHER_VERB"));
            timed("profile", [&] { user.enter("profiledVerb", verb); });
            user.openTab("sentences");
            timed("tree", [&] { user.clickRow("sentenceTable", 2); });
            user.clickSpot("syntaxTree", 0);
        });
    }
};

const bool hasTour = addSuite<TourTest>("tour");

} // namespace sukima::test

#include "tour_test.moc"
