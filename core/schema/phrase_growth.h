#pragma once

#include "core/schema/growth.h"
#include "core/schema/phrases.h"

namespace sukima {

struct PhraseGrowth {
    GrownTree grown;
    std::vector<std::uint32_t> hits; ///< For each schema.
};

/// What a user gets who chooses nothing: phrases or, until the corpus has syntax, the paper's method.
GrowthSettings usualGrowth(const Corpus& corpus);

/// Grows the tree from the clauses and phrases of a corpus, and adds the schemas that counting finds. Nothing
/// if most sentences lack dependencies, or there are not two different phrases.
std::optional<PhraseGrowth> growFromPhrases(const PhraseText& text, const GrowthSettings& settings,
                                            Progress& progress);

} // namespace sukima
