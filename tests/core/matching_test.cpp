#include "core/schema/typed_pattern.h"
#include "core/text/unicode.h"
#include "core/usage/schema_measures.h"
#include "core/usage/slot_statistics.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace sukima::test {

class MatchingTest : public QObject {
    Q_OBJECT

    /// Each hit with brackets around its fillers, and a question mark if it can be aligned otherwise.
    static std::string hitsText(const Corpus& corpus, const Concordance& found) {
        std::vector<std::string> hits;
        for (std::size_t index = 0; index < found.hits.size(); ++index) {
            const Hit& hit = found.hits[index];
            std::vector<std::string> words = corpus.forms(hit.sentence);
            for (const Span filler : found.fillers(index)) {
                words[filler.begin].insert(0, 1, '[');
                words[filler.end - 1] += ']';
            }
            hits.push_back(join(slice(words, hit.words)) + (hit.isAmbiguous ? "?" : ""));
        }
        return join(hits, " | ");
    }

private Q_SLOTS:
    void fillersAreShortestFromTheLeft() {
        for (const auto& [pattern, anywhere, sentence, expected] : {
                 std::tuple("X a X", false, "p a q a r", "[p] a [q a r]?"),
                 {"X a X", false, "a a a", "[a] a [a]"},
                 {"X a X", false, "p a", ""},
                 {"X{2,} a X", false, "p a q a r", "[p a q] a [r]"},
                 {"X a X{1,2}", false, "p a q a r s", "[p a q] a [r s]"},
                 {"X a X{2}", false, "p a q a r", ""},
                 {"a X", false, "a p q .", "a [p q]"},
                 {"a X .", false, "a p q .", "a [p q] ."},
                 {"a X b", false, "a p b ! )", "a [p] b"},
                 {"a X b", false, "a p b ,", ""},
                 {"a X b", false, "p a q b", ""},
                 {"X a X", true, "p q a r s a t", "[q] a [r] | [s] a [t]"},
                 {"X a X", true, "p a q a r", "[p] a [q]"},
                 {"a X b", true, "z a p q b a r b z", "a [p q] b? | a [r] b"},
                 {"a X{2}", true, "z a p q r a s", "a [p q]"},
                 {"a X:NOUN b X", false, "a p b Q r b s", "a [p b Q r] b [s]"},
                 {"a X:VERB", false, "a Q", ""},
             }) {
            Corpus corpus;
            corpus.addSource({});
            corpus.addSentence(withCapitalsAsNouns(wordsOf(sentence)), 1);
            const EncodedCorpus text(corpus, {});
            QCOMPARE(hitsText(corpus, findHits({corpus, text},
                                               {Pattern::fromText(pattern),
                                                anywhere ? Scope::Anywhere : Scope::Whole},
                                               {}, unwatched())),
                     std::string(expected));
        }
    }

    void marksReachTheirOwnHit() {
        const Snapshot project = imported("a p b a q b\nz\nz a r b s b\n");
        const Corpus& corpus = *project.corpus;
        const Query query{Pattern::fromText("a X b"), Scope::Anywhere};
        HitMarks marks{{{corpus.origins[0].id, 3}, {.isExcluded = true}},
                       {{corpus.origins[0].id, 1}, {.isExcluded = true}},
                       {{corpus.origins[2].id, 1}, {.fillers = {{2, 5}}}}};
        const Concordance found = findHits(project.view(), query, marks, unwatched());
        QCOMPARE(hitsText(corpus, found), std::string("a [p] b? | a [q] b | a [r b s] b?"));
        QVERIFY(!found.hits[0].isExcluded && found.hits[1].isExcluded);
        QCOMPARE(found.hitCount(), 2U);
        QCOMPARE(found.sentenceCount(), 2U);
        QCOMPARE(found.find({corpus.origins[2].id, 1}, corpus).value(), 2U);
        QCOMPARE(alignmentsOf(project.view(), query, found.hits[2]).size(), 2U);
        marks[found.key(0, corpus)].isExcluded = true;
        QCOMPARE(findHits(project.view(), query, marks, unwatched()).sentenceCount(), 1U);
    }

    void schemasAreCountedWithOrWithoutTheFinalStop() {
        const Snapshot project = imported("a p b .\na p b\na p b ,\na b .\nz a p b .\na p b .\n");
        SchemaTree tree(project.text->table);
        for (const char* pattern : {"a X b", "a X b .", "X b", "a X"}) {
            tree.add(Pattern::fromText(pattern).encode(tree.table), {});
        }
        QCOMPARE(countMatches(SchemaIndex(tree), project.text->sentences, project.text->finalPunctuation,
                              unwatched()),
                 std::vector({6U, 3U, 2U, 5U, 5U}));
    }

    void saysWhyNothingMatches() {
        const Snapshot project = imported("z a p b a q b\nz a r b\nz\n");
        const auto reason = [&](const char* pattern) {
            return refusal([&] {
                throw Error(explainNoHits(project.view(), {Pattern::fromText(pattern)}, unwatched()));
            });
        };
        QVERIFY(reason("a X zork").contains("zork"));
        QVERIFY(reason("a X b").contains("2 of them"));
        QVERIFY(reason("b X z").contains("never"));
    }

    void unspacedAnchorsAreDividedAsTheCorpusMostOftenDoes() {
        Corpus corpus;
        corpus.addSource({});
        for (const char* sentence : {"には 猫", "猫 に は", "犬 に は"}) {
            corpus.addSentence(wordsOf(sentence), 1);
        }
        QCOMPARE(readTypedPattern("XにはX", corpus, {}).text(), std::string("X に は X"));
        QCOMPARE(readTypedPattern("X には X", corpus, {}).text(), std::string("X には X"));
    }

    void samplesAreInOrderAndFollowTheirSeed() {
        const std::vector<std::uint32_t> sample = sampleOf(1000, 20, 1);
        QCOMPARE(std::set(sample.begin(), sample.end()).size(), 20U);
        QVERIFY(std::ranges::is_sorted(sample) && sample.back() > 500 && sample.back() < 1000);
        QVERIFY(sample != sampleOf(1000, 20, 2));
        QCOMPARE(sampleOf(3, 20, 1), indices(3));
    }

    /// Scores are given from the best down, so only the overlap decides.
    void mostTellingMeasuresOverlapByTheLongerList() {
        for (const auto& [better, worse, isKept] : {std::tuple("a b X c d", "a X b", true),
                                                    {"a X b", "a b X c d", true},
                                                    {"a X b", "c b X a", false},
                                                    {"a b c X d e", "a X b c", true},
                                                    {"a b c X d e", "a X b c d", false},
                                                    {"a a X a", "a X b", true},
                                                    {"a , X b ,", "a , X c ,", true},
                                                    {"a , X b ,", "b X a", false}}) {
            SchemaTree tree(imported("a b c d e ,\n").text->table);
            for (const char* pattern : {worse, better}) {
                tree.add(Pattern::fromText(pattern).encode(tree.table), {});
            }
            QCOMPARE(distinctlyTelling(tree, std::array{9U, 5U, 3U}, std::array{0.0, 1.0, 2.0}),
                     isKept ? std::vector({2U, 1U}) : std::vector({2U}));
        }
    }

    void mostTellingListsThreeHundred() {
        SchemaTree tree;
        for (int word = 0; word < 310; ++word) {
            tree.add(std::array{tree.table.add('w' + std::to_string(word), 1), slotSymbol}, {});
        }
        std::vector<double> scores(tree.size());
        std::iota(scores.begin(), scores.end(), 0);
        const std::vector<SchemaId> listed = distinctlyTelling(tree, indices(tree.size()), scores);
        QCOMPARE(listed.size(), 300U);
        QCOMPARE(listed.back(), 11U);
    }

    /// `p p` occurs twice within `p p p`, and once more at the start of `p p q`.
    void longFillersAreCountedWhereverTheyOccur() {
        const Snapshot project = imported("a p p\na p p q\nz p p p\nq z z\n");
        const Concordance hits = findHits(project.view(), {Pattern::fromText("a X")}, {}, unwatched());
        const std::vector<Collexeme> rows =
            simpleCollexemes({project.view(), hits, 0, FillerPart::Whole}, *project.text, unwatched());
        QCOMPARE(rows.at(0).table.b, 0U);
        QCOMPARE(rows.at(1).table.b, 3U);
    }

    void patternsAreReadAsWritten() {
        for (const auto& [typed, text] : {std::pair("X1 a X22", "X a X"),
                                          {"FAX Xbox X", "FAX Xbox X"},
                                          {"ＸがX3年", "X が X 3年"},
                                          {"\\X a X{2}", "\\X a X{2}"},
                                          {"a X{1-3}:noun b X:Verb{2,}", "a X:NOUN{1,3} b X:VERB{2,}"}}) {
            QCOMPARE(Pattern::fromText(typed).text(), std::string(text));
        }
        QCOMPARE(Pattern::fromText("FAX Xbox \\X X").slotCount(), 1U);
        for (const char* wrong : {"X", "a X{0}", "a X{3,2}", "a X{2", "a X:NOON", "a \\"}) {
            QVERIFY2(!refusal([&] { Pattern::fromText(wrong); }).isEmpty(), wrong);
        }
    }
};

const bool hasMatching = addSuite<MatchingTest>("matching");

} // namespace sukima::test

#include "matching_test.moc"
