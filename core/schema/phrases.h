#pragma once

#include "core/schema/headwords.h"
#include "core/schema/pattern.h"
#include "core/schema/slot_kind.h"

namespace sukima {

/// A word with its place in the sentence's dependency tree.
struct PhraseWord {
    enum class Role : std::uint8_t {
        Other,
        Subject,
        Object,
        Oblique,
        Modifier, ///< Of a noun.
        Possessor,
        Degree,   ///< Or another adverbial word.
        Particle, ///< Of a phrasal verb.
        Piece,    ///< Of a compound or a name.
        Determiner,
        Marker,
        Punctuation
    };

    Symbol symbol = 0;
    Symbol headword = 0;
    std::uint16_t head = 0; ///< A root is its own head.
    std::uint16_t host = 0; ///< The content word that it serves, or itself.
    std::uint16_t begin = 0;
    std::uint16_t end = 0; ///< With `begin`, its phrase: itself and all that depends on it.
    PartOfSpeech tag = PartOfSpeech::Unknown;
    Role role = Role::Other;
    bool isVariable = false;   ///< A name, a number or a personal pronoun: growth makes it no anchor.
    bool isPossessive = false; ///< It matches anyPossessive.

    [[nodiscard]] Span phrase() const { return {begin, end}; }
    [[nodiscard]] bool isPunctuation() const { return role == Role::Punctuation; }
    [[nodiscard]] bool isFunctionWord() const { return role >= Role::Determiner; }
};

/// Where the first and the last of a schema's anchors stand in a sentence.
struct AnchorRange {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
};

/// The most words between two anchors.
inline constexpr std::uint32_t longestGap = 60;

/// Decides where a schema can lie over the phrases of one sentence. See docs/discovery.md.
class SentencePhrases {
public:
    explicit SentencePhrases(std::span<const PhraseWord> words) : words_(words) {}

    [[nodiscard]] std::uint32_t size() const { return size32(words_); }
    const PhraseWord& operator[](std::uint32_t at) const { return words_[at]; }

    /// Whether a later word can be the next anchor: it belongs with the first or the last, and any words
    /// before it can fill a slot.
    [[nodiscard]] bool continues(AnchorRange anchors, std::uint32_t next) const {
        const Span gap{anchors.last + 1, next};
        return gap.size() <= longestGap && isLinked(anchors, next) && (gap.size() == 0 || isWhole(gap));
    }
    /// What fills a slot before the first anchor, or after the last: the neighbouring phrase. Empty if none
    /// belongs with the anchors.
    [[nodiscard]] Span fillerBefore(AnchorRange anchors) const;
    [[nodiscard]] Span fillerAfter(AnchorRange anchors) const;

    /// The word on which a filler turns: the highest of those that depend on something outside it.
    [[nodiscard]] std::uint32_t headOf(Span filler) const;
    /// Whether all of it depends on one word, punctuation aside.
    [[nodiscard]] bool isOnePhrase(Span filler) const;
    [[nodiscard]] SlotKind kindOf(Span filler) const;

private:
    [[nodiscard]] bool isLinked(AnchorRange anchors, std::uint32_t next) const;
    [[nodiscard]] bool isWhole(Span filler) const;
    [[nodiscard]] bool cuts(Span filler, std::uint32_t anchor) const;
    [[nodiscard]] bool hasSubstance(Span filler) const;
    [[nodiscard]] std::uint32_t neighbourAt(AnchorRange anchors, std::uint32_t word, Span side) const;

    std::span<const PhraseWord> words_;
};

/// A corpus as phrases. What it is given must outlive it.
class PhraseText {
public:
    PhraseText(const Corpus& corpus, const EncodedCorpus& text, const Headwords& headwords);

    [[nodiscard]] std::uint32_t size() const { return text_.sentences.size(); }
    [[nodiscard]] const Corpus& corpus() const { return corpus_; }
    [[nodiscard]] const EncodedCorpus& text() const { return text_; }
    [[nodiscard]] const Headwords& headwords() const { return headwords_; }
    /// What all forms of a word have in common; empty if the corpus has none.
    [[nodiscard]] std::string_view lemmaOf(std::string_view word) const {
        return headwords_.lemmaOf(headwords_.of(word, text_.table));
    }
    /// Each anchor's headword.
    [[nodiscard]] std::vector<Symbol> encode(const Pattern& pattern) const;
    /// The result lives in `room`. It is empty for a sentence without dependencies.
    SentencePhrases read(std::uint32_t sentence, std::vector<PhraseWord>& room) const;

private:
    const Corpus& corpus_;
    const EncodedCorpus& text_;
    const Headwords& headwords_;
    std::vector<PhraseWord::Role> roles_; ///< By relation.
};

} // namespace sukima
