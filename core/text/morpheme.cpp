#include "core/text/morpheme.h"

#include "core/text/unicode.h"

namespace sukima {
namespace {

struct FeatureRule {
    std::string_view prefix;
    MorphemeKind kind;
};

/// The first rule whose prefix fits wins; common ones come early.
constexpr auto featureRules = [] {
    using enum MorphemeKind;
    return std::to_array<FeatureRule>({
        {"助詞,格助詞", CaseParticle},
        {"名詞,一般", Noun},
        {"助動詞", Auxiliary},
        {"名詞,サ変接続", VerbalNoun},
        {"名詞,数", Number},
        {"名詞,固有名詞", ProperNoun},
        {"動詞,自立", Verb},
        {"記号,アルファベット", Noun},
        {"記号", Symbol},
        {"助詞,係助詞", FocusParticle},
        {"助詞,接続助詞", ConjunctiveParticle},
        {"助詞,副助詞", FocusParticle},
        {"助詞,終助詞", Particle},
        {"助詞,準体助詞", DependentNoun},
        {"助詞", CaseParticle},
        {"名詞,接尾,助数詞", Counter},
        {"名詞,接尾,サ変接続", VerbalSuffix},
        {"名詞,接尾,副詞可能", AdverbialSuffix},
        {"名詞,接尾,形容動詞語幹", AdjectivalSuffix},
        {"名詞,接尾,助動詞語幹", Auxiliary},
        {"名詞,接尾", Suffix},
        {"名詞,非自立,助動詞語幹", Auxiliary},
        {"名詞,非自立", DependentNoun},
        {"名詞,副詞可能", AdverbialNoun},
        {"名詞,代名詞", Pronoun},
        {"名詞,形容動詞語幹", AdjectivalNoun},
        {"名詞,特殊", Auxiliary},
        {"名詞,普通名詞,サ変", VerbalNoun},
        {"名詞,普通名詞,副詞可能", AdverbialNoun},
        {"名詞,普通名詞,助数詞可能", Counter},
        {"名詞", Noun},
        {"動詞,非自立,", DependentVerb},
        {"動詞,接尾", VoiceSuffix},
        {"動詞", Verb},
        {"形容詞,非自立,", Auxiliary},
        {"形容詞,接尾", Auxiliary},
        {"形容詞", Adjective},
        {"接頭", Prefix},
        {"副詞", Adverb},
        {"連体詞", Determiner},
        {"接続詞", Conjunction},
        {"代名詞", Pronoun},
        {"形状詞,助動詞語幹", Auxiliary},
        {"形状詞", AdjectivalNoun},
        {"接尾辞,形状詞的", AdjectivalSuffix},
        {"接尾辞,名詞的,助数詞", Counter},
        {"接尾辞,名詞的,サ変", VerbalSuffix},
        {"接尾辞,名詞的,副詞可能", AdverbialSuffix},
        {"接尾辞,名詞的", Suffix},
        {"接尾辞", Auxiliary},
        {"補助記号", Symbol},
        {"空白", Symbol},
    });
}();

MorphemeKind kindOf(std::string_view surface, std::string_view features) {
    using enum MorphemeKind;
    // IPADIC tags ASCII punctuation as nouns.
    if (!anyCharacter(surface, isLetterOrDigit)) {
        return isPunctuation(surface) && surface != "%" && surface != "％" ? Punctuation : Symbol;
    }
    for (const FeatureRule& rule : featureRules) {
        if (features.starts_with(rule.prefix)) {
            return rule.kind;
        }
    }
    return Interjection;
}

/// IPADIC has nine fields with the dictionary form seventh; UniDic has more, with it eleventh.
std::string_view lemmaOf(std::string_view surface, std::string_view features) {
    std::string_view lemma;
    for (int field = 0; field <= 10 && !features.empty(); ++field) {
        const std::size_t end = std::min(features.find(','), features.size());
        if (field == 6 || field == 10) {
            lemma = features.substr(0, end);
        }
        features.remove_prefix(std::min(end + 1, features.size()));
    }
    return lemma.empty() || lemma == "*" || lemma.starts_with('"') ? surface : lemma;
}

} // namespace

Morpheme morphemeFromFeatures(std::string_view surface, std::string_view features) {
    using enum MorphemeKind;
    Morpheme morpheme{surface, lemmaOf(surface, features), kindOf(surface, features)};
    // UniDic counts the passive and causative endings among its auxiliaries.
    if (morpheme.kind == Auxiliary &&
        (morpheme.lemma.ends_with("れる") || morpheme.lemma.ends_with("せる"))) {
        morpheme.kind = VoiceSuffix;
    }
    return morpheme;
}

bool isSuru(const Morpheme& morpheme) {
    using enum MorphemeKind;
    return (morpheme.kind == Verb || morpheme.kind == DependentVerb) &&
           (morpheme.lemma == "する" || morpheme.lemma == "できる" || morpheme.lemma == "出来る");
}

bool isSuffix(MorphemeKind kind) {
    using enum MorphemeKind;
    return kind >= Suffix && kind <= Counter;
}

} // namespace sukima
