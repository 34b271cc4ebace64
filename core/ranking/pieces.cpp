#include "core/ranking/pieces.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// From the left, with any that overlap made one.
std::vector<Span> merged(std::vector<Span> spans) {
    std::ranges::sort(spans);
    std::vector<Span> hulls;
    for (const Span span : spans) {
        if (!hulls.empty() && span.begin < hulls.back().end) {
            hulls.back().end = std::max(hulls.back().end, span.end);
        } else {
            hulls.push_back(span);
        }
    }
    return hulls;
}

} // namespace

Pieces::Pieces(const ReadingLayout& layout, std::span<const Constraint> answers,
               const SpanTable<double>& bracketProbabilities)
    : layout_(layout), brackets_(layout.reading().brackets()), demanded_(demandedSpans(answers)),
      all_(candidates()) {
    const ContentWords& units = attachments().units();
    const auto isRuledOut = [&](Span words) {
        const Span inside = units.within(words);
        const auto deniesIt = [&](const Constraint& answer) {
            return !answer.holds && answer.rule.empty() && units.within(answer.span) == inside;
        };
        if (isExtra(words) && (bracketProbabilities[inside] > 0 || std::ranges::any_of(answers, deniesIt))) {
            return true;
        }
        return !layout.reading().canGroup(inside) ||
               std::ranges::any_of(demanded_, [&](Span demanded) { return demanded.crosses(words); });
    };
    std::erase_if(all_, isRuledOut);
    all_.insert(all_.end(), demanded_.begin(), demanded_.end());
    sortUnique(all_);
}

std::vector<Span> Pieces::candidates() const {
    if (attachments().isAnalysed()) {
        return layout_.projections();
    }
    // Nothing says where the function words belong, so a piece may take in a few on either side.
    constexpr std::uint32_t longestWithoutUnits = 8;
    constexpr std::uint32_t mostAtEdge = 3;
    const std::uint32_t length = size32(attachments().words());
    std::vector<Span> spans;
    for (std::uint32_t begin = 0; begin < length; ++begin) {
        for (std::uint32_t end = begin + 1; end <= length; ++end) {
            const Span core = attachments().units().core({begin, end});
            if (core.size() == 0 ? end - begin <= longestWithoutUnits
                                 : std::max(core.begin - begin, end - core.end) <= mostAtEdge) {
                spans.push_back({begin, end});
            }
        }
    }
    return spans;
}

bool Pieces::isExtra(Span words) const {
    const ContentWords& units = attachments().units();
    const Span inside = units.within(words);
    return inside.size() > 1 && !std::ranges::binary_search(brackets_, inside) &&
           std::ranges::none_of(demanded_, [&](Span demanded) { return units.within(demanded) == inside; });
}

std::vector<Span> Pieces::keptWhole(Span words) const {
    const ContentWords& units = attachments().units();
    const Span inside = units.within(words);
    std::vector<Span> kept;
    for (const Span bracket : brackets_) {
        if (bracket != inside && inside.covers(bracket)) {
            kept.push_back(units.wordsOf(bracket));
        }
    }
    std::ranges::copy_if(demanded_, std::back_inserter(kept),
                         [&](Span demanded) { return demanded != words && words.covers(demanded); });
    return merged(std::move(kept));
}

std::uint32_t Pieces::headOf(Span words) const {
    const Span inside = attachments().units().within(words);
    for (std::uint32_t unit = inside.begin; unit < inside.end; ++unit) {
        const std::uint32_t head = layout_.reading().heads[unit];
        if (head == unit || !inside.covers({head, head + 1})) {
            return unit;
        }
    }
    return noIndex;
}

std::vector<Span> Pieces::parts(Span words, std::optional<Span> inner) const {
    const ContentWords& units = attachments().units();
    const Span inside = units.within(words);
    std::vector<Span> cores = keptWhole(words);
    for (std::uint32_t unit = inside.begin; unit < inside.end; ++unit) {
        cores.push_back(units.wordsOf({unit, unit + 1}));
    }
    if (inner) {
        cores.push_back(*inner);
    }
    cores = merged(std::move(cores));
    if (inner && !contains(cores, *inner)) {
        return {};
    }
    for (std::size_t at = 0; at < cores.size(); ++at) {
        if (cores[at] != inner && !contains(demanded_, cores[at])) {
            const Span room{at == 0 ? words.begin : cores[at - 1].end,
                            at + 1 == cores.size() ? words.end : cores[at + 1].begin};
            cores[at] = layout_.widened(cores[at], room);
        }
    }
    return cores;
}

Span Pieces::withoutMarkers(Span words) const {
    using enum PartOfSpeech;
    const auto isMarker = [&](std::uint32_t at, bool isLast) {
        const PartOfSpeech tag = attachments().words()[at].tag;
        const auto holdsIt = [&](Span demanded) {
            return words.covers(demanded) && demanded.covers({at, at + 1});
        };
        return !attachments().units().has(at) && std::ranges::none_of(demanded_, holdsIt) &&
               (contains(std::array{Adposition, Subordinator, Coordinator, Particle, Punctuation, Unknown},
                         tag) ||
                (isLast && tag == Auxiliary));
    };
    while (words.size() > 1 && isMarker(words.begin, false)) {
        ++words.begin;
    }
    while (words.size() > 1 && isMarker(words.end - 1, true)) {
        --words.end;
    }
    return words;
}

/// Those after the head go first, as an object does before a subject. All stay if no few could fill a slot.
std::vector<Span> Pieces::nearestParts(std::vector<Span> parts, std::uint32_t head) const {
    constexpr std::uint32_t mostParts = 3;
    const auto own = static_cast<std::uint32_t>(
        std::ranges::find(parts, head, [&](Span part) { return headOf(part); }) - parts.begin());
    if (parts.size() <= mostParts || own == parts.size()) {
        return parts;
    }
    const bool isLast = own + 1 == parts.size();
    for (std::uint32_t others = mostParts - 1; others > 0; --others) {
        const Span few =
            isLast ? Span{own - others, own + 1} : Span{own, std::min(size32(parts), own + others + 1)};
        if (mayFillSlot({parts[few.begin].begin, parts[few.end - 1].end})) {
            return {parts.begin() + few.begin, parts.begin() + few.end};
        }
    }
    return parts;
}

std::optional<Pattern> Pieces::schemaFor(const Derivation& derivation, std::uint32_t node,
                                         WordIdentity identity) const {
    std::vector<Span> all;
    for (const std::uint32_t child : derivation.childrenOf(node)) {
        all.push_back(derivation.nodes[child].span);
    }
    const std::vector<Span> joined = nearestParts(all, headOf(derivation.nodes[node].span));
    const Span whole = joined == all ? layout_.trimmed(derivation.nodes[node].span)
                                     : Span{joined.front().begin, joined.back().end};
    const std::vector<Span> kept = keptWhole(whole);
    const auto canBeAnchor = [&](Span words) {
        return std::ranges::none_of(kept, [&](Span span) { return span.overlaps(words); });
    };
    std::vector<Span> fillers;
    for (const Span part : joined) {
        const Span filler = withoutMarkers(part);
        fillers.push_back(mayFillSlot(filler) ? filler : part);
    }
    const auto touch = [](Span one, Span next) { return one.end == next.begin; };
    for (auto pair = std::ranges::adjacent_find(fillers, touch); pair != fillers.end();
         pair = std::ranges::adjacent_find(fillers, touch)) {
        const bool takesFirst =
            canBeAnchor(*pair) && (headOf(*pair) == headOf(whole) || !canBeAnchor(*(pair + 1)));
        const auto anchor = takesFirst ? pair : pair + 1;
        if (!canBeAnchor(*anchor)) {
            return std::nullopt;
        }
        fillers.erase(anchor);
    }
    Pattern pattern;
    for (std::uint32_t at = whole.begin; at < whole.end;) {
        const auto filler = std::ranges::find(fillers, at, &Span::begin);
        pattern.elements.push_back({filler == fillers.end() ? identity.key(attachments().words()[at]) : ""});
        at = filler == fillers.end() ? at + 1 : filler->end;
    }
    const bool fits = std::ranges::all_of(
        fillers, [&](Span filler) { return mayFillSlot(filler) && whole.covers(filler); });
    return fits && pattern.elements.size() > fillers.size() ? std::optional(pattern) : std::nullopt;
}

} // namespace sukima
