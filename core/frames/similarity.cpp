#include "core/frames/similarity.h"

#include <Eigen/Eigenvalues>
#include <tbb/parallel_sort.h>

namespace sukima {

DistributionSpace::DistributionSpace(Jagged<Entry> counts) : vectors_(std::move(counts)) {
    for (const Entry& entry : vectors_.values()) {
        featureTotals_.resize(std::max<std::size_t>(featureTotals_.size(), entry.feature + 1));
        featureTotals_[entry.feature] += entry.weight;
        total_ += entry.weight;
    }
    for (std::uint32_t thing = 0; thing < size(); ++thing) {
        weigh(vectors_.values().subspan(vectors_.start(thing), vectors_[thing].size()));
    }
}

void DistributionSpace::weigh(std::span<Entry> entries) const {
    double own = 0;
    for (const Entry& entry : entries) {
        own += entry.weight;
    }
    double squares = 0;
    for (Entry& entry : entries) {
        const double everywhere = std::max<double>(
            entry.feature < featureTotals_.size() ? featureTotals_[entry.feature] : 0, entry.weight);
        entry.weight = static_cast<float>(
            std::sqrt(entry.weight) * std::max(0.0, std::log(entry.weight * total_ / (own * everywhere))));
        squares += entry.weight * entry.weight;
    }
    for (Entry& entry : entries) {
        entry.weight = static_cast<float>(ratio(entry.weight, std::sqrt(squares)));
    }
}

std::vector<double> DistributionSpace::similaritiesTo(std::vector<Entry> counts) const {
    weigh(counts);
    return compare(counts);
}

std::vector<double> DistributionSpace::compare(std::span<const Entry> vector) const {
    std::vector<float> dense(featureTotals_.size());
    for (const Entry& entry : vector) {
        if (entry.feature < dense.size()) {
            dense[entry.feature] = entry.weight;
        }
    }
    std::vector<double> similarities(size());
    for (std::uint32_t thing = 0; thing < size(); ++thing) {
        for (const Entry& entry : vectors_[thing]) {
            similarities[thing] += dense[entry.feature] * entry.weight;
        }
    }
    return similarities;
}

Jagged<DistributionSpace::Entry> countMeetings(std::uint32_t things, std::vector<std::uint64_t> meetings) {
    tbb::parallel_sort(meetings);
    Jagged<DistributionSpace::Entry> counts;
    auto meeting = meetings.begin();
    for (std::uint32_t thing = 0; thing < things; ++thing) {
        while (meeting != meetings.end() && highHalf(*meeting) == thing) {
            const auto next =
                std::find_if(meeting, meetings.end(), [&](std::uint64_t other) { return other != *meeting; });
            counts.push({lowHalf(*meeting), static_cast<float>(next - meeting)});
            meeting = next;
        }
        counts.closeRow();
    }
    return counts;
}

Jagged<DistributionSpace::Entry> mutualInformation(const Jagged<DistributionSpace::Entry>& counts) {
    constexpr double flattening = 0.75;
    std::vector<double> ofFeature;
    for (const DistributionSpace::Entry& entry : counts.values()) {
        ofFeature.resize(std::max<std::size_t>(ofFeature.size(), entry.feature + 1));
        ofFeature[entry.feature] += entry.weight;
    }
    double total = 0;
    for (double& count : ofFeature) {
        count = std::pow(count, flattening);
        total += count;
    }
    Jagged<DistributionSpace::Entry> weights;
    for (std::uint32_t thing = 0; thing < counts.size(); ++thing) {
        double own = 0;
        for (const DistributionSpace::Entry& entry : counts[thing]) {
            own += entry.weight;
        }
        for (const DistributionSpace::Entry& entry : counts[thing]) {
            if (const double lift = entry.weight * total / (own * ofFeature[entry.feature]); lift > 1) {
                weights.push({entry.feature, static_cast<float>(std::log(lift))});
            }
        }
        weights.closeRow();
    }
    return weights;
}

std::vector<std::pair<double, double>> mapBySimilarity(std::span<const double> similarities,
                                                       std::uint32_t count) {
    std::vector<std::pair<double, double>> points(count);
    if (count < 2) {
        return points;
    }
    Eigen::MatrixXd centred = Eigen::Map<const Eigen::MatrixXd>(similarities.data(), count, count);
    centred = centred.rowwise() - centred.colwise().mean();
    centred = centred.colwise() - centred.rowwise().mean();
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(centred);
    const auto axis = [&](Eigen::Index index) -> Eigen::VectorXd {
        return solver.eigenvectors().col(index) * std::sqrt(std::max(0.0, solver.eigenvalues()[index]));
    };
    const Eigen::VectorXd across = axis(count - 1);
    const Eigen::VectorXd down = axis(count - 2);
    const double reach = std::max(across.cwiseAbs().maxCoeff(), down.cwiseAbs().maxCoeff());
    for (std::uint32_t index = 0; index < count; ++index) {
        points[index] = {ratio(across[index], reach), ratio(down[index], reach)};
    }
    return points;
}

} // namespace sukima
