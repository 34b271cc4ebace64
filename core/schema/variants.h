#pragma once

#include "core/schema/telling.h"

namespace sukima {

struct FoldedFinding {
    ScoredProfile scored;
    std::uint32_t variantOf = noIndex; ///< The earlier finding that heads its entry.
};

/// Folds each finding under the best one of which it is a mere variant. An entry keeps its best member's
/// place and score, whichever member heads it.
std::vector<FoldedFinding> foldVariants(std::span<const ScoredProfile> ranked, const PhraseText& text);

} // namespace sukima
