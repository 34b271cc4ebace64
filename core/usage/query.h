#pragma once

#include "core/schema/pattern.h"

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

} // namespace sukima
