#pragma once

#include "core/frames/clauses.h"
#include "core/project/snapshot.h"

namespace sukima {

/// Whether the clauses have changed since the fit was made.
bool isStale(const Snapshot& project, const FrameFit& frames, Progress& progress);

/// A word of the clauses among those of a fit: itself, or else its pool. noIndex if it has neither.
std::uint32_t wordInFit(const Clauses& clauses, const ClassFit& fit, TripleColumn column, std::uint32_t word);

/// For each class, up to `most` of the clauses that it is the likeliest class of. Those with sentences come
/// first, and the more typical their nouns the sooner.
std::vector<std::vector<ClauseInstance>> examplesOfClasses(const Snapshot& project, const FrameFit& frames,
                                                           std::size_t most, Progress& progress);

/// The classes that have the typed word as one of their own, in any position, or in their name. The likeliest
/// come first.
std::vector<std::uint32_t> classesWith(const Snapshot& project, FitId id, std::string_view typed,
                                       Progress& progress);

/// A class of a fit of frames, for people to read.
struct Sense {
    std::string name; ///< The user's; it may be empty.
    double share = 0;
    Support support = Support::Untested;
    std::array<std::vector<std::string>, 3> typical; ///< By TripleColumn.
    std::optional<ClauseInstance> example;
};

/// `id` is the one that its classes' names are filed under.
std::vector<Sense> sensesOf(const Snapshot& project, FitId id, const FrameFit& frames, Progress& progress);

} // namespace sukima
