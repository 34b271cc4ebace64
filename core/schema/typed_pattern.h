#pragma once

#include "core/schema/pattern.h"

namespace sukima {

/// Reads a pattern as people type it, 「XからXがXされた」 included. Each run of anchors is divided as the
/// corpus most often divides those letters, or by the corpus's segmenter if they never occur. Typed spaces
/// always divide. Throws an Error that points at the fault.
Pattern readTypedPattern(std::string_view text, const Corpus& corpus, WordIdentity identity);

/// With X for each name of a kind of slot that stands as a word, as chips show them.
std::string withKindsAsSlots(std::string_view text);

} // namespace sukima
