#include "tests/journeys/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QSlider>

namespace sukima::test {

/// Each button and row action of the Schemas workspace does what it says.
class SchemaControlsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stepsThroughTheGrowth() {
        Driver user;
        user.openFarm();
        user.openTab("growth");
        const QSlider* timeline = user.find<QSlider>("timeline");
        user.click("growth/forward");
        user.click("growth/forward");
        user.click("growth/back");
        QCOMPARE(timeline->value(), 1);
        // Round 1 has a step for each of the 26 sentences.
        user.click("next-round");
        QCOMPARE(timeline->value(), 26);
        QVERIFY(user.label("stepCaption").startsWith("Round 2, step 1 of"));
        user.click("growth/forward");
        user.click("growth/forward");
        user.click("previous-round");
        QCOMPARE(timeline->value(), 26);
        user.click("previous-round");
        QCOMPARE(timeline->value(), 0);
    }

    void predictsFollowsAndPlaysTheGrowth() {
        Driver user;
        user.openFarm();
        user.openTab("growth");
        const QSlider* timeline = user.find<QSlider>("timeline");
        user.click("predicts");
        QCOMPARE(user.label("stepCaption"), "Round 1, step 1 of 26. Distance 2. Which schema do they give?");
        user.click("reveal");
        QVERIFY(user.label("stepCaption").endsWith("The schema is new."));
        user.click("follows");
        user.click("growth/forward");
        QVERIFY(user.label("stepCaption").startsWith("Round 2"));
        user.click("follows");
        const int before = timeline->value();
        user.click("play");
        QTRY_COMPARE(timeline->value(), before + 1);
    }

    void growsWithTheOptionsChosen() {
        Driver user;
        user.openFarm();
        user.click("growOptions");
        user.choose("distance", 1);
        user.type("minWords/qt_spinbox_lineedit", "4");
        user.type("maxWords/qt_spinbox_lineedit", "7");
        user.type("maxRounds/qt_spinbox_lineedit", "1");
        user.click("ignoresCase");
        user.click("accept");
        const GrowthSettings wanted{DistanceKind::Relative, 4, 7, 1, {.ignoringCase = true}};
        QVERIFY(user.project().growth->settings == wanted);
        QCOMPARE(user.project().growth->leftOut, 2U);
        user.click("news/remedy");
        QVERIFY(!user.column("schemaTable", "pattern").join('\n').contains("saw"));
        user.choose("listKind", 5);
        QVERIFY(user.column("schemaTable", "pattern").join('\n').contains("saw"));

        const Shared<Growth> before = user.project().growth;
        user.useMenu("grow");
        QVERIFY(user.project().growth != before && user.project().growth->settings == wanted);
    }

    void eachFlagSetsItsOwn() {
        Driver user;
        user.openFarm();
        user.click("star");
        QVERIFY(noteOn(user.project()) == SchemaNote{.isStarred = true});
        user.click("ban");
        user.click("star");
        QVERIFY(noteOn(user.project()) == SchemaNote{.isBanned = true});
        user.click("ban");
        user.click("add");
        // What is added is the very pattern typed, which without its stop can fill a slot.
        QVERIFY(noteOn(user.project(), "the X keeps the X") == SchemaNote{.isAdded = true});
        QVERIFY(noteOn(user.project()) == SchemaNote());
    }

    void abstractsAPair() {
        Driver user;
        user.openFarm();
        user.click("schemas/pair");
        user.type("first", "we keep calm today");
        user.type("second", "we keep calm today");
        QVERIFY(!user.find<QPushButton>("accept")->isEnabled());
        user.type("second", "they keep quiet today");
        user.click("accept");
        QVERIFY(noteOn(user.project(), "X keep X today").isAdded);

        user.choose("listKind", 1);
        user.type("schemaTable/filter", "keeps");
        user.clickRow("schemaTable", 0);
        user.clickRow("schemaTable", 1, Qt::ControlModifier);
        user.useRowAction("schemaTable", "Abstract the two selected");
        QCOMPARE(user.typed("first"), "the X keeps the X .");
        QVERIFY(user.typed("second").contains("keeps") && user.typed("second") != user.typed("first"));
        user.click("cancel");
    }

    void describesASchemaAndShowsItsBirth() {
        Driver user;
        user.openFarm();
        user.openTab("about");
        user.enter("name", "Keeping");
        user.enter("meaning", "A has B in its care");
        QVERIFY(noteOn(user.project()) == (SchemaNote{"Keeping", "A has B in its care"}));
        user.click("birth");
        const auto step = static_cast<std::size_t>(user.find<QSlider>("timeline")->value());
        QCOMPARE(user.project().growth->tree.pattern(user.project().history->steps()[step].result).text(),
                 "the X keeps the X .");
        QVERIFY(user.label("stepCaption").endsWith("The schema is new."));
    }

    void offersToSearchAnywhere() {
        Driver user;
        user.openFarm();
        user.enter("pattern", "in the X");
        QCOMPARE(user.label("matches"), "Sentences: 0");
        user.click("noHits/nextStep");
        QCOMPARE(user.column("hits", "X1"), (QStringList{"barn", "park"}));
        user.choose("scope", 0);
        QCOMPARE(user.label("matches"), "Sentences: 0");
    }

    void marksTheSelectedHits_data() {
        QTest::addColumn<bool>("byMenu");
        QTest::newRow("buttons") << false;
        QTest::newRow("the row's menu") << true;
    }

    void marksTheSelectedHits() {
        QFETCH(bool, byMenu);
        Driver user;
        user.openFarm();
        const auto act = [&](int row, const std::function<void()>& byButton, const QString& entry) {
            user.clickRow("hits", row);
            if (byMenu) {
                user.useRowAction("hits", entry);
            } else {
                byButton();
            }
        };
        user.enter("pattern", "a X the X");
        QCOMPARE(user.column("hits", "X2"), (QStringList{"farmer in the barn", "team in the park"}));
        act(1, [&] { user.click("realign"); }, "Realign");
        QCOMPARE(user.column("hits", "X2"), (QStringList{"farmer in the barn", "park"}));
        act(1, [&] { user.click("label"); }, "Label…");
        user.enter("answer", "outdoors");
        QVERIFY(user.column("hits", "label").at(1).contains("outdoors"));
        QVERIFY(!user.column("hits", "label").at(0).contains("outdoors"));
        act(0, [&] { user.click("exclude"); }, "Exclude or include");
        QCOMPARE(user.label("matches"), "Sentences: 1");

        user.click("examples");
        const QString examples = user.exportTo("examples.txt");
        QVERIFY2(examples.startsWith("(1)") && examples.contains("park") && !examples.contains("barn"),
                 qPrintable(examples));
        user.clickRow("hits", 1);
        user.useRowAction("hits", "Show in the corpus");
        QCOMPARE(user.find<TableView>("sentenceTable")->currentRow(), 25U);
    }

    void samplesTheHits() {
        Driver user;
        user.openFarm();
        QCOMPARE(user.rowCount("hits"), 24);
        user.enterNumber("sampleSize", 5);
        const QStringList sampled = user.column("hits", "X2");
        QCOMPARE(sampled.size(), 5);
        user.enterNumber("seed", 2);
        QVERIFY(user.column("hits", "X2") != sampled);
        user.enterNumber("seed", 1);
        QCOMPARE(user.column("hits", "X2"), sampled);
    }

    void marksTheSelectedHitOfASample() {
        Driver user;
        std::string text;
        for (const std::string thing : {"tea", "jam", "ham", "pie", "rum", "gin", "cod", "ale", "bun"}) {
            text += "we like " + thing + " and milk and honey .\n";
        }
        user.drop(saveProject(user.folder(), "likes.sukima", grown(text)));
        user.enter("pattern", "we like X and X");
        user.enterNumber("sampleSize", 2);
        const QString thing = user.column("hits", "X1").at(1);
        QVERIFY(thing != "jam");
        user.clickRow("hits", 1);
        user.click("realign");
        QCOMPARE(user.column("hits", "X1").at(1), thing + " and milk");
        user.click("label");
        user.enter("answer", "mine");
        QVERIFY(user.column("hits", "label").at(1).contains("mine"));
        user.click("examples");
        QCOMPARE(user.exportTo("sample.txt").count(thing), 1);
        user.openRow("hits", 1);
        QVERIFY(user.typed("typedSentence").contains(thing));
        user.click("rail-schemas");
        user.clickRow("hits", 1);
        user.useRowAction("hits", "Show in the corpus");
        const auto shown = user.find<TableView>("sentenceTable")->currentRow().value();
        QVERIFY(linesOf(*user.project().corpus).at(shown).contains(thing));
        user.click("rail-schemas");
        user.click("exclude");
        QCOMPARE(user.project().notebook->hitMarks.begin()->second.size(), 1U);
        QCOMPARE(user.label("tally"), "Excluded: 1");
    }

    void aFillerOpensItsHits() {
        Driver user;
        user.openFarm();
        user.openTab("slots");
        QCOMPARE(user.rowCount("fillers"), 4);
        user.choose("slot", 1);
        QCOMPARE(user.rowCount("fillers"), 6);
        const QString filler = user.column("fillers", "word").at(2);
        user.openRow("fillers", 2);
        QCOMPARE(user.column("hits", "X2"), QStringList(4, filler));
    }

    void comparesAsTheSlotsPageIsSet() {
        Driver user;
        user.openFarm();
        user.openTab("slots");
        user.choose("analysis", 3);
        QCOMPARE(user.rowCount("fillers"), 24);
        user.choose("analysis", 1);
        user.enter("rival", "a X saw X");
        // The four keepers, and the dog and the cat.
        QCOMPARE(user.rowCount("fillers"), 6);
        user.choose("otherSlot", 1);
        QVERIFY(user.column("fillers", "word").contains("barn"));
    }

    void namesASlotClass() {
        Driver user;
        user.openFarm();
        user.openTab("slotClasses");
        user.enterNumber("slotClassCount", 3);
        user.choose("slotClassPart", 2);
        user.click("fitSlots");
        QCOMPARE(user.rowCount("subConstructions"), 3);
        QCOMPARE(user.project().slotFits.begin()->second->part, FillerPart::Whole);
        user.clickRow("subConstructions", 1);
        user.click("nameSlotClass");
        user.enter("answer", "second");
        user.clickRow("subConstructions", 0);
        user.useRowAction("subConstructions", "Name…");
        user.enter("answer", "first");
        const FitId fit = user.project().slotFits.begin()->first;
        QCOMPARE(user.project().notebook->className({fit, 0}), "first");
        QCOMPARE(user.project().notebook->className({fit, 1}), "second");
    }

    void arrangesTheNetwork() {
        Driver user;
        user.openFarm();
        user.click("star");
        user.openTab("network");
        auto* view = user.find<FigureView>("networkView");
        const QPoint box = view->toView(view->figure().spots().front().area.center());
        QTest::mousePress(view, Qt::LeftButton, {}, box);
        QTest::mouseMove(view, box + QPoint(40, 0));
        QTest::mouseRelease(view, Qt::LeftButton, {}, box + QPoint(40, 0));
        Driver::settle();
        QCOMPARE(user.project().notebook->nodePositions.size(), 1U);
        user.click("tidy");
        QVERIFY(user.project().notebook->nodePositions.empty());
        user.clickSpot("networkView", 0);
        user.click("openNode");
        QVERIFY(user.shows("about"));
    }

    void zoomsCopiesAndExportsAFigure() {
        Driver user;
        user.openFarm();
        user.openTab("tree");
        const auto* view = user.find<FigureView>("diagram");
        const auto width = [&] { return (view->toView({1000, 0}) - view->toView({})).x(); };
        user.click("diagram/fit");
        const int fitted = width();
        user.click("diagram/zoom-in");
        QVERIFY(width() > fitted);
        user.click("diagram/fit");
        QCOMPARE(width(), fitted);
        user.click("diagram/zoom-out");
        QVERIFY(width() < fitted);

        const auto use = [&](const QString& entry) {
            user.click("diagram/export");
            Driver::usePopup(entry);
        };
        use("Copy the figure");
        QVERIFY(!QApplication::clipboard()->image().isNull());
        use("Copy as LaTeX forest");
        QVERIFY(QApplication::clipboard()->text().contains("\\begin{forest}"));
        use("Copy as Penn brackets");
        QVERIFY(QApplication::clipboard()->text().startsWith('('));
        use("Copy for RSyntaxTree");
        QVERIFY(QApplication::clipboard()->text().startsWith('['));
        for (const bool isGrey : {false, true}) {
            use(isGrey ? "Export in greyscale…" : "Export the figure…");
            user.nameFile(user.folder().filePath("tree.png"));
            const QImage picture(user.folder().filePath("tree.png"));
            QVERIFY(!picture.isNull());
            QCOMPARE(picture.allGray(), isGrey);
        }
    }
};

const bool hasSchemaControls = addSuite<SchemaControlsTest>("schema_controls");

} // namespace sukima::test

#include "schema_controls_test.moc"
