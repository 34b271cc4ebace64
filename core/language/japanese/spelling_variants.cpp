#include "core/language/japanese/spelling_variants.h"

#include "core/language/japanese/kin.h"
#include "core/language/japanese/mecab_analyser.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

#include <map>

namespace sukima {
namespace {

/// Its reading, part of speech and conjugation. Empty unless the dictionary has it as one common word.
std::string dictionaryEntry(std::string_view word, WordsAre kind) {
    enum Feature : std::uint8_t { Conjugation = 4, Reading = 7 };
    const auto isKatakana = [](char32_t character) { return character >= U'ァ' && character <= U'ヶ'; };
    if (!anyCharacter(word, isUnspaced) || anyCharacter(word, isKatakana)) {
        return {};
    }
    // After を, MeCab reads an ambiguous form as a verb.
    const bool isVerb = kind == WordsAre::Verbs;
    const std::string text = (isVerb ? "を" : "") + std::string(word);
    const std::vector<Morpheme> morphemes = MecabAnalyser::forDictionary({}).analyse(text);
    if (morphemes.size() != (isVerb ? 2U : 1U)) {
        return {};
    }
    const Morpheme& entry = morphemes.back();
    const std::array features = leadingFeatures(entry.features);
    if (entry.lemma != word || features[Reading].empty() || entry.kind == MorphemeKind::ProperNoun ||
        !entry.features.starts_with(isVerb ? "動詞" : "名詞")) {
        return {};
    }
    // The dictionary also reads 割る as われる, which would confuse it with 割れる.
    const bool hidesItsVowel = features[Conjugation].starts_with("一段") &&
                               characterCount(features[Reading]) > 2 &&
                               isIdeograph(lastCharacter(withoutLastCharacter(word)));
    const bool isShortKanaNoun = !isVerb && characterCount(word) <= 2 && !anyCharacter(word, isIdeograph);
    if (hidesItsVowel || isShortKanaNoun) {
        return {};
    }
    return std::string(features[Reading])
        .append(features[Conjugation])
        .append(entry.kind == MorphemeKind::Pronoun ? "代" : "");
}

std::u32string kanjiOf(std::string_view word) {
    std::u32string kanji;
    for (std::size_t at = 0; at < word.size();) {
        if (const char32_t character = nextCharacter(word, at);
            isIdeograph(character) || character == U'々') {
            kanji += character;
        }
    }
    return kanji;
}

/// Whether `more` has all of `fewer` in order, and others too.
bool addsKanji(std::u32string_view fewer, std::u32string_view more) {
    std::size_t found = 0;
    for (const char32_t character : more) {
        found += found < fewer.size() && fewer[found] == character ? 1 : 0;
    }
    return found == fewer.size() && more.size() > fewer.size();
}

using KanjiCounts = std::map<std::u32string, double>;

/// A word that is mostly in kana, like そば or くる, is seldom the one that is sometimes in kanji. A long
/// verb has too few homophones for that.
double mostKanaForKanji(std::string_view word, WordsAre kind) {
    constexpr std::size_t longVerb = 4;
    if (kind == WordsAre::Nouns) {
        return 1;
    }
    return characterCount(word) >= longVerb ? 1e9 : 2;
}

/// The kanji of the word that this is a lighter spelling of; its own if that is in doubt.
std::u32string fullKanji(const std::u32string& own, const KanjiCounts& all, double mostKanaEach) {
    constexpr double leastShare = 0.9;
    std::pair<double, std::u32string> best;
    double total = 0;
    for (const KanjiCounts::value_type& other : all) {
        const bool isFullest = std::ranges::none_of(
            all, [&](const KanjiCounts::value_type& third) { return addsKanji(other.first, third.first); });
        if (isFullest && addsKanji(own, other.first)) {
            best = std::max(best, {other.second, other.first});
            total += other.second;
        }
    }
    const bool isOutnumbered = own.empty() && all.at(own) > mostKanaEach * best.first;
    return total > 0 && best.first >= leastShare * total && !isOutnumbered ? best.second : own;
}

} // namespace

std::vector<std::uint32_t> usualSpellings(const Vocabulary& words, std::span<const double> counts,
                                          WordsAre kind) {
    std::map<std::string, std::vector<std::uint32_t>> alike;
    for (std::uint32_t word = 0; word < words.size(); ++word) {
        if (std::string entry = dictionaryEntry(words[word], kind); !entry.empty()) {
            alike[std::move(entry)].push_back(word);
        }
    }
    std::vector<std::uint32_t> usual = indices(words.size());
    for (auto& [entry, spellings] : alike) {
        std::ranges::sort(spellings, {},
                          [&](std::uint32_t word) { return std::pair(-counts[word], words[word]); });
        KanjiCounts all;
        for (const std::uint32_t word : spellings) {
            all[kanjiOf(words[word])] += counts[word];
        }
        std::map<std::u32string, std::uint32_t> commonest;
        for (const std::uint32_t word : spellings) {
            const std::u32string own = kanjiOf(words[word]);
            const std::u32string full = anyCharacter(words[word], isKana)
                                            ? fullKanji(own, all, mostKanaForKanji(words[word], kind))
                                            : own;
            usual[word] = commonest.try_emplace(full, word).first->second;
        }
    }
    return usual;
}

} // namespace sukima
