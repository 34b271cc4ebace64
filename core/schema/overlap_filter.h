#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace sukima {

/// One bit for each of 512 items: a cache line, and a whole number of vectors on any processor.
struct alignas(64) BitBlock {
    static constexpr std::uint32_t bits = 512;
    std::array<std::uint64_t, bits / 64> words{};
};

inline constexpr std::uint32_t columnGroup = 4;
inline constexpr std::uint32_t largestOverlap = 32;

/// A column is `marks.size()` consecutive blocks of `table`; `columns` holds where each starts, and its size
/// is a multiple of columnGroup. Marks the items whose bit is set in at least `least` (1 … largestOverlap)
/// columns. Returns a bit for each 64-bit word of `marks` that is not zero, so `marks` is at most 8 blocks
/// long.
using OverlapFilter = std::uint64_t (*)(const BitBlock* table, std::span<const std::uint32_t> columns,
                                        std::uint32_t least, std::span<BitBlock> marks);

/// The filter for the widest vectors that this processor has.
OverlapFilter bestOverlapFilter();

} // namespace sukima
