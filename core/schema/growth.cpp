#include "core/schema/growth.h"

#include "core/schema/abstraction.h"
#include "core/schema/nearest.h"
#include "core/support/limits.h"
#include "core/support/parallel.h"

#include <chrono>

namespace sukima {
namespace {

constexpr std::uint32_t abstractionChunk = 1024;

/// Runs one round and returns the next frontier.
std::vector<Item> growRound(GrownTree& grown, std::span<const Item> frontier, Abstractor& abstractor,
                            Progress& progress) {
    const auto started = std::chrono::steady_clock::now();
    SchemaTree& tree = grown.growth.tree;
    const std::uint32_t round = grown.history.rounds.size() + 1;
    Jagged<Symbol> items;
    for (const Item item : frontier) {
        items.addRow(grown.history.symbols(item, tree));
    }

    progress.begin(Message::tr("Round %1: pairing %2 items").arg(round).arg(items.size()), items.size());
    const std::vector<Neighbour> nearest =
        nearestNeighbours(items, tree.table.size(), grown.growth.settings.distance, progress);
    const auto results =
        mapChunks(items.size(), abstractionChunk, [&](std::uint32_t begin, std::uint32_t end) {
            progress.check();
            std::vector<Abstraction> schemas;
            for (std::uint32_t index = begin; index < end; ++index) {
                schemas.push_back(
                    abstractor.abstract(grown, frontier[index], frontier[nearest[index].index]));
            }
            return schemas;
        });

    RoundSummary summary{items.size()};
    std::vector<Item> next;
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        const Abstraction& abstraction = results[index / abstractionChunk][index % abstractionChunk];
        const Symbols schema = abstraction.schema;
        const auto [result, isNew] = tree.add(schema, {.round = round});
        const Step step{frontier[index], frontier[nearest[index].index], nearest[index].distance.edits,
                        result};
        grown.history.rounds.push(step);
        if (isNew) {
            abstractor.noteNew(step.item, abstraction);
        }
        if (isNew || step.stays()) {
            next.push_back({result});
        }
        if (step.item.isLeaf) {
            ++tree.nodes[result].descendants;
        } else if (!step.stays()) {
            tree.nodes[step.item.index].parent = result;
        }
        summary.newSchemas += isNew ? 1 : 0;
        summary.distanceSum += nearest[index].distance.value();
        summary.abstractness += 1 - ratio(anchorCount(schema), schema.size());
    }
    grown.history.rounds.closeRow();
    summary.abstractness /= summary.size;
    summary.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    grown.growth.rounds.push_back(summary);
    return next;
}

} // namespace

void checkLengthRange(const GrowthSettings& settings) {
    if (settings.minWords < 1 || settings.minWords > settings.maxWords ||
        settings.maxWords > limits::parsedWords) {
        throw Error(Message::tr("The length range %1 to %2 must run upwards and lie within 1 to %3 words.")
                        .arg(settings.minWords)
                        .arg(settings.maxWords)
                        .arg(limits::parsedWords));
    }
}

Abstraction Abstractor::abstract(const GrownTree& grown, Item item, Item neighbour) const {
    const SchemaTree& tree = grown.growth.tree;
    return abstractPair(grown.history.symbols(item, tree), grown.history.symbols(neighbour, tree));
}

void growFromLeaves(GrownTree& grown, Abstractor& abstractor, Progress& progress) {
    const std::uint32_t maxRounds = grown.growth.settings.maxRounds;
    std::vector<Item> frontier;
    for (std::uint32_t index = 0; index < grown.history.leaves.size(); ++index) {
        frontier.push_back({index, true});
    }
    while (frontier.size() > 1 && (maxRounds == 0 || grown.history.rounds.size() < maxRounds)) {
        frontier = growRound(grown, frontier, abstractor, progress);
    }
}

void countDescendants(GrownTree& grown) {
    SchemaTree& tree = grown.growth.tree;
    const std::vector<SchemaTree::Node> direct = tree.nodes;
    for (SchemaId id = 1; id < tree.size(); ++id) {
        for (SchemaId above = direct[id].parent; above != rootSchema; above = direct[above].parent) {
            tree.nodes[above].descendants += direct[id].descendants;
        }
    }
    tree.nodes[rootSchema].descendants = grown.history.leaves.size();
}

GrownTree growTree(const EncodedCorpus& text, const GrowthSettings& settings, Progress& progress) {
    checkLengthRange(settings);
    GrownTree grown{{.settings = settings, .tree = SchemaTree(text.table), .corpusChecksum = text.checksum},
                    {}};
    SequenceSet distinct;
    for (std::uint32_t index = 0; index < text.sentences.size(); ++index) {
        progress.check();
        if (settings.admits(text.sentences[index].size())) {
            distinct.insert(text.sentences[index]);
        } else {
            ++grown.growth.leftOut;
        }
    }
    if (distinct.size() < 2) {
        throw Error(Message::tr("Growing needs at least two different sentences of %1 to %2 words, and the "
                                "corpus has %3. Add sentences or widen the range.")
                        .arg(settings.minWords)
                        .arg(settings.maxWords)
                        .arg(distinct.size()));
    }
    grown.history.leaves = distinct.rows();
    grown.growth.usedSentences = distinct.size();

    Abstractor abstractor;
    growFromLeaves(grown, abstractor, progress);
    countDescendants(grown);
    return grown;
}

} // namespace sukima
