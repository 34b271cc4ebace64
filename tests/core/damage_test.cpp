#include "core/store/backups.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"

#include <SQLiteCpp/Database.h>

namespace sukima::test {
namespace {

constexpr std::size_t pageSize = 4096;

Snapshot notedFarm() {
    Progress& progress = unwatched();
    Snapshot project = farm();
    const Query query{project.pattern("the X keeps the X")};
    project = changeNote(project, query, {.name = "Keeping", .isStarred = true}, progress);
    project = changeNote(project, {project.pattern("a X saw X")}, {.name = "Seeing"}, progress);
    project = labelHits(project, query, std::array{HitKey{1, 0}, HitKey{2, 0}}, "literal", progress);
    project = addFrameFit(project, fitFrames(project, {"keep"}, {.classes = 2}, progress), progress);
    project = nameClass(project, {1, 1}, "a frame", progress);
    project = changeDecision(project, project.corpus->sentence(0), {.note = "plain"}, {}, progress);
    return teach(project, readText(farmTreebank, "t.mrg"), 0, 1, progress);
}

/// The journal that a program leaves when it dies after changing the file in part.
std::string journalOfACrash(const QString& path) {
    SQLite::Database database(path.toStdString(), SQLite::OPEN_READWRITE);
    database.exec("PRAGMA cache_size = 1; BEGIN");
    if (database.tableExists("revision")) {
        database.exec("INSERT INTO revision (mark) VALUES (7)");
    }
    database.exec(
        "UPDATE word SET form = 'x'; DELETE FROM sentence; WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL "
        "SELECT i + 1 FROM n WHERE i < 99) INSERT INTO metadata (text) SELECT zeroblob(2000) FROM n");
    return contentOf(path + "-journal");
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBadRowCostsThatRow_data() {
        QTest::addColumn<QString>("spoiling");
        QTest::addColumn<QString>("report");
        QTest::addColumn<int>("linesLost");
        QTest::newRow("a sentence") << "UPDATE sentence SET words = '[1,99999]' WHERE id = 26"
                                    << "sentences: 1" << 3;
        QTest::newRow("a triple") << "UPDATE triple SET count = -4 WHERE id = 3" << "triples: 1" << 1;
        QTest::newRow("a note") << "UPDATE schema_note SET pattern = 'X X' WHERE name = 'Seeing'"
                                << "notes on schemas: 1" << 1;
        QTest::newRow("a mark") << "UPDATE hit_mark SET fillers = '[3]' WHERE sentence = 2"
                                << "marks on hits: 1" << 1;
        QTest::newRow("a name") << "UPDATE class_name SET fit = 'one'" << "names for classes: 1" << 1;
        QTest::newRow("an answer") << "INSERT INTO decision_claim VALUES (0, 0, 2, 90, '', 1, NULL, NULL)"
                                   << "did not fit the sentence: 1" << 0;
        QTest::newRow("a place") << "INSERT INTO network_position VALUES ('X a', 1e9, 0)" << "network: 1"
                                 << 0;
    }

    void aBadRowCostsThatRow() {
        QFETCH(QString, spoiling);
        QFETCH(QString, report);
        QFETCH(int, linesLost);
        const QTemporaryDir folder;
        const Snapshot project = notedFarm();
        const QString path = saveProject(folder, "a.sukima", project);
        runSql(path, spoiling.toStdString());
        const std::string damaged = contentOf(path);

        ProjectFile file = openProject(path);
        QVERIFY2(textOf(file.repairs()).contains(report), qPrintable(textOf(file.repairs())));
        QStringList lost = workOf(project);
        for (const QString& line : workOf(file.saved())) {
            QVERIFY2(lost.removeOne(line), qPrintable(line));
        }
        QCOMPARE(lost.size(), linesLost);
        QVERIFY(file.saved().growth);
        QVERIFY(contentOf(path) == damaged);

        file.save(Snapshot(file.saved()), unwatched());
        QCOMPARE(textOf(openProject(path).repairs()), "");
        QCOMPARE(firstDifference(file.saved(), loadProject(path)), "");
        QCOMPARE(backupsOf(pathTo(path)).at(0).kind, BackupKind::BeforeRepair);
        QVERIFY(contentOf(backupsOf(pathTo(path))[0].path.c_str()) == damaged);
    }

    void aLostModelIsRebuilt_data() {
        QTest::addColumn<QString>("spoiling");
        QTest::newRow("no models") << "DELETE FROM model";
        QTest::newRow("another version")
            << "UPDATE model SET version = 99; UPDATE growth SET tree_version = 99";
        QTest::newRow("a broken tree") << "UPDATE schema SET parent = 999999";
        QTest::newRow("broken steps") << "DELETE FROM step WHERE id > 3";
        QTest::newRow("broken scorings") << "UPDATE model SET data = data || 'x' WHERE name = 'published'";
        QTest::newRow("broken weights") << "UPDATE model SET data = x'01' WHERE name = 'taught'";
        QTest::newRow("a broken fit") << "UPDATE model SET checksum = 5 WHERE name = 'fit 1'";
        QTest::newRow("no table") << "DROP TABLE leaf";
        QTest::newRow("an index and a trigger") << "CREATE INDEX i ON word (form); CREATE TRIGGER t AFTER "
                                                   "INSERT ON revision BEGIN DELETE FROM sentence; END";
    }

    void aLostModelIsRebuilt() {
        QFETCH(QString, spoiling);
        const QTemporaryDir folder;
        const Snapshot project = notedFarm();
        QVERIFY(!project.taught->empty());
        const QString path = saveProject(folder, "a.sukima", project);
        runSql(path, spoiling.toStdString());
        const ProjectFile file = openProject(path);
        QCOMPARE(textOf(file.repairs()), "");
        QCOMPARE(firstDifference(project, file.saved()), "");
        QVERIFY(*file.saved().taught == *project.taught);
        // It is saved, and so not built a second time.
        const ProjectFile again = openProject(path);
        QCOMPARE(textOf(again.news()), "");
        QCOMPARE(firstDifference(project, again.saved()), "");
    }

    void aTruncatedBackupIsNotOffered() {
        const QTemporaryDir folder;
        const QString path = saveProject(folder, "a.sukima", farm());
        makeBackup(pathTo(path), BackupKind::Routine);
        writeFile(folder, "a.sukima", contentOf(path).substr(0, 8192));
        ProjectFile::saveAs(pathTo(path), farm(), unwatched());
        QCOMPARE(backupsOf(pathTo(path)).at(0).kind, BackupKind::BeforeReplacing);
        QCOMPARE(latestSoundBackup(pathTo(path)).value().kind, BackupKind::Routine);
    }

    void aModelThatCannotBeRebuiltStopsNothing() {
        const QTemporaryDir folder;
        const Snapshot project = removeSource(removeSource(notedFarm(), 1, unwatched()), 2, unwatched());
        const ProjectFile file = openProject(saveProject(folder, "a.sukima", project));
        QVERIFY(textOf(file.news()).contains("tree could not be grown"));
        // The fit went with the last of its words, and its name waits for a later one.
        QVERIFY(file.saved().frameFits.empty() && file.saved().notebook->classNames.size() == 1);
        QVERIFY(!file.saved().growth);
        QCOMPARE(workOf(file.saved()), workOf(project));

        const Snapshot fitted = notedFarm();
        const QString path = saveProject(folder, "b.sukima", fitted);
        runSql(path, "DELETE FROM model WHERE name = 'fit 1'; UPDATE fit SET verbs = 'vanish'");
        const ProjectFile unfitted = openProject(path);
        QVERIFY(textOf(unfitted.news()).contains("fit 1 could not be found"));
        QCOMPARE(unfitted.saved().notebook->classNames.size(), 1U);
    }

    void aBrokenPageCostsItsRows() {
        const QTemporaryDir folder;
        Random random(5);
        const Snapshot project = imported(randomText(random, 3000, 20, 9));
        std::string bytes = contentOf(saveProject(folder, "a.sukima", project));
        const int page =
            askSql(folder.filePath("a.sukima"),
                   "SELECT pageno FROM dbstat WHERE name = 'sentence' AND pagetype = 'leaf' LIMIT 1 OFFSET 9")
                .toInt();
        const int rows = askSql(folder.filePath("a.sukima"),
                                "SELECT ncell FROM dbstat WHERE pageno = " + std::to_string(page))
                             .toInt();
        bytes.replace(static_cast<std::size_t>(page - 1) * pageSize, pageSize, pageSize, '\x55');
        const ProjectFile file = openProject(writeFile(folder, "b.sukima", bytes));
        QVERIFY(textOf(file.repairs()).contains("some of the sentences may be missing"));
        QCOMPARE(file.saved().corpus->sentences.size(), 3000 - rows);
        QCOMPARE(linesOf(*file.saved().corpus).last(), linesOf(*project.corpus).last());
    }

    /// What a connection with stale pages made of a file that was overwritten under it.
    void aMixtureOfTwoCopiesOpens() {
        const QTemporaryDir folder;
        Random random(6);
        const Snapshot shared = withText(notedFarm(), randomText(random, 600, 26, 9), "shared.txt");
        const std::string base = contentOf(saveProject(folder, "base.sukima", shared));
        const auto diverged = [&](const QString& name, const std::string& text) {
            const QString path = writeFile(folder, name, base);
            ProjectFile file = openProject(path);
            file.save(grow(withText(file.saved(), text, "more.txt"), {}, unwatched()), unwatched());
            return contentOf(path);
        };
        const std::string mine = diverged("mine.sukima", "my own words stand here .\n");
        const std::string theirs =
            diverged("theirs.sukima", "they wrote something quite different today .\n");
        for (int trial = 0; trial < 20; ++trial) {
            std::string mixed = theirs;
            for (std::size_t at = pageSize; at < std::min(mine.size(), theirs.size()); at += pageSize) {
                if (random.below(3) == 0) {
                    mixed.replace(at, pageSize, mine, at, pageSize);
                }
            }
            const QString path = writeFile(folder, "mixed.sukima", mixed);
            ProjectFile file = openProject(path);
            QCOMPARE(file.saved().constructions->all().size(), 2U);
            QCOMPARE(linesOf(*file.saved().corpus).first(), "the farmer keeps the bees .");
            QVERIFY(analyse(file.saved().parser(), {{file.saved().corpus->sentence(0)}}, unwatched())
                        .groups.front()
                        .rows.size() > 1);
        }
    }

    void tellsBadFilesApartAndLeavesThem() {
        const QTemporaryDir folder;
        const std::string good = contentOf(saveProject(folder, "good.sukima", grownSample("english")));
        const auto altered = [&](const char* sql) {
            const QString path = writeFile(folder, "altered.sukima", good);
            runSql(path, sql);
            return contentOf(path);
        };
        for (const auto& [bytes, cause] :
             {std::pair(std::string(2000, 'x'), "not a Sukima project"),
              {altered("PRAGMA application_id = 5"), "not a Sukima project"},
              {good.substr(0, good.size() / 2), "truncated"},
              {good.substr(0, good.size() - 1), "truncated"},
              {altered("PRAGMA user_version = 99"), "newer"},
              {good.substr(0, 100) + std::string(good.size() - 100, '\7'), "damaged"}}) {
            const QString path = writeFile(folder, "bad.sukima", bytes);
            const QString message = refusal([&] { loadProject(path); });
            QVERIFY2(message.contains(cause), qPrintable(message + cause));
            QVERIFY(contentOf(path) == bytes);
        }
    }

    void aTruncatedFileGivesWhatIsLeftWhenAsked() {
        const QTemporaryDir folder;
        const Snapshot& project = grownSample("english");
        const std::string good = contentOf(saveProject(folder, "good.sukima", project));
        const QString path = writeFile(folder, "cut.sukima", good.substr(0, good.size() - 3 * pageSize));
        ProjectFile file = ProjectFile::open(pathTo(path), unwatched(), {}, ProjectFile::Truncation::Salvage);
        QVERIFY(textOf(file.repairs()).contains("end of the file"));
        QCOMPARE(firstDifference(project, file.saved()), "");
        file.save(project, unwatched());
        QCOMPARE(firstDifference(project, loadProject(path)), "");
    }

    void savingOverALeftoverJournal_data() {
        QTest::addColumn<bool>("isFileThere");
        QTest::newRow("beside its file") << true;
        QTest::newRow("alone") << false;
    }

    void savingOverALeftoverJournal() {
        QFETCH(bool, isFileThere);
        const QTemporaryDir folder;
        const Snapshot old = imported("an old line .\nanother old line .\n");
        const QString path = saveProject(folder, "a.sukima", old);
        writeFile(folder, "a.sukima-journal", journalOfACrash(path));
        if (!isFileThere) {
            QFile::remove(path);
        }
        const Snapshot project = notedFarm();
        ProjectFile::saveAs(pathTo(path), project, unwatched());
        QVERIFY(!QFile::exists(path + "-journal"));
        QCOMPARE(firstDifference(project, loadProject(path)), "");
        QCOMPARE(backupsOf(pathTo(path)).size(), isFileThere ? 1U : 0U);
        if (isFileThere) {
            QCOMPARE(workOf(loadProject(backupsOf(pathTo(path))[0].path.c_str())), workOf(old));
        }
    }

    void aJournalDoesNotWreckAFileCopiedOverItsOwn_data() {
        QTest::addColumn<bool>("isFormatOne");
        QTest::newRow("format 1") << true;
        QTest::newRow("format 2") << false;
    }

    void aJournalDoesNotWreckAFileCopiedOverItsOwn() {
        QFETCH(bool, isFormatOne);
        const QTemporaryDir folder;
        const QString old = isFormatOne ? copyFixture(folder, "format-1.sukima")
                                        : saveProject(folder, "old.sukima", imported("a b c\n"));
        const std::string newcomer = contentOf(isFormatOne ? copyFixture(folder, "format-1-all-work.sukima")
                                                           : saveProject(folder, "new.sukima", farm()));
        writeFile(folder, "a.sukima-journal", journalOfACrash(old));
        const ProjectFile file = openProject(writeFile(folder, "a.sukima", newcomer));
        QCOMPARE(textOf(file.repairs()), "");
        QCOMPARE(linesOf(*file.saved().corpus), linesOf(*farm().corpus));
    }

    void whatIsNotSoundIsNotWritten() {
        const QTemporaryDir folder;
        const Snapshot project = farm();
        const Sentence shorter = project.corpus->sentence(0);
        const Derivation ofLonger = analyse(project.parser(), {{project.corpus->sentence(24)}}, unwatched())
                                        .groups[0]
                                        .rows[0]
                                        .derivation;
        const std::vector<Constraint> ofSameLength{
            {{0, 6}, "the X keeps the X ."}, {{1, 2}, "X"}, {{4, 5}, "X"}};
        const QString path = saveProject(folder, "a.sukima", project);
        const std::string before = contentOf(path);
        for (const Decision& misfiled :
             {Decision{shorter, {}, Verdict::Chosen, {{constraintsFor(ofLonger, *project.grammar)}}},
              Decision{wordsOf("six other words stand right here"), {}, Verdict::Chosen, {{ofSameLength}}},
              Decision{shorter, {{{4, 9}}}}}) {
            QVERIFY(
                refusal([&] { decide(project, misfiled, {}, unwatched()); }).contains("another sentence"));
            Snapshot forged = project;
            forged.decisions = share(std::vector{misfiled});
            QVERIFY(
                refusal([&] { openProject(path).save(forged, unwatched()); }).contains("would have damaged"));
        }
        QVERIFY(contentOf(path) == before);
    }

    void backupsRotateAndKeepOlderStates() {
        using namespace std::chrono_literals;
        const QTemporaryDir folder;
        const std::filesystem::path path = pathTo(saveProject(folder, "a.sukima", imported("a b c\n")));
        const auto numbers = [&] {
            std::vector<std::uint32_t> all;
            std::ranges::transform(backupsOf(path), std::back_inserter(all), &Backup::number);
            return all;
        };
        makeBackup(path, BackupKind::BeforeUpgrade);
        QVERIFY(isBackupDue(path));
        for (int burst = 0; burst < 4; ++burst) {
            makeBackup(path, BackupKind::Routine);
        }
        QCOMPARE(numbers(), (std::vector{5U, 2U, 1U}));
        QVERIFY(!isBackupDue(path));
        for (int hour = 0; hour < 6; ++hour) {
            for (const Backup& backup : backupsOf(path)) {
                std::filesystem::last_write_time(backup.path, backup.time - 1h);
            }
            QVERIFY(isBackupDue(path));
            makeBackup(path, BackupKind::Routine);
        }
        QCOMPARE(numbers(), (std::vector{11U, 10U, 9U, 8U, 7U, 1U}));

        ProjectFile backup = ProjectFile::open(backupsOf(path)[0].path, unwatched());
        QVERIFY(refusal([&] { backup.save(farm(), unwatched()); }).contains("is a backup"));
        writeFile(folder, "a.sukima", "");
        QVERIFY(refusal([&] { ProjectFile::open(path, unwatched()); }).endsWith("11-routine.sukima"));
    }
};

const bool hasDamage = addSuite<DamageTest>("damage");

} // namespace sukima::test

#include "damage_test.moc"
