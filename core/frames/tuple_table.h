#pragma once

#include "core/support/numbers.h"

#include <span>
#include <vector>

namespace sukima {

using Tuple = std::span<const std::uint32_t>;

/// Counted tuples of words, each column numbering its own words. A word that a tuple lacks is noIndex.
struct TupleTable {
    struct Column {
        std::uint32_t wordCount = 0;
        /// By word: words that probably behave alike share a number below wordCount, and a rare one borrows
        /// from its kin. May be empty.
        std::vector<std::uint32_t> kin;
    };

    std::vector<Column> columns;
    std::vector<std::uint32_t> words; ///< Row by row.
    std::vector<double> counts;

    [[nodiscard]] std::uint32_t size() const { return size32(counts); }
    Tuple operator[](std::size_t row) const {
        return std::span(words).subspan(row * columns.size(), columns.size());
    }

    void add(Tuple tuple, double count) {
        words.insert(words.end(), tuple.begin(), tuple.end());
        counts.push_back(count);
    }

    /// Sorts the rows and sums those that are equal.
    void mergeRows();
    [[nodiscard]] TupleTable select(std::span<const std::uint32_t> rows) const;
    [[nodiscard]] std::vector<double> wordCounts(std::size_t column) const;
};

struct TupleSplit {
    TupleTable training;
    TupleTable heldOut; ///< Only whole tuples, whose words are all in `training`.
};

/// Holds out the `fold`-th of `folds` equal parts of the rows, as the seed shuffles them.
TupleSplit splitTuples(const TupleTable& table, std::uint32_t fold, std::uint32_t folds, std::uint64_t seed);

} // namespace sukima
