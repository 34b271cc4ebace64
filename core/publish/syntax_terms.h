#pragma once

#include "core/support/error.h"
#include "core/text/word.h"

/// The tags and relations of Universal Dependencies, in plain words.
namespace sukima {

Message tagTitle(PartOfSpeech tag);

/// The universal ones with their commonest subtypes.
std::vector<std::string> usualRelations();
/// An unknown subtype gets the title of its type. Empty for an unknown type.
Message relationTitle(std::string_view relation);

} // namespace sukima
