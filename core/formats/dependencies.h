#pragma once

#include "core/formats/reading.h"
#include "core/text/japanese_triples.h"

namespace sukima {

/// The spans of the contiguous subtrees. `governors` holds each unit's governor, or noIndex for a root;
/// `units` their words, in order. Nothing if the governors run in a circle or out of range.
std::optional<std::vector<Span>> subtreeSpans(std::span<const std::uint32_t> governors,
                                              std::span<const Span> units);

/// A Japanese sentence as MeCab, CaboCha or KNP wrote it.
struct AnalysedSentence {
    std::vector<Morpheme> morphemes;
    std::vector<Bunsetsu> phrases; ///< Empty without a dependency analysis.
    std::uint32_t line = 0;

    void startPhrase(std::string_view dependency);
    void add(Morpheme morpheme, std::uint32_t lineNumber);

    /// Adds it to the reading with its tree, and `triples` or else those found in it. Leaves it empty.
    void moveTo(Reading& reading, const ImportOptions& options,
                std::optional<std::vector<TripleText>> triples = {});
};

} // namespace sukima
