#pragma once

#include "core/ranking/parser.h"

namespace sukima {

/// A sentence with the spans of its tree: for a dependency tree, its contiguous subtrees.
struct GoldSentence {
    Sentence words;
    std::vector<Span> spans;
};

/// Agreement between two sets of brackets, summed over sentences.
struct BracketScore {
    std::uint64_t matched = 0;
    std::uint64_t proposed = 0;
    std::uint64_t gold = 0;

    /// Both are sorted, as ContentWords::brackets() gives them.
    static BracketScore of(std::span<const Span> proposedBrackets, std::span<const Span> goldBrackets);

    [[nodiscard]] double f1() const { return ratio(2 * matched, proposed + gold); }
    BracketScore& operator+=(const BracketScore& other);
};

struct BracketEvaluation {
    std::uint32_t sentences = 0;
    std::array<BracketScore, 3> byScoring;
    BracketScore leftBranching;
    BracketScore rightBranching;
    BracketScore bestInForest; ///< Of the derivations that schemas alone give.
};

/// Micro-averaged over the sentences of 3 to 25 words.
BracketEvaluation evaluateBrackets(const Parser& parser, std::span<const GoldSentence> treebank,
                                   Progress& progress);

} // namespace sukima
