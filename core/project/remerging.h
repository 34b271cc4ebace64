#pragma once

#include "core/project/snapshot.h"

namespace sukima {

/// For operations: the project with other merges, and its match counts kept true.
Snapshot withMerges(const Snapshot& project, WordMerges merges, Progress& progress);

/// Without the merges of words that the corpus no longer has.
Snapshot withoutIdleMerges(const Snapshot& project, Progress& progress);

} // namespace sukima
