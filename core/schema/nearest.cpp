#include "core/schema/nearest.h"

#include "core/schema/overlap_filter.h"
#include "core/support/limits.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

#include <tbb/enumerable_thread_specific.h>

// Why the search is exact: a common subsequence is no longer than the overlap of two items' multisets of
// symbols. Items of one length are cut into tiles. To beat a query's best neighbour so far, an item of that
// length needs a known LCS, hence at least that overlap. The filter counts overlaps for a whole tile at once,
// and only the items that pass get a real LCS.
namespace sukima {
namespace {

constexpr std::uint32_t tileBlocks = 8;
constexpr std::uint32_t tileItems = tileBlocks * BitBlock::bits;

/// Items as sets: the k-th occurrence of a symbol within an item is a feature of its own. Features that only
/// one item has are left out.
struct FeatureSets {
    Jagged<std::uint32_t> ofItem;
    std::uint32_t count = 0;
};

FeatureSets featureSets(const Jagged<Symbol>& items, std::uint32_t symbolCount) {
    // Feature f is followed by nextOccurrence[f]; a symbol's first occurrence has the symbol's number.
    std::vector<std::uint32_t> nextOccurrence(symbolCount, noIndex);
    std::vector<std::uint32_t> lastItem(symbolCount, noIndex);
    std::vector<std::uint32_t> holders(symbolCount);
    Jagged<std::uint32_t> all;
    for (std::uint32_t item = 0; item < items.size(); ++item) {
        for (std::uint32_t feature : items[item]) {
            for (; lastItem[feature] == item; feature = nextOccurrence[feature]) {
                if (nextOccurrence[feature] == noIndex) {
                    nextOccurrence[feature] = size32(holders);
                    nextOccurrence.push_back(noIndex);
                    lastItem.push_back(noIndex);
                    holders.push_back(0);
                }
            }
            lastItem[feature] = item;
            ++holders[feature];
            all.push(feature);
        }
        all.closeRow();
    }
    FeatureSets sets{{}, size32(holders)};
    for (std::uint32_t item = 0; item < items.size(); ++item) {
        for (const std::uint32_t feature : all[item]) {
            if (holders[feature] > 1) {
                sets.ofItem.push(feature);
            }
        }
        sets.ofItem.closeRow();
    }
    return sets;
}

/// Up to tileItems items of one length, in order, with a column of bits for each feature that they have.
struct Tile {
    std::span<const std::uint32_t> items;
    std::uint32_t length = 0;
    std::uint32_t blocks = 0;
    std::vector<Symbol> symbols; ///< The items end to end.
    std::vector<std::uint32_t>
        columnOf; ///< By feature, into `table`. Column 0 is all zeros, for absent features.
    std::vector<BitBlock> table;

    void load(std::span<const std::uint32_t> members, const Jagged<Symbol>& allItems,
              const FeatureSets& features) {
        columnOf.resize(features.count);
        for (const std::uint32_t item : items) {
            for (const std::uint32_t feature : features.ofItem[item]) {
                columnOf[feature] = 0;
            }
        }
        items = members;
        length = size32(allItems[items.front()]);
        blocks = (size32(items) + BitBlock::bits - 1) / BitBlock::bits;
        symbols.clear();
        table.assign(blocks, {});
        for (std::uint32_t position = 0; position < items.size(); ++position) {
            const Symbols item = allItems[items[position]];
            symbols.insert(symbols.end(), item.begin(), item.end());
            for (const std::uint32_t feature : features.ofItem[items[position]]) {
                if (columnOf[feature] == 0) {
                    columnOf[feature] = size32(table);
                    table.resize(table.size() + blocks);
                }
                table[columnOf[feature] + position / BitBlock::bits].words[position / 64 % 8] |=
                    std::uint64_t{1} << (position % 64);
            }
        }
    }
};

/// One thread's scratch space, and the search of one tile for one query.
class TileSearch {
public:
    TileSearch(std::uint32_t symbolCount, DistanceKind kind) : subsequence_(symbolCount), kind_(kind) {}

    void improve(Neighbour& best, std::uint32_t query, Symbols symbols,
                 std::span<const std::uint32_t> features, const Tile& tile) {
        const std::uint32_t totalLength = size32(symbols) + tile.length;
        const std::uint32_t reach = std::min(size32(features), tile.length);
        std::uint32_t needed = neededCommon(best, totalLength, tile.items.front());
        if (needed > reach) {
            return;
        }
        const std::uint32_t present = gatherColumns(features, tile);
        if (needed > present) {
            return;
        }
        std::uint64_t occupied = filter(present, needed, tile);
        if (occupied != 0) {
            subsequence_.setQuery(symbols);
        }
        for (std::uint32_t position = nextMarked(occupied); position < tile.items.size();
             position = nextMarked(occupied)) {
            const std::uint32_t item = tile.items[position];
            const std::uint32_t common =
                subsequence_.lengthWith({&tile.symbols[std::size_t{position} * tile.length], tile.length});
            if (common < needed || item == query) {
                continue;
            }
            best = std::min(best, Neighbour{item, Distance::of(kind_, totalLength, common)});
            needed = neededCommon(best, totalLength, item);
            if (needed > std::min(reach, present)) {
                return;
            }
            // The bar has risen, so filter again, and go on after this item.
            occupied = filter(present, needed, tile) & (UINT64_MAX << (position / 64));
            markWord(position / 64) &= ~std::uint64_t{1} << (position % 64);
        }
    }

private:
    /// The shortest LCS with which an item numbered `first` or later would replace `best`.
    [[nodiscard]] std::uint32_t neededCommon(const Neighbour& best, std::uint32_t totalLength,
                                             std::uint32_t first) const {
        const std::uint32_t allowed = best.distance.edits * (kind_ == DistanceKind::Edit ? 1 : totalLength) -
                                      (first < best.index ? 0 : 1);
        if (allowed == UINT32_MAX) {
            return UINT32_MAX;
        }
        const std::uint32_t mostEdits =
            kind_ == DistanceKind::Edit ? allowed : allowed / best.distance.divisor;
        return mostEdits >= totalLength ? 0 : (totalLength - mostEdits + 1) / 2;
    }

    std::uint32_t gatherColumns(std::span<const std::uint32_t> features, const Tile& tile) {
        std::uint32_t present = 0;
        for (const std::uint32_t feature : features) {
            const std::uint32_t column = tile.columnOf[feature];
            columns_[present] = column;
            present += column != 0 ? 1 : 0;
        }
        std::fill_n(&columns_[present], columnGroup, 0);
        return present;
    }

    std::uint64_t filter(std::uint32_t present, std::uint32_t needed, const Tile& tile) {
        const std::span marks(marks_.data(), tile.blocks);
        if (needed == 0) {
            for (BitBlock& block : marks) {
                block.words.fill(UINT64_MAX);
            }
            return UINT64_MAX >> (64 - tile.blocks * 8);
        }
        const std::uint32_t padded = (present + columnGroup - 1) / columnGroup * columnGroup;
        return filter_(tile.table.data(), {columns_.data(), padded}, std::min(needed, largestOverlap), marks);
    }

    std::uint64_t& markWord(std::uint32_t word) { return marks_[word / 8].words[word % 8]; }

    /// Takes the first mark; noIndex when none is left.
    std::uint32_t nextMarked(std::uint64_t& occupied) {
        for (; occupied != 0; occupied &= occupied - 1) {
            const auto word = static_cast<std::uint32_t>(std::countr_zero(occupied));
            if (std::uint64_t& bits = markWord(word); bits != 0) {
                const auto bit = static_cast<std::uint32_t>(std::countr_zero(bits));
                bits &= bits - 1;
                return word * 64 + bit;
            }
        }
        return noIndex;
    }

    std::array<BitBlock, tileBlocks> marks_{};
    std::array<std::uint32_t, limits::parsedWords + columnGroup> columns_{};
    CommonSubsequence subsequence_;
    OverlapFilter filter_ = bestOverlapFilter();
    DistanceKind kind_;
};

} // namespace

std::vector<Neighbour> nearestNeighbours(const Jagged<Symbol>& items, std::uint32_t symbolCount,
                                         DistanceKind kind, Progress& progress) {
    const FeatureSets features = featureSets(items, symbolCount);
    // Short items first: they are near everything by edit distance, so they set a high bar early.
    std::array<std::vector<std::uint32_t>, limits::parsedWords + 1> byLength;
    for (std::uint32_t item = 0; item < items.size(); ++item) {
        byLength.at(items[item].size()).push_back(item);
    }

    std::vector<Neighbour> nearest(items.size());
    tbb::enumerable_thread_specific<TileSearch> searches(symbolCount, kind);
    Tile tile;
    for (const std::span<const std::uint32_t> sameLength : byLength) {
        for (std::size_t first = 0; first < sameLength.size(); first += tileItems) {
            tile.load(sameLength.subspan(first, std::min<std::size_t>(tileItems, sameLength.size() - first)),
                      items, features);
            forEachChunk(items.size(), 512, [&](std::uint32_t begin, std::uint32_t end) {
                progress.check();
                TileSearch& search = searches.local();
                for (std::uint32_t query = begin; query < end; ++query) {
                    search.improve(nearest[query], query, items[query], features.ofItem[query], tile);
                }
            });
            progress.advance(tile.items.size());
        }
    }
    return nearest;
}

} // namespace sukima
