#include "core/publish/phrase.h"

#include "core/text/unicode.h"

namespace sukima {
namespace {

Phrase::Gap gapBefore(const WrittenWords& words, std::uint32_t word) {
    return words.isSpacedBefore(word) ? Phrase::Gap::Space : Phrase::Gap::None;
}

} // namespace

std::string slotLabel(std::uint32_t slot) {
    constexpr auto subscripts = nameList("₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉");
    std::string label = "X";
    for (const char digit : std::to_string(slot + 1)) {
        label += subscripts[static_cast<std::size_t>(digit - '0')];
    }
    return label;
}

std::string slotLabel(std::uint32_t slot, SlotKind kind) {
    return kind == SlotKind::Any ? slotLabel(slot) : std::string(nameOf(kind));
}

Phrase::Phrase(Message text, Style style) {
    if (!text.empty()) {
        pieces_.push_back({std::move(text), style});
    }
}

Phrase Phrase::ofPattern(const Pattern& pattern) {
    Phrase phrase;
    const bool isRoot = pattern.elements.size() == 1;
    const WrittenWords usual = pattern.written();
    // A lone straight quote may open or close, so it stands apart.
    const bool hasLoneQuote = std::ranges::count(pattern.elements, "\"", &PatternElement::word) % 2 == 1;
    std::uint32_t slot = 0;
    for (std::uint32_t at = 0; at < usual.size(); ++at) {
        const PatternElement& element = pattern.elements[at];
        const Gap gap = hasLoneQuote ? Gap::Usual : gapBefore(usual, at);
        if (!element.isSlot()) {
            phrase.add(gap, element.word, Style::Plain);
        } else if (isRoot) {
            phrase.add("S", Style::Strong);
        } else {
            phrase.add(gap, slotLabel(slot, element.kind) + Pattern{{element}}.text().substr(1), Style::Slot,
                       slot);
            phrase.pieces_.back().kind = element.kind;
            ++slot;
        }
    }
    return phrase;
}

Phrase Phrase::ofWords(std::span<const std::string> words, Style style) {
    return ofWritten(WrittenWords::joined({words.begin(), words.end()}), {0, size32(words)}, style);
}

Phrase Phrase::ofWritten(const WrittenWords& words, Span span, Style style, std::uint32_t slot) {
    return Phrase().addWritten(words, span, style, slot);
}

Phrase Phrase::ofBrackets(const Derivation& derivation, const WrittenWords& words) {
    return Phrase().addBracketed(words, {0, words.size()}, derivation.slotSpans());
}

Phrase Phrase::ofRule(const Derivation& derivation, std::uint32_t node, const WrittenWords& words) {
    const bool isPlain = derivation.nodes[node].rule == plainRule;
    Span rest = derivation.nodes[node].span;
    Phrase phrase;
    std::uint32_t slot = 0;
    for (const std::uint32_t child : derivation.childrenOf(node)) {
        const Span filler = derivation.nodes[child].span;
        phrase.addWritten(words, {rest.begin, filler.begin});
        if (isPlain && slot > 0) {
            phrase.add(Gap::Space, "+", Style::Muted).add(Gap::Space, slotLabel(slot), Style::Slot, slot);
        } else {
            phrase.addSlotAt(words, filler.begin, slot);
        }
        ++slot;
        rest.begin = filler.end;
    }
    return phrase.addWritten(words, rest);
}

Phrase& Phrase::add(std::string_view word, Style style, std::uint32_t slot) {
    return add(Gap::Usual, word, style, slot);
}

Phrase& Phrase::add(Gap gap, std::string_view word, Style style, std::uint32_t slot) {
    pieces_.push_back({Message::verbatim(word), style, slot, gap});
    return *this;
}

Phrase& Phrase::addWritten(const WrittenWords& words, Span span, Style style, std::uint32_t slot) {
    for (Span run{0, span.begin}; run.end < span.end;) {
        run = {run.end, run.end + 1};
        if (words.isOpenSlot(run.begin)) {
            const auto earlier = std::ranges::count(words.words({0, run.begin}), std::string());
            add(gapBefore(words, run.begin), "X", Style::Slot, static_cast<std::uint32_t>(earlier));
            continue;
        }
        while (run.end < span.end && !words.isOpenSlot(run.end)) {
            ++run.end;
        }
        add(gapBefore(words, run.begin), words.text(run), style, slot);
    }
    return *this;
}

Phrase& Phrase::addSlotAt(const WrittenWords& words, std::uint32_t word, std::uint32_t slot) {
    return add(gapBefore(words, word), slotLabel(slot), Style::Slot, slot);
}

Phrase& Phrase::addBracketed(const WrittenWords& words, Span whole, std::span<const Span> spans) {
    const auto count = [&](std::uint32_t boundary, std::uint32_t Span::* edge) {
        return static_cast<std::size_t>(std::ranges::count(spans, boundary, edge));
    };
    for (Span run{0, whole.begin}; run.end < whole.end;) {
        run = {run.end, run.end + 1};
        while (run.end < whole.end && count(run.end, &Span::begin) + count(run.end, &Span::end) == 0) {
            ++run.end;
        }
        Gap gap = gapBefore(words, run.begin);
        if (const std::size_t opened = count(run.begin, &Span::begin); opened > 0) {
            add(gap, std::string(opened, '['), Style::Muted);
            gap = Gap::None;
        }
        add(gap, words.text(run), Style::Plain);
        if (const std::size_t closed = count(run.end, &Span::end); closed > 0) {
            add(Gap::None, std::string(closed, ']'), Style::Muted);
        }
    }
    return *this;
}

Phrase& Phrase::append(const Phrase& other) {
    const std::size_t first = pieces_.size();
    pieces_.insert(pieces_.end(), other.pieces_.begin(), other.pieces_.end());
    if (first > 0 && !other.empty()) {
        pieces_[first].gap = Gap::Space;
    }
    return *this;
}

std::string Phrase::text(const Translate& translate) const {
    std::string all;
    std::string last;
    for (const Piece& piece : pieces_) {
        std::string word = translate(piece.text);
        if (const std::string label = slotLabel(piece.slot, piece.kind);
            piece.style == Style::Slot && word.starts_with(label)) {
            word.replace(0, label.size(), "X");
        }
        const bool isSpaced = !all.empty() && (piece.gap == Gap::Space ||
                                               (piece.gap == Gap::Usual && isSpacedApart(last, word)));
        all.append(isSpaced ? " " : "").append(word);
        last = std::move(word);
    }
    return all;
}

} // namespace sukima
