#pragma once

#include "core/project/snapshot.h"

namespace sukima {

/// Compares readings with the trees of a treebank's sentences of up to 40 words, which Sukima gets without
/// their tags: English as words, and Japanese as raw text. Brackets are counted over the treebank's own
/// content words, or in Japanese its bunsetsu. Gives a name and a number for each measure.
std::vector<std::pair<std::string, double>> scoreReadings(const Snapshot& project,
                                                          const std::string& treebank, Progress& progress);

} // namespace sukima
