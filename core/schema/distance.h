#pragma once

#include "core/text/symbols.h"

#include <array>
#include <bit>

namespace sukima {

enum class DistanceKind : std::uint8_t {
    Edit,    ///< Insertions and deletions cost 1, substitutions 2: |a| + |b| - 2 × LCS(a, b).
    Relative ///< The same, divided by |a| + |b|.
};

template <>
inline constexpr auto enumNames<DistanceKind> = nameList("edit", "relative");

/// A distance as an exact fraction, so that ties are ties.
struct Distance {
    std::uint32_t edits = 0;
    std::uint32_t divisor = 1;

    static Distance of(DistanceKind kind, std::uint32_t totalLength, std::uint32_t common) {
        return {totalLength - 2 * common, kind == DistanceKind::Edit ? 1 : totalLength};
    }
    [[nodiscard]] double value() const { return ratio(edits, divisor); }
    friend auto operator<=>(Distance a, Distance b) { return a.edits * b.divisor <=> b.edits * a.divisor; }
    friend bool operator==(Distance a, Distance b) { return a.edits * b.divisor == b.edits * a.divisor; }
};

/// Longest common subsequences of one query, of up to 128 symbols, with many others: the bit-parallel
/// recurrence of Crochemore and others (2001), a few instructions a symbol.
class CommonSubsequence {
public:
    explicit CommonSubsequence(std::uint32_t symbolCount) : low_(symbolCount), high_(symbolCount) {}

    /// The query must outlive its use here.
    void setQuery(Symbols query) {
        for (std::size_t at = 0; at < query_.size(); ++at) {
            positionsOf(query_[at], at) = 0;
        }
        query_ = query;
        for (std::size_t at = 0; at < query_.size(); ++at) {
            positionsOf(query_[at], at) |= std::uint64_t{1} << (at % 64);
        }
    }

    [[nodiscard]] std::uint32_t lengthWith(Symbols other) const {
        return query_.size() <= 64 ? length<false>(other) : length<true>(other);
    }

private:
    std::uint64_t& positionsOf(Symbol symbol, std::size_t at) { return (at < 64 ? low_ : high_)[symbol]; }

    template <bool IsLong>
    [[nodiscard]] std::uint32_t length(Symbols other) const {
        std::uint64_t low = UINT64_MAX;
        std::uint64_t high = UINT64_MAX;
        for (const Symbol symbol : other) {
            const std::uint64_t matched = low & low_[symbol];
            const std::uint64_t sum = low + matched;
            if constexpr (IsLong) {
                const std::uint64_t matchedHigh = high & high_[symbol];
                high = (high + matchedHigh + (sum < low ? 1 : 0)) | (high - matchedHigh);
            }
            low = sum | (low - matched);
        }
        return static_cast<std::uint32_t>(std::popcount(~low) + (IsLong ? std::popcount(~high) : 0));
    }

    std::vector<std::uint64_t> low_;
    std::vector<std::uint64_t> high_;
    Symbols query_;
};

} // namespace sukima
