#include "core/usage/matcher.h"

#include "core/text/spelling.h"

#include <algorithm>

namespace sukima {
namespace {

constexpr Symbol firstAnchor = slotSymbol + 1;

} // namespace

Matcher::Matcher(const CorpusView& view, const Query& query)
    : view_(view), fillers_(view, query.scope), anywhere_(query.isAnywhere()),
      elements_(query.pattern.elements), symbols_(query.pattern.encode(view.text.table)) {
    for (PatternElement& element : elements_) {
        const bool isAtEdge = &element == &elements_.front() || &element == &elements_.back();
        if (element.minWords == 0) {
            element.minWords = 1;
            element.maxWords = anywhere_ && isAtEdge ? 1 : 0;
        }
        element.maxWords = element.maxWords == 0 ? UINT32_MAX : element.maxWords;
    }
}

Symbols Matcher::wordsOf(std::uint32_t sentence) {
    if (!anywhere_) {
        return view_.text.sentences[sentence];
    }
    const Corpus& corpus = view_.corpus;
    if (!foldedFor_.covers({sentence, sentence + 1})) {
        const SourceId source = corpus.origins[sentence].source;
        foldedFor_ = corpus.sentencesOf(source);
        foldAnchors(corpus.sources.empty() ? "" : corpus.source(source).language);
    }
    const std::span<const WordId> words = corpus.sentences[sentence];
    foldedWords_.resize(words.size());
    std::ranges::transform(words, foldedWords_.begin(),
                           [&](WordId word) { return firstAnchor + folded_->ofWord[word]; });
    return foldedWords_;
}

void Matcher::foldAnchors(std::string_view language) {
    folded_ = &view_.foldedIn(language);
    for (std::size_t at = 0; at < elements_.size(); ++at) {
        if (!elements_[at].isSlot()) {
            const std::uint32_t key = folded_->keys.find(foldedKey(elements_[at].word, language));
            symbols_[at] = key == noIndex ? foreignSymbol : firstAnchor + key;
        }
    }
}

bool Matcher::select(std::uint32_t sentence) {
    sentence_ = sentence;
    words_ = wordsOf(sentence);
    auto next = words_.begin();
    for (const Symbol symbol : symbols_) {
        next = symbol == slotSymbol ? next : std::find(next, words_.end(), symbol);
        if (next == words_.end()) {
            return false;
        }
        ++next;
    }
    hasFailed_.assign(symbols_.size() * (words_.size() + 1), 0);
    return true;
}

std::span<const Alignment> Matcher::alignments(std::uint32_t begin, std::size_t most) {
    foundCount_ = 0;
    most_ = most;
    current_.words.begin = begin;
    if (anywhere_) {
        extend(0, begin);
    } else {
        // Final punctuation goes into a match only where the pattern needs it.
        for (end_ = view_.text.finalPunctuation.bodyLength(words_);
             end_ <= words_.size() && !extend(0, begin); ++end_) {
            std::ranges::fill(hasFailed_, 0);
        }
    }
    return std::span(found_).first(foundCount_);
}

bool Matcher::extend(std::uint32_t element, std::uint32_t position) {
    for (; element < symbols_.size() && symbols_[element] != slotSymbol; ++element, ++position) {
        if (position == words_.size() || words_[position] != symbols_[element]) {
            return false;
        }
    }
    if (element < symbols_.size()) {
        return extendSlot(element, position);
    }
    if (!anywhere_ && position != end_) {
        return false;
    }
    current_.words.end = position;
    found_.resize(std::max(found_.size(), foundCount_ + 1));
    found_[foundCount_++] = current_;
    return true;
}

bool Matcher::extendSlot(std::uint32_t element, std::uint32_t position) {
    std::uint8_t& hasFailed = hasFailed_[element * (words_.size() + 1) + position];
    if (hasFailed != 0) {
        return false;
    }
    const PatternElement& slot = elements_[element];
    const bool isLast = element + 1 == symbols_.size();
    const std::uint32_t longest =
        std::min(slot.maxWords, size32(words_) - position - (isLast || position == words_.size() ? 0 : 1));
    bool hasMatched = false;
    for (Span filler{position, position + slot.minWords}; filler.size() <= longest && foundCount_ < most_;
         ++filler.end) {
        if (isLast ? !anywhere_ && filler.end != end_ : words_[filler.end] != symbols_[element + 1]) {
            continue;
        }
        if (slot.tag != PartOfSpeech::Unknown && slot.tag != fillers_.tagOf(sentence_, filler)) {
            continue;
        }
        current_.fillers.push_back(filler);
        hasMatched = extend(element + 1, filler.end) || hasMatched;
        current_.fillers.pop_back();
    }
    hasFailed = hasMatched ? 0 : 1;
    return hasMatched;
}

} // namespace sukima
