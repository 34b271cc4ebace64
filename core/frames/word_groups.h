#pragma once

#include "core/frames/similarity.h"
#include "core/frames/word_graph.h"

namespace sukima {

/// Words that keep the same company.
struct WordGroups {
    WordGraph::Division ofWord; ///< noIndex for a word that is like no other.
    /// By group, from 0 to 1: how much of it comes back when a quarter of the company is hidden.
    std::vector<double> stability;
    /// The modularity, in one half of the company, of the groups found in the other. Chance gives 0.
    double agreement = 0;
};

struct GroupRequest {
    std::uint32_t groups = 0; ///< As for WordGraph::divide().
    std::uint32_t searches = 10;
    bool isTested = false; ///< Then it has its stability and agreement.
    std::uint64_t seed = defaultSeed;
};

/// Links each of the commonest words to those whose `company` has the greatest cosine with its own, and
/// divides that graph. Every rarer word joins its nearest neighbours there.
WordGroups groupWords(const Jagged<DistributionSpace::Entry>& company, std::span<const double> counts,
                      const GroupRequest& request);

/// For TupleTable::Column::kin.
std::vector<std::uint32_t> kinOfGroups(const WordGraph::Division& groups);

} // namespace sukima
