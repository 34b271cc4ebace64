#include "core/frames/word_groups.h"

#include "core/frames/triple_set.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

using CompanyRows = Jagged<DistributionSpace::Entry>;

/// Some quarters of the features, which a seed deals out.
struct FeatureSample {
    static constexpr unsigned allQuarters = 0b1111;

    unsigned quarters = allQuarters; ///< A bit for each.
    std::uint64_t seed = 0;

    [[nodiscard]] bool has(std::uint32_t feature) const {
        return quarters == allQuarters || ((quarters >> (extendHash(seed, feature) % 4)) & 1U) != 0;
    }
};

/// Finds a word's nearest among the commonest words, which are the graph's.
class Neighbourhood {
public:
    Neighbourhood(const CompanyRows& company, std::span<const std::uint32_t> commonest, FeatureSample sample)
        : company_(company), commonest_(commonest), sample_(sample) {
        for (std::uint32_t node = 0; node < commonest.size(); ++node) {
            const double length = lengthOf(commonest[node]);
            for (const DistributionSpace::Entry entry : company[commonest[node]]) {
                if (sample.has(entry.feature)) {
                    holders_[entry.feature].emplace_back(node, entry.weight / length);
                }
            }
        }
    }

    /// Places in the graph, and their cosines.
    [[nodiscard]] std::vector<std::pair<std::uint32_t, double>> nearestTo(std::uint32_t word) const {
        constexpr std::size_t mostNeighbours = 8;
        std::vector<double> products(commonest_.size());
        for (const DistributionSpace::Entry entry : company_[word]) {
            if (const auto found = holders_.find(entry.feature); found != holders_.end()) {
                for (const auto& [node, weight] : found->second) {
                    products[node] += entry.weight * weight;
                }
            }
        }
        const double length = lengthOf(word);
        std::vector<std::pair<std::uint32_t, double>> nearest;
        for (std::uint32_t node = 0; node < products.size(); ++node) {
            if (products[node] > 0 && commonest_[node] != word) {
                nearest.emplace_back(node, products[node] / length);
            }
        }
        std::ranges::stable_sort(nearest, std::greater(), &std::pair<std::uint32_t, double>::second);
        keepFirst(nearest, std::clamp<std::size_t>(commonest_.size() / 4, 2, mostNeighbours));
        return nearest;
    }

    /// A link weighs its cosine, once for each end that chose it, and the root of each end's count.
    [[nodiscard]] WordGraph graph(std::span<const double> counts) const {
        const std::size_t size = commonest_.size();
        std::vector<double> links(size * size);
        for (std::size_t node = 0; node < size; ++node) {
            for (const auto& [other, cosine] : nearestTo(commonest_[node])) {
                const double weight =
                    cosine * std::sqrt(counts[commonest_[node]] * counts[commonest_[other]]);
                links[node * size + other] += weight;
                links[other * size + node] += weight;
            }
        }
        return {size32(commonest_), links};
    }

private:
    [[nodiscard]] double lengthOf(std::uint32_t word) const {
        double squares = 0;
        for (const DistributionSpace::Entry entry : company_[word]) {
            squares += sample_.has(entry.feature) ? entry.weight * entry.weight : 0;
        }
        return std::sqrt(squares);
    }

    const CompanyRows& company_;
    std::span<const std::uint32_t> commonest_;
    FeatureSample sample_;
    KeyMap<std::vector<std::pair<std::uint32_t, double>>> holders_; ///< By feature.
};

/// Among words that are equally common, those of which most is known.
std::vector<std::uint32_t> commonestKnown(const CompanyRows& company, std::span<const double> counts) {
    constexpr std::size_t mostInGraph = 200;
    std::vector<std::uint32_t> words = orderByDescending(
        counts.size(), [&](std::uint32_t word) { return std::pair(counts[word], company[word].size()); });
    std::erase_if(words, [&](std::uint32_t word) { return counts[word] == 0 || company[word].empty(); });
    keepFirst(words, mostInGraph);
    return words;
}

/// For each group of `one`, Dice's overlap with the group of `other` that is most like it.
std::vector<double> bestOverlaps(const WordGraph::Division& one, const WordGraph::Division& other,
                                 std::span<const double> weights) {
    std::vector<double> ofOne(groupCountOf(one));
    std::vector<double> ofOther(groupCountOf(other));
    KeyMap<double> shared;
    for (std::size_t node = 0; node < one.size(); ++node) {
        if (one[node] != noIndex) {
            ofOne[one[node]] += weights[node];
        }
        if (one[node] != noIndex && other[node] != noIndex) {
            ofOther[other[node]] += weights[node];
            shared[pairKey(one[node], other[node])] += weights[node];
        }
    }
    std::vector<double> overlaps(ofOne.size());
    for (const auto& [groups, weight] : shared) {
        double& best = overlaps[highHalf(groups)];
        best = std::max(best, 2 * weight / (ofOne[highHalf(groups)] + ofOther[lowHalf(groups)]));
    }
    return overlaps;
}

void testGroups(const CompanyRows& company, std::span<const double> counts,
                std::span<const std::uint32_t> commonest, const WordGraph::Division& division,
                const GroupRequest& request, WordGroups& groups) {
    // The six halves, each three places from its other half; and then all but each quarter.
    constexpr std::array samples{0b0011U, 0b0101U, 0b1001U, 0b1100U, 0b1010U,
                                 0b0110U, 0b1110U, 0b1101U, 0b1011U, 0b0111U};
    constexpr std::size_t halves = 6;
    std::vector<std::optional<WordGraph>> graphs(samples.size());
    const std::vector<WordGraph::Division> divisions = mapEach(samples.size(), [&](std::uint32_t index) {
        Random random(extendHash(request.seed, index));
        return graphs[index]
            .emplace(Neighbourhood(company, commonest, {samples[index], request.seed}).graph(counts))
            .divide(request.groups, request.searches, random);
    });
    for (std::size_t index = 0; index < halves; ++index) {
        groups.agreement +=
            graphs[(index + halves / 2) % halves].value().modularity(divisions[index]) / halves;
    }
    std::vector<double> weights;
    for (const std::uint32_t word : commonest) {
        weights.push_back(counts[word]);
    }
    groups.stability.resize(groupCountOf(division));
    for (const WordGraph::Division& other : std::span(divisions).subspan(halves)) {
        const std::vector<double> overlaps = bestOverlaps(division, other, weights);
        for (std::size_t group = 0; group < overlaps.size(); ++group) {
            groups.stability[group] += overlaps[group] / (samples.size() - halves);
        }
    }
}

} // namespace

WordGroups groupWords(const CompanyRows& company, std::span<const double> counts,
                      const GroupRequest& request) {
    constexpr std::size_t wordsInTask = 256;
    const std::vector<std::uint32_t> commonest = commonestKnown(company, counts);
    const Neighbourhood neighbourhood(company, commonest, {});
    Random random(request.seed);
    const WordGraph::Division division =
        neighbourhood.graph(counts).divide(request.groups, request.searches, random);
    WordGroups groups{WordGraph::Division(counts.size(), noIndex)};
    for (std::size_t node = 0; node < commonest.size(); ++node) {
        groups.ofWord[commonest[node]] = division[node];
    }
    const std::uint32_t count = groupCountOf(division);
    forEachChunk(counts.size(), wordsInTask, [&](std::uint32_t begin, std::uint32_t end) {
        for (std::uint32_t word = begin; word < end; ++word) {
            if (groups.ofWord[word] != noIndex) {
                continue;
            }
            std::vector<double> votes(count);
            for (const auto& [node, cosine] : neighbourhood.nearestTo(word)) {
                if (division[node] != noIndex) {
                    votes[division[node]] += cosine;
                }
            }
            if (const auto most = std::ranges::max_element(votes); most != votes.end() && *most > 0) {
                groups.ofWord[word] = static_cast<std::uint32_t>(most - votes.begin());
            }
        }
    });
    if (request.isTested) {
        testGroups(company, counts, commonest, division, request, groups);
    }
    return groups;
}

std::vector<std::uint32_t> kinOfGroups(const WordGraph::Division& groups) {
    return numberKin(size32(groups), [&](std::uint32_t word) {
        return groups[word] == noIndex ? pairKey(1, word) : groups[word];
    });
}

} // namespace sukima
