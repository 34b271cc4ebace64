#include "core/language/japanese/bunsetsu.h"
#include "core/language/japanese/japanese.h"
#include "core/language/japanese/mecab_analyser.h"
#include "core/language/japanese/units.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// The function words after the head of a bunsetsu.
std::span<const Word> wordsAfter(const SentenceSyntax& sentence, std::uint32_t head) {
    std::uint32_t end = head + 1;
    while (end < sentence.words.size() && isInsideBunsetsu(sentence.dependencies[end].relation) &&
           sentence.dependencies[end].head < end) {
        ++end;
    }
    return slice(sentence.words, {head + 1, end});
}

/// Where the compound that ends in this word begins.
std::uint32_t compoundStart(const SentenceSyntax& sentence, std::uint32_t last) {
    const auto continues = [&](std::uint32_t at) {
        const auto& [head, relation] = sentence.dependencies[at];
        return (relation == "compound" || relation == "nummod") && head > at && head != noIndex;
    };
    const auto isInnerMark = [&](std::uint32_t at) {
        return at > 0 &&
               contains(nameList("・", "=", "＝", "-", ".", ",", "．", "，"), sentence.words[at].form) &&
               sentence.dependencies[at].relation == "punct" && continues(at - 1);
    };
    std::uint32_t first = last;
    while (first > 0 && (continues(first - 1) || isInnerMark(first - 1))) {
        --first;
    }
    return first;
}

bool isSuruLemma(std::string_view lemma) {
    return contains(nameList("する", "為る", "できる", "出来る"), lemma);
}

/// てもらう and てほしい change who is marked by が, as a passive does.
bool changesVoice(const Word& word) {
    const std::string_view lemma = word.lemma;
    return contains(nameList("れる", "られる", "される", "せる", "させる", "しめる"), lemma) ||
           std::ranges::any_of(nameList("もらう", "貰う", "いただく", "頂く", "ほしい", "欲しい"),
                               [&](std::string_view ending) { return lemma.ends_with(ending); });
}

/// 生産 in 大量生産 and 活性化 in 再活性化, so that all three kinds of unit give the same verb.
std::string verbalNounOf(const std::string& compound) {
    constexpr std::size_t twoKanji = 6;
    if (compound.size() <= twoKanji) {
        return compound;
    }
    const std::vector<Morpheme> morphemes = MecabAnalyser::forDictionary({}).analyse(compound);
    const std::size_t kept = morphemes.size() > 1 && isSuffix(morphemes.back().kind) ? 2 : 1;
    return morphemes.size() <= kept
               ? compound
               : compound.substr(static_cast<std::size_t>(morphemes[morphemes.size() - kept].surface.data() -
                                                          compound.data()));
}

/// 田中さん or ガラン副大統領, whether or not the dictionary has the name. Not 東京都知事.
bool isNameWithTitle(std::span<const Morpheme> morphemes) {
    const auto isPersonal = [](const Morpheme& morpheme) {
        constexpr std::size_t readingInIpadic = 7;
        return morpheme.features.starts_with("名詞,固有名詞,人名") ||
               (isKana(firstCharacter(morpheme.surface)) &&
                leadingFeatures(morpheme.features)[readingInIpadic].empty());
    };
    static constexpr auto titles =
        nameList("選手", "投手", "騎手", "監督", "大統領", "首相", "大臣", "長官", "議員", "知事", "市長",
                 "社長", "会長", "教授", "博士", "先生", "被告");
    return morphemes.size() > 1 && std::ranges::any_of(morphemes.first(morphemes.size() - 1), isPersonal) &&
           (morphemes.back().features.starts_with("名詞,接尾,人名") ||
            contains(titles, morphemes.back().surface));
}

} // namespace

std::string Japanese::nounAt(const SentenceSyntax& sentence, std::uint32_t at) const {
    using enum PartOfSpeech;
    const Word& head = sentence.words[at];
    const std::span<const Word> compound = slice(sentence.words, {compoundStart(sentence, at), at + 1});
    const bool isFormal =
        compound.size() == 1 && contains(nameList("こと", "事", "もの", "の", "ん", "ため", "よう", "はず",
                                                  "わけ", "つもり", "ところ", "うち", "ほう"),
                                         head.form);
    if (isFormal ||
        !contains(std::array{Noun, ProperNoun, Pronoun, Numeral, Adjective, Other, Unknown}, head.tag)) {
        return {};
    }
    return runningText(formsOf(compound));
}

std::string Japanese::activeVerbAt(const SentenceSyntax& sentence, std::uint32_t at) const {
    const Word& verb = sentence.words[at];
    const std::span<const Word> after = wordsAfter(sentence, at);
    if (verb.tag != PartOfSpeech::Verb || std::ranges::any_of(after, changesVoice)) {
        return {};
    }
    const std::span<const Word> before = slice(sentence.words, {compoundStart(sentence, at), at});
    const std::string start = join(formsOf(before), "");
    if (!after.empty() && isSuruLemma(after.front().lemma) && after.front().tag == PartOfSpeech::Auxiliary) {
        return verbalNounOf(start + verb.form) + "する";
    }
    for (const std::string_view suru : nameList("する", "為る", "できる", "出来る")) {
        if (!verb.lemma.ends_with(suru)) {
            continue;
        }
        if (const std::string stem = start + verb.lemma.substr(0, verb.lemma.size() - suru.size());
            !stem.empty()) {
            return verbalNounOf(stem) + "する";
        }
    }
    // 「AをBとする」 regards and 「AをBにする」 turns: neither does A.
    if (at > 0 && (verb.lemma == "する" || verb.lemma == "為る") &&
        contains(nameList("と", "に"), sentence.words[at - 1].form)) {
        return sentence.words[at - 1].form + "する";
    }
    // These take no object: an を before one belongs elsewhere.
    if (contains(nameList("ある", "いる", "なる", "できる", "出来る"), verb.lemma)) {
        return {};
    }
    // MeCab takes these for auxiliaries, but they make a verb with a meaning of its own.
    if (!after.empty() &&
        contains(nameList("上げる", "あげる", "込む", "こむ", "出す", "合う", "合わせる", "切る", "抜く",
                          "直す", "尽くす", "通す", "付ける", "つける", "遂げる", "かける", "掛ける"),
                 after.front().lemma) &&
        !verb.form.ends_with("て") && !verb.form.ends_with("で")) {
        return verb.form + after.front().lemma;
    }
    const bool followsVerb = !before.empty() && before.back().tag == PartOfSpeech::Verb;
    return (followsVerb ? before.back().form : "") + (verb.lemma == "為る" ? "する" : verb.lemma);
}

bool Japanese::isTopicAt(const SentenceSyntax& sentence, std::uint32_t at) const {
    const std::vector<std::string> markers = formsOf(wordsAfter(sentence, at));
    return !contains(markers, "が") && (contains(markers, "は") || contains(markers, "も"));
}

std::string Japanese::caseOf(std::span<const std::string> markers) const {
    static constexpr auto noCases =
        nameList("は", "も", "など", "等", "のみ", "だけ", "さえ", "しか", "こそ", "でも", "ばかり", "すら",
                 "とか", "くらい", "ぐらい", "ほど", "か", "や", "が", "を", "の");
    std::string marker;
    for (const std::string& word : markers) {
        marker += contains(noCases, word) ? "" : word;
    }
    return marker;
}

NounKind Japanese::kindOfNoun(std::string_view noun) const {
    enum Feature : std::uint8_t { Detail = 2, Reading = 7 };
    std::vector<Morpheme> morphemes = MecabAnalyser::forDictionary({}).analyse(noun);
    if (isNameWithTitle(morphemes)) {
        return NounKind::PersonName;
    }
    const auto isSuffixOrPlural = [](const Morpheme& morpheme) {
        return morpheme.features.starts_with("名詞,接尾,地域") ||
               contains(nameList("たち", "達", "ら", "等", "ども", "自身"), morpheme.surface);
    };
    while (morphemes.size() > 1 && isSuffixOrPlural(morphemes.back())) {
        morphemes.pop_back();
    }
    if (morphemes.empty()) {
        return NounKind::Common;
    }
    const Morpheme& head = morphemes.back();
    if (isPersonalPronoun(noun) || isPersonalPronoun(head.surface) ||
        contains(nameList("自分", "わし", "われ", "我", "己", "自ら"), head.surface)) {
        return morphemes.size() == 1 ? NounKind::PersonalPronoun : NounKind::Common;
    }
    if (morphemes.size() == 1 && head.kind == MorphemeKind::Pronoun) {
        return NounKind::OtherPronoun;
    }
    // MeCab guesses that unknown words are names, and many single kanji are surnames too.
    const std::array features = leadingFeatures(head.features);
    if (head.kind != MorphemeKind::ProperNoun || features[Reading].empty() || characterCount(noun) == 1) {
        return NounKind::Common;
    }
    if (features[Detail] == "人名") {
        return NounKind::PersonName;
    }
    if (features[Detail] == "地域") {
        return NounKind::PlaceName;
    }
    return features[Detail] == "組織" ? NounKind::OrganisationName : NounKind::Name;
}

std::string_view Japanese::poolFor(NounKind kind) const {
    switch (kind) {
    case NounKind::PersonName: return "〔人名〕";
    case NounKind::PlaceName: return "〔地名〕";
    case NounKind::OrganisationName: return "〔組織名〕";
    default: return isPronoun(kind) ? "〔代名詞〕" : "〔固有名〕";
    }
}

std::vector<std::string> Japanese::dictionaryForms(const std::string& verb) const {
    // After を, MeCab reads an ambiguous form as a verb.
    const std::string text = "を" + verb;
    const Sentence words =
        japaneseWords(MecabAnalyser::forDictionary({}).analyse(text), Segmentation::JapaneseStrict);
    return {words.size() > 1 ? words[1].lemma : verb, verb + "する"};
}

bool Japanese::isPersonalPronoun(std::string_view lemma) const {
    static constexpr auto pronouns =
        nameList("私", "わたし", "わたくし", "あたし", "僕", "ぼく", "俺", "おれ", "我々", "われわれ",
                 "あなた", "君", "きみ", "お前", "おまえ", "彼", "彼女", "彼ら", "彼等");
    return contains(pronouns, lemma);
}

bool Japanese::isLexicalised(const Word& word) const {
    // だっ is what comes before た, and so an ordinary inflection.
    return word.tag == PartOfSpeech::Auxiliary && (word.lemma == "た" || word.lemma == "だ") &&
           word.form != "だっ";
}

bool Japanese::isCompoundMarker(std::string_view form) const {
    return characterCount(form) > 2 && startsWithAny(form, nameList("に", "を", "と"));
}

std::string Japanese::soundOf(const std::string& text) const {
    constexpr std::size_t readingInIpadic = 7;
    std::string sound;
    for (const Morpheme& morpheme : MecabAnalyser::forDictionary({}).analyse(text)) {
        const std::string_view reading = leadingFeatures(morpheme.features)[readingInIpadic];
        sound += reading.empty() || reading == "*" ? morpheme.surface : reading;
    }
    return sound;
}

std::string Japanese::clause(std::string_view subject, std::string_view verb, std::string_view object) const {
    // A verb in ideographs alone is taken for Chinese.
    if (!anyCharacter(verb, isKana)) {
        return LanguageRules::clause(subject, verb, object);
    }
    return std::string(subject).append("が").append(object).append("を").append(verb);
}

} // namespace sukima
