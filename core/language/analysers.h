#pragma once

#include "core/support/shared.h"
#include "core/syntax/analyser.h"

/// The analysers on this computer: those that come with Sukima, and the user's own, which go before them.
/// Thread-safe.
namespace sukima {

/// After the language's code, in a file's name.
inline constexpr std::string_view analyserEnding = ".analyser";

struct FoundAnalyser {
    std::string language;
    Shared<Analyser> analyser;  ///< Null if there is none, or its file is damaged.
    std::filesystem::path file; ///< Empty if there is none.
    bool isUsersOwn = false;
    Message problem; ///< Without an analyser: why, and what to do.
};

/// A file is read once, and again when it has changed.
FoundAnalyser findAnalyser(const std::string& language);
/// One for each language that has a file, in order of code.
std::vector<FoundAnalyser> allAnalysers();

/// It replaces any of the user's own for its language, whose file is kept with the ending ".previous".
/// Returns its file.
std::filesystem::path installAnalyser(const Analyser& analyser);
/// Throws an Error if the user has none of their own for the language.
void removeAnalyser(const std::string& language);

} // namespace sukima
