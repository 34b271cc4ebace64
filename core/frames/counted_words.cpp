#include "core/frames/counted_words.h"

#include "core/language/rules.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// They do not in German, or in a table that is typed in capitals.
bool capitalsMarkNames(const CountedWords& nouns) {
    double balance = 0;
    for (std::uint32_t noun = 0; noun < nouns.size(); ++noun) {
        const char32_t first = firstCharacter(nouns[noun]);
        balance += isLowerCase(first) ? 2 * nouns.counts[noun] : 0;
        balance -= isUpperCase(first) ? nouns.counts[noun] : 0;
    }
    return balance > 0;
}

NounKind kindInCorpus(std::string_view noun, bool trustsCapitals, const Lexicon& lexicon) {
    const NounKind bySpelling = rulesForWord(noun).kindOfNoun(noun);
    const std::optional<WordId> known = lexicon.commonest(noun);
    const PartOfSpeech tag = known ? lexicon.tag(*known) : PartOfSpeech::Unknown;
    if (isPronoun(bySpelling) || anyCharacter(noun, isUnspaced)) {
        return bySpelling;
    }
    if (tag == PartOfSpeech::Pronoun) {
        return NounKind::OtherPronoun;
    }
    const bool isName = tag == PartOfSpeech::ProperNoun || (bySpelling == NounKind::Name && trustsCapitals);
    return isName ? NounKind::Name : NounKind::Common;
}

} // namespace

CountedWords::CountedWords(Vocabulary words, std::vector<double> wordCounts, WordsAre kind,
                           const WordMerges& merges)
    : spellings(std::move(words)), counts(std::move(wordCounts)),
      usual(usualSpellings(spellings, counts, kind)) {
    for (const auto& [word, into] : merges) {
        if (const std::uint32_t known = spellings.find(word); known != noIndex) {
            const std::uint32_t target = add(into);
            usual[known] = target;
            // The user has chosen the other way round from the dictionary.
            usual[target] = usual[target] == known ? target : usual[target];
        }
    }
    for (std::uint32_t& word : usual) {
        // By the dictionary, by the user, and by the dictionary again.
        word = usual[usual[word]];
    }
}

std::uint32_t CountedWords::add(std::string_view word) {
    const std::uint32_t id = spellings.add(word);
    counts.resize(size());
    usual.resize(size(), id);
    return id;
}

NounPools poolNouns(CountedWords& nouns, const TripleChoice& choice, const Lexicon& lexicon) {
    constexpr std::size_t nounsInTask = 2048;
    const bool trustsCapitals = capitalsMarkNames(nouns);
    const std::uint32_t count = nouns.size();
    NounPools pools{std::vector<NounKind>(count), indices(count)};
    forEachChunk(count, nounsInTask, [&](std::uint32_t begin, std::uint32_t end) {
        for (std::uint32_t noun = begin; noun < end; ++noun) {
            pools.kinds[noun] = kindInCorpus(nouns[noun], trustsCapitals, lexicon);
        }
    });
    for (std::uint32_t noun = 0; noun < count; ++noun) {
        const NounKind kind = pools.kinds[noun];
        const Pooling pooling = isPronoun(kind) ? choice.pronouns : choice.names;
        if (kind == NounKind::Common || pooling == Pooling::Kept) {
            continue;
        }
        if (pooling == Pooling::LeftOut || kind == NounKind::OtherPronoun) {
            pools.countsAs[noun] = noIndex;
            continue;
        }
        const std::uint32_t pool = nouns.add(rulesForWord(nouns[noun]).poolFor(kind));
        pools.kinds.resize(nouns.size(), kind);
        pools.countsAs.resize(nouns.size(), pool);
        pools.countsAs[noun] = pool;
    }
    return pools;
}

bool isPool(std::string_view word) {
    using enum NounKind;
    return std::ranges::any_of(std::array{PersonalPronoun, Name, PersonName, PlaceName, OrganisationName},
                               [&](NounKind kind) { return rulesForWord(word).poolFor(kind) == word; });
}

} // namespace sukima
