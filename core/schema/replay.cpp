#include "core/schema/replay.h"

#include "core/support/ordering.h"

namespace sukima {

Replay::Replay(const Growth& growth, const History& history)
    : growth_(growth), history_(history),
      stepsByResult_(growth.tree.size(), size32(history.steps()),
                     [&](std::uint32_t index) {
                         return history.steps()[index].stays() ? noIndex : history.steps()[index].result;
                     }),
      attachments_(growth.tree.size(), noIndex) {
    for (std::uint32_t index = size32(history.steps()); index-- > 0;) {
        const Step& step = history.steps()[index];

        if (!step.item.isLeaf && !step.stays()) {
            attachments_[step.item.index] = index;
        }
    }
}

std::span<const std::uint32_t> Replay::stepsGiving(SchemaId schema) const {
    return schema < growth_.tree.size() ? stepsByResult_[schema] : std::span<const std::uint32_t>();
}

std::uint32_t Replay::roundOf(std::uint32_t step) const {
    std::uint32_t round = 0;
    while (round + 1 < history_.rounds.size() && history_.rounds.start(round + 1) <= step) {
        ++round;
    }
    return round;
}

Distance Replay::distance(std::uint32_t step) const {
    const Step& taken = history_.steps()[step];
    const std::uint32_t totalLength = size32(history_.symbols(taken.item, growth_.tree)) +
                                      size32(history_.symbols(taken.neighbour, growth_.tree));
    return Distance::of(growth_.settings.distance, totalLength, (totalLength - taken.edits) / 2);
}

std::vector<Replay::Rival> Replay::runnersUp(std::uint32_t step, std::uint32_t count) const {
    const Step& taken = history_.steps()[step];
    const std::span<const Step> frontier = history_.rounds[roundOf(step)];
    const Symbols query = history_.symbols(taken.item, growth_.tree);
    CommonSubsequence subsequence(growth_.tree.table.size());
    subsequence.setQuery(query);
    std::vector<Neighbour> nearest;
    for (std::uint32_t index = 0; index < frontier.size(); ++index) {
        const Item item = frontier[index].item;
        const Symbols other = history_.symbols(item, growth_.tree);
        const Neighbour rival{index, Distance::of(growth_.settings.distance, size32(query) + size32(other),
                                                  subsequence.lengthWith(other))};
        if (item != taken.item && item != taken.neighbour &&
            (nearest.size() < count || rival < nearest.back())) {
            nearest.insert(std::upper_bound(nearest.begin(), nearest.end(), rival), rival);
            keepFirst(nearest, count);
        }
    }
    std::vector<Rival> rivals;
    rivals.reserve(nearest.size());
    for (const Neighbour& rival : nearest) {
        rivals.push_back({frontier[rival.index].item, rival.distance});
    }
    return rivals;
}

std::optional<Item> Replay::findLeaf(Symbols symbols) const {
    for (std::uint32_t index = 0; index < history_.leaves.size(); ++index) {
        if (std::ranges::equal(history_.leaves[index], symbols)) {
            return Item{index, true};
        }
    }
    return std::nullopt;
}

std::vector<std::uint32_t> Replay::climb(Item item) const {
    std::vector<std::uint32_t> steps;
    // The first round's steps are in the order of its leaves.
    for (std::uint32_t step = item.isLeaf ? item.index : attachment(item.index); step != noIndex;
         step = attachment(history_.steps()[step].result)) {
        steps.push_back(step);
    }
    return steps;
}

} // namespace sukima
