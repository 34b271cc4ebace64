#include "core/parsing/inside_outside.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace sukima {
namespace {

std::vector<Scaled> insideWeights(const Forest& forest, const Weights& weights) {
    return insideSums<Scaled>(forest, [&](std::uint32_t edge) { return weights[edge]; });
}

template <typename Integer>
std::string countAs(const Forest& forest, const Weights& weights) {
    const std::array<Integer, 2> values{0, 1};
    return insideSums<Integer>(
               forest,
               [&](std::uint32_t edge) -> const Integer& { return values[weights[edge].isZero() ? 0 : 1]; })
        .back()
        .str();
}

} // namespace

Scaled totalWeight(const Forest& forest, const Weights& weights) {
    return insideWeights(forest, weights).back();
}

Posteriors edgePosteriors(const Forest& forest, const Weights& weights) {
    const std::vector<Scaled> inside = insideWeights(forest, weights);
    Posteriors result{inside.back(), std::vector<double>(forest.edgeCount())};
    // Passing posteriors down, in place of outside weights, keeps every number between 0 and 1.
    std::vector<double> ofNode(forest.nodes.size());
    ofNode.back() = result.total.isZero() ? 0 : 1;
    for (NodeId node = forest.root(); node > 0; --node) {
        if (ofNode[node] == 0) {
            continue;
        }
        const Scaled scale = Scaled(ofNode[node]) / inside[node];
        forest.forEachEdge(node, [&](std::uint32_t index, const Forest::Edge& edge) {
            const double share =
                (scale * weights[index] * inside[edge.prefix] * inside[edge.filler]).toDouble();
            result.ofEdge[index] = share;
            ofNode[edge.prefix] += share;
            ofNode[edge.filler] += share;
        });
    }
    return result;
}

SpanTable<double> spanPosteriors(const Forest& forest, const Posteriors& posteriors) {
    SpanTable<double> table(forest.wordCount());
    forest.forEachRule([&](const Forest::Node& node, std::uint32_t index, const Forest::Edge&) {
        table[node.span()] += posteriors.ofEdge[index];
    });
    return table;
}

double entropyBits(const Weights& weights, const Posteriors& posteriors) {
    if (posteriors.total.isZero()) {
        return 0;
    }
    double entropy = posteriors.total.log();
    for (std::size_t edge = 0; edge < weights.size(); ++edge) {
        if (posteriors.ofEdge[edge] > 1e-18) {
            entropy -= posteriors.ofEdge[edge] * weights[edge].log();
        }
    }
    return std::max(0.0, entropy / std::numbers::ln2);
}

Weights countingWeights(const Weights& weights) {
    Weights counting(weights.size());
    std::ranges::transform(weights, counting.begin(),
                           [](Scaled weight) { return Scaled(weight.isZero() ? 0 : 1); });
    return counting;
}

std::string exactDerivationCount(const Forest& forest, const Weights& weights) {
    namespace big = boost::multiprecision;
    const Scaled rough = insideSums<Scaled>(forest, [&](std::uint32_t edge) {
                             return Scaled(weights[edge].isZero() ? 0 : 1);
                         }).back();
    if (rough < Scaled(0x1p53)) {
        return std::to_string(static_cast<std::uint64_t>(rough.toDouble()));
    }
    // Unsigned arithmetic wraps, so the total is right whenever the total itself fits.
    return rough < Scaled(0x1p250) ? countAs<big::uint256_t>(forest, weights)
                                   : countAs<big::cpp_int>(forest, weights);
}

} // namespace sukima
