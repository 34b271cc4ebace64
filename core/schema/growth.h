#pragma once

#include "core/schema/abstraction.h"
#include "core/schema/construction_kind.h"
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

/// A schema that stands out as a construction.
struct Finding {
    SchemaId schema = rootSchema;
    ConstructionKind kind = ConstructionKind::Idiom;
    double telling = 0;
    SchemaId variantOf = rootSchema; ///< The finding that it folds under, if any.
};

struct Growth {
    GrowthSettings settings;
    SchemaTree tree;
    std::vector<RoundSummary> rounds;
    std::uint32_t usedSentences = 0; ///< Distinct ones.
    std::uint32_t leftOut = 0;       ///< Sentences outside the length range or, for phrases, without syntax.
    std::uint64_t corpusChecksum = 0;
    std::vector<Finding> findings; ///< In a tree of phrases. The most telling first.
};

struct GrownTree {
    Growth growth;
    History history;
};

/// What a step makes of a pair. It must match both whole.
class Abstractor {
public:
    Abstractor() = default;
    Abstractor(const Abstractor&) = delete;
    Abstractor& operator=(const Abstractor&) = delete;
    virtual ~Abstractor() = default;

    /// Called from several threads.
    [[nodiscard]] virtual Abstraction abstract(const GrownTree& grown, Item item, Item neighbour) const;
    /// Hears of each schema as it is first made, in order.
    virtual void noteNew(Item /*item*/, const Abstraction& /*abstraction*/) {}
};

/// Pairs each of the leaves with its nearest, abstracts, and repeats (Wu and Matsumoto, §4.3).
void growFromLeaves(GrownTree& grown, Abstractor& abstractor, Progress& progress);

/// Turns each schema's count of the leaves right under it into the count of all below it.
void countDescendants(GrownTree& grown);

/// Throws an Error for a length range that makes no sense.
void checkLengthRange(const GrowthSettings& settings);

/// Grows the tree from whole sentences by gradual abstraction. Throws an Error for settings that make no
/// sense or fewer than two distinct sentences in range. `text` must be encoded with the settings' word
/// identity.
GrownTree growTree(const EncodedCorpus& text, const GrowthSettings& settings, Progress& progress);

} // namespace sukima
