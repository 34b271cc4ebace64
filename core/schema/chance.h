#pragma once

#include "core/schema/recurring.h"
#include "core/support/ordering.h"

namespace sukima {

/// What grammar alone would lead one to expect: how often a word of some class is linked to a given word.
/// A word's class is its tag and, for one that follows its host, the host's role. So a particle after a
/// subject is expected to meet a verb's endings, and earns nothing by doing so.
class Chance {
public:
    Chance(const PhraseSample& sample, std::uint32_t symbolCount);

    /// The rate at which words of the class of `from` are linked to the word at `to`, on that side and at
    /// that distance: adjacent, or past a gap. Links from the very word at `from` are left out.
    [[nodiscard]] double rate(const SentencePhrases& words, std::uint32_t from, std::uint32_t to) const;

    [[nodiscard]] std::uint32_t count(Symbol headword) const { return counts_[headword]; }
    /// One of the ten commonest function words, which carry little more than grammar.
    [[nodiscard]] bool isCommonest(Symbol headword) const { return contains(commonest_, headword); }
    /// One of the twenty-five commonest.
    [[nodiscard]] bool isCommon(Symbol headword) const { return contains(common_, headword); }
    /// Whether it often is the particle of a phrasal verb.
    [[nodiscard]] bool isParticle(Symbol headword) const;

    /// Whether it is a noun that often comes straight after a clause, as Japanese formal nouns do.
    [[nodiscard]] bool closesClauses(Symbol headword) const;

private:
    void addLinks(const SentencePhrases& words, std::uint32_t at);

    const PhraseSample& sample_;
    std::vector<std::uint32_t> counts_;
    std::vector<std::uint32_t> asParticle_;
    std::vector<std::uint32_t> afterClause_;
    std::vector<Symbol> commonest_;
    std::vector<Symbol> common_;
    std::vector<std::uint32_t> classCounts_;
    KeyMap<std::uint32_t> inClass_;    ///< By class and word.
    KeyMap<std::uint32_t> classLinks_; ///< By class, way and the other word.
    KeyMap<std::uint32_t> wordLinks_;  ///< The same, for each word of the class.
};

} // namespace sukima
