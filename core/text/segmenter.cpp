#include "core/text/segmenter.h"

#include "core/support/numbers.h"
#include "core/support/ordering.h"
#include "core/text/abbreviations.h"
#include "core/text/boundaries.h"
#include "core/text/japanese_units.h"
#include "core/text/mecab_analyser.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// Byte ranges of the words to keep whole, in order; of two that overlap, the earlier and longer one.
std::vector<Span> wholeRanges(std::string_view text, std::span<const std::string> words) {
    std::vector<Span> found;
    for (const std::string& word : words) {
        for (std::size_t at = text.find(word); !word.empty() && at != std::string_view::npos;
             at = text.find(word, at + word.size())) {
            found.push_back({static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(at + word.size())});
        }
    }
    std::ranges::sort(found,
                      [](Span a, Span b) { return a.begin != b.begin ? a.begin < b.begin : a.end > b.end; });
    std::vector<Span> ranges;
    for (const Span range : found) {
        if (ranges.empty() || ranges.back().end <= range.begin) {
            ranges.push_back(range);
        }
    }
    return ranges;
}

/// Whether ICU's boundary between `word` and `rest` falls inside what readers take for one word.
bool isInsideWord(std::string_view word, std::string_view rest, Segmentation kind) {
    const auto isSpacedLetter = [](char32_t character) {
        return isLetterOrDigit(character) && !isUnspaced(character);
    };
    if (rest.starts_with('.')) {
        return word.ends_with('.') ? isPunctuation(word) : rest.size() > 1 && isAbbreviation(word);
    }
    if (rest.starts_with('-') && word.ends_with('-')) {
        return true;
    }
    if (kind != Segmentation::Unicode || !isSpacedLetter(firstCharacter(word))) {
        return false;
    }
    return word.ends_with('-') ? isSpacedLetter(firstCharacter(rest))
                               : rest.starts_with('-') && isSpacedLetter(firstCharacter(rest.substr(1)));
}

std::size_t cliticLength(std::string_view word) {
    static constexpr auto clitics =
        nameList("n't", "'s", "'re", "'ve", "'ll", "'d", "'m", "n’t", "’s", "’re", "’ve", "’ll", "’d", "’m");
    const auto found = std::ranges::find_if(clitics, [&](std::string_view clitic) {
        return word.size() > clitic.size() && word.ends_with(clitic);
    });
    return found == clitics.end() ? 0 : found->size();
}

Sentence unicodeWords(std::string_view text, const Segmenter& segmenter) {
    const std::vector<Span> wholes = wholeRanges(text, segmenter.keptWhole);
    const std::vector<std::uint32_t> ends = unicodeBoundaries(text, BoundaryKind::Words);
    Sentence words;
    std::uint32_t begin = 0;
    for (const std::uint32_t end : ends) {
        const std::string_view word = text.substr(begin, end - begin);
        const bool isKept = std::ranges::any_of(wholes, [&](Span whole) {
            return whole.begin == begin && end < whole.end && std::ranges::binary_search(ends, whole.end);
        });
        if (isKept || (end < text.size() && isInsideWord(word, text.substr(end), segmenter.kind))) {
            continue;
        }
        begin = end;
        if (trim(word).empty()) {
            continue;
        }
        const std::size_t clitic = segmenter.kind == Segmentation::Treebank ? cliticLength(word) : 0;
        std::string stem(word.substr(0, word.size() - clitic));
        std::ranges::replace(stem, ' ', '_');
        words.push_back(Word::plain(stem));
        if (clitic > 0) {
            words.push_back(Word::plain(word.substr(stem.size())));
        }
    }
    return words;
}

std::vector<Span> byteRanges(std::span<const std::string> words) {
    std::vector<Span> ranges;
    std::uint32_t at = 0;
    for (const std::string& word : words) {
        ranges.push_back({at, at + size32(word)});
        at = ranges.back().end;
    }
    return ranges;
}

} // namespace

Sentence Segmenter::segment(std::string_view sentence) const {
    return usesMecab() ? wordsOf(analyse(sentence)) : unicodeWords(sentence, *this);
}

std::vector<Morpheme> Segmenter::analyse(std::string_view sentence) const {
    std::vector<Span> wholes = wholeRanges(sentence, keptWhole);
    std::erase_if(wholes, [&](Span whole) {
        return sentence.substr(whole.begin, whole.size()).find(' ') != std::string_view::npos;
    });
    return MecabAnalyser::forDictionary(dictionary).analyse(sentence, wholes);
}

Sentence Segmenter::wordsOf(std::span<const Morpheme> morphemes) const {
    switch (kind) {
    case Segmentation::JapaneseLong: return longUnits(morphemes);
    case Segmentation::JapaneseStrict: return strictLongUnits(morphemes);
    default: return shortUnits(morphemes);
    }
}

bool looksSplit(std::span<const std::string_view> lines) {
    std::size_t pieces = 0;
    std::size_t unspacedPieces = 0;
    std::size_t unspacedCharacters = 0;
    std::size_t looseMarks = 0;
    std::size_t attachedMarks = 0;
    for (const std::string_view line : lines) {
        for (const std::string_view piece : splitAtSpaces(line)) {
            ++pieces;
            if (anyCharacter(piece, isUnspaced)) {
                ++unspacedPieces;
                unspacedCharacters += characterCount(piece);
            }
            // French sets ? and ! apart even in raw text, so only stops and commas count as loose.
            const char32_t last = lastCharacter(piece);
            const bool isStopOrComma =
                std::u32string_view(U".,。、，،।").find(last) != std::u32string_view::npos;
            if (isPunctuation(piece)) {
                looseMarks += isStopOrComma ? 1 : 0;
            } else if ((isStopOrComma || isSentenceMark(last)) &&
                       !(last == U'.' && isAbbreviation(piece.substr(0, piece.size() - 1)))) {
                ++attachedMarks;
            }
        }
    }
    constexpr double longestMeanWord = 3.5;
    const bool isUnspacedScript = unspacedCharacters > pieces - unspacedPieces;
    if (isUnspacedScript &&
        (pieces <= lines.size() || ratio(unspacedCharacters, unspacedPieces) > longestMeanWord)) {
        return looseMarks > attachedMarks;
    }
    return looseMarks >= attachedMarks;
}

Segmentation closestSegmentation(std::span<const std::vector<std::string>> sentences, const Segmenter& base) {
    using enum Segmentation;
    std::vector<std::string> texts;
    for (const std::vector<std::string>& words : sentences) {
        std::string text = runningText(words);
        // Clitics and hyphens were attached before anyone split them off.
        for (const std::string_view loose :
             nameList(" n't", " 's", " 're", " 've", " 'll", " 'd", " 'm", " - ")) {
            for (std::size_t at = text.find(loose); at != std::string::npos; at = text.find(loose, at)) {
                text.replace(at, loose.size(), trim(loose));
            }
        }
        texts.push_back(std::move(text));
    }
    const std::vector<Segmentation> candidates =
        isJapanese(join(texts)) ? std::vector{JapaneseShort, JapaneseLong, JapaneseStrict}
                                : std::vector{Unicode, Treebank};
    std::vector<double> scores;
    for (const Segmentation kind : candidates) {
        const Segmenter segmenter{kind, base.dictionary, base.keptWhole};
        std::size_t agreed = 0;
        std::size_t words = 0;
        for (std::size_t index = 0; index < texts.size(); ++index) {
            const std::vector<Span> wanted = byteRanges(sentences[index]);
            const std::vector<Span> found = byteRanges(formsOf(segmenter.segment(texts[index])));
            agreed += static_cast<std::size_t>(std::ranges::count_if(
                found, [&](Span word) { return std::ranges::binary_search(wanted, word); }));
            words += wanted.size() + found.size();
        }
        scores.push_back(ratio(agreed, words));
    }
    return candidates[static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin())];
}

} // namespace sukima
