#include "core/text/sentence_splitter.h"

#include "core/support/ordering.h"
#include "core/text/abbreviations.h"
#include "core/text/boundaries.h"
#include "core/text/unicode.h"
#include "core/text/word.h"

namespace sukima {
namespace {

/// A longer stretch between brackets is more likely two stray marks than one quotation.
constexpr std::uint32_t longestQuotationBytes = 3000;

/// The outermost byte ranges enclosed by matching brackets, in order.
std::vector<Span> bracketedRanges(std::string_view text) {
    constexpr std::u32string_view openers = U"「『（(【〈《［";
    constexpr std::u32string_view closers = U"」』）)】〉》］";
    std::array<std::vector<std::uint32_t>, openers.size()> open;
    std::vector<Span> ranges;
    for (std::size_t at = 0; at < text.size();) {
        const auto start = static_cast<std::uint32_t>(at);
        const char32_t character = nextCharacter(text, at);
        if (character > U'』' && character < U'（' && character != U'【' && character != U'】') {
            continue;
        }
        if (const std::size_t kind = openers.find(character); kind != std::u32string_view::npos) {
            open[kind].push_back(start);
        } else if (const std::size_t closed = closers.find(character);
                   closed != std::u32string_view::npos && !open[closed].empty()) {
            const Span range{open[closed].back(), static_cast<std::uint32_t>(at)};
            open[closed].pop_back();
            if (range.size() <= longestQuotationBytes) {
                while (!ranges.empty() && ranges.back().begin >= range.begin) {
                    ranges.pop_back();
                }
                ranges.push_back(range);
            }
        }
    }
    return ranges;
}

bool isAsciiAlphanumeric(char byte) {
    return byte > 0 && isLetterOrDigit(static_cast<char32_t>(byte));
}

/// Words that are capitalised only because they start a sentence.
bool startsSentence(std::string_view text) {
    static constexpr auto starters =
        nameList("The", "A", "An", "I", "He", "She", "It", "We", "You", "They", "This", "That", "These",
                 "Those", "There", "His", "Her", "My", "Our", "Their", "But", "And", "Then", "In", "On", "At",
                 "If", "When", "What", "However");
    return contains(starters, text.substr(0, text.substr(0, 10).find_first_of(" ,'")));
}

/// Whether the full stop that ends `before` belongs to an abbreviation in mid-sentence.
bool isAbbreviationStop(std::string_view before, std::string_view after) {
    before.remove_suffix(1);
    const std::string_view word = before.substr(before.find_last_of(" \"(") + 1);
    return isTitleAbbreviation(word) || (isAbbreviation(word) && !startsSentence(after));
}

/// Vetoes a break that ICU proposes between `before` and `after`.
bool continuesSentence(std::string_view before, std::string_view after) {
    const bool isSpaced = before.ends_with(' ');
    before = trim(before);
    const char32_t last = lastCharacter(before);
    const char32_t next = firstCharacter(after);
    if (last == U'.' && isAbbreviationStop(before, after)) {
        return true;
    }
    // Yahoo!ニュース, J.リーグ
    if (!isSpaced && last < 0x80 && before.size() > 1 && isAsciiAlphanumeric(before[before.size() - 2])) {
        return true;
    }
    const bool afterQuotation = !isSentenceMark(last);
    if (afterQuotation) {
        return isLowerCase(next) || (!isSpaced && isUnspaced(next) && !isOpeningMark(next) &&
                                     (isKana(next) || !isLetterOrDigit(next)));
    }
    const bool isQuotative =
        after.starts_with("と") && !after.starts_with("ところ") && !after.starts_with("とても");
    return after.starts_with("を") ||
           (last != U'。' && !isSpaced && (isQuotative || after.starts_with("って")));
}

/// ICU leaves an opening bracket with the sentence before it.
std::uint32_t beforeOpeningMarks(std::string_view text, std::uint32_t end) {
    while (end > 0 && isOpeningMark(lastCharacter(text.substr(0, end)))) {
        do {
            --end;
        } while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U);
    }
    return end;
}

} // namespace

std::vector<std::string_view> splitSentences(std::string_view paragraph) {
    const std::vector<std::uint32_t> ends = unicodeBoundaries(paragraph, BoundaryKind::Sentences);
    const std::vector<Span> bracketed = ends.size() > 1 ? bracketedRanges(paragraph) : std::vector<Span>();
    auto range = bracketed.begin();
    std::vector<std::string_view> sentences;
    std::uint32_t begin = 0;
    for (const std::uint32_t proposed : ends) {
        const std::uint32_t end = proposed == paragraph.size()
                                      ? proposed
                                      : std::max(begin, beforeOpeningMarks(paragraph, proposed));
        while (range != bracketed.end() && range->end <= end) {
            ++range;
        }
        const std::string_view sentence = paragraph.substr(begin, end - begin);
        const bool isBracketed = range != bracketed.end() && range->begin < end;
        if (trim(sentence).empty() ||
            (end < paragraph.size() && (isBracketed || continuesSentence(sentence, paragraph.substr(end))))) {
            continue;
        }
        sentences.push_back(trim(sentence));
        begin = end;
    }
    return sentences;
}

} // namespace sukima
