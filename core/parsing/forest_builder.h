#pragma once

#include "core/parsing/forest.h"

namespace sukima {

/// Far above what real grammars give for 120 words; a corpus of two or three distinct words can pass it.
inline constexpr std::uint32_t mostForestEdges = 40'000'000;

/// The forest of a sentence: every schema that is not banned, in every alignment, and the flat rule for every
/// span. Every node is part of some derivation. Nothing if it would have more than `mostEdges` edges. The
/// sentence has 1 to limits::parsedWords words.
std::optional<Forest> tryBuildForest(const Grammar& grammar, Symbols sentence, std::uint32_t mostEdges);

/// Throws an Error for a sentence that is empty or too long.
void requireParsable(std::size_t words);

/// Throws an Error for a sentence that is empty, too long or too ambiguous.
Forest buildForest(const Grammar& grammar, Symbols sentence);

} // namespace sukima
