#include "core/frames/word_graph.h"

#include "core/support/ordering.h"

#include <optional>

namespace sukima {

/// Moves words and joins groups for as long as that raises the modularity.
class WordGraph::Search {
public:
    /// The higher the `resolution`, the smaller the groups.
    Search(const WordGraph& graph, std::uint32_t groups, double resolution, Random& random)
        : graph_(graph), resolution_(resolution), totals_(groups) {
        for (const double degree : graph.degrees_) {
            groupOf_.push_back(degree > 0 ? random.below(groups) : noIndex);
            if (degree > 0) {
                totals_[groupOf_.back()] += degree;
            }
        }
    }

    /// Only into groups that have words, unless `mayFound`.
    void moveWords(bool mayFound) {
        constexpr int mostRounds = 50;
        bool hasMoved = true;
        for (int round = 0; round < mostRounds && hasMoved; ++round) {
            hasMoved = false;
            for (std::uint32_t word = 0; word < groupOf_.size(); ++word) {
                hasMoved = (groupOf_[word] != noIndex && moveWord(word, mayFound)) || hasMoved;
            }
        }
    }

    /// Joins the two groups that gain most by it, or else a tiny one to the group that loses least. Returns
    /// whether there were any.
    bool joinGroups() {
        const std::size_t count = totals_.size();
        std::vector<double> between(count * count);
        std::vector<std::uint32_t> sizes(count);
        for (std::uint32_t word = 0; word < groupOf_.size(); ++word) {
            for (const Link link : graph_.links_[word]) {
                between[groupOf_[word] * count + groupOf_[link.word]] += link.weight;
            }
            if (groupOf_[word] != noIndex) {
                ++sizes[groupOf_[word]];
            }
        }
        std::optional<std::tuple<double, std::uint32_t, std::uint32_t>> best;
        for (std::uint32_t from = 0; from < count; ++from) {
            const bool isTiny = sizes[from] < fewestWords || totals_[from] < leastShare;
            for (std::uint32_t to = 0; to < count && sizes[from] > 0; ++to) {
                const std::tuple join{between[from * count + to] - totals_[from] * totals_[to], from, to};
                if (to != from && sizes[to] > 0 && (isTiny || std::get<0>(join) > noGain)) {
                    best = std::max(best.value_or(join), join);
                }
            }
        }
        if (best) {
            const auto [gain, from, to] = *best;
            std::ranges::replace(groupOf_, from, to);
            totals_[to] += std::exchange(totals_[from], 0);
        }
        return best.has_value();
    }

    [[nodiscard]] Division result() const {
        KeyMap<std::uint32_t> numbers;
        Division division = groupOf_;
        for (std::uint32_t& group : division) {
            group = group == noIndex ? noIndex : internKey(numbers, group);
        }
        return division;
    }

private:
    static constexpr double noGain = 1e-12;
    static constexpr std::uint32_t fewestWords = 2;
    static constexpr double leastShare = 0.03;

    bool moveWord(std::uint32_t word, bool mayFound) {
        const double degree = graph_.degrees_[word];
        const std::uint32_t before = groupOf_[word];
        totals_[before] -= degree;
        std::vector<double> gains;
        for (const double total : totals_) {
            gains.push_back(-resolution_ * degree * total);
        }
        for (const Link link : graph_.links_[word]) {
            gains[groupOf_[link.word]] += link.weight;
        }
        std::uint32_t& best = groupOf_[word];
        for (std::uint32_t group = 0; group < gains.size(); ++group) {
            if (gains[group] > gains[best] + noGain && (mayFound || totals_[group] > noGain)) {
                best = group;
            }
        }
        totals_[best] += degree;
        return best != before;
    }

    const WordGraph& graph_;
    double resolution_;
    Division groupOf_;
    std::vector<double> totals_; ///< Of each group's degrees.
};

WordGraph::WordGraph(std::uint32_t size, std::span<const double> links) : degrees_(size) {
    const double total = std::accumulate(links.begin(), links.end(), 0.0);
    for (std::uint32_t word = 0; word < size; ++word) {
        for (std::uint32_t other = 0; other < size; ++other) {
            if (const double weight = links[std::size_t{word} * size + other]; weight > 0) {
                links_.push({other, weight / total});
                degrees_[word] += weight / total;
            }
        }
        links_.closeRow();
    }
}

double WordGraph::modularity(const Division& division) const {
    std::vector<double> totals(groupCountOf(division));
    double within = 0;
    for (std::uint32_t word = 0; word < division.size(); ++word) {
        if (division[word] == noIndex) {
            continue;
        }
        totals[division[word]] += degrees_[word];
        for (const Link link : links_[word]) {
            within += division[link.word] == division[word] ? link.weight : 0;
        }
    }
    return within - std::inner_product(totals.begin(), totals.end(), totals.begin(), 0.0);
}

WordGraph::Division WordGraph::divide(std::uint32_t wanted, std::uint32_t searches, Random& random) const {
    constexpr std::uint32_t mostGroups = 10;
    constexpr int mostRefinements = 12;
    constexpr double refinement = 1.4;
    const auto searchOnce = [&] {
        Search search(*this, mostGroups, 1, random);
        search.moveWords(true);
        while (search.joinGroups()) {
            search.moveWords(false);
        }
        return search.result();
    };
    const auto searchFor = [&](std::uint32_t groups) {
        Division found;
        for (int step = 0; step < mostRefinements && groupCountOf(found) < groups; ++step) {
            Search search(*this, groups, std::pow(refinement, step), random);
            search.moveWords(true);
            found = search.result();
        }
        return found;
    };
    Division best;
    double bestModularity = -1;
    for (; searches > 0; --searches) {
        Division found = wanted == 0 ? searchOnce() : searchFor(wanted);
        if (const double score = modularity(found); score > bestModularity) {
            best = std::move(found);
            bestModularity = score;
        }
    }
    return best;
}

std::uint32_t groupCountOf(const WordGraph::Division& division) {
    std::uint32_t count = 0;
    for (const std::uint32_t group : division) {
        count = group == noIndex ? count : std::max(count, group + 1);
    }
    return count;
}

} // namespace sukima
