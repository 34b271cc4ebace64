#pragma once

#include "core/schema/abstraction.h"
#include "core/schema/phrases.h"

namespace sukima {

/// A unit or a schema where it stands in a sentence.
struct PlacedSymbols {
    Symbols symbols;
    std::span<const std::uint32_t> starts; ///< For each anchor among the symbols, its word.
    SentencePhrases words;
};

/// abstractPair(), less the anchors that would keep the result from matching both phrases.
Abstraction abstractPhrases(const PlacedSymbols& item, const PlacedSymbols& other);

} // namespace sukima
