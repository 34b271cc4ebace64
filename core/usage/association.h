#pragma once

#include <cstdint>

namespace sukima {

/// A 2×2 table: a is "both", b "the first only", c "the second only", d "neither".
struct Contingency {
    std::uint64_t a = 0;
    std::uint64_t b = 0;
    std::uint64_t c = 0;
    std::uint64_t d = 0;

    static Contingency fromMargins(std::uint64_t both, std::uint64_t first, std::uint64_t second,
                                   std::uint64_t total) {
        return {both, first - both, second - both, total + both - first - second};
    }

    /// Of a, were the two independent.
    [[nodiscard]] double expected() const;
    /// G² = 2 Σ O ln(O / E), negative where a is below expectation.
    [[nodiscard]] double signedLogLikelihood() const;
    /// -log10 of the two-sided p of Fisher's exact test, negative where a is below expectation. Worked out in
    /// log space, so it stays exact where p itself would round to zero.
    [[nodiscard]] double signedFisher() const;
};

} // namespace sukima
