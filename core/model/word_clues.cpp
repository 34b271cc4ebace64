#include "core/model/word_clues.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

WordClue::Mark markOf(std::string_view word) {
    using enum WordClue::Mark;
    if (contains(nameList("は", "는", "은"), word)) {
        return Topic;
    }
    if (!isPunctuation(word)) {
        return None;
    }
    if (contains(nameList(",", "、", "，", "،", ";", "；", ":", "：", "--", "—"), word)) {
        return Comma;
    }
    if (isOpeningMark(firstCharacter(word))) {
        return Opener;
    }
    if (isClosingMark(firstCharacter(word))) {
        return Closer;
    }
    return endsSentence(word) ? Stop : None;
}

PartOfSpeech guessTag(std::string_view form, bool isContentWord) {
    if (isContentWord) {
        return PartOfSpeech::Noun;
    }
    return isPunctuation(form) ? PartOfSpeech::Punctuation : PartOfSpeech::Particle;
}

} // namespace

WordOrder detectWordOrder(const Corpus& corpus, const EncodedCorpus& text) {
    using enum PartOfSpeech;
    std::uint32_t verbFinal = 0;
    const std::uint32_t sample = std::min(corpus.sentences.size(), 2000U);
    for (std::uint32_t index = 0; index < sample; ++index) {
        if (const std::uint32_t length = text.finalPunctuation.bodyLength(text.sentences[index]);
            length > 0) {
            const PartOfSpeech tag = corpus.lexicon.tag(corpus.sentences[index][length - 1]);
            verbFinal += (tag == Unknown ? text.sentences[index][length - 1] <= commonestWords
                                         : tag == Verb || tag == Auxiliary || tag == Particle)
                             ? 1
                             : 0;
        }
    }
    return ratio(verbFinal, sample) > 0.55 ? WordOrder::VerbFinal : WordOrder::VerbEarly;
}

SentenceClues::SentenceClues(std::span<const Word> words, const SymbolTable& table)
    : content_(words, table), before_(1) {
    std::vector<std::uint32_t> open;
    for (std::uint32_t at = 0; at < words.size(); ++at) {
        const Word& word = words[at];
        const std::string folded = foldCase(word.form);
        const bool isTagged = word.tag != PartOfSpeech::Unknown;
        WordClue clue{isTagged ? word.tag : guessTag(word.form, content_.has(at)), markOf(folded), isTagged,
                      hashText(folded)};
        if (word.form == "\"") {
            clue.mark = !open.empty() && words[open.back()].form == "\"" ? WordClue::Mark::Closer
                                                                         : WordClue::Mark::Opener;
        }
        if (clue.mark == WordClue::Mark::Opener) {
            open.push_back(at);
        } else if (clue.mark == WordClue::Mark::Closer && !open.empty()) {
            brackets_.push_back({open.back(), at + 1});
            open.pop_back();
        }
        Counts counts = before_.back();
        counts.verbs += clue.tag == PartOfSpeech::Verb ? 1 : 0;
        counts.commas += clue.mark == WordClue::Mark::Comma ? 1 : 0;
        counts.topics += clue.mark == WordClue::Mark::Topic ? 1 : 0;
        before_.push_back(counts);
        clues_.push_back(clue);
    }
}

bool SentenceClues::balancesBrackets(Span span) const {
    return std::ranges::none_of(brackets_, [&](Span pair) {
        return span.covers({pair.begin, pair.begin + 1}) != span.covers({pair.end - 1, pair.end});
    });
}

} // namespace sukima
