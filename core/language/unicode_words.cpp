#include "core/language/unicode_words.h"

#include "core/language/abbreviations.h"
#include "core/language/boundaries.h"
#include "core/language/english/english.h"
#include "core/language/web_words.h"
#include "core/support/numbers.h"
#include "core/support/ordering.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

bool isSpacedLetter(char32_t character) {
    return isLetterOrDigit(character) && !isUnspaced(character);
}

/// Whether the stop that starts `rest` belongs to the word before it.
bool keepsStop(std::string_view word, std::string_view rest, std::string_view language) {
    constexpr std::size_t longestAbbreviation = 40;
    if (rest.starts_with("..") || word.size() > longestAbbreviation) {
        return false;
    }
    const std::string_view after = trim(rest.substr(1));
    const bool isLast = !anyCharacter(after, isLetterOrDigit);
    switch (abbreviationKind(word, language)) {
    case Abbreviation::None: return false;
    case Abbreviation::Counting: return isDigit(firstCharacter(after));
    case Abbreviation::Letter:
    case Abbreviation::Ordinal: return !isLast;
    case Abbreviation::Leading:
    case Abbreviation::Other: return true;
    }
    return false;
}

/// Whether ICU's boundary between `word` and `rest` falls inside what readers take for one word.
bool isInsideWord(std::string_view word, std::string_view rest, const UnicodeWordRules& rules) {
    if (rest.starts_with('.')) {
        return word.ends_with('.') ? word.starts_with('.') : keepsStop(word, rest, rules.language);
    }
    if (rest.starts_with('-') && word.ends_with('-')) {
        return true;
    }
    if (!isSpacedLetter(firstCharacter(word))) {
        return false;
    }
    // Ph.D.'s
    const auto isPossessive = [](std::string_view text) { return text == "'s" || text == "’s"; };
    if (word.ends_with('.') && isApostrophe(firstCharacter(rest))) {
        const std::size_t length = rest.starts_with('\'') ? 2 : 4;
        return isPossessive(rest.substr(0, length)) && !isLetterOrDigit(firstCharacter(rest.substr(length)));
    }
    if (isApostrophe(lastCharacter(word)) && withoutLastCharacter(word).ends_with('.')) {
        return true;
    }
    if (rules.splitsAsTreebanks) {
        return false;
    }
    const auto isHyphen = [](char32_t character) {
        return character == U'-' || character == U'\u2010' || character == U'\u2011';
    };
    if (isHyphen(lastCharacter(word))) {
        return isSpacedLetter(firstCharacter(rest));
    }
    std::size_t next = 0;
    return isHyphen(nextCharacter(rest, next)) && isSpacedLetter(firstCharacter(rest.substr(next)));
}

/// l' in l'homme. French has few, and a word such as aujourd'hui stays whole.
std::size_t elidedLength(std::string_view word, std::string_view language) {
    static constexpr auto french =
        nameList("l", "d", "j", "m", "t", "s", "n", "c", "ç", "qu", "jusqu", "lorsqu", "puisqu", "quoiqu");
    constexpr std::size_t longestElided = 12;
    for (std::size_t at = 0; at < std::min(word.size(), longestElided);) {
        const std::size_t start = at;
        if (isApostrophe(nextCharacter(word, at))) {
            const bool isElided = language != "fr" || contains(french, foldCase(word.substr(0, start)));
            return isElided && start > 0 && at < word.size() ? at : 0;
        }
    }
    return 0;
}

/// -il in dit-il, -t-elle in va-t-elle.
std::size_t frenchPronounLength(std::string_view word) {
    static constexpr auto pronouns =
        nameList("-t-il", "-t-elle", "-t-on", "-je", "-tu", "-il", "-elle", "-on", "-nous", "-vous", "-ils",
                 "-elles", "-ce", "-moi", "-toi", "-lui", "-leur", "-le", "-la", "-les", "-en", "-y");
    const auto found = std::ranges::find_if(pronouns, [&](std::string_view pronoun) {
        return word.size() > pronoun.size() && word.ends_with(pronoun);
    });
    return found == pronouns.end() || word.ends_with("endez-vous") ? 0 : found->size();
}

void addWithClitics(std::string_view sentence, Place word, const UnicodeWordRules& rules,
                    std::vector<Place>& words) {
    if (hasElision(rules.language)) {
        for (std::size_t length = elidedLength(textAt(sentence, word), rules.language); length > 0;
             length = elidedLength(textAt(sentence, word), rules.language)) {
            words.push_back({word.begin, word.begin + static_cast<std::uint32_t>(length)});
            word.begin = words.back().end;
        }
    }
    std::size_t clitic = 0;
    if (rules.language == "fr") {
        clitic = frenchPronounLength(textAt(sentence, word));
    } else if (rules.splitsAsTreebanks && isTakenForEnglish(rules.language)) {
        clitic = englishCliticLength(textAt(sentence, word));
    }
    const std::uint32_t stemEnd = word.end - static_cast<std::uint32_t>(clitic);
    words.push_back({word.begin, stemEnd});
    if (clitic > 0) {
        words.push_back({stemEnd, word.end});
    }
}

void addWordsOf(std::string_view sentence, Place stretch, const UnicodeWordRules& rules,
                std::vector<Place>& words) {
    std::vector<std::uint32_t> ends = wordBoundaries(textAt(sentence, stretch));
    for (std::uint32_t& end : ends) {
        end += stretch.begin;
    }
    std::uint32_t begin = stretch.begin;
    for (const std::uint32_t end : ends) {
        const auto kept = std::ranges::lower_bound(rules.kept, begin, {}, &Place::begin);
        if (kept != rules.kept.end() && kept->begin == begin && std::ranges::binary_search(ends, kept->end)) {
            if (end == kept->end) {
                words.push_back(*kept);
                begin = end;
            }
            continue;
        }
        const std::string_view piece = textAt(sentence, {begin, end});
        if (end < stretch.end && isInsideWord(piece, sentence.substr(end), rules)) {
            continue;
        }
        // ICU attaches a stray combining mark to the space before it.
        if (const std::string_view word = trim(piece); !word.empty()) {
            const auto start = static_cast<std::uint32_t>(word.data() - sentence.data());
            addWithClitics(sentence, {start, start + size32(word)}, rules, words);
        }
        begin = end;
    }
}

} // namespace

std::vector<Place> unicodeWordPlaces(std::string_view sentence, const UnicodeWordRules& rules) {
    std::vector<Place> words;
    words.reserve(sentence.size() / 4);
    std::uint32_t begin = 0;
    for (const Place fixed : rules.fixed) {
        addWordsOf(sentence, {begin, fixed.begin}, rules, words);
        words.push_back(fixed);
        begin = fixed.end;
    }
    addWordsOf(sentence, {begin, size32(sentence)}, rules, words);
    return words;
}

std::vector<std::uint32_t> italicsUnderscores(std::string_view sentence) {
    if (sentence.find('_') == std::string_view::npos) {
        return {};
    }
    const std::vector<Place> webWords = webWordPlaces(sentence);
    std::vector<std::uint32_t> found;
    std::uint32_t inner = noIndex; // It may turn out to open italics, as in every_thing_.
    bool isOpen = false;
    for (std::uint32_t at = 0; at < sentence.size(); ++at) {
        if (sentence[at] == ' ') {
            inner = noIndex;
        }
        if (sentence[at] != '_') {
            continue;
        }
        const char32_t before = lastCharacter(sentence.substr(0, at));
        const char32_t after = firstCharacter(sentence.substr(at + 1));
        const auto webWord = std::ranges::upper_bound(webWords, at, {}, &Place::end);
        if (before == U'_' || after == U'_' || isUnspaced(before) || isUnspaced(after) ||
            (webWord != webWords.end() && webWord->begin <= at)) {
            continue;
        }
        const bool followsText = before != 0 && !isWhiteSpace(before);
        const bool precedesText = after != 0 && !isWhiteSpace(after);
        if (isLetterOrDigit(before) && isLetterOrDigit(after) && !isOpen) {
            inner = at;
        } else if (isOpen ? followsText
                          : isLetterOrDigit(before) || (isSentenceMark(before) && !isLetterOrDigit(after))) {
            if (inner != noIndex && !isOpen) {
                found.push_back(inner);
            }
            found.push_back(at);
            inner = noIndex;
            isOpen = false;
        } else if (precedesText && (isLetterOrDigit(after) || after == U'"' || isOpeningMark(after))) {
            found.push_back(at);
            isOpen = true;
        }
    }
    return found;
}

} // namespace sukima
