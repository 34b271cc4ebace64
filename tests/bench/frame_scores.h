#pragma once

#include "core/project/snapshot.h"

namespace sukima {

using NamedScores = std::vector<std::pair<std::string, double>>;

/// How often the true object of a table's triples is among ten suggestions, and among the verb's ten
/// commonest objects. Only triples count whose words the project has, and whose object may be suggested.
NamedScores scoreSuggestions(const Snapshot& project, const std::string& heldOut, Progress& progress);

/// For each line of a verb and three objects, 1 if the verb's senses have the first two together and the
/// third elsewhere, and otherwise 0.
NamedScores scoreContrasts(const Snapshot& project, const std::string& contrasts, Progress& progress);

} // namespace sukima
