#include "core/parsing/decision.h"

#include "core/parsing/inside_outside.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

double derivationCount(const Forest& forest, const Weights& weights) {
    return totalWeight(forest, countingWeights(weights)).toDouble();
}

/// Demands the chosen derivation's spans and forbids all others.
std::vector<Constraint> bracketsOf(const Decision& decision) {
    std::vector<Constraint> constraints;
    for (std::uint32_t begin = 0; begin < decision.words.size(); ++begin) {
        for (std::uint32_t end = begin + 1; end <= decision.words.size(); ++end) {
            const Span span{begin, end};
            constraints.push_back(
                {span,
                 {},
                 std::ranges::find(decision.chosen, span, &Constraint::span) != decision.chosen.end()});
        }
    }
    return constraints;
}

/// The spans strictly inside `around` that no other of them covers.
std::vector<Span> outermostWithin(Span around, std::vector<Span> spans) {
    std::erase_if(spans, [&](Span span) { return span == around || !around.covers(span); });
    sortUnique(spans);
    std::vector<Span> outermost;
    std::ranges::copy_if(spans, std::back_inserter(outermost), [&](Span span) {
        return std::ranges::none_of(spans, [&](Span other) { return other != span && other.covers(span); });
    });
    return outermost;
}

/// The most general schema over `around` with these slots: only the words next to them, and punctuation at
/// the end, are anchors.
Pattern schemaWith(Span around, std::span<const Span> fillers, std::span<const Word> words,
                   WordIdentity identity) {
    Pattern pattern;
    for (std::uint32_t at = around.begin; at < around.end; ++at) {
        const bool isInside =
            std::ranges::any_of(fillers, [&](Span filler) { return filler.covers({at, at + 1}); });
        const bool isBeside = std::ranges::any_of(
            fillers, [&](Span filler) { return filler.begin == at + 1 || filler.end == at; });
        if (!isInside && (isBeside || (at + 1 == around.end && isPunctuation(words[at].form)))) {
            pattern.elements.push_back({identity.key(words[at])});
        } else if (pattern.elements.empty() || !pattern.elements.back().isSlot()) {
            pattern.elements.emplace_back();
        }
    }
    return pattern;
}

} // namespace

ReplayedDecision replayDecision(const Decision& decision, const WeightedForest& weighted,
                                const Grammar& grammar) {
    const Forest& forest = *weighted.forest;
    if (decision.verdict != Verdict::Chosen) {
        Weights weights = constrain(weighted, grammar, decision.answers);
        return {totalWeight(forest, weights).isZero() ? ReplayOutcome::Impossible : ReplayOutcome::Same,
                std::move(weights)};
    }
    Weights weights = constrain(weighted, grammar, decision.chosen);
    if (!totalWeight(forest, weights).isZero()) {
        return {ReplayOutcome::Same, std::move(weights)};
    }
    weights = constrain(weighted, grammar, bracketsOf(decision));
    if (totalWeight(forest, weights).isZero() && !decision.answers.empty()) {
        weights = constrain(weighted, grammar, decision.answers);
    }
    const double count = derivationCount(forest, weights);
    if (count == 0) {
        return {ReplayOutcome::Impossible, std::move(weights)};
    }
    return {count == 1 ? ReplayOutcome::Changed : ReplayOutcome::AmbiguousAgain, std::move(weights)};
}

Obstacle explainUnavailable(Span wanted, std::span<const Constraint> answers, std::span<const Word> words,
                            const Grammar& grammar) {
    const auto textOf = [&](Span span) { return runningText(formsOf(slice(words, span))); };
    Span around{0, size32(words)};
    std::vector<Span> demanded{wanted};
    for (const Constraint& answer : answers) {
        if (answer.holds && answer.span.crosses(wanted)) {
            return {Message::tr("“%1” cuts across “%2”, which you said is a unit.")
                        .arg(textOf(wanted))
                        .arg(textOf(answer.span))};
        }
        if (answer.holds && (answer.span.end == wanted.begin || answer.span.begin == wanted.end)) {
            return {Message::tr("“%1” touches “%2”, which you said is a unit, and two slots always have a "
                                "word between them.")
                        .arg(textOf(wanted))
                        .arg(textOf(answer.span))};
        }
        if (answer.holds) {
            demanded.push_back(answer.span);
            around = answer.span != wanted && answer.span.covers(wanted) && around.covers(answer.span)
                         ? answer.span
                         : around;
        }
    }
    const auto lacking = [&](Span span) -> std::optional<Pattern> {
        const std::vector<Span> fillers = outermostWithin(span, demanded);
        Pattern pattern = schemaWith(span, fillers, words, grammar.tree().table.identity);
        const std::optional<SchemaId> id = grammar.tree().find(pattern);
        return fillers.empty() || (id && !grammar.isBanned(*id)) ? std::nullopt
                                                                 : std::optional(std::move(pattern));
    };
    const bool isRuleFixed = std::ranges::any_of(answers, [&](const Constraint& answer) {
        return answer.span == around && answer.holds && !answer.rule.empty();
    });
    if (std::optional<Pattern> pattern = isRuleFixed ? std::nullopt : lacking(around)) {
        return {Message::tr("No schema has a slot for “%1” at this place.").arg(textOf(wanted)),
                std::move(pattern)};
    }
    if (std::optional<Pattern> pattern = lacking(wanted)) {
        return {Message::tr("No schema divides “%1” as your answers require.").arg(textOf(wanted)),
                std::move(pattern)};
    }
    return {Message::tr("Your other answers, or this scoring, rule out every derivation that has “%1”.")
                .arg(textOf(wanted))};
}

} // namespace sukima
