#pragma once

#include "core/support/error.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A language is named by its shortest ISO 639 code, such as "en" or "ja". The empty name means that it is
/// not known.
namespace sukima {

/// The code for "en", "eng", "en-GB", "en_US" or "English". Nothing for what names no language.
std::optional<std::string> languageCode(std::string_view name);

/// The language that the text is most likely in; empty if it is too short or too mixed to tell.
std::string proposeLanguage(std::string_view text);

/// Every language that has a two-letter code, in order of code.
std::vector<std::string> commonLanguages();

/// Its name in another language, or the code if there is none.
std::string languageTitle(std::string_view language, std::string_view inLanguage);

/// Its name, in the language of whatever message it becomes part of.
Message languageMessage(std::string language);

/// English rules apply where the language is not known.
inline bool isTakenForEnglish(std::string_view language) {
    return language.empty() || language == "en";
}

/// Whether I and İ are the capitals of ı and i, as in Turkish.
bool hasDotlessI(std::string_view language);

/// Whether a word that loses its vowel is written close to the next, as in French "l'homme".
bool hasElision(std::string_view language);

/// n't, 's, 'll and the like, with either apostrophe.
bool isEnglishClitic(std::string_view word);

} // namespace sukima
