#include "core/text/language.h"

#include "core/support/names.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

#include <unicode/locid.h>

// The header uses FILE without including it.
#include <cld2/public/compact_lang_det.h>

#include <cstdio>
#include <map>

namespace sukima {

namespace {

/// ICU's list, which has the two-letter codes and many of three letters.
std::vector<std::string> allLanguages() {
    std::vector<std::string> codes;
    for (const char* const* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
        codes.emplace_back(*code);
    }
    return codes;
}

} // namespace

std::optional<std::string> languageCode(std::string_view name) {
    static const std::map<std::string, std::string> codes = [] {
        // Withdrawn codes that detectors and old files still use.
        std::map<std::string, std::string> byName{
            {"und", ""}, {"iw", "he"}, {"in", "id"}, {"ji", "yi"}, {"jw", "jv"}};
        for (const std::string& code : allLanguages()) {
            byName.emplace(code, code);
            byName.emplace(icu::Locale(code.c_str()).getISO3Language(), code);
        }
        for (const std::string& code : allLanguages()) {
            byName.emplace(foldCase(languageTitle(code, "en")), code);
        }
        return byName;
    }();
    const std::string wanted = foldCase(trim(name));
    const std::string subtag = wanted.substr(0, wanted.find_first_of("-_"));
    if (const auto found = codes.find(subtag); !subtag.empty() && found != codes.end()) {
        return found->second;
    }
    // ISO 639-3 names thousands of languages that ICU does not list.
    const bool isCode =
        subtag.size() == 3 && subtag.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
    return isCode ? std::optional(subtag) : std::nullopt;
}

std::string proposeLanguage(std::string_view text) {
    if (isJapanese(text)) {
        return "ja";
    }
    const std::string valid = validUtf8(text);
    bool isReliable = false;
    int validBytes = 0;
    const CLD2::Language found = CLD2::DetectLanguageCheckUTF8(valid.c_str(), static_cast<int>(valid.size()),
                                                               true, &isReliable, &validBytes);
    return isReliable && found != CLD2::UNKNOWN_LANGUAGE
               ? languageCode(CLD2::LanguageCode(found)).value_or("")
               : "";
}

std::vector<std::string> commonLanguages() {
    std::vector<std::string> codes = allLanguages();
    std::erase_if(codes,
                  [](const std::string& code) { return code.size() != 2 || languageCode(code) != code; });
    return codes;
}

std::string languageTitle(std::string_view language, std::string_view inLanguage) {
    icu::UnicodeString title;
    std::string text;
    return icu::Locale(std::string(language).c_str())
        .getDisplayLanguage(icu::Locale(std::string(inLanguage).c_str()), title)
        .toUTF8String(text);
}

Message languageMessage(std::string language) {
    return Message::worded(
        [code = std::move(language)](const std::string& shownIn) { return languageTitle(code, shownIn); });
}

bool hasDotlessI(std::string_view language) {
    return language == "tr" || language == "az";
}

bool hasElision(std::string_view language) {
    return contains(nameList("fr", "it", "ca"), language);
}

bool isEnglishClitic(std::string_view word) {
    static constexpr auto clitics =
        nameList("n't", "'s", "'re", "'ve", "'ll", "'d", "'m", "n’t", "’s", "’re", "’ve", "’ll", "’d", "’m");
    return (word.starts_with('n') || isApostrophe(firstCharacter(word))) && contains(clitics, word);
}

} // namespace sukima
