#include "tests/support/failing_disk.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QThread>

namespace sukima::test {
namespace {

Snapshot decideAtRandom(const Snapshot& project, const Sentence& words, const std::string& note) {
    const Analysis analysis = analyse(project.parser(), {{words}}, unwatched());
    const Analysis::Group& last = analysis.groups.back();
    const Constraint answer{{0, 2}, {}, contains(last.rows.back().derivation.slotSpans(), Span{0, 2})};
    AcceptedReading reading =
        analysis.acceptance(size32(analysis.groups) - 1, size32(last.rows) - 1, *project.grammar);
    reading.paraphrase = note;
    return decide(project, {words, {answer}, Verdict::Chosen, {reading}, note}, project.identity(),
                  unwatched());
}

Snapshot arrangeNetwork(const Snapshot& project, Random& random) {
    const std::vector<NetworkNode> nodes = buildNetwork(project).nodes;
    if (nodes.size() < 2) {
        return project;
    }
    const Snapshot placed =
        placeNodes(project, {{nodes.back().keys.front(), {random.unit(), random.unit()}}}, unwatched());
    return toggleExtension(placed, nodes.front(), nodes.back(), unwatched());
}

/// Does one of the things that a user can do.
Snapshot act(const Snapshot& project, Random& random) {
    const std::uint32_t index = random.below(project.corpus->sentences.size());
    const SentenceId id = project.corpus->origins[index].id;
    const Query query{project.pattern("X a X"), Scope::Anywhere};
    const Concordance found = project.concordance(query, unwatched());
    const std::array hit{found.key(random.below(size32(found.hits)), *project.corpus)};
    const std::string text = "'; DROP TABLE x; <b>" + randomSentence(random, 9, 1, 3);
    Progress& progress = unwatched();
    switch (random.below(17)) {
    case 0: return removeSentences(project, {id}, progress);
    case 1: return editSentence(project, id, wordsOf(randomSentence(random, 6, 3, 6)), progress);
    case 2:
    case 3:
        return grow(project,
                    {.distance = static_cast<DistanceKind>(random.below(2)),
                     .identity = {false, random.below(2) == 0}},
                    progress);
    case 4: return decideAtRandom(project, project.corpus->sentence(index), text);
    case 5: {
        const Snapshot next =
            addFrameFit(project, fitFrames(project, {}, {.classes = 2}, progress), progress);
        return nameClass(next, {next.frameFit().first, 1}, text, progress);
    }
    case 6: {
        const Snapshot next = setSlotFit(
            project, fitSlotClasses(project, found, FillerPart::Head, {.classes = 2}, progress), progress);
        return nameClass(next, {next.slotFitFor(query), 0}, text, progress);
    }
    case 7: return excludeHits(project, query, hit, random.below(4) > 0, progress);
    case 8: return labelHits(project, query, hit, text, progress);
    case 9: return withText(project, randomText(random, 3, 7, 7), text, {.words = WordBoundaries::Spaces});
    case 10:
        return teach(project, readText("(S (P (A a) (B b)) (C c) (P (D d) (A a)))\n", "t.mrg"), 0,
                     random.below(9), progress);
    case 11: return countTopics(arrangeNetwork(project, random), random.below(2) == 0, progress);
    case 12: return retypeSentence(project, id, "a  _b_ (c+d)" + randomSentence(random, 6, 1, 3), progress);
    case 13:
        return changeSourceFields(project, {project.corpus->origins[index].source}, {{"note", text}},
                                  progress);
    case 14: return changeSentenceFields(project, {id}, {{"note", text}}, progress);
    default:
        return changeNote(
            project,
            {Pattern::fromText("X " + randomSentence(random, 4, 1, 2)), static_cast<Scope>(random.below(3))},
            {text, text, text, true, random.below(3) == 0, random.below(2) == 0}, progress);
    }
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

private Q_SLOTS:
    void everyActionSurvivesSavingAndUndoing() {
        Random random(11);
        Snapshot project = withText(grown(randomText(random, 120, 4, 7)),
                                    contentOf(sourcePath("resources/samples/english-triples.tsv")), "t.tsv");
        const QString path = saveProject(folder_, "性質 1.sukima", project);
        ProjectFile file = openProject(path);
        for (int turn = 0; turn < 90; ++turn) {
            const Snapshot next = act(project, random);
            file.save(next, unwatched());
            if (random.below(4) == 0) {
                file.save(project, unwatched());
            } else {
                project = next;
            }
            // A copy, since opening may rebuild a model and save it.
            const ProjectFile reopened = openProject(writeFile(folder_, "copy.sukima", contentOf(path)));
            QCOMPARE(textOf(reopened.repairs()), "");
            QCOMPARE(firstDifference(project, reopened.saved()), "");
        }
    }

    void aFailureAtAnyWriteLeavesTheFileAsItWas_data() {
        QTest::addColumn<bool>("isWhole");
        QTest::newRow("a change") << false;
        QTest::newRow("Save As over it") << true;
    }

    void aFailureAtAnyWriteLeavesTheFileAsItWas() {
        QFETCH(bool, isWhole);
        const Snapshot before = farm();
        const Snapshot after =
            grow(withText(before, "a fox saw the hens in the yard .\n", "more.txt"), {}, unwatched());
        const QString path = saveProject(folder_, isWhole ? "whole.sukima" : "change.sukima", before);
        ProjectFile file = openProject(path);
        int failures = 0;
        for (bool hasFailed = true; hasFailed; ++failures) {
            {
                // From that write on, so that rolling back fails too.
                const FailingDisk disk([written = 0, failures]() mutable { return ++written > failures; });
                hasFailed = !refusal([&] {
                                 if (isWhole) {
                                     ProjectFile::saveAs(pathTo(path), after, unwatched());
                                 } else {
                                     file.save(after, unwatched());
                                 }
                             }).isEmpty();
            }
            QCOMPARE(firstDifference(hasFailed ? before : after, loadProject(path)), "");
        }
        QVERIFY(failures > 20);
    }

    void refusesToOverwriteAnotherProgram() {
        const Snapshot project = imported("a b c\nd e f\n");
        const QString path = saveProject(folder_, "shared.sukima", project);
        std::array files{openProject(path), openProject(path)};
        files[0].save(editSentence(project, project.corpus->origins[0].id, wordsOf("x y z"), unwatched()),
                      unwatched());
        QCOMPARE(files[1].standing(), ProjectFile::Standing::Advanced);
        QVERIFY(refusal([&] {
                    files[1].save(grow(project, {}, unwatched()), unwatched());
                }).contains("nother program"));
        QCOMPARE(linesOf(*loadProject(path).corpus).first(), "x y z");

        runSql(path, "UPDATE source SET name = 'by hand'");
        QCOMPARE(files[0].standing(), ProjectFile::Standing::Advanced);
    }

    void theDocumentedViewsSpellOutTheText() {
        const QString path = saveProject(folder_, "views.sukima", farm());
        QCOMPARE(askSql(path, "SELECT text FROM sentence_text WHERE id = 2"), "the farmer keeps the hens .");
        QCOMPARE(askSql(path, "SELECT matches FROM schema_text WHERE pattern = 'the X keeps the X .'"), "24");
    }

    void aFullDiskLosesNothing() {
        const QString path = saveProject(folder_, "full.sukima", imported("a b c\n"));
        const std::string before = contentOf(path);
        QProcess process;
        process.start("sh", {"-c", "ulimit -f $0; exec \"$@\"", QString::number(before.size() / 512 + 8),
                             SUKIMA_CLI, "import", path, sourcePath("resources/samples/japanese.txt")});
        process.waitForFinished();
        QVERIFY(process.readAllStandardError().contains("disk"));
        QCOMPARE(linesOf(*loadProject(path).corpus), QStringList{"a b c"});
    }

    /// SUKIMA_KILLS=200 makes this the stress run. Each kill comes after the write has begun.
    void survivesKills() {
        constexpr std::uint32_t batch = 4000;
        Random random(12);
        const std::string start = contentOf(saveProject(folder_, "start.sukima", grownSample("english")));
        const std::uint32_t before = grownSample("english").corpus->sentences.size();
        const QString text = writeFile(folder_, "more.txt", randomText(random, batch, 26, 12));
        int interrupted = 0;
        for (int left = std::max(8, qEnvironmentVariableIntValue("SUKIMA_KILLS")); left > 0; --left) {
            const QString path = writeFile(folder_, QString("killed%1.sukima").arg(left), start);
            QProcess process;
            process.start(SUKIMA_CLI, left % 2 == 0 ? QStringList{"import", path, text}
                                                    : QStringList{"grow", path, "--distance", "relative"});
            while (!QFile::exists(path + "-journal") && !process.waitForFinished(0)) {
                QThread::usleep(50);
            }
            QThread::usleep(random.below(1U << random.below(16)));
            process.kill();
            process.waitForFinished();
            interrupted += QFile::exists(path + "-journal") ? 1 : 0;
            const Snapshot project = loadProject(path);
            QVERIFY(project.corpus->sentences.size() == before ||
                    project.corpus->sentences.size() == before + batch);
            QVERIFY(project.growth);
        }
        qInfo("%d kills fell inside a transaction", interrupted);
    }
};

const bool hasProject = addSuite<ProjectTest>("project");

} // namespace sukima::test

#include "project_test.moc"
