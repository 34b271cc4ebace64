#pragma once

#include "core/text/symbols.h"

namespace sukima {

enum class WordOrder : std::uint8_t { VerbEarly, VerbFinal };

template <>
inline constexpr auto enumNames<WordOrder> = nameList("verb-early", "verb-final");

/// Verb-final if most sentences end in a verb or, where there are no tags, in a function word.
WordOrder detectWordOrder(const Corpus& corpus, const EncodedCorpus& text);

} // namespace sukima
