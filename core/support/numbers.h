#pragma once

#include <concepts>
#include <cstdint>
#include <iterator>

namespace sukima {

/// The stated limits keep every collection under 2^32 items, so ids are 32 bits wide.
constexpr std::uint32_t size32(const auto& collection) {
    return static_cast<std::uint32_t>(std::size(collection));
}

constexpr double real(std::integral auto value) {
    return static_cast<double>(value);
}

/// part / whole, or 0 for an empty whole.
constexpr double ratio(auto part, auto whole) {
    return whole == 0 ? 0.0 : static_cast<double>(part) / static_cast<double>(whole);
}

inline constexpr std::uint32_t noIndex = UINT32_MAX;

} // namespace sukima
