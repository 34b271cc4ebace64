#pragma once

#include "core/support/numbers.h"

#include <numeric>
#include <span>
#include <vector>

namespace sukima {

/// The items 0 … count - 1 sorted into groups, each in ascending order.
class Groups {
public:
    /// groupOf(item) is below `groupCount`, or noIndex to leave the item out.
    template <typename GroupOf>
    Groups(std::uint32_t groupCount, std::uint32_t count, const GroupOf& groupOf)
        : starts_(std::size_t{groupCount} + 2) {
        for (std::uint32_t item = 0; item < count; ++item) {
            if (const std::uint32_t group = groupOf(item); group != noIndex) {
                ++starts_[group + 2];
            }
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        items_.resize(starts_.back());
        for (std::uint32_t item = 0; item < count; ++item) {
            if (const std::uint32_t group = groupOf(item); group != noIndex) {
                items_[starts_[group + 1]++] = item;
            }
        }
    }

    std::span<const std::uint32_t> operator[](std::uint32_t group) const {
        return std::span(items_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> items_;
};

} // namespace sukima
