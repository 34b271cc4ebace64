#pragma once

#include "core/support/hashing.h"
#include "core/support/numbers.h"

#include <numeric>
#include <span>
#include <vector>

namespace sukima {

inline constexpr std::uint64_t defaultSeed = 1;

/// A seed gives the same draws on every platform, which the standard distributions do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed) : stream_(scramble(seed + 1)) {}

    /// Uniform in [0, 1).
    double unit() { return real(next() >> 11U) * 0x1p-53; }
    /// Uniform in [0, bound).
    std::uint32_t below(std::uint32_t bound) { return highHalf(std::uint64_t{highHalf(next())} * bound); }

    /// An index drawn in proportion to its weight. Some weight must be positive.
    std::uint32_t pick(std::span<const double> weights) {
        double rest = unit() * std::accumulate(weights.begin(), weights.end(), 0.0);
        std::uint32_t chosen = 0;
        for (std::uint32_t index = 0; index < weights.size() && rest >= 0; ++index) {
            if (weights[index] > 0) {
                chosen = index;
                rest -= weights[index];
            }
        }
        return chosen;
    }

    /// 0 … count - 1 in random order.
    std::vector<std::uint32_t> permutation(std::uint32_t count) {
        std::vector<std::uint32_t> order(count);
        for (std::uint32_t index = 0; index < count; ++index) {
            order[index] = index;
            std::swap(order[index], order[below(index + 1)]);
        }
        return order;
    }

private:
    std::uint64_t next() { return extendHash(stream_, scramble(++draws_)); }

    std::uint64_t stream_;
    std::uint64_t draws_ = 0;
};

} // namespace sukima
