#pragma once

#include "core/language/japanese/phrasing.h"

/// What no particle shows: the case of a topic or of a relative clause's head, and whether two clauses have
/// one subject. It is asked once the tree is known, since the answer depends above all on which cases the
/// verb has filled already. That carries from encyclopedias to other text far better than the parser's own
/// labels.
namespace sukima {

/// `units` is the tree of the bunsetsu, with the finer relations that relationBetween() gives. Those without
/// a relation teach nothing.
void addCaseLessons(std::span<const BunsetsuTraits> traits, ParsedRun units, const Company& company,
                    ClassifierLessons& lessons);

/// Makes the parser's relations as fine. A doubtful subtype is left off, since a wrong triple does more harm
/// than a missing one.
void findHiddenCases(std::span<const BunsetsuTraits> traits, const Analyser& analyser, ParsedRun& units);

} // namespace sukima
