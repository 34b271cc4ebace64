#pragma once

#include "core/project/findings.h"

namespace sukima {

/// Gives each entry its count, sources, fillers and example, from its hits in these sentences that are not
/// excluded. The sentences are in ascending order.
void gatherEvidence(const Snapshot& project, std::span<const std::uint32_t> sentences,
                    std::span<FindingEntry> entries, Progress& progress);

} // namespace sukima
