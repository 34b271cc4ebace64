#include "tests/journeys/driver.h"
#include "ui/shell/preferences.h"

namespace sukima::test {

/// Work comes back after a restart, damage, regrowth or a refit.
class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStarredSearchIsFoundAgainAfterARestart() {
        Driver user;
        user.openFarm();
        user.enter("pattern", "in the X");
        user.choose("scope", 1);
        user.click("star");
        user.reopen();
        user.openTab("tree");
        user.choose("listKind", 3);
        user.clickRow("schemaTable", 0);
        QVERIFY(user.find<QComboBox>("scope")->currentText() == "Anywhere" &&
                user.find<QPushButton>("star")->isChecked());
        QCOMPARE(user.label("matches"), "Sentences: 2");
    }

    void aDamagedProjectOpensWithAReport() {
        Driver user;
        const QString path = copyFixture(user.folder(), "format-1-misfiled-decision.sukima");
        user.drop(path);
        QVERIFY(user.banner("opened").contains("Choose it again"));
        QVERIFY(user.label("saved").contains("is damaged"));
        user.click("opened/remedy");
        QCOMPARE(textOf(openProject(path).repairs()), "");
        QVERIFY(user.label("saved").startsWith("Every change is saved"));
    }

    void aBackupIsOfferedAndOpensAsACopy() {
        Driver user;
        const QString path = user.openFarm();
        user.click("star");
        user.click("ban");
        user.useMenu("backups", 0);
        QVERIFY(noteOn(user.project()) == SchemaNote{.isStarred = true});
        QVERIFY(preferences::isUnnamedProject(user.window().view()->document().path()));

        const std::string whole = contentOf(path);
        writeFile(user.folder(), "farm.sukima", whole.substr(0, whole.size() - 4096));
        user.drop(path);
        QVERIFY(user.banner("message").contains("truncated"));
        user.click("message/remedy");
        QVERIFY(noteOn(user.project()) == (SchemaNote{.isStarred = true, .isBanned = true}));
        user.drop(path);
        user.click("message/otherRemedy");
        QVERIFY(user.banner("opened").contains("end of the file"));
        QCOMPARE(user.project().corpus->sentences.size(), 26U);
    }

    void asksForTheTreebankOfAnOldProject() {
        Driver user;
        user.drop(copyFixture(user.folder(), "format-1-all-work.sukima"));
        user.click("growOptions");
        user.click("ignoresCase");
        user.click("accept");
        user.click("rail-derivations");
        QVERIFY(user.banner("untaught").contains("Choose that file again"));
        user.click("untaught/remedy");
        user.nameFile(
            writeFile(user.folder(), "t.mrg", "(S (NP (D the) (N club)) (VP (V keeps) (N bees)) (. .))\n"));
        QCOMPARE(user.project().treebanks.at(0)->name, "t.mrg");
        QCOMPARE(user.banner("untaught"), "");
    }

    void namesThatFindNoClassAreShown() {
        Driver user;
        user.openFarm();
        user.click("rail-classes");
        user.type("verbs", "keep");
        user.enterNumber("classCount", 2);
        user.click("cluster");
        for (const int row : {0, 1}) {
            user.clickRow("classTable", row);
            user.click("nameClass");
            user.enter("answer", QString("name %1").arg(row));
        }
        user.click("cluster");
        QCOMPARE(user.cell("classTable", 1, 1), "name 1");
        user.enterNumber("classCount", 1);
        user.click("cluster");
        QVERIFY(user.banner("spareNames").contains("name "));
        user.click("spareNames/remedy");
        QVERIFY(user.project().notebook->spareNames(3).empty());
    }
};

const bool hasRecovery = addSuite<RecoveryTest>("recovery");

} // namespace sukima::test

#include "recovery_test.moc"
