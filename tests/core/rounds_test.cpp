#include "core/schema/abstraction.h"
#include "core/schema/nearest.h"
#include "core/schema/replay.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace sukima::test {
namespace {

/// Growth as the manual tells it, on whole sequences in place of numbers.
struct RoundsByDefinition {
    using Sequence = std::vector<Symbol>;

    const Sequence root{slotSymbol};
    std::map<Sequence, Sequence> parents;
    std::map<Sequence, std::uint32_t> bornIn{{root, 0}};
    std::map<Sequence, std::uint32_t> descendants;
    std::vector<RoundSummary> rounds;

    RoundsByDefinition(const EncodedCorpus& text, const GrowthSettings& settings) {
        std::vector<Sequence> sentences;
        for (std::uint32_t index = 0; index < text.sentences.size(); ++index) {
            const Sequence words(text.sentences[index].begin(), text.sentences[index].end());
            if (words.size() >= settings.minWords && words.size() <= settings.maxWords &&
                !contains(sentences, words)) {
                sentences.push_back(words);
            }
        }
        const std::size_t mostRounds = settings.maxRounds == 0 ? noIndex : settings.maxRounds;
        for (std::vector<Sequence> items = sentences; items.size() > 1 && rounds.size() < mostRounds;) {
            items = runRound(items, text.table.size(), settings.distance);
        }
        for (Sequence item : sentences) {
            while (item != root) {
                item = parentOf(item);
                ++descendants[item];
            }
        }
    }

    [[nodiscard]] Sequence parentOf(const Sequence& item) const {
        return parents.contains(item) ? parents.at(item) : root;
    }

    std::vector<Sequence> runRound(const std::vector<Sequence>& items, std::uint32_t symbols,
                                   DistanceKind kind) {
        Jagged<Symbol> rows;
        for (const Sequence& item : items) {
            rows.addRow(item);
        }
        const std::vector<Neighbour> nearest = nearestNeighbours(rows, symbols, kind, unwatched());
        RoundSummary& summary = rounds.emplace_back(RoundSummary{size32(items)});
        std::vector<Sequence> next;
        for (std::size_t index = 0; index < items.size(); ++index) {
            const Sequence result = abstractPair(items[index], items[nearest[index].index]).schema;
            const bool isNew = bornIn.emplace(result, size32(rounds)).second;
            if (isNew || result == items[index]) {
                next.push_back(result);
            }
            if (result != items[index]) {
                parents[items[index]] = result;
            }
            summary.newSchemas += isNew ? 1 : 0;
            summary.distanceSum += nearest[index].distance.value();
            summary.abstractness +=
                ratio(std::ranges::count(result, slotSymbol), result.size() * items.size());
        }
        return next;
    }
};

} // namespace

class RoundsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void treeEqualsItsDefinition() {
        Random random(81);
        const Snapshot project = imported(randomText(random, 150, 5, 8));
        for (const GrowthSettings& settings :
             {GrowthSettings(), {DistanceKind::Relative}, {.minWords = 4, .maxWords = 7, .maxRounds = 2}}) {
            const Growth growth = growTree(*project.text, settings, unwatched()).growth;
            const RoundsByDefinition expected(*project.text, settings);
            QCOMPARE(growth.tree.size(), expected.bornIn.size());
            for (const auto& [schema, round] : expected.bornIn) {
                const SchemaTree::Node node = growth.tree.nodes.at(growth.tree.schemas.find(schema));
                QCOMPARE(node.round, round);
                QCOMPARE(node.parent, growth.tree.schemas.find(expected.parentOf(schema)));
                QCOMPARE(node.descendants, expected.descendants.at(schema));
            }
            QCOMPARE(growth.usedSentences, expected.rounds[0].size);
            QCOMPARE(growth.rounds.size(), expected.rounds.size());
            for (std::size_t round = 0; round < growth.rounds.size(); ++round) {
                QCOMPARE(growth.rounds[round].size, expected.rounds[round].size);
                QCOMPARE(growth.rounds[round].newSchemas, expected.rounds[round].newSchemas);
                COMPARE_CLOSE(growth.rounds[round].distanceSum, expected.rounds[round].distanceSum);
                COMPARE_CLOSE(growth.rounds[round].abstractness, expected.rounds[round].abstractness);
            }
        }
    }

    void equalAlignmentsGoToTheLeftmost() {
        constexpr Symbol slot = slotSymbol;
        const Abstraction found =
            abstractPair(std::array{7U, 1U, 7U, 2U, 7U}, std::array{8U, 2U, 8U, 1U, 8U});
        QCOMPARE(found.schema, std::vector({slot, 1U, slot}));
        QCOMPARE(found.anchors.size(), 1U);
        QCOMPARE(std::pair(found.anchors[0].inItem, found.anchors[0].inOther), std::pair(1U, 3U));
        // Two slots are no shared word.
        const Abstraction ofSchemas = abstractPair(std::array{1U, slot, 2U}, std::array{1U, slot, 3U});
        QCOMPARE(ofSchemas.schema, std::vector({1U, slot}));
        QCOMPARE(ofSchemas.anchors.size(), 1U);
    }

    /// Round 0 gives `a b X d`, `a X d` and `p q X` (steps 0 to 4). In round 1 (steps 5 to 7) the first goes
    /// under the second, which stays, and the third under S.
    void replayTellsEachStep() {
        const Snapshot project = imported("a b c d\na b e d\na f g h d\np q r\np q s\n");
        const GrownTree result = growTree(*project.text, {DistanceKind::Relative}, unwatched());
        const Replay replay(result.growth, result.history);
        const SchemaId general = result.growth.tree.find(Pattern::fromText("a X d")).value();
        QCOMPARE(result.history.steps().size(), 8U);
        QCOMPARE(replay.roundOf(4), 0U);
        QCOMPARE(replay.roundOf(5), 1U);
        QCOMPARE(replay.distance(2).value(), 5.0 / 9);
        QCOMPARE(replay.distance(5).value(), 1.0 / 7);
        QCOMPARE(replay.birth(general), 2U);
        QVERIFY(std::ranges::equal(replay.stepsGiving(general), std::array{2U, 5U}));
        QCOMPARE(replay.attachment(general), noIndex);
        QCOMPARE(replay.climb(replay.findLeaf(project.text->sentences[1]).value()), std::vector({1U, 5U}));
        QCOMPARE(replay.climb({4, true}), std::vector({4U, 7U}));
        const std::vector<Replay::Rival> rivals = replay.runnersUp(0, 2);
        QCOMPARE(rivals.size(), 2U);
        QCOMPARE(std::pair(rivals[0].item.index, rivals[1].item.index), std::pair(2U, 3U));
        QCOMPARE(rivals[0].distance.value(), 5.0 / 9);
        QCOMPARE(replay.runnersUp(3, 1).at(0).item.index, 0U);
        QCOMPARE(replay.runnersUp(5, 3).size(), 1U);
    }

    void relativesComeNearestFirst() {
        SchemaTree tree(imported("a b c d\n").text->table);
        for (const char* pattern :
             {"a b X c d", "a X", "a X c X", "b X", "a X c d", "a X d", "a b X c d X"}) {
            tree.add(Pattern::fromText(pattern).encode(tree.table), {});
        }
        QCOMPARE(tree.generalisations(tree.schemas[5]), std::vector({3U, 6U, 2U}));
        QCOMPARE(tree.specialisations(tree.schemas[3]), std::vector({5U, 1U, 7U}));
    }
};

const bool hasRounds = addSuite<RoundsTest>("rounds");

} // namespace sukima::test

#include "rounds_test.moc"
