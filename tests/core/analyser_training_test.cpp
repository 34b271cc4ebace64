#include "core/language/analyser_training.h"
#include "core/language/analysers.h"
#include "core/project/analyser_files.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "tests/core/values.h"
#include "tests/support/projects.h"
#include "tests/support/readings.h"
#include "tests/support/suite.h"
#include "tests/support/treebanks.h"

namespace sukima::test {

class AnalyserTrainingTest : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;
    Analyser tiny_;

    TrainingFiles filesOf(const std::string& treebank, std::uint32_t passes = 0) {
        return {.treebanks = {pathTo(writeFile(folder_, "trees.conllu", treebank))},
                .language = "eo",
                .passes = passes};
    }

    QString refusalOf(const TrainingFiles& files) {
        return refusal([&] { trainAnalyser(files, unwatched()); });
    }

    static Snapshot esperanto() {
        return withText({}, "La libron trovas nova kato.\n", "a.txt", {.language = "eo"});
    }

private Q_SLOTS:
    void initTestCase() { tiny_ = trainAnalyser(filesOf(tinyTreebank(60)), unwatched()); }

    void cleanup() { std::filesystem::remove(findAnalyser("eo").file); }

    void learnsATinyTreebank() {
        QCOMPARE(tiny_.heldOut.sentences, 6U);
        QCOMPARE(tiny_.credit, "trees.conllu");
        const SyntaxAccuracy right = scoreAnalyser(
            tiny_, treesIn(readText(tinyTreebank(100, 2), "b.conllu").corpus, unwatched()), unwatched());
        QCOMPARE(right.tags, 1.0);
        QCOMPARE(right.lemmas, 1.0);
        QVERIFY(right.labelled > 0.99);
    }

    /// The analyser finds the first sentence's analysis, of which the others each change something.
    void accuracyCountsWhatDiffers() {
        const std::string treebank = conlluOf(
            "hundo/hundo/NOUN/2/nsubj vidas/vidi/VERB/0/root katon/kato/NOUN/2/obj ././PUNCT/2/punct |"
            "hundo/hundo/PROPN/2/nsubj:outer vidas/vid/VERB/0/root katon/kat/NOUN/2/obl ././PUNCT/3/punct");
        const SyntaxAccuracy right =
            scoreAnalyser(tiny_, treesIn(readText(treebank, "b.conllu").corpus, unwatched()), unwatched());
        QCOMPARE(right.units, 8U);
        QCOMPARE(right.tags, 7 / 8.0);
        QCOMPARE(right.lemmas, 6 / 8.0);
        QCOMPARE(right.heads, 7 / 8.0);
        QCOMPARE(right.labelled, 6 / 8.0);
    }

    void dependsOnTheSeedAndNotOnTheThreads() {
        TrainingFiles files = filesOf(tinyTreebank(150), 2);
        const std::string usual = trainAnalyser(files, unwatched()).bytes();
        limitThreads(1);
        const std::string alone = trainAnalyser(files, unwatched()).bytes();
        limitThreads(0);
        QVERIFY(alone == usual);
        files.seed = 2;
        QVERIFY(trainAnalyser(files, unwatched()).bytes() != usual);
    }

    void refusesWhatItCannotLearnFrom() {
        QVERIFY(refusalOf(filesOf(conlluOf("hundo/hundo/NOUN vidas/vidi/VERB")))
                    .startsWith("trees.conllu: there are no dependency trees"));
        QVERIFY(refusalOf(filesOf(tinyTreebank(9))).endsWith("This one has 9."));
        std::string singleWords;
        for (int count = 0; count < 10; ++count) {
            singleWords += conlluOf("jes/jes/INTJ/0/root");
        }
        QVERIFY(refusalOf(filesOf(singleWords)).startsWith("There are no dependency trees to learn from."));
        TrainingFiles unnamed = filesOf(singleWords);
        unnamed.language.clear();
        QVERIFY(refusalOf(unnamed).contains("its language is not clear"));
    }

    void anInstalledAnalyserServesImportsUntilItIsRemoved() {
        QCOMPARE(syntaxGaps(*esperanto().corpus).at(0).problem.text().substr(0, 35),
                 "There is no analyser for Esperanto,");
        installAnalyser(tiny_);
        QCOMPARE(treeOf(*esperanto().corpus, 0),
                 "La/la/DET/det>2 libron/libro/NOUN/obj>3 trovas/trovi/VERB/root>0 nova/ADJ/amod>5 "
                 "kato/NOUN/nsubj>3 ./PUNCT/punct>3");
        QCOMPARE(triplesOf(*esperanto().corpus), "kato trovi libro");
        Analyser later = tiny_;
        later.credit = "another treebank";
        QVERIFY(readBytes(installAnalyser(later).concat(".previous")) == tiny_.bytes());
        QCOMPARE(findAnalyser("eo").analyser->credit, "another treebank");
        removeAnalyser("eo");
        QCOMPARE(triplesOf(*esperanto().corpus), "");
        QVERIFY(refusal([] { removeAnalyser("eo"); }).contains("no analyser of your own"));
        QVERIFY(refusal([] { removeAnalyser("en"); }).contains("no analyser of your own"));
        QVERIFY(findAnalyser("en").analyser != nullptr);
    }

    void aDamagedFileIsNamedAndLosesNoText() {
        const std::string sound = tiny_.bytes();
        const std::filesystem::path file = installAnalyser(tiny_);
        std::string flipped = sound;
        flipped[sound.size() / 2] ^= 1;
        for (const std::string& damaged :
             {std::string(), sound.substr(0, 10), sound.substr(0, sound.size() - 1), flipped, sound + 'x',
              findAnalyser("en").analyser->bytes()}) {
            writeBytes(file, damaged);
            ImportReport report;
            const Snapshot project = addReadings({}, {readText("Kato vidas.\n", "a.txt", {.language = "eo"})},
                                                 false, report, unwatched());
            QCOMPARE(treeOf(*project.corpus, 0), "Kato/ vidas/ ./");
            QVERIFY(textOf(report.withoutSyntax).startsWith("The analyser for Esperanto is damaged"));
            QVERIFY(textOf(report.withoutSyntax).endsWith("eo.analyser"));
            QCOMPARE(refusal([&] { analyseProject(project, EarlierAnalysis::Kept, unwatched()); }),
                     textOf(report.withoutSyntax));
        }
    }

    void theLemmatiserGoesByEndingsAndByWordsThatExist() {
        std::vector<Word> examples{{"Went", "go", PartOfSpeech::Verb},
                                   {"teh", "the", PartOfSpeech::Verb},
                                   {"Paris", "Paris", PartOfSpeech::ProperNoun}};
        for (const std::string stem :
             {"walk", "talk", "jump", "lift", "mend", "bake", "like", "hope", "move"}) {
            examples.push_back({stem + (stem.ends_with('e') ? "d" : "ed"), stem, PartOfSpeech::Verb});
        }
        const auto lemmaOf = [lemmatiser = Lemmatiser(examples)](const char* form,
                                                                 PartOfSpeech tag = PartOfSpeech::Verb) {
            return lemmatiser.lemmaOf(form, tag, [](std::string_view word) { return word == "dance"; });
        };
        QCOMPARE(lemmaOf("Went"), "go");
        QCOMPARE(lemmaOf("Stalked"), "stalk");
        QCOMPARE(lemmaOf("danced"), "dance");
        QCOMPARE(lemmaOf("lanced"), "lanc");
        QCOMPARE(lemmaOf("feteh"), "feteh"); // One misspelling makes no rule.
        QCOMPARE(lemmaOf("walked", PartOfSpeech::Noun), "walked");
        QCOMPARE(lemmaOf("PARIS", PartOfSpeech::ProperNoun), "Paris");
        QCOMPARE(lemmaOf("rome", PartOfSpeech::ProperNoun), "Rome");
        QCOMPARE(lemmaOf("McCoy", PartOfSpeech::ProperNoun), "McCoy");
    }

    void wordsThatKeepTheSameCompanyShareClues() {
        enum Made : std::uint8_t { The = 1, To, Dog, Cat, Run, Rare };
        Jagged<Clue> text;
        for (int count = 0; count < 3; ++count) {
            text.addRow(std::array<Clue, 2>{The, Dog});
            text.addRow(std::array<Clue, 2>{The, Cat});
            text.addRow(std::array<Clue, 2>{To, Run});
        }
        text.addRow(std::array<Clue, 2>{The, Rare});
        const Company company = companyIn(text, unwatched());
        QCOMPARE(company.at(Dog).size(), 1U);
        QCOMPARE(company.at(Dog), company.at(Cat));
        QVERIFY(company.at(Dog) != company.at(Run));
        QCOMPARE(company.at(The).size(), 2U);
        QVERIFY(!company.contains(Rare));
    }

    /// The parts are "he", "did", "n't", "go"; the groups "he", "didn't", "go".
    void aGroupTakesThePlaceOfItsHighestPart() {
        const ParsedRun parts{
            {.dependency = {3, "nsubj"}, .rivals = {{1, 0.1}, {2, 0.2}, {3, 0.7}}},
            {.dependency = {3, "aux"}, .tag = PartOfSpeech::Auxiliary, .rivals = {{2, 0.1}, {3, 0.9}}},
            {.dependency = {1, "advmod"}},
            {.dependency = {noIndex, "root"}}};
        const ParsedRun groups = regroup(parts, std::array{0U, 1U, 1U, 2U}, 3);
        QVERIFY(groups[1].dependency == (Dependency{2, "aux"}));
        QCOMPARE(groups[1].tag, PartOfSpeech::Auxiliary);
        QCOMPARE(groups[1].rivals.size(), 1U);
        QCOMPARE(groups[0].rivals.at(0).head, 1U);
        COMPARE_CLOSE(groups[0].rivals.at(0).probability, 0.3);
        QCOMPARE(groups[2].dependency.head, noIndex);
    }

    /// Gold is 父が|赤い|本を|読む。 with 赤い on 本を, and then on 読む, which the analyser will not find.
    void japaneseIsScoredByBunsetsu() {
        const auto sentence = [](const std::string& governor) {
            return "* 0 3D\n父\t名詞,一般,*,*,*,*,父\nが\t助詞,格助詞,一般,*,*,*,が\n* 1 " + governor +
                   "D\n赤い\t形容詞,自立,*,*,*,*,赤い\n"
                   "* 2 3D\n本\t名詞,一般,*,*,*,*,本\nを\t助詞,格助詞,一般,*,*,*,を\n* 3 "
                   "-1D\n読む\t動詞,自立,*,*,*,*,読む\n。\t記号,句点,*,*,*,*,。\nEOS\n";
        };
        const QString path = writeFile(folder_, "gold.cabocha", sentence("2") + sentence("3"));
        const auto [language, right] = testAnalyser(pathTo(path), "", unwatched());
        QCOMPARE(language, "ja");
        QCOMPARE(right.units, 6U);
        QCOMPARE(right.heads, 5 / 6.0);
        QVERIFY(!right.tags);
    }

    void learnsJapaneseBunsetsuFromATinyTreebank() {
        std::string treebank;
        for (const std::string subject : {"父", "母", "兄", "猫"}) {
            for (const std::string object : {"本", "魚", "絵", "手紙", "写真"}) {
                treebank += conlluOf(
                    std::string(subject)
                        .append("/_/NOUN/5/nsubj が/_/ADP/1/case ")
                        .append(object)
                        .append("/_/NOUN/5/obj を/_/ADP/3/case 見る/_/VERB/0/root 。/_/PUNCT/5/punct"));
            }
        }
        TrainingFiles files = filesOf(treebank, 100);
        files.language.clear();
        const Analyser analyser = trainAnalyser(files, unwatched());
        QCOMPARE(analyser.language, "ja");
        QCOMPARE(analyser.heldOut.units, 4U);
        QCOMPARE(analyser.heldOut.labelled, 1.0);
    }
};

const bool hasAnalyserTraining = addSuite<AnalyserTrainingTest>("analyser_training");

} // namespace sukima::test

#include "analyser_training_test.moc"
