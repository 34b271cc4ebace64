#pragma once

#include "core/frames/clauses.h"

namespace sukima {

/// Predicts the blank of a clause from counts. The **pivot** is the verb or, if that is the blank, the
/// object; the **partner** is the remaining noun. The pivot's own counts are smoothed with those of words
/// used like it, and each candidate is weighed by how like the partner its usual partners are. The clauses
/// must outlive it. Words are numbered as they are there.
class MixedModel {
public:
    /// What is known of one candidate.
    struct Candidate {
        double probability = 0;
        double together = 0;  ///< Its count with both the pivot and the partner.
        double withPivot = 0; ///< Its count with the pivot.
        double partnerFit =
            1; ///< Above 1, its partners are more like this one than is usual for the pivot's words.
        std::uint32_t similarPivot = noIndex; ///< The one that lends it most.
    };

    MixedModel(const Clauses& clauses, TripleColumn blank);

    [[nodiscard]] const Clauses& clauses() const { return clauses_; }
    [[nodiscard]] TripleColumn pivot() const { return pivot_; }
    [[nodiscard]] TripleColumn partner() const { return partner_; }
    /// How often each word has the blank's position.
    [[nodiscard]] std::span<const double> counts() const { return counts_; }

    /// By word. `lifts`, unless it is empty, has a further factor for each. The probabilities sum to 1.
    [[nodiscard]] std::vector<Candidate> predict(Tuple given, std::span<const double> lifts) const;

private:
    /// The cosine of each noun's company with this one's, apart from the verb, which all its partners share.
    [[nodiscard]] std::vector<double> likenessTo(std::uint32_t noun, std::uint32_t verb) const;
    /// Each word's share among the pivots that are like this one.
    std::vector<double> borrow(std::uint32_t pivot, std::span<Candidate> candidates) const;
    void fitPartner(Tuple given, std::span<Candidate> candidates) const;

    TripleColumn blank_;
    TripleColumn pivot_;
    TripleColumn partner_;
    TupleTable rows_; ///< Those that have the blank's position.
    std::vector<double> counts_;
    std::vector<double> pivotCounts_;
    DistributionSpace pivots_;
    Jagged<NounCompany::Entry> partners_; ///< By noun, of length 1; empty for one that is never a partner.
    const Clauses& clauses_;
};

} // namespace sukima
