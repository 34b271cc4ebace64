#pragma once

#include <cstdint>
#include <string_view>

/// What a full stop after a word means in a language. A language that is not known is taken for English.
namespace sukima {

enum class Abbreviation : std::uint8_t {
    None,
    Leading,  ///< "Dr", "e.g": something always follows, so its stop ends no sentence.
    Counting, ///< "No", "Fig": an abbreviation only before a number.
    Letter,   ///< An initial, or a letter that is a word, as in "plan B".
    Ordinal,  ///< German "3."
    Other     ///< "etc", "U.S": its stop may end the sentence as well.
};

/// `word` is without the stop.
Abbreviation abbreviationKind(std::string_view word, std::string_view language);

/// Whether the language writes ordinal numbers with a stop.
bool hasOrdinalStops(std::string_view language);

/// Whether the text begins with a word that is capitalised only because it starts a sentence.
bool startsWithCommonWord(std::string_view text, std::string_view language);

} // namespace sukima
