#pragma once

#include "core/schema/slot_kind.h"
#include "core/text/symbols.h"

namespace sukima {

/// An anchor, or a slot with optional limits on its fillers.
struct PatternElement {
    std::string word;                         ///< Empty for a slot.
    std::uint32_t minWords = 0;               ///< 0: no length was given.
    std::uint32_t maxWords = 0;               ///< 0: no upper limit.
    PartOfSpeech tag = PartOfSpeech::Unknown; ///< Required of the filler's head, unless Unknown.
    SlotKind kind =
        SlotKind::Any; ///< What fills it in the corpus. It is shown, and is no part of the pattern.

    [[nodiscard]] bool isSlot() const { return word.empty(); }
    [[nodiscard]] bool isLimited() const { return minWords > 0 || tag != PartOfSpeech::Unknown; }
    bool operator==(const PatternElement& other) const {
        return word == other.word && minWords == other.minWords && maxWords == other.maxWords &&
               tag == other.tag;
    }
};

/// A schema spelled out in words, so that it outlives any one tree.
struct Pattern {
    std::vector<PatternElement> elements;

    static Pattern fromSymbols(Symbols symbols, const SymbolTable& table);

    /// Reads what text() wrote: words stand between spaces and are not divided further.
    /// Throws an Error that points at the fault, as readTypedPattern() does.
    static Pattern fromText(std::string_view text);

    /// "X から X が X さ れ た 。", with a backslash wherever a word could be taken for a slot.
    [[nodiscard]] std::string text() const;
    /// As a reader expects it: 「XからXがXされた。」.
    [[nodiscard]] std::string runningText() const;
    /// The same, element by element.
    [[nodiscard]] WrittenWords written() const;
    [[nodiscard]] std::uint32_t slotCount() const;
    [[nodiscard]] bool isLimited() const;
    /// Anchors outside the table become foreignSymbol.
    [[nodiscard]] std::vector<Symbol> encode(const SymbolTable& table) const;

    /// With a kind for each slot, or with none.
    [[nodiscard]] Pattern withKinds(std::span<const SlotKind> kinds) const;

    bool operator==(const Pattern&) const = default;
};

/// Tells whether a stretch between spaces is a word, even though it holds an X.
using KnownWordTest = std::function<bool(std::string_view)>;

/// Divides text at spaces and around slots, and checks that it is a well-formed pattern.
Pattern scanPattern(std::string_view text, const KnownWordTest& isKnownWord);

/// Whether `general` matches `specific` whole. A slot in `specific` is matched only by a slot.
bool matchesWhole(Symbols general, Symbols specific);

/// The same for any stretch of `specific`.
bool matchesInside(Symbols general, Symbols specific);
/// Where each anchor of `general`, which matches `specific` whole, stands in it. Fillers are shortest from
/// the left.
std::vector<std::uint32_t> anchorPlaces(Symbols general, Symbols specific);

/// A schema without slots at its edges, and with a slot for what is at that place, if anything is.
std::vector<Symbol> coreWithout(Symbols core, std::size_t anchorAt);

std::uint32_t anchorCount(Symbols schema);

} // namespace sukima
