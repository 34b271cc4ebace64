#pragma once

#include "core/text/written_text.h"

namespace sukima {

/// The outermost stretches enclosed by matching brackets or Japanese quotation marks, in order.
std::vector<Place> bracketedPlaces(std::string_view text);

/// The length of the note such as "(Applause.)" or "[laughter]" that starts the text; 0 if none does.
std::size_t transcribersNoteLength(std::string_view text);

} // namespace sukima
