#include "core/language/typed_text.h"
#include "core/publish/conllu_writer.h"
#include "core/support/parallel.h"
#include "core/text/unicode.h"
#include "tests/support/projects.h"
#include "tests/support/readings.h"
#include "tests/support/suite.h"
#include "tests/support/treebanks.h"

#include <QTest>

namespace sukima::test {
namespace {

QString analysed(const std::string& text, const ImportOptions& options = {},
                 const std::string& name = "a.txt") {
    return treeOf(*withText({}, text, name, options).corpus, 0);
}

QString triplesFrom(const std::string& text, const ImportOptions& options = {},
                    const std::string& name = "a.txt") {
    return triplesOf(*withText({}, text, name, options).corpus);
}

QString headsOf(const Snapshot& project) {
    QStringList arcs;
    for (const auto& [head, relation] : project.corpus->trees[0].dependencies) {
        arcs << QString::fromStdString(relation + '>' + std::to_string(numberedHead(head)));
    }
    return arcs.join(' ');
}

bool hasOneRoot(const Corpus& corpus, std::uint32_t index) {
    const SyntaxTree tree = corpus.trees[index];
    return tree.fits(size32(corpus.sentences[index])) &&
           std::ranges::count(tree.dependencies, noIndex, &Dependency::head) == 1 &&
           std::ranges::count(tree.dependencies, "root", &Dependency::relation) == 1;
}

constexpr const char* dogChasedCats = "The/the/DET/det>2 dog/NOUN/nsubj>3 chased/chase/VERB/root>0 "
                                      "the/DET/det>5 cats/cat/NOUN/obj>3 ./PUNCT/punct>3";

} // namespace

class CorpusSyntaxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void analysesRawEnglish() {
        QCOMPARE(analysed("The dog chased the cats.\n"), dogChasedCats);
        QCOMPARE(triplesFrom("He shook his head. The door was opened by a servant. She took her hat.\n"),
                 "he shake head | she take hat");
        QCOMPARE(imported("The dog chased the cats.\n").corpus->lexicon.size(), 6U);
    }

    void keepsContractionsAndHyphenatedWordsWhole() {
        QCOMPARE(analysed("I didn’t like Emma's drawing-rooms.\n"),
                 "I/PRON/nsubj>3 didn’t/do_not/AUX/aux>3 like/VERB/root>0 Emma's/Emma/PROPN/nmod:poss>5 "
                 "drawing-rooms/drawing-room/NOUN/obj>3 ./PUNCT/punct>3");
    }

    void namesEnglishArgumentsAsAReaderWould() {
        const auto ofTree = [](const std::string& words) {
            return triplesFrom(conlluOf(words), {.language = "en"}, "a.conllu");
        };
        QCOMPARE(ofTree("Sir/Sir/PROPN/3/nsubj Walter/Walter/PROPN/1/flat hasn't/have_not/VERB/0/root "
                        "money/money/NOUN/3/obj"),
                 "Walter have money");
        QCOMPARE(ofTree("Anne/Anne/PROPN/3/nsubj Elliot/Elliot/PROPN/1/flat has/have/VERB/0/root "
                        "money/money/NOUN/3/obj"),
                 "Anne have money");
        const QString words =
            analysed("She DIDN'T meet her modest friend in the National Gallery.\n", {.language = "en"});
        for (const char* word : {"DIDN'T/do_not/", " her/PRON/", " modest/ADJ/"}) {
            QVERIFY2(words.contains(word), qPrintable(words));
        }
    }

    void givesTheSameJapaneseTreeInAllUnits() {
        const std::string text = "日本政府は計画について報告書を提出した。\n";
        QCOMPARE(analysed(text, {.words = WordBoundaries::Strict}),
                 "日本政府/NOUN/nsubj>7 は/ADP/case>1 計画/NOUN/obl>7 について/ADP/case>3 報告書/NOUN/obj>7 "
                 "を/ADP/case>5 提出し/提出する/VERB/root>0 た/AUX/aux>7 。/PUNCT/punct>7");
        for (const WordBoundaries units :
             {WordBoundaries::Short, WordBoundaries::Long, WordBoundaries::Strict}) {
            QCOMPARE(triplesFrom(text, {.words = units}), "日本政府 提出する 報告書");
        }
        QCOMPARE(triplesFrom("日本 政府 は 計画 に つい て 報告 書 を 提出 した 。\n"),
                 "日本政府 提出する 報告書");
    }

    void findsTheCasesThatNoParticleShows() {
        QCOMPARE(triplesFrom("小説を書いた作家が来た。\n"), "作家 書く 小説");
        QCOMPARE(triplesFrom("警察は現場を封鎖し、原因を調べている。\n"),
                 "警察 封鎖する 現場 | 警察 調べる 原因");
        QCOMPARE(triplesFrom("市（人口5万人）が本部を立ち上げた。\n"), "市 立ち上げる 本部");
        QCOMPARE(triplesFrom("学生は本を借りることができる。\n"), "学生 借りる 本");
        QCOMPARE(
            triplesFrom("この本は父が書いた。\n猫は魚を食べる。\n今日は学校を休む。\n魚を焼く匂いがする。\n"),
            "父 書く 本 | 猫 食べる 魚");
        QCOMPARE(triplesFrom("警察が男を容疑者とした。\n"), "警察 とする 男");
        QCOMPARE(triplesFrom("余生を送った後。\n"), "");
        QCOMPARE(triplesFrom("子供が犬に手をかまれた。\n母が子供に本を読ませた。\n"), "");
        QCOMPARE(selectTriples(*imported("父は絵を描く。\n").corpus, Notebook().triples).table.size(), 1U);
    }

    void readsArgumentsOffAGivenTree() {
        const auto ofTree = [](const std::string& words) {
            return triplesFrom(conlluOf(words), {.language = "ja"}, "a.conllu");
        };
        QCOMPARE(ofTree("父/父/NOUN/3/nsubj が/が/ADP/1/case 書く/書く/VERB/4/acl:obj 本/本/NOUN/0/root"),
                 "父 書く 本");
        QCOMPARE(ofTree("本/本/NOUN/2/obj 書く/書く/VERB/3/acl 父/父/NOUN/0/root"), "");
        QCOMPARE(ofTree("父/父/NOUN/3/nsubj 本/本/NOUN/3/obj 読み/読む/VERB/5/advcl:shared 絵/絵/NOUN/5/obj "
                        "描く/描く/VERB/0/root"),
                 "父 読む 本 | 父 描く 絵");
        QCOMPARE(ofTree("父/父/NOUN/5/nsubj 本/本/NOUN/3/obj 買う/買う/VERB/4/acl:shared "
                        "ため/ため/NOUN/5/obl 働く/働く/VERB/0/root"),
                 "父 買う 本");
        QCOMPARE(ofTree("父/父/NOUN/4/nsubj 本/本/NOUN/3/obj 読み/読む/VERB/4/advcl 笑う/笑う/VERB/0/root"),
                 "");
        QCOMPARE(ofTree("父/父/NOUN/3/nsubj こと/こと/NOUN/3/obj 知る/知る/VERB/0/root"), "");
    }

    void keepsWhatAFileGave() {
        QCOMPARE(analysed("The dog chased the cats .\n"), dogChasedCats);
        QCOMPARE(analysed(conlluOf("The/_/DET dog/_/PROPN chased/_/VERB the cats/_/NOUN ./_/PUNCT"), {},
                          "a.conllu"),
                 QString(dogChasedCats).replace("dog/NOUN", "dog/Dog/PROPN"));
        QCOMPARE(
            analysed(
                conlluOf("The/The/DET dog/dog/NOUN chased/hunt/VERB the/the/DET cats/cats/NOUN ././PUNCT"),
                {}, "a.conllu"),
            "The/DET/det>2 dog/NOUN/nsubj>3 chased/hunt/VERB/root>0 the/DET/det>5 cats/NOUN/obj>3 "
            "./PUNCT/punct>3");
        const std::string odd = conlluOf("dogs/dog/NOUN/0/root chase/chase/VERB/1/odd cats/cat/X/1/odd");
        QCOMPARE(analysed(odd, {}, "a.conllu"), "dogs/dog/NOUN/root>0 chase/VERB/odd>1 cats/cat/X/odd>1");
        const Snapshot penn = imported(
            "(S (NP (DT The) (NN dog)) (VP (VBD chased) (NP (DT the) (NNS cats))) (. .))\n", "a.mrg");
        QCOMPARE(treeOf(*penn.corpus, 0), dogChasedCats);
        QVERIFY(contains(penn.corpus->trees[0].spans(), Span{2, 5}));
    }

    void addsWhatAFilesTreeLacks() {
        QCOMPARE(triplesFrom(conlluOf("dogs/_/NOUN/2/nsubj chased/_/VERB/0/root cats/_/NOUN/2/obj"), {},
                             "a.conllu"),
                 "dog chase cat");
        QCOMPARE(analysed(conlluOf("警備/_/NOUN/2 会社/_/NOUN/6 が/_/ADP/2 街/_/NOUN/6 を/_/ADP/4 "
                                   "守る/_/VERB/0 。/_/PUNCT/6"),
                          {}, "a.conllu"),
                 "警備/NOUN/compound>2 会社/NOUN/nsubj>6 が/ADP/case>2 街/NOUN/obj>6 を/ADP/case>4 "
                 "守る/VERB/root>0 。/PUNCT/punct>6");
    }

    void leavesOtherLanguagesAloneAndSaysSo() {
        for (const auto& [text, reason] :
             {std::pair("Der Hund jagt die Katze durch den Garten, und sie flieht auf einen Baum.\n",
                        "There is no analyser for German"),
              {"Blick wug dax zib.\n", "Text whose language is not known"}}) {
            ImportReport report;
            const Snapshot project = addReadings({}, {readText(text)}, false, report, unwatched());
            QVERIFY(!project.corpus->trees.has(0));
            QVERIFY2(textOf(report.withoutSyntax).startsWith(reason),
                     qPrintable(textOf(report.withoutSyntax)));
            QVERIFY(QString::fromStdString(explainNoTriples(*project.corpus, {}).text()).contains(reason));
        }
    }

    void aSentenceOfFiveThousandWordsGetsOneTree() {
        for (const auto& [clause, stop] : {std::pair("the dog chased a cat , and after that ", "."),
                                           {"犬 が 猫 を 追い かけ て 、 また ", "。"}}) {
            std::string text;
            for (int count = 0; count < 555; ++count) {
                text += clause;
            }
            const Snapshot project =
                withText({}, text + "a b c d " + stop + '\n', "a.txt", {.words = WordBoundaries::Spaces});
            QCOMPARE(project.corpus->wordCount(), 5000U);
            QVERIFY(hasOneRoot(*project.corpus, 0));
            QVERIFY(project.corpus->triples.size() > 200);
            QCOMPARE(syntaxWithRivals(*project.corpus, 0).rivals.size(), 5000U);
        }
    }

    void anyWordsGetATree() {
        const auto pieces =
            nameList("(", ")", "（", "）", "の", "を", "について", "食べ", "東京都", "、", "n't", "'s", "-",
                     "a-b", "can't", "I", "saw", "3", "Ð", "😀", "「", "する");
        Random random(1);
        std::string text;
        for (int sentence = 0; sentence < 400; ++sentence) {
            for (std::uint32_t left = 1 + random.below(12); left > 0; --left) {
                text.append(pieces[random.below(size32(pieces))]).append(random.below(4) == 0 ? "" : " ");
            }
            text += '\n';
        }
        for (const char* language : {"en", "ja"}) {
            const Snapshot project = withText({}, text, "a.txt",
                                              {.format = Format::Text,
                                               .words = WordBoundaries::Spaces,
                                               .keepsEverything = true,
                                               .language = language});
            QCOMPARE(project.corpus->sentences.size(), 400U);
            for (std::uint32_t index = 0; index < 400; ++index) {
                QVERIFY2(hasOneRoot(*project.corpus, index), qPrintable(treeOf(*project.corpus, index)));
                const std::vector<Dependency> tree = project.corpus->trees[index].dependencies;
                for (std::uint32_t at = 0; at < tree.size(); ++at) {
                    QVERIFY(tree[at].head < at ||
                            !contains(nameList("conj", "flat", "appos"), tree[at].relation));
                }
                QVERIFY(std::ranges::none_of(project.corpus->sentence(index),
                                             [](const Word& word) { return word.lemma.empty(); }));
            }
        }
    }

    void aSentenceIsAnalysedAlikeWhateverItsCompanyAndTheThreads() {
        const Corpus& all = *grownSample("english").corpus;
        limitThreads(1);
        QCOMPARE(imported(contentOf(sourcePath("resources/samples/english.txt"))).corpus->checksum(),
                 all.checksum());
        limitThreads(0);
        for (std::uint32_t index = 0; index < all.sentences.size(); index += 20) {
            const SentenceSyntax alone = analyseTyped(all, wordsOf(join(all.forms(index))));
            QVERIFY(alone.words == all.sentence(index) &&
                    alone.dependencies == all.trees[index].dependencies);
        }
    }

    void weighsRivalAttachments() {
        const SentenceSyntax syntax =
            syntaxWithRivals(*imported("I saw the man with the telescope.\n").corpus, 0);
        std::map<std::uint32_t, double> ofTelescope;
        for (const Rival rival : syntax.rivals.at(6)) {
            ofTelescope[rival.head] = rival.probability;
        }
        QVERIFY(ofTelescope[1] > 0.01 && ofTelescope[3] > 0.01);
        QVERIFY(std::abs(ofTelescope[1] + ofTelescope[3] - 1) < 0.02);
    }

    void correctionsKeepATreeAndChangeItsTriples() {
        const Snapshot project = imported("The dog chased the cats.\n");
        const auto corrected = [&](const WordCorrection& correction) {
            return correctWord(project, 1, correction, unwatched());
        };
        QCOMPARE(triplesOf(*corrected({.word = 2, .lemma = " hunt "}).corpus), "dog hunt cat");
        QCOMPARE(triplesOf(*corrected({.word = 2, .tag = PartOfSpeech::Noun}).corpus), "");
        QCOMPARE(triplesOf(*corrected({.word = 4, .relation = "obl"}).corpus), "");
        QCOMPARE(headsOf(corrected({.word = 3, .head = 1})), "det>2 nsubj>3 root>0 det>2 obj>3 punct>3");
        QCOMPARE(headsOf(corrected({.word = 4, .head = 3})), "det>2 nsubj>3 root>0 obj>3 dep>4 punct>3");
        QCOMPARE(headsOf(corrected({.word = 1, .head = noIndex})), "det>2 root>0 dep>2 det>5 obj>3 punct>3");
        QCOMPARE(headsOf(corrected({.word = 2, .head = 1, .relation = "acl"})),
                 "det>2 root>0 acl>2 det>5 obj>3 punct>3");
        for (const auto& [wrong, reason] : {std::pair(WordCorrection{.word = 6}, "only 6 words"),
                                            {{.word = 1, .form = "cat"}, "no longer"},
                                            {{.word = 1, .head = 1}, "another of"},
                                            {{.word = 1, .head = 6}, "another of"},
                                            {{.word = 1, .lemma = " "}, "one line"},
                                            {{.word = 1, .relation = "root"}, "just when"},
                                            {{.word = 1, .relation = "目的語"}, "such as nsubj"}}) {
            const WordCorrection correction = wrong;
            QVERIFY2(refusal([&] { corrected(correction); }).contains(reason), reason);
        }
    }

    void aCorrectionOutlastsSavingAndAnalysingAgain() {
        const QTemporaryDir folder;
        const Snapshot corrected = correctWord(imported("The dog chased the cats.\nShe took a hat.\n"), 1,
                                               {.word = 2, .lemma = "hunt", .head = 1}, unwatched());
        const Snapshot again = analyseProject(loadProject(saveProject(folder, "a.sukima", corrected)),
                                              EarlierAnalysis::Discarded, unwatched());
        QCOMPARE(firstDifference(corrected, again), "");
        QCOMPARE(again.corpus->trees.origin(0), TreeOrigin::Corrected);
        QCOMPARE(again.corpus->trees.origin(1), TreeOrigin::AnalyserWithTags);
        QVERIFY(refusal([&] {
                    analyseProject(again, EarlierAnalysis::Kept, unwatched());
                }).startsWith("There is nothing to analyse"));
    }

    void typedAndEditedSentencesAreAnalysed() {
        const Snapshot project = imported("She took a book.\n");
        const Sentence typed = segmentTyped(*project.corpus, "They book flights.");
        QVERIFY(typed.at(1) == (Word{"book", "book", PartOfSpeech::Verb}) && typed.at(2).lemma == "flight");
        const Snapshot edited = retypeSentence(project, 1, "The dog chased the cats.", unwatched());
        QCOMPARE(treeOf(*edited.corpus, 0), dogChasedCats);
        QCOMPARE(triplesOf(*edited.corpus), "dog chase cat");
    }

    void theAnalysisFollowsTheLanguage() {
        for (const char* text : {"The dog chased the cats.\n", "The dog chased the cats .\n"}) {
            const Snapshot french = changeLanguage(imported(text), {1}, "fr", unwatched());
            QCOMPARE(treeOf(*french.corpus, 0) + triplesOf(*french.corpus),
                     "The/ dog/ chased/ the/ cats/ ./");
            QVERIFY(!changeLanguage(imported(text), {1}, "", unwatched()).corpus->trees.has(0));
            const Snapshot english = changeLanguage(french, {1}, "en", unwatched());
            QCOMPARE(treeOf(*english.corpus, 0), dogChasedCats);
            QCOMPARE(triplesOf(*english.corpus), "dog chase cat");
        }
    }

    void anotherLanguageTakesBackLemmasAndKeepsCorrections() {
        const Snapshot tagged =
            withText({}, conlluOf("dogs/_/NOUN barked/_/VERB"), "a.conllu", {.language = "en"});
        QCOMPARE(treeOf(*changeLanguage(tagged, {1}, "fr", unwatched()).corpus, 0), "dogs/NOUN barked/VERB");
        const Snapshot corrected =
            correctWord(withText({}, "The dog chased the cats.\nSee l'homme.\nThe dog chased the cats.\n",
                                 "a.txt", {.language = "en"}),
                        1, {.word = 2, .lemma = "hunt"}, unwatched());
        const Snapshot french = changeLanguage(corrected, {1}, "fr", unwatched());
        QCOMPARE(linesOf(*french.corpus).at(1), "See l' homme .");
        QCOMPARE(treeOf(*french.corpus, 0), treeOf(*corrected.corpus, 0));
        QCOMPARE(triplesOf(*french.corpus), "dog hunt cat");
        const Snapshot byHand = correctWord(withText({}, "Hund bellt.\n", "a.txt", {.language = "nl"}), 1,
                                            {.word = 0, .tag = PartOfSpeech::Noun}, unwatched());
        QCOMPARE(treeOf(*changeLanguage(byHand, {1}, "de", unwatched()).corpus, 0), "Hund/NOUN bellt/ ./");
    }

    void analysingAgainKeepsLemmasInAFileWithSomeTrees() {
        const Snapshot project = withText(
            {}, conlluOf("dogs/_/NOUN/2/nsubj barked/_/VERB/0/root | cats/_/NOUN chased/_/VERB mice/_/NOUN"),
            "a.conllu", {.language = "en"});
        QCOMPARE(triplesOf(*analyseProject(project, EarlierAnalysis::Discarded, unwatched()).corpus),
                 "cat chase mouse");
    }

    void aCorrectionThatShowsAnAnnotatedTripleDoesNotRepeatIt() {
        Corpus corpus =
            *imported(conlluOf("dogs/dog/NOUN/2/dep chase/chase/VERB/0/root cats/cat/NOUN/2/obj"), "a.conllu")
                 .corpus;
        corpus.sources.front().keepsTriples = true;
        corpus.addTriple({"dog", "chase", "cat"});
        corpus.addTriple({"far", "chase", "cat"});
        const Snapshot project = withCorpus({}, corpus, unwatched());
        QCOMPARE(triplesOf(*correctWord(project, 1, {.word = 0, .relation = "nsubj"}, unwatched()).corpus),
                 "dog chase cat | far chase cat");
    }

    void theTriplesOfAnOldTreebankOutlastAnalysisAndCorrection() {
        const QTemporaryDir folder;
        const QString path = copyFixture(folder, "format-1.sukima");
        runSql(path, "UPDATE source SET format = 'knp'; UPDATE triple SET subject = '某'");
        Snapshot project = loadProject(path);
        const QString gold = triplesOf(*project.corpus);
        QVERIFY(gold.startsWith("某 "));
        for (const EarlierAnalysis earlier : {EarlierAnalysis::Kept, EarlierAnalysis::Discarded}) {
            project = analyseProject(project, earlier, unwatched());
        }
        project = loadProject(saveProject(folder, "b.sukima", project));
        project = analyseProject(project, EarlierAnalysis::Discarded, unwatched());
        QCOMPARE(triplesOf(*project.corpus), gold);
        const SentenceId first = project.corpus->triples.front().sentence;
        const std::uint32_t last =
            size32(project.corpus->sentences[project.corpus->indexOf(first).value()]) - 1;
        QCOMPARE(triplesOf(*correctWord(project, first, {.word = last, .lemma = "x"}, unwatched()).corpus)
                     .count("某"),
                 gold.count("某"));
    }

    void anOldProjectKeepsItsWordsAndItsWork() {
        const QTemporaryDir folder;
        const Snapshot old = loadProject(copyFixture(folder, "format-1-all-work.sukima"));
        QCOMPARE(syntaxGaps(*old.corpus).at(0).sentences, 26U);
        const Snapshot project = analyseProject(old, EarlierAnalysis::Kept, unwatched());
        QVERIFY(syntaxGaps(*project.corpus).empty());
        QCOMPARE(linesOf(*project.corpus), linesOf(*old.corpus));
        QCOMPARE(project.corpus->origins.back().id, old.corpus->origins.back().id);
        QVERIFY(*project.notebook == *old.notebook && project.frameFits == old.frameFits &&
                *project.matches == *old.matches);
        QVERIFY(triplesOf(*project.corpus).endsWith(triplesOf(*old.corpus)) &&
                triplesOf(*project.corpus).startsWith("farmer keep bee |"));
        QCOMPARE(project.decisions->at(0).note, "a note");
        QCOMPARE(replayOutcomes(project.parser(), *project.decisions, unwatched()).at(0),
                 ReplayOutcome::Same);
        QCOMPARE(firstDifference(project, loadProject(saveProject(folder, "b.sukima", project))), "");
    }

    void anOldJapaneseProjectCountsTopicsOnceItIsAnalysed() {
        const QTemporaryDir folder;
        const Snapshot old = loadProject(copyFixture(folder, "format-1.sukima"));
        QVERIFY(!old.notebook->triples.includesTopics);
        QVERIFY(analyseProject(old, EarlierAnalysis::Kept, unwatched()).notebook->triples.includesTopics);
    }

    void workFiledByLemmaFollowsTheNewLemmas() {
        Snapshot old = grow(farm(), {.identity = {.byLemma = true}}, unwatched());
        const Query keeping{Pattern::fromText("the X keeps the X .")};
        Notebook notebook = *old.notebook;
        notebook.addMark(keeping, {1, 0}, {false, "literal"});
        old = old.with(notebook, unwatched());
        const Snapshot project = analyseProject(old, EarlierAnalysis::Kept, unwatched());
        QVERIFY(project.notebook->marks({Pattern::fromText("the X keep the X .")}) ==
                old.notebook->marks(keeping));
    }

    void writesConllu() {
        Snapshot project = imported("The _dog_ ran.\n");
        project = withText(project,
                           "# sent_id = s1\n1-2\tIm\t_\t_\t_\t_\t_\t_\t_\t_\n" +
                               conlluOf("In/in/ADP/3/case dem/der/DET/3/det Haus/Haus/NOUN/0/root"),
                           "de.conllu", {.language = "de"});
        project = withText(project, "Ça va\n", "fr.txt", {.language = "fr"});
        const std::string file = conlluText(*project.corpus, unwatched());
        QCOMPARE(
            QString::fromStdString(file).replace('\t', ' '),
            "# newdoc id = text.txt\n# newpar\n# sent_id = 1\n# text = The dog ran.\n"
            "1 The the DET _ _ 2 det _ _\n2 dog dog NOUN _ _ 3 nsubj _ _\n3 ran run VERB _ _ 0 root _ "
            "SpaceAfter=No\n4 . . PUNCT _ _ 3 punct _ _\n\n"
            "# newdoc id = de.conllu\n# newpar\n# sent_id = 2\n# original_sent_id = s1\n# text = Im Haus\n"
            "1-2 Im _ _ _ _ _ _ _ _\n1 In in ADP _ _ 3 case _ _\n2 dem der DET _ _ 3 det _ _\n3 Haus Haus "
            "NOUN _ _ 0 root _ _\n\n"
            "# newdoc id = fr.txt\n# newpar\n# sent_id = 3\n# text = Ça va\n1 Ça Ça _ _ _ _ _ _ _\n2 va va _ "
            "_ _ _ _ _ _\n\n");
        QVERIFY(conlluText(*imported(conlluOf("a/a/X/0/root b/b/X/0/root"), "a.conllu").corpus, unwatched())
                    .ends_with("\t1\tparataxis\t_\t_\n\n"));
        const Reading back = readText(file, "b.conllu");
        for (std::uint32_t index = 0; index < 3; ++index) {
            QCOMPARE(treeOf(back.corpus, index), treeOf(*project.corpus, index));
        }
    }
};

const bool hasCorpusSyntax = addSuite<CorpusSyntaxTest>("corpus_syntax");

} // namespace sukima::test

#include "corpus_syntax_test.moc"
