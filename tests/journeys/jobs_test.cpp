#include "tests/journeys/driver.h"

#include <QSlider>

namespace sukima::test {
namespace {

QString fileText(const QString& path) {
    return QString::fromStdString(contentOf(path));
}

void importJapanese(Driver& user) {
    user.drop(sourcePath("resources/samples/japanese.txt"));
    user.click("accept");
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void fromFileToDerivationsAndBack() {
        Driver user;
        importJapanese(user);
        QVERIFY(user.rowCount("findingsTable") > 10);
        user.openTab("growth");
        QVERIFY(!user.find<FigureView>("growth/pair")->figure().bounds().isEmpty());
        const int listed = user.rowCount("schemaTable");
        QVERIFY(listed > 10);
        const auto parse = [&] {
            user.click("rail-derivations");
            user.enter("typedSentence", "太郎の血液培養から子供にしか感染しないウイルスが検出された。");
            return user.cell("derivationTable", 0, 1) + user.label("sentence/summary");
        };
        const QString before = parse();
        QVERIFY(user.rowCount("derivationTable") > 1);
        QVERIFY(user.find<FigureView>("derivationTree")->figure().spots().size() > 2);
        user.reopen();
        QCOMPARE(user.rowCount("findingsTable"), listed);
        QCOMPARE(parse(), before);
    }

    void badFilesChangeNothing() {
        Driver user;
        for (const std::string& bytes : {std::string(), std::string("\0\1\2\0\377", 5)}) {
            user.drop(writeFile(user.folder(), "bad.txt", bytes));
            QVERIFY(user.find<Banner>("problem")->text().contains("bad.txt"));
            QVERIFY(!user.find<QPushButton>("accept")->isEnabled());
            user.click("cancel");
        }
        user.drop(writeFile(user.folder(), "one.txt", "Just one sentence here.\n"));
        user.click("accept");
        QVERIFY(user.find<Banner>("message")->text().contains("two"));
        QCOMPARE(user.project().corpus->sentences.size(), 1U);
    }

    void steppingAndSteering() {
        Driver user;
        user.click("englishSample");
        user.openTab("growth");
        user.click("growth/forward");
        const QString caption = user.label("stepCaption");
        user.click("growth/forward");
        QVERIFY(user.label("stepCaption") != caption);
        user.click("growth/back");
        QCOMPARE(user.label("stepCaption"), caption);
        user.click("predicts");
        user.click("reveal");

        user.enter("pattern", "X zorked X up");
        user.click("add");
        QCOMPARE(user.project().grammar->added().size(), 1U);
        user.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(user.project().grammar->added().size(), 1U);
        user.clickRow("schemaTable", 0);
        user.click("ban");
        QCOMPARE(user.project().grammar->banned().size(), 1U);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.project().grammar->banned().empty());
        user.enter("pattern", "kick X X");
        QVERIFY(user.find<Banner>("patternProblem")->text().contains("slots"));
    }

    void fromPatternToExportedEvidence() {
        Driver user;
        importJapanese(user);
        user.enter("pattern", "XからXがXされた");
        user.openTab("concordance");
        const int hits = user.rowCount("hits");
        QVERIFY(hits > 5);
        user.clickRow("hits", 0);
        user.click("exclude");
        QCOMPARE(
            user.project()
                .concordance(user.project().query(user.project().pattern("XからXがXされた")), unwatched())
                .hitCount(),
            hits - 1);
        user.click("hits/export");
        user.nameFile(user.folder().filePath("hits.csv"));
        QCOMPARE(fileText(user.folder().filePath("hits.csv")).count('\n'), hits);
        user.openTab("slots");
        QCOMPARE(user.rowCount("slotSummary"), 3);
    }

    void decidingSurvivesRegrowth() {
        Driver user;
        user.click("englishSample");
        user.click("rail-derivations");
        user.enter("typedSentence", "She saw the man with the telescope in the park.");
        const QString summary = user.label("sentence/summary");
        user.clickRow("readings", 0);
        user.press(Qt::Key_1);
        QVERIFY(user.label("sentence/summary") != summary);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.label("sentence/summary"), summary);
        user.press(Qt::Key_2);
        user.click("thisOne");
        QCOMPARE(user.project().decisions->at(0).verdict, Verdict::Chosen);
        user.press(Qt::Key_J);
        QVERIFY(!user.find<QLineEdit>("typedSentence")->text().contains("telescope in the park"));
        user.press(Qt::Key_G, Qt::ControlModifier);
        user.reopen();
        user.click("rail-derivations");
        user.openTab("decisions");
        QCOMPARE(user.rowCount("decisionTable"), 1);
        QVERIFY2(user.label("replayed").contains("ame: 1"), qPrintable(user.label("replayed")));
    }

    void fromRawTextToSuggestions() {
        Driver user;
        importJapanese(user);
        user.click("rail-classes");
        user.type("verbs", "守る");
        user.click("cluster");
        user.click("nameClass");
        user.enter("answer", "<b>保護");
        user.click("rail-suggestions");
        user.type("subject", "父親");
        user.type("verb", "守った");
        QVERIFY2(user.cell("suggestionTable", 0, 0).contains("守る"),
                 qPrintable(user.cell("suggestionTable", 0, 0)));
        user.reopen();
        QCOMPARE(user.project().notebook->className({user.project().frameFit().first, 0}),
                 std::string("<b>保護"));
    }

    void slotClassesJoinTheNetwork() {
        Driver user;
        importJapanese(user);
        user.enter("pattern", "XがXを守る");
        user.click("star");
        user.openTab("slotClasses");
        user.click("fitSlots");
        QVERIFY(user.rowCount("subConstructions") > 1);
        user.clickRow("subConstructions", 0);
        user.click("nameSlotClass");
        user.enter("answer", "防衛");
        user.enter("pattern", "XがXを襲った");
        user.click("star");
        user.openTab("network");
        QCOMPARE(user.find<FigureView>("networkView")->figure().spots().size(), 3U);
        user.clickSpot("networkView", 0);
        user.click("extend");
        user.clickSpot("networkView", 1);
        user.reopen();
        QCOMPARE(user.project().notebook->extensionLinks.size(), 1U);
        QCOMPARE(user.project().notebook->classNames.size(), 1U);
    }

    void evaluatesAndGenerates() {
        Driver user;
        user.click("englishSample");
        user.click("rail-model");
        user.click("evaluateHeldOut");
        QVERIFY(user.rowCount("perplexities") >= 5);
        user.openTab("generate");
        user.click("draw");
        QVERIFY(user.rowCount("generated") >= 10);
    }

    void jobsCanBeAbandoned() {
        // A place, and the button there that starts a job. With no button, going there starts one.
        const std::vector<std::pair<Link, QString>> jobs{
            {{Area::Model}, "evaluateHeldOut"},
            {Page::Generate, "draw"},
            {{Area::Classes}, "cluster"},
            {{Page::SlotClasses, to::Hits{to::TypedQuery{"X the X"}}}, "fitSlots"},
            {Page::Queue, ""},
            {{Area::Schemas}, "grow"},
            {{Area::Corpus}, "import"}};
        for (int way = 0; way < 3; ++way) {
            for (const auto& [place, start] : jobs) {
                Driver user;
                user.click("englishSample");
                const Snapshot before = user.project();
                Document& document = user.window().view()->document();
                user.window().view()->go(place);
                if (!start.isEmpty()) {
                    Driver::settle();
                }
                if (start == "grow") {
                    document.grow();
                } else if (start == "import") {
                    carryOut(document, {.files = listFiles(std::array{
                                            pathOf(sourcePath("resources/samples/japanese.txt"))})});
                } else if (!start.isEmpty()) {
                    user.find<QPushButton>(start)->click();
                }
                QVERIFY(!Background::instance().running().empty());
                if (way == 0) {
                    Background::instance().cancelAll();
                    Driver::settle();
                    QVERIFY(user.project().corpus == before.corpus && user.project().growth == before.growth);
                    QVERIFY(user.project().frameFits.empty() && user.project().slotFits.empty());
                } else if (way == 1) {
                    user.window().openSample("japanese");
                    Driver::settle();
                    QVERIFY(user.project().corpus->lexicon.commonest("守る"));
                }
            }
        }
    }
};

const bool hasJobs = addSuite<JobsTest>("jobs");

} // namespace sukima::test

#include "jobs_test.moc"
