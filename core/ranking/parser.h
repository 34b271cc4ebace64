#pragma once

#include "core/model/model.h"
#include "core/parsing/ranked_derivations.h"
#include "core/ranking/fitting.h"

namespace sukima {

enum class Scoring : std::uint8_t { Guided, Normalised, Published };

template <>
inline constexpr auto enumNames<Scoring> = nameList("guided", "normalised", "published");

/// The derivations that schemas alone give a sentence, under `normalised`.
struct ParsedSentence {
    Sentence words;
    std::vector<Symbol> symbols;
    WeightedForest normalised;
};

/// A grammar with its scorings. Cheap to copy, immutable and thread-safe. All that takes a sentence throws an
/// Error if it is empty or past the limit.
struct Parser {
    std::shared_ptr<const Grammar> grammar;
    std::shared_ptr<const Model> model;
    std::shared_ptr<const FeatureWeights> learnt = std::make_shared<FeatureWeights>();
    std::function<RivalSyntax(Sentence)> syntaxOf = [](Sentence words) {
        return RivalSyntax{{std::move(words)}};
    };
    EntrenchmentOf entrenchmentOf = [](SchemaId) { return Entrenchment(); };

    [[nodiscard]] Shared<Attachments> attachments(Sentence words) const;
    /// With nothing decided.
    [[nodiscard]] ReadingForest readings(Sentence words) const;

    [[nodiscard]] ParsedSentence parse(Sentence words) const;
    /// Under `guided`, they rank by how well they fit the first reading.
    [[nodiscard]] WeightedForest score(const ParsedSentence& parsed, Scoring scoring) const;

    /// Whether the word counts as unknown to `normalised`: the corpus has it once or never.
    [[nodiscard]] bool isUnknown(Symbol symbol) const { return symbol >= model->normalised.tokens.unknown(); }
};

Derivation bestDerivation(const WeightedForest& weighted);

} // namespace sukima
