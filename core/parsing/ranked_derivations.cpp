#include "core/parsing/ranked_derivations.h"

namespace sukima {
namespace {

/// Ties go to the earlier edge, so that the order is the same on every platform.
constexpr auto isLighter = [](const auto& a, const auto& b) {
    if (a.weight < b.weight || b.weight < a.weight) {
        return a.weight < b.weight;
    }
    return std::tie(a.edge, a.prefixRank, a.fillerRank) > std::tie(b.edge, b.prefixRank, b.fillerRank);
};

} // namespace

RankedDerivations::RankedDerivations(const Forest& forest, const Weights& weights)
    : forest_(forest), weights_(weights), best_(forest.nodes.size()) {
    best_[0].weight = Scaled(1);
    for (NodeId node = 1; node < best_.size(); ++node) {
        forest.forEachEdge(node, [&](std::uint32_t index, const Forest::Edge& edge) {
            const Scaled weight = weights[index] * best_[edge.prefix].weight * best_[edge.filler].weight;
            if (best_[node].weight < weight) {
                best_[node] = {weight, index};
            }
        });
    }
}

std::optional<Derivation> RankedDerivations::at(std::uint32_t rank) {
    const std::optional<Choice> taken = choice(forest_.root(), rank);
    if (!taken) {
        return std::nullopt;
    }
    Derivation derivation;
    unfoldSpan(forest_.root(), *taken, {}, derivation);
    return derivation;
}

std::optional<std::vector<std::uint32_t>> RankedDerivations::edgesAt(std::uint32_t rank) {
    if (!choice(forest_.root(), rank)) {
        return std::nullopt;
    }
    std::vector<std::uint32_t> edges;
    for (std::vector<std::pair<NodeId, std::uint32_t>> open{{forest_.root(), rank}}; !open.empty();) {
        const auto [node, wanted] = open.back();
        open.pop_back();
        if (node != 0) {
            const Choice taken = choice(node, wanted).value();
            const Forest::Edge& edge = forest_.edges.values()[taken.edge];
            edges.push_back(taken.edge);
            open.insert(open.end(), {{edge.prefix, taken.prefixRank}, {edge.filler, taken.fillerRank}});
        }
    }
    return edges;
}

std::optional<RankedDerivations::Choice> RankedDerivations::choice(NodeId node, std::uint32_t rank) {
    if (best_[node].weight.isZero() || (node == 0 && rank > 0)) {
        return std::nullopt;
    }
    if (rank == 0) {
        return best_[node];
    }
    Queue& queue = queueOf(node);
    while (queue.ranked.size() <= rank && !queue.isExhausted) {
        // Each pair of ranks is offered once: the prefix's rank moves only while the filler's is 0.
        const Choice last = queue.ranked.back();
        offer(queue, last.edge, last.prefixRank, last.fillerRank + 1);
        if (last.fillerRank == 0) {
            offer(queue, last.edge, last.prefixRank + 1, 0);
        }
        queue.isExhausted = queue.candidates.empty();
        if (!queue.isExhausted) {
            std::ranges::pop_heap(queue.candidates, isLighter);
            queue.ranked.push_back(queue.candidates.back());
            queue.candidates.pop_back();
        }
    }
    return rank < queue.ranked.size() ? std::optional(queue.ranked[rank]) : std::nullopt;
}

RankedDerivations::Queue& RankedDerivations::queueOf(NodeId node) {
    std::unique_ptr<Queue>& slot = queues_[node];
    if (!slot) {
        slot = std::make_unique<Queue>();
        slot->ranked.push_back(best_[node]);
        forest_.forEachEdge(node, [&](std::uint32_t index, const Forest::Edge&) {
            if (index != best_[node].edge) {
                offer(*slot, index, 0, 0);
            }
        });
    }
    return *slot;
}

void RankedDerivations::offer(Queue& queue, std::uint32_t edge, std::uint32_t prefixRank,
                              std::uint32_t fillerRank) {
    const Forest::Edge& tails = forest_.edges.values()[edge];
    const std::optional<Choice> prefix = choice(tails.prefix, prefixRank);
    const std::optional<Choice> filler = choice(tails.filler, fillerRank);
    if (prefix && filler && !weights_[edge].isZero()) {
        queue.candidates.push_back(
            {weights_[edge] * prefix->weight * filler->weight, edge, prefixRank, fillerRank});
        std::ranges::push_heap(queue.candidates, isLighter);
    }
}

void RankedDerivations::unfoldSpan(NodeId node, const Choice& taken, Derivation::Node placed,
                                   Derivation& derivation) {
    const Forest::Edge& edge = forest_.edges.values()[taken.edge];
    placed.span = forest_.nodes[node].span();
    placed.rule = edge.label;
    placed.weight = weights_[taken.edge];
    derivation.nodes.push_back(placed);
    unfoldPrefix(edge.prefix, taken.prefixRank, size32(derivation.nodes) - 1, derivation);
}

void RankedDerivations::unfoldPrefix(NodeId node, std::uint32_t rank, std::uint32_t owner,
                                     Derivation& derivation) {
    if (node == 0) {
        return;
    }
    const Choice taken = choice(node, rank).value();
    const Forest::Edge& edge = forest_.edges.values()[taken.edge];
    derivation.nodes[owner].weight *= weights_[taken.edge];
    unfoldPrefix(edge.prefix, taken.prefixRank, owner, derivation);
    if (edge.filler != 0) {
        unfoldSpan(edge.filler, choice(edge.filler, taken.fillerRank).value(),
                   {.category = edge.label, .parent = owner}, derivation);
    }
}

} // namespace sukima
