#include "core/frames/similarity.h"

#include <Eigen/Eigenvalues>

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
