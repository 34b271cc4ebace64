#pragma once

#include "core/language/japanese/morpheme.h"
#include "core/text/segmenter.h"

namespace sukima {

/// As Universal Dependencies would tag it.
PartOfSpeech morphemeTag(std::span<const Morpheme> morphemes, std::uint32_t at);

/// Short units are the morphemes. Long ones join noun compounds and
/// numbers. Strict ones also join noun + する, compound verbs and compound function words (について, ている).
Sentence japaneseWords(std::span<const Morpheme> morphemes, Segmentation units);

/// The tag and lemma of a word whose boundaries someone else chose. `unit` is not empty.
Word japaneseWord(std::span<const Morpheme> morphemes, Span unit);

/// A particle, an auxiliary or punctuation: what follows the head of a bunsetsu.
constexpr bool isFunctionWord(PartOfSpeech tag) {
    using enum PartOfSpeech;
    return tag == Adposition || tag == Auxiliary || tag == Subordinator || tag == Particle ||
           tag == Punctuation;
}

} // namespace sukima
