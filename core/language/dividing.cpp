#include "core/language/dividing.h"

#include "core/language/abbreviations.h"
#include "core/language/japanese/mecab_analyser.h"
#include "core/language/japanese/units.h"
#include "core/language/unicode_words.h"
#include "core/language/web_words.h"
#include "core/support/numbers.h"
#include "core/support/ordering.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// In order; of two that overlap, the earlier and longer one.
std::vector<Place> withoutOverlaps(std::vector<Place> places) {
    std::ranges::sort(
        places, [](Place a, Place b) { return a.begin != b.begin ? a.begin < b.begin : a.end > b.end; });
    std::vector<Place> apart;
    for (const Place place : places) {
        if (apart.empty() || apart.back().end <= place.begin) {
            apart.push_back(place);
        }
    }
    return apart;
}

std::vector<Place> placesOfWords(std::string_view text, std::span<const std::string> words) {
    std::vector<Place> found;
    for (const std::string& word : words) {
        for (std::size_t at = text.find(word); !word.empty() && at != std::string_view::npos;
             at = text.find(word, at + word.size())) {
            found.push_back({static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(at + word.size())});
        }
    }
    return withoutOverlaps(std::move(found));
}

std::vector<Morpheme> analyseStretch(std::string_view text, const Segmenter& segmenter) {
    std::vector<Place> wholes = placesOfWords(text, segmenter.keptWhole);
    std::erase_if(wholes, [&](Place whole) {
        return textAt(text, whole).find_first_of(" \t") != std::string_view::npos;
    });
    return text.empty() ? std::vector<Morpheme>()
                        : MecabAnalyser::forDictionary(segmenter.dictionary).analyse(text, wholes);
}

std::vector<Morpheme> morphemesOf(std::string_view sentence, const Segmenter& segmenter) {
    const std::vector<Place> webWords = webWordPlaces(sentence);
    if (webWords.empty()) {
        return analyseStretch(trim(sentence), segmenter);
    }
    std::vector<Morpheme> morphemes;
    std::uint32_t begin = 0;
    const auto analyseUpTo = [&](std::uint32_t end) {
        std::vector<Morpheme> found = analyseStretch(trim(textAt(sentence, {begin, end})), segmenter);
        if (begin > 0 && !found.empty()) {
            found.front().afterSpace = true;
        }
        morphemes.insert(morphemes.end(), found.begin(), found.end());
    };
    for (const Place place : webWords) {
        analyseUpTo(place.begin);
        // As a symbol that stands apart, it joins no compound.
        const std::string_view word = textAt(sentence, place);
        morphemes.push_back({.surface = word, .lemma = word, .kind = MorphemeKind::Sign, .afterSpace = true});
        begin = place.end;
    }
    analyseUpTo(size32(sentence));
    return morphemes;
}

/// For words that spell the text in order, but for its spaces.
std::vector<Place> consecutivePlaces(std::string_view text, std::span<const Word> words) {
    std::vector<Place> places;
    places.reserve(words.size());
    for (const Word& word : words) {
        const auto begin =
            static_cast<std::uint32_t>(text.find(word.form, places.empty() ? 0 : places.back().end));
        places.push_back({begin, begin + size32(word.form)});
    }
    return places;
}

/// Whether the text is an abbreviation with its stop.
bool isAbbreviated(std::string_view piece, std::string_view language) {
    if (!piece.ends_with('.')) {
        return false;
    }
    const Abbreviation kind = abbreviationKind(piece.substr(0, piece.size() - 1), language);
    return kind != Abbreviation::None && kind != Abbreviation::Counting && piece != "I.";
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

DividedSentence divideSentence(const Segmenter& segmenter, std::string_view sentence,
                               std::string_view language, std::span<const std::uint32_t> lineEndHyphens) {
    std::vector<std::uint32_t> omitted =
        segmenter.usesMecab() ? std::vector<std::uint32_t>() : italicsUnderscores(sentence);
    omitted.insert(omitted.end(), lineEndHyphens.begin(), lineEndHyphens.end());
    std::ranges::sort(omitted);
    const OrdinaryText ordinary(sentence, omitted);
    const std::string_view text = ordinary.text();
    Sentence words;
    std::vector<Place> places;
    if (segmenter.usesMecab()) {
        words = japaneseWords(morphemesOf(text, segmenter), segmenter.kind);
        places = consecutivePlaces(text, words);
    } else {
        places = unicodeWordPlaces(text, {language, segmenter.kind == Segmentation::Treebank,
                                          webWordPlaces(text), placesOfWords(text, segmenter.keptWhole)});
        words.reserve(places.size());
        for (const Place place : places) {
            std::string form(textAt(text, place));
            std::ranges::replace(form, ' ', '_');
            words.push_back(Word::plain(form));
        }
    }
    return {std::move(words), {std::string(sentence), ordinary.writtenPlaces(std::move(places))}};
}

bool looksSplit(std::span<const std::string_view> lines, std::string_view language) {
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
            } else if ((isStopOrComma || isSentenceMark(last)) && !isAbbreviated(piece, language)) {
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

Segmentation closestSegmentation(std::span<const std::vector<std::string>> sentences, const Segmenter& base,
                                 std::string_view language) {
    using enum Segmentation;
    std::vector<std::string> texts;
    for (const std::vector<std::string>& words : sentences) {
        std::string text = joinWords(words, language).text;
        // Hyphens were attached before anyone split them off.
        constexpr std::string_view loose = " - ";
        for (std::size_t at = text.find(loose); at != std::string::npos; at = text.find(loose, at)) {
            text.replace(at, loose.size(), trim(loose));
        }
        texts.push_back(std::move(text));
    }
    const std::vector<Segmentation> candidates =
        language == "ja" ? std::vector{JapaneseShort, JapaneseLong, JapaneseStrict}
                         : std::vector{Unicode, Treebank};
    std::vector<double> scores;
    for (const Segmentation kind : candidates) {
        const Segmenter segmenter{kind, base.dictionary, base.keptWhole};
        std::size_t agreed = 0;
        std::size_t words = 0;
        for (std::size_t index = 0; index < texts.size(); ++index) {
            const std::vector<Span> wanted = byteRanges(sentences[index]);
            const std::vector<Span> found =
                byteRanges(formsOf(divideSentence(segmenter, texts[index], language).words));
            agreed += static_cast<std::size_t>(std::ranges::count_if(
                found, [&](Span word) { return std::ranges::binary_search(wanted, word); }));
            words += wanted.size() + found.size();
        }
        scores.push_back(ratio(agreed, words));
    }
    return candidates[static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin())];
}

} // namespace sukima
