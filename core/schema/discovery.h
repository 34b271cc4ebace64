#pragma once

#include "core/schema/construction_kind.h"
#include "core/schema/phrases.h"
#include "core/support/progress.h"

namespace sukima {

/// A pattern that counting found.
struct CountedSchema {
    Pattern pattern;                      ///< With the slots at its edges.
    std::optional<ConstructionKind> kind; ///< Only a finding has one.
    double telling = 0;
    std::uint32_t variantOf = noIndex; ///< The earlier finding that it folds under.
};

/// The findings, the most telling first, and then the other well-formed patterns that recur. See
/// docs/discovery.md.
std::vector<CountedSchema> countSchemas(const PhraseText& text, Progress& progress);

} // namespace sukima
