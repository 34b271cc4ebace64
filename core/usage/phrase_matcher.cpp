#include "core/usage/phrase_matcher.h"

namespace sukima {
namespace {

Jagged<Symbol> oneRow(Symbols symbols) {
    Jagged<Symbol> rows;
    rows.addRow(symbols);
    return rows;
}

} // namespace

PhraseMatcher::PhraseMatcher(const CorpusView& view, const Pattern& pattern)
    : view_(view), pattern_(pattern), fillers_(view, Scope::Phrase), text_(view.phrases()),
      headwords_(text_.encode(pattern)), index_(oneRow(headwords_), text_.headwords().possessive()),
      search_(index_) {}

bool PhraseMatcher::select(std::uint32_t sentence) {
    const Symbols words = view_.text.sentences[sentence];
    const Headwords& headwords = text_.headwords();
    auto next = words.begin();
    for (const Symbol anchor : headwords_) {
        if (anchor != slotSymbol && anchor != headwords.possessive()) {
            next = std::find_if(next, words.end(), [&](Symbol word) { return headwords.of(word) == anchor; });
        }
        if (next == words.end()) {
            return false;
        }
        ++next;
    }
    sentence_ = sentence;
    return text_.read(sentence, words_).size() > 0;
}

std::span<const Alignment> PhraseMatcher::alignments(std::uint32_t start, std::size_t most) {
    found_.clear();
    if (start < words_.size()) {
        search_.everyAlignment(SentencePhrases(words_), start, [&](const PhraseMatch& match) {
            if (found_.size() < most && keepsLimits(match.fillers)) {
                found_.push_back({match.words, {match.fillers.begin(), match.fillers.end()}});
            }
        });
    }
    return found_;
}

bool PhraseMatcher::keepsLimits(std::span<const Span> fillers) {
    auto filler = fillers.begin();
    for (const PatternElement& slot : pattern_.elements) {
        if (!slot.isSlot()) {
            continue;
        }
        if (filler->size() < slot.minWords || (slot.maxWords > 0 && filler->size() > slot.maxWords) ||
            (slot.tag != PartOfSpeech::Unknown && slot.tag != fillers_.tagOf(sentence_, *filler))) {
            return false;
        }
        ++filler;
    }
    return true;
}

} // namespace sukima
