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

    [[nodiscard]] std::uint32_t count(Span span) const { return before_[span.end] - before_[span.begin]; }
    [[nodiscard]] bool has(std::uint32_t position) const { return count({position, position + 1}) > 0; }
    /// From the span's first content word to its last; empty if it has none.
    [[nodiscard]] Span core(Span span) const {
        return count(span) == 0
                   ? Span()
                   : Span{positions_[before_[span.begin]], positions_[before_[span.end] - 1] + 1};
    }
    /// Whether the span is a bracket worth comparing: two content words or more, but not all of them.
    [[nodiscard]] bool isBracket(Span span) const {
        return count(span) >= 2 && count(span) < positions_.size();
    }
    /// The distinct cores of those spans that are brackets, sorted.
    [[nodiscard]] std::vector<Span> brackets(std::span<const Span> spans) const;

    /// The nearest content word before or after a core; noIndex if there is none.
    [[nodiscard]] std::uint32_t previous(Span core) const {
        return before_[core.begin] == 0 ? noIndex : positions_[before_[core.begin] - 1];
    }
    [[nodiscard]] std::uint32_t next(Span core) const {
        return before_[core.end] == positions_.size() ? noIndex : positions_[before_[core.end]];
    }

private:
    std::vector<std::uint32_t> before_{0};
    std::vector<std::uint32_t> positions_;
};

} // namespace sukima
