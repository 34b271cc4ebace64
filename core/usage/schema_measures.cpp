#include "core/usage/schema_measures.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"

#include <cmath>

namespace sukima {

SchemaMeasures SchemaMeasures::of(const Pattern& pattern, std::uint32_t matches, std::uint32_t sentences) {
    return {size32(pattern.elements), ratio(pattern.slotCount(), pattern.elements.size()),
            std::min(1.0, ratio(std::log1p(matches), std::log1p(sentences)))};
}

std::vector<double> tellingScores(const SchemaTree& tree, std::span<const std::uint32_t> matches) {
    const double sentences = std::max(1U, matches[rootSchema]);
    // For each word, the logarithm of its chance to be in a sentence; nothing for punctuation.
    std::vector<std::optional<double>> logChances(tree.table.size());
    for (Symbol symbol = 1; symbol < logChances.size(); ++symbol) {
        if (!isPunctuation(tree.table.spellings[symbol])) {
            logChances[symbol] =
                std::log(-std::expm1(-real(std::max(1U, tree.table.counts[symbol])) / sentences));
        }
    }
    std::vector<double> scores(tree.size());
    for (SchemaId id = 1; id < tree.size(); ++id) {
        double logExpected = std::log(sentences);
        std::uint32_t anchors = 0;
        std::uint32_t runs = 0;
        bool isInRun = false;
        for (const Symbol symbol : tree.schemas[id]) {
            if (const std::optional<double> logChance = logChances[symbol]) {
                logExpected += *logChance;
                ++anchors;
                runs += isInRun ? 0 : 1;
            }
            isInRun = symbol != slotSymbol && (isInRun || logChances[symbol]);
        }
        if (anchors >= 2 && matches[id] > 2) {
            scores[id] = std::max(0.0, std::sqrt(matches[id] - 2) * (std::log(matches[id]) - logExpected) *
                                           ratio(runs, anchors));
        }
    }
    return scores;
}

std::vector<SchemaId> distinctlyTelling(const SchemaTree& tree, std::span<const std::uint32_t> matches,
                                        std::span<const double> scores) {
    constexpr std::size_t most = 300;
    constexpr std::size_t mostConsidered = 3000;
    std::vector<SchemaId> ranked =
        orderByDescending(scores.size(), [&](SchemaId id) { return std::pair(scores[id], matches[id]); });
    keepFirst(ranked, mostConsidered);
    std::vector<SchemaId> kept;
    std::vector<std::vector<Symbol>> keptAnchors;
    std::vector<Symbol> shared;
    for (const SchemaId id : ranked) {
        if (scores[id] == 0 || kept.size() == most) {
            break;
        }
        std::vector<Symbol> anchors;
        std::ranges::copy_if(tree.schemas[id], std::back_inserter(anchors), [&](Symbol symbol) {
            return symbol != slotSymbol && !isPunctuation(tree.table.spellings[symbol]);
        });
        std::ranges::sort(anchors);
        const bool repeats = std::ranges::any_of(keptAnchors, [&](const std::vector<Symbol>& other) {
            shared.clear();
            std::ranges::set_intersection(anchors, other, std::back_inserter(shared));
            return shared.size() * 3 >= std::max(anchors.size(), other.size()) * 2;
        });
        if (!repeats) {
            kept.push_back(id);
            keptAnchors.push_back(std::move(anchors));
        }
    }
    return kept;
}

} // namespace sukima
