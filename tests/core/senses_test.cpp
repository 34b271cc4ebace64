#include "core/frames/word_graph.h"
#include "core/project/senses_in_words.h"
#include "core/support/parallel.h"
#include "tests/core/values.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"
#include "tests/support/treebanks.h"

namespace sukima::test {

/// Classes from partial clauses, and from what the rest of the corpus says about a verb's nouns.
class SensesTest : public QObject {
    Q_OBJECT

    /// With a word lacking in one place of three.
    static TupleTable gappedTable(std::uint32_t rows) {
        Random random(3);
        TupleTable table{{{5}, {3}, {4}}};
        for (; rows > 0; --rows) {
            std::array words{random.below(5), random.below(3), random.below(4)};
            words[2] = random.below(2) == 0 ? words[0] % 4 : words[2];
            for (const std::size_t column : {0U, 2U}) {
                words[column] = random.below(3) == 0 ? noIndex : words[column];
            }
            table.add(words, 1 + random.below(3));
        }
        return table;
    }

    /// "hold" has each of 12 nouns of each kind twice, all with one subject, so it cannot tell them apart.
    /// Each kind has 30 other verbs of its own. A noun's first letter is its kind. Other things go with any
    /// verb, such as "grab".
    static Snapshot holding(std::uint32_t kinds) {
        constexpr int takenAtRandom = 60;
        Random random(4);
        std::string rows = "subject,verb,object,count\n";
        for (std::uint32_t noun = 0; noun < 12 * kinds; ++noun) {
            const std::string kind(1, static_cast<char>('a' + noun % kinds));
            const std::string object = kind + "noun" + std::to_string(noun);
            rows.append("people,hold,").append(object).append(",2\n");
            for (int use = 0; use < 20; ++use) {
                rows.append("people,").append(kind).append("verb").append(std::to_string(random.below(30)));
                rows.append(",").append(object).append(",1\n");
            }
        }
        for (int use = 0; use < 4000; ++use) {
            rows.append(use < takenAtRandom ? "people,grab"
                                            : "people,other" + std::to_string(random.below(300)));
            rows.append(",thing").append(std::to_string(random.below(200))).append(",1\n");
        }
        return imported(rows, "t.csv");
    }

    static double bestModularity(const WordGraph& graph, WordGraph::Division& division, std::size_t next) {
        if (next == division.size()) {
            return graph.modularity(division);
        }
        double best = -1;
        for (division[next] = 0; division[next] <= std::min<std::size_t>(next, 3); ++division[next]) {
            best = std::max(best, bestModularity(graph, division, next + 1));
        }
        return best;
    }

private Q_SLOTS:
    /// The table is long enough for its gaps to need several chunks.
    void aStepSumsOverWhatIsLacking() {
        const TupleTable table = gappedTable(20'000);
        const EmData data(table);
        const LatentClasses before = Em(data, 2, {}, 1).result();
        std::array<std::array<double, 4>, 2> ofObject{};
        std::array<double, 2> sizes{};
        for (std::uint32_t row = 0; row < table.size(); ++row) {
            for (const std::size_t index : {0U, 1U}) {
                const double share = table.counts[row] * before.classGiven(table[row])[index];
                sizes[index] += share;
                if (table[row][2] != noIndex) {
                    ofObject[index][table[row][2]] += share;
                }
            }
        }
        Em em(data, 2, {}, 1);
        const double objective = em.step(unwatched());
        COMPARE_CLOSE(objective, before.logLikelihood(table) / (sizes[0] + sizes[1]));
        const LatentClasses after = std::move(em).result();
        const std::size_t largest = sizes[0] > sizes[1] ? 0 : 1;
        COMPARE_CLOSE(after.priors[0], sizes[largest] / (sizes[0] + sizes[1]));
        for (std::uint32_t word = 0; word < 4; ++word) {
            COMPARE_CLOSE(after.wordGivenClass(2, word)[0],
                          ofObject[largest][word] /
                              std::reduce(ofObject[largest].begin(), ofObject[largest].end()));
        }
    }

    void onlyWholeTuplesAreHeldOut() {
        const TupleTable table = gappedTable(200);
        const TupleSplit split = splitTuples(table, 0, 2, 1);
        QVERIFY(split.heldOut.size() > 20 && !contains(split.heldOut.words, noIndex));
        QCOMPARE(split.heldOut.size() + split.training.size(), 200U);
    }

    /// Two triangles and a bridge: 6 of 7 links lie within, where chance would put half.
    void modularityHasItsKnownValue() {
        std::vector<double> links(36);
        for (const auto& [one, other] : {std::pair(0U, 1U), {0, 2}, {1, 2}, {2, 3}, {3, 4}, {3, 5}, {4, 5}}) {
            links[one * 6 + other] = links[other * 6 + one] = 1;
        }
        const WordGraph graph(6, links);
        Random random(1);
        const WordGraph::Division halves{0, 0, 0, 1, 1, 1};
        COMPARE_CLOSE(graph.modularity(halves), 6.0 / 7 - 0.5);
        QCOMPARE(graph.divide(0, 10, random), halves);
        QCOMPARE(groupCountOf(graph.divide(3, 10, random)), 3U);
    }

    void searchFindsTheBestDivisionOfSmallGraphs() {
        Random random(5);
        for (int trial = 0; trial < 20; ++trial) {
            constexpr std::uint32_t size = 8;
            std::vector<double> links(std::size_t{size} * size);
            for (std::uint32_t one = 1; one < size; ++one) {
                for (const std::uint32_t other : {random.below(one), random.below(one)}) {
                    links[one * size + other] = links[other * size + one] = 1 + random.unit();
                }
            }
            const WordGraph graph(size, links);
            WordGraph::Division division(size);
            COMPARE_CLOSE(graph.modularity(graph.divide(0, 100, random)), bestModularity(graph, division, 0));
        }
    }

    void aVerbBorrowsWhatOtherVerbsSayOfItsObjects() {
        const Snapshot project = holding(3);
        const FrameFit frames = fitFrames(project, {"held"}, {}, unwatched());
        QCOMPARE(frames.support(), Support::Firm);
        const std::vector<Sense> senses = sensesOf(project, 0, frames, unwatched());
        QCOMPARE(senses.size(), 3U);
        for (const Sense& sense : senses) {
            QVERIFY(std::abs(sense.share - 1.0 / 3) < 0.01);
            QCOMPARE(sense.typical[SubjectColumn], std::vector<std::string>{"people"});
            const std::vector<std::string>& objects = sense.typical[ObjectColumn];
            QCOMPARE(
                std::ranges::count(objects, objects[0][0], [](const std::string& word) { return word[0]; }),
                6);
            QCOMPARE(sense.example.value().words.object, objects[0]);
        }
        QCOMPARE(fitFrames(project, {"hold"}, {.classes = 5}, unwatched()).fit.classes.classCount(), 5U);
    }

    void sensesDoNotDependOnTheThreads() {
        const Snapshot project = holding(4);
        limitThreads(1);
        const FrameFit alone = fitFrames(project, {"hold"}, {}, unwatched());
        limitThreads(0);
        const FrameFit together = fitFrames(project, {"hold"}, {}, unwatched());
        QVERIFY(alone.fit.classes.likelihoods == together.fit.classes.likelihoods);
        QCOMPARE(alone.fit.stability, together.fit.stability);
    }

    void objectsOfOneKindMakeOneClass() {
        const FrameFit frames = fitFrames(holding(1), {"hold"}, {}, unwatched());
        QCOMPARE(frames.support(), Support::OneClass);
        QVERIFY(frames.fit.stability.empty());
    }

    void objectsDrawnAtRandomAreNotSupported() {
        QVERIFY(fitFrames(holding(3), {"grab"}, {}, unwatched()).support() != Support::Firm);
    }

    void twoTriplesAreTooFewToBeStable() {
        const Snapshot project = imported("subject,verb,object\nstorm,hit,town\nfear,hit,heart\n", "t.csv");
        for (const std::vector<std::string>& verbs : {std::vector<std::string>(), {"hit"}}) {
            QCOMPARE(fitFrames(project, verbs, {}, unwatched()).fit.classes.classCount(), 1U);
            const FrameFit forced = fitFrames(project, verbs, {.classes = 2}, unwatched());
            QCOMPARE(forced.support(), Support::TooFew);
            QVERIFY(forced.fit.stability.empty());
        }
    }

    void aClassThatRepeatsAnotherJoinsIt() {
        const LatentClasses three{{0.4, 0.3, 0.3}, {{0.1F, 0.9F, 0.9F, 0.9F, 0.1F, 0.1F}}, {{58, 42}}};
        QCOMPARE(collapsedClasses(three), 1U);
        const LatentClasses two = withoutCollapsed(three);
        QCOMPARE(two.classCount(), 2U);
        COMPARE_CLOSE(two.priors[0], 0.6);
        COMPARE_CLOSE(two.wordGivenClass(0, 0)[0], 0.9);
        COMPARE_CLOSE(two.wordGivenClass(0, 0)[1], 0.1);
    }

    void marksAndStrayParticlesFillNoSlot() {
        const Snapshot project = imported(conlluOf("a/a/NOUN/0/root z/z/ADP/1/dep in/in/ADP/1/dep|"
                                                   "b/b/NOUN/0/root z/z/ADP/1/dep on/on/ADP/1/dep|"
                                                   "c/c/NOUN/0/root z/z/ADP/1/dep )/)/PUNCT/1/punct|"
                                                   "up/up/ADP/0/root z/z/ADP/1/dep in/in/ADP/1/dep"),
                                          "t.conllu");
        const SpelledTuples fillers = fillerTuples(
            project.view(), project.concordance({Pattern::fromText("X z X"), Scope::Anywhere}, unwatched()),
            FillerPart::Head);
        QCOMPARE(fillers.table.words, std::vector({0U, 0U, 1U, 1U, 2U, noIndex, noIndex, 0U}));
    }
};

const bool hasSenses = addSuite<SensesTest>("senses");

} // namespace sukima::test

#include "senses_test.moc"
