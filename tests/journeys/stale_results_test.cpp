#include "tests/journeys/driver.h"
#include "tests/support/failing_disk.h"

#include <QHeaderView>
#include <QSemaphore>
#include <QThreadPool>

namespace sukima::test {
namespace {

/// No background work starts while this lasts.
class Standstill {
public:
    Standstill() {
        for (int thread = 0; thread < QThreadPool::globalInstance()->maxThreadCount(); ++thread) {
            QThreadPool::globalInstance()->start([gate = gate_] { gate->acquire(); });
        }
    }
    ~Standstill() { gate_->release(QThreadPool::globalInstance()->maxThreadCount()); }
    Standstill(const Standstill&) = delete;
    Standstill& operator=(const Standstill&) = delete;

private:
    std::shared_ptr<QSemaphore> gate_ = std::make_shared<QSemaphore>();
};

} // namespace

/// What is on show while its successor is being worked out cannot be acted on.
class StaleResultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVerdictWaitsForItsSentence() {
        Driver user;
        user.openFarm();
        user.click("rail-derivations");
        user.openTab("queue");
        user.openTab("sentence");
        user.enter("typedSentence", "a fox saw the old farmer in the barn in the park .");
        user.clickRow("derivationTable", 0);
        user.press(Qt::Key_Shift);
        {
            const Standstill standstill;
            user.pressNow(Qt::Key_J);
            for (const Qt::Key key : {Qt::Key_T, Qt::Key_1, Qt::Key_A}) {
                user.pressNow(key);
            }
            user.clickNow("thisOne");
        }
        Driver::settle();
        QVERIFY(user.project().decisions->empty());
        QCOMPARE(user.banner("message"), "");
        user.press(Qt::Key_T);
        QCOMPARE(user.project().decisions->at(0).verdict, Verdict::Chosen);
        QVERIFY(!user.typed("typedSentence").contains("fox"));
    }

    void theHitsOfTheLastPatternCannotBeMarked() {
        Driver user;
        user.openFarm();
        user.clickRow("hits", 0);
        user.type("pattern", "a X saw X");
        {
            const Standstill standstill;
            QTest::keyClick(user.find<QLineEdit>("pattern"), Qt::Key_Return);
            user.clickNow("star");
            user.clickNow("exclude");
        }
        Driver::settle();
        QVERIFY(*user.project().notebook == Notebook());
        QVERIFY(!user.find<QPushButton>("star")->isChecked());
    }

    void theClassesOfAFitThatHasGoneCannotBeNamed() {
        Driver user;
        user.openFarm();
        user.click("rail-classes");
        user.click("cluster");
        Document& document = user.window().view()->document();
        // At the very moment of the change, before the page has found out what to say.
        const QObject listener;
        connect(&document, &Document::changed, &listener, [&] { user.clickNow("nameClass"); });
        user.click("removeFit");
        QVERIFY(user.project().frameFits.empty() && !user.shows("answer"));
    }

    void quickKeysOnTheSameHitsAreAllTaken() {
        Driver user;
        user.openFarm();
        user.clickRow("hits", 0);
        user.press(Qt::Key_Shift);
        for (int hit = 0; hit < 12; ++hit) {
            user.pressNow(Qt::Key_X);
            QTest::qWait(hit);
        }
        Driver::settle();
        QCOMPARE(user.label("tally"), "Excluded: 12");
    }

    void quickKeysAreTakenWhileALongSortedListIsArranged() {
        Driver user;
        Random random(3);
        user.drop(saveProject(user.folder(), "long.sukima", grown(randomText(random, 1500, 6, 8))));
        user.enter("pattern", "X a X");
        QVERIFY(user.rowCount("hits") > 300);
        user.find<TableView>("hits")->view()->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
        Driver::settle();
        user.clickRow("hits", 0);
        user.press(Qt::Key_Shift);
        for (int hit = 0; hit < 30; ++hit) {
            user.pressNow(Qt::Key_X);
            QTest::qWait(hit);
        }
        Driver::settle();
        QCOMPARE(user.label("tally"), "Excluded: 30");
    }

    void aCancelledResultStaysStaleUntilItIsAskedForAgain() {
        Driver user;
        user.openFarm();
        user.click("rail-derivations");
        user.openTab("queue");
        QCOMPARE(user.rowCount("queueTable"), 26);
        LatestTask task;
        auto* table = user.find<TableView>("queueTable");
        task.showsIn({table});
        const auto tries = std::make_shared<std::atomic<int>>();
        task.run([tries](Progress&) { return ++*tries == 1 ? throw Cancelled() : 0; }, [](int) {});
        Driver::settle();
        QVERIFY(StaleMark::holds(table->view()));
        user.clickRow("queueTable", 1);
        QVERIFY(!table->currentRow() && *tries == 2);
        user.clickRow("queueTable", 1);
        QCOMPARE(table->currentRow(), 1U);
    }

    void aRefusedChangeLeavesItsButtonUnlit() {
        Driver user;
        user.openFarm();
        {
            // The change is cancelled while it writes.
            QSemaphore cancelled;
            const FailingDisk disk([&] {
                cancelled.acquire();
                cancelled.release();
                return false;
            });
            user.clickNow("star");
            QVERIFY(user.find<QPushButton>("star")->isChecked());
            Background::instance().cancelAll();
            cancelled.release();
            Driver::settle();
        }
        QVERIFY(!user.find<QPushButton>("star")->isChecked() && !noteOn(user.project()).isStarred);
    }
};

const bool hasStaleResults = addSuite<StaleResultsTest>("stale_results");

} // namespace sukima::test

#include "stale_results_test.moc"
