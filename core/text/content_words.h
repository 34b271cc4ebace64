#pragma once

#include "core/text/symbols.h"

namespace sukima {

/// Untagged words this common count as function words.
inline constexpr Symbol commonestWords = 100;

/// By its tag where known. Otherwise any word outside the corpus's commonest, but never punctuation.
bool isContentWord(std::string_view form, PartOfSpeech tag, Symbol symbol);

/// Which words of a sentence are content words. Brackets are compared by these alone.
class ContentWords {
public:
    ContentWords() = default;
    ContentWords(std::span<const Word> words, const SymbolTable& table);

    explicit ContentWords(const std::vector<bool>& isContentAt);

    [[nodiscard]] std::uint32_t size() const { return size32(positions_); }
    /// The position in the sentence of a content word, by its number among them.
    [[nodiscard]] std::uint32_t operator[](std::uint32_t number) const { return positions_[number]; }
    /// The numbers of those in the span.
    [[nodiscard]] Span within(Span span) const { return {before_[span.begin], before_[span.end]}; }
    /// From the first of these to the last. There are some.
    [[nodiscard]] Span wordsOf(Span numbers) const {
        return {positions_[numbers.begin], positions_[numbers.end - 1] + 1};
    }
    [[nodiscard]] std::uint32_t count(Span span) const { return within(span).size(); }
    [[nodiscard]] bool has(std::uint32_t position) const { return count({position, position + 1}) > 0; }
    /// From the span's first content word to its last; empty if it has none.
    [[nodiscard]] Span core(Span span) const { return count(span) == 0 ? Span() : wordsOf(within(span)); }
    /// Whether the span is a bracket worth comparing: two content words or more, but not all of them.
    [[nodiscard]] bool isBracket(Span span) const {
        return count(span) >= 2 && count(span) < positions_.size();
    }
    /// The distinct cores of those spans that are brackets, sorted.
    [[nodiscard]] std::vector<Span> brackets(std::span<const Span> spans) const;

private:
    void append(bool isContentHere);

    std::vector<std::uint32_t> before_{0};
    std::vector<std::uint32_t> positions_;
};

} // namespace sukima
