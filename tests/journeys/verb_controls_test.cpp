#include "tests/journeys/driver.h"
#include "tests/support/treebanks.h"

namespace sukima::test {

/// A verb's profile, its senses, and merging words.
class VerbControlsTest : public QObject {
    Q_OBJECT

    static void openKitchen(Driver& user, const QString& page) {
        const Snapshot first =
            imported(conlluOf("Aunts/aunt/NOUN/2/nsubj bake/bake/VERB/0/root pies/pie/NOUN/2/obj "
                              "in/in/ADP/5/case ovens/oven/NOUN/2/obl|"
                              "She/she/PRON/2/nsubj baked/bake/VERB/0/root pies/pie/NOUN/2/obj|"
                              "Cats/cat/NOUN/2/nsubj steal/steal/VERB/0/root pies/pie/NOUN/2/obj"),
                     "home.conllu");
        user.drop(saveProject(
            user.folder(), "kitchen.sukima",
            withText(first, conlluOf("Cooks/cook/NOUN/2/nsubj bake/bake/VERB/0/root tarts/tart/NOUN/2/obj"),
                     "shop.conllu")));
        user.click("rail-corpus");
        user.openTab(page);
    }

    static QStringList wordsListed(Driver& user) {
        user.openTab("profileViews", 1);
        return user.column("profileTable", "word");
    }

private Q_SLOTS:
    void eachCountOpensItsExamples() {
        Driver user;
        openKitchen(user, "verbs");
        user.enter("profiledVerb", "baked");
        QCOMPARE(user.label("uses"), "Active uses of bake: 3");
        QCOMPARE(user.rowCount("verbExamples"), 3);
        // After the subjects' heading and three words, the objects' heading.
        user.clickSpot("profile", 5);
        QCOMPARE(user.column("verbExamples", "example"),
                 (QStringList{"Aunts bake pies in ovens", "She baked pies"}));
        QCOMPARE(wordsListed(user), (QStringList{"[pronoun]", "aunt", "cook", "pie", "tart", "oven"}));
        user.clickRow("profileTable", 4);
        QCOMPARE(user.column("verbExamples", "example"), QStringList{"Cooks bake tarts"});
        user.choose("fillerOrder", 1);
        QCOMPARE(wordsListed(user).mid(3, 2), (QStringList{"tart", "pie"}));
        user.choose("pronouns", 2);
        QVERIFY(wordsListed(user).contains("she"));
        user.openRow("verbExamples", 0);
        QVERIFY(user.shows("sentences"));
    }

    void setsTwoVerbsOrSubcorporaSideBySide() {
        Driver user;
        openKitchen(user, "verbs");
        user.enter("profiledVerb", "bake");
        user.choose("verbSubcorpus", 1);
        user.choose("otherSubcorpus", 2);
        QCOMPARE(user.label("uses"),
                 "Active uses of bake (home.conllu): 2   Active uses of bake (shop.conllu): 1");
        user.choose("otherSubcorpus", 0);
        user.enter("otherVerb", "stole");
        QCOMPARE(wordsListed(user), (QStringList{"[pronoun]", "aunt", "pie", "oven", "cat", "pie"}));
        user.enter("otherVerb", "stael");
        QVERIFY(user.find<Placeholder>("noVerb")->text().contains("steal"));
    }

    void leadsFromAProfileToTheSensesAndBack() {
        Driver user;
        openKitchen(user, "verbs");
        user.enter("profiledVerb", "bake");
        for (int visit = 0; visit < 2; ++visit) {
            user.click("itsSenses");
            QVERIFY(user.label("finding").startsWith("Too few examples"));
            QVERIFY(user.find<FigureView>("sensesInWords")->figure().description().contains("pie, tart"));
            QCOMPARE(user.project().frameFits.size(), 1U);
            user.click("itsProfile");
        }
        QCOMPARE(user.label("uses"), "Active uses of bake: 3");
    }

    void mergesAndSeparatesWords() {
        Driver user;
        openKitchen(user, "merged");
        user.type("wordsToMerge", "pie, tarts");
        user.click("merge");
        QCOMPARE(user.column("mergedWords", "counts_as"), QStringList{"pie"});
        user.openTab("verbs");
        user.enter("profiledVerb", "bake");
        QVERIFY(!wordsListed(user).contains("tart"));
        user.useMenu("undo");
        QVERIFY(wordsListed(user).contains("tart"));
        user.useMenu("redo");
        user.openTab("merged");
        user.clickRow("mergedWords", 0);
        user.click("separate");
        user.enter("wordsToMerge", "aunt cook");
        QCOMPARE(user.column("mergedWords", "word"), QStringList{"cook"});
        user.clickRow("mergedWords", 0);
        user.useRowAction("mergedWords", "Separate");
        QVERIFY(user.find<Placeholder>("noneMerged")->text().startsWith("No words are merged"));
    }

    void findsAWordOnTheMap() {
        Driver user;
        user.openFarm();
        user.click("rail-classes");
        user.enterNumber("classCount", 2);
        user.enter("verbs", "keep");
        user.openTab("map");
        user.type("mapSearch", "hen");
        const QString ofHen = user.label("foundClasses");
        user.type("mapSearch", "team");
        QVERIFY(!ofHen.contains(';') && !user.label("foundClasses").contains(';'));
        QCOMPARE(ofHen.left(1).toInt() + user.label("foundClasses").left(1).toInt(), 3);
        user.type("mapSearch", "yak");
        QCOMPARE(user.label("foundClasses"), "No class has “yak”.");
        user.clickSpot("classMap", 1);
        QCOMPARE(user.find<TableView>("classTable")->currentRow(), 1U);
    }

    void suggestsWithoutAFit() {
        Driver user;
        openKitchen(user, "verbs");
        user.click("rail-suggestions");
        user.type("subject", "cook");
        user.type("verb", "bake");
        QCOMPARE(user.column("suggestionTable", "reason"),
                 (QStringList{"Seen with “bake” (2×)", "Seen with both words"}));
        QCOMPARE(user.column("suggestionTable", "count"), (QStringList{"0", "1"}));
        QVERIFY(user.project().frameFits.empty());
    }
};

const bool hasVerbControls = addSuite<VerbControlsTest>("verb_controls");

} // namespace sukima::test

#include "verb_controls_test.moc"
