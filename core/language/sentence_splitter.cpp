#include "core/language/sentence_splitter.h"

#include "core/language/abbreviations.h"
#include "core/language/brackets_in_text.h"
#include "core/language/web_words.h"
#include "core/support/ordering.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// No rule looks further than this to either side of a mark.
constexpr std::size_t reachBytes = 80;

bool isDoubleQuote(char32_t character) {
    return character == U'"' ||
           (character >= 0x80 && std::u32string_view(U"“”«»„").find(character) != std::u32string_view::npos);
}

bool isQuote(char32_t character) {
    return isDoubleQuote(character) ||
           std::u32string_view(U"'‘’‹›‚`").find(character) != std::u32string_view::npos;
}

bool isDash(char32_t character) {
    return character == U'-' || character == U'–' || character == U'—' || character == U'―';
}

bool isFullStop(char32_t character) {
    return character == U'.' || character == U'．';
}

/// The text from its first letter or digit, if only marks that can open a sentence come before it.
std::string_view fromFirstWord(std::string_view text) {
    text = text.substr(0, reachBytes);
    return text.substr(skipWhile(text, 0, [](char32_t character) {
        return isQuote(character) || isOpeningMark(character) || isDash(character) ||
               isWhiteSpace(character) || character == U'_' || character == U'¿' || character == U'¡';
    }));
}

/// The letters, digits and inner stops that end the text.
std::string_view lastWord(std::string_view text) {
    std::string_view before = text;
    while (text.size() - before.size() < reachBytes) {
        const char32_t last = lastCharacter(before);
        const bool isInner =
            isApostrophe(last) && isLetterOrDigit(lastCharacter(withoutLastCharacter(before)));
        if (!(isLetterOrDigit(last) && !isUnspaced(last)) && last != U'.' && !isInner &&
            !before.ends_with(".-")) {
            break;
        }
        before = withoutLastCharacter(before);
    }
    return text.substr(before.size());
}

/// The position after the last letter or digit.
std::size_t contentEnd(std::string_view text) {
    while (!text.empty() && !isLetterOrDigit(lastCharacter(text))) {
        text = withoutLastCharacter(text);
    }
    return text.size();
}

/// Emma asked; Mr. Knightley cried
bool namesEnglishSpeaker(std::string_view text) {
    static constexpr auto verbs =
        nameList("said", "asked", "cried", "replied", "answered", "exclaimed", "shouted", "whispered",
                 "demanded", "added", "inquired", "muttered", "called", "says", "asks");
    constexpr std::size_t longestName = 3;
    const std::vector<std::string_view> words = splitAtSpaces(text.substr(0, reachBytes));
    for (std::size_t at = 1; at < std::min(words.size(), longestName + 1); ++at) {
        const bool isPronoun =
            contains(nameList("He", "She", "They", "We", "You", "It", "Then"), words[at - 1]);
        if (!isUpperCase(firstCharacter(words[at - 1])) || isPronoun) {
            return false;
        }
        if (contains(verbs, words[at].substr(0, words[at].find_first_of(".,;")))) {
            return true;
        }
    }
    return false;
}

bool startsWithJapaneseQuotative(std::string_view text) {
    return startsWithAny(text, nameList("と", "って", "を", "など", "なんて")) &&
           !startsWithAny(text,
                          nameList("ところ", "とても", "とにかく", "とりあえず", "ときどき", "とうとう"));
}

bool startsWithJapaneseParticle(std::string_view text) {
    return startsWithJapaneseQuotative(text) ||
           (startsWithAny(text, nameList("の", "が", "は", "に", "で", "も", "や", "へ", "から", "まで", "だ",
                                         "そう")) &&
            !startsWithAny(text,
                           nameList("でも", "では", "だが", "だから", "だけど", "もう", "もし", "もちろん",
                                    "やがて", "やはり", "はじめ", "はい", "そうし", "そう言", "そうい")));
}

/// A place where a sentence may end: its marks, and the quotes, brackets and dashes that go with them.
struct Ending {
    std::size_t marksBegin = 0;
    std::size_t marksEnd = 0;
    std::size_t closersEnd = 0;
    std::size_t end = 0;
};

class Splitter {
public:
    Splitter(std::string_view text, std::string_view language)
        : text_(text), language_(language), hasQuotes_(anyCharacter(text, isDoubleQuote)),
          contentEnd_(contentEnd(text)) {}

    std::vector<std::string_view> split() {
        std::size_t at = startSentence(0);
        while (at < text_.size()) {
            const std::size_t start = at;
            if (!isMark(nextCharacter(text_, at))) {
                continue;
            }
            const Ending ending = endingAt(start);
            at = ending.end;
            if (at < contentEnd_ && endsHere(ending)) {
                sentences_.push_back(text_.substr(begin_, at - begin_));
                at = startSentence(at);
            }
        }
        if (begin_ < text_.size()) {
            sentences_.push_back(text_.substr(begin_));
        }
        return std::move(sentences_);
    }

private:
    [[nodiscard]] bool isMark(char32_t character) const {
        if (character < 0x80) {
            return character == U'.' || character == U'?' || character == U'!' ||
                   (character == U';' && language_ == "el");
        }
        return !isKana(character) && isSentenceMark(character);
    }

    [[nodiscard]] char32_t characterAt(std::size_t at) const { return firstCharacter(text_.substr(at)); }

    /// A transcriber's note between sentences is a piece of its own.
    std::size_t startSentence(std::size_t at) {
        begin_ = skipWhile(text_, at, isWhiteSpace);
        for (std::size_t length = transcribersNoteLength(text_.substr(begin_)); length > 0;
             length = transcribersNoteLength(text_.substr(begin_))) {
            const std::size_t next = skipWhile(text_, begin_ + length, isWhiteSpace);
            if (isLowerCase(characterAt(next)) || isMark(characterAt(next))) {
                break;
            }
            sentences_.push_back(text_.substr(begin_, length));
            begin_ = next;
        }
        return begin_;
    }

    [[nodiscard]] Ending endingAt(std::size_t start) const {
        const auto marks = [this](char32_t character) { return isMark(character); };
        std::size_t at = skipWhile(text_, start, marks);
        while (text_[at - 1] == '.' && text_.substr(at).starts_with(" .") &&
               !isLetterOrDigit(characterAt(at + 2))) {
            at = skipWhile(text_, at + 1, marks);
        }
        Ending ending{start, at, at};
        for (std::size_t next = afterCloser(at); next > ending.closersEnd; next = afterCloser(next)) {
            ending.closersEnd = next;
        }
        // In other languages a dash after a space opens a line of dialogue.
        const std::size_t spaced = skipWhile(text_, ending.closersEnd, isWhiteSpace);
        const bool isLoose = isTakenForEnglish(language_) && text_.substr(spaced).starts_with("--");
        ending.end = skipWhile(text_, isLoose ? spaced : ending.closersEnd, isDash);
        // "Wait!--" he began
        if (ending.end > ending.closersEnd && isQuote(characterAt(ending.end))) {
            ending.end = afterCloser(ending.end);
        }
        return ending;
    }

    /// Past the closing quote, bracket or emoji at `at`; `at` if there is none.
    [[nodiscard]] std::size_t afterCloser(std::size_t at) const {
        const std::size_t start = skipWhile(text_, at, isWhiteSpace);
        if (start == text_.size()) {
            return at;
        }
        if (const std::size_t length = emojiLength(text_.substr(start)); length > 0) {
            return start + length;
        }
        std::size_t end = start;
        const char32_t character = nextCharacter(text_, end);
        const char32_t following = characterAt(end);
        if (start > at) {
            // French sets its closing quote apart.
            const bool standsAlone = following == 0 || isWhiteSpace(following) || following == U',';
            return character == U'»' && standsAlone ? end : at;
        }
        if (isQuote(character) || character == U'_') {
            const bool opens = isLetterOrDigit(following) && character != U'”' && character != U'’';
            return opens ? at : end;
        }
        return isClosingMark(character) ? end : at;
    }

    /// The brackets that hold the position, if any.
    std::optional<Place> bracketsAround(std::size_t at) {
        if (!bracketed_) {
            bracketed_ = bracketedPlaces(text_);
        }
        const auto found = std::ranges::upper_bound(*bracketed_, at, {}, &Place::end);
        return found != bracketed_->end() && found->begin < at ? std::optional(*found) : std::nullopt;
    }

    bool endsHere(const Ending& ending) {
        const std::size_t nextAt = skipWhile(text_, ending.end, isWhiteSpace);
        const std::string_view after = text_.substr(nextAt);
        const char32_t next = firstCharacter(after);
        const bool continues = std::u32string_view(U",;:、，").find(firstCharacter(fromFirstWord(after))) !=
                               std::u32string_view::npos;
        if (continues || isMark(next) || bracketsAround(ending.end)) {
            return false;
        }
        const bool isUnspacedText = isUnspaced(characterAt(ending.marksBegin)) ||
                                    isUnspaced(lastCharacter(text_.substr(0, ending.marksBegin))) ||
                                    (isUnspaced(next) && nextAt == ending.end);
        if (isUnspacedText) {
            return endsUnspacedSentence(ending, after, nextAt > ending.end);
        }
        const bool isApart = nextAt > ending.end || ending.end > ending.closersEnd;
        const bool needsSpace =
            characterAt(ending.marksBegin) < 0x80 || characterAt(ending.marksBegin) == U'…';
        return (isApart || !needsSpace || lacksSpaceByMistake(ending)) && endsSpacedSentence(ending, after);
    }

    /// the free world.We must
    [[nodiscard]] bool lacksSpaceByMistake(const Ending& ending) const {
        const std::string_view word = lastWord(text_.substr(begin_, ending.marksBegin - begin_));
        const std::string_view after = text_.substr(ending.end);
        return word.size() > 1 &&
               !anyCharacter(word, [](char32_t character) { return !isLowerCase(character); }) &&
               startsWithCommonWord(after, language_) &&
               after.substr(skipWhile(after, 0, isLetterOrDigit)).starts_with(' ');
    }

    bool endsUnspacedSentence(const Ending& ending, std::string_view after, bool isSpaced) {
        const char32_t mark = lastCharacter(text_.substr(0, ending.marksEnd));
        const char32_t before = lastCharacter(text_.substr(0, ending.marksBegin));
        const bool isEllipsis = mark == U'…' || (mark == U'.' && ending.marksEnd - ending.marksBegin > 1);
        // ３．１４, Ｊ．リーグ, Yahoo!ニュース
        const bool followsLatin = isDigit(before) || isUpperCase(before) || isLowerCase(before);
        // 打率.212, ファミ通.com
        const bool startsLatin =
            mark == U'.' && firstCharacter(after) < 0x80 && !isUpperCase(firstCharacter(after));
        if (isEllipsis ||
            (!isSpaced && (startsLatin || (followsLatin && (isFullStop(mark) || mark < 0x80))))) {
            return false;
        }
        if (const std::optional<Place> brackets = bracketsAround(ending.marksBegin)) {
            const bool isWholeSentence = brackets->begin <= begin_;
            return isWholeSentence ? !startsWithJapaneseParticle(after) : isSpaced;
        }
        if (isSpaced) {
            return true;
        }
        // Names such as スカパー! end in the mark.
        if (mark == U'!' || mark == U'！') {
            return !startsWithJapaneseParticle(after);
        }
        const bool isBareStop = mark == U'。' && ending.closersEnd == ending.marksEnd;
        return isBareStop ? !after.starts_with("を") : !startsWithJapaneseQuotative(after);
    }

    bool endsSpacedSentence(const Ending& ending, std::string_view after) {
        const std::string_view marks = text_.substr(ending.marksBegin, ending.marksEnd - ending.marksBegin);
        const std::string_view word = fromFirstWord(after);
        const bool isQuoted = ending.closersEnd > ending.marksEnd;
        const bool isEllipsis = marks.ends_with("…") || marks.ends_with("..") || marks.ends_with(". .");
        if (transcribersNoteLength(after) > 0) {
            return true;
        }
        if (isLowerCase(firstCharacter(word)) && (isEllipsis || !mayPrecedeSmallLetter(ending))) {
            return false;
        }
        if (isEllipsis) {
            // "I" has its capital anyway, so it takes a fourth dot to end the sentence.
            const bool isPause =
                startsWithAny(word, nameList("I ", "I'", "I’")) && std::ranges::count(marks, '.') <= 3;
            return ending.marksBegin > begin_ && !isPause;
        }
        if (marks != ".") {
            return !(isQuoted && isTakenForEnglish(language_) && namesEnglishSpeaker(after));
        }
        const bool isCloseQuoted =
            isQuoted && characterAt(ending.marksEnd) != U'_' && characterAt(ending.marksEnd) != U')';
        return isCloseQuoted || stopEndsSentence(text_.substr(begin_, ending.marksBegin - begin_), word);
    }

    /// A small letter shows that the sentence goes on, unless the writer does without capitals. Outside
    /// dialogue, a question is over at its mark.
    [[nodiscard]] bool mayPrecedeSmallLetter(const Ending& ending) const {
        if (isQuote(characterAt(ending.marksEnd)) || ending.end > ending.closersEnd) {
            return false;
        }
        return isLowerCase(characterAt(begin_)) || (!hasQuotes_ && text_[ending.end - 1] == '?');
    }

    [[nodiscard]] bool stopEndsSentence(std::string_view sentence, std::string_view next) const {
        const std::string_view word = lastWord(sentence);
        // The number of an item in a list.
        constexpr std::size_t longestNumber = 4;
        if (word.size() == sentence.size() && word.size() <= longestNumber &&
            word.find_first_not_of("0123456789IVX") == std::string_view::npos) {
            return false;
        }
        switch (abbreviationKind(word, language_)) {
        case Abbreviation::None: return true;
        case Abbreviation::Leading: return false;
        case Abbreviation::Counting: return !isDigit(firstCharacter(next));
        case Abbreviation::Letter:
            if (word == "I" && isTakenForEnglish(language_)) {
                return !followsName(sentence.substr(0, sentence.size() - word.size())) ||
                       startsWithCommonWord(next, language_);
            }
            break;
        case Abbreviation::Ordinal:
        case Abbreviation::Other: break;
        }
        return startsWithCommonWord(next, language_);
    }

    /// Tells the initial in "John I. Smith" from the pronoun in "so am I." and the numeral in "World War I."
    static bool followsName(std::string_view before) {
        const std::string_view word = lastWord(trim(before));
        return isUpperCase(firstCharacter(word)) &&
               !contains(nameList("War", "Part", "Title", "Chapter", "Article", "Act", "Book", "Phase"),
                         word);
    }

    std::string_view text_;
    std::string_view language_;
    bool hasQuotes_;
    std::size_t contentEnd_; ///< The marks after it make no sentence of their own.
    std::size_t begin_ = 0;
    std::optional<std::vector<Place>> bracketed_; ///< Found when first needed.
    std::vector<std::string_view> sentences_;
};

} // namespace

std::vector<std::string_view> splitSentences(std::string_view paragraph, std::string_view language) {
    return Splitter(trim(paragraph), language).split();
}

} // namespace sukima
