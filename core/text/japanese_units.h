#pragma once

#include "core/text/morpheme.h"

namespace sukima {

/// One word for each morpheme, tagged as Universal Dependencies would.
Sentence shortUnits(std::span<const Morpheme> morphemes);

/// Noun compounds and numbers joined; する stays a word of its own.
Sentence longUnits(std::span<const Morpheme> morphemes);

/// As longUnits(), with noun + する, compound verbs and compound function words (について, ている) joined
/// too.
Sentence strictLongUnits(std::span<const Morpheme> morphemes);

/// The end of the noun compound or number that starts at `begin`; `begin + 1` if none does.
std::uint32_t compoundEnd(std::span<const Morpheme> morphemes, std::uint32_t begin);

std::string joinedSurface(std::span<const Morpheme> morphemes);

} // namespace sukima
