#include "tests/journeys/driver.h"
#include "tests/support/planted.h"

#include <QSlider>

namespace sukima::test {

/// From an import to the constructions in it.
class FindingsTest : public QObject {
    Q_OBJECT

    static void importText(Driver& user, const QString& name, const std::string& text) {
        user.drop(writeFile(user.folder(), name, text));
        user.click("accept");
    }

    static QStringList listed(Driver& user) {
        QStringList patterns = user.column("findingsTable", "pattern");
        patterns.sort();
        return patterns;
    }

private Q_SLOTS:
    void anImportOpensOnTheFindings() {
        Driver user;
        importText(user, "first.conllu", plantedTreebank(500));
        QCOMPARE(listed(user), (QStringList{"blick NP wug NP", "flim up NP", "gorp POSS snarf",
                                            "pim dax fep NP", "zib NP zab NP"}));
        QVERIFY(user.banner("limit").startsWith("The corpus is small"));
        QVERIFY(!user.shows("subcorpus") && !user.shows("schemaTable"));
        QCOMPARE(user.find<QComboBox>("scope")->currentText(), "Phrases");

        const QString count = user.column("findingsTable", "matches").at(1);
        user.openRow("findingsTable", 1);
        QCOMPARE(QString::number(user.rowCount("hits")), count);
        QCOMPARE(user.label("schemas/matches"), "Instances: " + count);
        user.clickRow("hits", 0);
        user.click("exclude");
        user.openTab("findings");
        QCOMPARE(user.column("findingsTable", "matches").at(1).toInt(), count.toInt() - 1);
    }

    void narrowsByKindWordAndSubcorpus() {
        Driver user;
        importText(user, "first.conllu", plantedTreebank(500));
        importText(user, "second.conllu", plantedTreebank(300, 2));
        QVERIFY(user.banner("news").startsWith("Schemas that came"));
        user.choose("constructionKind", 1);
        QCOMPARE(listed(user), QStringList{"zib NP zab NP"});
        user.enter("withWord", "gorped");
        QVERIFY(user.find<Placeholder>("noFindings")->text().startsWith("No finding fits"));
        user.choose("constructionKind", 0);
        QCOMPARE(listed(user), QStringList{"gorp POSS snarf"});
        QCOMPARE(user.column("findingsTable", "sources"), QStringList{"2"});
        const int whole = user.column("findingsTable", "matches").at(0).toInt();
        int parts = 0;
        for (const int source : {1, 2}) {
            user.choose("subcorpus", source);
            parts += user.column("findingsTable", "matches").at(0).toInt();
        }
        QCOMPARE(parts, whole);
        const QString inSecond = user.column("findingsTable", "matches").at(0);
        user.openRow("findingsTable", 0);
        QCOMPARE(QString::number(user.rowCount("hits")), inSecond);
        user.click("widen");
        QCOMPARE(user.rowCount("hits"), whole);
        user.openTab("findings");
        user.choose("subcorpus", 1);
        QCOMPARE(user.label("schemas/matches"), QString("Instances: %1").arg(whole - inSecond.toInt()));
    }

    void unfoldsVariants() {
        Driver user;
        importText(user, "first.conllu", plantedTreebank(500));
        user.enter("withWord", "flim");
        user.clickRow("findingsTable", 0);
        QCOMPARE(user.column("variants", "pattern"), QStringList{"flim NP up"});
        user.clickRow("variants", 0);
        user.clickRow("findingsTable", 0);
        QCOMPARE(user.typed("pattern"), "flim up X");
        user.openRow("variants", 0);
        QCOMPARE(user.typed("pattern"), "flim X up");
        QVERIFY(user.rowCount("hits") > 0);

        user.enter("pattern", "blick NP wug NP");
        QCOMPARE(user.typed("pattern"), "blick X wug X");
        user.openTab("findings");
        QVERIFY(!user.find<TableView>("findingsTable")->currentRow() && !user.shows("variants"));
    }

    void stepsThroughPhrasesInTheirSentences() {
        Driver user;
        importText(user, "text.txt",
                   "He said that the <old> farmer keeps bees.\nWe know that the young farmer keeps "
                   "goats.\nThe dog saw the cat in the barn.\n");
        QVERIFY(user.find<Placeholder>("noFindings")->text().startsWith("Nothing recurs"));
        user.openTab("growth");
        const QSlider* timeline = user.find<QSlider>("timeline");
        QCOMPARE(timeline->value(), 0);
        QVERIFY(user.label("stepSentences").contains("&lt;old&gt;") &&
                user.label("stepSentences").contains("<b>"));
        user.click("follows");
        user.click("growth/forward");
        QVERIFY(timeline->value() == 0 || user.label("stepCaption").startsWith("Round 2"));
    }

    void changesBetweenSentencesAndPhrases() {
        Driver user;
        importText(user, "first.conllu", plantedTreebank(500));
        user.click("growOptions");
        QVERIFY(!user.shows("minWords"));
        user.choose("units", 0);
        QVERIFY(user.shows("minWords"));
        user.click("accept");
        QVERIFY(user.project().scope() == Scope::Whole && !user.shows("constructionKind"));
        QCOMPARE(user.find<QComboBox>("scope")->currentText(), "Whole sentences");
        user.click("limit/remedy");
        QVERIFY(user.project().scope() == Scope::Phrase);
        QCOMPARE(listed(user).size(), 5);

        user.enter("pattern", "gorped X snarf");
        const int inAnyForm = user.rowCount("hits");
        user.choose("scope", 1);
        QVERIFY(user.rowCount("hits") > 0 && user.rowCount("hits") < inAnyForm);
    }
};

const bool hasFindings = addSuite<FindingsTest>("findings");

} // namespace sukima::test

#include "findings_test.moc"
