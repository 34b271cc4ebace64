#include "core/parsing/discriminants.h"

#include "core/support/ordering.h"

namespace sukima {
namespace {

double answerEntropy(double yes) {
    return yes <= 0 || yes >= 1 ? 0 : -yes * std::log2(yes) - (1 - yes) * std::log2(1 - yes);
}

struct Shares {
    double ofMass = 0;
    double ofCount = 0;
};

} // namespace

std::vector<Discriminant> findDiscriminants(const Forest& forest, const Weights& weights,
                                            const Posteriors& posteriors, std::size_t most) {
    const Posteriors counts = edgePosteriors(forest, countingWeights(weights));
    const double total = counts.total.toDouble();
    std::vector<std::pair<double, Discriminant>> scored;
    const auto consider = [&](Span span, std::optional<SchemaId> rule, Shares shares) {
        const double yes = std::round(shares.ofCount * total);
        // Past 10^10 derivations, rounding hides a remainder that small.
        if (yes >= 1 && total - yes >= std::max(1.0, total * 1e-10)) {
            // Of two questions that divide alike, the one about a span alone is easier to answer.
            const double score =
                (answerEntropy(shares.ofMass) + answerEntropy(shares.ofCount)) * (rule ? 0.98 : 1);
            scored.emplace_back(score,
                                Discriminant{span, rule, std::min(1.0, shares.ofMass), yes, total - yes});
        }
    };

    // In a forest divided by category, the nodes of one span are consecutive and may repeat a rule.
    std::vector<std::pair<SchemaId, Shares>> rules;
    Span current;
    const auto finishSpan = [&] {
        std::ranges::stable_sort(rules, {}, &std::pair<SchemaId, Shares>::first);
        Shares ofSpan;
        Shares ofRule;
        for (std::size_t index = 0; index < rules.size(); ++index) {
            for (Shares* sum : {&ofSpan, &ofRule}) {
                sum->ofMass += rules[index].second.ofMass;
                sum->ofCount += rules[index].second.ofCount;
            }
            if (index + 1 == rules.size() || rules[index + 1].first != rules[index].first) {
                // A span that has one rule only is the same question as that rule.
                if (rules.front().first != rules.back().first) {
                    consider(current, rules[index].first, ofRule);
                }
                ofRule = {};
            }
        }
        consider(current, std::nullopt, ofSpan);
        rules.clear();
    };
    forest.forEachRule([&](const Forest::Node& node, std::uint32_t index, const Forest::Edge& edge) {
        if (node.span() != current) {
            finishSpan();
            current = node.span();
        }
        if (counts.ofEdge[index] > 0) {
            rules.emplace_back(edge.label, Shares{posteriors.ofEdge[index], counts.ofEdge[index]});
        }
    });
    finishSpan();

    std::vector<std::uint32_t> order = indices(scored.size());
    const auto last = order.begin() + static_cast<std::ptrdiff_t>(std::min(most, order.size()));
    std::partial_sort(order.begin(), last, order.end(), [&](std::uint32_t a, std::uint32_t b) {
        return std::pair(scored[a].first, a) > std::pair(scored[b].first, b);
    });
    std::vector<Discriminant> best;
    std::transform(order.begin(), last, std::back_inserter(best),
                   [&](std::uint32_t index) { return scored[index].second; });
    return best;
}

} // namespace sukima
