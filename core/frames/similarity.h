#pragma once

#include "core/support/hashing.h"
#include "core/support/jagged.h"

namespace sukima {

/// Things described by counted features, compared by the cosine of √count × positive pointwise mutual
/// information.
class DistributionSpace {
public:
    struct Entry {
        std::uint32_t feature;
        float weight;
    };

    /// A row for each thing, with each feature's count at most once.
    explicit DistributionSpace(Jagged<Entry> counts);

    [[nodiscard]] std::uint32_t size() const { return vectors_.size(); }
    /// Of a thing outside the space with each thing in it.
    [[nodiscard]] std::vector<double> similaritiesTo(std::vector<Entry> counts) const;
    [[nodiscard]] std::vector<double> similaritiesTo(std::uint32_t thing) const {
        return compare(vectors_[thing]);
    }

private:
    void weigh(std::span<Entry> entries) const;
    [[nodiscard]] std::vector<double> compare(std::span<const Entry> vector) const;

    std::vector<double> featureTotals_;
    double total_ = 0;
    Jagged<Entry> vectors_;
};

/// A row for each of so many things, from a pairKey(thing, feature) for each time that the two meet.
Jagged<DistributionSpace::Entry> countMeetings(std::uint32_t things, std::vector<std::uint64_t> meetings);

/// Turns counts into positive pointwise mutual information, and drops the features that have none. Rare
/// features count as commoner than they are, after Levy, Goldberg and Dagan (2015).
Jagged<DistributionSpace::Entry> mutualInformation(const Jagged<DistributionSpace::Entry>& counts);

/// Points in the plane whose distances follow a square matrix of similarities, by classical scaling. Both
/// axes run within -1 … 1.
std::vector<std::pair<double, double>> mapBySimilarity(std::span<const double> similarities,
                                                       std::uint32_t count);

} // namespace sukima
