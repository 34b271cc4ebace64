#pragma once

#include "core/frames/clause_gathering.h"
#include "core/frames/counted_words.h"
#include "core/frames/similarity.h"

namespace sukima {

/// How much each kind of company counts.
struct Emphasis {
    float verbsAsObject = 0; ///< The verbs that the noun is the object of.
    float verbsAsSubject = 0;
    float objects = 0; ///< Those that it has when it is a subject.
    float subjects = 0;
    float neighbours = 0; ///< Its modifiers, markers and other heads.
    float spelling = 0;   ///< Its last kanji, or its being a name of some kind.
};

/// What the whole corpus says about each noun: the company that it keeps, weighted by mutual information. A
/// pool keeps that of all its members.
class NounCompany {
public:
    using Entry = DistributionSpace::Entry;

    NounCompany() = default;
    /// The words of `gathered` are merged already.
    NounCompany(const GatheredClauses& gathered, const CountedWords& nouns, std::uint32_t verbCount,
                const NounPools& pools);

    /// Features are numbered below this.
    [[nodiscard]] std::uint32_t featureCount() const { return ends_.back(); }
    /// Without being the subject or object of `verb`, which may be noIndex.
    [[nodiscard]] std::vector<Entry> of(std::uint32_t noun, const Emphasis& emphasis,
                                        std::uint32_t verb = noIndex) const;

private:
    Jagged<Entry> weights_;
    std::array<std::uint32_t, 6> ends_{}; ///< Of the features of each kind, in the order of Emphasis.
};

/// To a length of 1.
void scaleToUnit(std::span<NounCompany::Entry> company);

} // namespace sukima
