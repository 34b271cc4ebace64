#pragma once

#include "core/parsing/forest.h"

namespace sukima {

/// For each node, the summed weight of all that it derives, in any number type. weightOf takes an edge's
/// index.
template <typename Number, typename WeightOf>
std::vector<Number> insideSums(const Forest& forest, const WeightOf& weightOf) {
    std::vector<Number> inside(forest.nodes.size());
    inside[0] = Number(1);
    for (NodeId node = 1; node < inside.size(); ++node) {
        Number sum{};
        forest.forEachEdge(node, [&](std::uint32_t index, const Forest::Edge& edge) {
            sum += weightOf(index) * inside[edge.prefix] * inside[edge.filler];
        });
        inside[node] = std::move(sum);
    }
    return inside;
}

/// The summed weight of all derivations.
Scaled totalWeight(const Forest& forest, const Weights& weights);

struct Posteriors {
    Scaled total;
    std::vector<double>
        ofEdge; ///< The share of `total` held by derivations that use the edge; all zero if `total` is.
};

Posteriors edgePosteriors(const Forest& forest, const Weights& weights);

/// The share held by derivations that have each span.
SpanTable<double> spanPosteriors(const Forest& forest, const Posteriors& posteriors);

/// Of the distribution over derivations.
double entropyBits(const Weights& weights, const Posteriors& posteriors);

/// Weight 1 for every edge that is not masked, so that sums count derivations.
Weights countingWeights(const Weights& weights);

/// The number of derivations that are not masked, exactly, in decimal digits.
std::string exactDerivationCount(const Forest& forest, const Weights& weights);

} // namespace sukima
