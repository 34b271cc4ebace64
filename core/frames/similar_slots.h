#pragma once

#include "core/frames/similarity.h"
#include "core/schema/tree.h"
#include "core/usage/slot_statistics.h"

namespace sukima {

/// The slots of a tree's commonest schemas, placed by the heads of their fillers. Immutable and thread-safe.
class SlotAtlas {
public:
    struct Slot {
        Pattern pattern;
        std::uint32_t slot = 0;
        std::uint32_t instances = 0;
    };

    struct SimilarSlot {
        std::uint32_t index = 0; ///< Into slots().
        double similarity = 0;
        std::vector<Symbol> sharedFillers;
    };

    struct SimilarSchema {
        Pattern pattern;
        double similarity = 0;
        std::vector<std::uint32_t>
            counterparts; ///< For each of the query's slots, the slot that answers to it; noIndex for none.
    };

    /// The concordance of a pattern, with the user's exclusions.
    using Finder = std::function<Concordance(const Pattern&)>;

    SlotAtlas(const CorpusView& view, const SchemaTree& tree, std::span<const std::uint32_t> matches,
              const Finder& find, Progress& progress);

    [[nodiscard]] std::span<const Slot> slots() const { return slots_; }

    /// Slots with the same anchor beside them as this one are the same slot, and are left out; so are repeats
    /// among the rest.
    [[nodiscard]] std::vector<SimilarSlot> slotsLike(const CorpusView& view, const Concordance& concordance,
                                                     std::uint32_t slot, std::size_t most) const;
    /// By the mean similarity of each slot to its best counterpart, in any order. The pattern's own relatives
    /// are left out.
    [[nodiscard]] std::vector<SimilarSchema>
    schemasLike(const CorpusView& view, const Concordance& concordance, std::size_t most) const;
    /// A place for the queried slot, then for each similar one.
    [[nodiscard]] std::vector<std::pair<double, double>> map(std::span<const SimilarSlot> similar) const;

private:
    std::vector<Slot> slots_;
    Jagged<DistributionSpace::Entry> counts_;
    DistributionSpace space_{{}};
};

} // namespace sukima
