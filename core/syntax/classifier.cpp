#include "core/syntax/classifier.h"

namespace sukima {
namespace {

constexpr std::size_t cluePlaces = 1U << 20U;
constexpr std::size_t classifierWeights = cluePlaces + Classifier::mostChoices;
/// What one step of a saved weight stands for.
constexpr float weightStep = 1.0F / 64;

template <typename Weight>
Classifier::Probabilities weighWith(const std::vector<Weight>& weights, float step,
                                    std::span<const Clue> clues, std::uint32_t choices) {
    Classifier::Probabilities all{};
    const std::span<float> scores = std::span(all).first(choices);
    for (const Clue clue : clues) {
        for (std::uint32_t choice = 0; choice < choices; ++choice) {
            scores[choice] += step * static_cast<float>(weights[clue % cluePlaces + choice]);
        }
    }
    const float best = std::ranges::max(scores);
    float sum = 0;
    for (float& score : scores) {
        score = std::exp(std::max(score - best, leastLogarithm));
        sum += score;
    }
    for (float& score : scores) {
        score /= sum;
    }
    return all;
}

} // namespace

/// By AdaGrad (Duchi and others 2011). Some clues are hidden each time, so that none is relied on alone.
Classifier::Classifier(const ClassifierLessons& lessons, std::uint64_t seed, Progress& progress) {
    constexpr int passes = 10;
    constexpr double hiddenShare = 0.3;
    constexpr float rate = 0.07F;
    constexpr float firstSquare = 1;
    Random random(seed);
    std::vector<float> weights(classifierWeights);
    std::vector<float> squares(classifierWeights, firstSquare);
    std::vector<Clue> shown;
    for (int pass = 0; pass < passes; ++pass) {
        progress.check();
        for (const std::uint32_t lesson : random.permutation(lessons.clues.size())) {
            const auto [right, choices] = lessons.answers[lesson];
            shown.clear();
            std::ranges::copy_if(lessons.clues[lesson], std::back_inserter(shown),
                                 [&](Clue) { return random.unit() >= hiddenShare; });
            Probabilities slopes =
                weighWith(weights, static_cast<float>(1 / (1 - hiddenShare)), shown, choices);
            slopes[right] -= 1;
            for (const Clue clue : shown) {
                for (std::uint32_t choice = 0; choice < choices; ++choice) {
                    const std::size_t place = clue % cluePlaces + choice;
                    squares[place] += slopes[choice] * slopes[choice];
                    weights[place] -= rate * slopes[choice] / std::sqrt(squares[place]);
                }
            }
        }
    }
    for (const float weight : weights) {
        weights_.push_back(
            static_cast<std::int8_t>(std::clamp<long>(std::lround(weight / weightStep), INT8_MIN, INT8_MAX)));
    }
}

Classifier::Classifier(BlobReader& blob) {
    const std::string_view bytes = blob.text();
    requireIntact(bytes.empty() || bytes.size() == classifierWeights);
    weights_.assign(bytes.begin(), bytes.end());
}

void Classifier::save(BlobWriter& blob) const {
    blob.text(std::string(weights_.begin(), weights_.end()));
}

Classifier::Probabilities Classifier::weigh(std::span<const Clue> clues, std::uint32_t choices) const {
    return weighWith(weights_, weightStep, weights_.empty() ? std::span<const Clue>() : clues, choices);
}

} // namespace sukima
