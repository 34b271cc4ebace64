#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <vector>

namespace sukima {

inline std::vector<std::uint32_t> indices(std::size_t count) {
    std::vector<std::uint32_t> all(count);
    std::iota(all.begin(), all.end(), 0U);
    return all;
}

/// 0 … count - 1 from the greatest key(index) to the least; ties keep their order.
template <typename Key>
std::vector<std::uint32_t> orderByDescending(std::size_t count, const Key& key) {
    std::vector<std::uint32_t> order = indices(count);
    std::ranges::stable_sort(order, [&](std::uint32_t a, std::uint32_t b) { return key(b) < key(a); });
    return order;
}

/// That share of 0 … count - 1, or all of them.
inline std::vector<std::uint32_t> evenlySpread(std::uint32_t count, double share) {
    std::vector<std::uint32_t> taken =
        indices(static_cast<std::size_t>(std::ceil(count * std::min(share, 1.0))));
    for (std::uint32_t& index : taken) {
        index = static_cast<std::uint32_t>(std::uint64_t{index} * count / taken.size());
    }
    return taken;
}

template <typename T>
void keepFirst(std::vector<T>& items, std::size_t count) {
    if (items.size() > count) {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(count), items.end());
    }
}

template <typename T>
void sortUnique(std::vector<T>& items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

template <typename Range, typename Value>
bool contains(const Range& range, const Value& value) {
    return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

} // namespace sukima
