#pragma once

#include "core/text/corpus.h"

namespace sukima {

/// A bunsetsu: content words with the function words after them.
struct Bunsetsu {
    Span morphemes;
    std::uint32_t governor = noIndex;
};

/// The noun compound that heads a bunsetsu, whole; empty if it has none fit for a triple.
std::string nounOf(std::span<const Morpheme> bunsetsu);

/// Its verb in dictionary form, with する or a second verb joined; empty if it has none, or a passive or
/// causative one.
std::string activeVerbOf(std::span<const Morpheme> bunsetsu);

bool isTopic(std::span<const Morpheme> bunsetsu);

/// From a dependency analysis: each active verb that governs a noun with が or は and one with を.
std::vector<TripleText> triplesFromDependencies(std::span<const Morpheme> morphemes,
                                                std::span<const Bunsetsu> phrases);

/// From MeCab's output alone, by rules that take only the attachments that are nearly certain.
std::vector<TripleText> extractJapaneseTriples(std::span<const Morpheme> morphemes);

} // namespace sukima
