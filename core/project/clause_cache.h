#pragma once

#include "core/frames/mixed_model.h"
#include "core/project/snapshot.h"

/// A project's clauses are gathered when they are first asked for. All its snapshots share the latest.
namespace sukima {

Shared<Clauses> clausesOf(const Snapshot& project, Progress& progress);
/// It keeps its clauses alive, which are those that clausesOf() gives.
Shared<MixedModel> mixedModelOf(const Snapshot& project, TripleColumn blank, Progress& progress);

} // namespace sukima
