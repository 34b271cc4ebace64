#pragma once

#include "core/schema/tree.h"
#include "core/support/progress.h"

namespace sukima {

struct RoundSummary {
    std::uint32_t size = 0; ///< Of its frontier.
    std::uint32_t newSchemas = 0;
    double distanceSum = 0;
    double abstractness = 0; ///< The mean share of slots among the symbols of its results.
    double seconds = 0;
};

struct Growth {
    GrowthSettings settings;
    SchemaTree tree;
    std::vector<RoundSummary> rounds;
    std::uint32_t usedSentences = 0; ///< Distinct ones.
    std::uint32_t leftOut = 0;       ///< Sentences outside the length range.
    std::uint64_t corpusChecksum = 0;
};

struct GrownTree {
    Growth growth;
    History history;
};

/// Grows the tree by gradual abstraction (Wu and Matsumoto, §4.3). Throws an Error for settings that make no
/// sense or fewer than two distinct sentences in range. `text` must be encoded with the settings' word
/// identity.
GrownTree growTree(const EncodedCorpus& text, const GrowthSettings& settings, Progress& progress);

} // namespace sukima
