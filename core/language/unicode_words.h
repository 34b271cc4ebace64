#pragma once

#include "core/text/written_text.h"

namespace sukima {

struct UnicodeWordRules {
    std::string_view language;
    bool splitsAsTreebanks = false; ///< Hyphens and English clitics become words.
    std::span<const Place> fixed;   ///< Each is one word, whatever stands around it. In order.
    std::span<const Place> kept;    ///< Each is one word if it starts and ends where words do. In order.
};

/// The words of one sentence in its ordinary spelling: ICU's, with abbreviations, ordinals and hyphenated
/// compounds kept whole, and the language's clitics split off. Only white space lies between them.
std::vector<Place> unicodeWordPlaces(std::string_view sentence, const UnicodeWordRules& rules);

/// The positions of the underscores that mark italics, as in "_very_" and "_her_self". Those of blanks, gaps,
/// names such as a_b, and web words are not among them.
std::vector<std::uint32_t> italicsUnderscores(std::string_view sentence);

} // namespace sukima
