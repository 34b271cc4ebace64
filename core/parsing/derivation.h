#pragma once

#include "core/parsing/forest.h"

namespace sukima {

/// One analysis of a sentence: a rule for the sentence and for each slot below it.
struct Derivation {
    struct Node {
        Span span;
        SchemaId rule = flatRule;
        CategoryId category = sentenceCategory;
        std::uint32_t parent = noIndex;
        Scaled weight{1}; ///< This rule's factor in the derivation's weight.
    };

    std::vector<Node> nodes; ///< In the order of rewriting: from S down, left to right.

    [[nodiscard]] Scaled weight() const;
    [[nodiscard]] std::vector<Span> slotSpans() const;
    [[nodiscard]] std::vector<std::uint32_t> childrenOf(std::uint32_t node) const;
    /// The same spans with the same rules, whatever the weights.
    [[nodiscard]] bool sameAs(const Derivation& other) const;
    /// For each node, whether `other` lacks it. Under `published` a rule's weight depends on its category
    /// too.
    [[nodiscard]] std::vector<bool> nodesNotIn(const Derivation& other) const;
};

/// "[[太郎] の [血液培養]] から [ウイルス] が …". Brackets and backslashes in words get a backslash.
std::string bracketText(const Derivation& derivation, std::span<const std::string> words);

/// "X1 → X4 の X5", "X4 → 太郎" or, for a plain combination, "S → X + X + 。".
std::string ruleText(const Derivation& derivation, std::uint32_t node, const Grammar& grammar,
                     std::span<const std::string> words);

} // namespace sukima
