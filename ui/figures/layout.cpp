#include "ui/figures/layout.h"

#include "core/support/groups.h"

#include <algorithm>

namespace sukima {

std::vector<double> tidyCentres(std::span<const std::uint32_t> parents, std::span<const double> breadths,
                                double gap) {
    // A subtree's extent at each depth, relative to its root's centre.
    using Outline = std::vector<std::pair<double, double>>;
    const Groups children(size32(parents), size32(parents),
                          [&](std::uint32_t node) { return parents[node]; });
    std::vector<Outline> outlines(parents.size());
    std::vector<double> centres(parents.size());
    for (std::uint32_t node = size32(parents); node-- > 0;) {
        Outline below;
        for (const std::uint32_t child : children[node]) {
            const Outline& next = outlines[child];
            for (std::size_t depth = 0; depth < std::min(below.size(), next.size()); ++depth) {
                centres[child] = std::max(centres[child], below[depth].second + gap - next[depth].first);
            }
            for (std::size_t depth = 0; depth < next.size(); ++depth) {
                if (depth == below.size()) {
                    below.emplace_back(centres[child] + next[depth].first, 0);
                }
                below[depth].second = centres[child] + next[depth].second;
            }
        }
        const double middle = below.empty() ? 0 : centres[children[node].back()] / 2;
        for (const std::uint32_t child : children[node]) {
            centres[child] -= middle;
        }
        outlines[node] = {{-breadths[node] / 2, breadths[node] / 2}};
        for (const auto& [first, last] : below) {
            outlines[node].emplace_back(first - middle, last - middle);
        }
    }
    for (std::size_t node = 1; node < parents.size(); ++node) {
        centres[node] += centres[parents[node]];
    }
    return centres;
}

std::vector<double> rowCentres(std::span<const std::uint32_t> parents, double pitch) {
    const Groups children(size32(parents), size32(parents),
                          [&](std::uint32_t node) { return parents[node]; });
    std::vector<double> centres(parents.size());
    double nextRow = 0;
    for (std::vector<std::uint32_t> waiting{0}; !waiting.empty();) {
        const std::uint32_t node = waiting.back();
        waiting.pop_back();
        waiting.insert(waiting.end(), children[node].rbegin(), children[node].rend());
        centres[node] = children[node].empty() ? std::exchange(nextRow, nextRow + pitch) : 0;
    }
    for (std::uint32_t node = size32(parents); node-- > 0;) {
        if (!children[node].empty()) {
            centres[node] = (centres[children[node].front()] + centres[children[node].back()]) / 2;
        }
    }
    return centres;
}

void separate(std::span<QRectF> boxes, double gap, std::size_t fixed) {
    // Each box in turn takes the nearest free place on a spiral around the one it wants.
    for (std::size_t index = fixed; index < boxes.size(); ++index) {
        const QPointF wanted = boxes[index].center();
        const auto collides = [&](const QRectF& other) {
            return other.adjusted(-gap, -gap, gap, gap).intersects(boxes[index]);
        };
        for (int turn = 1; std::ranges::any_of(boxes.first(index), collides); ++turn) {
            constexpr double goldenAngle = 2.39996;
            const double radius = 4 * std::sqrt(turn);
            boxes[index].moveCenter(wanted + QPointF(1.4 * radius * std::cos(turn * goldenAngle),
                                                     radius * std::sin(turn * goldenAngle)));
        }
    }
}

} // namespace sukima
