#include "core/publish/report.h"
#include "core/text/unicode.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <fstream>

namespace sukima::test {

class CommandLineTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

    /// Runs with no display, on the one project.
    int run(const QString& command, const QStringList& arguments, QByteArray* output = nullptr) {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.setEnvironment(
            {"HOME=" + folder_.path(), "ASAN_OPTIONS=" + qEnvironmentVariable("ASAN_OPTIONS")});
        process.start(SUKIMA_CLI, QStringList{command, "計画 1.sukima"} + arguments);
        process.waitForFinished();
        if (output != nullptr) {
            *output = process.readAllStandardOutput() +
                      (process.exitCode() == 0 ? "" : process.readAllStandardError());
        }
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    QJsonValue json(const QString& command, const QStringList& arguments = {}) {
        QByteArray output;
        if (run(command, arguments + QStringList{"--json"}, &output) != 0) {
            qWarning("%s", output.constData());
        }
        return QJsonDocument::fromJson(output).object();
    }

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(json("import", {sourcePath("resources/samples/japanese.txt")})["sentences"].toInt() >= 800);
        QVERIFY(json("grow")["rounds"][0]["distance_sum"].toDouble() > 0);
        QCOMPARE(json("cluster", {"--verbs", "守る", "--classes", "3"})["classes"].toInt(), 3);
    }

    void listsReadingsAndTakesDecisions() {
        const QString sentence = "警官は自転車で逃げる泥棒を追いかけた。";
        const QJsonValue readings = json("parse", {sentence, "--top", "1000"})["sentences"][0];
        QCOMPARE(readings["reading_count"].toInt(), readings["derivations"].toArray().size());
        QCOMPARE(readings["questions"][0]["question"].toString(),
                 "Does “自転車で” go with “逃げる” or “追いかけた”?");
        const QJsonValue all =
            json("parse", {sentence, "--all-derivations", "--top", "100000"})["sentences"][0];
        QCOMPARE(all["derivation_count"].toInt(), all["derivations"].toArray().size());
        QCOMPARE(all["derivation_count"],
                 json("parse", {sentence, "--scoring", "normalised"})["sentences"][0]["derivation_count"]);

        QCOMPARE(json("decide", {sentence, "--answer", "2"})["answers"][0]["answer"].toString(),
                 "“自転車で” goes with “追いかけた”");
        QVERIFY(json("decide",
                     {sentence, "--unit", "自転車で逃げる泥棒", "--unit", "自転車で逃げる"})["conflicts"]
                    .isArray());
        QVERIFY(json("decide", {sentence, "--take-back", "1"})["conflicts"].isUndefined());
        QCOMPARE(
            json("decide", {sentence, "--choose", "1", "--paraphrase", "泥棒が<乗る>"})["verdict"].toString(),
            "chosen");
        QCOMPARE(run("export", {"readings", "both.svg"}), 0);
        QVERIFY(contentOf(folder_.filePath("both.svg")).find("&lt;") != std::string::npos);
        QCOMPARE(run("decide", {sentence, "--accept", "99"}), 2);
        QCOMPARE(run("decide", {sentence, "--unit", "自転"}), 1);
        QCOMPARE(json("decide", {sentence, "--start-over"})["verdict"].toString(), "open");
    }

    void aReadingsNumberIsItsRowInTheListing() {
        const QString sentence = "警官は昨日駅で自転車で逃げる黒い目のきれいな泥棒を追いかけた。";
        const auto decided = [&](const QStringList& options) {
            return json("decide", QStringList{sentence, "--top", "1"} + options);
        };
        QCOMPARE(decided({"--accept", "1"})["derivations"].toArray().size(), 1);
        QCOMPARE(decided({"--accept", "40"})["derivations"].toArray().size(), 2);
        QCOMPARE(decided({"--withdraw", "2"})["derivations"].toArray().size(), 1);
        QCOMPARE(run("decide", {sentence, "--withdraw", "2"}), 1);
        QCOMPARE(decided({"--withdraw", "1"})["verdict"].toString(), "open");
    }

    void showsVerbsAndMergesWords() {
        const auto objects = [&](const QString& word) {
            return json("verb", {"守った", "--examples", "object=" + word})["examples"].toArray().size();
        };
        const QJsonValue profiles = json("verb", {"守る", "守る", "--top", "1"})["profiles"];
        const QJsonValue commonest = profiles[1]["roles"][1]["words"][0];
        QCOMPARE(objects(commonest["word"].toString()), commonest["count"].toInt());
        const qsizetype apart = objects("家族") + objects("家庭");
        QCOMPARE(json("merge", {"家族", "家庭"})["merged"][0]["counts_as"].toString(), "家族");
        QCOMPARE(objects("家族"), apart);
        QVERIFY(json("merge", {"--separate", "家庭"})["merged"].toArray().isEmpty());
        QVERIFY(objects("家族") < apart);
        QCOMPARE(run("verb", {"守る", "--output", "verb.csv"}), 0);
        QVERIFY(contentOf(folder_.filePath("verb.csv")).find("守る,object,家族") != std::string::npos);
        QCOMPARE(run("verb", {"守る", "--examples", "nonsense"}), 1);
    }

    void givesTheDocumentedKeys() {
        QCOMPARE(json("info")["format_version"].toInt(), 2);
        QVERIFY(json("schemas")["schemas"][0]["matches"].toInt() > 0);
        const int count = json("sentences", {"--match", "XがXを守る"})["count"].toInt();
        QVERIFY(count > 20);
        const QJsonValue statistics = json("slots", {"XがXを守る", "--classes", "2"});
        QCOMPARE(statistics["slots"][0]["tokens"].toInt(), count);
        QVERIFY(statistics["classes"][1]["slots"][0][0]["probability"].toDouble() > 0);
        const QJsonValue parsed = json("parse", {"父親が家族の命を守る。", "--top", "2"})["sentences"][0];
        QVERIFY(parsed["log10_probability"].toDouble() < 0 &&
                parsed["derivations"][1]["posterior"].toDouble() > 0);
        QCOMPARE(json("generate", {"--count", "4"})["sentences"].toArray().size(), 4);
        QCOMPARE(json("classes")["classes"].toArray().size(), 3);
        QVERIFY(json("suggest", {"父親", "守る"})["suggestions"][0]["score"].toDouble() > 0);
        const QJsonValue rows = json(
            "rate",
            {writeFile(folder_, "s.csv", "subject,verb,object\n父親,守る,家族\n火星人,守る,家族\n")})["rows"];
        QVERIFY(rows[0]["score"].toDouble() > 0 && rows[1]["score"].isNull());
        const QString trees =
            writeFile(folder_, "t.mrg",
                      "(S (P (N (N 父親) (P の) (N 友人)) (P が)) (P (N 家族) (P を)) (V 守る) (S 。))\n");
        QCOMPARE(json("teach", {trees})["sentences"].toInt(), 1);
        const QJsonValue evaluated = json("evaluate", {trees});
        QVERIFY(evaluated["perplexity"]["kneser_ney"].toDouble() > 1 && evaluated["bracket_f1"].isDouble());
    }

    void exportsWithoutADisplay() {
        QCOMPARE(run("note", {"X が X を 守る 。", "--star", "--name", "<script>"}), 0);
        for (const auto& [what, file, mark] : {std::tuple("schemas", "a.csv", "守る"),
                                               {"schemas", "a.svg", "<svg"},
                                               {"classes", "a.pdf", "%PDF"},
                                               {"classes", "a.png", "PNG"},
                                               {"triples", "a.tsv", "父親"},
                                               {"grammar", "a.txt", "S "},
                                               {"report", "a.html", "&lt;script&gt;"}}) {
            QCOMPARE(run("export", {what, file}), 0);
            QVERIFY2(contentOf(folder_.filePath(file)).find(mark) != std::string::npos, file);
        }
    }

    void bansAndStarsWhatWasTyped() {
        const QJsonValue banned = json("note", {"XがXを襲った", "--ban"});
        QCOMPARE(banned["pattern"].toString(), "X が X を 襲っ た");
        QVERIFY(banned["in_tree"].toBool() && banned["banned"].toBool());
        QVERIFY(!json("note", {"XがXを襲った。", "--clear"})["banned"].toBool(true));
        QCOMPARE(run("note", {"XからXが", "--star", "--anywhere"}), 0);
        QVERIFY(loadProject(folder_.filePath("計画 1.sukima"))
                    .constructions->all()
                    .at("X から X が")
                    .query.isAnywhere());
    }

    void anExportNeverOverwritesWork() {
        const std::string text = "text\n犬が庭を走る。\n";
        QCOMPARE(run("import", {writeFile(folder_, "source.csv", text)}), 0);
        QVERIFY(QFile::link(folder_.filePath("計画 1.sukima"), folder_.filePath("link.html")));
        const QString other = saveProject(folder_, "other.html", imported("a b c\n"));
        const QString moved = writeFile(folder_, "moved.csv", text);
        const QString edited = writeFile(folder_, "source.csv", text + "猫が屋根を歩く。\n");
        for (const auto& [what, file] : {std::pair("report", folder_.filePath("link.html")),
                                         {"report", other},
                                         {"triples", moved},
                                         {"concordance", edited}}) {
            const std::string before = contentOf(file);
            QByteArray message;
            QCOMPARE(run("export", {what, file}, &message), 1);
            QVERIFY2(message.contains("not overwritten"), message);
            QVERIFY(contentOf(file) == before);
        }
        QCOMPARE(run("export", {"triples", writeFile(folder_, "earlier.csv", "an earlier export")}), 0);
        QCOMPARE(run("grow", {}), 0);
    }

    void importsAFileWhoseNameIsShiftJis() {
        const QTemporaryDir folder;
        std::ofstream(folder.path().toStdString() + "/\x8C\xA4\x8B\x86.txt") << "鳥が空を飛ぶ。\n";
        QCOMPARE(json("import", {folder.path()})["sentences"].toInt(), 1);
        const QJsonValue info = json("info");
        QVERIFY(info["repairs"].isUndefined());
        QCOMPARE(info["sources"].toArray().last()["name"].toString(), "\uFFFD\uFFFD\uFFFD\uFFFD.txt");
        QCOMPARE(run("grow", {}), 0);
    }

    void reportsDamageUntilItIsRepaired() {
        runSql(folder_.filePath("計画 1.sukima"),
               "INSERT INTO hit_mark VALUES ('X X', 0, 1, 0, 1, '', '[]')");
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(json("info")["repairs"][0].toString(),
                     "Damaged entries left out of your marks on hits: 1.");
        }
        QVERIFY(json("repair")["repaired"].toBool());
        QVERIFY(json("info")["repairs"].isUndefined());
    }

    void theRecipeBuildsTheSameProject() {
        const QTemporaryDir folder;
        const auto shell = [&](const std::string& script) {
            QProcess process;
            process.setWorkingDirectory(folder.path());
            process.start("sh", {"-ec", "PATH=$0:$PATH\n" + QString::fromStdString(script),
                                 QFileInfo(SUKIMA_CLI).path()});
            process.waitForFinished();
            return process.exitCode() == 0 ? QString() : QString(process.readAllStandardError());
        };
        writeFile(folder, "it's.csv",
                  "gloss,said\nA much longer gloss of the first line.,The dog saw it.\n"
                  "A much longer gloss of the second.,The cat saw it.\nAnd a long one of the third.,The hen "
                  "ate it.\n");
        writeFile(folder, "counts.tsv",
                  "bee\tkeep\tfarmer\t16777217\nlead\tkeep\tteam\t3\nhen\tkeep\tfarmer\t2\n");
        writeFile(folder, "t.mrg",
                  "(S (NP (NP (D The) (N dog)) (PP (P of) (N Ann))) (VP (V saw) (N it)) (. .))\n(S (A a) (P "
                  "(B b) (C c)))\n");
        QCOMPARE(shell("sukima-cli import first.sukima \"it's.csv\" --text-column said\n"
                       "sukima-cli import first.sukima \"it's.csv\" --text-column said --again\n"
                       "sukima-cli import first.sukima counts.tsv --columns object,verb,subject,count\n"
                       "sukima-cli grow first.sukima --ignore-case\n"
                       "sukima-cli note first.sukima 'the X saw it' --ban\n"
                       "sukima-cli teach first.sukima t.mrg --limit 1 --seed 4\n"
                       "sukima-cli cluster first.sukima --classes 2\n"
                       "sukima-cli export first.sukima triples out.tsv"),
                 "");
        QVERIFY(contentOf(folder.filePath("out.tsv")).find("farmer\tkeep\tbee\t16777217\n") !=
                std::string::npos);
        const Snapshot first = loadProject(folder.filePath("first.sukima"));
        QCOMPARE(linesOf(*first.corpus).first(), "The dog saw it .");
        QCOMPARE(shell(join(recipeCommands(first), "\n")), "");
        const Snapshot rebuilt = loadProject(folder.filePath("project.sukima"));
        QCOMPARE(firstDifference(first, rebuilt), "");
        QCOMPARE(rebuilt.treebanks.at(0)->sentences.size(), 1U);
        QVERIFY(*first.taught == *rebuilt.taught);
    }

    void filesAndJsonHaveTheSameColumnsAndValues() {
        QCOMPARE(run("export", {"schemas", "all.tsv"}), 0);
        const QStringList lines = QString::fromStdString(contentOf(folder_.filePath("all.tsv"))).split('\n');
        const QStringList keys = lines[0].split('\t');
        const QJsonObject first = json("schemas")["schemas"][0].toObject();
        QCOMPARE(keys.size(), first.size());
        for (qsizetype column = 0; column < keys.size(); ++column) {
            const QJsonValue value = first[keys[column]];
            const QString field = lines[1].split('\t')[column];
            if (value.isArray()) {
                QCOMPARE(field, value.toVariant().toStringList().join(' '));
            } else if (value.isString() || value.isNull()) {
                QCOMPARE(field, value.toString());
            } else {
                QCOMPARE(field.toDouble(), value.toVariant().toDouble());
            }
        }
    }

    void failsCleanly() {
        const std::string before = contentOf(folder_.filePath("計画 1.sukima"));
        QByteArray message;
        QCOMPARE(run("import", {"absent.txt"}, &message), 1);
        QVERIFY(message.contains("absent.txt") && message.count('\n') == 1);
        QCOMPARE(run("grow", {"--distance", "far"}), 2);
        QVERIFY(contentOf(folder_.filePath("計画 1.sukima")) == before);
    }
};

const bool hasCommandLine = addSuite<CommandLineTest>("command_line");

} // namespace sukima::test

#include "command_line_test.moc"
