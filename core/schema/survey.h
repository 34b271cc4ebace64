#pragma once

#include "core/schema/phrase_index.h"
#include "core/schema/tree.h"
#include "core/support/progress.h"

namespace sukima {

/// Indexes some schemas of a tree by their headwords in a corpus, which need not be the one that it grew
/// from. They are numbered by their place in `schemas`.
PhraseIndex indexIn(const PhraseText& text, const SchemaTree& tree, std::span<const SchemaId> schemas);

/// For each schema of a tree of phrases, its hits in these sentences.
std::vector<std::uint32_t> countHits(const PhraseText& text, const SchemaTree& tree,
                                     std::span<const std::uint32_t> sentences, Progress& progress);

/// What the hits of each schema show, in the corpus that its tree grew from.
struct Survey {
    std::vector<std::uint32_t> hits;
    Jagged<SlotKind> slotKinds;
    /// The first of its candidates that has as many hits as itself in every sentence; else the root.
    std::vector<SchemaId> parents;
};

inline constexpr std::size_t mostCandidateParents = 32;

Survey surveyTree(const PhraseText& text, const SchemaTree& tree, const Jagged<SchemaId>& candidateParents,
                  Progress& progress);

} // namespace sukima
