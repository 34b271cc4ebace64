#pragma once

#include "core/usage/filler_reader.h"

namespace sukima {

/// Finds the alignments of a query for whole sentences or for anywhere, shortest fillers from the left first.
/// The view must outlive it. Not thread-safe: use one a thread.
class Matcher {
public:
    Matcher(const CorpusView& view, const Query& query);

    /// Whether the sentence has the anchors in order: a quick test that rules out most. Also prepares for
    /// alignments().
    bool select(std::uint32_t sentence);

    /// The first `most` alignments in the selected sentence that start at `begin`. Valid until the next call.
    std::span<const Alignment> alignments(std::uint32_t begin, std::size_t most);

private:
    /// The sentence's words as `symbols_` numbers them.
    Symbols wordsOf(std::uint32_t sentence);
    void foldAnchors(std::string_view language);
    bool extend(std::uint32_t element, std::uint32_t position);
    bool extendSlot(std::uint32_t element, std::uint32_t position);

    const CorpusView& view_;
    FillerReader fillers_;
    bool anywhere_;
    std::vector<PatternElement> elements_;
    std::vector<Symbol> symbols_;

    Span foldedFor_; ///< The sentences whose language `symbols_` and `folded_` are for.
    const FoldedWords* folded_ = nullptr;
    std::vector<Symbol> foldedWords_;

    std::uint32_t sentence_ = 0;
    Symbols words_;
    std::uint32_t end_ = 0;               ///< Where a whole-sentence match must end.
    std::vector<std::uint8_t> hasFailed_; ///< By element and position: nothing follows from there.
    Alignment current_;
    std::vector<Alignment> found_;
    std::size_t foundCount_ = 0;
    std::size_t most_ = 0;
};

} // namespace sukima
