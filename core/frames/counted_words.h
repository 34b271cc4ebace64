#pragma once

#include "core/frames/triple_set.h"
#include "core/language/japanese/spelling_variants.h"
#include "core/language/noun_kind.h"
#include "core/text/word_merges.h"

namespace sukima {

/// Nouns or verbs in all their spellings, and what each counts as.
struct CountedWords {
    Vocabulary spellings;
    std::vector<double> counts;       ///< As spelled.
    std::vector<std::uint32_t> usual; ///< The word itself, or the one that it is merged with.

    CountedWords() = default;
    /// Merges as the user does, and otherwise as the dictionary does.
    CountedWords(Vocabulary words, std::vector<double> wordCounts, WordsAre kind, const WordMerges& merges);

    [[nodiscard]] std::uint32_t size() const { return spellings.size(); }
    std::string_view operator[](std::uint32_t word) const { return spellings[word]; }
    /// Finds it, or adds it as a word that never occurs.
    std::uint32_t add(std::string_view word);
};

struct NounPools {
    std::vector<NounKind> kinds;
    std::vector<std::uint32_t> countsAs; ///< The noun itself, its pool, or noIndex if it is left out.
};

/// The pools are added to the nouns. `lexicon` has the corpus's tags, which overrule spelling.
NounPools poolNouns(CountedWords& nouns, const TripleChoice& choice, const Lexicon& lexicon);

/// Whether the word stands for a pool.
bool isPool(std::string_view word);

} // namespace sukima
