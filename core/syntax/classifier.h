#pragma once

#include "core/support/progress.h"
#include "core/syntax/dependency_parser.h"

namespace sukima {

/// Questions with a few numbered answers each, and the right ones.
struct ClassifierLessons {
    struct Answer {
        std::uint32_t right = 0;
        std::uint32_t choices = 0;
    };

    Jagged<Clue> clues;
    std::vector<Answer> answers;
};

/// Answers a question from its clues, by multinomial logistic regression. One classifier serves several kinds
/// of question, if they share no clues.
class Classifier {
public:
    static constexpr std::uint32_t mostChoices = 8;
    using Probabilities = std::array<float, mostChoices>;

    /// To it, all answers are alike.
    Classifier() = default;
    Classifier(const ClassifierLessons& lessons, std::uint64_t seed, Progress& progress);
    explicit Classifier(BlobReader& blob);
    void save(BlobWriter& blob) const;

    /// Zero past the choices.
    [[nodiscard]] Probabilities weigh(std::span<const Clue> clues, std::uint32_t choices) const;

private:
    std::vector<std::int8_t> weights_; ///< A clue's lie side by side, from a place that its hash gives.
};

} // namespace sukima
