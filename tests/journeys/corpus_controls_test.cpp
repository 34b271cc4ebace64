#include "tests/journeys/driver.h"

#include <QApplication>
#include <QClipboard>

namespace sukima::test {
namespace {

QString openCorpus(Driver& user, const QString& page) {
    const QString path = user.openFarm();
    user.click("rail-corpus");
    user.openTab(page);
    return path;
}

} // namespace

/// Each button and row action of the Corpus workspace does what it says.
class CorpusControlsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void removingASourceCanBeUndoneAndRedone() {
        Driver user;
        const QString path = openCorpus(user, "sources");
        user.clickRow("sourceTable", 1);
        user.click("removeSource");
        QCOMPARE(user.column("sourceTable", "name"), QStringList{"farm.txt"});
        QVERIFY(loadProject(path).corpus->triples.empty());
        QCOMPARE(loadProject(path).corpus->sentences.size(), 26U);

        user.useMenu("undo");
        QCOMPARE(firstDifference(farm(), loadProject(path)), "");
        user.useMenu("redo");
        QVERIFY(loadProject(path).corpus->triples.empty());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(loadProject(path).corpus->triples.empty());
        user.press(Qt::Key_Z, Qt::ControlModifier);

        user.clickRow("sourceTable", 0);
        user.useRowAction("sourceTable", "Remove the source");
        QCOMPARE(loadProject(path).corpus->triples.size(), 13U);
        QCOMPARE(loadProject(path).corpus->sentences.size(), 0U);
        // A new change leaves nothing to redo.
        user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.column("sourceTable", "name"), QStringList{"farm.csv"});
    }

    void actsOnTheSelectedSentence_data() {
        QTest::addColumn<bool>("byMenu");
        QTest::newRow("buttons") << false;
        QTest::newRow("the row's menu") << true;
    }

    void actsOnTheSelectedSentence() {
        QFETCH(bool, byMenu);
        Driver user;
        openCorpus(user, "sentences");
        const auto act = [&](const std::function<void()>& byButton, const QString& entry) {
            user.click("rail-corpus");
            // Through a filter, so that a row's place on screen is not its place in the corpus.
            user.type("sentenceTable/filter", "goats");
            user.clickRow("sentenceTable", 1);
            if (byMenu) {
                user.useRowAction("sentenceTable", entry);
            } else {
                byButton();
            }
        };
        act([&] { user.click("sentences/parse"); }, "Parse");
        QVERIFY(user.typed("typedSentence").startsWith("the mother keeps the goats"));

        act([&] { user.click("climb"); }, "Follow it up the tree");
        QVERIFY(user.find<QCheckBox>("follows")->isChecked());
        QVERIFY(user.label("stepCaption").startsWith("Round 1, step 11 of 26"));

        act([&] { user.click("edit"); }, "Edit…");
        QCOMPARE(user.typed("answer"), "the mother keeps the goats .");
        user.enter("answer", "the aunt keeps the goats.");
        QStringList expected = linesOf(*farm().corpus);
        expected[10] = "the aunt keeps the goats .";
        QCOMPARE(linesOf(*user.project().corpus), expected);

        act([&] { user.click("divide"); }, "Word boundaries…");
        QCOMPARE(user.typed("answer"), "the aunt keeps the goats .");
        user.enter("answer", "the aunt keep s the goats .");
        QCOMPARE(user.project().corpus->sentences[10].size(), 7U);
        QCOMPARE(user.project().corpus->texts[10], "the aunt keeps the goats.");

        act([&] { user.click("remove"); }, "Remove");
        expected.removeAt(10);
        QCOMPARE(linesOf(*user.project().corpus), expected);
        QVERIFY(user.project().isTreeStale());
        user.click("corpus/remedy");
        QVERIFY(!user.project().isTreeStale());
    }

    void abstractsTwoSentences() {
        Driver user;
        const Snapshot project = withText(
            imported("the farmer keeps the hens .\n"),
            "the farmer keeps the bees .\nit rains .\na dog saw the farmer in the barn .\n", "more.txt");
        user.drop(saveProject(user.folder(), "two.sukima", grow(project, {}, unwatched())));
        user.click("rail-corpus");
        user.choose("source", 2);
        user.clickRow("sentenceTable", 0);
        user.clickRow("sentenceTable", 2, Qt::ControlModifier);
        user.useRowAction("sentenceTable", "Abstract the two selected");
        QCOMPARE(user.typed("first"), "the farmer keeps the bees .");
        QCOMPARE(user.typed("second"), "a dog saw the farmer in the barn .");
        user.click("accept");
        QCOMPARE(user.project().grammar->added().size(), 1U);
        QCOMPARE(user.typed("pattern"), "X farmer X the X .");
    }

    void showsWordBoundaries() {
        Driver user;
        user.drop(saveProject(user.folder(), "dog.sukima", imported("犬が走る。\n猫が歩く。\n")));
        QCOMPARE(user.column("sentenceTable", "sentence").first(), "犬が走る。");
        user.click("sentences/boundaries");
        QCOMPARE(user.column("sentenceTable", "sentence").first().split(QRegularExpression("[^犬が走る。]+")),
                 (QStringList{"犬", "が", "走る", "。"}));
    }

    void copiesAndExportsTheRowsOnShow() {
        Driver user;
        openCorpus(user, "triples");
        user.type("tripleTable/filter", "goat");
        user.clickRow("tripleTable", 1);
        user.useRowAction("tripleTable", "Copy");
        QVERIFY(QApplication::clipboard()->text().contains("mother\tkeep\tgoat\t5"));
        QVERIFY(!QApplication::clipboard()->text().contains("farmer"));
        user.useRowAction("tripleTable", "Export the table…");
        const QStringList lines = user.exportTo("goats.tsv").trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[1].startsWith("farmer\tkeep\tgoat\t5"));
    }

    void excludesTriples() {
        Driver user;
        openCorpus(user, "triples");
        user.clickRow("tripleTable", 2);
        user.click("excludeTriple");
        QVERIFY(user.project().notebook->triples.excluded == std::set{(TripleText{"farmer", "keep", "hen"})});
        user.useRowAction("tripleTable", "Exclude or include");
        QVERIFY(user.project().notebook->triples.excluded.empty());
        user.click("findClasses");
        QVERIFY(user.shows("fitForm"));
    }

    void countsTopicsUntilToldNotTo() {
        Driver user;
        user.drop(
            saveProject(user.folder(), "topics.sukima", imported("犬が骨を食べる。\n猫は魚を食べる。\n")));
        user.openTab("triples");
        QCOMPARE(user.column("tripleTable", "object"), (QStringList{"骨", "魚"}));
        user.click("topics");
        QCOMPARE(user.column("tripleTable", "subject"), QStringList{"犬"});
    }

    void excludesTheTripleOnShowWhileTopicsAreHidden() {
        Driver user;
        user.drop(saveProject(user.folder(), "topics.sukima",
                              imported("猫は魚を食べる。\n犬が骨を食べる。\n鳥が虫を食べる。\n")));
        user.openTab("triples");
        user.click("topics");
        user.clickRow("tripleTable", 1);
        user.click("excludeTriple");
        QVERIFY(user.project().notebook->triples.excluded == std::set{(TripleText{"鳥", "食べる", "虫"})});
    }

    void actsOnAllTheSelectedSourcesAndSentences() {
        Driver user;
        const Snapshot project =
            withText(withText(imported("It rains.\n", "a.txt"), "It snows. It hails. It blows.\n", "b.txt"),
                     "It thaws.\n", "c.txt");
        user.drop(saveProject(user.folder(), "three.sukima", project));
        user.clickRow("sentenceTable", 1);
        user.clickRow("sentenceTable", 3, Qt::ControlModifier);
        user.click("remove");
        QCOMPARE(user.column("sentenceTable", "sentence"),
                 (QStringList{"It rains.", "It hails.", "It thaws."}));

        user.openTab("sources");
        const auto selectLastTwo = [&] {
            user.clickRow("sourceTable", 1);
            user.clickRow("sourceTable", 2, Qt::ControlModifier);
        };
        selectLastTwo();
        user.click("sourceLanguage");
        user.choose("language", user.find<QComboBox>("language")->findText("German"));
        user.click("accept");
        QCOMPARE(user.column("sourceTable", "language").mid(1), QStringList(2, "German"));
        QVERIFY(user.column("sourceTable", "language").first() != "German");
        selectLastTwo();
        user.click("removeSource");
        QCOMPARE(user.column("sourceTable", "name"), QStringList{"a.txt"});
    }

    void addsTypedSentencesWithoutGrowing() {
        Driver user;
        openCorpus(user, "sentences");
        user.click("typeSentences");
        QTest::keyClicks(user.find<QWidget>("typedText"), "the aunt keeps the geese .");
        user.click("accept");
        user.click("grows");
        user.click("accept");
        QCOMPARE(linesOf(*user.project().corpus).last(), "the aunt keeps the geese .");
        QVERIFY(user.project().isTreeStale());
        user.choose("source", 3);
        QCOMPARE(user.rowCount("sentenceTable"), 1);
    }

    void addsAFileAgainOnlyWhenTold() {
        Driver user;
        openCorpus(user, "sentences");
        const QString file = writeFile(user.folder(), "geese.txt", "the aunt keeps the geese .\n");
        user.click("addFiles");
        user.nameFile(file);
        user.click("accept");
        QCOMPARE(user.project().corpus->sentences.size(), 27U);
        QVERIFY(!user.project().isTreeStale());

        user.useMenu("import");
        user.nameFile(file);
        QVERIFY(!user.find<QPushButton>("accept")->isEnabled());
        user.click("repeats");
        user.click("accept");
        QCOMPARE(user.project().corpus->sentences.size(), 28U);
    }

    void saysThatAFolderHoldsNoDictionary() {
        Driver user;
        user.drop(writeFile(user.folder(), "dog.txt", "犬が走る。\n猫が歩く。\n"));
        user.click("browse");
        user.nameFile(user.folder().path());
        QCOMPARE(user.typed("dictionary"), user.folder().path());
        QVERIFY(user.banner("problem").contains("dictionary"));
        QVERIFY(!user.find<QPushButton>("accept")->isEnabled());
        user.click("cancel");
    }

    void takesTheColumnsThatAreAssigned() {
        Driver user;
        user.drop(
            writeFile(user.folder(), "pairs.csv", "text,gloss\nthe dog barks .,one\nthe cat sleeps .,two\n"));
        user.choose("columnRole", 0);
        QVERIFY(!user.find<QPushButton>("accept")->isEnabled());
        user.choose("columnRole", 1);
        user.click("accept");
        QCOMPARE(linesOf(*user.project().corpus), (QStringList{"the dog barks .", "the cat sleeps ."}));
    }
};

const bool hasCorpusControls = addSuite<CorpusControlsTest>("corpus_controls");

} // namespace sukima::test

#include "corpus_controls_test.moc"
