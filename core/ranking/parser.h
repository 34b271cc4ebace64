#pragma once

#include "core/model/model.h"
#include "core/parsing/ranked_derivations.h"
#include "core/ranking/span_features.h"

namespace sukima {

enum class Scoring : std::uint8_t { Guided, Normalised, Published };

template <>
inline constexpr auto enumNames<Scoring> = nameList("guided", "normalised", "published");

/// A sentence's forest under `normalised`, from which the other scorings start.
struct ParsedSentence {
    Sentence words;
    std::vector<Symbol> symbols;
    WeightedForest normalised;
};

/// A grammar with its scorings. Cheap to copy, immutable and thread-safe.
struct Parser {
    std::shared_ptr<const Grammar> grammar;
    std::shared_ptr<const Model> model;
    std::shared_ptr<const FeatureWeights> learnt = std::make_shared<FeatureWeights>();
    /// The spans of a sentence's syntactic tree; none where it has none.
    std::function<std::vector<Span>(std::span<const Word>)> phrasesOf = [](std::span<const Word>) {
        return std::vector<Span>();
    };

    /// Throws an Error for a sentence that is empty or past the limit.
    [[nodiscard]] ParsedSentence parse(Sentence words) const;
    [[nodiscard]] WeightedForest score(const ParsedSentence& parsed, Scoring scoring) const;

    [[nodiscard]] ForestFeatures features(const ParsedSentence& parsed) const;
    /// Whether the word counts as unknown to `normalised`: the corpus has it once or never.
    [[nodiscard]] bool isUnknown(Symbol symbol) const { return symbol >= model->normalised.tokens.unknown(); }
};

/// The part of `guided` that comes from likelihood: the `normalised` weights, raised to a small power.
Weights temperedWeights(const Weights& normalised);

Derivation bestDerivation(const WeightedForest& weighted);

} // namespace sukima
