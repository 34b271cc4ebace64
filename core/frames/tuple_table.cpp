#include "core/frames/tuple_table.h"

#include "core/support/ordering.h"
#include "core/support/random.h"

#include <tbb/parallel_sort.h>

namespace sukima {

void TupleTable::mergeRows() {
    std::vector<std::uint32_t> order = indices(size());
    tbb::parallel_sort(order, [&](std::uint32_t a, std::uint32_t b) {
        return std::ranges::lexicographical_compare((*this)[a], (*this)[b]);
    });
    TupleTable merged{columns};
    merged.words.reserve(words.size());
    merged.counts.reserve(size());
    double count = 0;
    for (std::size_t at = 0; at < order.size(); ++at) {
        count += counts[order[at]];
        if (at + 1 == order.size() || !std::ranges::equal((*this)[order[at]], (*this)[order[at + 1]])) {
            merged.add((*this)[order[at]], std::exchange(count, 0));
        }
    }
    *this = std::move(merged);
}

TupleTable TupleTable::select(std::span<const std::uint32_t> rows) const {
    TupleTable part{columns};
    part.words.reserve(rows.size() * columns.size());
    part.counts.reserve(rows.size());
    for (const std::uint32_t row : rows) {
        part.add((*this)[row], counts[row]);
    }
    return part;
}

std::vector<double> TupleTable::wordCounts(std::size_t column) const {
    std::vector<double> totals(columns[column].wordCount);
    for (std::uint32_t row = 0; row < size(); ++row) {
        if (const std::uint32_t word = (*this)[row][column]; word != noIndex) {
            totals[word] += counts[row];
        }
    }
    return totals;
}

TupleSplit splitTuples(const TupleTable& table, std::uint32_t fold, std::uint32_t folds, std::uint64_t seed) {
    const std::vector<std::uint32_t> places = Random(seed).permutation(table.size());
    std::vector<std::uint32_t> kept;
    std::vector<std::uint32_t> heldOut;
    for (std::uint32_t row = 0; row < table.size(); ++row) {
        (places[row] % folds == fold && !contains(table[row], noIndex) ? heldOut : kept).push_back(row);
    }
    TupleTable training = table.select(kept);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const std::vector<double> counts = training.wordCounts(column);
        std::erase_if(heldOut, [&](std::uint32_t row) { return counts[table[row][column]] == 0; });
    }
    return {std::move(training), table.select(heldOut)};
}

} // namespace sukima
