#include "core/text/unicode.h"

#include "core/text/spelling.h"
#include "core/text/written_text.h"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/coll.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace sukima {
namespace {

UChar32 icuCharacter(char32_t character) {
    return static_cast<UChar32>(character);
}

icu::StringPiece icuPiece(std::string_view text) {
    return {text.data(), static_cast<std::int32_t>(text.size())};
}

std::size_t lastCharacterStart(std::string_view text) {
    std::size_t at = text.size() - 1;
    while (at > 0 && U8_IS_TRAIL(text[at])) {
        --at;
    }
    return at;
}

/// What withPlainLineEnds() writes for a character, or null to keep it.
const char* replacementFor(char32_t character, bool beforeLineFeed) {
    switch (character) {
    case U'\r': return beforeLineFeed ? "" : "\n";
    case U'\f':
    case U'\v':
    case 0x85:
    case 0x2028:
    case 0x2029: return "\n";
    case 0x1A: // The end-of-file mark of old editors.
    case 0xFEFF: return "";
    default: return nullptr;
    }
}

} // namespace

char32_t nextMultibyteCharacter(std::string_view text, std::size_t& at) {
    UChar32 character = 0;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    // NOLINTNEXTLINE(bugprone-*): inside the macro of ICU
    U8_NEXT_OR_FFFD(bytes, at, text.size(), character);
    return static_cast<char32_t>(character);
}

char32_t firstCharacter(std::string_view text) {
    std::size_t at = 0;
    return text.empty() ? 0 : nextCharacter(text, at);
}

char32_t lastCharacter(std::string_view text) {
    return text.empty() ? 0 : firstCharacter(text.substr(lastCharacterStart(text)));
}

std::size_t characterCount(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); }));
}

bool isCharacterStart(std::string_view text, std::size_t at) {
    return at == text.size() || !U8_IS_TRAIL(text[at]);
}

std::string_view withoutLastCharacter(std::string_view text) {
    return text.empty() ? text : text.substr(0, lastCharacterStart(text));
}

bool isValidUtf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        if (nextCharacter(text, at) == U'\uFFFD' && text.substr(start, at - start) != "\uFFFD") {
            return false;
        }
    }
    return true;
}

bool startsWithAny(std::string_view text, std::span<const std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

bool isWhiteSpace(char32_t character) {
    if (character < 0x80) {
        return character == U' ' || (character >= U'\t' && character <= U'\r');
    }
    return character == 0x85 || character == 0xA0 || character == 0x1680 || character == 0x3000 ||
           (character >= 0x2000 && character <= 0x200B) || character == 0x2028 || character == 0x2029 ||
           character == 0x202F || character == 0x205F;
}

bool isControl(char32_t character) {
    return (character < U' ' || (character >= 0x7F && character < 0xA0)) && !isWhiteSpace(character);
}

bool isApostrophe(char32_t character) {
    return character == U'\'' || character == U'’' || character == U'ʼ';
}

bool isDigit(char32_t character) {
    return u_isdigit(icuCharacter(character)) != 0;
}

bool isKana(char32_t character) {
    return (character >= 0x3041 && character <= 0x30FA) || (character >= 0xFF66 && character <= 0xFF9D);
}

bool isUnspaced(char32_t character) {
    if (character < 0x0E00) {
        return false;
    }
    if ((character >= 0x3000 && character <= 0x30FF) || (character >= 0xFF00 && character <= 0xFF9F)) {
        return true;
    }
    UErrorCode status = U_ZERO_ERROR;
    return uscript_breaksBetweenLetters(uscript_getScript(icuCharacter(character), &status)) != 0;
}

bool isLetterOrDigit(char32_t character) {
    if (character < 0x80) {
        return (character >= U'a' && character <= U'z') || (character >= U'A' && character <= U'Z') ||
               (character >= U'0' && character <= U'9');
    }
    return (U_GET_GC_MASK(icuCharacter(character)) & (U_GC_L_MASK | U_GC_N_MASK | U_GC_M_MASK)) != 0;
}

bool isLowerCase(char32_t character) {
    return u_islower(icuCharacter(character)) != 0;
}

bool isUpperCase(char32_t character) {
    return u_isupper(icuCharacter(character)) != 0;
}

bool isOpeningMark(char32_t character) {
    return (U_GET_GC_MASK(icuCharacter(character)) & (U_GC_PS_MASK | U_GC_PI_MASK)) != 0;
}

bool isClosingMark(char32_t character) {
    return (U_GET_GC_MASK(icuCharacter(character)) & (U_GC_PE_MASK | U_GC_PF_MASK)) != 0;
}

bool isSentenceMark(char32_t character) {
    return character == U'…' || u_hasBinaryProperty(icuCharacter(character), UCHAR_S_TERM) != 0;
}

bool isPunctuation(std::string_view word) {
    return !word.empty() && !anyCharacter(word, [](char32_t character) {
        return u_ispunct(icuCharacter(character)) == 0 && character != U'`';
    });
}

bool isRightToLeft(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const UCharDirection direction = u_charDirection(icuCharacter(nextCharacter(text, at)));
        if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC) {
            return true;
        }
    }
    return false;
}

bool isJapanese(std::string_view text) {
    std::size_t kana = 0;
    std::size_t characters = 0;
    for (std::size_t at = 0; at < text.size(); ++characters) {
        kana += isKana(nextCharacter(text, at)) ? 1 : 0;
    }
    return kana * 20 > characters;
}

bool endsSentence(std::string_view text) {
    for (text = trim(text); !text.empty(); text = trim(text.substr(0, lastCharacterStart(text)))) {
        const char32_t last = lastCharacter(text);
        if (!isClosingMark(last) && last != U'"' && last != U'\'') {
            return isSentenceMark(last);
        }
    }
    return false;
}

bool hasInnerSentenceEnd(std::string_view line) {
    constexpr std::size_t enoughBytes = 1000;
    bool followsMark = false;
    return anyCharacter(line.substr(0, enoughBytes), [&](char32_t character) {
        const bool isLetter = isLetterOrDigit(character);
        const bool startsNext = followsMark && isLetter && (isUnspaced(character) || isUpperCase(character));
        followsMark = !isLetter && (followsMark || isSentenceMark(character));
        return startsNext;
    });
}

std::string validUtf8(std::string_view bytes) {
    std::string text;
    return icu::UnicodeString::fromUTF8(icuPiece(bytes)).toUTF8String(text);
}

std::string withPlainLineEnds(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    std::size_t copied = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const char32_t character = nextCharacter(text, at);
        if (const char* replacement = replacementFor(character, at < text.size() && text[at] == '\n')) {
            plain.append(text.substr(copied, start - copied)).append(replacement);
            copied = at;
        }
    }
    plain.append(text.substr(copied));
    return plain;
}

std::string cleanText(std::string_view text) {
    return ordinarySpelling(withPlainLineEnds(text));
}

std::string foldCase(std::string_view text) {
    if (characterCount(text) != text.size()) {
        return foldCaseIn(text, {});
    }
    // Most words are ASCII, and ICU takes far longer to start on one than this to finish.
    std::string folded(text);
    for (char& letter : folded) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return folded;
}

std::string capitalised(std::string_view word) {
    UErrorCode status = U_ZERO_ERROR;
    std::string result;
    icu::StringByteSink<std::string> sink(&result);
    icu::CaseMap::utf8ToTitle("", U_TITLECASE_WHOLE_STRING, nullptr, icuPiece(word), sink, nullptr, status);
    return result;
}

std::string foldCaseIn(std::string_view text, std::string_view language) {
    UErrorCode status = U_ZERO_ERROR;
    std::string folded;
    icu::StringByteSink<std::string> sink(&folded);
    icu::CaseMap::utf8ToLower(std::string(language).c_str(), 0, icuPiece(text), sink, nullptr, status);
    return folded;
}

std::string sortKey(std::string_view text) {
    static const std::unique_ptr<icu::Collator> collator = [] {
        UErrorCode status = U_ZERO_ERROR;
        return std::unique_ptr<icu::Collator>(
            icu::Collator::createInstance(icu::Locale("und@colNumeric=yes"), status));
    }();
    const icu::UnicodeString characters = icu::UnicodeString::fromUTF8(icuPiece(text));
    std::string key(text.size() * 2 + 16, '\0');
    for (std::size_t room = 0; room < key.size();) {
        room = key.size();
        key.resize(static_cast<std::size_t>(collator->getSortKey(
            characters, reinterpret_cast<std::uint8_t*>(key.data()), static_cast<std::int32_t>(room))));
    }
    return key;
}

std::string_view trim(std::string_view text) {
    while (isWhiteSpace(firstCharacter(text))) {
        std::size_t length = 0;
        nextCharacter(text, length);
        text.remove_prefix(length);
    }
    while (isWhiteSpace(lastCharacter(text))) {
        text = withoutLastCharacter(text);
    }
    return text;
}

std::vector<std::string_view> splitAtSpaces(std::string_view text) {
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = at;
        if (isWhiteSpace(nextCharacter(text, at))) {
            if (end > start) {
                pieces.push_back(text.substr(start, end - start));
            }
            start = at;
        }
    }
    if (start < text.size()) {
        pieces.push_back(text.substr(start));
    }
    return pieces;
}

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

bool isSpacedApart(std::string_view left, std::string_view right) {
    const char32_t before = lastCharacter(left);
    const char32_t after = firstCharacter(right);
    if (isUnspaced(before) || isUnspaced(after) || isOpeningMark(before)) {
        return false;
    }
    const bool clings = isClosingMark(after) || isSentenceMark(after) ||
                        std::u32string_view(U",;:،؛").find(after) != std::u32string_view::npos;
    return !(clings && isPunctuation(right));
}

std::string runningText(std::span<const std::string> words) {
    return joinWords(words).text;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
    std::string text;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        text.append(index > 0 ? separator : "").append(parts[index]);
    }
    return text;
}

} // namespace sukima
