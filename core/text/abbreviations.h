#pragma once

#include <string_view>

namespace sukima {

/// "Dr", "Mrs": a full stop after one never ends a sentence.
bool isTitleAbbreviation(std::string_view word);

/// Titles, initials, "U.S", "etc": the full stop after one belongs to the word.
bool isAbbreviation(std::string_view word);

} // namespace sukima
