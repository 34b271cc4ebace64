#include "core/usage/filler_reader.h"

namespace sukima {

FillerReader::FillerReader(const CorpusView& view, Scope scope) : view_(view) {
    if (scope == Scope::Phrase) {
        phrases_.emplace(view.phrases());
    }
}

Span FillerReader::partOf(std::uint32_t sentence, Span filler, FillerPart part) {
    if (phrases_ && part == FillerPart::Head) {
        if (std::exchange(read_, sentence) != sentence) {
            phrases_->read(sentence, words_);
        }
        const std::uint32_t head = SentencePhrases(words_).headOf(filler);
        return {head, head + 1};
    }
    return partOfFiller(filler, part, [&](std::uint32_t at) {
        const WordId word = view_.corpus.sentences[sentence][at];
        return isContentWord(view_.corpus.lexicon.form(word), view_.corpus.lexicon.tag(word),
                             view_.text.sentences[sentence][at]);
    });
}

PartOfSpeech FillerReader::tagOf(std::uint32_t sentence, Span filler) {
    return view_.corpus.lexicon.tag(view_.corpus.sentences[sentence][headOf(sentence, filler)]);
}

} // namespace sukima
