#include "core/language/rules.h"
#include "core/project/class_names.h"
#include "core/project/findings.h"
#include "core/project/network.h"
#include "core/project/relatives.h"
#include "core/project/schema_operations.h"
#include "core/project/tree_explorer.h"
#include "core/schema/phrase_growth.h"
#include "core/schema/variants.h"
#include "core/support/parallel.h"
#include "core/support/random.h"
#include "tests/support/planted.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"
#include "tests/support/treebanks.h"

#include <QRegularExpression>

namespace sukima::test {

class DiscoveryTest : public QObject {
    Q_OBJECT
    Snapshot planted_;

    static Snapshot fromPhrases(const Snapshot& project) {
        return grow(project, usualGrowth(*project.corpus), unwatched());
    }

    static QString textOf(const Snapshot& project, SchemaId id) {
        return QString::fromStdString(project.grammar->tree().pattern(id).text());
    }

    static QStringList found(const Snapshot& project, const FindingsFilter& filter = {}) {
        QStringList texts;
        for (const FindingEntry& entry : listFindings(project, filter, unwatched())) {
            texts << textOf(project, entry.schema);
        }
        return texts;
    }

    static std::uint32_t sentencesWith(const Corpus& corpus, std::string_view lemma, Span range) {
        std::uint32_t count = 0;
        for (std::uint32_t index = range.begin; index < range.end; ++index) {
            count += std::ranges::count(corpus.sentence(index), lemma, &Word::lemma) > 0 ? 1 : 0;
        }
        return count;
    }

    static void checkCounts(const Snapshot& project) {
        for (SchemaId id = 1; id < project.grammar->tree().size(); id += 7) {
            const Query query = project.query(project.grammar->tree().pattern(id));
            QCOMPARE((*project.counts)[id], project.concordance(query, unwatched()).count());
        }
    }

    /// Clauses that end in preposition, noun, preposition, noun. All are drawn at random, but for some set
    /// phrases in the frame `pa X qa`.
    static std::string treebankWithSetPhrases(std::uint32_t phrases) {
        Random random(1);
        const auto drawn = [&](const QString& start, std::uint32_t count) {
            const std::uint32_t number = random.below(count);
            return start + QChar('a' + number % 10) + (count > 10 ? QString(QChar('a' + number / 10)) : "");
        };
        QStringList sentences;
        for (std::uint32_t index = 0; index < 1600; ++index) {
            const bool isSet = index % 160 < phrases;
            const QString clause = QString("%1/%1/NOUN/2/nsubj %2/%2/VERB/0/root %3/%3/ADP/4/case "
                                           "%4/%4/NOUN/2/obl %5/%5/ADP/6/case %6/%6/NOUN/4/nmod");
            const QStringList words{drawn("n", 200),
                                    drawn("v", 100),
                                    isSet ? "pa" : drawn("p", 4),
                                    isSet ? QString("set") + QChar('a' + index % 160) : drawn("n", 200),
                                    isSet ? "qa" : drawn("q", 4),
                                    drawn("n", 200)};
            sentences << clause.arg(words[0], words[1], words[2], words[3], words[4], words[5]);
        }
        return conlluOf(sentences.join(" | ").toStdString());
    }

private Q_SLOTS:
    void initTestCase() {
        planted_ = fromPhrases(withText(imported(plantedTreebank(500, 1), "first.conllu"),
                                        plantedTreebank(300, 2), "second.conllu"));
    }

    void findsWhatWasPlantedAndNothingElse() {
        QStringList all = found(planted_);
        all.sort();
        QCOMPARE(all.join(" | "), "blick X wug X | flim up X | gorp X snarf | pim dax fep X | zib X zab X");
        QCOMPARE(found(planted_, {ConstructionKind::Paired}), QStringList{"zib X zab X"});
        QCOMPARE(found(planted_, {ConstructionKind::Frame}), QStringList{"blick X wug X"});
        QCOMPARE(found(planted_, {ConstructionKind::Function}), QStringList{"pim dax fep X"});
        QCOMPARE(found(planted_, {ConstructionKind::Idiom}).size(), 2);
    }

    void shuffledWordsGiveNextToNothing() {
        QStringList all;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            all << found(
                fromPhrases(imported(plantedTreebank(800, seed, WordOrderOf::Chance), "shuffled.conllu")));
        }
        QVERIFY2(all.size() <= 2, qPrintable(all.join(" | ")));
    }

    void namesAndNumbersAreNeverAnchors() {
        for (SchemaId id = 1; id < planted_.growth->tree.size(); ++id) {
            QVERIFY2(!textOf(planted_, id).contains(QRegularExpression("Zork|Captain|The|[0-9]")),
                     qPrintable(textOf(planted_, id)));
        }
    }

    void anEntryHasItsEvidence() {
        const Corpus& corpus = *planted_.corpus;
        const FindingEntry entry = listFindings(planted_, {.words = "Gorped"}, unwatched()).at(0);
        QCOMPARE(entry.count, sentencesWith(corpus, "gorp", {0, 800}));
        QCOMPARE(entry.sources, 2U);
        QCOMPARE(std::set(entry.fillers.at(0).begin(), entry.fillers.at(0).end()),
                 (std::set<std::string>{"her", "my"}));
        QCOMPARE(corpus.forms(entry.exampleSentence, entry.example.words).back(), "snarf");
        QVERIFY(planted_.grammar->tree().pattern(entry.schema).elements[1].kind == SlotKind::Possessor);

        const FindingEntry second =
            listFindings(planted_, {.words = "snarf", .subcorpus = Subcorpus{"", "SECOND*"}}, unwatched())
                .at(0);
        QCOMPARE(second.count, sentencesWith(corpus, "gorp", {500, 800}));
        QCOMPARE(second.sources, 1U);
        QVERIFY(second.exampleSentence >= 500);
        QCOMPARE(found(planted_, {.words = "zib snarf"}), QStringList());
        QVERIFY(refusal([&] {
                    found(planted_, {.subcorpus = Subcorpus{"year", "1999"}});
                }).contains("in a field named"));
    }

    void variantsFoldUnderOneEntry() {
        const std::vector<FindingEntry> entries = listFindings(planted_, {.words = "flim"}, unwatched());
        QCOMPARE(entries.size(), 1U);
        QCOMPARE(entries[0].variants.size(), 1U);
        QCOMPARE(textOf(planted_, entries[0].variants[0]), "flim X up");
    }

    void theFrameOfThreeSetPhrasesIsAFinding() {
        const auto findings = [](std::uint32_t phrases) {
            QStringList all = found(fromPhrases(imported(treebankWithSetPhrases(phrases), "frames.conllu")),
                                    {.words = "pa"});
            all.sort();
            return all.join(" | ");
        };
        QCOMPARE(findings(2), "pa seta qa X | pa setb qa X");
        QCOMPARE(findings(3), "pa X qa X | pa seta qa X | pa setb qa X | pa setc qa X");
    }

    void anEntryIsHeadedByItsCompleteForm() {
        using enum AnchorProfile::Part;
        Profile cut{.core = {1, 2},
                    .anchors = {{.headword = 1, .spelling = 1, .part = Marker},
                                {.headword = 2, .spelling = 2, .part = Noun}},
                    .count = 100};
        Profile whole = cut;
        whole.core.push_back(3);
        whole.anchors.push_back({.headword = 3, .spelling = 3, .part = Marker, .isCommonest = true});
        const auto headWith = [&](std::uint32_t count) {
            whole.count = count;
            const std::array ranked{ScoredProfile{&cut, ConstructionKind::Function, 9},
                                    ScoredProfile{&whole, ConstructionKind::Function, 5}};
            const std::vector<FoldedFinding> folded = foldVariants(ranked, planted_.view().phrases());
            return folded.at(1).variantOf == 0 ? folded.at(0).scored.profile : nullptr;
        };
        QCOMPARE(headWith(40), &cut);
        QCOMPARE(headWith(60), &whole);

        cut.anchors[1].part = whole.anchors[1].part = whole.anchors[2].part = Auxiliary;
        whole.anchors[2].followsHost = true;
        QCOMPARE(headWith(60), &cut);
        QCOMPARE(headWith(95), &whole);
    }

    void theSamplesHaveTheirConstructionsInTheTree() {
        for (const auto& [sample, patterns] :
             {std::pair("english",
                        QStringList{"as X as X", "too X to X", "not only X but X", "X one's way X"}),
              {"japanese", {"XからXがXされる", "XからXがXされた", "XだけでなくXも"}}}) {
            const Snapshot project =
                fromPhrases(imported(contentOf(sourcePath(QString("resources/samples/%1.txt").arg(sample)))));
            for (const QString& pattern : patterns) {
                QVERIFY2(project.schemaFor(project.pattern(pattern.toStdString())), qPrintable(pattern));
            }
            for (const FindingEntry& entry : listFindings(project, {}, unwatched())) {
                const Query typed =
                    project.query(project.pattern(textOf(project, entry.schema).toStdString()));
                QCOMPARE(entry.count, project.concordance(typed, unwatched()).count());
            }
        }
    }

    void relativesAreRealAndNearestFirst() {
        const Snapshot project =
            fromPhrases(imported(contentOf(sourcePath("resources/samples/japanese.txt"))));
        const Pattern focus = project.pattern("XからXがXされた");
        QStringList above;
        for (const SchemaId id : relativesOf(project, focus, unwatched()).above) {
            above << textOf(project, id).remove(' ');
        }
        QCOMPARE(above.front(), "XからXがXされる");
        QVERIFY(above.indexOf("XがXされる") > 0 && above.indexOf("XがXされる") < above.indexOf("Xが"));
        QVERIFY(!above.contains("XがXさX"));
        const std::vector<SchemaId> below =
            relativesOf(project, project.pattern("XからXがXされる"), unwatched()).below;
        QCOMPARE(below.front(), project.schemaFor(focus).value());
    }

    void countsFollowEditsAndExclusions() {
        const Snapshot longer = withText(planted_, plantedTreebank(40, 3), "third.conllu");
        checkCounts(longer);
        checkCounts(removeSentences(longer, {1, 2, 3, 600}, unwatched()));
        const Snapshot corrected = correctWord(planted_, 1, {.word = 0, .head = 3}, unwatched());
        QVERIFY(*corrected.counts != *planted_.counts);
        checkCounts(corrected);

        const Query typed = planted_.query(planted_.pattern("gorped X snarf"));
        const Concordance hits = planted_.concordance(typed, unwatched());
        const Snapshot marked =
            excludeHits(planted_, typed, std::array{hits.key(0, *planted_.corpus)}, true, unwatched());
        const FindingEntry entry = listFindings(marked, {.words = "snarf"}, unwatched()).at(0);
        QCOMPARE(entry.count, hits.count() - 1);
        QCOMPARE((*marked.counts)[entry.schema], entry.count);
        QCOMPARE(marked.concordance(marked.query(marked.pattern("gorps X snarf")), unwatched()).count(),
                 entry.count);
    }

    void aNewLemmaForAnAnchorIsCountedAfresh() {
        const auto sentence = [](const std::string& verb) {
            return "1\tdogs\tdog\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\t" + verb + "\tVERB\t_\t_\t0\troot\t_\t_\n\n";
        };
        const Snapshot before = fromPhrases(imported(sentence("saw\tsee") + sentence("sees\tsee") +
                                                         sentence("ran\trun") + sentence("runs\trun"),
                                                     "a.conllu"));
        const Snapshot added =
            changeNote(before, before.query(Pattern::fromText("X sees")), {.isAdded = true}, unwatched());
        const Snapshot after = withText(added, sentence("saw\tsaw") + sentence("saw\tsaw"), "b.conllu");
        QCOMPARE((*added.counts)[added.schemaFor(Pattern::fromText("X sees")).value()], 2U);
        QCOMPARE((*after.counts)[after.schemaFor(Pattern::fromText("X sees")).value()], 1U);
        checkCounts(after);
    }

    void theUserMayAddAnIdiomInAnySpelling() {
        Snapshot project = planted_;
        for (const char* typed : {"Gorped her snarf", "gorps her snarf"}) {
            project =
                changeNote(project, project.query(project.pattern(typed)), {.isAdded = true}, unwatched());
        }
        QCOMPARE(project.grammar->tree().size(), planted_.grammar->tree().size() + 1);
        const QTemporaryDir folder;
        QCOMPARE(firstDifference(project, loadProject(saveProject(folder, "added.sukima", project))),
                 QString());
    }

    void aTypedKindIsASlotUnlessTheCorpusHasThoseWords() {
        const Snapshot project =
            fromPhrases(imported("He is willing to go.\nThey crowned Henry V at last.\n"));
        QCOMPARE(project.pattern("willing to V").text(), "willing to X");
        QCOMPARE(project.pattern("crowned Henry V").text(), "crowned Henry V");
    }

    void slotClassesNameHeadwordsAndTakeAnyForm() {
        const Concordance hits =
            planted_.concordance(planted_.query(planted_.pattern("X the X")), unwatched());
        const SlotFit fit = fitSlotClasses(planted_, hits, FillerPart::Head, {.classes = 2}, unwatched());
        const SpelledTuples instances = fillerTuples(planted_.view(), hits, FillerPart::Head);
        QVERIFY(instances.words[0].find("blick") != noIndex);
        const auto best = [&](const std::string& verb) {
            return fillBlank(fit, planted_.view(), instances, std::array<std::string, 2>{verb, ""}, 1, 1)
                .at(0)
                .probability;
        };
        QCOMPARE(best("blicked"), best("blick"));
    }

    void aDerivationIsLabelledWhateverTheFormOfItsFillers() {
        const Query query = planted_.query(planted_.pattern("X the X"));
        Snapshot project = changeNote(planted_, query, {.isAdded = true}, unwatched());
        project = setSlotFit(project,
                             fitSlotClasses(project, project.concordance(query, unwatched()),
                                            FillerPart::Head, {.classes = 2}, unwatched()),
                             unwatched());
        for (const std::uint32_t index : {0U, 1U}) {
            project = nameClass(project, {project.lastIds.fit, index}, "named", unwatched());
        }
        const Sentence words{Word::plain("blicked"), Word::plain("the"), Word::plain("zzz")};
        const Derivation derivation{{{.span = {0, 3}, .rule = project.schemaFor(query.pattern).value()},
                                     {.span = {0, 1}, .parent = 0},
                                     {.span = {2, 3}, .parent = 0}}};
        QCOMPARE(slotLabels(project, derivation, words), (std::vector<std::string>{"", "named", "named"}));
    }

    void kanjiAndKanaSoundAlike() {
        const LanguageRules& japanese = rulesFor("ja");
        QCOMPARE(japanese.soundOf("ことが出来る"), "コトガデキル");
        QCOMPARE(japanese.soundOf("ことができる"), "コトガデキル");
    }

    void marksOnWholeSentencesCarryOverToPhrases() {
        const Snapshot whole = grow(planted_, {}, unwatched());
        const Query query = whole.query(whole.pattern("X gorped X snarf"));
        const HitKey first = whole.concordance(query, unwatched()).key(0, *whole.corpus);
        const Snapshot again = fromPhrases(excludeHits(whole, query, std::array{first}, true, unwatched()));
        const Concordance hits = again.concordance(again.query(query.pattern), unwatched());
        QCOMPARE(hits.hits.size() - hits.hitCount(), 1U);
        QCOMPARE(again.corpus->origins[std::ranges::find_if(hits.hits, &Hit::isExcluded)->sentence].id,
                 first.sentence);
    }

    void longSentencesAreNotLeftOut() {
        std::string text;
        for (const char* verb : {"saw", "fed", "lost"}) {
            text.append("The farmer ").append(verb).append(" the old horse");
            for (int clause = 0; clause < 30; ++clause) {
                text += ", and the boy kept the cow";
            }
            text += ".\n\n";
        }
        const Snapshot project = fromPhrases(imported(text));
        QVERIFY(project.corpus->sentences[0].size() > limits::parsedWords &&
                project.scope() == Scope::Phrase);
        QCOMPARE(project.growth->leftOut, 0U);
        QCOMPARE(project.growth->usedSentences, 3U);
    }

    void saysWhatLimitsIt() {
        const Snapshot small = fromPhrases(imported(plantedTreebank(10), "ten.conllu"));
        QVERIFY(small.scope() == Scope::Phrase && small.growth->tree.size() > 1);
        QVERIFY(growthLimit(small).text().starts_with("The corpus is small"));

        const Snapshot bare = fromPhrases(farm());
        QVERIFY(bare.scope() == Scope::Whole);
        QCOMPARE(bare.growth->tree.size(), farm().growth->tree.size());
        QVERIFY(growthLimit(bare).text().starts_with("The tree grew from whole sentences"));
        QVERIFY(refusal([&] { found(bare, {ConstructionKind::Frame}); }).contains("grew from phrases"));

        const Snapshot mixed = fromPhrases(withText(farm(), plantedTreebank(40), "more.conllu"));
        QVERIFY(mixed.scope() == Scope::Phrase &&
                growthLimit(mixed).text().ends_with("are not counted: 26."));
    }

    void aStepShowsItsPhrasesInTheirSentences() {
        const TreeExplorer explorer(planted_);
        for (std::uint32_t step = 0; step < planted_.history->steps().size(); ++step) {
            const AlignedPair pair = explorer.pairAt(step);
            QCOMPARE(pair.anchors.size(), pair.result.elements.size() - pair.result.slotCount());
            QVERIFY(step >= planted_.history->leaves.size() || pair.items[0].words.text().ends_with('.'));
        }
        const Item leaf = explorer.leafOf(planted_.corpus->sentence(0));
        QCOMPARE(explorer.written(leaf).span().size() + 1, planted_.corpus->sentences[0].size());
        QVERIFY(refusal([&] {
                    static_cast<void>(explorer.leafOf(wordsOf("not there")));
                }).startsWith("No phrase"));
    }

    void aClausePairsWithALikeClause() {
        const Snapshot project = fromPhrases(imported("The cat sat on the mat.\nThe dog sat on the rug.\n"));
        const TreeExplorer explorer(project);
        QCOMPARE(explorer.pairAt(explorer.leafOf(project.corpus->sentence(0)).index).result.text(),
                 "the X sat on the X");
        QCOMPARE(abstractTyped(project, {"The boy kicked me in the shin.", "The girl kicks him in the face."})
                     .result.text(),
                 "The X kicked X in the X");
        QCOMPARE(abstractTyped(project, {"X sat on the mat", "X sit on the rug"}).result.text(),
                 "X sat on the X");
    }

    void subcorporaAreListedInOrder() {
        Snapshot project = imported(plantedTreebank(12), "a.conllu");
        project = changeSentenceFields(project, {1}, {{"part", "10"}}, unwatched());
        project = changeSentenceFields(project, {2, 5}, {{"part", "9"}}, unwatched());
        QVERIFY(subcorporaOf(*project.corpus) == (std::vector<Subcorpus>{{"part", "9"}, {"part", "10"}}));
        QCOMPARE(sentencesIn(*project.corpus, {"Part", "9"}), (std::vector{1U, 4U}));
    }

    void isTheSameAfterReopeningAndOnOneThread() {
        const QTemporaryDir folder;
        const QString path = saveProject(folder, "planted.sukima", planted_);
        ProjectFile file = openProject(path);
        QVERIFY(file.news().empty());
        QCOMPARE(firstDifference(planted_, file.saved()), QString());
        limitThreads(1);
        const Snapshot alone = fromPhrases(planted_);
        limitThreads(0);
        QCOMPARE(firstDifference(planted_, alone), QString());

        runSql(path, "UPDATE finding SET schema = 999999");
        QCOMPARE(firstDifference(planted_, loadProject(path)), QString());
    }
};

const bool hasDiscovery = addSuite<DiscoveryTest>("discovery");

} // namespace sukima::test

#include "discovery_test.moc"
