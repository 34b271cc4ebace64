#pragma once

#include "core/formats/analysed_sentence.h"

namespace sukima {

/// In KNP's format, the unit that case relations join.
struct BasicPhrase {
    std::string_view features;
    std::uint32_t bunsetsu = 0;
    std::uint32_t firstMorpheme = 0;
};

/// If the features have `<rel>` tags, as Kyoto University's corpora do, gives each bunsetsu its relation and
/// returns the triples that the tags name within the sentence, whose id is `id`.
std::vector<TripleText> applyCaseRelations(std::span<const BasicPhrase> basics, std::string_view id,
                                           AnalysedSentence& sentence);

} // namespace sukima
