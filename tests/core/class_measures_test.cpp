#include "core/frames/slot_classes.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace sukima::test {

/// What is read off classes that are given by hand.
class ClassMeasuresTest : public QObject {
    Q_OBJECT

    using Words = std::vector<std::uint32_t>;

    /// The likelier object is 1 after subject 1 and verb 0, and otherwise 0.
    const LatentClasses pair_{
        {0.75, 0.25},
        {{0.5F, 0.125F, 0.5F, 0.875F}, {0.125F, 0.75F, 0.875F, 0.25F}, {0.75F, 0.125F, 0.25F, 0.875F}},
        {{13, 19}, {9, 23}, {19, 13}}};

    /// Each row is a subject, a verb, an object and a count.
    static TupleTable tableOf(const std::vector<std::array<std::uint32_t, 4>>& rows) {
        TupleTable table{{{2}, {2}, {2}}};
        for (const auto& row : rows) {
            table.add(std::span(row).first(3), row[3]);
        }
        return table;
    }

    /// The classes over one column in which word w has `counts[c][w]` in class c.
    static LatentClasses counted(const std::vector<std::vector<double>>& counts) {
        LatentClasses classes{{}, {{}}, {std::vector<double>(counts[0].size())}};
        for (const std::vector<double>& ofClass : counts) {
            classes.priors.push_back(std::reduce(ofClass.begin(), ofClass.end()));
        }
        for (std::size_t word = 0; word < counts[0].size(); ++word) {
            for (std::size_t index = 0; index < counts.size(); ++index) {
                classes.likelihoods[0].push_back(
                    static_cast<float>(counts[index][word] / classes.priors[index]));
                classes.counts[0][word] += counts[index][word];
            }
        }
        const double total = std::reduce(classes.priors.begin(), classes.priors.end());
        for (double& prior : classes.priors) {
            prior /= total;
        }
        return classes;
    }

private Q_SLOTS:
    void heldOutGainIsInBitsOverIndependence() {
        const double first =
            (0.75 * 0.5 * 0.125 * 0.75 + 0.25 * 0.125 * 0.75 * 0.125) / (13 * 9 * 19 / 32768.0);
        const double second =
            (0.75 * 0.5 * 0.125 * 0.25 + 0.25 * 0.875 * 0.75 * 0.875) / (19 * 9 * 13 / 32768.0);
        COMPARE_CLOSE(heldOutGain(pair_, tableOf({{0, 0, 0, 1}, {1, 0, 1, 1}})),
                      std::log2(first * second) / 2);
    }

    /// In class 0 the words have 40, 20, 8, 2 and 1, which is 0.4, 0.8, 0.89, 1 and 0.1 of each.
    void wordsRankBetweenLikelihoodAndExclusiveness() {
        const LatentClasses classes = counted({{40, 20, 8, 2, 1}, {60, 5, 1, 0, 9}});
        QCOMPARE(classes.topWords(0, 0, 1, 1, 9), Words({0, 1, 2, 3, 4}));
        QCOMPARE(classes.topWords(0, 0, 0, 1, 9), Words({3, 2, 1, 0, 4}));
        QCOMPARE(classes.topWords(0, 0, 0.4, 1, 9), Words({1, 0, 2, 3, 4})); // 2.90, 2.52, 2.14, 1.32, 0.25
        QCOMPARE(classes.topWords(0, 0, 0, 9, 2), Words({2, 1}));
        QCOMPARE(classes.topWords(0, 1, 1, 3, 2), Words({0, 4}));
    }

    /// Class 0 has a share of 0.43, so words 0 and 4 are not typical of it. Word 3, seen twice, comes last.
    void typicalWordsAreRecurrentAndOverRepresented() {
        const auto typical = [](const char* spaced, std::size_t most) {
            ClassFit fit{.words = {Vocabulary()},
                         .classes = counted({{40, 20, 8, 2, 1, 2}, {60, 5, 1, 0, 29, 1}})};
            for (const Word& word : wordsOf(spaced)) {
                fit.words[0].add(word.form);
            }
            return typicalWords(fit, 0, 0, most);
        };
        QCOMPARE(typical("a b c d e f", 9), Words({1, 2, 5, 3}));
        QCOMPARE(typical("a b c d e f", 2), Words({1, 2}));
        QCOMPARE(typical("a [name] c d e f", 9), Words({2, 5, 3, 1}));
    }

    /// A class's profile is √count × (P(class | word) / P(class) - 1).
    void classesAreComparedByExcessShares() {
        const std::vector<std::vector<double>> first{{30, 5, 5, 10}, {5, 20, 3, 2}, {5, 5, 2, 8}};
        const std::vector<std::vector<double>> second{{10, 25, 1, 4}, {28, 1, 1, 5}, {2, 4, 8, 11}};
        const auto dot = [](const std::vector<double>& a, const std::vector<double>& b) {
            const std::array counts{40.0, 30.0, 10.0, 20.0};
            double sum = 0;
            for (std::size_t word = 0; word < counts.size(); ++word) {
                sum += counts[word] * (a[word] / counts[word] * 100 / std::reduce(a.begin(), a.end()) - 1) *
                       (b[word] / counts[word] * 100 / std::reduce(b.begin(), b.end()) - 1);
            }
            return sum;
        };
        const std::vector<double> found = classSimilarities(counted(first), counted(second));
        for (std::size_t cell = 0; cell < 9; ++cell) {
            const std::vector<double>& a = first[cell / 3];
            const std::vector<double>& b = second[cell % 3];
            COMPARE_CLOSE(found.at(cell), dot(a, b) / std::sqrt(dot(a, a) * dot(b, b)));
        }
    }

    void collapsedClassesRepeatOrPreferNothingOrAreEmpty() {
        QCOMPARE(collapsedClasses(counted({{30, 1, 1}, {1, 20, 1}, {1, 1, 10}})), 0U);
        QCOMPARE(collapsedClasses(counted({{30, 1, 1}, {1, 20, 1}, {1, 10, 1}})), 1U);
        QCOMPARE(collapsedClasses(counted({{30, 1, 9}, {1, 30, 9}, {8, 8, 4}})), 1U);
        QCOMPARE(collapsedClasses(counted({{30, 1, 1}, {1, 20, 1}, {0, 0, 0.4}})), 1U);
        QCOMPARE(collapsedClasses(counted({{30, 1, 1}, {1, 20, 1}, {0, 0, 0.6}})), 0U);
        QCOMPARE(collapsedClasses(counted({{30, 1, 1}})), 0U);
    }

    void roundingForSavingStaysWithinItsBound() {
        LatentClasses rounded = pair_;
        rounded.roundForSaving();
        QVERIFY(std::ranges::equal(rounded.likelihoods[1], pair_.likelihoods[1],
                                   [](double a, double b) { return std::abs(a / b - 1) < 0.0003; }));
    }

    /// Words 1 to 3 share the ranks 2 to 4. With room for two rows, they are taken evenly.
    void tiesShareTheirRanks() {
        TupleTable heldOut{{{4}}};
        for (const std::uint32_t word : {0U, 0U, 1U, 0U}) {
            heldOut.add(std::array{word}, 1);
        }
        QCOMPARE(meanReciprocalRank(counted({{4, 2, 2, 2}}), heldOut, 0, SuggestionModel::Bayes, 2),
                 (1 + 1.0 / 3) / 2);
    }

    /// With two objects, the rival is always the other. In training, objects 0 and 1 go 5 and 3 times with
    /// verb 0, 1 and 4 times with verb 1, 5 and 5 times with subject 0, and 1 and 2 times with subject 1.
    void disambiguationCountsATieHalf() {
        const TupleSplit split{
            tableOf({{0, 0, 0, 5}, {1, 0, 1, 2}, {0, 0, 1, 1}, {1, 1, 0, 1}, {0, 1, 1, 4}}),
            tableOf({{0, 0, 0, 1},
                     {1, 0, 1, 1},
                     {1, 1, 1, 1},
                     {0, 1, 0, 1},
                     {1, 1, 0, 1},
                     {0, 0, 1, 1},
                     {0, 1, 0, 1}})};
        const Disambiguation found = disambiguate(pair_, split, 1);
        QCOMPARE(found.trials, 7U);
        QCOMPARE(found.byClasses, 5.0 / 7);
        QCOMPARE(found.byVerbCounts, 2.0 / 7);
        QCOMPARE(found.bySubjectCounts, 4.0 / 7);
        QCOMPARE(found.byFrequency, 4.0 / 7);
    }

    /// The true word beats those up to four ranks away, so it loses to two of its ten rivals.
    void rivalsLieWithinFiveRanks() {
        LatentClasses classes{{1}, {{1}, {1}, {}}, {{1}, {1}, {}}};
        for (int word = 0; word < 21; ++word) {
            const int rank = word * 8 % 21;
            classes.counts[ObjectColumn].push_back(30 - rank);
            classes.likelihoods[ObjectColumn].push_back(std::abs(rank - 8) < 5 ? 0.01F : 0.03F);
        }
        classes.likelihoods[ObjectColumn][1] = 0.02F;
        const TupleSplit split{tableOf({}), tableOf({4000, {0, 0, 1, 1}})};
        const Disambiguation found = disambiguate(classes, split, 1);
        QVERIFY(std::abs(found.byClasses - 0.8) < 0.025);
        QVERIFY(std::abs(found.byFrequency - 0.5) < 0.03);
    }

    /// After `b` and `p` the classes weigh 2/9 and 7/9.
    void blanksAreFilledByBayesRule() {
        const Snapshot project =
            imported("a x p y s\nb x q y t\nb x p y s\na x p y t\nc x r y u\nb x r y u\n");
        const Query query{Pattern::fromText("X x X y X")};
        HitMarks marks;
        for (const std::uint32_t sentence : {4U, 5U}) {
            marks[{project.corpus->origins[sentence].id, 0}].isExcluded = true;
        }
        const Concordance hits = findHits(project.view(), query, marks, unwatched());
        const SpelledTuples instances = fillerTuples(project.view(), hits, FillerPart::Whole);
        QCOMPARE(instances.table.words, Words({0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 1}));
        const SlotFit fit{query, FillerPart::Whole, {.words = instances.words, .classes = pair_}};
        const auto fillers =
            fillBlank(fit, project.view(), instances, std::array<std::string, 3>{"b", "p", ""}, 2, 5);
        QCOMPARE(fillers.size(), 2U);
        QVERIFY(fillers[0].word == "t" && !fillers[0].isAttested && fillers[1].isAttested);
        QCOMPARE(fillers[0].probability, 2.0 / 9 * 0.25 + 7.0 / 9 * 0.875);
        QCOMPARE(subConstructionText(fit, 1, 2), std::string("{b} x {p} y {t}"));
        QCOMPARE(classifyHits(fit, project.view(), hits), Words({0, 0, 0, 1, noIndex, noIndex}));
        // A hit goes by the fillers that the fit knows.
        QCOMPARE(classifyHits(fit, project.view(), findHits(project.view(), query, {}, unwatched())),
                 Words({0, 0, 0, 1, noIndex, 0}));
    }
};

const bool hasClassMeasures = addSuite<ClassMeasuresTest>("class_measures");

} // namespace sukima::test

#include "class_measures_test.moc"
