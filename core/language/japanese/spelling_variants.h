#pragma once

#include "core/text/vocabulary.h"

namespace sukima {

enum class WordsAre : std::uint8_t { Nouns, Verbs };

/// For each word, the commonest spelling of it. Two are spellings of one word if the dictionary reads and
/// inflects them alike, and one has kana where the other has kanji: 行う, 行なう, おこなう. A spelling that
/// could be either of two words, as かく can, stays apart unless one has nine tenths of their `counts`.
std::vector<std::uint32_t> usualSpellings(const Vocabulary& words, std::span<const double> counts,
                                          WordsAre kind);

} // namespace sukima
