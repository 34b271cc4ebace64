#include "core/schema/chance.h"

namespace sukima {
namespace {

constexpr std::uint32_t rolesInClass = 16;

std::uint32_t classAt(const SentencePhrases& words, std::uint32_t at) {
    using enum PhraseWord::Role;
    const PhraseWord& word = words[at];
    const PhraseWord::Role role = words[word.host].role == Object ? Subject : words[word.host].role;
    return static_cast<std::uint32_t>(word.tag) * rolesInClass +
           (word.host < at ? 1 + static_cast<std::uint32_t>(role) : 0);
}

std::uint64_t linkKey(const SentencePhrases& words, std::uint32_t from, std::uint32_t to, Symbol other) {
    const bool isAdjacent = from + 1 == to || to + 1 == from;
    return pairKey(classAt(words, from) * 4 + (from < to ? 2 : 0) + (isAdjacent ? 1 : 0), other);
}

bool followsItsClause(const SentencePhrases& words, std::uint32_t at) {
    if (at == 0 || words[at].tag != PartOfSpeech::Noun) {
        return false;
    }
    const PhraseWord& previous = words[words[at - 1].host];
    return previous.tag == PartOfSpeech::Verb && (previous.head == at || words[at].isFunctionWord()) &&
           contains(std::array{PartOfSpeech::Verb, PartOfSpeech::Auxiliary}, words[at - 1].tag);
}

} // namespace

Chance::Chance(const PhraseSample& sample, std::uint32_t symbolCount)
    : sample_(sample), counts_(symbolCount), asParticle_(symbolCount), afterClause_(symbolCount),
      classCounts_(enumNames<PartOfSpeech>.size() * rolesInClass) {
    std::vector<std::uint32_t> asFunctionWord(symbolCount);
    for (std::uint32_t sentence = 0; sentence < sample.size(); ++sentence) {
        const SentencePhrases words = sample[sentence];
        for (std::uint32_t at = 0; at < words.size(); ++at) {
            if (const Symbol word = sample.anchorOf(words[at]); word != foreignSymbol) {
                ++counts_[word];
                asParticle_[word] += words[at].role == PhraseWord::Role::Particle ? 1 : 0;
                afterClause_[word] += followsItsClause(words, at) ? 1 : 0;
                asFunctionWord[word] += words[at].isFunctionWord() ? 1 : 0;
                ++classCounts_[classAt(words, at)];
                ++inClass_[pairKey(classAt(words, at), word)];
                addLinks(words, at);
            }
        }
    }
    constexpr std::size_t commonestCount = 10;
    constexpr std::size_t commonCount = 25;
    common_ = orderByDescending(symbolCount, [&](Symbol word) { return asFunctionWord[word]; });
    keepFirst(common_, commonCount);
    commonest_ = common_;
    keepFirst(commonest_, commonestCount);
}

void Chance::addLinks(const SentencePhrases& words, std::uint32_t at) {
    const Symbol word = sample_.anchorOf(words[at]);
    for (std::uint32_t next = at + 1; next < words.size() && next <= at + 1 + longestCountedGap; ++next) {
        if (const Symbol other = sample_.anchorOf(words[next]);
            other != foreignSymbol && words.continues({at, at}, next)) {
            const std::uint64_t forwards = linkKey(words, at, next, other);
            const std::uint64_t backwards = linkKey(words, next, at, word);
            ++classLinks_[forwards];
            ++classLinks_[backwards];
            ++wordLinks_[extendHash(scramble(forwards), word)];
            ++wordLinks_[extendHash(scramble(backwards), other)];
        }
    }
}

double Chance::rate(const SentencePhrases& words, std::uint32_t from, std::uint32_t to) const {
    // Where a word has its class almost to itself, the other word's plain frequency takes over.
    constexpr double priorWords = 200;
    const Symbol word = sample_.anchorOf(words[from]);
    const Symbol other = sample_.anchorOf(words[to]);
    const std::uint64_t key = linkKey(words, from, to, other);
    const std::uint32_t wordClass = classAt(words, from);
    const double links =
        valueOr(classLinks_, key, 0U) - valueOr(wordLinks_, extendHash(scramble(key), word), 0U);
    const double classmates = classCounts_[wordClass] - inClass_.at(pairKey(wordClass, word));
    const double plain = ratio(counts_[other], sample_.wordCount());
    return std::max((links + priorWords * plain) / (classmates + priorWords), plain / 2);
}

bool Chance::closesClauses(Symbol headword) const {
    constexpr double leastShare = 0.3;
    return ratio(afterClause_[headword], counts_[headword]) >= leastShare;
}

bool Chance::isParticle(Symbol headword) const {
    constexpr double leastShare = 0.08;
    return ratio(asParticle_[headword], counts_[headword]) >= leastShare;
}

} // namespace sukima
