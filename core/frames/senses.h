#pragma once

#include "core/frames/class_fit.h"
#include "core/frames/clauses.h"

namespace sukima {

/// Words in groups by the company that they keep in the whole
/// corpus; noIndex for a word that is no noun there or is like no other.
std::vector<std::uint32_t> groupNouns(const Clauses& clauses, const Vocabulary& words,
                                      std::span<const double> counts, std::uint64_t seed);

/// The classes of one verb. Its own few clauses cannot show them, so its objects are grouped by the company
/// that they keep in the whole corpus, and EM starts from those groups. Unless `settings` fix their number,
/// there is one class where the examples are too few or the groups are chance.
ClassFit fitSenses(const Clauses& clauses, SpelledTuples data, const FitSettings& settings,
                   Progress& progress, const StepListener& listener = {});

} // namespace sukima
