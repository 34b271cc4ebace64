#include "core/parsing/decision.h"
#include "core/support/limits.h"

namespace sukima {
namespace {

constexpr std::array<WordIdentity, 4> allIdentities{
    {{false, false}, {false, true}, {true, false}, {true, true}}};

/// The rule of one node of the chosen derivation, as its words and the nodes below it spell it.
std::string ruleFromWords(const Decision& decision, std::size_t node, WordIdentity identity) {
    const Span span = decision.chosen[node].span;
    Pattern pattern;
    std::size_t next = node + 1;
    const auto startsAt = [&](std::uint32_t at) {
        return next < decision.chosen.size() && decision.chosen[next].span.begin == at &&
               span.covers(decision.chosen[next].span);
    };
    for (std::uint32_t at = span.begin; at < span.end;) {
        if (!startsAt(at)) {
            pattern.elements.push_back({identity.key(decision.words[at++])});
            continue;
        }
        pattern.elements.emplace_back();
        at = decision.chosen[next].span.end;
        while (next < decision.chosen.size() && decision.chosen[next].span.begin < at) {
            ++next;
        }
    }
    return pattern.slotCount() == 0 ? std::string(flatRuleName) : pattern.text();
}

bool spellsItsWords(const Decision& decision, WordIdentity identity) {
    for (std::size_t node = 0; node < decision.chosen.size(); ++node) {
        if (decision.chosen[node].rule != ruleFromWords(decision, node, identity)) {
            return false;
        }
    }
    return true;
}

bool isRule(const std::string& rule) {
    try {
        return rule.empty() || rule == flatRuleName || Pattern::fromText(rule).slotCount() > 0;
    } catch (const Error&) {
        return false;
    }
}

/// Spells each anchor as the first word that it can be, from the left. Anchors that find none stay.
std::string respelledRule(const std::string& rule, std::span<const Word> words, WordIdentity from,
                          WordIdentity to) {
    Pattern pattern = Pattern::fromText(rule);
    auto next = words.begin();
    for (PatternElement& element : pattern.elements) {
        const auto found = std::find_if(next, words.end(), [&](const Word& word) {
            return element.isSlot() || from.key(word) == element.word;
        });
        if (found != words.end()) {
            element.word = element.isSlot() ? std::string() : to.key(*found);
            next = found + 1;
        }
    }
    return pattern.text();
}

} // namespace

bool fitsItsWords(const Decision& decision) {
    const Sentence& words = decision.words;
    const auto fits = [&](const Constraint& claim) {
        return claim.span.begin < claim.span.end && claim.span.end <= words.size() && isRule(claim.rule);
    };
    const auto isBlank = [](const Word& word) { return word.form.empty() || word.lemma.empty(); };
    if (words.empty() || words.size() > limits::parsedWords || std::ranges::any_of(words, isBlank) ||
        !std::ranges::all_of(decision.answers, fits) || !std::ranges::all_of(decision.chosen, fits)) {
        return false;
    }
    if (decision.verdict != Verdict::Chosen) {
        return decision.chosen.empty();
    }
    return !decision.chosen.empty() && decision.chosen.front().span == Span{0, size32(words)} &&
           std::ranges::any_of(allIdentities,
                               [&](WordIdentity each) { return spellsItsWords(decision, each); });
}

void respellRules(Decision& decision, WordIdentity from, WordIdentity to) {
    if (from == to) {
        return;
    }
    for (std::size_t node = 0; node < decision.chosen.size(); ++node) {
        decision.chosen[node].rule = ruleFromWords(decision, node, to);
    }
    for (Constraint& answer : decision.answers) {
        if (!answer.rule.empty() && answer.rule != flatRuleName) {
            answer.rule = respelledRule(answer.rule, slice(decision.words, answer.span), from, to);
        }
    }
}

void addAnswer(Decision& decision, const Constraint& answer) {
    std::erase_if(decision.answers, [&](const Constraint& earlier) {
        return earlier.span == answer.span && earlier.rule == answer.rule;
    });
    decision.answers.push_back(answer);
    if (decision.verdict == Verdict::Chosen) {
        decision.verdict = Verdict::Open;
        decision.chosen.clear();
    }
}

void giveVerdict(Decision& decision, Verdict verdict, std::vector<Constraint> chosen) {
    const bool isRepeat = decision.verdict == verdict && decision.chosen == chosen;
    decision.verdict = isRepeat ? Verdict::Open : verdict;
    decision.chosen = isRepeat ? std::vector<Constraint>() : std::move(chosen);
}

void startOver(Decision& decision) {
    decision = {.words = decision.words, .note = decision.note};
}

} // namespace sukima
