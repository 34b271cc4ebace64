#include "core/frames/prediction.h"

#include "core/frames/triple_set.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/support/random.h"

namespace sukima {
namespace {

double dot(std::span<const double> weights, std::span<const float> row) {
    return std::transform_reduce(weights.begin(), weights.end(), row.begin(), 0.0);
}

} // namespace

Prediction::Prediction(const LatentClasses& classes, Tuple given, std::size_t blank, SuggestionModel model)
    : classes_(classes), blank_(blank), model_(model), activations_(classes.classCount(), 1) {
    std::vector<std::uint32_t> words(given.begin(), given.end());
    words[blank] = noIndex;
    const bool isBayes = model == SuggestionModel::Bayes || model == SuggestionModel::Mixed;
    if (isBayes) {
        activations_ = classes.classGiven(words);
    }
    for (std::size_t column = 0; column < words.size() && !isBayes; ++column) {
        if (words[column] != noIndex && classes.wordCount(column) > 1) {
            std::ranges::transform(activations_, classes.classGivenWord(column, words[column]),
                                   activations_.begin(), std::multiplies());
        }
    }
    weights_ = activations_;
    if (model == SuggestionModel::Connectionist1) {
        std::ranges::transform(weights_, classes.priors, weights_.begin(), std::multiplies());
    }
}

std::vector<double> Prediction::contributions(std::uint32_t candidate) const {
    const std::span<const float> row = classes_.wordGivenClass(blank_, candidate);
    const double divisor = model_ == SuggestionModel::Connectionist1 ? dot(classes_.priors, row) : 1;
    std::vector<double> terms(row.size());
    std::ranges::transform(weights_, row, terms.begin(), [&](double weight, float likelihood) {
        return ratio(weight * likelihood, divisor);
    });
    return terms;
}

double Prediction::score(std::uint32_t candidate) const {
    const std::span<const float> row = classes_.wordGivenClass(blank_, candidate);
    return model_ == SuggestionModel::Connectionist1 ? ratio(dot(weights_, row), dot(classes_.priors, row))
                                                     : dot(weights_, row);
}

std::vector<Prediction::Candidate> Prediction::best(std::size_t most, double leastCount) const {
    std::vector<Candidate> candidates;
    for (std::uint32_t word = 0; word < classes_.wordCount(blank_); ++word) {
        if (classes_.counts[blank_][word] >= leastCount) {
            candidates.push_back({word, score(word)});
        }
    }
    std::ranges::partial_sort(
        candidates, candidates.begin() + static_cast<std::ptrdiff_t>(std::min(most, candidates.size())), {},
        [](const Candidate& candidate) { return std::pair(-candidate.score, candidate.word); });
    keepFirst(candidates, most);
    return candidates;
}

double meanReciprocalRank(const LatentClasses& classes, const TupleTable& heldOut, std::size_t blank,
                          SuggestionModel model, std::size_t mostRows) {
    const std::size_t rows = std::min<std::size_t>(heldOut.size(), mostRows);
    const std::vector<double> reciprocals = mapEach(rows, [&](std::uint32_t index) {
        const Tuple tuple = heldOut[std::size_t{index} * heldOut.size() / rows];
        const Prediction prediction(classes, tuple, blank, model);
        const double wanted = prediction.score(tuple[blank]);
        double rank = 0.5;
        for (std::uint32_t word = 0; word < classes.wordCount(blank); ++word) {
            const double score = prediction.score(word);
            rank += score > wanted ? 1 : (score == wanted ? 0.5 : 0);
        }
        return 1 / rank;
    });
    return ratio(std::accumulate(reciprocals.begin(), reciprocals.end(), 0.0), rows);
}

Disambiguation disambiguate(const LatentClasses& classes, const TupleSplit& split, std::uint64_t seed) {
    constexpr std::uint32_t reach = 5;
    constexpr std::uint32_t mostTrials = 50'000;
    const std::vector<double>& counts = classes.counts[ObjectColumn];
    // Words of equal frequency are ranked at random: in order of appearance, neighbours would be related.
    Random random(seed);
    std::vector<std::uint32_t> byFrequency = random.permutation(size32(counts));
    std::erase_if(byFrequency, [&](std::uint32_t word) { return counts[word] == 0; });
    std::ranges::stable_sort(byFrequency, std::greater(), [&](std::uint32_t word) { return counts[word]; });
    std::vector<std::uint32_t> rankOf(counts.size());
    for (std::uint32_t rank = 0; rank < byFrequency.size(); ++rank) {
        rankOf[byFrequency[rank]] = rank;
    }

    Disambiguation result{byFrequency.size() < 2 ? 0 : std::min(split.heldOut.size(), mostTrials)};
    std::vector<std::pair<Tuple, std::uint32_t>> trials;
    std::array<KeyMap<double>, 2>
        pairCounts; // Of the subject, then the verb, with an object; only the pairs asked about.
    for (std::uint32_t trial = 0; trial < result.trials; ++trial) {
        const Tuple tuple = split.heldOut[std::size_t{trial} * split.heldOut.size() / result.trials];
        const std::uint32_t rank = rankOf[tuple[ObjectColumn]];
        const std::uint32_t first = rank - std::min(rank, reach);
        const std::uint32_t drawn =
            first + random.below(std::min(rank + reach, size32(byFrequency) - 1) - first);
        trials.emplace_back(tuple, byFrequency[drawn < rank ? drawn : drawn + 1]);
        for (const std::size_t column : {SubjectColumn, VerbColumn}) {
            pairCounts[column][pairKey(tuple[column], tuple[ObjectColumn])] =
                pairCounts[column][pairKey(tuple[column], trials.back().second)] = 0;
        }
    }
    for (std::uint32_t row = 0; row < split.training.size(); ++row) {
        for (const std::size_t column : {SubjectColumn, VerbColumn}) {
            const auto asked = pairCounts[column].find(
                pairKey(split.training[row][column], split.training[row][ObjectColumn]));
            if (asked != pairCounts[column].end()) {
                asked.value() += split.training.counts[row];
            }
        }
    }
    for (const std::pair<Tuple, std::uint32_t>& trial : trials) {
        const Tuple tuple = trial.first;
        const auto credit = [&](const auto& scoreOf) {
            const double difference = scoreOf(tuple[ObjectColumn]) - scoreOf(trial.second);
            return (difference > 0 ? 1 : (difference == 0 ? 0.5 : 0)) / result.trials;
        };
        const Prediction prediction(classes, tuple, ObjectColumn, SuggestionModel::Bayes);
        result.byClasses += credit([&](std::uint32_t word) { return prediction.score(word); });
        result.byVerbCounts += credit(
            [&](std::uint32_t word) { return pairCounts[VerbColumn].at(pairKey(tuple[VerbColumn], word)); });
        result.bySubjectCounts += credit([&](std::uint32_t word) {
            return pairCounts[SubjectColumn].at(pairKey(tuple[SubjectColumn], word));
        });
        result.byFrequency += credit([&](std::uint32_t word) { return counts[word]; });
    }
    return result;
}

} // namespace sukima
