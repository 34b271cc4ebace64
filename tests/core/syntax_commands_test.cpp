#include "tests/support/planted.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"
#include "tests/support/treebanks.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

namespace sukima::test {

class SyntaxCommandsTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;
    QString program_ = SUKIMA_CLI;

    /// What it prints as JSON, with its exit status and its standard error added.
    QJsonValue run(const QString& line) {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.setEnvironment(
            {"HOME=" + folder_.path(), "ASAN_OPTIONS=" + qEnvironmentVariable("ASAN_OPTIONS")});
        process.start(program_, line.split(' ') + QStringList{"--json"});
        process.waitForFinished();
        QJsonObject result = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
        result["status"] = process.exitCode();
        result["error"] = QString::fromUtf8(process.readAllStandardError());
        return result;
    }

private Q_SLOTS:
    void initTestCase() {
        writeFile(folder_, "en.txt", "She took a hat.\nShe took the train.\nHe took a book.\n");
        QCOMPARE(run("import en.sukima en.txt")["triples"].toInt(), 3);
    }

    void suggestsStraightAfterImport() {
        const QJsonValue answer = run("suggest en.sukima she take");
        QVERIFY2(answer["suggestions"].toArray().size() == 3, qPrintable(answer["error"].toString()));
        QVERIFY(run("info en.sukima")["fits"].toArray().isEmpty());
    }

    void growsFromPhrasesUnlessToldOtherwise() {
        writeFile(folder_, "planted-1990.conllu", plantedTreebank(500));
        writeFile(folder_, "planted-2000.conllu", plantedTreebank(300, 2));
        run("import p.sukima planted-1990.conllu planted-2000.conllu");
        QCOMPARE(run("grow p.sukima --units sentences")["units"], "sentences");
        QCOMPARE(run("schemas p.sukima --kind idiom")["status"], 1);
        QCOMPARE(run("grow p.sukima --max-words 9")["units"], "sentences");
        QCOMPARE(run("grow p.sukima --units phrases --max-words 9")["status"], 2);
        const QJsonValue grown = run("grow p.sukima");
        QCOMPARE(grown["units"], "phrases");
        QVERIFY(grown["limit"].toString().startsWith("The corpus is small"));
    }

    void listsNarrowsAndExportsFindings() {
        QCOMPARE(run("schemas p.sukima --telling")["schemas"].toArray().size(), 5);
        const QJsonValue entry = run("schemas p.sukima --kind idiom --word snarf")["schemas"][0];
        QCOMPARE(entry["pattern"], "gorp X snarf");
        QCOMPARE(entry["slot_kinds"].toArray(), QJsonArray{"POSS"});
        QVERIFY(entry["example"].toString().contains("snarf"));
        QCOMPARE(run("sentences p.sukima --match snarf")["count"], entry["matches"]);
        run("export p.sukima findings found.tsv");
        QVERIFY(contentOf(folder_.filePath("found.tsv")).find("\tgorp X snarf\t") != std::string::npos);
        QCOMPARE(run("sentences p.sukima --match snarf --scope sentences")["count"], 0);
        QCOMPARE(run("sentences p.sukima --match snarf --scope phrases --anywhere")["status"], 2);
        const auto matchesIn = [&](const QString& part) {
            return run("schemas p.sukima --word gorps " + part)["schemas"][0]["matches"].toInt();
        };
        QCOMPARE(matchesIn("--where year=1990") + matchesIn("--source planted-2000.conllu"),
                 entry["matches"].toInt());
        QCOMPARE(run("sentences p.sukima --match snarf --where year=199*")["count"].toInt(),
                 matchesIn("--where year=1990"));
        QCOMPARE(run("schemas p.sukima --where year")["status"], 2);
        QCOMPARE(run("schemas p.sukima --source other.txt")["status"], 1);
    }

    void listsCorrectsAndExportsTrees() {
        const QJsonValue row = run("sentences en.sukima --tags")["rows"][1];
        QCOMPARE(row["heads"].toArray(), (QJsonArray{2, 0, 4, 2, 2}));
        QCOMPARE(row["relations"].toArray(), (QJsonArray{"nsubj", "root", "det", "obj", "punct"}));
        QCOMPARE(row["number"].toInt(), 2);
        QVERIFY(
            run("syntax en.sukima --sentence 2")["words"][3]["rivals"][0].toString().startsWith("2 took "));
        QCOMPARE(
            run("syntax en.sukima --sentence 2 --word 4 --tag propn --lemma Train --head 1 --relation nmod")
                ["origin"],
            "corrected");
        QCOMPARE(run("export en.sukima corpus out.conllu")["status"], 0);
        QVERIFY(contentOf(folder_.filePath("out.conllu"))
                    .find("4\ttrain\tTrain\tPROPN\t_\t_\t1\tnmod\t_\tSpaceAfter=No\n") != std::string::npos);
        QCOMPARE(run("export en.sukima corpus out.csv")["status"], 2);
        QCOMPARE(run("syntax en.sukima --head 1")["status"], 2);
        QVERIFY(run("syntax en.sukima --sentence 4")["error"].toString().contains("only 3 sentences"));
    }

    void trainsForALanguageAndThenAnalysesIt() {
        writeFile(folder_, "eo.txt", "La hundo vidas belan katon.\n");
        writeFile(folder_, "eo.conllu", tinyTreebank(40));
        QVERIFY(run("import eo.sukima eo.txt --language eo")["note"].toString().startsWith(
            "There is no analyser for Esperanto"));
        QCOMPARE(run("info eo.sukima")["without_trees"][0]["sentences"].toInt(), 1);
        QCOMPARE(run("analyse eo.sukima")["status"], 1);
        QCOMPARE(run("train eo.conllu --language eo --output eo.conllu")["status"], 2);
        QVERIFY(run("train eo.txt --language eo")["error"].toString().contains("no dependency trees"));
        const QJsonValue trained = run("train eo.conllu --language Esperanto");
        QCOMPARE(trained["held_out"].toInt(), 4);
        QVERIFY(trained["labelled"].toDouble() > 0.9);
        QCOMPARE(run("analyse eo.sukima")["triples"].toInt(), 1);
        QCOMPARE(run("analysers --test eo.conllu --language eo")["held_out"].toInt(), 40);
        QCOMPARE(run("analysers")["analysers"][1]["own"], true);
        QCOMPARE(run("analysers --remove --language eo")["count"].toInt(), 2);
    }

    void aProgramWithoutItsAnalysersStillImports() {
        QVERIFY(QDir(folder_.path()).mkpath("bare/bin"));
        QVERIFY(QFile::copy(program_, folder_.filePath("bare/bin/sukima-cli")));
        program_ = folder_.filePath("bare/bin/sukima-cli");
        if (run("analysers")["count"].toInt() > 0) {
            QSKIP("Sukima is installed on this computer, and the program finds those analysers.");
        }
        const QJsonValue imported = run("import bare.sukima en.txt --language en");
        QCOMPARE(imported["sentences"].toInt(), 3);
        QVERIFY(imported["note"].toString().contains("comes with Sukima is missing or damaged"));
    }
};

const bool hasSyntaxCommands = addSuite<SyntaxCommandsTest>("syntax_commands");

} // namespace sukima::test

#include "syntax_commands_test.moc"
