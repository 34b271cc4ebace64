#pragma once

#include "core/schema/growth.h"
#include "core/schema/phrases.h"

namespace sukima {

/// Growth pairs up to so many distinct units, from sentences spread evenly over the corpus.
inline constexpr std::uint32_t mostPairedUnits = 40'000;

/// Makes the corpus's units the leaves of an empty tree of phrases, and grows it from them. Each schema
/// matches the phrases that it came from, and is spelled as the first of them has it. With fewer than two
/// units, nothing grows.
void pairPhrases(const PhraseText& text, GrownTree& grown, Progress& progress);

} // namespace sukima
