#pragma once

#include "core/frames/noun_company.h"

namespace sukima {

/// Every active verb of a corpus with its arguments, as profiles, classes and suggestions count them:
/// spellings are merged, and pronouns and names have their pools. Immutable.
class Clauses {
public:
    Clauses(Shared<Corpus> source, const TripleChoice& choice, const WordMerges& merges, Progress& progress);

    [[nodiscard]] const CountedWords& wordsOf(TripleColumn column) const {
        return column == VerbColumn ? verbs : nouns;
    }
    /// The usual spelling of a typed word, which may be inflected; noIndex if there is none such.
    [[nodiscard]] std::uint32_t find(TripleColumn column, std::string_view typed) const;
    /// The same, or an Error that offers near spellings or says why there are no clauses.
    [[nodiscard]] std::uint32_t require(TripleColumn column, std::string_view typed) const;
    /// With each noun as it counts: itself, its pool or noIndex.
    [[nodiscard]] std::array<std::uint32_t, 3> pooled(std::array<std::uint32_t, 3> words) const;

    /// What is fitted: the pooled clauses that have a noun, of these verbs or, without any, of all.
    [[nodiscard]] SpelledTuples tuples(std::span<const std::string> wanted) const;
    /// The same, or an Error that says why there are none.
    [[nodiscard]] SpelledTuples requireTuples(std::span<const std::string> wanted) const;

    Shared<Corpus> corpus;
    CountedWords nouns;
    CountedWords verbs;
    Vocabulary markers;
    std::vector<Clause> all; ///< Their words are merged, and not pooled.
    std::vector<Oblique> obliques;
    NounPools pools;
    NounCompany company;

private:
    Message whyNone_;
};

/// A clause to show.
struct ClauseInstance {
    TripleText words;
    std::uint32_t sentence = noIndex;  ///< Its index; noIndex for a row of a table.
    std::vector<std::uint32_t> places; ///< Of the words to mark.
    std::uint32_t count = 1;
};

ClauseInstance instanceOf(const Clauses& clauses, const Clause& clause);

} // namespace sukima
