#pragma once

#include "core/text/word.h"

#include <string_view>

namespace sukima {

/// The distinctions among IPADIC's, UniDic's and Juman's parts of speech that the joining and tagging of
/// words need.
enum class MorphemeKind : std::uint8_t {
    Noun,
    VerbalNoun,
    ProperNoun,
    AdverbialNoun,
    AdjectivalNoun,
    Number,
    Pronoun,
    DependentNoun,
    Prefix,
    Suffix,
    VerbalSuffix,
    AdverbialSuffix,
    AdjectivalSuffix,
    Counter,
    Verb,
    DependentVerb,
    VoiceSuffix,
    Adjective,
    Auxiliary,
    CaseParticle,
    FocusParticle,
    ConjunctiveParticle,
    Particle,
    Adverb,
    Determiner,
    Conjunction,
    Interjection,
    Punctuation,
    Sign
};

/// A Japanese short unit. Its text lives in the analysed sentence or in the dictionary.
struct Morpheme {
    std::string_view surface;
    std::string_view lemma;
    MorphemeKind kind = MorphemeKind::Noun;
    bool afterSpace = false;
    std::string_view features; ///< MeCab's own, if Sukima ran it.
};

/// The first eleven of MeCab's features; those that are missing are empty.
std::array<std::string_view, 11> leadingFeatures(std::string_view features);

/// Reads a morpheme from MeCab's comma-separated features, in the layout of IPADIC, UniDic or the Juman
/// dictionary. `before` is the morphemes of its sentence so far.
Morpheme morphemeFromFeatures(std::string_view surface, std::string_view features,
                              std::span<const Morpheme> before = {});

/// From a part of speech whose levels are parted by commas, as in IPADIC and UniDic.
Morpheme morphemeFromTag(std::string_view surface, std::string_view lemma, std::string_view tag,
                         std::span<const Morpheme> before);

Morpheme morphemeFromJuman(std::string_view surface, std::string_view lemma, std::string_view tag,
                           std::string_view subtag, std::span<const Morpheme> before);

/// A verb with its て, which Juman takes for one morpheme: 読んで.
bool isTeForm(const Morpheme& morpheme);
bool isSuru(const Morpheme& morpheme);
bool isSuffix(MorphemeKind kind);

} // namespace sukima
