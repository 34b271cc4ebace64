#pragma once

#include "core/parsing/decision.h"
#include "core/ranking/brackets.h"

namespace sukima {

/// How well the ranking foresaw one sentence's decision before it had learnt from that sentence.
struct Foresight {
    std::uint32_t agreed = 0;
    std::uint32_t asked = 0;
};

struct Ranking {
    FeatureWeights weights;
    std::vector<Foresight> foresight; ///< One for each decision learnt from, oldest first.
};

/// The agreement over one decision and those just before it.
struct Agreement {
    std::uint32_t decided = 0;   ///< Sentences so far.
    std::uint32_t sentences = 0; ///< The latest of them, over which `share` is taken.
    double share = 0;
};

/// A point for each decision after which anything had been asked.
std::vector<Agreement> agreementCurve(std::span<const Foresight> foresight);

/// Learning takes at most this many of the latest decisions, to stay within a second.
inline constexpr std::uint32_t mostDecisionsLearnt = 500;

/// A sentence to learn from: all its readings, and one or more sets of those that are right.
struct TrainingExample {
    ReadingForest all;
    std::vector<ReadingForest> right;
};

struct DecidedExample {
    Decision decision;
    std::optional<TrainingExample> example; ///< Nothing if the decision contradicts itself.
};

using DecidedExamples = std::vector<Shared<DecidedExample>>;

/// Of the latest decisions that say anything about readings. Making them is most of the work of learning, so
/// any of `earlier` that still has its decision is used again. Those came from the same parser.
DecidedExamples examplesFrom(const Parser& parser, std::span<const Decision> decisions,
                             const DecidedExamples& earlier, Progress& progress);

/// The weights, trained further so that readings which fit the decisions, partial ones too, gain probability.
Ranking learnFromDecisions(const FeatureWeights& start, const DecidedExamples& decided, Progress& progress);

/// Whether teaching can use a sentence of this length. Longer ones are costly.
constexpr bool isTeachable(std::size_t words) {
    return words >= 3 && words <= 60;
}

/// The parser's learnt weights, trained further towards the reading that has each sentence's brackets. All
/// sentences are teachable.
FeatureWeights learnFromTreebank(const Parser& parser, std::span<const GoldSentence> treebank,
                                 std::uint64_t seed, Progress& progress);

} // namespace sukima
