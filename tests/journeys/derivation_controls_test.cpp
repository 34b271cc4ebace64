#include "tests/journeys/driver.h"
#include "ui/derivations/word_strip.h"

#include <QSlider>

namespace sukima::test {
namespace {

void parseAmbiguous(Driver& user) {
    user.openFarm();
    user.click("rail-derivations");
    user.enter("typedSentence", "a fox saw the old farmer in the barn in the park .");
}

void parseTelescope(Driver& user) {
    user.click("englishSample");
    user.click("rail-derivations");
    user.enter("typedSentence", "I saw the man with the telescope.");
}

void dragOver(Driver& user, Span words) {
    auto* strip = user.find<WordStrip>("wordStrip");
    const std::vector<QRectF> boxes = strip->boxesFor(strip->width());
    QTest::mousePress(strip, Qt::LeftButton, {}, boxes[words.begin].center().toPoint());
    QTest::mouseRelease(strip, Qt::LeftButton, {}, boxes[words.end - 1].center().toPoint());
    Driver::settle();
}

int rowOf(Driver& user, const QString& difference) {
    return static_cast<int>(user.column("readings", "differences").indexOf(difference));
}

} // namespace

/// Each button and row action of the Derivations workspace does what it says.
class DerivationControlsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachVerdictIsItsOwn() {
        Driver user;
        parseAmbiguous(user);
        const auto verdict = [&] { return user.project().decisions->at(0).verdict; };
        user.click("ambiguous");
        QCOMPARE(verdict(), Verdict::Ambiguous);
        user.click("noneRight");
        QCOMPARE(verdict(), Verdict::NoneRight);
        user.clickRow("readings", 1);
        user.clickRow("derivationTable", 1);
        const QString wanted = user.find<FigureView>("derivationTree")->figure().description();
        user.click("thisOne");
        QCOMPARE(verdict(), Verdict::Chosen);
        QCOMPARE(user.find<FigureView>("derivationTree")->figure().description(), wanted);
        QCOMPARE(user.column("derivationTable", "rank").at(1), "✓2");
        user.click("thisOne");
        QVERIFY(user.project().decisions->empty());
    }

    void aQuestionIsAnsweredAndTakenBack() {
        Driver user;
        parseTelescope(user);
        const QStringList all = user.column("readings", "differences");
        QCOMPARE(user.label("question"), "Does “with the telescope” go with “saw” or “the man”?");
        user.click("option2");
        user.openTab("deciding", 2);
        QCOMPARE(user.column("answers", "answer"), QStringList{"“with the telescope” goes with “the man”"});
        QVERIFY(user.find<FigureView>("derivationTree")->figure().description().contains("with"));
        QVERIFY(user.rowCount("readings") < all.size());
        user.clickRow("answers", 0);
        user.useRowAction("answers", "Take it back");
        QCOMPARE(user.column("readings", "differences"), all);

        user.click("neither");
        QCOMPARE(user.column("answers", "answer").last(), "“with the telescope” does not go with “the man”");
        user.click("note");
        user.enter("answer", "Whose telescope?");
        user.click("startOver");
        QVERIFY(user.project().decisions->at(0).answers.empty());
        QCOMPARE(user.project().decisions->at(0).note, "Whose telescope?");
    }

    void theSelectedQuestionIsTheOneAnswered() {
        Driver user;
        parseAmbiguous(user);
        user.openTab("deciding", 1);
        user.clickRow("questions", 1);
        const QString asked = user.column("questions", "question").at(1);
        QCOMPARE(user.label("question"), asked);
        user.click("details");
        QCOMPARE(user.label("question"), asked);
        user.press(Qt::Key_1);
        user.openTab("deciding", 2);
        QCOMPARE(user.column("answers", "answer").at(0).section(u'”', 0, 0),
                 "“" + asked.section(u'“', 1, 1).section(u'”', 0, 0));
    }

    void contradictoryDragsAreNamed() {
        Driver user;
        parseTelescope(user);
        dragOver(user, {1, 4});
        QCOMPARE(user.banner("sentenceNews"), "");
        dragOver(user, {2, 7});
        QVERIFY(
            user.banner("sentenceNews")
                .contains("“saw the man” is a unit, and later that “the man with the telescope” is a unit"));
        QTest::mouseClick(user.find<Banner>("sentenceNews")->findChildren<QPushButton*>().first(),
                          Qt::LeftButton);
        Driver::settle();
        QCOMPARE(user.banner("sentenceNews"), "");
        QVERIFY(user.project().decisions->at(0).answers == std::vector{(Constraint{{2, 7}})});
    }

    void aPlainCombinationOffersItsSchema() {
        Driver user;
        user.click("japaneseSample");
        user.click("rail-derivations");
        user.enter("typedSentence", "自転車で逃げる怪盗");
        dragOver(user, {0, 3});
        QCOMPARE(user.find<QPushButton>("addOffered")->text(), "Add the schema “X怪盗”");
        user.click("addOffered");
        QVERIFY(noteOn(user.project(), "X 怪盗").isAdded);
        QVERIFY(user.column("derivationTable", "schemas").first().startsWith("X怪盗"));
    }

    void twoReadingsAreParaphrasedAndExportedSideBySide() {
        Driver user;
        parseTelescope(user);
        for (const auto& [target, paraphrase] :
             {std::pair("the man", "The man has it"), {"saw", "I <b>used</b> it"}}) {
            user.clickRow("readings", rowOf(user, QString("with the telescope → ") + target));
            user.click("paraphrase");
            user.enter("answer", paraphrase);
        }
        user.reopen();
        QCOMPARE(user.project().decisions->at(0).verdict, Verdict::Ambiguous);
        user.click("rail-derivations");
        user.enter("typedSentence", "I saw the man with the telescope.");
        QCOMPARE(user.column("readings", "paraphrase").at(rowOf(user, "with the telescope → the man")),
                 "The man has it");
        user.openTab("derivationPages", 4);
        const QString figure = user.find<FigureView>("acceptedReadings")->figure().description();
        QVERIFY2(figure.contains("(a) The man has it") && figure.contains("(b) I <b>used</b> it"),
                 qPrintable(figure));
    }

    void aSpanIsClaimedFromTheKeyboard() {
        Driver user;
        parseAmbiguous(user);
        auto* strip = user.find<WordStrip>("wordStrip");
        strip->setFocus();
        for (int word = 0; word < 4; ++word) {
            user.press(Qt::Key_Right);
        }
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        user.press(Qt::Key_N);
        QVERIFY(user.project().decisions->at(0).answers == std::vector{(Constraint{{4, 6}, {}, false})});
    }

    void parsesWithOtherBoundariesAndScorings() {
        Driver user;
        parseAmbiguous(user);
        QCOMPARE(user.find<TableView>("derivationTable")->view()->model()->columnCount(), 3);
        user.click("details");
        QCOMPARE(user.column("derivationTable", "published").size(), user.rowCount("derivationTable"));
        user.choose("scoring", 1);
        QVERIFY(!user.shows("readings"));
        QCOMPARE(user.column("derivationTable", "normalised").at(2), "3");

        user.type("typedSentence", "the aunt keeps the honeybees .");
        user.click("sentence/parse");
        user.choose("scoring", 0);
        user.click("sentence/boundaries");
        QCOMPARE(user.typed("answer"), "the aunt keeps the honeybees .");
        user.enter("answer", "the aunt keeps the honey bees .");
        user.click("ambiguous");
        QCOMPARE(user.project().decisions->at(0).words.size(), 7U);
    }

    void aRuleLeadsToItsSchemaExamplesAndPair() {
        Driver user;
        parseAmbiguous(user);
        user.enter("typedSentence", "a fox saw the aunt in the shed .");
        user.openTab("derivationPages", 2);
        const QSlider* applied = user.find<QSlider>("applied");
        user.click("derivationViews/back");
        user.click("derivationViews/back");
        user.click("derivationViews/forward");
        QCOMPARE(applied->value(), user.rowCount("rules") - 1);

        const auto follow = [&](const std::function<void()>& click) {
            user.click("rail-derivations");
            user.clickRow("rules", 0);
            click();
            return user.typed("pattern");
        };
        const QString schema = "a X saw the X in the X .";
        QCOMPARE(follow([&] { user.click("ruleSchema"); }), schema);
        QVERIFY(user.shows("diagram"));
        QCOMPARE(follow([&] { user.click("ruleExamples"); }), schema);
        QCOMPARE(user.rowCount("hits"), 2);
        QCOMPARE(follow([&] { user.click("rulePair"); }), schema);
        QVERIFY(user.label("stepCaption").startsWith("Round 1, step 25 of 26"));
    }

    void theQueueOffersOpenSentencesInTurn() {
        Driver user;
        user.openFarm();
        user.click("rail-derivations");
        user.openTab("queue");
        QCOMPARE(user.rowCount("queueTable"), 26);
        user.enterNumber("longest", 6);
        const QStringList queued = user.column("queueTable", "sentence");
        QCOMPARE(queued.size(), 24);
        user.openRow("queueTable", 3);
        QCOMPARE(user.typed("typedSentence"), queued[3]);
        user.click("thisOne");
        user.click("next");
        QCOMPARE(user.typed("typedSentence"), queued[4]);
        user.openTab("queue");
        QCOMPARE(user.column("queueTable", "verdict").at(3), "Chosen");
        const QStringList before = user.column("queueTable", "sentence");
        user.click("rankAgain");
        QVERIFY(user.column("queueTable", "sentence") != before);
    }

    void learnsFromATreebankAndExportsOne() {
        Driver user;
        parseAmbiguous(user);
        user.click("thisOne");
        user.openTab("decisions");
        user.click("exportTreebank");
        const QString trees = user.exportTo("mine.mrg");
        QVERIFY2(trees.startsWith('(') && trees.contains("fox") && trees.count('\n') == 1, qPrintable(trees));
        user.click("teach");
        user.nameFile(writeFile(user.folder(), "gold.mrg", farmTreebank));
        QCOMPARE(user.project().treebanks.at(0)->name, "gold.mrg");
        QVERIFY(!user.project().taught->empty());
    }
};

const bool hasDerivationControls = addSuite<DerivationControlsTest>("derivation_controls");

} // namespace sukima::test

#include "derivation_controls_test.moc"
