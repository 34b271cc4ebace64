#include "core/parsing/decision.h"

#include "core/support/limits.h"

namespace sukima {
namespace {

constexpr std::array<WordIdentity, 4> allIdentities{
    {{false, false}, {false, true}, {true, false}, {true, true}}};

/// The rule of one node of a derivation, as its words and the nodes below it spell it.
std::string ruleFromWords(std::span<const Constraint> nodes, std::size_t node, std::span<const Word> words,
                          WordIdentity identity) {
    const Span span = nodes[node].span;
    Pattern pattern;
    std::size_t next = node + 1;
    const auto startsAt = [&](std::uint32_t at) {
        return next < nodes.size() && nodes[next].span.begin == at && span.covers(nodes[next].span);
    };
    for (std::uint32_t at = span.begin; at < span.end;) {
        if (!startsAt(at)) {
            pattern.elements.push_back({identity.key(words[at++])});
            continue;
        }
        pattern.elements.emplace_back();
        at = nodes[next].span.end;
        while (next < nodes.size() && nodes[next].span.begin < at) {
            ++next;
        }
    }
    const bool isWhole = pattern.slotCount() == 0;
    return nodes[node].rule == (isWhole ? flatRuleName : plainRuleName) ? nodes[node].rule : pattern.text();
}

/// From the whole sentence down and from the left, with no two that cross.
bool isTreeOver(std::span<const Constraint> nodes, std::uint32_t words) {
    for (std::size_t node = 1; node < nodes.size(); ++node) {
        const Span span = nodes[node].span;
        const auto comesBefore = [&](const Constraint& earlier) {
            return earlier.span.end <= span.begin || (earlier.span != span && earlier.span.covers(span));
        };
        if (!std::ranges::all_of(nodes.first(node), comesBefore)) {
            return false;
        }
    }
    return !nodes.empty() && nodes.front().span == Span{0, words};
}

bool spellsItsWords(std::span<const Constraint> nodes, std::span<const Word> words) {
    const auto spellsBy = [&](WordIdentity identity) {
        for (std::size_t node = 0; node < nodes.size(); ++node) {
            if (nodes[node].rule != ruleFromWords(nodes, node, words, identity)) {
                return false;
            }
        }
        return true;
    };
    return isTreeOver(nodes, size32(words)) && std::ranges::any_of(allIdentities, spellsBy);
}

bool namesSchema(const std::string& rule) {
    return !rule.empty() && rule != flatRuleName && rule != plainRuleName;
}

bool isRule(const std::string& rule) {
    try {
        return !namesSchema(rule) || !Pattern::fromText(rule).elements.empty();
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

std::vector<Constraint> AcceptedReading::claims() const {
    std::vector<Constraint> all = derivation;
    all.insert(all.end(), attachments.begin(), attachments.end());
    return all;
}

bool AcceptedReading::agreesWith(const Constraint& answer) const {
    const auto saysIt = [&](const Constraint& claim) {
        return claim.span == answer.span && claim.head == answer.head &&
               (answer.rule.empty() || claim.rule == answer.rule);
    };
    return std::ranges::any_of(claims(), saysIt) == answer.holds;
}

std::vector<std::vector<Constraint>> Decision::claims() const {
    const auto fitsAnswers = [&](const AcceptedReading& reading) {
        return std::ranges::all_of(answers,
                                   [&](const Constraint& answer) { return reading.agreesWith(answer); });
    };
    std::vector<std::vector<Constraint>> all;
    if (verdict != Verdict::Chosen && std::ranges::none_of(accepted, fitsAnswers)) {
        all.push_back(answers);
    }
    std::ranges::transform(accepted, std::back_inserter(all), &AcceptedReading::claims);
    return all;
}

const Decision* findDecision(std::span<const Decision> decisions, std::span<const Word> words) {
    const auto found = std::ranges::find_if(decisions, [&](const Decision& decision) {
        return std::ranges::equal(decision.words, words, {}, &Word::form, &Word::form);
    });
    return found == decisions.end() ? nullptr : &*found;
}

bool fitsItsWords(const Decision& decision) {
    const Sentence& words = decision.words;
    const auto fits = [&](const Constraint& claim) {
        return claim.span.begin < claim.span.end && claim.span.end <= words.size() && isRule(claim.rule) &&
               (!claim.isAttachment() || claim.head < words.size()) &&
               (claim.rival == noIndex || claim.rival < words.size());
    };
    const auto isSound = [&](const AcceptedReading& reading) {
        return std::ranges::all_of(reading.claims(), fits) && spellsItsWords(reading.derivation, words);
    };
    const auto isBlank = [](const Word& word) { return word.form.empty() || word.lemma.empty(); };
    const std::size_t accepted = decision.accepted.size();
    const bool fitsVerdict = decision.verdict == Verdict::Ambiguous
                                 ? accepted <= mostAcceptedReadings
                                 : accepted == (decision.verdict == Verdict::Chosen ? 1 : 0);
    return fitsVerdict && !words.empty() && words.size() <= limits::parsedWords &&
           std::ranges::none_of(words, isBlank) && std::ranges::all_of(decision.answers, fits) &&
           std::ranges::all_of(decision.accepted, isSound) && decision.replaced.fits(size32(words));
}

void spellRules(std::span<Constraint> derivation, std::span<const Word> words, WordIdentity identity) {
    for (std::size_t node = 0; node < derivation.size(); ++node) {
        derivation[node].rule = ruleFromWords(derivation, node, words, identity);
    }
}

void respellRules(Decision& decision, WordIdentity from, WordIdentity to) {
    if (from == to) {
        return;
    }
    for (AcceptedReading& reading : decision.accepted) {
        spellRules(reading.derivation, decision.words, to);
    }
    for (Constraint& answer : decision.answers) {
        if (namesSchema(answer.rule)) {
            answer.rule = respelledRule(answer.rule, slice(decision.words, answer.span), from, to);
        }
    }
}

void addAnswer(Decision& decision, const Constraint& answer) {
    std::erase_if(decision.answers, [&](const Constraint& earlier) {
        const bool isOtherHead = earlier.isAttachment() && answer.isAttachment() && answer.holds;
        return earlier.span == answer.span && earlier.rule == answer.rule &&
               (earlier.head == answer.head || isOtherHead);
    });
    decision.answers.push_back(answer);
    if (decision.verdict == Verdict::Chosen && !decision.accepted.front().agreesWith(answer)) {
        std::erase_if(decision.accepted,
                      [](const AcceptedReading& reading) { return reading.paraphrase.empty(); });
        decision.verdict = decision.accepted.empty() ? Verdict::Open : Verdict::Ambiguous;
    }
}

AcceptedReading& acceptReading(Decision& decision, AcceptedReading reading,
                               std::optional<std::uint32_t> known, Verdict verdict) {
    decision.verdict = verdict;
    if (known) {
        reading = decision.accepted[*known];
    }
    if (verdict == Verdict::Chosen) {
        decision.accepted.clear();
    } else if (known) {
        return decision.accepted[*known];
    }
    return decision.accepted.emplace_back(std::move(reading));
}

void withdrawReading(Decision& decision, std::uint32_t place) {
    decision.accepted.erase(decision.accepted.begin() + place);
    decision.verdict = decision.accepted.empty() ? Verdict::Open : Verdict::Ambiguous;
}

void chooseReading(Decision& decision, AcceptedReading reading, std::optional<std::uint32_t> known) {
    if (decision.verdict == Verdict::Chosen && known &&
        decision.accepted.front().derivation == reading.derivation) {
        return withdrawReading(decision, 0);
    }
    if (known) {
        reading.paraphrase = decision.accepted[*known].paraphrase;
    }
    acceptReading(decision, std::move(reading), std::nullopt, Verdict::Chosen);
}

void toggleReading(Decision& decision, AcceptedReading reading, std::optional<std::uint32_t> known) {
    if (known && decision.verdict == Verdict::Ambiguous) {
        return withdrawReading(decision, *known);
    }
    acceptReading(decision, std::move(reading), known, Verdict::Ambiguous);
}

void toggleNoneRight(Decision& decision) {
    decision.verdict = decision.verdict == Verdict::NoneRight ? Verdict::Open : Verdict::NoneRight;
    decision.accepted.clear();
}

void startOver(Decision& decision) {
    decision.answers.clear();
    decision.verdict = Verdict::Open;
    decision.accepted.clear();
}

} // namespace sukima
