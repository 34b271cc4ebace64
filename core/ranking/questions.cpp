#include "core/ranking/questions.h"

#include "core/support/ordering.h"

namespace sukima {
namespace {

/// These units as what something goes with: "the man", without any "of" or "and" before it.
Span targetWords(const ReadingLayout& layout, Span units) {
    using enum PartOfSpeech;
    const Attachments& all = layout.attachments();
    Span words = layout.wordsOf(units);
    while (!all.units().has(words.begin) &&
           contains(std::array{Adposition, Subordinator, Coordinator}, all.words()[words.begin].tag)) {
        ++words.begin;
    }
    return words;
}

/// A phrase beyond a coordination that goes with its first conjunct goes with them all.
Span targetOf(const ReadingLayout& layout, std::uint32_t unit, std::uint32_t head) {
    if (head == unit) {
        return {};
    }
    const Attachments& all = layout.attachments();
    Span units{head, head + 1};
    for (std::uint32_t next = head + 1; next < unit && !all.isConjunct(unit); ++next) {
        if (layout.reading().heads[next] == head && all.isConjunct(next) &&
            isNominal(all.words()[all.units()[next]].tag)) {
            units.end = next + 1;
        }
    }
    return targetWords(layout, units);
}

/// The unit's phrase, as far as it stays clear of the heads that it may have. The main predicate stands for
/// itself.
Span phraseWords(const ReadingLayout& layout, std::uint32_t unit, std::span<const std::uint32_t> heads) {
    const bool mayLead = contains(heads, unit) && layout.reading().heads[unit] == unit;
    Span units = mayLead ? Span{unit, unit + 1} : layout.reading().phrases()[unit];
    for (const std::uint32_t head : heads) {
        if (head < unit && head >= units.begin) {
            units.begin = unit;
        } else if (head > unit && head < units.end) {
            units.end = unit + 1;
        }
    }
    return layout.wordsOf(units);
}

Tie::Kind kindOf(const Attachments& all, std::uint32_t unit) {
    return all.isConjunct(unit) ? Tie::Kind::Coordination : Tie::Kind::Attachment;
}

Tie tieBetween(const ReadingLayout& layout, std::uint32_t unit, std::uint32_t head) {
    return {kindOf(layout.attachments(), unit), phraseWords(layout, unit, std::array{head}),
            targetOf(layout, unit, head)};
}

Tie scopeTie(const ReadingLayout& layout, const ScopeSite& site, Span scope) {
    const std::uint32_t noun = site.wide.begin;
    return {Tie::Kind::Scope, layout.wordsOf({site.narrow.begin, noun}),
            layout.attachments().units().wordsOf(scope == site.wide ? scope : Span{noun, noun + 1})};
}

/// Of those between the unit and this head; noIndex if there is none.
std::uint32_t nearestRival(std::span<const std::uint32_t> heads, std::uint32_t unit, std::uint32_t head) {
    std::uint32_t nearest = head;
    for (const std::uint32_t other : heads) {
        if (other > std::min(unit, nearest) && other < std::max(unit, nearest)) {
            nearest = other;
        }
    }
    return nearest == head ? noIndex : nearest;
}

Question aboutHead(const ReadingForest& forest, const ReadingLayout& first, std::uint32_t unit) {
    const Attachments& all = forest.attachments();
    const auto probabilityOf = [&](std::uint32_t head) {
        return forest.choiceProbabilities()[all.arc(unit, head)];
    };
    std::vector<std::uint32_t> heads = orderByDescending(all.size(), probabilityOf);
    std::erase_if(heads, [&](std::uint32_t head) { return probabilityOf(head) == 0; });
    constexpr double leastForThird = 0.01;
    const auto likely = std::ranges::count_if(
        heads, [&](std::uint32_t head) { return probabilityOf(head) >= leastForThird; });
    keepFirst(heads, std::clamp<std::size_t>(static_cast<std::size_t>(likely), 2, Question::mostOptions));
    std::ranges::sort(heads, {}, [&](std::uint32_t head) { return head == unit ? noIndex : head; });
    Question question{kindOf(all, unit), phraseWords(first, unit, heads)};
    for (const std::uint32_t head : heads) {
        Constraint answer = Constraint::attaching(all.units()[unit], all.units()[head]);
        if (const std::uint32_t rival = nearestRival(heads, unit, head); rival != noIndex) {
            answer.rival = all.units()[rival];
        }
        question.options.push_back({targetOf(first, unit, head), answer, std::min(1.0, probabilityOf(head))});
    }
    return question;
}

Question aboutScope(const ReadingForest& forest, const ReadingLayout& first, const ScopeSite& site) {
    const Attachments& all = forest.attachments();
    const std::uint32_t noun = site.wide.begin;
    Question question{Tie::Kind::Scope, scopeTie(first, site, site.wide).phrase};
    for (const auto& [scope, choice] :
         {std::pair(site.narrow, all.narrowScope(noun)), {site.wide, all.wideScope(noun)}}) {
        if (const double probability = forest.choiceProbabilities()[choice]; probability > 0) {
            question.options.push_back(
                {scopeTie(first, site, scope).target, {all.units().wordsOf(scope)}, probability});
        }
    }
    return question;
}

double entropyOf(const Question& question) {
    double bits = 0;
    for (const Question::Option& option : question.options) {
        bits -= option.probability * std::log2(option.probability);
    }
    return bits;
}

} // namespace

std::vector<Constraint> Question::denials() const {
    std::vector<Constraint> all;
    for (const Option& option : options) {
        all.push_back(option.answer);
        all.back().holds = false;
    }
    return all;
}

std::vector<Question> findQuestions(const ReadingForest& forest, const ReadingLayout& first) {
    std::vector<Question> questions;
    for (std::uint32_t unit = 0; unit < forest.attachments().size(); ++unit) {
        questions.push_back(aboutHead(forest, first, unit));
        if (const std::optional<ScopeSite>& site = forest.attachments().scopeAt(unit)) {
            questions.push_back(aboutScope(forest, first, *site));
        }
    }
    std::erase_if(questions, [](const Question& question) { return question.options.size() < 2; });
    std::ranges::stable_sort(questions, std::greater(), entropyOf);
    return questions;
}

std::vector<Tie> differences(const ReadingLayout& reading, const Bracketing& other) {
    const Bracketing& own = reading.reading();
    std::vector<Tie> ties;
    for (std::uint32_t unit = 0; unit < own.heads.size(); ++unit) {
        if (const std::optional<ScopeSite>& site = reading.attachments().scopeAt(unit)) {
            for (const Span scope : {site->narrow, site->wide}) {
                if (contains(own.scopes, scope) && !contains(other.scopes, scope)) {
                    const Tie tie = scopeTie(reading, *site, scope);
                    std::erase_if(ties, [&](const Tie& earlier) { return earlier.phrase == tie.phrase; });
                    ties.push_back(tie);
                }
            }
        }
        if (own.heads[unit] != other.heads[unit]) {
            ties.push_back(tieBetween(reading, unit, own.heads[unit]));
        }
    }
    return ties;
}

Tie tieOf(const Constraint& attachment, const ReadingLayout& layout) {
    const Attachments& all = layout.attachments();
    if (all.size() == 0) {
        return {Tie::Kind::Attachment, attachment.span, {attachment.head, attachment.head + 1}};
    }
    return tieBetween(layout, all.unitOf(attachment.span.begin), all.unitOf(attachment.head));
}

} // namespace sukima
