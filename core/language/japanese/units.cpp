#include "core/language/japanese/units.h"

#include "core/support/numbers.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

using Morphemes = std::span<const Morpheme>;
using Kind = MorphemeKind;

std::string joinedSurface(Morphemes morphemes) {
    std::string text;
    for (const Morpheme& morpheme : morphemes) {
        text += morpheme.surface;
    }
    return text;
}

bool isNounStem(Kind kind) {
    return kind <= Kind::Number;
}

bool takesSuru(Morphemes morphemes, std::uint32_t at) {
    const Kind kind = morphemes[at].kind;
    return (kind == Kind::VerbalNoun || kind == Kind::VerbalSuffix) && at + 1 < morphemes.size() &&
           isSuru(morphemes[at + 1]);
}

bool isLatin(const Morpheme& morpheme) {
    return firstCharacter(morpheme.surface) < 0x80 && isNounStem(morpheme.kind);
}

/// Whether a mark stands inside a number or a name: 1,500, ジェームス・ブラウン, F-15.
bool isInnerMark(const Morpheme& left, std::string_view mark, const Morpheme& right) {
    if (left.kind == Kind::Number && right.kind == Kind::Number &&
        contains(nameList(",", ".", "，", "．", "・", ":"), mark)) {
        return true;
    }
    if (mark == "・" || mark == "=" || mark == "＝") {
        const auto isKatakana = [](char32_t character) { return character >= U'ァ' && character <= U'ー'; };
        return isKatakana(lastCharacter(left.surface)) && isKatakana(firstCharacter(right.surface)) &&
               isNounStem(right.kind);
    }
    return isLatin(left) && isLatin(right) && contains(nameList("-", ".", "&", "/", "'", "_"), mark);
}

/// Whether the morpheme at `at` belongs to the compound that the one before it is in.
bool continuesCompound(Morphemes morphemes, std::uint32_t at) {
    const Kind left = morphemes[at - 1].kind;
    const Morpheme& right = morphemes[at];
    if (left == Kind::Prefix) {
        return isNounStem(right.kind) || isSuffix(right.kind) || right.kind == Kind::Prefix;
    }
    if (isSuffix(right.kind)) {
        return true;
    }
    if (left == Kind::Number && right.kind == Kind::Sign) {
        return contains(nameList("%", "％", "℃", "°"), right.surface);
    }
    if (left == Kind::Pronoun || left == Kind::Sign ||
        (!isNounStem(right.kind) && right.kind != Kind::Prefix)) {
        return false;
    }
    // 昨日|太郎, 3回|実施する: an adverbial noun stands apart from what follows, unless that is a time too.
    const bool isTime = right.kind == Kind::Number || right.kind == Kind::AdverbialNoun;
    if (left == Kind::AdverbialNoun || left == Kind::AdverbialSuffix) {
        return isTime;
    }
    return left != Kind::Counter || !takesSuru(morphemes, at);
}

Word unitWord(Morphemes morphemes, Span unit, std::uint32_t head) {
    const Morphemes stem = slice(morphemes, {unit.begin, unit.end - 1});
    const Morpheme& last = morphemes[unit.end - 1];
    const std::string start = joinedSurface(stem);
    return {start + std::string(last.surface), start + std::string(last.lemma), morphemeTag(morphemes, head)};
}

/// The end of the longest compound function word that starts at `begin`, or `begin`.
std::uint32_t functionWordEnd(Morphemes morphemes, std::uint32_t begin) {
    // Spelled with the last morpheme in its dictionary form.
    static constexpr auto compounds = nameList(
        "ている", "でいる", "ておる", "でおる", "てある", "ていく", "でいく", "て行く", "てくる", "でくる",
        "て来る", "てしまう", "でしまう", "ておく", "てみる", "てくれる", "でくれる", "てもらう", "でもらう",
        "ていただく", "て頂く", "てくださる", "て下さる", "てほしい", "て欲しい", "ていける", "である",
        "でない", "ではない", "でもある", "じゃない", "のだ", "のです", "のである", "のではない", "んだ",
        "んです", "ではありません", "ことができる", "ことが出来る", "こともできる", "ことがある",
        "こともある", "ことになる", "こととなる", "ことにする", "ことはない", "かもしれない",
        "かもしれません", "なければならない", "つつある", "わけではない", "にすぎない", "ざるを得ない",
        "として", "について", "において", "における", "によって", "による", "に対する", "に対して",
        "に関する", "に関して", "にとって", "という", "といった", "とともに", "と共に", "ために", "ための",
        "にわたって", "をもって", "にもかかわらず");
    const Kind kind = morphemes[begin].kind;
    if (kind != Kind::DependentNoun && (kind < Kind::Auxiliary || kind > Kind::Particle)) {
        return begin;
    }
    std::uint32_t longest = begin;
    std::string stem;
    for (std::uint32_t at = begin; at < std::min(begin + 6, size32(morphemes)); ++at) {
        if (at > begin && (contains(compounds, stem + std::string(morphemes[at].lemma)) ||
                           contains(compounds, stem + std::string(morphemes[at].surface)))) {
            longest = at + 1;
        }
        stem += morphemes[at].surface;
    }
    return longest;
}

/// The end of the predicate that starts with the unit: noun + する, verb + verb, adjective + さ.
std::uint32_t predicateEnd(Morphemes morphemes, Span unit) {
    std::uint32_t end = unit.end;
    const auto isVerb = [](Kind kind) { return kind == Kind::Verb || kind == Kind::DependentVerb; };
    for (; end < morphemes.size() && !morphemes[end].afterSpace; ++end) {
        const Kind left = morphemes[end - 1].kind;
        const Morpheme& right = morphemes[end];
        const bool isNominal = left == Kind::VerbalNoun || left == Kind::Noun || left == Kind::VerbalSuffix ||
                               left == Kind::Suffix || left == Kind::AdjectivalNoun;
        const bool joins =
            (isNominal && isSuru(right)) || (left == Kind::Prefix && right.kind <= Kind::Adjective) ||
            (isVerb(left) && (isVerb(right.kind) || isSuffix(right.kind) ||
                              contains(nameList("やすい", "にくい", "づらい", "がたい"), right.lemma))) ||
            (left == Kind::Adjective && (isSuffix(right.kind) || right.kind == Kind::DependentVerb));
        if (!joins) {
            break;
        }
    }
    return end;
}

/// The end of the noun compound or number that starts at `begin`; `begin + 1` if none does.
std::uint32_t compoundEnd(Morphemes morphemes, std::uint32_t begin) {
    const Kind first = morphemes[begin].kind;
    std::uint32_t end = begin + 1;
    if (first > Kind::Counter || first == Kind::DependentNoun) {
        return end;
    }
    while (end < morphemes.size() && !morphemes[end].afterSpace) {
        if (end + 1 < morphemes.size() && !morphemes[end + 1].afterSpace &&
            isInnerMark(morphemes[end - 1], morphemes[end].surface, morphemes[end + 1])) {
            end += 2;
        } else if (continuesCompound(morphemes, end)) {
            ++end;
        } else {
            break;
        }
    }
    return end;
}

Sentence shortUnits(Morphemes morphemes) {
    Sentence words;
    words.reserve(morphemes.size());
    for (std::uint32_t at = 0; at < morphemes.size(); ++at) {
        words.push_back(unitWord(morphemes, {at, at + 1}, at));
    }
    return words;
}

Sentence longUnits(Morphemes morphemes) {
    Sentence words;
    words.reserve(morphemes.size());
    for (Span unit; unit.end < morphemes.size();) {
        unit = {unit.end, compoundEnd(morphemes, unit.end)};
        const bool endsInSymbol = morphemes[unit.end - 1].kind == Kind::Sign;
        words.push_back(unitWord(morphemes, unit, endsInSymbol ? unit.begin : unit.end - 1));
    }
    return words;
}

Sentence strictLongUnits(Morphemes morphemes) {
    Sentence words;
    for (Span unit; unit.end < morphemes.size();) {
        unit = {unit.end, functionWordEnd(morphemes, unit.end)};
        if (unit.size() > 0) {
            words.push_back(unitWord(morphemes, unit, unit.end - 1));
            words.back().tag = morphemes[unit.begin].kind == Kind::CaseParticle ? PartOfSpeech::Adposition
                                                                                : PartOfSpeech::Auxiliary;
            continue;
        }
        unit.end = compoundEnd(morphemes, unit.begin);
        const std::uint32_t head = unit.end - 1;
        unit.end = predicateEnd(morphemes, unit);
        words.push_back(unitWord(morphemes, unit, head));
    }
    return words;
}

} // namespace

PartOfSpeech morphemeTag(Morphemes morphemes, std::uint32_t at) {
    using enum PartOfSpeech;
    if (takesSuru(morphemes, at)) {
        return Verb;
    }
    switch (morphemes[at].kind) {
    case Kind::ProperNoun: return ProperNoun;
    case Kind::AdjectivalNoun:
    case Kind::AdjectivalSuffix:
    case Kind::Adjective: return Adjective;
    case Kind::Number: return Numeral;
    case Kind::Pronoun: return Pronoun;
    case Kind::DependentNoun:
        return morphemes[at].surface == "の" || morphemes[at].surface == "ん" ? Subordinator : Noun;
    case Kind::Verb: return at > 0 && takesSuru(morphemes, at - 1) ? Auxiliary : Verb;
    case Kind::DependentVerb:
    case Kind::VoiceSuffix:
    case Kind::Auxiliary: return Auxiliary;
    case Kind::CaseParticle:
    case Kind::FocusParticle: return Adposition;
    case Kind::ConjunctiveParticle: return Subordinator;
    case Kind::Particle: return Particle;
    case Kind::Adverb: return Adverb;
    case Kind::Determiner: return Determiner;
    case Kind::Conjunction: return Coordinator;
    case Kind::Interjection: return Interjection;
    case Kind::Punctuation: return Punctuation;
    case Kind::Sign: return Symbol;
    default: return Noun;
    }
}

Sentence japaneseWords(Morphemes morphemes, Segmentation units) {
    switch (units) {
    case Segmentation::JapaneseLong: return longUnits(morphemes);
    case Segmentation::JapaneseStrict: return strictLongUnits(morphemes);
    default: return shortUnits(morphemes);
    }
}

Word japaneseWord(Morphemes morphemes, Span unit) {
    const auto isFunctional = [&](std::uint32_t at) { return isFunctionWord(morphemeTag(morphemes, at)); };
    if (isFunctional(unit.begin) && morphemeTag(morphemes, unit.begin) != PartOfSpeech::Auxiliary) {
        return unitWord(morphemes, unit, unit.begin);
    }
    // The lemma of 書いた is 書く, and that of 建設された is 建設される.
    Span stem = unit;
    while (stem.size() > 1 && isFunctional(stem.end - 1) && !isSuru(morphemes[stem.end - 1]) &&
           morphemes[stem.end - 1].kind != Kind::VoiceSuffix) {
        --stem.end;
    }
    std::uint32_t head = stem.end - 1;
    while (head > stem.begin && (isFunctional(head) || morphemes[head].kind == Kind::Sign)) {
        --head;
    }
    Word word = unitWord(morphemes, stem, head);
    word.form = joinedSurface(slice(morphemes, unit));
    return word;
}

} // namespace sukima
