#include "core/ranking/brackets.h"

#include "core/ranking/analysis.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

constexpr std::uint32_t shortestEvaluated = 3;
constexpr std::uint32_t longestEvaluated = 25;

/// For each prefix node, the most content words in one filler, in the alignment that spreads them most
/// evenly.
std::vector<std::uint32_t> largestFillers(const Forest& forest, const ContentWords& content) {
    std::vector<std::uint32_t> largest(forest.nodes.size());
    for (NodeId node = 1; node < forest.nodes.size(); ++node) {
        if (!forest.nodes[node].isSpan) {
            largest[node] = UINT32_MAX;
            for (const Forest::Edge& edge : forest.edges[node]) {
                largest[node] =
                    std::min(largest[node],
                             std::max(largest[edge.prefix], content.count(forest.nodes[edge.filler].span())));
            }
        }
    }
    return largest;
}

/// The score of the forest's derivation with the best F1. F1 is a ratio, so this is Dinkelbach's iteration
/// over searches in which a right bracket gains 1 - price and a wrong one loses the price.
BracketScore bestReachable(const Forest& forest, const ContentWords& content, std::span<const Span> gold) {
    const std::vector<std::uint32_t> largest = largestFillers(forest, content);
    BracketScore best = BracketScore::of({}, gold);
    for (double price = 0.01;; price = best.f1() / 2) {
        const Scaled right = Scaled::fromLog(1 - price);
        const Scaled wrong = Scaled::fromLog(-price);
        Weights weights(forest.edgeCount(), Scaled(1));
        forest.forEachRule([&](const Forest::Node& node, std::uint32_t index, const Forest::Edge& edge) {
            // A span adds no bracket if one of its fillers has all the same content words.
            if (content.isBracket(node.span()) && largest[edge.prefix] < content.count(node.span())) {
                weights[index] = std::ranges::binary_search(gold, content.core(node.span())) ? right : wrong;
            }
        });
        const BracketScore found = BracketScore::of(
            content.brackets(RankedDerivations(forest, weights).at(0).value().slotSpans()), gold);
        if (found.f1() <= best.f1()) {
            return best;
        }
        best = found;
    }
}

BracketEvaluation evaluateSentence(const Parser& parser, const GoldSentence& sentence) {
    const std::uint32_t length = size32(sentence.words);
    if (length < shortestEvaluated || length > longestEvaluated) {
        return {};
    }
    const ParsedSentence parsed = parser.parse(sentence.words);
    const ContentWords content(sentence.words, parser.grammar->tree().table);
    const std::vector<Span> gold = content.brackets(sentence.spans);
    const auto scoreOf = [&](std::span<const Span> spans) {
        return BracketScore::of(content.brackets(spans), gold);
    };

    BracketEvaluation result{1};
    Progress unwatched;
    const Analysis first =
        analyse(parser, {.decision = {sentence.words}, .readings = 1, .depth = 1}, unwatched);
    result.byScoring[static_cast<std::size_t>(Scoring::Guided)] =
        scoreOf(first.groups.front().shown().derivation.slotSpans());
    for (const Scoring scoring : {Scoring::Normalised, Scoring::Published}) {
        result.byScoring[static_cast<std::size_t>(scoring)] =
            scoreOf(bestDerivation(parser.score(parsed, scoring)).slotSpans());
    }
    std::vector<Span> prefixes;
    std::vector<Span> suffixes;
    for (std::uint32_t at = 1; at < length; ++at) {
        prefixes.push_back({0, at});
        suffixes.push_back({at, length});
    }
    result.leftBranching = scoreOf(prefixes);
    result.rightBranching = scoreOf(suffixes);
    result.bestInForest = bestReachable(*parsed.normalised.forest, content, gold);
    return result;
}

} // namespace

BracketScore BracketScore::of(std::span<const Span> proposedBrackets, std::span<const Span> goldBrackets) {
    const auto matches = std::ranges::count_if(
        proposedBrackets, [&](Span span) { return std::ranges::binary_search(goldBrackets, span); });
    return {static_cast<std::uint64_t>(matches), proposedBrackets.size(), goldBrackets.size()};
}

BracketScore& BracketScore::operator+=(const BracketScore& other) {
    return *this = {matched + other.matched, proposed + other.proposed, gold + other.gold};
}

BracketEvaluation evaluateBrackets(const Parser& parser, std::span<const GoldSentence> treebank,
                                   Progress& progress) {
    progress.begin(Message::tr("Comparing brackets"), treebank.size());
    BracketEvaluation total;
    for (const BracketEvaluation& one : mapEach(treebank.size(), [&](std::uint32_t index) {
             progress.advance();
             return evaluateSentence(parser, treebank[index]);
         })) {
        total.sentences += one.sentences;
        for (std::size_t scoring = 0; scoring < total.byScoring.size(); ++scoring) {
            total.byScoring[scoring] += one.byScoring[scoring];
        }
        total.leftBranching += one.leftBranching;
        total.rightBranching += one.rightBranching;
        total.bestInForest += one.bestInForest;
    }
    return total;
}

} // namespace sukima
