#pragma once

#include "core/ranking/reading_forest.h"

namespace sukima {

/// Which stretches of words the derivations of one reading may have, and which they must.
///
/// Every derivation has the reading's brackets and the spans that the answers demand. A slot may also hold a
/// head with only its nearest dependents, such as a verb with its object, unless that is a bracket of some
/// other reading. So no derivation belongs to two readings.
class Pieces {
public:
    /// The layout must outlive it. `bracketProbabilities` are those of the reading's forest.
    Pieces(const ReadingLayout& layout, std::span<const Constraint> answers,
           const SpanTable<double>& bracketProbabilities);

    [[nodiscard]] const Attachments& attachments() const { return layout_.attachments(); }
    [[nodiscard]] std::span<const Span> all() const { return all_; }
    [[nodiscard]] bool mayFillSlot(Span words) const { return std::ranges::binary_search(all_, words); }
    /// Whether it is a bracket that neither the reading nor an answer asks for.
    [[nodiscard]] bool isExtra(Span words) const;
    /// The stretches inside it that must each stay within one part.
    [[nodiscard]] std::vector<Span> keptWhole(Span words) const;
    /// Its unit that depends on none of the others; noIndex if it has none.
    [[nodiscard]] std::uint32_t headOf(Span words) const;

    /// The parts of its plain combination, from the left: the head and each of its dependents. With `inner`,
    /// that takes the place of the head and those that it holds. None if `inner` cannot be a part.
    [[nodiscard]] std::vector<Span> parts(Span words, std::optional<Span> inner) const;

    /// The most general schema that would join the parts of a plain combination: their markers are its
    /// anchors, and so is the head where two slots would touch. Of more than three parts, it takes the head
    /// and the nearest. Nothing if no schema can.
    [[nodiscard]] std::optional<Pattern> schemaFor(const Derivation& derivation, std::uint32_t node,
                                                   WordIdentity identity) const;

private:
    [[nodiscard]] std::vector<Span> candidates() const;
    [[nodiscard]] std::vector<Span> nearestParts(std::vector<Span> parts, std::uint32_t head) const;
    [[nodiscard]] Span withoutMarkers(Span words) const;

    const ReadingLayout& layout_;
    std::vector<Span> brackets_; ///< In units.
    std::vector<Span> demanded_;
    std::vector<Span> all_;
};

} // namespace sukima
