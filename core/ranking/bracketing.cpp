#include "core/ranking/bracketing.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// For each item, from the first to the last that lies under it. A root has itself or noIndex for its head.
std::vector<Span> extentsIn(std::span<const std::uint32_t> heads) {
    std::vector<Span> extents(heads.size());
    for (std::uint32_t item = 0; item < heads.size(); ++item) {
        for (std::uint32_t above = item; above != noIndex;
             above = heads[above] == above ? noIndex : heads[above]) {
            extents[above] = {extents[above].size() == 0 ? item : extents[above].begin, item + 1};
        }
    }
    return extents;
}

/// For each quotation mark or bracket, its partner; noIndex for every other word.
std::vector<std::uint32_t> partnersIn(std::span<const Word> words) {
    std::vector<std::uint32_t> partners(words.size(), noIndex);
    std::vector<std::uint32_t> open;
    for (std::uint32_t at = 0; at < words.size(); ++at) {
        const std::string& form = words[at].form;
        const bool isStraight = form == "\"";
        const bool closes = isStraight ? !open.empty() && words[open.back()].form == form
                                       : isClosingMark(firstCharacter(form));
        if (closes && !open.empty()) {
            partners[at] = open.back();
            partners[open.back()] = at;
            open.pop_back();
        } else if (isStraight || isOpeningMark(firstCharacter(form))) {
            open.push_back(at);
        }
    }
    return partners;
}

} // namespace

std::vector<Span> Bracketing::phrases() const {
    return extentsIn(heads);
}

std::vector<Span> Bracketing::brackets() const {
    std::vector<Span> all = phrases();
    all.insert(all.end(), scopes.begin(), scopes.end());
    std::erase_if(all, [](Span span) { return span.size() < 2; });
    sortUnique(all);
    return all;
}

bool Bracketing::canGroup(Span units) const {
    const auto isInside = [&](std::uint32_t unit) { return units.covers({unit, unit + 1}); };
    const auto isTop = [&](std::uint32_t unit) { return heads[unit] == unit || !isInside(heads[unit]); };
    std::uint32_t tops = 0;
    for (std::uint32_t unit = 0; unit < heads.size(); ++unit) {
        if (isInside(unit)) {
            tops += isTop(unit) ? 1 : 0;
        } else if (isInside(heads[unit]) && !isTop(heads[unit])) {
            return false;
        }
    }
    return tops <= 1 && std::ranges::none_of(scopes, [&](Span scope) { return scope.crosses(units); });
}

bool Bracketing::agreesWith(const Constraint& claim, const Attachments& attachments) const {
    if (claim.isAttachment()) {
        return heads.empty() ||
               (heads[attachments.unitOf(claim.span.begin)] == attachments.unitOf(claim.head)) == claim.holds;
    }
    const Span units = attachments.units().within(claim.span);
    if (claim.holds) {
        return canGroup(units);
    }
    return !claim.rule.empty() || !attachments.units().isBracket(claim.span) || !contains(brackets(), units);
}

std::vector<Constraint> Bracketing::claims(const Attachments& attachments) const {
    std::vector<Constraint> all;
    for (std::uint32_t unit = 0; unit < heads.size(); ++unit) {
        all.push_back(Constraint::attaching(attachments.units()[unit], attachments.units()[heads[unit]]));
    }
    return all;
}

ReadingLayout::ReadingLayout(const Attachments& attachments, Bracketing reading)
    : attachments_(attachments), reading_(std::move(reading)),
      wordHeads_(attachments.wordHeads(reading_.heads)), partners_(partnersIn(attachments.words())) {}

std::uint32_t ReadingLayout::ownerOf(std::uint32_t word) const {
    while (!attachments_.units().has(word)) {
        word = wordHeads_[word];
    }
    return attachments_.unitOf(word);
}

Span ReadingLayout::widened(Span words, Span room) const {
    const Span units = attachments_.units().within(words);
    const auto belongs = [&](std::uint32_t word) {
        return units.size() > 0 && units.covers({ownerOf(word), ownerOf(word) + 1});
    };
    Span wide = words;
    while (wide.begin > room.begin && belongs(wide.begin - 1)) {
        --wide.begin;
    }
    while (wide.end < room.end && belongs(wide.end)) {
        ++wide.end;
    }
    wide = trimmed(wide);
    return {std::min(wide.begin, words.begin), std::max(wide.end, words.end)};
}

Span ReadingLayout::wordsOf(Span units) const {
    return widened(attachments_.units().wordsOf(units), {0, size32(wordHeads_)});
}

Span ReadingLayout::trimmed(Span words) const {
    const Sentence& sentence = attachments_.words();
    const auto isLoose = [&](std::uint32_t at) {
        return isPunctuation(sentence[at].form) && !attachments_.units().has(at) &&
               (partners_[at] < words.begin || partners_[at] >= words.end);
    };
    while (words.size() > 1 && (isLoose(words.end - 1) || isLoose(words.begin))) {
        words = isLoose(words.end - 1) ? Span{words.begin, words.end - 1} : Span{words.begin + 1, words.end};
    }
    return words;
}

std::vector<Span> ReadingLayout::projections() const {
    const std::vector<Span> extents = extentsIn(wordHeads_);
    std::vector<Span> all;
    for (std::uint32_t head = 0; head < wordHeads_.size(); ++head) {
        std::vector<std::uint32_t> begins{head};
        std::vector<std::uint32_t> ends{head + 1};
        for (std::uint32_t word = 0; word < wordHeads_.size(); ++word) {
            if (wordHeads_[word] == head && word < head) {
                begins.push_back(extents[word].begin);
            } else if (wordHeads_[word] == head) {
                ends.push_back(extents[word].end);
            }
        }
        for (const std::uint32_t begin : begins) {
            for (const std::uint32_t end : ends) {
                all.push_back(trimmed({begin, end}));
            }
        }
    }
    sortUnique(all);
    return all;
}

} // namespace sukima
