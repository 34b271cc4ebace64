#pragma once

#include "core/schema/phrases.h"
#include "core/support/lazy.h"
#include "core/text/content_words.h"

namespace sukima {

/// Which part of a filler is counted.
enum class FillerPart : std::uint8_t { Head, FirstContentWord, Whole };

template <>
inline constexpr auto enumNames<FillerPart> = nameList("head", "first", "whole");

/// A filler without content words gives its last or first word. `isContentAt` takes a word's position.
template <typename Test>
Span partOfFiller(Span filler, FillerPart part, const Test& isContentAt) {
    if (part == FillerPart::Whole) {
        return filler;
    }
    const bool fromEnd = part == FillerPart::Head;
    for (std::uint32_t offset = 0; offset < filler.size(); ++offset) {
        if (const std::uint32_t at = fromEnd ? filler.end - 1 - offset : filler.begin + offset;
            isContentAt(at)) {
            return {at, at + 1};
        }
    }
    return fromEnd ? Span{filler.end - 1, filler.end} : Span{filler.begin, filler.begin + 1};
}

/// A corpus beside its encoding. Both must outlive it.
struct CorpusView {
    const Corpus& corpus;
    const EncodedCorpus& text;
    /// Views of one text may share it.
    Shared<Lazy<Headwords>> headwords = std::make_shared<Lazy<Headwords>>();

    /// It lasts as long as `headwords`.
    [[nodiscard]] PhraseText phrases() const {
        return {corpus, text, headwords->get(corpus.lexicon, text.table, text.merges)};
    }
    [[nodiscard]] const FoldedWords& foldedIn(std::string_view language) const {
        return text.folded->wordsIn(language, corpus.lexicon, text.table.identity.byLemma);
    }
};

} // namespace sukima
