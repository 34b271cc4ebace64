#pragma once

#include "core/project/snapshot.h"

namespace sukima {

/// From now on the other words, and all that counts as them, count as the first. They are typed, in any
/// inflection. Throws an Error for one that the corpus lacks, and unless there are two different words.
Snapshot mergeWords(const Snapshot& project, const std::vector<std::string>& typed, Progress& progress);
/// Each counts as itself again, whether the user or the dictionary merged it. Throws an Error for one that
/// the corpus lacks.
Snapshot separateWords(const Snapshot& project, const std::vector<std::string>& words, Progress& progress);

struct MergedWord {
    std::string word;
    std::string countsAs;
    bool isUsers = false;
    double count = 0; ///< In clauses.
};

/// The user's own, and then the dictionary's spellings, the commonest first.
std::vector<MergedWord> mergedWords(const Snapshot& project, Progress& progress);

} // namespace sukima
