#include "tests/journeys/driver.h"

namespace sukima::test {
namespace {

/// The farm's keeping has two frames of equal weight: animals, and sport.
void findKeepingClasses(Driver& user) {
    user.openFarm();
    user.click("rail-classes");
    user.type("verbs", "keep");
    user.enterNumber("classCount", 2);
    user.click("cluster");
}

} // namespace

/// Each button and row action of the Classes and Suggestions workspaces does what it says.
class FrameControlsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fitsAsTheFormSays() {
        Driver user;
        findKeepingClasses(user);
        QCOMPARE(user.column("classTable", "probability"), (QStringList{"50.0%", "50.0%"}));
        user.click("plain");
        user.enterNumber("fitSeed", 7);
        user.enterNumber("classCount", 1);
        user.click("cluster");
        const Shared<FrameFit> frames = user.project().frameFit().second;
        QCOMPARE(frames->verbs, std::vector<std::string>{"keep"});
        QVERIFY(frames->fit.settings.isPlain && frames->fit.settings.seed == 7);
        QCOMPARE(user.rowCount("classTable"), 1);
    }

    void removesTheFitOnShow() {
        Driver user;
        findKeepingClasses(user);
        user.type("verbs", "see, keep");
        user.click("cluster");
        user.choose("classes/fit", 0);
        user.click("removeFit");
        QCOMPARE(user.project().frameFits.size(), 1U);
        QCOMPARE(user.project().frameFit().second->verbs.size(), 2U);
    }

    void namesTheSelectedClass() {
        Driver user;
        findKeepingClasses(user);
        user.clickRow("classTable", 1);
        user.click("nameClass");
        user.enter("answer", "second");
        user.clickRow("classTable", 0);
        user.useRowAction("classTable", "Name…");
        user.enter("answer", "first");
        QCOMPARE(user.column("classTable", "caption"), (QStringList{"first", "second"}));
    }

    void gathersAGroupOfVerbs() {
        Driver user;
        const std::string triples = "subject,verb,object\naunt,feed,cat\naunt,pet,cat\n";
        user.drop(saveProject(user.folder(), "verbs.sukima", withText(farm(), triples, "feeding.csv")));
        user.click("rail-classes");
        user.type("verbs", "feed");
        user.click("similarVerbs");
        QCOMPARE(user.typed("verbs"), "feed, pet");
        user.click("thesaurus");
        user.nameFile(writeFile(user.folder(), "groups.csv", "word,group\nfeed,a\nkeep,a\npet,b\n"));
        QCOMPARE(user.typed("verbs"), "feed, keep");
    }

    void offersToFitAgainWhenTheTriplesChange() {
        Driver user;
        findKeepingClasses(user);
        user.click("rail-corpus");
        user.openTab("triples");
        user.clickRow("tripleTable", 2);
        user.click("excludeTriple");
        user.click("rail-classes");
        const std::uint64_t before = user.project().frameFit().second->fit.checksum;
        user.click("noClasses/remedy");
        QVERIFY(user.project().frameFit().second->fit.checksum != before);
        QCOMPARE(user.rowCount("classTable"), 2);
    }

    void suggestsForEachBlank() {
        Driver user;
        findKeepingClasses(user);
        user.click("rail-suggestions");
        const auto best = [&](int count) {
            QStringList words = user.column("suggestionTable", "sentence").first(count);
            words.sort();
            return words;
        };
        user.type("subject", "team");
        QCOMPARE(best(3), (QStringList{"team keep lead", "team keep point", "team keep title"}));
        user.choose("blankPosition", 1);
        user.type("object", "hen");
        QCOMPARE(best(2), (QStringList{"farmer keep hen", "mother keep hen"}));
    }

    void ratesATable() {
        Driver user;
        findKeepingClasses(user);
        user.click("rail-suggestions");
        user.openTab("rate");
        user.click("stimuli");
        user.nameFile(writeFile(user.folder(), "stimuli.csv",
                                "subject,verb,object\nfarmer,keep,hen\nfarmer,keep,title\n"));
        const QStringList mixed = user.column("ratings", "score");
        QVERIFY(mixed.at(0).toDouble() > 2 * mixed.at(1).toDouble());
        user.choose("suggestionModel", 3);
        const QStringList scores = user.column("ratings", "score");
        QCOMPARE(scores.size(), 2);
        QVERIFY2(scores[0].toDouble() > 0.1 && scores[1].toDouble() < 0.05, qPrintable(scores.join(' ')));
    }
};

const bool hasFrameControls = addSuite<FrameControlsTest>("frame_controls");

} // namespace sukima::test

#include "frame_controls_test.moc"
