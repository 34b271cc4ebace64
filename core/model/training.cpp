#include "core/model/training.h"

#include "core/parsing/forest_builder.h"
#include "core/parsing/inside_outside.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

#include <tbb/enumerable_thread_specific.h>

// `normalised` is trained by incremental EM, so that no sentence is ever scored by a model that has seen it:
// each batch is parsed with the rule counts of the batches before it, and with a speller trained without its
// half of the sentences. A speller that knew them by heart would leave nothing for the schemas to explain.
namespace sukima {
namespace {

constexpr std::uint32_t folds = 2;
constexpr std::uint32_t batchesPerFold = 4;
constexpr std::uint32_t batchCount = folds * batchesPerFold;
/// Sentences with larger forests are passed over.
constexpr std::uint32_t mostTrainingEdges = 2'000'000;
constexpr double leastPosterior = 0.01;

/// Left alone, EM settles on spelling nine sentences in ten flat. Charging flat fillers for the very common
/// words inside them, in training only, leads it to an optimum in which schemas carry most sentences, and
/// which predicts better too.
Weights favouringSchemas(const Forest& forest, Weights weights, Symbols sentence) {
    constexpr Symbol veryCommon = 12;
    const Scaled charge(0.3);
    forest.forEachRule([&](const Forest::Node& node, std::uint32_t index, const Forest::Edge& edge) {
        for (std::uint32_t at = node.begin + 1U; edge.label == flatRule && at + 1 < node.end; ++at) {
            if (sentence[at] < veryCommon) {
                weights[index] *= charge;
            }
        }
    });
    return weights;
}

struct Expectations {
    std::vector<RuleUse> rules;
    FillerModel::EvidenceTable fillers;

    void add(const Expectations& other) {
        rules.insert(rules.end(), other.rules.begin(), other.rules.end());
        for (const auto& [key, evidence] : other.fillers) {
            fillers[key] += evidence;
        }
    }

    void addSentence(const Forest& forest, const Grammar& grammar, const NormalisedModel& model,
                     Symbols sentence) {
        SpelledSentence spelled(*model.speller, model.fillers, model.tokens, sentence);
        const Posteriors posteriors =
            edgePosteriors(forest, favouringSchemas(forest, model.weigh(forest, grammar, spelled), sentence));
        forest.forEachRule([&](const Forest::Node& node, std::uint32_t index, const Forest::Edge& edge) {
            if (const double share = posteriors.ofEdge[index]; share >= leastPosterior) {
                rules.push_back({pairKey(spelled.token(node.begin - 1U), spelled.token(node.end)), edge.label,
                                 static_cast<float>(share)});
                if (edge.label == flatRule) {
                    spelled.addEvidence(node.span(), share, fillers);
                }
            }
        });
    }
};

/// Half for the flat rule, and half for the schemas by their matches. Two matches prove nothing: they are the
/// pair it came from.
std::vector<double> rulePrior(std::span<const std::uint32_t> matches) {
    std::vector<double> prior(matches.size());
    for (SchemaId id = 1; id < prior.size(); ++id) {
        prior[id] = std::sqrt(std::max(matches[id] - 2.0, 0.1));
    }
    const double total = std::accumulate(prior.begin(), prior.end(), 0.0);
    for (double& value : prior) {
        value = ratio(value, 2 * total);
    }
    prior[flatRule] = total > 0 ? 0.5 : 1;
    return prior;
}

/// Schemas of phrases fit nearly any span, so a forest grows with the cube of its sentence, while a long
/// sentence teaches little that short ones do not.
std::uint32_t longestForPhrases(const Jagged<Symbol>& sentences) {
    constexpr std::uint32_t usual = 30;
    std::vector<std::uint32_t> lengths = indices(sentences.size());
    std::ranges::transform(lengths, lengths.begin(),
                           [&](std::uint32_t index) { return size32(sentences[index]); });
    const auto middle = lengths.begin() + std::ssize(lengths) / 2;
    std::ranges::nth_element(lengths, middle);
    return std::max(usual, *middle);
}

/// For each sentence, its batch; noIndex if it is not trained on.
std::vector<std::uint32_t> assignBatches(const Jagged<Symbol>& sentences, GrowthSettings settings,
                                         const SchemaTree& tree) {
    if (tree.isOfPhrases()) {
        settings.maxWords = std::min(settings.maxWords, longestForPhrases(sentences));
    }
    std::vector<std::uint32_t> admitted;
    for (std::uint32_t index = 0; index < sentences.size(); ++index) {
        if (settings.admits(sentences[index].size())) {
            admitted.push_back(index);
        }
    }
    std::vector<std::uint32_t> batchOf(sentences.size(), noIndex);
    const std::size_t taken = std::min<std::size_t>(admitted.size(), mostTrainingSentences);
    for (std::size_t place = 0; place < taken; ++place) {
        batchOf[admitted[place * admitted.size() / taken]] = static_cast<std::uint32_t>(place % batchCount);
    }
    return batchOf;
}

} // namespace

TrainedModels trainModels(const EncodedCorpus& text, const GrowthSettings& settings, const Grammar& unsteered,
                          std::span<const std::uint32_t> matches, Progress& progress) {
    progress.begin(Message::tr("Learning word classes"));
    const TokenMap tokens(text.table);
    const std::vector<Token> allTokens = tokens.text(text.sentences);
    const Speller::Classings classings = Speller::induceClassings(allTokens, tokens.tokenCount(), progress);
    const std::vector<double> prior = rulePrior(matches);
    const std::vector<std::uint32_t> batchOf = assignBatches(text.sentences, settings, unsteered.tree());

    Expectations expected;
    tbb::enumerable_thread_specific<PublishedModel::Counter> counters;
    PublishedModel::Counter counter;
    const auto estimate = [&](std::shared_ptr<const Speller> speller) {
        mergeUses(expected.rules);
        return NormalisedModel{tokens, std::move(speller), RuleTable(expected.rules, prior),
                               FillerModel(text.table, expected.fillers)};
    };
    const auto learn = [&](const NormalisedModel& model, std::span<const std::uint32_t> sentences) {
        Expectations found;
        for (const std::uint32_t index : sentences) {
            if (const std::optional<Forest> forest =
                    tryBuildForest(unsteered, text.sentences[index], mostTrainingEdges)) {
                counters.local().add(publishedForest(*forest, unsteered), text.sentences[index]);
                found.addSentence(*forest, unsteered, model, text.sentences[index]);
            }
            progress.advance();
        }
        return found;
    };

    progress.begin(Message::tr("Training the scorings"),
                   batchOf.size() - static_cast<std::size_t>(std::ranges::count(batchOf, noIndex)));
    for (std::uint32_t fold = 0; fold < folds; ++fold) {
        const auto speller = std::make_shared<Speller>(
            tokens.text(text.sentences,
                        [&](std::uint32_t index) { return batchOf[index] / batchesPerFold != fold; }),
            classings, progress);
        for (std::uint32_t batch = fold * batchesPerFold; batch < (fold + 1) * batchesPerFold; ++batch) {
            std::vector<std::uint32_t> members;
            for (std::uint32_t index = 0; index < batchOf.size(); ++index) {
                if (batchOf[index] == batch) {
                    members.push_back(index);
                }
            }
            const NormalisedModel model = estimate(speller);
            for (const Expectations& found :
                 mapChunks(members.size(), 64, [&](std::uint32_t begin, std::uint32_t end) {
                     return learn(model, slice(members, {begin, end}));
                 })) {
                expected.add(found);
            }
            for (PublishedModel::Counter& part : counters) {
                counter.merge(std::exchange(part, {}));
            }
        }
    }

    progress.begin(Message::tr("Finishing the models"));

    // A statement of its own, so that the counts are freed before the speller is built.
    PublishedModel published(std::exchange(counter, {}), unsteered);
    return {std::move(published), estimate(std::make_shared<Speller>(allTokens, classings, progress))};
}

} // namespace sukima
