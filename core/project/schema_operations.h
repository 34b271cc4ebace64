#pragma once

#include "core/model/generation.h"
#include "core/project/snapshot.h"

namespace sukima {

/// Grows the tree, trains the scorings, and learns from the treebanks and the decisions again.
Snapshot grow(const Snapshot& project, const GrowthSettings& settings, Progress& progress);

/// What is left empty stays as it is.
struct NoteChange {
    std::optional<std::string> name;
    std::optional<std::string> meaning;
    std::optional<std::string> notes;
    std::optional<bool> isStarred;
    std::optional<bool> isBanned;
    std::optional<bool> isAdded;
};

/// Says something about the schema that a query stands for. A star and a description remember how it was
/// searched, or Anywhere if only that finds it. Throws an Error for adding or banning a pattern that can be
/// no schema.
Snapshot changeNote(const Snapshot& project, const Query& query, const NoteChange& change,
                    Progress& progress);

/// For format 1, which forgot Anywhere: a noted pattern that occurs only inside sentences gets it back.
Snapshot inferAnywhere(const Snapshot& project, Progress& progress);

// These throw an Error unless the query still has all the hits named.

Snapshot excludeHits(const Snapshot& project, const Query& query, std::span<const HitKey> hits, bool excludes,
                     Progress& progress);
Snapshot labelHits(const Snapshot& project, const Query& query, std::span<const HitKey> hits,
                   const std::string& label, Progress& progress);
/// Goes on to the next way in which the pattern fits there. Throws an Error if there is only one.
Snapshot realignHit(const Snapshot& project, const Query& query, HitKey hit, Progress& progress);

/// Throws an Error unless Snapshot::canBeSchema().
void requireSchema(const Snapshot& project, const Pattern& pattern);

/// What to generate with, from S or from a pattern. A pattern that is not in the tree is added to the
/// grammar, not to the project.
std::pair<TrainedGrammar, Draft> generationStart(const Snapshot& project,
                                                 const std::optional<Pattern>& schema);

} // namespace sukima
