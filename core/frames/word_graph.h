#pragma once

#include "core/support/jagged.h"
#include "core/support/random.h"

namespace sukima {

/// A few hundred words with weighted links, to be divided by modularity (Newman and Girvan 2004).
class WordGraph {
public:
    /// By word: its group, numbered from 0 without gaps; noIndex for a word without links.
    using Division = std::vector<std::uint32_t>;

    /// `links` is a symmetric square of so many words, row by row, with zeros on its diagonal.
    WordGraph(std::uint32_t size, std::span<const double> links);

    /// The share of the links' weight that lies within groups, less what chance would put there.
    [[nodiscard]] double modularity(const Division& division) const;
    /// The best of so many searches from random starts, into `wanted` groups as far as there are words for
    /// them. With 0, into up to ten, none of them tiny.
    [[nodiscard]] Division divide(std::uint32_t wanted, std::uint32_t searches, Random& random) const;

private:
    struct Link {
        std::uint32_t word = 0;
        double weight = 0;
    };
    class Search;

    Jagged<Link> links_;
    std::vector<double> degrees_; ///< They sum to 1, if there is any link.
};

std::uint32_t groupCountOf(const WordGraph::Division& division);

} // namespace sukima
