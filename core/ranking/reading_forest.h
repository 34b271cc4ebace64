#pragma once

#include "core/parsing/inside_outside.h"
#include "core/ranking/attachment_forest.h"
#include "core/ranking/bracketing.h"
#include "core/support/shared.h"

namespace sukima {

struct RankedReading {
    Bracketing bracketing;
    double probability = 0;
};

/// A sentence's readings under some claims, packed, with each bracketing once.
///
/// It is built twice. The first forest has every tree that fits the claims, so that any can be reached. The
/// second keeps the arcs that have at least `leastProbability` there. Of two units that could each be the
/// other's head, only the likelier may have the other as a dependent without a phrase, since both trees would
/// have the same brackets.
class ReadingForest {
public:
    static constexpr double leastProbability = 0.001;

    /// Nothing if the claims contradict one another.
    static std::optional<ReadingForest> under(Shared<Attachments> attachments, const FeatureWeights& learnt,
                                              std::span<const Constraint> claims);

    /// The same readings under other weights.
    void weigh(const FeatureWeights& learnt);

    [[nodiscard]] const Attachments& attachments() const { return *attachments_; }
    [[nodiscard]] const AttachmentLimits& limits() const { return limits_; }
    /// Exact, in decimal digits.
    [[nodiscard]] std::string count() const { return exactDerivationCount(forest_, weights_); }
    [[nodiscard]] double entropy() const { return entropyBits(weights_, posteriors_); }
    /// For each choice, the summed probability of the readings that make it.
    [[nodiscard]] std::span<const double> choiceProbabilities() const { return ofChoice_; }
    /// The same for each span of units being a bracket.
    [[nodiscard]] SpanTable<double> bracketProbabilities() const;

    /// The likeliest so many, or all.
    [[nodiscard]] std::vector<RankedReading> first(std::uint32_t count) const;
    [[nodiscard]] Bracketing best() const { return first(1).front().bracketing; }
    /// Zero for one that is not here.
    [[nodiscard]] double probabilityOf(const Bracketing& reading) const;

private:
    ReadingForest(Shared<Attachments> attachments, AttachmentLimits limits, const FeatureWeights& learnt);

    [[nodiscard]] AttachmentLimits narrowed() const;

    Shared<Attachments> attachments_;
    AttachmentLimits limits_;
    Forest forest_;
    Weights weights_;
    Posteriors posteriors_;
    std::vector<double> ofChoice_;
};

/// Answers that cannot all hold, by their places in a list of answers.
struct Conflict {
    std::uint32_t overruled = 0;
    std::vector<std::uint32_t> later; ///< Those that rule it out. None of them could be done without.
};

struct Reconciled {
    ReadingForest forest;
    std::vector<Constraint> answers; ///< Those that hold in it.
    std::vector<Conflict> conflicts;
};

/// Where answers contradict one another, the later hold.
Reconciled reconcile(const Shared<Attachments>& attachments, const FeatureWeights& learnt,
                     std::span<const Constraint> answers);

} // namespace sukima
