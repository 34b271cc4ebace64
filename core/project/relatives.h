#pragma once

#include "core/project/snapshot.h"

namespace sukima {

/// The schemas above a pattern and below it, each the nearest first. In a tree of phrases the corpus has the
/// last word: of the two, the more general is in nine tenths of the other's sentences or more.
struct Relatives {
    std::vector<SchemaId> above;
    std::vector<SchemaId> below;
};

Relatives relativesOf(const Snapshot& project, const Pattern& pattern, Progress& progress);

} // namespace sukima
