#include "core/frames/noun_company.h"

#include "core/language/japanese/kin.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

enum CompanyKind : std::uint8_t { AsObject, AsSubject, WithObject, WithSubject, Beside, Spelled };

/// Japanese and Chinese nouns end in their head. Other common nouns have no such keys.
std::vector<std::uint64_t> spellingKeys(std::string_view noun, NounKind kind) {
    if (kind != NounKind::Common) {
        return {scramble(static_cast<std::uint64_t>(kind))};
    }
    std::vector<std::uint64_t> keys;
    for (std::size_t at = 0; at < noun.size();) {
        if (const char32_t character = nextCharacter(noun, at); isIdeograph(character)) {
            keys.push_back(character);
        }
    }
    constexpr std::ptrdiff_t lastKanji = 2;
    if (!keys.empty()) {
        keys.erase(keys.begin(), keys.end() - std::min(lastKanji, std::ssize(keys)));
        keys.push_back(pairKey(1, lastCharacter(noun)));
    }
    return keys;
}

} // namespace

NounCompany::NounCompany(const GatheredClauses& gathered, const CountedWords& nouns, std::uint32_t verbCount,
                         const NounPools& pools)
    : ends_{verbCount, 2 * verbCount, 2 * verbCount + nouns.size(), 2 * (verbCount + nouns.size())} {
    std::vector<std::uint64_t> meetings;
    const auto meet = [&](std::uint32_t noun, CompanyKind kind, std::uint32_t other) {
        if (noun == noIndex || other == noIndex) {
            return;
        }
        const std::uint32_t feature = other + (kind == AsObject ? 0 : ends_[kind - 1]);
        meetings.push_back(pairKey(noun, feature));
        if (const std::uint32_t pool = pools.countsAs[noun]; pool != noun && pool != noIndex) {
            meetings.push_back(pairKey(pool, feature));
        }
    };
    for (const Clause& clause : gathered.clauses) {
        const auto [subject, verb, object] = clause.words;
        meet(object, AsObject, verb);
        meet(subject, AsSubject, verb);
        if (subject != noIndex && object != noIndex) {
            meet(subject, WithObject, pools.countsAs[object]);
            meet(object, WithSubject, pools.countsAs[subject]);
        }
    }
    KeyMap<std::uint32_t> neighbours;
    for (const auto& [noun, neighbour] : gathered.neighbours) {
        meet(nouns.usual[noun], Beside, internKey(neighbours, neighbour));
    }
    ends_[Beside] = ends_[WithSubject] + size32(neighbours);
    KeyMap<std::uint32_t> spellings;
    for (std::uint32_t noun = 0; noun < nouns.size(); ++noun) {
        for (const std::uint64_t key : spellingKeys(nouns[noun], pools.kinds[noun])) {
            meetings.push_back(pairKey(noun, ends_[Beside] + internKey(spellings, key)));
        }
    }
    ends_[Spelled] = ends_[Beside] + size32(spellings);
    weights_ = mutualInformation(countMeetings(nouns.size(), std::move(meetings)));
}

std::vector<NounCompany::Entry> NounCompany::of(std::uint32_t noun, const Emphasis& emphasis,
                                                std::uint32_t verb) const {
    const std::array factors{emphasis.verbsAsObject, emphasis.verbsAsSubject, emphasis.objects,
                             emphasis.subjects,      emphasis.neighbours,     emphasis.spelling};
    std::vector<Entry> entries;
    std::size_t kind = 0;
    for (const Entry& entry : weights_[noun]) {
        while (entry.feature >= ends_[kind]) {
            ++kind;
        }
        const bool isOfVerb = kind <= AsSubject && entry.feature % ends_[AsObject] == verb;
        if (factors[kind] > 0 && !isOfVerb) {
            entries.push_back({entry.feature, entry.weight * factors[kind]});
        }
    }
    return entries;
}

void scaleToUnit(std::span<NounCompany::Entry> company) {
    float squares = 0;
    for (const NounCompany::Entry& entry : company) {
        squares += entry.weight * entry.weight;
    }
    for (NounCompany::Entry& entry : company) {
        entry.weight /= std::sqrt(squares);
    }
}

} // namespace sukima
