#include "core/model/normalised.h"

namespace sukima {
namespace {

/// The trained rule probabilities with the user's steering laid over them, so that it needs no training:
/// added schemas share a fixed part of the mass, and that of banned ones goes to the flat rule.
class SteeredRules {
public:
    SteeredRules(const RuleTable& table, const Grammar& grammar)
        : table_(table), grammar_(grammar), trainedShare_(grammar.added().empty() ? 1 : 1 - addedShare) {}

    [[nodiscard]] double probability(const RuleTable::Between& between, SchemaId rule) const {
        double trained = trainedProbability(between, rule);
        if (rule == flatRule) {
            for (const SchemaId banned : grammar_.banned()) {
                trained += trainedProbability(between, banned);
            }
        }
        return trainedShare_ * trained +
               (grammar_.isAdded(rule) ? addedShare / real(grammar_.added().size()) : 0);
    }

    [[nodiscard]] std::vector<double> all(const RuleTable::Between& between) const {
        std::vector<double> probabilities = between.all();
        probabilities.resize(grammar_.tree().size());
        for (double& value : probabilities) {
            value *= trainedShare_;
        }
        probabilities[flatRule] = probability(between, flatRule);
        for (const SchemaId rule : grammar_.added()) {
            probabilities[rule] = probability(between, rule);
        }
        for (const SchemaId rule : grammar_.banned()) {
            probabilities[rule] = 0;
        }
        return probabilities;
    }

private:
    static constexpr double addedShare = 0.005;

    [[nodiscard]] double trainedProbability(const RuleTable::Between& between, SchemaId rule) const {
        return rule < table_.ruleCount() ? between.probability(rule) : 0;
    }

    const RuleTable& table_;
    const Grammar& grammar_;
    double trainedShare_;
};

/// An anchor of a schema of phrases stands for every form of its headword, so the form has its probability.
/// A rule pays for all the words of its span, and each slot gives back what its filler was charged.
void chargeAnchorForms(const Forest& forest, const Grammar& grammar, Symbols sentence, Weights& weights) {
    if (!grammar.tree().isOfPhrases()) {
        return;
    }
    std::vector<Scaled> before{Scaled(1)};
    for (const Symbol word : sentence) {
        before.push_back(before.back() * Scaled(grammar.formShare(word)));
    }
    for (NodeId node = 1; node < forest.nodes.size(); ++node) {
        const Span span = forest.nodes[node].span();
        forest.forEachEdge(node, [&](std::uint32_t index, const Forest::Edge& edge) {
            if (forest.nodes[node].isSpan && edge.label != flatRule) {
                weights[index] *= before[span.end] / before[span.begin];
            } else if (!forest.nodes[node].isSpan && edge.filler != 0) {
                const Span filler = forest.nodes[edge.filler].span();
                weights[index] *= before[filler.begin] / before[filler.end];
            }
        });
    }
}

} // namespace

NormalisedModel NormalisedModel::load(BlobReader& blob, const SchemaTree& grown) {
    const TokenMap tokens(grown.table);
    return {tokens, std::make_shared<Speller>(blob, tokens.tokenCount()), RuleTable(blob, grown.size()),
            FillerModel(blob, grown.table)};
}

void NormalisedModel::save(BlobWriter& blob) const {
    speller->save(blob);
    rules.save(blob);
    fillers.save(blob);
}

Weights NormalisedModel::weigh(const Forest& forest, const Grammar& grammar,
                               SpelledSentence& sentence) const {
    const SteeredRules steered(rules, grammar);
    Weights weights(forest.edgeCount(), Scaled(1));
    for (NodeId node = 1; node < forest.nodes.size(); ++node) {
        if (!forest.nodes[node].isSpan) {
            continue;
        }
        const Span span = forest.nodes[node].span();
        const RuleTable::Between between =
            rules.between(sentence.token(span.begin - 1), sentence.token(span.end));
        forest.forEachEdge(node, [&](std::uint32_t index, const Forest::Edge& edge) {
            weights[index] = Scaled(steered.probability(between, edge.label));
            if (edge.label == flatRule) {
                weights[index] *= sentence.fillerProbability(span);
            }
        });
    }
    chargeAnchorForms(forest, grammar, sentence.symbols(), weights);
    return weights;
}

Weights NormalisedModel::weigh(const Forest& forest, const Grammar& grammar, Symbols sentence) const {
    SpelledSentence spelled(*speller, fillers, tokens, sentence);
    return weigh(forest, grammar, spelled);
}

std::vector<double> NormalisedModel::ruleProbabilities(const Grammar& grammar, Token left,
                                                       Token right) const {
    return SteeredRules(rules, grammar).all(rules.between(left, right));
}

Scaled NormalisedModel::flatProbability(Symbols sentence) const {
    // The speller alone: the filler model's factors were trained beside the schemas.
    Speller::Context context = speller->start();
    Scaled product(1 / (1 - speller->probability(context, edgeToken)));
    for (const Symbol symbol : sentence) {
        product *= Scaled(speller->probability(context, tokens(symbol)));
        context = speller->after(context, tokens(symbol));
    }
    return product * Scaled(speller->probability(context, edgeToken));
}

} // namespace sukima
