#pragma once

#include "core/parsing/derivation.h"

namespace sukima {

/// A yes or no about a span or an attachment, by words and pattern, so that it outlives the tree.
struct Constraint {
    Span span;
    /// Empty: the claim is that the span fills a slot. Otherwise, that this rule rewrites it: a pattern's
    /// text, "X" for flat or "+" for a plain combination.
    std::string rule;
    bool holds = true;
    /// If given, the span is one word, and the claim is that its phrase goes with this word. A word that
    /// goes with itself heads the sentence.
    std::uint32_t head = noIndex;
    /// A nearer word that the question offered in place of `head`. No unit may have both it and the phrase
    /// without `head`.
    std::uint32_t rival = noIndex;

    static Constraint attaching(std::uint32_t word, std::uint32_t head, bool holds = true) {
        return {{word, word + 1}, {}, holds, head};
    }
    [[nodiscard]] bool isAttachment() const { return head != noIndex; }
    bool operator==(const Constraint&) const = default;
};

inline constexpr std::string_view flatRuleName = "X";
inline constexpr std::string_view plainRuleName = "+";

/// Those that are claimed to be units, sorted.
std::vector<Span> demandedSpans(std::span<const Constraint> constraints);

std::string ruleName(SchemaId rule, const Grammar& grammar);

/// Constraints that this derivation alone satisfies.
std::vector<Constraint> constraintsFor(const Derivation& derivation, const Grammar& grammar);

/// What constraintsFor() was given, without its weights. Nothing if the grammar lacks or bans one of its
/// schemas.
std::optional<Derivation> derivationFrom(std::span<const Constraint> nodes, const Grammar& grammar);

/// Masks every rule that a constraint on its own span rules out. Every span lies within the sentence.
Weights limitRules(const WeightedForest& weighted, const Grammar& grammar,
                   std::span<const Constraint> constraints);

/// Also masks whatever would do without a span that is demanded, so that all sums, counts and rankings obey
/// the constraints on spans. The forest has no plain combinations.
Weights constrain(const WeightedForest& weighted, const Grammar& grammar,
                  std::span<const Constraint> constraints);

/// The weight that `weighted` gives a derivation found under another scoring; zero if it masks it.
Scaled weightIn(const WeightedForest& weighted, const Derivation& derivation);

} // namespace sukima
