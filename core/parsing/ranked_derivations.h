#pragma once

#include "core/parsing/derivation.h"

namespace sukima {

/// The derivations of a forest from the heaviest down, worked out only as far as they are asked for (Huang
/// and Chiang 2005, algorithm 3). It is exact because a derivation's weight rises with that of each part. Not
/// thread-safe.
class RankedDerivations {
public:
    /// Both must outlive it. Costs one pass over the forest.
    RankedDerivations(const Forest& forest, const Weights& weights);

    /// From 0; nothing past the last derivation that is not masked.
    std::optional<Derivation> at(std::uint32_t rank);
    /// The same as the edges that it takes, for a forest of any shape.
    std::optional<std::vector<std::uint32_t>> edgesAt(std::uint32_t rank);

private:
    /// An edge, and which derivation of each tail it takes.
    struct Choice {
        Scaled weight;
        std::uint32_t edge = 0;
        std::uint32_t prefixRank = 0;
        std::uint32_t fillerRank = 0;
    };

    struct Queue {
        std::vector<Choice> ranked;
        std::vector<Choice> candidates; ///< A heap.
        bool isExhausted = false;
    };

    std::optional<Choice> choice(NodeId node, std::uint32_t rank);
    Queue& queueOf(NodeId node);
    void offer(Queue& queue, std::uint32_t edge, std::uint32_t prefixRank, std::uint32_t fillerRank);
    void unfoldSpan(NodeId node, const Choice& taken, Derivation::Node placed, Derivation& derivation);
    void unfoldPrefix(NodeId node, std::uint32_t rank, std::uint32_t owner, Derivation& derivation);

    const Forest& forest_;
    const Weights& weights_;
    std::vector<Choice> best_;
    KeyMap<std::unique_ptr<Queue>> queues_;
};

} // namespace sukima
