#pragma once

#include "core/text/word.h"

#include <string_view>

namespace sukima {

/// The distinctions among IPADIC's and UniDic's parts of speech that word joining and triple extraction need.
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
    Symbol
};

/// A Japanese short unit. Its text lives in the analysed sentence or in the dictionary.
struct Morpheme {
    std::string_view surface;
    std::string_view lemma;
    MorphemeKind kind = MorphemeKind::Noun;
    bool afterSpace = false;
};

/// Reads a morpheme from MeCab's comma-separated features, in IPADIC's or UniDic's layout.
Morpheme morphemeFromFeatures(std::string_view surface, std::string_view features);

bool isSuru(const Morpheme& morpheme);
bool isSuffix(MorphemeKind kind);

} // namespace sukima
