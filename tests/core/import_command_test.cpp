#include "core/publish/report.h"
#include "core/store/project_file.h"
#include "tests/support/suite.h"
#include "tests/support/text_cases.h"

#include <QDir>
#include <QProcess>

namespace sukima::test {

class ImportCommandTest : public QObject {
    Q_OBJECT

    /// Runs a line of shell in the folder, and gives all that it prints.
    static QString shell(const QTemporaryDir& folder, const QString& line) {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setEnvironment({"HOME=" + folder.path(), "PATH=" + QFileInfo(SUKIMA_CLI).path(),
                                "ASAN_OPTIONS=" + qEnvironmentVariable("ASAN_OPTIONS")});
        process.start("/bin/sh", {"-c", line});
        process.waitForFinished();
        return QString::fromUtf8(process.readAll());
    }

    static Snapshot saved(const QTemporaryDir& folder, const QString& name) {
        return ProjectFile::open(pathFromUtf8(folder.filePath(name).toStdString()), unwatched()).saved();
    }

private Q_SLOTS:
    void knowsWhatDescribesACorpus() {
        for (const char* name :
             {"README", "Readme.md", "00README.txt", "corpus_readme.txt", "Read Me.txt", "LICENSE",
              "licence.txt", "LICENSE-MIT", "COPYING.LESSER", "お読みください.txt"}) {
            QVERIFY2(describesCorpus(pathFromUtf8(name)), name);
        }
        for (const char* name : {"licence-to-kill.txt", "Copyright Act.txt", "copyright1976.txt", "1961.txt",
                                 "breadmen.txt", "はじめに.txt"}) {
            QVERIFY2(!describesCorpus(pathFromUtf8(name)), name);
        }
    }

    void leavesOutAFoldersReadmeAndSaysSo() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("texts/news") && QDir(folder.path()).mkpath("texts/talks"));
        writeFile(folder, "texts/README.txt", "These texts were gathered by hand.\n");
        writeFile(folder, "texts/news/1990-rain.txt", "It rained all day.\n");
        writeFile(folder, "texts/news/~$draft.docx", "lock");
        writeFile(folder, "texts/talks/1961-snow.txt", "It snowed.\n");
        writeFile(folder, "texts/talks/slides.pdf", "%PDF-1.4");
        const QString output = shell(folder, "sukima-cli import a.sukima texts --json");
        QVERIFY2(output.contains("README.txt looks like a README or a licence"), qPrintable(output));
        QVERIFY(output.contains("this is PDF") && !output.contains("draft"));
        QVERIFY(output.contains(
            QRegularExpression(R"("talks/1961-snow.txt",\s*"sentences": ?1,\s*"words": ?3,)")));
        const Snapshot project = saved(folder, "a.sukima");
        QCOMPARE(writtenLines(*project.corpus), (QStringList{"It rained all day.", "It snowed."}));
        QCOMPARE(project.corpus->sources.at(1).fields.lines(),
                 "year: 1961\nfolder: texts\nsubfolder: talks\nname 1: snow");

        shell(folder, "sukima-cli import a.sukima texts/README.txt");
        QCOMPARE(saved(folder, "a.sukima").corpus->sources.size(), 3U);
    }

    void theRecipeRepeatsTheOptions_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("recorded");
        QTest::newRow("notes-sheet-first.xlsx")
            << "--sheet Notes --language German" << "--language='de' --sheet='Notes'";
        QTest::newRow("tei-edition.xml") << "--keep-everything" << " --keep-everything --";
        QTest::newRow("mecab-unidic-default.mecab") << "--words strict" << "--words='strict'";
        QTest::newRow("subtitles.srt") << "--words spaces" << "--words='spaces'";
    }

    void theRecipeRepeatsTheOptions() {
        QFETCH(QString, options);
        QFETCH(QString, recorded);
        const QTemporaryDir folder;
        const QString name = QTest::currentDataTag();
        writeFile(folder, name, contentOf(sourcePath("tests/cases/" + name)));
        shell(folder, "sukima-cli import usual.sukima " + name);
        shell(folder, "sukima-cli import chosen.sukima " + name + ' ' + options);
        const Snapshot chosen = saved(folder, "chosen.sukima");
        QVERIFY(linesOf(*chosen.corpus) != linesOf(*saved(folder, "usual.sukima").corpus));

        const QString recipe = QString::fromStdString(recipeCommands(chosen).at(0));
        QVERIFY2(recipe.contains(recorded), qPrintable(recipe));
        shell(folder, recipe);
        const Snapshot repeated = saved(folder, "project.sukima");
        QCOMPARE(linesOf(*repeated.corpus), linesOf(*chosen.corpus));
        QCOMPARE(repeated.corpus->sources.at(0).language, chosen.corpus->sources.at(0).language);
    }

    void keepsAFilesTrees() {
        const QTemporaryDir folder;
        for (const QString name : {"conllu-multiword-im.conllu", "penn-keyaki-empty-elements.psd"}) {
            shell(folder,
                  "sukima-cli import " + name + ".sukima '" + sourcePath("tests/cases/" + name) + "'");
            const SyntaxTree tree = saved(folder, name + ".sukima").corpus->record(0).tree;
            QVERIFY(!tree.empty());
            const SyntaxTree given = readTextCase(name).corpus.record(0).tree;
            QVERIFY(tree.constituents == given.constituents);
            QVERIFY(tree.dependencies == given.dependencies ||
                    (given.dependencies.empty() && isAnalysers(tree.origin)));
        }
    }

    void refusesAnUnknownLanguage() {
        const QTemporaryDir folder;
        writeFile(folder, "a.txt", "It rained.\n");
        QVERIFY(
            shell(folder, "sukima-cli import a.sukima a.txt --language Elvish").contains("“Elvish” is not"));
        QVERIFY(!QFile::exists(folder.filePath("a.sukima")));
    }
};

const bool hasImportCommand = addSuite<ImportCommandTest>("import_command");

} // namespace sukima::test

#include "import_command_test.moc"
