#pragma once

#include "core/frames/triple_set.h"
#include "core/support/progress.h"

namespace sukima {

/// An active verb in a sentence, or a row of a table of triples.
struct Clause {
    std::array<std::uint32_t, 3> words{noIndex, noIndex, noIndex};  ///< By TripleColumn. It has a verb.
    std::array<std::uint32_t, 3> places{noIndex, noIndex, noIndex}; ///< In the sentence, where known.
    std::uint32_t sentence = noIndex;                               ///< Its index.
    std::uint32_t count = 1;
};

/// A noun that goes with an active verb in another case, or after a preposition.
struct Oblique {
    std::uint32_t verb = 0;
    std::uint32_t marker = 0;
    std::uint32_t noun = 0;
    std::uint32_t sentence = 0;
    std::uint32_t verbPlace = 0;
    std::uint32_t nounPlace = 0;
};

/// The marker of an indirect object, which has none in the text.
inline constexpr std::string_view indirectObject = "iobj";

/// What a corpus says of its verbs and nouns, as they are spelled.
struct GatheredClauses {
    Vocabulary nouns;
    Vocabulary verbs;
    Vocabulary markers;
    std::vector<Clause> clauses;
    std::vector<Oblique> obliques;
    /// A noun, and the hash of a neighbour in a tree other than the verb whose subject or object it is.
    std::vector<std::pair<std::uint32_t, std::uint64_t>> neighbours;
};

/// Gives each word the number that `nouns` or `verbs` has for it.
void renumberWords(std::span<Clause> clauses, std::span<Oblique> obliques,
                   std::span<const std::uint32_t> nouns, std::span<const std::uint32_t> verbs);

/// Whole triples are the corpus's own, which may come from annotation. Its trees supply the clauses that lack
/// a subject or an object.
GatheredClauses gatherClauses(const Corpus& corpus, const TripleChoice& choice, Progress& progress);

} // namespace sukima
