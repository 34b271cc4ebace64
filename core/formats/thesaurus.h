#pragma once

#include "core/formats/import.h"
#include "core/frames/verb_groups.h"

namespace sukima {

/// The Bunrui Goihyo's CSV, of which the verbs are grouped by category number and paragraph; or two columns,
/// word and group.
Thesaurus readThesaurus(const Input& input, Progress& progress);

} // namespace sukima
