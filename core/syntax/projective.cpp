#include "core/syntax/projective.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace sukima {
namespace {

/// What a stretch of words can be, from `first` to `last`.
enum Piece : std::uint8_t {
    HeadedFirst, ///< The first word, with all its dependents to the right.
    HeadedLast,  ///< The last word, with all its dependents to the left.
    Bridge,      ///< One of each, side by side: all that lies under an arc between the two ends.
    Whole        ///< The sentence.
};

struct ChartItem {
    Piece piece;
    std::uint32_t first;
    std::uint32_t last;
};

/// One way to build an item: two smaller items, and an arc unless it is a bridge.
struct Way {
    ChartItem left;
    ChartItem right;
    std::uint32_t dependent = 0;
    std::uint32_t head = 0;
};

template <typename Visit>
void forEachWay(ChartItem item, const Visit& visit) {
    const auto [piece, first, last] = item;
    if (piece == Whole) {
        for (std::uint32_t root = first; root <= last; ++root) {
            visit(Way{{HeadedLast, first, root}, {HeadedFirst, root, last}, root, 0});
        }
        return;
    }
    for (std::uint32_t at = first; at < last; ++at) {
        if (piece == Bridge) {
            visit(Way{{HeadedFirst, first, at}, {HeadedLast, at + 1, last}});
        } else if (piece == HeadedFirst) {
            visit(Way{{Bridge, first, at + 1}, {HeadedFirst, at + 1, last}, at + 1, first});
        } else {
            visit(Way{{HeadedLast, first, at}, {Bridge, at, last}, at, last});
        }
    }
}

/// A number for each item.
class Chart {
public:
    explicit Chart(std::uint32_t size) {
        for (Matrix& numbers : pieces_) {
            numbers = withRoom(size);
        }
    }

    /// Of zeros, and wide enough for greatestCrossSums().
    static Matrix withRoom(std::uint32_t size) { return {size, paddedWidth(size) + matrixLanes}; }

    /// A row for each distance from the first word to the last, and a column for each first word.
    Block of(Piece piece) { return pieces_[piece].all(); }
    float& operator[](ChartItem item) { return pieces_[item.piece][item.last - item.first][item.first]; }
    float operator[](ChartItem item) const { return pieces_[item.piece][item.last - item.first][item.first]; }

private:
    std::array<Matrix, Whole + 1> pieces_;
};

/// Each after those that it is built from. A single word needs no building.
std::vector<ChartItem> itemsOver(std::uint32_t words) {
    std::vector<ChartItem> items;
    for (std::uint32_t width = 1; width < words; ++width) {
        for (std::uint32_t first = 1; first + width <= words; ++first) {
            for (const Piece piece : {Bridge, HeadedFirst, HeadedLast}) {
                items.push_back({piece, first, first + width});
            }
        }
    }
    items.push_back({Whole, 1, words});
    return items;
}

float scoreOf(const Way& way, const Chart& chart, ConstBlock scores) {
    return chart[way.left] + chart[way.right] + (way.dependent == 0 ? 0 : scores[way.dependent][way.head]);
}

Way bestWayTo(ChartItem item, const Chart& chart, ConstBlock scores) {
    std::optional<Way> best;
    float bestScore = 0;
    forEachWay(item, [&](const Way& way) {
        if (const float score = scoreOf(way, chart, scores); !best || score > bestScore) {
            best = way;
            bestScore = score;
        }
    });
    return best.value();
}

/// The score of the best way to each item but the whole. All items of one width are built at once.
Chart bestScores(ConstBlock scores) {
    const std::uint32_t words = scores.rows - 1;
    Chart chart(scores.rows);
    // Bridges with their arcs.
    Matrix rightward = Chart::withRoom(scores.rows);
    Matrix leftward = Chart::withRoom(scores.rows);
    for (std::uint32_t width = 1; width < words; ++width) {
        const std::uint32_t columns = paddedWidth(words - width + 1);
        const auto build = [&](Piece piece, Block left, std::uint32_t leftRow, Block right,
                               std::uint32_t rightRow, std::uint32_t shift) {
            greatestCrossSums(chart.of(piece)[width].first(columns), left.someRows(leftRow, width),
                              right.someRows(rightRow, width).someColumns(shift, columns));
        };
        build(Bridge, chart.of(HeadedFirst), 0, chart.of(HeadedLast), 0, 1);
        for (std::uint32_t first = 1; first + width <= words; ++first) {
            const float bridge = chart.of(Bridge)[width][first];
            rightward[width][first] = bridge + scores[first + width][first];
            leftward[width][first] = bridge + scores[first][first + width];
        }
        build(HeadedFirst, rightward.all(), 1, chart.of(HeadedFirst), 0, 1);
        build(HeadedLast, chart.of(HeadedLast), 0, leftward.all(), 1, 0);
    }
    return chart;
}

/// Such a tree can be taken apart from left to right, by removing words that stand next to their heads and
/// have no dependents left.
bool isProjectiveTree(std::span<const std::uint32_t> heads) {
    std::vector<std::uint32_t> dependents(heads.size());
    for (const std::uint32_t head : heads.subspan(1)) {
        ++dependents[head];
    }
    std::vector<std::uint32_t> left;
    for (std::uint32_t word = 1; word < heads.size(); ++word) {
        left.push_back(word);
        while (left.size() > 1) {
            const std::uint32_t first = left[left.size() - 2];
            const std::uint32_t second = left.back();
            if (heads[first] == second && dependents[first] == 0) {
                left[left.size() - 2] = second;
            } else if (heads[second] != first || dependents[second] > 0) {
                break;
            }
            left.pop_back();
            --dependents[left.back()];
        }
    }
    return left.size() == 1 && heads[left.front()] == 0;
}

} // namespace

std::vector<std::uint32_t> bestHeads(ConstBlock scores) {
    std::vector<std::uint32_t> heads(scores.rows);
    for (std::uint32_t word = 1; word < scores.rows; ++word) {
        heads[word] = greatestAt(scores[word].first(scores.rows));
    }
    // Mostly each word can have the head that it likes best.
    if (isProjectiveTree(heads)) {
        return heads;
    }
    const Chart best = bestScores(scores);
    for (std::vector<ChartItem> open{{Whole, 1, scores.rows - 1}}; !open.empty();) {
        const ChartItem item = open.back();
        open.pop_back();
        if (item.piece == Whole || item.first < item.last) {
            const Way way = bestWayTo(item, best, scores);
            heads[way.dependent] = way.head;
            open.insert(open.end(), {way.left, way.right});
        }
    }
    return heads;
}

Matrix arcProbabilities(ConstBlock scores) {
    const std::vector<ChartItem> items = itemsOver(scores.rows - 1);
    Chart inside(scores.rows);
    for (const ChartItem item : items) {
        const float best = scoreOf(bestWayTo(item, inside, scores), inside, scores);
        float sum = 0;
        forEachWay(item, [&](const Way& way) { sum += std::exp(scoreOf(way, inside, scores) - best); });
        inside[item] = best + std::log(sum);
    }
    // Each item shares its probability out among the ways to build it.
    Chart probabilities(scores.rows);
    probabilities[items.back()] = 1;
    Matrix ofArcs(scores.rows, scores.rows);
    for (auto item = items.rbegin(); item != items.rend(); ++item) {
        forEachWay(*item, [&](const Way& way) {
            const float share = probabilities[*item] * std::exp(scoreOf(way, inside, scores) - inside[*item]);
            probabilities[way.left] += share;
            probabilities[way.right] += share;
            ofArcs[way.dependent][way.head] += way.dependent == 0 ? 0 : share;
        });
    }
    return ofArcs;
}

} // namespace sukima
