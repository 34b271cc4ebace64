#include "core/publish/report.h"
#include "core/store/backups.h"
#include "core/text/unicode.h"
#include "tests/support/failing_disk.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"

namespace sukima::test {

class FormatOneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensAJapaneseProject() {
        const QTemporaryDir folder;
        const Snapshot project = loadProject(copyFixture(folder, "format-1.sukima"));
        QCOMPARE(project.corpus->sentences.size(), 60U);
        QCOMPARE(
            project.constructions->note(project.constructions->subjectOf(Pattern::fromText("X が X を X")))
                .name,
            "transitive");
        QCOMPARE(project.frameFit().second->fit.classes.classCount(), 2U);
        QVERIFY(!project.hasLostTreebank);
        QVERIFY(
            analyse(project.parser(), {{project.corpus->sentence(0)}}, unwatched()).groups.at(0).rows.size() >
            1);
    }

    void keepsEveryKindOfWork() {
        const QTemporaryDir folder;
        const QString path = copyFixture(folder, "format-1-all-work.sukima");
        const ProjectFile file = openProject(path);
        QCOMPARE(textOf(file.repairs()) + textOf(file.news()), "");
        const Snapshot& project = file.saved();
        QCOMPARE(linesOf(*project.corpus), linesOf(*farm().corpus));
        QCOMPARE(project.corpus->triples.size(), 13U);
        const Pattern keeping = Pattern::fromText("the X keeps the X .");
        QVERIFY(project.constructions->note(keeping) ==
                (SchemaNote{"Keeping", "possession", "see also hold", true, false, true}));
        // The ban and one mark were filed without the full stop, and the other mark with it.
        QVERIFY(project.grammar->isBanned(
            project.grammar->tree().find(Pattern::fromText("a X saw the X in the X .")).value()));
        QVERIFY(project.notebook->marks({keeping}) ==
                (HitMarks{{{1, 0}, {true, "odd"}}, {{2, 0}, {false, "literal"}}}));
        QVERIFY(project.notebook->triples.excluded == (std::set<TripleText>{{"dog", "see", "farmer"}}));
        QCOMPARE(project.notebook->className({1, 0}), "first frame");
        QCOMPARE(project.notebook->className({2, 1}), "second kind");
        const Network network = buildNetwork(project);
        QVERIFY(network.nodes.at(0).position == (Position{10, 20}));
        QCOMPARE(network.extensions.size(), 1U);
        QCOMPARE(project.decisions->at(0).note, "a note");
        QCOMPARE(replayOutcomes(project.parser(), *project.decisions, unwatched()).at(0),
                 ReplayOutcome::Same);
        QVERIFY(project.hasLostTreebank);
    }

    void isBackedUpAndUpgraded() {
        const QTemporaryDir folder;
        const QString path = copyFixture(folder, "format-1-all-work.sukima");
        const std::string original = contentOf(path);
        const Snapshot project = loadProject(path);
        QCOMPARE(askSql(path, "PRAGMA user_version"), "2");
        QCOMPARE(askSql(path, "SELECT verbs || classes || plain || restarts || seed FROM fit WHERE id = 1"),
                 "keep2037");
        QCOMPARE(firstDifference(project, loadProject(path)), "");
        const std::vector<Backup> backups = backupsOf(pathTo(path));
        QCOMPARE(backups.size(), 1U);
        QCOMPARE(backups[0].kind, BackupKind::BeforeUpgrade);
        QCOMPARE(firstDifference(project, loadProject(backups[0].path.c_str())), "");
        QVERIFY(contentOf(backups[0].path.c_str()) == original);
    }

    void opensWhereItCannotBeUpgraded() {
        const QTemporaryDir folder;
        const QString path = copyFixture(folder, "format-1-all-work.sukima");
        const std::string original = contentOf(path);
        std::optional<ProjectFile> file;
        {
            const FailingDisk disk([] { return true; });
            file = openProject(path);
        }
        QVERIFY(contentOf(path) == original);
        const Snapshot edited = removeSource(file->saved(), 2, unwatched());
        file->save(edited, unwatched());
        QCOMPARE(firstDifference(edited, loadProject(path)), "");
    }

    void asksForTheTreebankThatItDidNotKeep() {
        const QTemporaryDir folder;
        const QString path = copyFixture(folder, "format-1-all-work.sukima");
        const Snapshot project = loadProject(path);
        QVERIFY(join(recipeCommands(project)).find("Teach here") != std::string::npos);
        QVERIFY(teachingProblem(loadProject(saveProject(folder, "b.sukima", grow(project, {}, unwatched()))))
                    .text()
                    .find("Choose that file again") != std::string::npos);
        const Reading treebank = readText(farmTreebank, "t.mrg");
        QVERIFY(teachingProblem(teach(project, treebank, 0, 1, unwatched())).empty());
    }

    /// The first decision has the derivation of the second's sentence.
    void aMisfiledDerivationCostsThatVerdict() {
        const QTemporaryDir folder;
        const ProjectFile file = openProject(copyFixture(folder, "format-1-misfiled-decision.sukima"));
        QCOMPARE(file.repairs().size(), 1U);
        QVERIFY(textOf(file.repairs()).contains("the farmer keeps the bees"));
        const std::vector<Decision>& decisions = *file.saved().decisions;
        QCOMPARE(decisions.at(0).verdict, Verdict::Open);
        QCOMPARE(decisions.at(0).note, "a note");
        QCOMPARE(decisions.at(1).verdict, Verdict::Chosen);
    }

    void aNameInShiftJisCostsItsLetters() {
        const QTemporaryDir folder;
        const ProjectFile file = openProject(copyFixture(folder, "format-1-shift-jis-name.sukima"));
        QCOMPARE(textOf(file.repairs()), "Unreadable characters were replaced in the sources.");
        QCOMPARE(file.saved().corpus->sources.at(2).name, "\uFFFD\uFFFD\uFFFD\uFFFD.txt");
        QCOMPARE(linesOf(*file.saved().corpus).last(), "one more line here .");
    }

    /// Saved as a copy after two sentences were imported behind the window's back, and then edited.
    void garbledSentencesAreNamed() {
        const QTemporaryDir folder;
        const ProjectFile file = openProject(copyFixture(folder, "format-1-garbled.sukima"));
        QVERIFY(textOf(file.repairs()).contains("left out of the sentences: 1"));
        QVERIFY(textOf(file.repairs()).contains("may have wrong words"));
        QStringList expected = linesOf(*farm().corpus) << "the club keeps the bees .";
        expected.first() = "the farmer keeps the wasps .";
        QCOMPARE(linesOf(*file.saved().corpus), expected);
    }

    void aSentenceThatWasRemovedLeavesTheFile() {
        const QTemporaryDir folder;
        const QString path = copyFixture(folder, "format-1-all-work.sukima");
        runSql(path,
               "UPDATE word SET count = count - (SELECT count(*) FROM sentence, json_each(words) "
               "WHERE sentence.id = 25 AND value = word.id); UPDATE word SET form = '' WHERE count = 0; "
               "DELETE FROM sentence WHERE id = 25");
        QVERIFY(contentOf(path).find("barn") != std::string::npos);
        QVERIFY(loadProject(path).isTreeStale());
        QVERIFY(contentOf(path).find("barn") == std::string::npos);
    }
};

const bool hasFormatOne = addSuite<FormatOneTest>("format_one");

} // namespace sukima::test

#include "format_one_test.moc"
