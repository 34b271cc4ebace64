#pragma once

#include "core/schema/phrase_index.h"
#include "core/usage/filler_reader.h"

namespace sukima {

/// Finds a pattern's alignments over phrases. What it is given must outlive it. Not thread-safe: use one a
/// thread.
class PhraseMatcher {
public:
    PhraseMatcher(const CorpusView& view, const Pattern& pattern);
    PhraseMatcher(const PhraseMatcher&) = delete;
    PhraseMatcher& operator=(const PhraseMatcher&) = delete;
    ~PhraseMatcher() = default;

    // As Matcher's, but `start` is the place of the first anchor.
    bool select(std::uint32_t sentence);
    std::span<const Alignment> alignments(std::uint32_t start, std::size_t most);

private:
    [[nodiscard]] bool keepsLimits(std::span<const Span> fillers);

    const CorpusView& view_;
    const Pattern& pattern_;
    FillerReader fillers_;
    PhraseText text_;
    std::vector<Symbol> headwords_;
    PhraseIndex index_;
    PhraseIndex::Search search_;
    std::uint32_t sentence_ = 0;
    std::vector<PhraseWord> words_;
    std::vector<Alignment> found_;
};

} // namespace sukima
