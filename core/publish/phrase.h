#pragma once

#include "core/parsing/derivation.h"
#include "core/support/error.h"
#include "core/text/written_words.h"

namespace sukima {

/// Gives an engine message in the reader's language.
using Translate = std::function<std::string(const Message&)>;
inline std::string inEnglish(const Message& message) {
    return message.text();
}

/// One line of words, each with its part in a pattern or an example. The window draws it with chips; files
/// and the report take its text.
class Phrase {
public:
    enum class Style : std::uint8_t { Plain, Muted, Strong, Unknown, Slot, Filler };

    /// What comes before a piece. The usual gap depends on the script and on punctuation.
    enum class Gap : std::uint8_t { Usual, Space, None };

    struct Piece {
        Message text;
        Style style = Style::Plain;
        std::uint32_t slot = 0;
        Gap gap = Gap::Usual;
        SlotKind kind = SlotKind::Any;
    };

    Phrase() = default;
    explicit Phrase(Message text, Style style = Style::Plain);
    explicit Phrase(std::string_view text, Style style = Style::Plain)
        : Phrase(Message::verbatim(text), style) {}

    static Phrase ofPattern(const Pattern& pattern);
    /// An empty word is an open slot.
    static Phrase ofWords(std::span<const std::string> words, Style style = Style::Plain);
    /// These words as they were written, or as a pattern if some are open slots.
    static Phrase ofWritten(const WrittenWords& words, Span span, Style style = Style::Plain,
                            std::uint32_t slot = 0);
    /// The sentence with a bracket around each filler of two words or more.
    static Phrase ofBrackets(const Derivation& derivation, const WrittenWords& words);
    /// A node's schema, with the sentence's own words for the anchors, which may be lemmas. A plain
    /// combination has + between its parts.
    static Phrase ofRule(const Derivation& derivation, std::uint32_t node, const WrittenWords& words);

    /// Spaced as its script is.
    Phrase& add(std::string_view word, Style style = Style::Plain, std::uint32_t slot = 0);
    // These are spaced as the text is. A slot stands for a filler that starts at `word`.
    Phrase& addWritten(const WrittenWords& words, Span span, Style style = Style::Plain,
                       std::uint32_t slot = 0);
    Phrase& addSlotAt(const WrittenWords& words, std::uint32_t word, std::uint32_t slot);
    /// The words of `whole`, with a bracket around each of the spans.
    Phrase& addBracketed(const WrittenWords& words, Span whole, std::span<const Span> spans);
    /// After a space.
    Phrase& append(const Phrase& other);

    [[nodiscard]] bool empty() const { return pieces_.empty(); }
    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }
    /// Slots lose their numbers and kinds, so that a copied pattern can be typed back in.
    [[nodiscard]] std::string text(const Translate& translate) const;

private:
    Phrase& add(Gap gap, std::string_view word, Style style, std::uint32_t slot = 0);

    std::vector<Piece> pieces_;
};

/// "X₁" for slot 0.
std::string slotLabel(std::uint32_t slot);
/// Its kind, if it has one.
std::string slotLabel(std::uint32_t slot, SlotKind kind);

} // namespace sukima
