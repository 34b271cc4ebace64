#pragma once

#include "core/frames/slot_classes.h"
#include "core/frames/triple_set.h"

namespace sukima {

/// A typed word among a column's words: as it is, in another letter case or, for a verb, in its dictionary
/// form. noIndex if absent.
std::uint32_t findWord(const Vocabulary& words, TripleColumn column, std::string_view typed,
                       const Lexicon& lexicon);

/// The nearest spellings, the commonest first among equals.
std::vector<std::string> nearSpellings(const Vocabulary& words, std::span<const double> counts,
                                       std::string_view typed, std::size_t most);

/// findWord(), or an Error that offers near spellings.
std::uint32_t requireWord(const Vocabulary& words, std::span<const double> counts, TripleColumn column,
                          std::string_view typed, const Lexicon& lexicon);

/// A word as a slot fit has it: by its headword, if that is how the fit counts fillers.
std::string_view asCounted(std::string_view word, const SlotFit& fit, const CorpusView& view);

/// 「父親が家庭を守る」 or "farmer keep bee": dictionary forms, in the language's order.
std::string tripleSentence(std::string_view subject, std::string_view verb, std::string_view object);

} // namespace sukima
