#include "core/model/induction.h"

#include "core/schema/phrase_growth.h"

namespace sukima {

std::shared_ptr<const Grammar> unsteeredGrammar(const std::shared_ptr<const Growth>& growth) {
    return std::make_shared<Grammar>(std::shared_ptr<const SchemaTree>(growth, &growth->tree));
}

Induction induce(const Corpus& corpus, const EncodedCorpus& text, const GrowthSettings& settings,
                 Progress& progress) {
    std::optional<PhraseGrowth> ofPhrases;
    if (settings.units == Units::Phrases) {
        ofPhrases = growFromPhrases({corpus, text, Headwords(corpus.lexicon, text.table, text.merges)},
                                    settings, progress);
    }
    GrownTree grown = ofPhrases ? std::move(ofPhrases->grown) : growTree(text, settings, progress);
    Induction result{std::make_shared<Growth>(std::move(grown.growth)),
                     std::make_shared<History>(std::move(grown.history))};
    result.unsteered = unsteeredGrammar(result.growth);
    result.matches =
        ofPhrases ? std::move(ofPhrases->hits)
                  : countMatches(result.unsteered->index(), text.sentences, text.finalPunctuation, progress);
    TrainedModels trained = trainModels(text, settings, *result.unsteered, result.matches, progress);
    result.model = std::make_shared<Model>(
        Model{std::move(trained.published), std::move(trained.normalised), detectWordOrder(corpus, text)});
    return result;
}

} // namespace sukima
