#pragma once

#include "core/schema/pattern.h"
#include "core/usage/corpus_view.h"

namespace sukima {

/// What a pattern is matched against.
enum class Scope : std::uint8_t {
    /// Whole sentences, with or without their final punctuation, as in a tree of sentences.
    Whole,
    /// Any stretch. Words match by their folded keys, and a slot at the edge takes one word unless given a
    /// length.
    Anywhere,
    /// As in a tree of phrases: words match by their headwords, and slots take whole phrases.
    Phrase
};

template <>
inline constexpr auto enumNames<Scope> = nameList("sentences", "anywhere", "phrases");

struct Query {
    Pattern pattern;
    Scope scope = Scope::Whole;

    [[nodiscard]] bool isAnywhere() const { return scope == Scope::Anywhere; }
    [[nodiscard]] bool isInsideSentences() const { return scope != Scope::Whole; }
    bool operator==(const Query&) const = default;
};

/// One way that a pattern lies over a sentence.
struct Alignment {
    Span words;
    std::vector<Span> fillers;
};

/// Finds the alignments of a query for whole sentences or for anywhere, shortest fillers from the left first.
/// Not thread-safe: use one a thread.
class Matcher {
public:
    Matcher(const CorpusView& view, const Query& query);

    /// Whether the sentence has the anchors in order: a quick test that rules out most. Also prepares for
    /// alignments().
    bool select(std::uint32_t sentence);

    /// The first `most` alignments in the selected sentence that start at `begin`. Valid until the next call.
    std::span<const Alignment> alignments(std::uint32_t begin, std::size_t most);

private:
    /// The sentence's words as `symbols_` numbers them.
    Symbols wordsOf(std::uint32_t sentence);
    void foldAnchors(std::string_view language);
    bool extend(std::uint32_t element, std::uint32_t position);
    bool extendSlot(std::uint32_t element, std::uint32_t position);

    CorpusView view_;
    bool anywhere_;
    std::vector<PatternElement> elements_;
    std::vector<Symbol> symbols_;

    Span foldedFor_; ///< The sentences whose language `symbols_` and `folded_` are for.
    const FoldedWords* folded_ = nullptr;
    std::vector<Symbol> foldedWords_;

    std::uint32_t sentence_ = 0;
    Symbols words_;
    std::uint32_t end_ = 0;               ///< Where a whole-sentence match must end.
    std::vector<std::uint8_t> hasFailed_; ///< By element and position: nothing follows from there.
    Alignment current_;
    std::vector<Alignment> found_;
    std::size_t foundCount_ = 0;
    std::size_t most_ = 0;
};

} // namespace sukima
