#include "core/language/japanese/morpheme.h"

#include "core/support/ordering.h"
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
        {"記号", Sign},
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
        {"名詞,サ変名詞", VerbalNoun},
        {"名詞,人名", ProperNoun},
        {"名詞,地名", ProperNoun},
        {"名詞,組織名", ProperNoun},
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
        {"補助記号", Sign},
        {"空白", Sign},
        {"未知語", Noun},
        {"UNK", Noun},
    });
}();

MorphemeKind kindOf(std::string_view surface, std::string_view features) {
    using enum MorphemeKind;
    // IPADIC tags ASCII punctuation as nouns.
    if (!anyCharacter(surface, isLetterOrDigit)) {
        return isPunctuation(surface) && surface != "%" && surface != "％" ? Punctuation : Sign;
    }
    for (const FeatureRule& rule : featureRules) {
        if (features.starts_with(rule.prefix)) {
            return rule.kind;
        }
    }
    return Interjection;
}

/// From JUMAN's part of speech and its subdivision.
MorphemeKind jumanKind(std::string_view lemma, std::string_view tag, std::string_view subtag) {
    using enum MorphemeKind;
    if (tag == "接尾辞" && subtag == "動詞性接尾辞") {
        if (lemma == "する") {
            return Verb;
        }
        return contains(nameList("れる", "られる", "せる", "させる"), lemma) ? VoiceSuffix : DependentVerb;
    }
    // The subdivisions come first.
    static constexpr auto kinds =
        std::to_array<std::pair<std::string_view, MorphemeKind>>({{"サ変名詞", VerbalNoun},
                                                                  {"固有名詞", ProperNoun},
                                                                  {"地名", ProperNoun},
                                                                  {"人名", ProperNoun},
                                                                  {"組織名", ProperNoun},
                                                                  {"数詞", Number},
                                                                  {"形式名詞", DependentNoun},
                                                                  {"副詞的名詞", DependentNoun},
                                                                  {"時相名詞", AdverbialNoun},
                                                                  {"名詞形態指示詞", Pronoun},
                                                                  {"連体詞形態指示詞", Determiner},
                                                                  {"副助詞", FocusParticle},
                                                                  {"終助詞", Particle},
                                                                  {"名詞性名詞助数辞", Counter},
                                                                  {"形容詞性述語接尾辞", Auxiliary},
                                                                  {"形容詞性名詞接尾辞", Auxiliary},
                                                                  {"記号", Sign},
                                                                  {"名詞", Noun},
                                                                  {"動詞", Verb},
                                                                  {"形容詞", Adjective},
                                                                  {"助詞", CaseParticle},
                                                                  {"助動詞", Auxiliary},
                                                                  {"判定詞", Auxiliary},
                                                                  {"接尾辞", Suffix},
                                                                  {"接頭辞", Prefix},
                                                                  {"副詞", Adverb},
                                                                  {"指示詞", Adverb},
                                                                  {"連体詞", Determiner},
                                                                  {"接続詞", Conjunction},
                                                                  {"感動詞", Interjection},
                                                                  {"特殊", Punctuation}});
    const auto found = std::ranges::find_if(
        kinds, [&](const auto& kind) { return kind.first == subtag || kind.first == tag; });
    return found == kinds.end() ? Noun : found->second;
}

bool isHiragana(char32_t character) {
    return character >= U'ぁ' && character <= U'ゖ';
}

bool followsTe(std::span<const Morpheme> before) {
    return !before.empty() &&
           (isTeForm(before.back()) || (before.back().kind == MorphemeKind::ConjunctiveParticle &&
                                        (before.back().surface == "て" || before.back().surface == "で")));
}

} // namespace

std::array<std::string_view, 11> leadingFeatures(std::string_view features) {
    std::array<std::string_view, 11> fields;
    for (std::string_view& field : fields) {
        field = features.substr(0, features.find(','));
        features.remove_prefix(std::min(field.size() + 1, features.size()));
    }
    return fields;
}

Morpheme morphemeFromFeatures(std::string_view surface, std::string_view features,
                              std::span<const Morpheme> before) {
    enum Feature : std::uint8_t { Tag, Subtag, JumanLemma = 4, JumanReading, IpadicLemma, UnidicLemma = 10 };
    const std::array fields = leadingFeatures(features);
    // Where Juman has a reading, the others name a conjugated form, and never in hiragana.
    const std::string_view reading = fields[JumanReading];
    if (reading != "*" && (reading == surface || isHiragana(firstCharacter(reading)))) {
        return morphemeFromJuman(surface, fields[JumanLemma], fields[Tag], fields[Subtag], before);
    }
    const bool isUnidic = fields[UnidicLemma].data() != features.data() + features.size();
    const std::string_view lemma = fields[isUnidic ? UnidicLemma : IpadicLemma];
    return morphemeFromTag(surface, lemma.starts_with('"') ? surface : lemma, features, before);
}

Morpheme morphemeFromTag(std::string_view surface, std::string_view lemma, std::string_view tag,
                         std::span<const Morpheme> before) {
    using enum MorphemeKind;
    Morpheme morpheme{surface, lemma.empty() || lemma == "*" ? surface : lemma, kindOf(surface, tag)};
    if (lemma == "為る") {
        morpheme.lemma = "する";
    }
    // UniDic counts the passive and causative endings among its auxiliaries.
    if (morpheme.kind == Auxiliary &&
        (lemma.ends_with("れる") || lemma.ends_with("せる") || lemma == "しめる")) {
        morpheme.kind = VoiceSuffix;
    }
    // It says only that a verb can be dependent, as in 読んでいる and 書き始める.
    const bool followsVerb = followsTe(before) || (!before.empty() && before.back().kind == Verb);
    if (morpheme.kind == Verb && followsVerb && tag.starts_with("動詞,非自立可能") && !isSuru(morpheme)) {
        morpheme.kind = DependentVerb;
    }
    return morpheme;
}

Morpheme morphemeFromJuman(std::string_view surface, std::string_view lemma, std::string_view tag,
                           std::string_view subtag, std::span<const Morpheme> before) {
    Morpheme morpheme{surface, lemma.empty() || lemma == "*" ? surface : lemma,
                      jumanKind(lemma, tag, subtag)};
    if (morpheme.kind == MorphemeKind::Verb && followsTe(before) &&
        contains(nameList("しまう", "みる", "おく", "いく", "くる", "くれる", "あげる", "やる", "もらう",
                          "いただく"),
                 lemma)) {
        morpheme.kind = MorphemeKind::DependentVerb;
    }
    return morpheme;
}

bool isTeForm(const Morpheme& morpheme) {
    using enum MorphemeKind;
    // Not the stem of 立てる.
    return (morpheme.kind == Verb || morpheme.kind == DependentVerb || morpheme.kind == VoiceSuffix) &&
           (morpheme.surface.ends_with("て") || morpheme.surface.ends_with("で")) &&
           !morpheme.lemma.starts_with(morpheme.surface);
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
