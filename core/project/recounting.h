#pragma once

#include "core/project/snapshot.h"

namespace sukima {

/// The matches of the tree of `before` in the corpus of `after`, which has its `text`. Where it can, it reads
/// only the sentences that differ.
std::vector<std::uint32_t> matchesAfter(const Snapshot& before, const Snapshot& after, Progress& progress);

} // namespace sukima
