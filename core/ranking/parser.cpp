#include "core/ranking/parser.h"

#include "core/parsing/forest_builder.h"

namespace sukima {

ParsedSentence Parser::parse(Sentence words) const {
    std::vector<Symbol> symbols = grammar->tree().table.encode(words);
    auto forest = std::make_shared<const Forest>(buildForest(*grammar, symbols));
    Weights weights = model->normalised.weigh(*forest, *grammar, symbols);
    return {std::move(words), std::move(symbols), {std::move(forest), std::move(weights)}};
}

WeightedForest Parser::score(const ParsedSentence& parsed, Scoring scoring) const {
    const WeightedForest& normalised = parsed.normalised;
    if (scoring == Scoring::Guided) {
        return {normalised.forest, features(parsed).weigh(temperedWeights(normalised.weights), *learnt)};
    }
    if (scoring == Scoring::Published) {
        auto forest = std::make_shared<const Forest>(publishedForest(*normalised.forest, *grammar));
        return {forest, model->published.weigh(*forest, parsed.symbols)};
    }
    return normalised;
}

ForestFeatures Parser::features(const ParsedSentence& parsed) const {
    return {*parsed.normalised.forest, *grammar, parsed.words, phrasesOf(parsed.words), model->wordOrder};
}

Weights temperedWeights(const Weights& normalised) {
    constexpr double power = 0.1;
    Weights tempered(normalised.size(), Scaled(1));
    for (std::size_t edge = 0; edge < normalised.size(); ++edge) {
        if (normalised[edge] < Scaled(1)) {
            tempered[edge] = Scaled::fromLog(power * normalised[edge].log());
        }
    }
    return tempered;
}

Derivation bestDerivation(const WeightedForest& weighted) {
    return RankedDerivations(*weighted.forest, weighted.weights).at(0).value();
}

} // namespace sukima
