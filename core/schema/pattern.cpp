#include "core/schema/pattern.h"

#include "core/support/error.h"
#include "core/support/limits.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <charconv>

namespace sukima {
namespace {

/// An X beside one of these is a letter of a word, as in FAX or Xbox.
bool extendsLatinWord(char32_t character) {
    return isLetterOrDigit(character) && character < 0x530;
}

bool isSlotLetter(char32_t character) {
    return character == U'X' || character == U'Ｘ';
}

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

class PatternScanner {
public:
    PatternScanner(std::string_view text, const KnownWordTest& isKnownWord)
        : text_(text), isKnownWord_(isKnownWord) {}

    Pattern scan() {
        while (at_ < text_.size()) {
            if (word_.empty() && takeKnownWord()) {
                continue;
            }
            const std::size_t start = at_;
            const char32_t character = nextCharacter(text_, at_);
            if (character == U' ' || character == U'\t' || character == U'\n') {
                endWord();
            } else if (character == U'\\') {
                takeEscape(start);
            } else if (isSlotLetter(character) && startsSlot()) {
                takeSlot(start);
            } else {
                word_ += text_.substr(start, at_ - start);
            }
        }
        endWord();
        return std::move(pattern_);
    }

private:
    [[noreturn]] void fail(Message message, std::size_t position) const {
        const std::string marked =
            std::string(text_.substr(0, position)) + "▸" + std::string(text_.substr(position));
        throw Error(std::move(message).arg(characterCount(text_.substr(0, position)) + 1).arg(marked));
    }

    bool takeKnownWord() {
        if (at_ > 0 && text_[at_ - 1] != ' ') {
            return false;
        }
        const std::string_view piece = text_.substr(at_, text_.find(' ', at_) - at_);
        if (characterCount(piece) < 2 || piece.find('\\') != std::string_view::npos || !isKnownWord_(piece)) {
            return false;
        }
        word_ = piece;
        at_ += piece.size();
        return true;
    }

    void takeEscape(std::size_t start) {
        if (at_ == text_.size()) {
            fail(Message::tr("A backslash needs a character after it, at character %1: %2"), start);
        }
        const std::size_t escaped = at_;
        nextCharacter(text_, at_);
        word_ += text_.substr(escaped, at_ - escaped);
    }

    /// The papers number their slots, as in X1; a number after the X is passed over.
    bool startsSlot() {
        std::size_t end = at_;
        while (end < text_.size() && isDigit(text_[end])) {
            ++end;
        }
        const bool isUnspacedText = end > at_ && isUnspaced(firstCharacter(text_.substr(end))) &&
                                    !isKana(firstCharacter(text_.substr(end))) &&
                                    isLetterOrDigit(firstCharacter(text_.substr(end)));
        end = isUnspacedText ? at_ : end; // X3年 is a slot and a number of years.
        const char32_t next = firstCharacter(text_.substr(end));
        const bool runsOn = extendsLatinWord(next) && !isUnspacedText &&
                            (next != U'X' || extendsLatinWord(firstCharacter(text_.substr(end + 1))));
        if (extendsLatinWord(lastCharacter(word_)) || runsOn) {
            return false;
        }
        at_ = end;
        return true;
    }

    void takeSlot(std::size_t start) {
        endWord();
        if (!pattern_.elements.empty() && pattern_.elements.back().isSlot()) {
            fail(Message::tr("Two slots stand side by side; put a word between them, at character %1: %2"),
                 start);
        }
        PatternElement slot;
        takeTag(slot);
        takeLength(slot);
        takeTag(slot);
        pattern_.elements.push_back(slot);
    }

    void takeTag(PatternElement& slot) {
        if (!text_.substr(at_).starts_with(':') || !extendsLatinWord(firstCharacter(text_.substr(at_ + 1)))) {
            return;
        }
        const std::size_t start = ++at_;
        std::string name;
        for (; at_ < text_.size() && std::isalpha(static_cast<unsigned char>(text_[at_])) != 0; ++at_) {
            name += static_cast<char>(std::toupper(static_cast<unsigned char>(text_[at_])));
        }
        slot.tag = named<PartOfSpeech>(name).value_or(PartOfSpeech::Unknown);
        if (slot.tag == PartOfSpeech::Unknown) {
            fail(Message::tr(
                     "This is not a part of speech such as NOUN, VERB, ADJ or NUM, at character %1: %2"),
                 start);
        }
    }

    std::uint32_t takeNumber() {
        std::uint32_t number = 0;
        at_ = static_cast<std::size_t>(
            std::from_chars(text_.data() + at_, text_.data() + text_.size(), number).ptr - text_.data());
        return number;
    }

    bool take(char wanted) {
        const bool isThere = at_ < text_.size() && text_[at_] == wanted;
        at_ += isThere ? 1 : 0;
        return isThere;
    }

    void takeLength(PatternElement& slot) {
        const std::size_t start = at_;
        if (!take('{')) {
            return;
        }
        slot.minWords = takeNumber();
        slot.maxWords = take(',') || take('-') ? takeNumber() : slot.minWords;
        if (!take('}') || slot.minWords == 0 || slot.minWords > limits::sentenceWords ||
            (slot.maxWords != 0 && slot.maxWords < slot.minWords)) {
            fail(Message::tr("A length is written {2}, {1,3} or {2,} and is at least 1, at character %1: %2"),
                 start);
        }
    }

    void endWord() {
        if (!word_.empty()) {
            pattern_.elements.push_back({std::exchange(word_, {})});
        }
    }

    std::string_view text_;
    const KnownWordTest& isKnownWord_;
    std::size_t at_ = 0;
    std::string word_;
    Pattern pattern_;
};

std::string escapedWord(std::string_view word) {
    std::string text;
    char32_t previous = 0;
    for (std::size_t at = 0; at < word.size();) {
        const std::size_t start = at;
        const char32_t character = nextCharacter(word, at);
        const char32_t next = firstCharacter(word.substr(at));
        const bool isInWord =
            extendsLatinWord(previous) || (extendsLatinWord(next) && next != U'X' && (next > U'9'));
        if (character == U'\\' || character <= U' ' || (isSlotLetter(character) && !isInWord)) {
            text += '\\';
        }
        text += word.substr(start, at - start);
        previous = character;
    }
    return text;
}

std::string slotText(const PatternElement& slot) {
    std::string text = "X";
    if (slot.tag != PartOfSpeech::Unknown) {
        text.append(":").append(nameOf(slot.tag));
    }
    if (slot.minWords > 0) {
        const std::string upper = slot.maxWords == 0 ? "" : std::to_string(slot.maxWords);
        text.append("{")
            .append(std::to_string(slot.minWords))
            .append(slot.maxWords == slot.minWords ? "" : "," + upper)
            .append("}");
    }
    return text;
}

std::vector<std::string> elementTexts(const Pattern& pattern) {
    std::vector<std::string> texts;
    texts.reserve(pattern.elements.size());
    for (const PatternElement& element : pattern.elements) {
        texts.push_back(element.isSlot() ? slotText(element) : escapedWord(element.word));
    }
    return texts;
}

} // namespace

Pattern scanPattern(std::string_view text, const KnownWordTest& isKnownWord) {
    Pattern pattern = PatternScanner(text, isKnownWord).scan();
    if (pattern.slotCount() == pattern.elements.size()) {
        throw Error(Message::tr("A pattern needs at least one word beside its slots, as in “kick X in the X” "
                                "or 「XがXを守る」."));
    }
    if (pattern.elements.size() > limits::parsedWords) {
        throw Error(Message::tr("A pattern has at most %1 words and slots.").arg(limits::parsedWords));
    }
    return pattern;
}

Pattern Pattern::fromSymbols(Symbols symbols, const SymbolTable& table) {
    Pattern pattern;
    pattern.elements.reserve(symbols.size());
    for (const Symbol symbol : symbols) {
        pattern.elements.push_back({std::string(table.spellings[symbol])});
    }
    return pattern;
}

Pattern Pattern::fromText(std::string_view text) {
    return scanPattern(text, [](std::string_view) { return false; });
}

std::string Pattern::text() const {
    return join(elementTexts(*this));
}

std::string Pattern::runningText() const {
    std::vector<std::string> texts;
    for (const PatternElement& element : elements) {
        texts.push_back(element.isSlot() ? slotText(element) : element.word);
    }
    return sukima::runningText(texts);
}

WrittenWords Pattern::written() const {
    std::vector<std::string> words;
    words.reserve(elements.size());
    for (const PatternElement& element : elements) {
        words.push_back(element.word);
    }
    return WrittenWords::joined(std::move(words));
}

std::uint32_t Pattern::slotCount() const {
    return static_cast<std::uint32_t>(std::ranges::count_if(elements, &PatternElement::isSlot));
}

Pattern Pattern::withKinds(std::span<const SlotKind> kinds) const {
    Pattern pattern = *this;
    std::size_t slot = 0;
    for (PatternElement& element : pattern.elements) {
        if (element.isSlot()) {
            element.kind = slot < kinds.size() ? kinds[slot] : SlotKind::Any;
            ++slot;
        }
    }
    return pattern;
}

bool Pattern::isLimited() const {
    return std::ranges::any_of(elements, &PatternElement::isLimited);
}

std::vector<Symbol> Pattern::encode(const SymbolTable& table) const {
    std::vector<Symbol> symbols;
    symbols.reserve(elements.size());
    for (const PatternElement& element : elements) {
        symbols.push_back(table.spellings.find(table.identity.key(element.word, element.word)));
    }
    return symbols;
}

bool matchesWhole(Symbols general, Symbols specific) {
    // As in wildcard matching, only the latest slot ever needs to be given more words.
    std::size_t element = 0;
    std::size_t afterSlot = 0;
    std::size_t slotEnd = 0;
    for (std::size_t at = 0; at < specific.size();) {
        if (element < general.size() && general[element] == slotSymbol) {
            afterSlot = ++element;
            slotEnd = ++at;
        } else if (element < general.size() && general[element] == specific[at]) {
            ++element;
            ++at;
        } else if (afterSlot > 0) {
            element = afterSlot;
            at = ++slotEnd;
        } else {
            return false;
        }
    }
    return element == general.size();
}

bool matchesInside(Symbols general, Symbols specific) {
    std::size_t at = 0;
    for (auto rest = general; !rest.empty();) {
        const std::size_t slots = rest.front() == slotSymbol ? 1 : 0;
        rest = rest.subspan(slots);
        const Symbols run(rest.begin(), std::ranges::find(rest, slotSymbol));
        at += slots;
        if (at > specific.size()) {
            return false;
        }
        const auto found = std::ranges::search(specific.subspan(at), run);
        if (found.size() < run.size()) {
            return false;
        }
        at = static_cast<std::size_t>(found.end() - specific.begin());
        rest = rest.subspan(run.size());
    }
    return true;
}

std::vector<std::uint32_t> anchorPlaces(Symbols general, Symbols specific) {
    std::vector<std::uint32_t> places;
    std::uint32_t at = 0;
    for (std::size_t element = 0; element < general.size(); ++element) {
        if (general[element] != slotSymbol) {
            places.push_back(at);
        }
        ++at;
        while (at < specific.size() && !matchesWhole(general.subspan(element + 1), specific.subspan(at))) {
            ++at;
        }
    }
    return places;
}

std::vector<Symbol> coreWithout(Symbols core, std::size_t anchorAt) {
    std::vector<Symbol> rest;
    for (std::size_t at = 0; at < core.size(); ++at) {
        const Symbol symbol = at == anchorAt ? slotSymbol : core[at];
        if (symbol != slotSymbol || (!rest.empty() && rest.back() != slotSymbol)) {
            rest.push_back(symbol);
        }
    }
    if (!rest.empty() && rest.back() == slotSymbol) {
        rest.pop_back();
    }
    return rest;
}

std::uint32_t anchorCount(Symbols schema) {
    return size32(schema) - static_cast<std::uint32_t>(std::ranges::count(schema, slotSymbol));
}

} // namespace sukima
