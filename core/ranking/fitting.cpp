#include "core/ranking/fitting.h"

#include "core/text/unicode.h"

namespace sukima {
namespace {

// A derivation's weight is the exponential of the sum of these.
constexpr double forFunctionAnchor = 2;
/// Less than a further schema costs, or one would be spent on spelling out each common word.
constexpr double forContentAnchor = 0.8;
constexpr double forPunctuationAnchor = 0.6;
constexpr double forSchemaUse = -1;
constexpr double forEachLogMatch = 0.02;
constexpr double forAddedSchema = 4;
/// A construction is a finding with a gap between its anchors, or a schema that the user added.
constexpr double forConstruction = 0.5;
constexpr double forPlainCombination = -1.5;
constexpr double forExtraBracket = -8;
constexpr double forExtraBracketOfConstruction = -1;
constexpr double forFillerWithoutContent = -2;
/// These two arise only outside a reading's own derivations.
constexpr double forStraySpan = -8;
constexpr double forUnitLeftFlat = -4;

double scoreAsAnchor(const Word& word) {
    if (isPunctuation(word.form)) {
        return forPunctuationAnchor;
    }
    return isContent(word.tag) ? forContentAnchor : forFunctionAnchor;
}

} // namespace

/// Builds the forest from the sentence down. What a span may divide into depends on both its ends, so spans
/// do not share their prefix nodes.
class SchemaFitter::Builder {
public:
    Builder(const SchemaFitter& fitter, const Pieces& pieces)
        : fitter_(fitter), pieces_(pieces), length_(size32(pieces.attachments().words())), nodes_(length_) {}

    Forest build() {
        nodeFor({0, length_});
        return std::move(forest_);
    }

private:
    /// The start of a schema, up to some word.
    struct Reached {
        std::uint32_t end = 0;
        NodeId node = 0;
    };

    struct Task {
        Span words;
        std::vector<Span> keptWhole;
        std::vector<Forest::Edge> rules;
    };

    /// A node for each place where the prefix can end, going on from those where its parent does.
    std::vector<Reached> place(const SchemaPaths::Prefix& prefix, std::span<const Reached> from,
                               const Task& task) {
        const SchemaPaths::Run& run = fitter_.paths_.runs[prefix.run];
        std::vector<Reached> reached;
        for (const std::uint32_t end : run.length == 0 ? std::span<const std::uint32_t>(&task.words.end, 1)
                                                       : fitter_.paths_.endsOf(run)) {
            const Span anchors{end - run.length, end};
            if (!task.words.covers(anchors) ||
                std::ranges::any_of(task.keptWhole, [&](Span kept) { return kept.overlaps(anchors); })) {
                continue;
            }
            std::vector<Forest::Edge> edges;
            for (const Reached before : from) {
                const Span filler{before.end, anchors.begin};
                if (prefix.category == noIndex && filler.begin == filler.end) {
                    edges.emplace_back();
                } else if (prefix.category != noIndex && filler != task.words &&
                           pieces_.mayFillSlot(filler)) {
                    edges.push_back({before.node, nodeFor(filler), prefix.category});
                }
            }
            if (!edges.empty()) {
                reached.push_back({end, forest_.addNode(edges, {task.words.begin, end}, false)});
            }
        }
        return reached;
    }

    void addSchemas(std::span<const std::uint32_t> prefixes, std::span<const Reached> from, Task& task) {
        for (const std::uint32_t index : prefixes) {
            const SchemaPaths::Prefix& prefix = fitter_.paths_.prefixes[index];
            const std::vector<Reached> reached = place(prefix, from, task);
            if (reached.empty()) {
                continue;
            }
            if (reached.back().end == task.words.end && fitter_.merits_.contains(prefix.schema)) {
                task.rules.push_back({reached.back().node, 0, prefix.schema});
            }
            addSchemas(fitter_.continuations_[index], reached, task);
        }
    }

    void addPlain(std::span<const Span> parts, std::optional<Span> inner, Task& task) {
        NodeId chain = 0;
        for (const Span part : parts) {
            const NodeId filler = part == inner ? bySchemaAlone(part) : nodeFor(part);
            chain = forest_.addNode(std::array{Forest::Edge{chain, filler, noIndex}},
                                    {task.words.begin, part.end}, false);
        }
        task.rules.push_back({chain, 0, plainRule});
    }

    /// The head and its nearest dependents may be joined first, if a schema does that.
    void addPlainCombinations(Task& task) {
        const std::vector<Span> plainest = pieces_.parts(task.words, std::nullopt);
        addPlain(plainest, std::nullopt, task);
        const std::uint32_t head = pieces_.headOf(task.words);
        for (const Span inner : pieces_.all()) {
            if (inner == task.words || !task.words.covers(inner) || pieces_.headOf(inner) != head ||
                pieces_.attachments().units().count(inner) < 2) {
                continue;
            }
            const std::vector<Span> parts = pieces_.parts(task.words, inner);
            if (!parts.empty() && parts != plainest && bySchemaAlone(inner) != noIndex) {
                addPlain(parts, inner, task);
            }
        }
    }

    /// noIndex if no schema fits.
    NodeId bySchemaAlone(Span words) {
        nodeFor(words);
        return nodes_[words].bySchema;
    }

    NodeId nodeFor(Span words) {
        if (nodes_[words].byAnyRule != noIndex) {
            return nodes_[words].byAnyRule;
        }
        Task task{words, pieces_.keptWhole(words)};
        addSchemas(fitter_.continuations_.back(), std::array{Reached{words.begin, 0}}, task);
        if (!task.rules.empty()) {
            nodes_[words].bySchema = forest_.addNode(task.rules, words, true);
        }
        if (task.keptWhole.empty() && pieces_.attachments().units().count(words) < 2) {
            task.rules.push_back({0, 0, flatRule});
        } else {
            addPlainCombinations(task);
        }
        nodes_[words].byAnyRule = forest_.addNode(task.rules, words, true);
        return nodes_[words].byAnyRule;
    }

    struct Nodes {
        NodeId byAnyRule = noIndex;
        NodeId bySchema = noIndex;
    };

    const SchemaFitter& fitter_;
    const Pieces& pieces_;
    std::uint32_t length_;
    SpanTable<Nodes> nodes_;
    Forest forest_;
};

SchemaFitter::SchemaFitter(const Grammar& grammar, std::span<const Word> words,
                           const EntrenchmentOf& entrenchmentOf)
    : grammar_(grammar) {
    const SchemaTree& tree = grammar.tree();
    const std::vector<Symbol> anchors = tree.asAnchors(tree.table.encode(words));
    grammar.index().find(anchors, SchemaIndex::Start::Anywhere, paths_);
    continuations_.resize(paths_.prefixes.size() + 1);
    for (std::uint32_t index = 0; index < paths_.prefixes.size(); ++index) {
        const SchemaPaths::Prefix& prefix = paths_.prefixes[index];
        (prefix.parent == noIndex ? continuations_.back() : continuations_[prefix.parent]).push_back(index);
        if (prefix.schema != noIndex && !grammar.isBanned(prefix.schema)) {
            merits_[prefix.schema] = meritOf(prefix.schema, entrenchmentOf(prefix.schema), words, anchors);
        }
    }
}

SchemaFitter::Merit SchemaFitter::meritOf(SchemaId schema, Entrenchment entrenchment,
                                          std::span<const Word> words, Symbols anchors) const {
    Merit merit{forSchemaUse + forEachLogMatch * std::log1p(entrenchment.matches)};
    std::uint32_t runs = 0;
    bool isInRun = false;
    for (const Symbol symbol : grammar_.tree().schemas[schema]) {
        if (symbol == slotSymbol) {
            isInRun = false;
            continue;
        }
        const Word& word =
            words[static_cast<std::size_t>(std::ranges::find(anchors, symbol) - anchors.begin())];
        merit.score += scoreAsAnchor(word);
        if (!isInRun && !isPunctuation(word.form)) {
            isInRun = true;
            ++runs;
        }
    }
    merit.isConstruction = grammar_.isAdded(schema) || (entrenchment.isFinding && runs > 1);
    merit.score +=
        (merit.isConstruction ? forConstruction : 0) + (grammar_.isAdded(schema) ? forAddedSchema : 0);
    return merit;
}

double SchemaFitter::scoreOf(SchemaId rule, Span words, const Pieces& pieces) const {
    const Attachments& all = pieces.attachments();
    const Merit merit = valueOr(merits_, rule, Merit{rule == plainRule ? forPlainCombination : 0});
    double score = merit.score;
    if (pieces.isExtra(words)) {
        score += merit.isConstruction ? forExtraBracketOfConstruction : forExtraBracket;
    }
    if (all.size() > 0 && all.units().count(words) == 0 &&
        std::ranges::none_of(slice(all.words(), words), isContent, &Word::tag)) {
        score += forFillerWithoutContent;
    }
    return score;
}

WeightedForest SchemaFitter::derivations(const Pieces& pieces, std::span<const Constraint> answers) const {
    const Shared<Forest> forest = share(Builder(*this, pieces).build());
    WeightedForest weighted{forest, Weights(forest->edgeCount(), Scaled(1))};
    forest->forEachRule([&](const Forest::Node& node, std::uint32_t index, const Forest::Edge& edge) {
        weighted.weights[index] = Scaled::fromLog(scoreOf(edge.label, node.span(), pieces));
    });
    if (!answers.empty()) {
        if (Weights limited = limitRules(weighted, grammar_, answers);
            !totalWeight(*forest, limited).isZero()) {
            weighted.weights = std::move(limited);
        }
    }
    return weighted;
}

Weights SchemaFitter::weighAgainst(const Forest& forest, const Pieces& pieces) const {
    Weights weights(forest.edgeCount(), Scaled(1));
    forest.forEachRule([&](const Forest::Node& node, std::uint32_t index, const Forest::Edge& edge) {
        const Span words = node.span();
        const std::uint32_t units = pieces.attachments().units().count(words);
        double score = scoreOf(edge.label, words, pieces);
        if (!pieces.mayFillSlot(words) && words.size() < forest.wordCount()) {
            score += forStraySpan;
        }
        if (edge.label == flatRule && units > 1) {
            score += forUnitLeftFlat * (units - 1);
        }
        weights[index] = Scaled::fromLog(score);
    });
    return weights;
}

} // namespace sukima
