#pragma once

#include "core/text/written_text.h"

namespace sukima {

/// The places of URLs, mail addresses, hashtags, mentions, emoji and emoticons, each of which is one word in
/// any language. They are in order and do not overlap.
std::vector<Place> webWordPlaces(std::string_view text);

/// The length of the emoji that starts the text, with its modifiers and all that is joined to it; 0 if none
/// does.
std::size_t emojiLength(std::string_view text);

} // namespace sukima
