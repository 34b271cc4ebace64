#pragma once

#include "core/support/names.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace sukima {

/// The Universal Dependencies tags.
enum class PartOfSpeech : std::uint8_t {
    Unknown,
    Noun,
    ProperNoun,
    Verb,
    Adjective,
    Adverb,
    Numeral,
    Pronoun,
    Adposition,
    Auxiliary,
    Coordinator,
    Determiner,
    Interjection,
    Particle,
    Subordinator,
    Punctuation,
    Symbol,
    Other
};

template <>
inline constexpr auto enumNames<PartOfSpeech> =
    nameList("", "NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "PRON", "ADP", "AUX", "CCONJ", "DET", "INTJ",
             "PART", "SCONJ", "PUNCT", "SYM", "X");

constexpr bool isContent(PartOfSpeech tag) {
    return tag >= PartOfSpeech::Noun && tag <= PartOfSpeech::Pronoun;
}

constexpr bool isNominal(PartOfSpeech tag) {
    using enum PartOfSpeech;
    return tag == Noun || tag == ProperNoun || tag == Pronoun || tag == Numeral;
}

struct Word {
    std::string form;
    std::string lemma; ///< The form itself where no lemma is known.
    PartOfSpeech tag = PartOfSpeech::Unknown;

    static Word plain(std::string_view form) { return {std::string(form), std::string(form)}; }
    bool operator==(const Word&) const = default;
};

using Sentence = std::vector<Word>;

inline std::vector<std::string> formsOf(std::span<const Word> words) {
    std::vector<std::string> forms;
    forms.reserve(words.size());
    for (const Word& word : words) {
        forms.push_back(word.form);
    }
    return forms;
}

/// The word positions [begin, end).
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    [[nodiscard]] std::uint32_t size() const { return end - begin; }
    [[nodiscard]] bool covers(Span other) const { return begin <= other.begin && other.end <= end; }
    [[nodiscard]] bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
    [[nodiscard]] bool crosses(Span other) const {
        return overlaps(other) && !covers(other) && !other.covers(*this);
    }
    auto operator<=>(const Span&) const = default;
};

template <typename Sequence>
auto slice(const Sequence& sequence, Span span) {
    return std::span(sequence).subspan(span.begin, span.size());
}

} // namespace sukima
