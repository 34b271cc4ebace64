#include "core/ranking/parser.h"

#include "core/parsing/forest_builder.h"

namespace sukima {

Shared<Attachments> Parser::attachments(Sentence words) const {
    requireParsable(words.size());
    return share(Attachments(syntaxOf(std::move(words)), grammar->tree().table, model->wordOrder));
}

ReadingForest Parser::readings(Sentence words) const {
    return ReadingForest::under(attachments(std::move(words)), *learnt, {}).value();
}

ParsedSentence Parser::parse(Sentence words) const {
    std::vector<Symbol> symbols = grammar->tree().table.encode(words);
    auto forest = std::make_shared<const Forest>(buildForest(*grammar, symbols));
    Weights weights = model->normalised.weigh(*forest, *grammar, symbols);
    return {std::move(words), std::move(symbols), {std::move(forest), std::move(weights)}};
}

WeightedForest Parser::score(const ParsedSentence& parsed, Scoring scoring) const {
    const WeightedForest& normalised = parsed.normalised;
    if (scoring == Scoring::Guided) {
        const ReadingForest forest = readings(parsed.words);
        const ReadingLayout first(forest.attachments(), forest.best());
        const SchemaFitter fitter(*grammar, parsed.words, entrenchmentOf);
        return {normalised.forest,
                fitter.weighAgainst(*normalised.forest, Pieces(first, {}, forest.bracketProbabilities()))};
    }
    if (scoring == Scoring::Published) {
        auto forest = std::make_shared<const Forest>(publishedForest(*normalised.forest, *grammar));
        return {forest, model->published.weigh(*forest, parsed.symbols)};
    }
    return normalised;
}

Derivation bestDerivation(const WeightedForest& weighted) {
    return RankedDerivations(*weighted.forest, weighted.weights).at(0).value();
}

} // namespace sukima
