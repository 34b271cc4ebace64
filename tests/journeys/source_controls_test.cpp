#include "tests/journeys/driver.h"

#include <QComboBox>

namespace sukima::test {
namespace {

void importText(Driver& user, const QString& name, std::string_view text) {
    user.drop(writeFile(user.folder(), name, text));
    user.click("grows");
    user.click("accept");
}

QString firstSource(Driver& user) {
    return user.column("sourceTable", "language").first() + ' ' +
           user.column("sourceTable", "sentences").first();
}

} // namespace

class SourceControlsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsTheFieldsOfManySources() {
        Driver user;
        importText(user, "1961-Kennedy.txt", "CHAPTER I\n\nWe meet in an hour of change. We shall go on.\n");
        importText(user, "1965-Johnson.txt", "We seek a great society.\n");
        user.click("rail-corpus");
        user.openTab("sources");
        QCOMPARE(user.column("sourceTable", "words"), QStringList({"13", "6"}));
        QCOMPARE(user.cell("setAsideTable", 0, 2) + "|" + user.cell("setAsideTable", 0, 3),
                 "A heading|CHAPTER I");

        user.clickRow("sourceTable", 0);
        user.press(Qt::Key_A, Qt::ControlModifier);
        user.click("sourceFields");
        QVERIFY(!user.find<QPushButton>("accept")->isEnabled());
        user.type("name0", "date");
        user.type("name1", "party");
        user.type("value1", "<b>Democratic");
        user.click("accept");
        QCOMPARE(user.column("sourceTable", "field date"), QStringList({"1961", "1965"}));
        QCOMPARE(user.column("sourceTable", "field party"), QStringList({"<b>Democratic", "<b>Democratic"}));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.project().corpus->sources[0].fields.lines(), "year: 1961");
        user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);

        user.reopen();
        user.click("rail-corpus");
        user.openTab("sentences");
        user.choose("metadata", user.find<QComboBox>("metadata")->findText("date: 1965"));
        QCOMPARE(user.rowCount("sentenceTable"), 1);
        QCOMPARE(user.cell("sentenceTable", 0, 0), "We seek a great society.");
    }

    void changesALanguageAndUndoesIt() {
        Driver user;
        importText(user, "de.txt", contentOf(sourcePath("tests/cases/german-ordinals.txt")));
        user.click("rail-corpus");
        user.openTab("sources");
        QCOMPARE(firstSource(user), "German 5");
        user.clickRow("sourceTable", 0);
        user.click("sourceLanguage");
        user.choose("language", user.find<QComboBox>("language")->findText("English"));
        user.click("accept");
        QCOMPARE(user.column("sourceTable", "language"), QStringList{"English"});
        QVERIFY(user.project().corpus->sentences.size() > 5);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(firstSource(user), "German 5");
        user.useRowAction("sourceTable", "Language…");
        user.choose("language", 0);
        user.click("accept");
        QCOMPARE(user.column("sourceTable", "language"), QStringList{"Not known"});
    }

    void correctsASpeakerAndRemovesAField() {
        Driver user;
        importText(user, "talk.txt", contentOf(sourcePath("tests/cases/speaker-labels.txt")));
        user.click("rail-corpus");
        user.clickRow("sentenceTable", 2);
        user.useRowAction("sentenceTable", "Fields…");
        QCOMPARE(user.typed("value0"), "P1");
        user.enter("value0", "P2");
        QCOMPARE(user.column("sentenceTable", "metadata").mid(1, 2),
                 QStringList({"speaker: P1", "speaker: P2"}));
        user.openTab("sources");
        user.clickRow("sourceTable", 0);
        user.useRowAction("sourceTable", "Fields…");
        user.click("remove0");
        user.click("accept");
        QVERIFY(fieldChoices(*user.project().corpus).empty());
    }

    void showsAndEditsTheTextAsWritten() {
        Driver user;
        const QString thought = "\"I am _very_ much in love,\" thought Emma.";
        user.drop(
            writeFile(user.folder(), "a.txt", thought.toStdString() + " It was <9 & (UTC+9) by then.\n"));
        user.click("accept");
        user.click("rail-corpus");
        user.clickRow("sentenceTable", 0);
        QCOMPARE(user.cell("sentenceTable", 0, 0), thought);
        QVERIFY(user.label("context").endsWith("It was &lt;9 &amp; (UTC+9) by then."));
        user.type("sentenceTable/filter", "ｉ ＡＭ");
        QCOMPARE(user.column("sentenceTable", "sentence"), QStringList{thought});
        user.clickRow("sentenceTable", 0);
        user.click("sentences/parse");
        QCOMPARE(user.find<QLineEdit>("typedSentence")->text(), thought);
        user.openTab("derivationPages", 2);
        QCOMPARE(user.column("rules", "over").first(), thought);

        user.click("rail-corpus");
        user.click("edit");
        QCOMPARE(user.find<QLineEdit>("answer")->text(), thought);
        user.enter("answer", "\"I am _very_ much in doubt,\"--thought Emma.");
        QCOMPARE(user.cell("sentenceTable", 0, 0), "\"I am _very_ much in doubt,\"--thought Emma.");
    }
};

const bool hasSourceControlsTest = addSuite<SourceControlsTest>("source_controls");

} // namespace sukima::test

#include "source_controls_test.moc"
