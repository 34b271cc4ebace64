#include "core/publish/report.h"
#include "core/text/unicode.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"
#include "tests/support/text_cases.h"

#include <QProcess>

namespace sukima::test {
namespace {

constexpr const char* ordinals = "Er kam am 3. Mai nach Hause. Sie war z. B. im 19. Jahrhundert dort.\n";
constexpr const char* interview =
    "INT: Where did you grow up?\nP1: In a town.\nINT: Did you like it?\nP1: I did.\n";

QStringList allFields(const Snapshot& project) {
    QStringList lines;
    for (std::uint32_t index = 0; index < project.corpus->sentences.size(); ++index) {
        lines << QString::fromStdString(Fields(project.corpus->fieldsOf(index)).inOneLine());
    }
    return lines;
}

/// What a shell prints for these lines in the folder, with the command line's program at hand.
QString runShell(const QTemporaryDir& folder, const std::string& script) {
    QProcess shell;
    shell.setWorkingDirectory(folder.path());
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start(
        "sh", {"-ec", "PATH=\"$0:$PATH\"\n" + QString::fromStdString(script), QFileInfo(SUKIMA_CLI).path()});
    shell.waitForFinished();
    return QString::fromUtf8(shell.readAll()) + (shell.exitCode() == 0 ? "" : "FAILED");
}

} // namespace

class SourcesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anotherLanguageDividesAsAnImportWould_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("right");
        QTest::newRow("ordinals") << "german-ordinals.txt" << "en" << "de";
        QTest::newRow("elision") << "french-elision.txt" << "en" << "fr";
        QTest::newRow("line-end hyphen") << "line-end-hyphen.txt" << "ja" << "en";
        QTest::newRow("Japanese") << "ja-quotes.txt" << "zh" << "ja";
        QTest::newRow("speakers") << "speaker-labels.txt" << "ja" << "en";
    }

    void anotherLanguageDividesAsAnImportWould() {
        QFETCH(QString, file);
        QFETCH(QString, wrong);
        QFETCH(QString, right);
        const auto importedAs = [&](const QString& language) {
            return withText({}, contentOf(sourcePath("tests/cases/" + file)), "a.txt",
                            {.language = language.toStdString()});
        };
        const Snapshot expected = importedAs(right);
        const Snapshot changed = changeLanguage(importedAs(wrong), {1}, right.toStdString(), unwatched());
        QCOMPARE(changed.corpus->sources.at(0).language, right.toStdString());
        QCOMPARE(writtenLines(*changed.corpus), writtenLines(*expected.corpus));
        QCOMPARE(fieldLines(*changed.corpus), fieldLines(*expected.corpus));
        QCOMPARE(changed.corpus->checksum(), expected.corpus->checksum());
        QVERIFY(importedAs(wrong).corpus->checksum() != expected.corpus->checksum());
    }

    void marksAndTriplesStayWhenASourceIsDividedAgain() {
        Snapshot project =
            withText(withText({}, ordinals, "de.txt", {.language = "en"}), "猫が魚を食べた。\n", "ja.txt");
        project = grow(withText(project, "Sie war nie dort.\n", "more.txt"), {}, unwatched());
        const Query there{Pattern::fromText("X dort"), Scope::Anywhere};
        const Concordance found = project.concordance(there, unwatched());
        project = labelHits(project, there,
                            std::vector{found.key(0, *project.corpus), found.key(1, *project.corpus)},
                            "place", unwatched());
        const QTemporaryDir folder;
        ProjectFile file = openProject(saveProject(folder, "a.sukima", project));

        const Snapshot changed = changeLanguage(project, {1}, "German", unwatched());
        QCOMPARE(writtenLines(*changed.corpus),
                 QStringList({"Er kam am 3. Mai nach Hause.", "Sie war z. B. im 19. Jahrhundert dort.",
                              "猫が魚を食べた。", "Sie war nie dort."}));
        const Concordance again = changed.concordance(there, unwatched());
        QCOMPARE(again.hits.size(), 2U);
        for (std::size_t hit = 0; hit < again.hits.size(); ++hit) {
            QCOMPARE(changed.notebook->marks(there).at(again.key(hit, *changed.corpus)).label, "place");
        }
        QCOMPARE(changed.corpus->indexOf(changed.corpus->triples.at(0).sentence), 2U);
        QVERIFY(changed.isTreeStale());
        for (const Snapshot& state : {changed, project}) {
            file.save(state, unwatched());
            QCOMPARE(
                workOf(loadProject(writeFile(folder, "copy.sukima", contentOf(folder.filePath("a.sukima"))))),
                workOf(state));
        }
    }

    void wordsThatWereGivenStay() {
        const Snapshot project = farm();
        const Snapshot changed = changeLanguage(project, {1, 2}, "fr", unwatched());
        QCOMPARE(changed.corpus->sources.at(0).language, "fr");
        QCOMPARE(changed.corpus->origins.back().id, project.corpus->origins.back().id);
        QCOMPARE(changed.corpus->triples.size(), 13U);
        QVERIFY(!changed.isTreeStale());
        QVERIFY(
            refusal([&] { changeLanguage(project, {1}, "Elvish", unwatched()); }).contains("not a language"));
        QVERIFY(refusal([&] { changeLanguage(project, {9}, "fr", unwatched()); }).contains("no longer"));
    }

    void fieldsAreEditedForManySources() {
        const Snapshot project = withText(imported("We met.\n", "1961-a.txt"), interview, "1962-b.txt");
        QVERIFY(fieldsOfSources(*project.corpus, {1}) == (std::vector<SharedField>{{"year", "1961"}}));
        QVERIFY(fieldsOfSources(*project.corpus, {1, 2}) ==
                (std::vector<SharedField>{{"year", std::nullopt}, {"speaker", std::nullopt}}));
        const auto changed = [&](const std::vector<FieldChange>& changes) {
            return allFields(changeSourceFields(project, {1, 2}, changes, unwatched())).mid(0, 2);
        };
        QCOMPARE(changed({{"genre", "talk"}, {"year", ""}}),
                 QStringList({"genre: talk", "speaker: INT; genre: talk"}));
        QCOMPARE(changed({{"speaker", "Ann"}}),
                 QStringList({"year: 1961; speaker: Ann", "year: 1962; speaker: Ann"}));
        QCOMPARE(changed({{"speaker", std::nullopt, "year"}, {"year", std::nullopt, "speaker"}}),
                 QStringList({"speaker: 1961", "year: INT; speaker: 1962"}));
        QVERIFY(refusal([&] { changed({{" ", "x"}}); }).contains("needs a name"));

        const Snapshot one = changeSentenceFields(project, {3}, {{"year", "1970"}}, unwatched());
        QCOMPARE(join(fieldChoices(*one.corpus), "|"),
                 "speaker: INT|speaker: P1|year: 1961|year: 1962|year: 1970");
        QCOMPARE(chooseSentences(*one.corpus, 0, "year: 1962"), (std::vector<std::uint32_t>{1, 3, 4}));
    }

    void theRecipeRebuildsLanguagesAndFields() {
        const QTemporaryDir folder;
        writeFile(folder, "1961-de.txt", ordinals);
        writeFile(folder, "1962-it's.txt", interview);
        const QString listed = runShell(folder, R"(
            sukima-cli import first.sukima 1961-de.txt 1962-*.txt >/dev/null
            sukima-cli sources first.sukima --name '*-de.*' --language en --set 'note=a "b" = c' >/dev/null
            sukima-cli sources first.sukima --where 'year=196*' --rename year=date >/dev/null
            sukima-cli sources first.sukima --number 2 --set-aside)");
        QVERIFY2(listed.contains("A speaker's label") && listed.contains("INT:"), qPrintable(listed));
        QVERIFY(runShell(folder, "sukima-cli sources first.sukima --name none").contains("no such source"));
        QVERIFY(runShell(folder, "sukima-cli sources first.sukima --set year").contains("NAME=VALUE"));
        QVERIFY(runShell(folder, "sukima-cli sentences first.sukima").contains("Where did you grow up?"));

        const Snapshot first = loadProject(folder.filePath("first.sukima"));
        QCOMPARE(findField(first.corpus->sources.at(0).fields.lines(), "note"), "a \"b\" = c");
        QCOMPARE(first.corpus->sources.at(0).language, "en");
        const QString output = runShell(folder, join(recipeCommands(first), "\n"));
        QVERIFY2(!output.contains("FAILED"), qPrintable(output));
        const Snapshot rebuilt = loadProject(folder.filePath("project.sukima"));
        QCOMPARE(writtenLines(*rebuilt.corpus), writtenLines(*first.corpus));
        QCOMPARE(allFields(rebuilt), allFields(first));
        QCOMPARE(rebuilt.corpus->sources.at(0).language, "en");
        QCOMPARE(rebuilt.corpus->checksum(), first.corpus->checksum());
    }
};

const bool hasSources = addSuite<SourcesTest>("sources");

} // namespace sukima::test

#include "sources_test.moc"
