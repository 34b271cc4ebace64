#pragma once

#include "core/project/snapshot.h"

namespace sukima {

/// Whether subjects marked by は count, from now on.
Snapshot countTopics(const Snapshot& project, bool includesTopics, Progress& progress);
/// What becomes of pronouns and of names, from now on.
Snapshot poolWords(const Snapshot& project, Pooling pronouns, Pooling names, Progress& progress);
/// Every occurrence of each, whatever marks its subject.
Snapshot excludeTriples(const Snapshot& project, std::span<const TripleText> triples, bool excludes,
                        Progress& progress);

/// From the project's clauses; see fitFrames().
FrameFit fitFrames(const Snapshot& project, std::vector<std::string> verbs, const FitSettings& settings,
                   Progress& progress, const StepListener& listener = {});
/// The new fit stands beside the others, as the latest. It inherits the names of the last fit of those verbs.
Snapshot addFrameFit(const Snapshot& project, FrameFit fit, Progress& progress);
/// Slot classes with the help of the project's clauses and, if it has been grown, its word classes.
SlotFit fitSlotClasses(const Snapshot& project, const Concordance& concordance, FillerPart part,
                       const FitSettings& settings, Progress& progress);
/// Replaces the query's earlier classes, and inherits their names.
Snapshot setSlotFit(const Snapshot& project, SlotFit fit, Progress& progress);
/// With its names.
Snapshot removeFit(const Snapshot& project, FitId id, Progress& progress);

/// An empty name removes the name. A spare name that is given to a class is spare no longer. Throws an Error
/// if there is no such class.
Snapshot nameClass(const Snapshot& project, ClassKey key, const std::string& name, Progress& progress);
Snapshot dropSpareNames(const Snapshot& project, FitId id, Progress& progress);
/// What to tell the user about a fit's spare names; empty if it has none.
Message spareNamesNote(const Snapshot& project, FitId id);

} // namespace sukima
