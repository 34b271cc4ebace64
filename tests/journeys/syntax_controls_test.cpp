#include "tests/journeys/driver.h"
#include "tests/support/readings.h"
#include "tests/support/treebanks.h"

#include <QComboBox>
#include <QToolButton>

namespace sukima::test {
namespace {

void openSentences(Driver& user, const Snapshot& project) {
    user.drop(saveProject(user.folder(), "trees.sukima", project));
    user.clickRow("sentenceTable", 0);
}

void chooseItem(Driver& user, const QString& box, const QString& start) {
    user.choose(box,
                user.find<QComboBox>(box)->findText(start, Qt::MatchStartsWith | Qt::MatchCaseSensitive));
}

void pressRemedy(Driver& user, const QString& banner) {
    QTest::mouseClick(user.find<Banner>(banner)->findChild<QPushButton*>("remedy"), Qt::LeftButton);
    Driver::settle();
}

} // namespace

class SyntaxControlsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void droppedTextGetsTreesAndTriples() {
        Driver user;
        user.drop(writeFile(user.folder(), "tale.txt", "She took a hat. The dog chased the cats.\n"));
        user.click("grows");
        user.clickNow("accept");
        QCOMPARE(user.find<Placeholder>("corpusEmpty")->text(), "The text is being read and analysed.");
        Driver::settle();
        QCOMPARE(user.banner("syntaxNotice"), "");
        user.clickRow("sentenceTable", 1);
        QVERIFY(user.label("syntaxHint").startsWith("Analysed by Sukima,"));
        const QString shown = user.find<FigureView>("syntaxTree")->figure().description();
        QVERIFY(shown.contains("chased") && shown.contains("nsubj") && !shown.contains("took"));
        user.openTab("triples");
        QCOMPARE(user.column("tripleTable", "verb"), QStringList({"take", "chase"}));
        user.useMenu("exportCorpus");
        QVERIFY(user.exportTo("tale.conllu").contains("3\tchased\tchase\tVERB\t_\t_\t0\troot\t_\t_\n"));
    }

    void correctsAWord() {
        Driver user;
        openSentences(user, imported("The dog chased the cats.\n"));
        const auto tree = [&] { return treeOf(*user.project().corpus, 0); };
        user.clickSpot("syntaxTree", 4);
        QCOMPARE(user.label("chosenWord") + ' ' + user.typed("wordLemma"), "cats cat");
        QVERIFY(
            user.find<QComboBox>("wordHead")->currentText().contains(QRegularExpression("^3 chased — .*%$")));
        user.enter("wordLemma", "<b>kitten");
        QCOMPARE(triplesOf(*user.project().corpus), "dog chase <b>kitten");
        chooseItem(user, "wordTag", "PROPN");
        chooseItem(user, "wordHead", "2 dog");
        chooseItem(user, "wordRelation", "appos");
        user.click("correctWord");
        QVERIFY2(tree().contains("cats/<b>kitten/PROPN/appos>2"), qPrintable(tree()));
        QCOMPARE(triplesOf(*user.project().corpus), "");
        user.useMenu("undo");
        QVERIFY(tree().contains("cats/<b>kitten/NOUN/obj>3"));
        QVERIFY(user.find<QComboBox>("wordTag")->currentText().startsWith("NOUN"));
    }

    void correctsByDraggingAndByKeys() {
        Driver user;
        openSentences(user, imported("The dog chased the cats.\n"));
        const auto tree = [&] { return treeOf(*user.project().corpus, 0); };
        user.clickSpot("syntaxTree", 4);
        auto* view = user.find<FigureView>("syntaxTree");
        const auto areaOf = [&](std::size_t word) { return view->figure().spots()[word].area; };
        // From the far edge of a word, with a lemma that is typed and not yet applied.
        user.type("wordLemma", "mouse");
        const QPoint target = view->toView(areaOf(1).topRight() + QPointF(-2, 6));
        QTest::mousePress(view, Qt::LeftButton, {}, view->toView(areaOf(3).topLeft() + QPointF(2, 6)));
        QTest::mouseMove(view, target);
        QTest::mouseRelease(view, Qt::LeftButton, {}, target);
        Driver::settle();
        QVERIFY2(tree().contains("the/DET/det>2 cats/mouse/"), qPrintable(tree()));

        // Space goes on from the word that was pointed at, and Enter applies the form.
        view->setFocus();
        user.press(Qt::Key_Space);
        user.press(Qt::Key_Return);
        QCOMPARE(user.label("chosenWord"), "chased");
        user.press(Qt::Key_Space);
        user.press(Qt::Key_Return);
        chooseItem(user, "wordTag", "PRON");
        user.press(Qt::Key_Return);
        QVERIFY2(tree().contains("the/PRON/det>2"), qPrintable(tree()));
        const QString corrected = tree().replace("the/PRON", "the/that/PRON");
        user.type("wordLemma", "that");
        user.reopen();
        user.clickRow("sentenceTable", 0);
        QCOMPARE(tree(), corrected);
        QVERIFY(user.label("syntaxHint").startsWith("Corrected by you."));
    }

    void offersAnOldProjectAnalysis() {
        Driver user;
        user.drop(copyFixture(user.folder(), "format-1-all-work.sukima"));
        QVERIFY(user.banner("syntaxNotice").startsWith("Sentences without a tree: 26."));
        QTest::mouseClick(user.find<Banner>("syntaxNotice")->findChild<QToolButton*>(), Qt::LeftButton);
        user.click("rail-model");
        QCOMPARE(user.banner("syntaxNotice"), "");
        user.click("rail-corpus");
        pressRemedy(user, "syntaxNotice");
        QVERIFY(user.project().corpus->trees.hasDependencies(25));
        QCOMPARE(noteOn(user.project()).name, "Keeping");
        QCOMPARE(user.banner("syntaxNotice"), "");
        user.useMenu("undo");
        QVERIFY(user.banner("syntaxNotice").startsWith("Sentences without a tree: 26."));
    }

    void trainsAnAnalyserForAnotherLanguage() {
        Driver user;
        openSentences(user, withText({}, "La hundo vidas belan katon.\n", "eo.txt", {.language = "eo"}));
        QVERIFY(user.banner("syntaxNotice").startsWith("There is no analyser for Esperanto"));
        QVERIFY(user.label("syntaxHint").startsWith("This sentence has no tree."));
        pressRemedy(user, "syntaxNotice");
        QCOMPARE(user.column("analyserTable", "language"), QStringList({"English", "Japanese"}));
        chooseItem(user, "treebankLanguage", "Esperanto");
        user.click("trainAnalyser");
        user.nameFile(writeFile(user.folder(), "bare.conllu", conlluOf("hundo vidas")));
        QVERIFY(user.banner("analyserNews").contains("no dependency trees"));
        user.click("trainAnalyser");
        user.nameFileNow(writeFile(user.folder(), "large.conllu", tinyTreebank(3000)));
        user.click("stopTraining");
        QCOMPARE(user.rowCount("analyserTable"), 2);
        user.click("trainAnalyser");
        user.nameFile(writeFile(user.folder(), "eo.conllu", tinyTreebank(40)));
        QVERIFY(
            user.banner("analyserNews").startsWith("The analyser for Esperanto is trained. In 4 sentences"));
        QVERIFY(user.banner("syntaxNotice").startsWith("Sentences without a tree: 1."));
        user.click("analyseAgain");
        QCOMPARE(triplesOf(*user.project().corpus), "hundo vidi kato");

        user.click("trainAnalyser");
        user.nameFile(writeFile(user.folder(), "less.conllu", tinyTreebank(20)));
        QCOMPARE(user.column("analyserTable", "credit").at(1), "eo.conllu");
        user.click("removeAnalyser");
        user.click("useAnalyser");
        QCOMPARE(user.column("analyserTable", "credit").at(1), "less.conllu");

        user.useMenu("showAnalysers");
        user.clickRow("analyserTable", 0);
        user.click("removeAnalyser");
        QCOMPARE(user.banner("analyserNews"), "Select an analyser that you trained.");
        user.clickRow("analyserTable", 1);
        user.click("removeAnalyser");
        pressRemedy(user, "analyserNews");
        QCOMPARE(user.column("analyserTable", "language"), QStringList({"English", "Japanese"}));
    }
};

const bool hasSyntaxControls = addSuite<SyntaxControlsTest>("syntax_controls");

} // namespace sukima::test

#include "syntax_controls_test.moc"
