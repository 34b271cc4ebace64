#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Character-level helpers. All text is UTF-8 and all offsets count bytes.
namespace sukima {

char32_t nextMultibyteCharacter(std::string_view text, std::size_t& at);

/// The code point at `at`, which is moved past it.
inline char32_t nextCharacter(std::string_view text, std::size_t& at) {
    if (static_cast<unsigned char>(text[at]) >= 0x80) {
        return nextMultibyteCharacter(text, at);
    }
    return static_cast<char32_t>(text[at++]);
}

/// Zero for empty text.
char32_t firstCharacter(std::string_view text);
char32_t lastCharacter(std::string_view text);
std::size_t characterCount(std::string_view text);
/// Whether a character starts at `at`, or the text ends there.
bool isCharacterStart(std::string_view text, std::size_t at);
/// The text without its last character.
std::string_view withoutLastCharacter(std::string_view text);
bool isValidUtf8(std::string_view text);
/// With U+FFFD in place of each stretch that is not UTF-8.
std::string validUtf8(std::string_view bytes);

template <typename Predicate>
bool anyCharacter(std::string_view text, const Predicate& predicate) {
    for (std::size_t at = 0; at < text.size();) {
        if (predicate(nextCharacter(text, at))) {
            return true;
        }
    }
    return false;
}

/// The position after the characters from `at` on that satisfy the predicate.
template <typename Predicate>
std::size_t skipWhile(std::string_view text, std::size_t at, const Predicate& predicate) {
    for (std::size_t next = at; next < text.size() && predicate(nextCharacter(text, next));) {
        at = next;
    }
    return at;
}

bool startsWithAny(std::string_view text, std::span<const std::string_view> starts);

/// Unicode's white space, and the zero-width spaces that divide Thai words.
bool isWhiteSpace(char32_t character);
/// A control character other than white space.
bool isControl(char32_t character);
bool isApostrophe(char32_t character);
bool isDigit(char32_t character);
bool isKana(char32_t character);
/// Of a script written without spaces between words, or its punctuation.
bool isUnspaced(char32_t character);
bool isLetterOrDigit(char32_t character);
bool isLowerCase(char32_t character);
bool isUpperCase(char32_t character);
bool isOpeningMark(char32_t character);
bool isClosingMark(char32_t character);
/// A full stop, question mark, exclamation mark or ellipsis of any script.
bool isSentenceMark(char32_t character);

bool isPunctuation(std::string_view word);
bool isRightToLeft(std::string_view text);
/// Kana tell Japanese from Chinese.
bool isJapanese(std::string_view text);
/// Whether a line ends a sentence, closing quotes and brackets aside.
bool endsSentence(std::string_view text);
/// Whether a sentence seems to end near the start of a line, with more text after it.
bool hasInnerSentenceEnd(std::string_view line);

/// Every line end becomes "\n"; byte order marks and the end-of-file mark of old editors go. All else stays.
std::string withPlainLineEnds(std::string_view text);
/// For what users type: withPlainLineEnds() in its ordinary spelling.
std::string cleanText(std::string_view text);
/// In small letters, by the language's rules if one is given.
std::string foldCase(std::string_view text);
std::string foldCaseIn(std::string_view text, std::string_view language);
/// With a capital, and the rest in small letters.
std::string capitalised(std::string_view word);
/// Bytes that compare as ICU's root collation orders the texts, with numbers by value. Thread-safe.
std::string sortKey(std::string_view text);
/// These two know all of isWhiteSpace().
std::string_view trim(std::string_view text);
std::vector<std::string_view> splitAtSpaces(std::string_view text);
std::vector<std::string_view> splitAt(std::string_view text, char separator);

/// Whether a reader expects a space between two words: not in Japanese, nor before a comma.
bool isSpacedApart(std::string_view left, std::string_view right);
/// The words as a reader expects them.
std::string runningText(std::span<const std::string> words);
std::string join(std::span<const std::string> parts, std::string_view separator = " ");

} // namespace sukima
