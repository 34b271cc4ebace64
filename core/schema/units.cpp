#include "core/schema/units.h"

namespace sukima {
namespace {

/// What ties a phrase to the words around it, and so belongs to the unit above.
bool isOuterMarker(const PhraseWord& word) {
    using enum PartOfSpeech;
    return word.isPunctuation() ||
           (word.role == PhraseWord::Role::Marker &&
            (word.tag == Adposition || word.tag == Subordinator || word.tag == Coordinator));
}

Span withoutOuterMarkers(const SentencePhrases& words, std::uint32_t head) {
    Span span = words[head].phrase();
    const auto isOwn = [&](std::uint32_t at) { return words[at].isPunctuation() || words[at].host == head; };
    while (span.begin < head && isOwn(span.begin) && isOuterMarker(words[span.begin])) {
        ++span.begin;
    }
    while (span.end > head + 1 && isOwn(span.end - 1) && isOuterMarker(words[span.end - 1])) {
        --span.end;
    }
    return span;
}

/// Marks the words of a dependent phrase that stay words: all of a small one, and the markers of a large one.
void showDependent(const SentencePhrases& words, std::uint32_t dependent, Span unit,
                   std::vector<bool>& isShown) {
    const Span phrase{std::max<std::uint32_t>(words[dependent].begin, unit.begin),
                      std::min<std::uint32_t>(words[dependent].end, unit.end)};
    bool isSmall = !words[dependent].isVariable;
    for (std::uint32_t at = phrase.begin; at < phrase.end; ++at) {
        isSmall = isSmall && (words[at].host == dependent || words[at].isPunctuation());
    }
    const Span body = withoutOuterMarkers(words, dependent);
    for (std::uint32_t at = phrase.begin; at < phrase.end; ++at) {
        const bool isInfinitiveMarker =
            at == body.begin && words[at].tag == PartOfSpeech::Particle && words[at].isFunctionWord();
        isShown[at - unit.begin] = words[at].host == dependent &&
                                   (isSmall || at < body.begin || at >= body.end || isInfinitiveMarker);
    }
}

} // namespace

std::optional<Unit> unitAt(const SentencePhrases& words, std::uint32_t head) {
    constexpr std::size_t mostSymbols = 40;
    constexpr std::uint32_t mostWords = 300;
    if (words[head].isFunctionWord() || words[head].phrase().size() > mostWords) {
        return std::nullopt;
    }
    const Span span = withoutOuterMarkers(words, head);
    std::vector<bool> isShown(span.size());
    for (std::uint32_t at = span.begin; at < span.end; ++at) {
        if (words[at].host == head) {
            isShown[at - span.begin] = true;
        } else if (words[at].head == head && !words[at].isFunctionWord()) {
            showDependent(words, at, span, isShown);
        }
    }
    const auto isSlotAt = [&](std::uint32_t at) { return !isShown[at - span.begin] || words[at].isVariable; };
    Unit unit;
    for (std::uint32_t at = span.begin; at < span.end; ++at) {
        const bool followsSlot = !unit.headwords.empty() && unit.headwords.back() == slotSymbol;
        // Punctuation goes into a slot beside it.
        const bool isSlot = isSlotAt(at) || (words[at].isPunctuation() &&
                                             (followsSlot || (at + 1 < span.end && isSlotAt(at + 1))));
        if (!isSlot || !followsSlot) {
            unit.headwords.push_back(isSlot ? slotSymbol : words[at].headword);
            unit.bounds.push_back(at);
        }
    }
    unit.bounds.push_back(span.end);
    const bool isUnit = unit.headwords.size() > 1 && unit.headwords.size() <= mostSymbols;
    return isUnit ? std::optional(std::move(unit)) : std::nullopt;
}

} // namespace sukima
