#include "core/schema/abstraction.h"
#include "core/schema/nearest.h"
#include "core/support/parallel.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#include <hwy/targets.h>

namespace sukima::test {
namespace {

std::vector<Symbol> randomSymbols(Random& random, std::uint32_t vocabulary, std::uint32_t most) {
    std::vector<Symbol> symbols(1 + random.below(most));
    std::ranges::generate(symbols, [&] { return 1 + random.below(1 + random.below(vocabulary)); });
    return symbols;
}

/// Wagner and Fischer's table, with a substitution costing a deletion and an insertion.
std::uint32_t editsByTable(Symbols a, Symbols b) {
    std::vector<std::uint32_t> above = indices(b.size() + 1);
    std::vector<std::uint32_t> row(b.size() + 1);
    for (std::uint32_t i = 1; i <= a.size(); ++i) {
        row[0] = i;
        for (std::uint32_t j = 1; j <= b.size(); ++j) {
            const std::uint32_t substitution = a[i - 1] == b[j - 1] ? 0 : 2;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + substitution});
        }
        above.swap(row);
    }
    return above.back();
}

/// Tries every alignment: the most anchors, then the fewest slots, as a negative number.
std::pair<int, int> bestAlignment(Symbols a, Symbols b) {
    std::pair best = a.empty() == b.empty() ? std::pair(0, a.empty() ? 0 : -1) : std::pair(-1000, 0);
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            if (a[i] == b[j] && (i == 0) == (j == 0)) {
                const auto [anchors, slots] = bestAlignment(a.subspan(i + 1), b.subspan(j + 1));
                best = std::max(best, {anchors + 1, slots - (i == 0 ? 0 : 1)});
            }
        }
    }
    return best;
}

} // namespace

class GrowthTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// With each instruction set that this processor has.
    void searchEqualsBruteForce_data() {
        QTest::addColumn<qint64>("target");
        for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
            QTest::newRow(hwy::TargetName(left & -left)) << qint64{left & -left};
        }
    }

    void searchEqualsBruteForce() {
        QFETCH(const qint64, target);
        hwy::SetSupportedTargetsForTest(target);
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        Random random(1);
        for (const auto& [count, vocabulary, most] :
             {std::tuple(2U, 3U, 4U), {150, 2, 9}, {600, 60, 10}, {200, 400, 20}, {30, 8, 120}}) {
            Jagged<Symbol> items;
            for (std::uint32_t index = 0; index < count; ++index) {
                items.addRow(randomSymbols(random, vocabulary, most));
            }
            const auto byEdits = nearestNeighbours(items, vocabulary + 1, DistanceKind::Edit, unwatched());
            const auto byShare =
                nearestNeighbours(items, vocabulary + 1, DistanceKind::Relative, unwatched());
            for (std::uint32_t item = 0; item < count; ++item) {
                // Pairs of distance and index, so that the earlier item wins a tie.
                std::pair fewestEdits(HUGE_VAL, noIndex);
                std::pair leastShare(HUGE_VAL, noIndex);
                for (std::uint32_t other = 0; other < count; ++other) {
                    if (other != item) {
                        const double edits = editsByTable(items[item], items[other]);
                        const double length = real(items[item].size() + items[other].size());
                        fewestEdits = std::min(fewestEdits, {edits, other});
                        leastShare = std::min(leastShare, {edits / length, other});
                    }
                }
                QCOMPARE(byEdits[item].distance.value(), fewestEdits.first);
                QCOMPARE(byEdits[item].index, fewestEdits.second);
                QCOMPARE(byShare[item].distance.value(), leastShare.first);
                QCOMPARE(byShare[item].index, leastShare.second);
            }
        }
    }

    void abstractionEqualsBruteForce() {
        Random random(2);
        for (int trial = 0; trial < 2000; ++trial) {
            const auto a = randomSymbols(random, 4, 7);
            const auto b = randomSymbols(random, 4, 7);
            const std::vector<Symbol> schema = abstractPair(a, b).schema;
            const auto anchors = static_cast<int>(anchorCount(schema));
            QCOMPARE(std::pair(anchors, anchors - static_cast<int>(schema.size())), bestAlignment(a, b));
            QVERIFY(matchesWhole(schema, a) && matchesWhole(schema, b));
        }
    }

    void parentMatchesAllThatItsChildMatches() {
        Random random(3);
        const Snapshot project = grown(randomText(random, 150, 5, 8));
        const SchemaTree& tree = project.growth->tree;
        QVERIFY(tree.size() > 30);
        for (SchemaId id = 1; id < tree.size(); ++id) {
            std::uint32_t matches = 0;
            for (std::uint32_t index = 0; index < project.text->sentences.size(); ++index) {
                if (matchesWhole(tree.schemas[id], project.text->sentences[index])) {
                    ++matches;
                    QVERIFY(
                        matchesWhole(tree.schemas[tree.nodes[id].parent], project.text->sentences[index]));
                }
            }
            QCOMPARE((*project.counts)[id], matches);
        }
    }

    void threadsChangeNothing() {
        const Snapshot& many = grownSample("english");
        limitThreads(1);
        const Snapshot one = grow(many, {}, unwatched());
        limitThreads(0);
        QCOMPARE(one.growth->tree.size(), many.growth->tree.size());
        QVERIFY(std::ranges::equal(one.history->steps(), many.history->steps(), {}, &Step::result,
                                   &Step::result));
    }

    void saysHowManyItLeftOut() { QCOMPARE(grown("a b c\na d c\na b\n").growth->leftOut, 1U); }

    void refusesOneSentence() {
        QVERIFY(refusal([] { grown("a b c\na b c\n"); }).contains("two"));
    }
};

const bool hasGrowth = addSuite<GrowthTest>("growth");

} // namespace sukima::test

#include "growth_test.moc"
