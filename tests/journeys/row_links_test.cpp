#include "tests/journeys/driver.h"

namespace sukima::test {

/// Opening a row leads to that very row's thing. None of these is the first of its table.
class RowLinksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inTheCorpus() {
        Driver user;
        const Snapshot project = withText(imported("鳥が空を飛ぶ。\n雨だ。\n"),
                                          "犬が骨を食べる。\n猫が魚を食べる。\n", "pets.txt");
        user.drop(saveProject(user.folder(), "pets.sukima", grow(project, {}, unwatched())));
        user.click("rail-corpus");
        user.openTab("sources");
        user.openRow("sourceTable", 1);
        QCOMPARE(user.column("sentenceTable", "sentence"),
                 (QStringList{"犬が骨を食べる。", "猫が魚を食べる。"}));
        user.openRow("sentenceTable", 1);
        QCOMPARE(user.typed("typedSentence"), "猫が魚を食べる。");

        user.click("rail-corpus");
        user.openTab("triples");
        user.openRow("tripleTable", static_cast<int>(user.column("tripleTable", "subject").indexOf("猫")));
        QCOMPARE(user.find<TableView>("sentenceTable")->currentRow(), 3U);
    }

    void amongTheSchemas() {
        Driver user;
        user.openFarm();
        const auto opensItsPattern = [&](const QString& table, int row) {
            const QString shown = user.column(table, "pattern").at(row);
            user.openRow(table, row);
            return shown.split(QRegularExpression("X\\d?|\\W"), Qt::SkipEmptyParts) ==
                   user.typed("pattern").split(QRegularExpression("X|\\W"), Qt::SkipEmptyParts);
        };
        user.choose("listKind", 1);
        QVERIFY(opensItsPattern("schemaTable", 4) && user.shows("hits"));
        user.enter("pattern", "the X keeps the X");
        user.openTab("about");
        QVERIFY(opensItsPattern("specialisations", 2));
        QVERIFY(opensItsPattern("generalisations", 1));
        user.enterNumber("leastMatches", 6);
        QCOMPARE(user.column("schemaTable", "matches"), (QStringList{"26", "24", "6"}));
    }

    void amongSimilarSlotsAndSchemas() {
        Driver user;
        user.click("englishSample");
        const auto anchorsOf = [](const QString& pattern) {
            return pattern.split(QRegularExpression("\\b(X\\d?|NP|V|ADJ|ADV|PP|CL|POSS|DET)\\b|\\W"),
                                 Qt::SkipEmptyParts);
        };
        for (const int tab : {0, 1}) {
            user.enter("pattern", "The X kicked the X in the X");
            user.openTab("similar");
            user.openTab("similarViews", tab);
            const QString table = tab == 0 ? "similarSlots" : "similarSchemas";
            const QString shown = user.column(table, "pattern").at(2);
            user.openRow(table, 2);
            QCOMPARE(anchorsOf(user.typed("pattern")), anchorsOf(shown));
            QVERIFY(user.shows(tab == 0 ? "fillers" : "hits"));
        }
    }

    void amongSlotClasses() {
        Driver user;
        user.openFarm();
        user.openTab("slotClasses");
        user.enterNumber("slotClassCount", 2);
        user.click("fitSlots");
        user.clickRow("subConstructions", 1);
        const QString sentence = "the " + user.column("classInstances", "X1").at(2) + " keeps the " +
                                 user.column("classInstances", "X2").at(2);
        user.openRow("classInstances", 2);
        QVERIFY(user.typed("typedSentence").startsWith(sentence));
    }

    void amongDecisions() {
        Driver user;
        user.openFarm();
        user.click("rail-derivations");
        for (const char* sentence : {"a fox saw it", "a hen saw it", "a bee saw it"}) {
            user.enter("typedSentence", sentence);
            user.click("ambiguous");
        }
        user.openTab("decisions");
        user.openRow("decisionTable", 1);
        QCOMPARE(user.typed("typedSentence"), "a hen saw it");
    }

    void amongClassesAndSuggestions() {
        Driver user;
        user.openFarm();
        user.click("rail-classes");
        user.type("verbs", "keep");
        user.enterNumber("classCount", 2);
        user.click("cluster");
        for (const int latentClass : {0, 1}) {
            user.click("rail-classes");
            user.clickRow("classTable", latentClass);
            const QString example = user.column("classExamples", "example").at(1);
            user.openRow("classExamples", 1);
            QCOMPARE(user.typed("tripleTable/filter"), example.section(' ', -1));
        }
        user.click("rail-suggestions");
        user.type("subject", "team");
        const QString suggestion = user.column("suggestionTable", "sentence").at(2);
        user.openRow("suggestionTable", 2);
        QCOMPARE(user.typed("tripleTable/filter"), suggestion.section(' ', -1));
    }

    void inTheModel() {
        Driver user;
        user.openFarm();
        user.click("rail-model");
        user.click("evaluateHeldOut");
        user.openTab("evaluationViews", 3);
        const QString tested = user.column("winsAndLosses", "sentence").at(1);
        user.openRow("winsAndLosses", 1);
        QCOMPARE(user.typed("typedSentence"), tested);

        user.click("rail-model");
        user.openTab("generate");
        user.click("draw");
        QString generated = user.column("generated", "sentence").at(3);
        user.openRow("generated", 3);
        QCOMPARE(user.typed("typedSentence").remove(' '), generated.remove(' '));

        // The second category is a slot's, whose rules are plain words.
        user.click("rail-model");
        user.openTab("grammar");
        user.clickRow("categories", 1);
        QVERIFY(user.rowCount("categoryRules") > 2);
        const QString rule = user.column("categoryRules", "rule").at(2);
        user.openRow("categoryRules", 2);
        QVERIFY2(rule.endsWith(user.typed("pattern")), qPrintable(rule));
        QVERIFY(user.find<QComboBox>("scope")->currentText() == "Anywhere" && user.rowCount("hits") > 0);
    }
};

const bool hasRowLinks = addSuite<RowLinksTest>("row_links");

} // namespace sukima::test

#include "row_links_test.moc"
