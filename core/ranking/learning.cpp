#include "core/ranking/learning.h"

#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

/// Nothing if every set of claims contradicts itself.
std::optional<TrainingExample> exampleFrom(const Parser& parser, const Shared<Attachments>& attachments,
                                           std::span<const std::vector<Constraint>> claims) {
    std::vector<ReadingForest> right;
    for (const std::vector<Constraint>& some : claims) {
        if (std::optional<ReadingForest> forest = ReadingForest::under(attachments, *parser.learnt, some)) {
            right.push_back(std::move(*forest));
        }
    }
    if (right.empty()) {
        return std::nullopt;
    }
    return TrainingExample{ReadingForest::under(attachments, *parser.learnt, {}).value(), std::move(right)};
}

/// Stochastic gradient ascent on the log-linear model, with AdaGrad's step for each feature.
class Learner {
public:
    explicit Learner(FeatureWeights start) : weights_(std::move(start)) {}

    [[nodiscard]] const FeatureWeights& weights() const { return weights_; }

    void learn(TrainingExample& example) {
        const Attachments& attachments = example.all.attachments();
        std::vector<double> wanted(attachments.choiceCount());
        for (ReadingForest& right : example.right) {
            right.weigh(weights_);
            for (std::uint32_t choice = 0; choice < wanted.size(); ++choice) {
                wanted[choice] += right.choiceProbabilities()[choice] / real(example.right.size());
            }
        }
        example.all.weigh(weights_);
        KeyMap<double> gradient;
        for (std::uint32_t choice = 0; choice < wanted.size(); ++choice) {
            const double slope = wanted[choice] - example.all.choiceProbabilities()[choice];
            if (std::abs(slope) > negligible) {
                for (const std::uint64_t feature : attachments.features(choice)) {
                    gradient[feature] += slope;
                }
            }
        }
        for (const auto& [feature, slope] : gradient) {
            const double squares = squares_[feature] += slope * slope;
            weights_[feature] += static_cast<float>(rate * slope / std::sqrt(damping + squares));
        }
    }

private:
    static constexpr double rate = 0.1;
    static constexpr double damping = 1;
    static constexpr double negligible = 1e-3;

    FeatureWeights weights_;
    KeyMap<double> squares_;
};

/// Compares the first reading with the attachments that were decided or, without any, with the brackets.
Foresight foresee(const ReadingForest& forest, const Decision& decision) {
    const Attachments& attachments = forest.attachments();
    std::vector<Constraint> claims = decision.claims().front();
    const bool hasAttachments =
        !decision.accepted.empty() && std::ranges::any_of(claims, &Constraint::isAttachment);
    std::erase_if(claims, [&](const Constraint& claim) {
        return !claim.isAttachment() && (hasAttachments || !attachments.units().isBracket(claim.span) ||
                                         (!claim.holds && !claim.rule.empty()));
    });
    const Bracketing first = forest.best();
    const auto agreed = std::ranges::count_if(
        claims, [&](const Constraint& claim) { return first.agreesWith(claim, attachments); });
    return {static_cast<std::uint32_t>(agreed), size32(claims)};
}

/// With just these brackets if some reading has no others, and otherwise with at least these.
std::optional<TrainingExample> exampleFrom(const Parser& parser, const GoldSentence& sentence) {
    const Shared<Attachments> attachments = parser.attachments(sentence.words);
    const ContentWords& units = attachments->units();
    std::vector<Constraint> present;
    for (const Span bracket : units.brackets(sentence.spans)) {
        present.push_back({bracket});
    }
    std::vector<Constraint> exact = present;
    for (std::uint32_t begin = 0; begin < units.size(); ++begin) {
        for (std::uint32_t end = begin + 2; end <= units.size(); ++end) {
            if (const Span words = units.wordsOf({begin, end}); !contains(present, Constraint{words})) {
                exact.push_back({words, {}, false});
            }
        }
    }
    std::optional<TrainingExample> example = exampleFrom(parser, attachments, std::array{exact});
    return example ? std::move(example) : exampleFrom(parser, attachments, std::array{present});
}

} // namespace

std::vector<Agreement> agreementCurve(std::span<const Foresight> foresight) {
    constexpr std::uint32_t window = 20;
    std::vector<Agreement> curve;
    for (std::uint32_t decided = 1; decided <= foresight.size(); ++decided) {
        const std::span<const Foresight> latest = foresight.first(decided).last(std::min(decided, window));
        Foresight sum;
        for (const Foresight& one : latest) {
            sum = {sum.agreed + one.agreed, sum.asked + one.asked};
        }
        if (sum.asked > 0) {
            curve.push_back({decided, size32(latest), ratio(sum.agreed, sum.asked)});
        }
    }
    return curve;
}

DecidedExamples examplesFrom(const Parser& parser, std::span<const Decision> decisions,
                             const DecidedExamples& earlier, Progress& progress) {
    std::vector<const Decision*> usable;
    for (const Decision& decision : decisions) {
        if (!decision.accepted.empty() || !decision.answers.empty()) {
            usable.push_back(&decision);
        }
    }
    const std::span latest =
        std::span(usable).last(std::min<std::size_t>(usable.size(), mostDecisionsLearnt));
    progress.begin(Message::tr("Learning from your decisions"), latest.size());
    return mapEach(latest.size(), [&](std::uint32_t index) {
        progress.advance();
        const Decision& decision = *latest[index];
        const auto known = std::ranges::find_if(
            earlier, [&](const Shared<DecidedExample>& other) { return other->decision == decision; });
        if (known != earlier.end()) {
            return *known;
        }
        return share(DecidedExample{
            decision, exampleFrom(parser, parser.attachments(decision.words), decision.claims())});
    });
}

Ranking learnFromDecisions(const FeatureWeights& start, const DecidedExamples& decided, Progress& progress) {
    // Copies, since learning weighs them anew.
    std::vector<std::optional<TrainingExample>> examples =
        mapEach(decided.size(), [&](std::uint32_t index) { return decided[index]->example; });
    Ranking ranking;
    Learner learner(start);
    constexpr int epochs = 4;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        for (std::size_t index = 0; index < examples.size(); ++index) {
            progress.check();
            if (std::optional<TrainingExample>& example = examples[index]) {
                learner.learn(*example);
                // Its readings still have the weights from before that step.
                if (epoch == 0) {
                    ranking.foresight.push_back(foresee(example->all, decided[index]->decision));
                }
            }
        }
    }
    ranking.weights = learner.weights();
    return ranking;
}

FeatureWeights learnFromTreebank(const Parser& parser, std::span<const GoldSentence> treebank,
                                 std::uint64_t seed, Progress& progress) {
    // Forests are built again for each epoch, a batch at a time, since a treebank's would not fit in memory.
    constexpr std::size_t batchSize = 128;
    const std::uint32_t epochs = treebank.size() > 1000 ? 2 : 4;
    progress.begin(Message::tr("Learning from the treebank"), treebank.size() * epochs);
    Learner learner(*parser.learnt);
    Parser current = parser;
    Random random(seed);
    for (std::uint32_t epoch = 0; epoch < epochs; ++epoch) {
        const std::vector<std::uint32_t> order = random.permutation(size32(treebank));
        for (std::size_t first = 0; first < order.size(); first += batchSize) {
            current.learnt = share(learner.weights());
            for (std::optional<TrainingExample>& example :
                 mapEach(std::min(batchSize, order.size() - first), [&](std::uint32_t index) {
                     progress.advance();
                     return exampleFrom(current, treebank[order[first + index]]);
                 })) {
                if (example) {
                    learner.learn(*example);
                }
            }
        }
    }
    return learner.weights();
}

} // namespace sukima
