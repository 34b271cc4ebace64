#pragma once

#include "core/usage/corpus_view.h"
#include "core/usage/query.h"

namespace sukima {

/// Finds the part of a filler that counts. In a search of phrases a filler's head is that of the dependency
/// tree; otherwise it is its last content word. The view must outlive it. Use one a thread.
class FillerReader {
public:
    FillerReader(const CorpusView& view, Scope scope);

    Span partOf(std::uint32_t sentence, Span filler, FillerPart part);
    std::uint32_t headOf(std::uint32_t sentence, Span filler) {
        return partOf(sentence, filler, FillerPart::Head).begin;
    }
    PartOfSpeech tagOf(std::uint32_t sentence, Span filler);

private:
    const CorpusView& view_;
    std::optional<PhraseText> phrases_;
    std::uint32_t read_ = noIndex;
    std::vector<PhraseWord> words_;
};

} // namespace sukima
