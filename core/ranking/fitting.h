#pragma once

#include "core/ranking/pieces.h"

namespace sukima {

/// What the corpus says of a schema.
struct Entrenchment {
    std::uint32_t matches = 0;
    bool isFinding = false; ///< Among the most telling.
};

using EntrenchmentOf = std::function<Entrenchment(SchemaId)>;

/// Fits a grammar's schemas to the readings of one sentence. The derivation that weighs most covers most
/// words with the fewest and most entrenched schemas. The grammar must outlive it.
class SchemaFitter {
public:
    SchemaFitter(const Grammar& grammar, std::span<const Word> words, const EntrenchmentOf& entrenchmentOf);

    /// Every derivation of the reading; there is always one. Only what has no parts is flat. Answers about
    /// rules and about function words hold if they leave any.
    [[nodiscard]] WeightedForest derivations(const Pieces& pieces, std::span<const Constraint> answers) const;

    /// For the forest of buildForest(): the same weights, less for each way in which a derivation strays from
    /// this reading.
    [[nodiscard]] Weights weighAgainst(const Forest& forest, const Pieces& pieces) const;

private:
    class Builder;

    struct Merit {
        double score = 0;
        bool isConstruction = false;
    };

    /// `anchors` are the words as anchors match them.
    [[nodiscard]] Merit meritOf(SchemaId schema, Entrenchment entrenchment, std::span<const Word> words,
                                Symbols anchors) const;
    [[nodiscard]] double scoreOf(SchemaId rule, Span words, const Pieces& pieces) const;

    const Grammar& grammar_;
    SchemaPaths paths_;
    std::vector<std::vector<std::uint32_t>> continuations_; ///< For each prefix; the last is for none.
    KeyMap<Merit> merits_;                                  ///< Of the schemas that fit and are not banned.
};

} // namespace sukima
