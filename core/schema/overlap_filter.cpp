#include "core/schema/overlap_filter.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/schema/overlap_filter.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sukima::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Lanes = hn::CappedTag<std::uint64_t, BitBlock::bits / 64>;
using Bits = hn::Vec<Lanes>;

/// Adds two bits to `digit` in every position, and returns the carries.
HWY_INLINE Bits addTwo(Bits& digit, Bits a, Bits b) {
    const Bits differ = hn::Xor(a, b);
    // Not IfVecThenElse, which chooses bit by bit only with AVX-512.
    const Bits carry = hn::Or(hn::And(differ, digit), hn::AndNot(differ, a));
    digit = hn::Xor(digit, differ);
    return carry;
}

HWY_INLINE Bits addOne(Bits& digit, Bits a) {
    const Bits carry = hn::And(digit, a);
    digit = hn::Xor(digit, a);
    return carry;
}

/// Counts in bit-sliced form: each variable holds one binary digit of every item's counter. Counters start at
/// 32 - least, so reaching `least` shows as a carry out of the top digit.
std::uint64_t markOverlaps(const BitBlock* table, std::span<const std::uint32_t> columns, std::uint32_t least,
                           std::span<BitBlock> marks) {
    const Lanes lanes;
    const std::uint64_t start = largestOverlap - least;
    const auto startDigit = [&](unsigned digit)
                                HWY_ATTR { return hn::Set(lanes, 0 - ((start >> digit) & 1U)); };
    std::uint64_t occupied = 0;
    for (std::size_t block = 0; block < marks.size(); ++block) {
        for (std::size_t word = 0; word < BitBlock::bits / 64; word += hn::Lanes(lanes)) {
            const auto load = [&](std::size_t column) HWY_ATTR {
                return hn::Load(lanes, &table[columns[column] + block].words[word]);
            };
            Bits ones = startDigit(0);
            Bits twos = startDigit(1);
            Bits fours = startDigit(2);
            Bits eights = startDigit(3);
            Bits sixteens = startDigit(4);
            Bits reached = hn::Zero(lanes);
            for (std::size_t column = 0; column < columns.size(); column += columnGroup) {
                const Bits first = addTwo(ones, load(column), load(column + 1));
                const Bits second = addTwo(ones, load(column + 2), load(column + 3));
                reached = hn::Or(
                    reached, addOne(sixteens, addOne(eights, addOne(fours, addTwo(twos, first, second)))));
            }
            hn::Store(reached, lanes, &marks[block].words[word]);
            std::array<std::uint8_t, 8> maskBits{};
            hn::StoreMaskBits(lanes, hn::Not(hn::Eq(reached, hn::Zero(lanes))), maskBits.data());
            occupied |= std::uint64_t{maskBits[0]} << (block * 8 + word);
        }
    }
    return occupied;
}

OverlapFilter overlapFilter() {
    return &markOverlaps;
}

} // namespace sukima::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sukima {

HWY_EXPORT(overlapFilter);

OverlapFilter bestOverlapFilter() {
    return HWY_DYNAMIC_DISPATCH(overlapFilter)();
}

} // namespace sukima
#endif
