#pragma once

#include "core/schema/distance.h"
#include "core/support/progress.h"

namespace sukima {

struct Neighbour {
    std::uint32_t index = noIndex;
    Distance distance{1000, 1};

    /// Nearer first; ties go to the earlier item.
    friend bool operator<(const Neighbour& a, const Neighbour& b) {
        return a.distance == b.distance ? a.index < b.index : a.distance < b.distance;
    }
};

/// For each of two or more items, of 1 to 120 symbols below `symbolCount`, its nearest other item. Exact, and
/// the same for any thread count and instruction set. Advances `progress` by items.size() in all.
std::vector<Neighbour> nearestNeighbours(const Jagged<Symbol>& items, std::uint32_t symbolCount,
                                         DistanceKind kind, Progress& progress);

} // namespace sukima
