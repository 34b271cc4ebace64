#include "core/parsing/constraints.h"

#include "core/support/ordering.h"

namespace sukima {
namespace {

/// noIndex for a schema that the grammar lacks.
SchemaId ruleNamed(std::string_view name, const Grammar& grammar) {
    if (name == plainRuleName) {
        return plainRule;
    }
    return name == flatRuleName ? flatRule : grammar.tree().find(Pattern::fromText(name)).value_or(noIndex);
}

// A derivation has the span D exactly if no span around D is flat or has an anchor in D: slots are never
// adjacent, so D then lies within one slot, and so on down. Both tests are local to an edge.
bool breaksDemand(const Forest& forest, const Forest::Node& node, const Forest::Edge& edge, Span demanded) {
    const Span words = node.span();
    if (node.isSpan) {
        return words.crosses(demanded) ||
               (edge.label == flatRule && words != demanded && words.covers(demanded));
    }
    if (words.begin > demanded.begin || demanded.covers(words)) {
        return false;
    }
    if (edge.filler == 0) {
        return words.overlaps(demanded);
    }
    const Span filler = forest.nodes[edge.filler].span();
    const bool followsAnchorInside = filler.begin > demanded.begin && filler.begin <= demanded.end;
    return followsAnchorInside || (filler.end < words.end && Span{filler.end, words.end}.overlaps(demanded));
}

/// Follows a derivation's nodes down a forest.
class Tracer {
public:
    Tracer(const WeightedForest& weighted, const Derivation& derivation)
        : forest_(*weighted.forest), weights_(weighted.weights), derivation_(derivation) {}

    [[nodiscard]] Scaled span(NodeId node, std::uint32_t placed) const {
        Scaled weight;
        forest_.forEachEdge(node, [&](std::uint32_t index, const Forest::Edge& edge) {
            if (edge.label == derivation_.nodes[placed].rule) {
                weight += weights_[index] * prefix(edge.prefix, derivation_.childrenOf(placed));
            }
        });
        return weight;
    }

private:
    [[nodiscard]] Scaled prefix(NodeId node, std::span<const std::uint32_t> children) const {
        Scaled weight(node == 0 && children.empty() ? 1 : 0);
        forest_.forEachEdge(node, [&](std::uint32_t index, const Forest::Edge& edge) {
            if (edge.filler == 0) {
                weight = weights_[index];
            } else if (!children.empty() &&
                       forest_.nodes[edge.filler].span() == derivation_.nodes[children.back()].span) {
                weight = weights_[index] * span(edge.filler, children.back()) *
                         prefix(edge.prefix, children.first(children.size() - 1));
            }
        });
        return weight;
    }

    const Forest& forest_;
    const Weights& weights_;
    const Derivation& derivation_;
};

} // namespace

std::vector<Span> demandedSpans(std::span<const Constraint> constraints) {
    std::vector<Span> demanded;
    for (const Constraint& constraint : constraints) {
        if (constraint.holds && !constraint.isAttachment()) {
            demanded.push_back(constraint.span);
        }
    }
    sortUnique(demanded);
    return demanded;
}

std::string ruleName(SchemaId rule, const Grammar& grammar) {
    return rule == plainRule ? std::string(plainRuleName) : grammar.tree().pattern(rule).text();
}

std::vector<Constraint> constraintsFor(const Derivation& derivation, const Grammar& grammar) {
    std::vector<Constraint> constraints;
    constraints.reserve(derivation.nodes.size());
    for (const Derivation::Node& node : derivation.nodes) {
        constraints.push_back({node.span, ruleName(node.rule, grammar)});
    }
    return constraints;
}

std::optional<Derivation> derivationFrom(std::span<const Constraint> nodes, const Grammar& grammar) {
    Derivation derivation;
    for (const Constraint& node : nodes) {
        Derivation::Node placed{node.span, ruleNamed(node.rule, grammar)};
        if (placed.rule == noIndex || grammar.isBanned(placed.rule)) {
            return std::nullopt;
        }
        for (std::uint32_t above = 0; above < derivation.nodes.size(); ++above) {
            placed.parent = derivation.nodes[above].span.covers(node.span) ? above : placed.parent;
        }
        if (placed.parent != noIndex) {
            const SchemaId around = derivation.nodes[placed.parent].rule;
            const std::size_t slot = derivation.childrenOf(placed.parent).size();
            placed.category = isSchema(around) ? grammar.index().categoriesOf(around)[slot] : noIndex;
        }
        derivation.nodes.push_back(placed);
    }
    return derivation;
}

Weights limitRules(const WeightedForest& weighted, const Grammar& grammar,
                   std::span<const Constraint> constraints) {
    struct RuleLimit {
        std::optional<SchemaId> rule;
        bool holds;

        [[nodiscard]] bool isBrokenBy(SchemaId used) const { return (!rule || *rule == used) != holds; }
    };
    SpanTable<std::vector<RuleLimit>> limits(weighted.forest->wordCount());
    for (const Constraint& constraint : constraints) {
        if (!constraint.isAttachment()) {
            limits[constraint.span].push_back(
                {constraint.rule.empty() ? std::nullopt : std::optional(ruleNamed(constraint.rule, grammar)),
                 constraint.holds});
        }
    }
    Weights weights = weighted.weights;
    weighted.forest->forEachRule(
        [&](const Forest::Node& node, std::uint32_t index, const Forest::Edge& edge) {
            if (std::ranges::any_of(limits[node.span()],
                                    [&](const RuleLimit& limit) { return limit.isBrokenBy(edge.label); })) {
                weights[index] = Scaled();
            }
        });
    return weights;
}

Weights constrain(const WeightedForest& weighted, const Grammar& grammar,
                  std::span<const Constraint> constraints) {
    const Forest& forest = *weighted.forest;
    const std::vector<Span> demanded = demandedSpans(constraints);
    Weights weights = limitRules(weighted, grammar, constraints);
    for (NodeId id = 1; id < forest.nodes.size() && !demanded.empty(); ++id) {
        forest.forEachEdge(id, [&](std::uint32_t index, const Forest::Edge& edge) {
            const auto isBroken = [&](Span span) {
                return breaksDemand(forest, forest.nodes[id], edge, span);
            };
            if (std::ranges::any_of(demanded, isBroken)) {
                weights[index] = Scaled();
            }
        });
    }
    return weights;
}

Scaled weightIn(const WeightedForest& weighted, const Derivation& derivation) {
    return Tracer(weighted, derivation).span(weighted.forest->root(), 0);
}

} // namespace sukima
