#pragma once

#include "core/schema/growth.h"
#include "core/schema/nearest.h"
#include "core/support/groups.h"

namespace sukima {

/// Answers questions about a finished growth. Steps are numbered from 0 across all rounds.
/// The growth and its history must outlive it.
class Replay {
public:
    struct Rival {
        Item item;
        Distance distance;
    };

    Replay(const Growth& growth, const History& history);

    /// From 0.
    [[nodiscard]] std::uint32_t roundOf(std::uint32_t step) const;
    [[nodiscard]] Distance distance(std::uint32_t step) const;
    /// The next nearest items of that round's frontier, which lost to the step's neighbour.
    [[nodiscard]] std::vector<Rival> runnersUp(std::uint32_t step, std::uint32_t count) const;

    /// The step that first gave the schema; noIndex for the root and for schemas that did not grow.
    [[nodiscard]] std::uint32_t birth(SchemaId schema) const {
        return schema == rootSchema || stepsGiving(schema).empty() ? noIndex : stepsGiving(schema).front();
    }
    /// The step that gave the schema its parent; noIndex if it was left over at the end.
    [[nodiscard]] std::uint32_t attachment(SchemaId schema) const {
        return schema < attachments_.size() ? attachments_[schema] : noIndex;
    }
    /// In order, the steps that put an item under the schema.
    [[nodiscard]] std::span<const std::uint32_t> stepsGiving(SchemaId schema) const;
    /// The leaf that is this sentence or unit, if growth used it.
    [[nodiscard]] std::optional<Item> findLeaf(Symbols symbols) const;
    /// The steps that lead from an item up to the root.
    [[nodiscard]] std::vector<std::uint32_t> climb(Item item) const;

private:
    const Growth& growth_;
    const History& history_;
    Groups stepsByResult_;
    std::vector<std::uint32_t> attachments_;
};

} // namespace sukima
