#pragma once

#include "core/parsing/grammar.h"
#include "core/support/scaled.h"

namespace sukima {

using NodeId = std::uint32_t;

/// The rule that leaves a span whole. It shares the root's number, since the root is never a candidate.
inline constexpr SchemaId flatRule = rootSchema;
/// The rule that puts a phrase's parts side by side, with no schema. Only a reading's derivations have it.
inline constexpr SchemaId plainRule = noIndex - 1;

constexpr bool isSchema(SchemaId rule) {
    return rule != flatRule && rule != plainRule;
}

/// Every derivation of one sentence, packed: an acyclic hypergraph whose edges have at most two tails.
///
/// A span node is the whole sentence or a slot's filler; each of its edges is a rule, flat or a schema. A
/// prefix node is the start of a schema over some words; each of its edges is one way to place the last slot.
/// Taking a schema slot by slot keeps the forest cubic in the sentence's length however many slots there are.
///
/// Tails come before heads. Node 0 stands for "no tail", and the last node is the whole sentence.
struct Forest {
    struct Node {
        std::uint8_t begin = 0;
        std::uint8_t end = 0;
        bool isSpan = false;
        CategoryId category = noIndex; ///< Set on span nodes only in a forest divided by category.

        [[nodiscard]] Span span() const { return {begin, end}; }
    };

    struct Edge {
        NodeId prefix = 0; ///< Under a span: the whole schema. Under a prefix: what precedes its last slot.
        NodeId filler = 0; ///< Under a prefix: the span in its last slot.
        std::uint32_t label = 0; ///< Under a span: the rule. Under a prefix: the category of its last slot.
    };

    std::vector<Node> nodes;
    Jagged<Edge> edges; ///< A row for each node.

    Forest() { close({}); }

    /// Ends the node whose edges were pushed.
    NodeId close(Node node) {
        nodes.push_back(node);
        edges.closeRow();
        return size32(nodes) - 1;
    }

    NodeId addNode(std::span<const Edge> itsEdges, Span span, bool isSpan) {
        for (const Edge& edge : itsEdges) {
            edges.push(edge);
        }
        return close({static_cast<std::uint8_t>(span.begin), static_cast<std::uint8_t>(span.end), isSpan});
    }

    [[nodiscard]] NodeId root() const { return size32(nodes) - 1; }
    [[nodiscard]] std::uint32_t wordCount() const { return nodes.back().end; }
    [[nodiscard]] std::uint32_t edgeCount() const { return size32(edges.values()); }

    /// Calls visit(index, edge) for each edge of the node.
    template <typename Visit>
    void forEachEdge(NodeId node, const Visit& visit) const {
        for (std::uint32_t index = edges.start(node), end = edges.start(node + 1); index < end; ++index) {
            visit(index, edges.values()[index]);
        }
    }

    /// Calls visit(node, index, edge) for each rule of each span.
    template <typename Visit>
    void forEachRule(const Visit& visit) const {
        for (NodeId node = 1; node < nodes.size(); ++node) {
            if (nodes[node].isSpan) {
                forEachEdge(node,
                            [&](std::uint32_t index, const Edge& edge) { visit(nodes[node], index, edge); });
            }
        }
    }
};

/// One for each edge. A derivation weighs the product of its edges; zero masks an edge.
using Weights = std::vector<Scaled>;

struct WeightedForest {
    std::shared_ptr<const Forest> forest;
    Weights weights;
};

/// A value for each span of a sentence.
template <typename T>
class SpanTable {
public:
    explicit SpanTable(std::uint32_t wordCount = 0, const T& initial = {})
        : width_(wordCount + 1), cells_(std::size_t{width_} * width_, initial) {}

    T& operator[](Span span) { return cells_[span.begin * width_ + span.end]; }
    const T& operator[](Span span) const { return cells_[span.begin * width_ + span.end]; }

private:
    std::uint32_t width_;
    std::vector<T> cells_;
};

} // namespace sukima
