#include "core/formats/analysed_sentence.h"

#include "core/language/japanese/bunsetsu.h"
#include "core/language/japanese/units.h"
#include "core/support/ordering.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

#include <unicode/unistr.h>

namespace sukima {
namespace {

std::string inHiragana(std::string_view katakana) {
    icu::UnicodeString converted;
    for (std::size_t at = 0; at < katakana.size();) {
        const char32_t character = nextCharacter(katakana, at);
        const bool hasTwin = character >= U'ァ' && character <= U'ヶ';
        converted.append(static_cast<UChar32>(hasTwin ? character - U'ァ' + U'ぁ' : character));
    }
    std::string text;
    return converted.toUTF8String(text);
}

/// The dictionary form in the text's own script, as the other layouts give it.
std::string lemmaOfLexeme(const MorphemeColumns& columns) {
    const bool inflects = columns.tag.starts_with("動詞") || columns.tag.starts_with("形容詞") ||
                          columns.tag.starts_with("助動詞") || columns.tag.starts_with("接尾辞-動詞的") ||
                          columns.tag.starts_with("接尾辞-形容詞的");
    if (!inflects) {
        return {};
    }
    const bool isInHiragana = !anyCharacter(ordinarySpelling(columns.surface), [](char32_t character) {
        return character < U'ぁ' || character > U'ゖ';
    });
    if (isInHiragana && !columns.lexemeReading.empty()) {
        return inHiragana(columns.lexemeReading);
    }
    // A hyphen brings a gloss: 差す-他動詞.
    return std::string(columns.lexeme.substr(0, columns.lexeme.find('-', 1)));
}

bool isAsciiWordCharacter(char32_t character) {
    return character < 0x80 && isLetterOrDigit(character);
}

} // namespace

bool isPartOfSpeechName(std::string_view text) {
    const std::string_view first = text.substr(0, text.find('-'));
    return first.ends_with("詞") || first.ends_with("辞") || first.ends_with("記号") ||
           contains(nameList("空白", "未知語", "フィラー", "その他"), first);
}

std::string_view AnalysedSentence::ordinary(std::string_view text) {
    return isOrdinarilySpelt(text) ? text : storage_.emplace_back(ordinarySpelling(text));
}

void AnalysedSentence::startPhrase(std::string_view dependency) {
    // "3D", "-1D", "2DX": the governor's number, then the kind of relation.
    const std::string_view governor = dependency.substr(0, dependency.find_first_not_of("-0123456789"));
    phrases.push_back({{size32(morphemes), size32(morphemes)},
                       wholeNumber(governor).value_or(noIndex),
                       dependency.substr(governor.size()).starts_with('P')});
}

void AnalysedSentence::add(Morpheme morpheme, std::string_view asWritten, std::uint32_t line) {
    // MeCab drops the spaces between Latin words.
    if (space_.empty() && isAsciiWordCharacter(lastCharacter(written_.text)) &&
        isAsciiWordCharacter(firstCharacter(asWritten)) &&
        isDigit(lastCharacter(written_.text)) == isDigit(firstCharacter(asWritten))) {
        space_ = " ";
    }
    if (morphemes.empty()) {
        line_ = line;
    } else {
        morpheme.afterSpace = !space_.empty();
        written_.text += space_;
    }
    space_ = {};
    written_.append(asWritten, false);
    morphemes.push_back(morpheme);
    if (!phrases.empty()) {
        phrases.back().morphemes.end = size32(morphemes);
    }
}

void AnalysedSentence::add(const MorphemeColumns& columns, std::uint32_t line) {
    std::string tag = std::string(columns.tag) + ',';
    std::ranges::replace(tag, '-', ',');
    const std::string_view lemma =
        columns.lemma.empty() ? storage_.emplace_back(lemmaOfLexeme(columns)) : columns.lemma;
    add(morphemeFromTag(ordinary(columns.surface), ordinary(lemma), tag, morphemes), columns.surface, line);
}

SyntaxTree AnalysedSentence::treeOver(std::span<const Word> words) const {
    const std::vector<std::uint32_t> morphemeEnds =
        solidEnds(japaneseWords(morphemes, Segmentation::JapaneseShort));
    std::vector<std::uint32_t> governors;
    std::vector<Span> extents;
    std::vector<std::uint32_t> ends;
    ParsedRun units;
    for (const Bunsetsu& phrase : phrases) {
        governors.push_back(phrase.governor);
        extents.push_back(phrase.morphemes);
        ends.push_back(phrase.morphemes.end == 0 ? 0 : morphemeEnds[phrase.morphemes.end - 1]);
        units.push_back({{phrase.governor, phrase.governor == noIndex ? "root" : phrase.relation}});
    }
    const std::vector<Span> subtrees = subtreeSpans(governors, extents).value_or(std::vector<Span>());
    if (subtrees.empty()) {
        return {};
    }
    SyntaxTree tree;
    for (ParsedUnit& word : treeOverWords(words, overlapsOf(solidEnds(words), ends), units)) {
        tree.dependencies.push_back(std::move(word.dependency));
    }
    if (words.size() == morphemes.size()) {
        std::ranges::transform(subtrees, std::back_inserter(tree.constituents),
                               [](Span span) { return Constituent{span}; });
    }
    return tree;
}

void AnalysedSentence::moveTo(Reading& reading, const ImportOptions& options,
                              std::span<const TripleText> triples) {
    AnalysedSentence sentence = std::exchange(*this, {});
    reading.checkBytes(sentence.written_.text.size(), sentence.line_);
    if (reading.source.language.empty()) {
        reading.source.language = "ja";
    }
    // The file's own words are kept unless longer units were asked for.
    const bool joins = options.words == WordBoundaries::Long || options.words == WordBoundaries::Strict;
    const Segmentation units =
        joins ? named<Segmentation>(nameOf(options.words)).value() : Segmentation::JapaneseShort;
    SentenceRecord record{japaneseWords(sentence.morphemes, units), std::move(sentence.written_),
                          sentence.line_, std::move(sentence.fields)};
    if (joins) {
        record.written = alignWords(record.written.text, formsOf(record.words)).value_or(WrittenText());
    }
    if (!sentence.phrases.empty() && !record.words.empty()) {
        record.tree = sentence.treeOver(record.words);
        if (record.tree.empty()) {
            reading.putAside(record.line, Message::tr("The tree is faulty, so only the words were kept"), {});
        }
    }
    reading.startParagraph();
    if (!reading.add(std::move(record))) {
        return;
    }
    for (const TripleText& triple : triples) {
        reading.corpus.addTriple(triple);
    }
}

} // namespace sukima
