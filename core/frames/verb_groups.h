#pragma once

#include "core/frames/clauses.h"

namespace sukima {

struct SimilarVerb {
    std::uint32_t verb;
    double similarity;
};

/// The other verbs whose subjects and objects are most like this one's.
std::vector<SimilarVerb> similarVerbs(const SpelledTuples& triples, std::uint32_t verb, std::size_t most);

/// The rows of a thesaurus: a word and the name of a group that it is in.
using Thesaurus = std::vector<std::pair<std::string, std::string>>;

/// The verbs of `known` that share a group with `verb`, itself first. Throws an Error if the thesaurus lacks
/// it.
std::vector<std::string> thesaurusGroup(const Thesaurus& thesaurus, const std::string& verb,
                                        const Vocabulary& known);

/// A verb as it was typed, and its fellows: those of the thesaurus if there is one, or else the ten most like
/// it.
std::vector<std::string> verbGroup(const Clauses& clauses, std::string_view typed,
                                   const std::optional<Thesaurus>& thesaurus);

} // namespace sukima
