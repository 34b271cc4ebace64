#pragma once

#include "core/model/word_clues.h"
#include "core/parsing/forest.h"

namespace sukima {

/// Learnt feature weights. Features are hashes of words and tags, never of schema numbers, so they outlive
/// the tree.
using FeatureWeights = KeyMap<float>;

/// The features of every rule in one forest. They come in groups that many rules share: a span's edges, its
/// content words, the rule.
class ForestFeatures {
public:
    /// A rule edge and its groups, of which some may be noIndex.
    struct Rule {
        std::uint32_t edge = 0;
        std::array<std::uint32_t, 3> groups{};
        /// The bracket that this rule's span adds to a derivation. Empty for none, as when its filler has all
        /// the same content words.
        Span bracket;
    };

    /// `phrases` are those of the sentence's syntax. Without any, they are guessed from tags and commas.
    ForestFeatures(const Forest& forest, const Grammar& grammar, std::span<const Word> words,
                   std::span<const Span> phrases, WordOrder order);

    [[nodiscard]] const ContentWords& content() const { return clues_.content(); }
    [[nodiscard]] std::span<const Rule> rules() const { return rules_; }
    [[nodiscard]] const Jagged<std::uint64_t>& groups() const { return groups_; }

    /// `base` times the exponential of each rule's prior and learnt scores.
    [[nodiscard]] Weights weigh(const Weights& base, const FeatureWeights& learnt) const;

private:
    template <typename... Parts>
    void add(std::uint64_t kind, Parts... parts);
    /// A feature that the prior has an opinion on.
    void addPrinciple(std::uint64_t kind, bool applies, double prior);
    std::uint32_t closeGroup();

    std::uint32_t describeEdges(Span span);
    std::uint32_t describeCore(Span core);
    std::uint32_t describeFlat(Span span);
    std::uint32_t describeSchema(SchemaId schema, const SchemaTree& tree);

    SentenceClues clues_;
    std::vector<Span> phrases_; ///< From content word to content word; sorted.
    WordOrder order_;
    Jagged<std::uint64_t> groups_;
    std::vector<double> priors_{0}; ///< By group, with one more for the group being built.
    std::vector<Rule> rules_;
};

} // namespace sukima
