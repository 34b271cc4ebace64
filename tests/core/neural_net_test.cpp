#include "core/syntax/neural_net.h"
#include "core/syntax/parser_training.h"
#include "core/syntax/projective.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace sukima::test {
namespace {

void fillAtRandom(Matrix& matrix, double reach, Random& random) {
    for (float& value : matrix.values()) {
        value = static_cast<float>((2 * random.unit() - 1) * reach);
    }
}

Matrix randomMatrix(std::uint32_t rows, std::uint32_t columns, Random& random, double reach = 1) {
    Matrix matrix(rows, columns);
    fillAtRandom(matrix, reach, random);
    return matrix;
}

using Heads = std::vector<std::uint32_t>;

/// By the definition: one root, no circle, and a head dominates all that lies between it and its dependent.
bool isProjectiveByDefinition(const Heads& heads) {
    const auto dominates = [&](std::uint32_t above, std::uint32_t word) {
        for (std::size_t steps = 0; steps < heads.size() && word != above && word != 0; ++steps) {
            word = heads[word];
        }
        return word == above;
    };
    for (std::uint32_t word = 1; word < heads.size(); ++word) {
        for (std::uint32_t between = std::min(word, heads[word]) + 1; between < std::max(word, heads[word]);
             ++between) {
            if (!dominates(heads[word], between)) {
                return false;
            }
        }
        if (!dominates(0, word)) {
            return false;
        }
    }
    return std::count(heads.begin() + 1, heads.end(), 0U) == 1;
}

std::vector<Heads> allProjectiveTrees(std::uint32_t words) {
    std::vector<Heads> trees;
    Heads heads(words + 1);
    while (heads[0] == 0) {
        if (isProjectiveByDefinition(heads)) {
            trees.push_back(heads);
        }
        std::uint32_t digit = words;
        for (; heads[digit] == words; --digit) {
            heads[digit] = 0;
        }
        ++heads[digit];
    }
    return trees;
}

double scoreOfTree(const Heads& heads, const Matrix& scores) {
    double sum = 0;
    for (std::uint32_t word = 1; word < heads.size(); ++word) {
        sum += scores[word][heads[word]];
    }
    return sum;
}

} // namespace

class NeuralNetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Two words have two trees, so the mean of the scores is the mean of the log odds.
    void aSecondNetworkIsAveragedInOnlyWhereRivalsAreWeighed() {
        UnitRun run;
        run.clues.addRow(std::array<Clue, 1>{1});
        run.clues.addRow(std::array<Clue, 1>{2});
        const std::array lessons{
            ParsingLesson{run.clues, {{.head = 1, .relation = "dep"}, {.head = noIndex}}}};
        const auto parsed = [&](std::uint32_t networks, std::uint64_t seed, Rivals rivals) {
            Progress progress;
            const DependencyParser parser =
                trainParser(lessons, {}, {.passes = 10, .networks = networks, .seed = seed}, progress);
            return parser.parse(std::array{run}, rivals).at(0).at(0);
        };
        const auto logOdds = [&](std::uint32_t networks, std::uint64_t seed) {
            const std::vector<Rival> rivals = parsed(networks, seed, Rivals::Weighed).rivals;
            return std::log(rivals.at(0).probability / rivals.at(1).probability);
        };
        const std::array alone{logOdds(1, 1), logOdds(1, 2)};
        QVERIFY(std::abs(2 * logOdds(2, 1) - alone[0] - alone[1]) < std::abs(alone[0] - alone[1]) / 10);
        QCOMPARE(parsed(2, 1, Rivals::Omitted).confidence, parsed(1, 1, Rivals::Omitted).confidence);
    }

    void multipliesAsTheDefinitionSays() {
        Random random(1);
        for (const auto& [rows, depth, columns] :
             {std::tuple(1U, 3U, 16U), {7U, 97U, 48U}, {15U, 200U, 112U}}) {
            const Matrix left = randomMatrix(rows, depth, random);
            const Matrix right = randomMatrix(depth, columns, random);
            const Matrix bias = randomMatrix(1, columns, random);
            const Matrix start = randomMatrix(rows, columns, random);
            Matrix added = start;
            Matrix addedTransposed = start;
            Matrix set = start;
            addProduct(added.all(), left.all(), right.all());
            addTransposedProduct(addedTransposed.all(), transposed(left.all()).all(), right.all());
            setProduct(set.all(), bias[0], left.all(), right.all());
            QVERIFY(added == addedTransposed);
            for (std::uint32_t cell = 0; cell < rows * columns; ++cell) {
                const std::uint32_t row = cell / columns;
                const std::uint32_t column = cell % columns;
                double sum = 0;
                for (std::uint32_t step = 0; step < depth; ++step) {
                    sum += static_cast<double>(left[row][step]) * right[step][column];
                }
                QVERIFY(std::abs(added[row][column] - start[row][column] - sum) < 1e-4);
                QVERIFY(std::abs(set[row][column] - bias[0][column] - sum) < 1e-4);
            }
        }
    }

    void aMemoryStepIsTheTextbooks() {
        Random random(2);
        const Matrix sums = randomMatrix(1, 4 * matrixLanes, random, 7);
        const Matrix before = randomMatrix(1, matrixLanes, random);
        Matrix gates = sums;
        Matrix results(2, matrixLanes);
        stepMemory(gates[0], before[0], results[0], results[1]);
        for (std::uint32_t at = 0; at < matrixLanes; ++at) {
            const auto gate = [&](std::uint32_t which) {
                return 1 / (1 + std::exp(-sums[0][which * matrixLanes + at]));
            };
            const float cell = gate(1) * before[0][at] + gate(0) * std::tanh(sums[0][3 * matrixLanes + at]);
            QVERIFY(std::abs(results[0][at] - cell) < 3e-4);
            QVERIFY(std::abs(results[1][at] - gate(2) * std::tanh(cell)) < 3e-4);
        }
    }

    void adamMovesAWeightAsWorkedOutByHand() {
        std::vector slopes(matrixLanes, 2.0F);
        std::vector means(matrixLanes, 1.0F);
        std::vector squares(matrixLanes, 14.0F);
        std::vector weights(matrixLanes, 10.0F);
        stepAdam({.rate = 0.3F, .keptMean = 0.9F, .keptSquare = 0.5F, .keptWeight = 0.8F}, slopes, means,
                 squares, weights);
        COMPARE_CLOSE(means.back(), 1.1);
        COMPARE_CLOSE(squares.back(), 9.0);
        COMPARE_CLOSE(weights.back(), 7.89); // 8 − 0.3 × 1.1 / 3
    }

    /// Along a random direction in each matrix, with dropout, sentences of three lengths and missing targets.
    void slopesAgreeWithFiniteDifferences() {
        Random random(3);
        NeuralNet network({.wordWidth = 16,
                           .memoryWidth = 16,
                           .arcWidth = 16,
                           .relationWidth = 16,
                           .layers = 2,
                           .relations = 3});
        for (Matrix* matrix : network.matrices()) {
            fillAtRandom(*matrix, 0.4, random);
        }
        const std::array lengths{5U, 3U, 2U};
        const std::vector<Target> targets{{},  {1, 2, 1}, {3, 0}, {noIndex, 4, 2}, {2, 2, 1}, {},
                                          {4}, {5, 1, 2}, {},     {1, 0}};
        Matrix words = randomMatrix(size32(targets), 16, random);
        const Dropout dropout(0.2, random);
        const auto lossInto = [&](NeuralNet& slopes, Matrix& wordSlopes) {
            return NetPass(network, words, lengths, &dropout, 7).learn(targets, slopes, wordSlopes);
        };
        NeuralNet slopes(network.shape);
        Matrix wordSlopes;
        lossInto(slopes, wordSlopes);
        std::vector<Matrix*> weights = network.matrices();
        std::vector<Matrix*> claimed = slopes.matrices();
        weights.push_back(&words);
        claimed.push_back(&wordSlopes);
        for (std::size_t index = 0; index < weights.size(); ++index) {
            constexpr float step = 1e-3F;
            const Matrix original = *weights[index];
            const Matrix direction = randomMatrix(original.rows(), original.columns(), random);
            const auto lossAt = [&](float distance) {
                NeuralNet unused(network.shape);
                Matrix alsoUnused;
                addScaled(weights[index]->values(), direction.values(), distance);
                const double loss = lossInto(unused, alsoUnused);
                *weights[index] = original;
                return loss;
            };
            const double measured = (lossAt(step) - lossAt(-step)) / (2 * step);
            const double expected = std::inner_product(direction.values().begin(), direction.values().end(),
                                                       claimed[index]->values().begin(), 0.0);
            QVERIFY2(std::abs(measured - expected) < 0.004 + 0.02 * std::abs(expected),
                     qPrintable(QString("matrix %1: %2, not %3").arg(index).arg(expected).arg(measured)));
            QVERIFY(expected != 0);
        }
    }

    void theBestTreeAndTheMarginalsAreThoseOfEnumeration() {
        const std::array treeCounts{0U, 1U, 2U, 7U, 30U, 143U, 728U};
        Random random(4);
        for (std::uint32_t words = 1; words < treeCounts.size(); ++words) {
            const std::vector<Heads> trees = allProjectiveTrees(words);
            QCOMPARE(trees.size(), treeCounts[words]);
            for (int trial = 0; trial < 25; ++trial) {
                const Matrix scores = randomMatrix(words + 1, paddedWidth(words + 1), random, 4);
                QCOMPARE(bestHeads(scores.all()), std::ranges::max(trees, {}, [&](const Heads& tree) {
                             return scoreOfTree(tree, scores);
                         }));
                std::map<std::pair<std::uint32_t, std::uint32_t>, double> weights;
                double total = 0;
                for (const Heads& tree : trees) {
                    total += std::exp(scoreOfTree(tree, scores));
                    for (std::uint32_t word = 1; word <= words; ++word) {
                        weights[{word, tree[word]}] += std::exp(scoreOfTree(tree, scores));
                    }
                }
                const Matrix found = arcProbabilities(scores.all());
                for (std::uint32_t arc = words + 1; arc < found.values().size(); ++arc) {
                    QVERIFY(std::abs(found.values()[arc] -
                                     weights[{arc / (words + 1), arc % (words + 1)}] / total) < 1e-4);
                }
            }
        }
    }

    /// Too long to enumerate, and wider than a vector. With sharp scores, the marginals show the best tree.
    void theBestLongTreeIsTheOneThatSharpMarginalsShow() {
        Random random(5);
        for (const std::uint32_t words : {15U, 16U, 17U, 33U, 70U}) {
            const Matrix scores = randomMatrix(words + 1, paddedWidth(words + 1), random, 400);
            const Heads best = bestHeads(scores.all());
            const Matrix probabilities = arcProbabilities(scores.all());
            QVERIFY(isProjectiveByDefinition(best));
            for (std::uint32_t word = 1; word <= words; ++word) {
                QCOMPARE(best[word], greatestAt(probabilities[word]));
            }
        }
    }
};

const bool hasNeuralNet = addSuite<NeuralNetTest>("neural_net");

} // namespace sukima::test

#include "neural_net_test.moc"
