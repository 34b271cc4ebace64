#pragma once

#include "core/support/sequence_set.h"
#include "core/usage/association.h"
#include "core/usage/concordance.h"

namespace sukima {

/// Whether fillers are told apart by headword, as single words are in a search of phrases.
inline bool countsHeadwords(const Query& query, FillerPart part) {
    return query.scope == Scope::Phrase && part != FillerPart::Whole;
}

/// What fills one slot in the hits that are not excluded.
struct SlotFillers {
    SequenceSet types;
    std::vector<std::uint32_t> counts; ///< By type.
    /// By type: as its first hit has it, unless the tree tells words apart by lemma or ignores their case.
    std::vector<std::string> written;
    std::vector<std::uint32_t> ofHit; ///< Its type, or noIndex if the hit is left out.
    std::uint32_t tokens = 0;
    Shared<Headwords> headwords; ///< If the types are headwords.

    /// With `source`, only that source's hits count.
    SlotFillers(const CorpusView& view, const Concordance& concordance, std::uint32_t slot, FillerPart part,
                std::optional<SourceId> source = {});

    [[nodiscard]] std::uint32_t hapaxes() const;
    [[nodiscard]] double entropyBits() const;
    /// Baayen's potential productivity: hapaxes / tokens.
    [[nodiscard]] double productivity() const { return ratio(hapaxes(), tokens); }
};

struct Collexeme {
    std::vector<Symbol> filler;
    std::vector<Symbol> partner; ///< In the second slot, for covarying collexemes.
    Contingency table;
    double logLikelihood = 0;
    double fisher = 0;
    std::string writtenFiller;
    std::string writtenPartner;
};

// All three are in descending order of signed log-likelihood (Stefanowitsch and Gries 2003, 2005; Gries and
// Stefanowitsch 2004).

/// a: the filler in this slot; b: the filler elsewhere; c: other fillers here; d: all other words of the
/// corpus or, if the hits come from a subcorpus, of its `sentences`.
std::vector<Collexeme> simpleCollexemes(const SlotFillers& slot, const EncodedCorpus& text,
                                        Progress& progress, std::span<const std::uint32_t> sentences = {});
/// a: the filler in the first slot; b: the filler in the second; c, d: other fillers in each.
std::vector<Collexeme> distinctiveCollexemes(const SlotFillers& first, const SlotFillers& second,
                                             Progress& progress);
/// Two slots of one concordance. a: the two fillers together; b, c: each without the other; d: neither.
std::vector<Collexeme> covaryingCollexemes(const SlotFillers& first, const SlotFillers& second,
                                           Progress& progress);

} // namespace sukima
