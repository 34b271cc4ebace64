#pragma once

#include "core/language/dividing.h"
#include "core/text/corpus.h"

namespace sukima {

/// Divides a new text for a sentence of the corpus as its source is divided. Before and after the stretch
/// that changed, the sentence keeps its words, since a file or the user may have given them.
DividedSentence divideRetyped(const Corpus& corpus, std::uint32_t index, std::string_view typed);

} // namespace sukima
