#include "core/frames/clauses.h"
#include "core/frames/slot_classes.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace sukima::test {

/// How classes are regularised, restarted and chosen.
class ClassFittingTest : public QObject {
    Q_OBJECT

    using Kin = std::vector<std::uint32_t>;

    /// Four classes with words of their own, and one word in five from any class.
    static Corpus noisyTriples(int count, std::uint32_t wordsEach) {
        Random random(71);
        Corpus corpus;
        corpus.addSource({});
        for (; count > 0; --count) {
            const std::uint32_t planted = random.below(4);
            std::array<std::string, 3> words;
            for (std::string& word : words) {
                word = std::to_string(random.below(5) == 0 ? random.below(4) : planted) + '-';
                word += std::to_string(random.below(wordsEach));
            }
            corpus.addTripleRow(words[0], words[1], words[2], 1);
        }
        return corpus;
    }

    struct Validated {
        bool isSound = false;
        double gain = 0;
    };

    /// Five folds, each with the best of three restarts.
    static Validated crossValidated(const TupleTable& table, std::uint32_t classCount, Regularisation level) {
        double bits = 0;
        double rows = 0;
        double collapsed = 0;
        for (std::uint32_t fold = 0; fold < 5; ++fold) {
            const TupleSplit split = splitTuples(table, fold, 5, 2);
            const LatentClasses classes =
                runRestarts(EmData(split.training), classCount, level, 3, 1, unwatched()).at(0).classes;
            bits += heldOutGain(classes, split.heldOut) * split.heldOut.size();
            rows += split.heldOut.size();
            collapsed += collapsedClasses(classes);
        }
        return {collapsed / 5 <= classCount / 4.0, bits / rows};
    }

    const Corpus corpus_ = noisyTriples(400, 4);
    const SpelledTuples triples_ = selectTriples(corpus_, {});

private Q_SLOTS:
    /// A word with r relatives borrows 3 / (r + 2) counts from each, shared among the classes as theirs are.
    void kinLendTheirShares() {
        TupleTable table = triples_.table;
        Kin& kin = table.columns[ObjectColumn].kin = Kin(16, 1);
        std::fill_n(kin.begin(), 3, 2);
        kin[7] = 0;
        const EmData data(table);
        const Regularisation level{16, 0, 3};
        const LatentClasses before = Em(data, 2, level, 1).result();
        std::vector<std::array<double, 2>> expected(16);
        std::array<double, 2> sizes{};
        for (std::uint32_t row = 0; row < table.size(); ++row) {
            for (const std::size_t index : {0U, 1U}) {
                const double share = table.counts[row] * before.classGiven(table[row])[index];
                expected[table[row][ObjectColumn]][index] += share;
                sizes[index] += share;
            }
        }
        Em em(data, 2, level, 1);
        em.step(unwatched());
        const LatentClasses after = std::move(em).result();
        const std::size_t largest = sizes[0] > sizes[1] ? 0 : 1;
        const std::vector<double> counts = table.wordCounts(ObjectColumn);
        std::vector<double> smoothed;
        for (std::size_t word = 0; word < kin.size(); ++word) {
            const double relatives = real(std::ranges::count(kin, kin[word]) - 1);
            const double lent = 3 / (relatives + 2);
            double inClass = expected[word][largest];
            for (std::size_t other = 0; other < kin.size(); ++other) {
                inClass += other != word && kin[other] == kin[word]
                               ? lent * expected[other][largest] / counts[other]
                               : 0;
            }
            smoothed.push_back(counts[word] * inClass / (counts[word] + lent * relatives));
        }
        for (std::uint32_t word = 0; word < kin.size(); ++word) {
            COMPARE_CLOSE(after.wordGivenClass(ObjectColumn, word)[0],
                          smoothed[word] / std::reduce(smoothed.begin(), smoothed.end()));
        }
    }

    void nounsAreKinByTheirEndAndVerbsByTheirStart() {
        Corpus corpus;
        corpus.addSource({});
        corpus.addTripleRow("父親", "見る", "パン", 1);
        corpus.addTripleRow("父兄", "発見", "おにぎり", 1);
        corpus.addTripleRow("母親", "見せる", "カレー", 1);
        corpus.addTripleRow("parent", "着る", "のこぎり", 1);
        corpus.addTripleRow("student", "see", "くすり", 1);
        const TupleTable table = selectTriples(corpus, {}).table;
        QCOMPARE(table.columns[SubjectColumn].kin, Kin({0, 1, 0, 2, 3}));
        QCOMPARE(table.columns[VerbColumn].kin, Kin({0, 1, 0, 2, 3}));
        QCOMPARE(table.columns[ObjectColumn].kin, Kin({0, 1, 0, 1, 2}));
    }

    void fillersAreKinByWordClassOrAsNumbers() {
        const Snapshot project = imported("see cat\nsee 12\nsee ox\nsee dog\nsee 7\nsee hen\n");
        const WordClassOf classOf = [](std::string_view word) {
            return word.size() == 3 ? std::optional(word == "hen" ? 1U : 0U) : std::nullopt;
        };
        const Concordance hits = findHits(project.view(), {Pattern::fromText("see X")}, {}, unwatched());
        QCOMPARE(fillerTuples(project.view(), hits, FillerPart::Whole, classOf).table.columns[0].kin,
                 Kin({0, 1, 2, 0, 1, 3}));
    }

    void triplesCountAsChosen() {
        Corpus corpus;
        corpus.addSource({});
        corpus.addSentence(wordsOf("a"), 1);
        for (const TripleText& triple :
             {TripleText{"a", "v", "b"}, {"a", "v", "b", true}, {"b", "v", "a"}, {"a", "w", "b"}}) {
            corpus.addTriple(triple);
        }
        using Counts = std::vector<double>;
        QCOMPARE(selectTriples(corpus, {false}).table.counts, Counts({1, 1, 1}));
        QCOMPARE(selectTriples(corpus, {}).table.counts, Counts({2, 1, 1}));
        QCOMPARE(selectTriples(corpus, {true, {{"b", "v", "a"}}}).table.counts, Counts({2, 1}));
    }

    void temperedObjectiveIsTheFreeEnergy() {
        const EmData data(triples_.table);
        const LatentClasses before = Em(data, 2, {8}, 1).result();
        double sum = 0;
        for (std::uint32_t row = 0; row < triples_.table.size(); ++row) {
            const std::vector<double> joint = before.joint(triples_.table[row]);
            sum += triples_.table.counts[row] * 2 * std::log(std::sqrt(joint[0]) + std::sqrt(joint[1]));
        }
        COMPARE_CLOSE(Em(data, 2, {8}, 1).step(unwatched()), sum / 400);
    }

    /// The first eleven steps are always taken.
    void runsStopWhenFiveStepsChangeLittleAndTheBestComesFirst() {
        const std::vector<EmRun> runs = runRestarts(EmData(triples_.table), 6, {}, 8, 1, unwatched());
        QVERIFY(
            std::ranges::is_sorted(runs, std::greater(), [](const EmRun& run) { return run.course.back(); }));
        QVERIFY(runs.front().course.back() > runs.back().course.back());
        for (const EmRun& run : runs) {
            for (std::size_t step = 10; step < run.course.size(); ++step) {
                QCOMPARE(run.course[step] - run.course[step - 5] <= 0.003, step + 1 == run.course.size());
            }
            QVERIFY(run.course.size() > 10);
        }
    }

    void stabilityIsTheMeanSimilarityToTheNearestClass() {
        const ClassFit fit =
            fitClasses(triples_, {.classes = 6, .restarts = 3, .seed = 5}, {6}, unwatched(), {});
        const std::vector<EmRun> runs = runRestarts(EmData(triples_.table), 6, {}, 3, 5, unwatched());
        QCOMPARE(fit.course, runs[0].course);
        QCOMPARE(fit.logLikelihood, fit.classes.logLikelihood(triples_.table));
        const std::vector<double> second = classSimilarities(fit.classes, runs[1].classes);
        const std::vector<double> third = classSimilarities(fit.classes, runs[2].classes);
        for (std::uint32_t index = 0; index < 6; ++index) {
            const Span row{index * 6, index * 6 + 6};
            COMPARE_CLOSE(fit.stability.at(index),
                          (std::ranges::max(slice(second, row)) + std::ranges::max(slice(third, row))) / 2);
        }
    }

    void largeTablesGetFewerRestarts() {
        const SpelledTuples many = selectTriples(noisyTriples(5300, 30), {});
        for (const auto& [rows, restarts] : {std::pair(4999U, 10), {5000, 4}}) {
            std::array<bool, 100> hasRun{};
            fitClasses({many.words, many.table.select(indices(rows))}, {}, {1}, unwatched(),
                       [&](std::uint32_t restart, double) { hasRun.at(restart) = true; });
            QCOMPARE(std::ranges::count(hasRun, true), restarts);
        }
    }

    /// Row 20 alone has word 1, so nothing could be said about it if it were held out.
    void foldsHoldOutEachRowOnce() {
        TupleTable table{{{1}, {2}}};
        for (std::uint32_t row = 1; row <= 20; ++row) {
            table.add(std::array{0U, row / 20}, row);
        }
        std::vector<double> heldOut;
        for (std::uint32_t fold = 0; fold < 5; ++fold) {
            const TupleSplit split = splitTuples(table, fold, 5, 1);
            QCOMPARE(split.training.size(), 16U);
            for (const double row : split.heldOut.counts) {
                QVERIFY(!contains(split.training.counts, row));
                heldOut.push_back(row);
            }
        }
        QVERIFY(std::ranges::is_permutation(heldOut, std::span(table.counts).first(19)));
    }

    /// Four classes were planted, and the search ends after three numbers that gain nothing.
    void classCountGoesByHeldOutGain() {
        const TupleTable table = selectTriples(noisyTriples(1900, 14), {}).table;
        const Tuning tuning = tune(table, {}, true, 1, unwatched());
        QCOMPARE(tuning.regularisation, Regularisation());
        std::vector<std::uint32_t> tried;
        for (const ClassCountEvidence& point : tuning.evidence) {
            const double gain = crossValidated(table, point.classCount, {}).gain;
            COMPARE_CLOSE(point.gain, gain);
            tried.push_back(point.classCount);
        }
        QCOMPARE(tuning.classCount, 4U);
        QCOMPARE(tried, std::vector({2U, 3U, 4U, 5U, 6U, 8U}));
        QCOMPARE(tune(table, {.most = 3}, true, 1, unwatched()).evidence.back().classCount, 3U);
    }

    /// Twenty pairs of fillers that always go together would make twenty classes. After 10, the next number
    /// tried is 15.
    void slotClassesNeedTwentyHitsAndStopAtTwelve() {
        const auto fitTo = [](int hits, const FitSettings& settings) {
            std::string text;
            for (int hit = 0; hit < hits; ++hit) {
                const char letter = static_cast<char>('a' + hit % 20);
                text += std::string{letter, ' ', 'z', ' ', letter, '\n'};
            }
            const Snapshot project = imported(text);
            const Concordance found = findHits(project.view(), {Pattern::fromText("X z X")}, {}, unwatched());
            return fitSlotClasses(project, found, FillerPart::Whole, settings, unwatched()).fit;
        };
        QCOMPARE(fitTo(20, {.classes = 5}).classes.classCount(), 5U);
        QVERIFY(refusal([&] { fitTo(19, {}); }).contains("20"));
        QVERIFY(refusal([&] { fitTo(23, {.classes = 6}); }).contains("24"));
        QCOMPARE(fitTo(400, {.isPlain = true}).evidence.back().classCount, 10U);
    }

    void sparseDataIsRegularised() {
        const TupleTable table = selectTriples(noisyTriples(200, 12), {}).table;
        const Regularisation chosen = tune(table, {4}, false, 1, unwatched()).regularisation;
        const Validated found = crossValidated(table, 4, chosen);
        QVERIFY(found.isSound);
        for (const Regularisation level : {Regularisation(), {16, 0.02F}, {14, 0.15F, 2}, {12, 0.2F, 4}}) {
            const Validated rival = crossValidated(table, 4, level);
            QVERIFY(!rival.isSound || rival.gain <= found.gain);
        }
        QVERIFY(found.gain > crossValidated(table, 4, {}).gain);
    }

    /// Disambiguation and the ranks are on a tenth that their classes never saw.
    void testsAreOnUnseenTriplesAndTheFitOnAll() {
        const FrameFit frames = fitFrames(Clauses(share(corpus_), {}, {}, unwatched()), {},
                                          {.classes = 4, .isPlain = true}, unwatched());
        const auto fitOn = [](const TupleTable& table) {
            return runRestarts(EmData(table), 4, {}, 4, 1, unwatched()).at(0).classes;
        };
        const TupleSplit test = splitTuples(triples_.table, 0, 10, 1);
        const Disambiguation expected = disambiguate(fitOn(test.training), test, 1);
        QCOMPARE(frames.disambiguation.trials, (triples_.table.size() + 9) / 10);
        QCOMPARE(frames.disambiguation.byClasses, expected.byClasses);
        for (const SuggestionModel model : paperModels) {
            QCOMPARE(frames.reciprocalRanks[static_cast<std::size_t>(model)],
                     meanReciprocalRank(fitOn(test.training), test.heldOut, ObjectColumn, model, 300));
        }
        QCOMPARE(frames.fit.classes.counts[ObjectColumn], triples_.table.wordCounts(ObjectColumn));
    }
};

const bool hasClassFitting = addSuite<ClassFittingTest>("class_fitting");

} // namespace sukima::test

#include "class_fitting_test.moc"
