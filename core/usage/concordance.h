#pragma once

#include "core/support/progress.h"
#include "core/usage/matcher.h"

#include <map>

namespace sukima {

/// A pattern as the user first gave it, and how words were told apart then. Whenever a tree is grown with
/// another word identity, the pattern is spelled anew from this, so that going back restores it exactly.
struct FirstSpelling {
    Pattern pattern;
    WordIdentity identity;

    bool operator==(const FirstSpelling&) const = default;
};

/// Names a hit so that a mark on it outlives regrowth and other edits.
struct HitKey {
    SentenceId sentence = 0;
    std::uint32_t firstWord = 0; ///< Hit::start.

    auto operator<=>(const HitKey&) const = default;
};

/// What the linguist said about one hit.
struct HitMark {
    bool isExcluded = false;
    std::string label;
    std::vector<Span> fillers; ///< The alignment chosen in place of the first; empty for none.

    bool operator==(const HitMark&) const = default;
};

using HitMarks = std::map<HitKey, HitMark>;

struct Hit {
    std::uint32_t sentence = 0; ///< Its index in the corpus.
    std::uint32_t start = 0;    ///< Its first word or, in a search of phrases, its first anchor.
    Span words;
    bool isAmbiguous = false; ///< The pattern fits here in other ways too.
    bool isExcluded = false;
};

/// Every hit of a query, in corpus order: one a sentence; for a search anywhere, all that do not overlap; and
/// for a search of phrases, one for each place of the first anchor.
struct Concordance {
    Query query;
    std::uint32_t slotCount = 0;
    std::vector<Hit> hits;
    std::vector<Span> allFillers; ///< slotCount for each hit.

    [[nodiscard]] std::span<const Span> fillers(std::size_t hit) const {
        return std::span(allFillers).subspan(hit * slotCount, slotCount);
    }
    [[nodiscard]] HitKey key(std::size_t hit, const Corpus& corpus) const {
        return {corpus.origins[hits[hit].sentence].id, hits[hit].start};
    }
    /// The hit's place in `hits`, if it is there.
    [[nodiscard]] std::optional<std::uint32_t> find(HitKey key, const Corpus& corpus) const;
    /// With only the hits in these sentences, which are in ascending order.
    [[nodiscard]] Concordance within(std::span<const std::uint32_t> sentences) const;
    /// These leave out excluded hits.
    [[nodiscard]] std::uint32_t hitCount() const;
    [[nodiscard]] std::uint32_t sentenceCount() const;
    /// As a tree counts a schema: its hits in phrases, and otherwise its sentences.
    [[nodiscard]] std::uint32_t count() const {
        return query.scope == Scope::Phrase ? hitCount() : sentenceCount();
    }
};

/// Throws an Error if a slot asks for a part of speech and the corpus has no tags.
Concordance findHits(const CorpusView& view, const Query& query, const HitMarks& marks, Progress& progress);

/// The query's pattern with the kind of each slot, by the hits that are not excluded. Only a search of
/// phrases gives kinds.
Pattern patternWithKinds(const CorpusView& view, const Concordance& concordance);

/// The ways to align one hit, up to a hundred.
std::vector<Alignment> alignmentsOf(const CorpusView& view, const Query& query, const Hit& hit);

/// `count` of 0 … total - 1, drawn by the seed, in order.
std::vector<std::uint32_t> sampleOf(std::uint32_t total, std::uint32_t count, std::uint64_t seed);

/// Why a query has no hits.
Message explainNoHits(const CorpusView& view, const Query& query, Progress& progress);

} // namespace sukima
