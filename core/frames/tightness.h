#pragma once

#include "core/frames/word_groups.h"

namespace sukima {

/// For each group, the mean cosine between each of its commonest words and the nearest of the others. Any
/// nouns fall into groups, but those that a verb selects are tighter than those drawn at random.
std::vector<double> tightnessOfGroups(const Jagged<DistributionSpace::Entry>& company,
                                      std::span<const double> counts, const WordGraph::Division& groups);

} // namespace sukima
