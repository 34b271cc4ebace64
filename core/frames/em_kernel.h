#pragma once

#include <cstdint>
#include <span>

namespace sukima {

/// Rows of class values are padded with zeros to a multiple of this. Sums over classes always go through this
/// many partial sums, so the result is the same for any vector width.
inline constexpr std::uint32_t classLanes = 8;
/// Temperatures are multiples of 1/16, so that powers are square roots, which are exact and fast everywhere.
inline constexpr std::uint32_t untempered = 16;

/// The E step for some words of one column, and all that it reads. Rows hold each word's tempered share in
/// each class.
struct ExpectationJob {
    std::uint32_t width = 0; ///< Of a row.
    const float* classWeights = nullptr;
    const float* ownRows = nullptr;
    std::span<const float* const> otherRows;    ///< The other columns'.
    const std::uint32_t* tupleStarts = nullptr; ///< By word, into the two arrays below.
    const std::uint32_t* otherWords = nullptr;  ///< otherRows.size() for each tuple.
    const float* counts = nullptr;
    float* shares = nullptr; ///< Out, by word: the mean responsibility of each class for its tuples.
    bool wantsObjective = false;
};

struct EmKernel {
    /// Adds the words' expected counts to `classTotals`. Returns Σ count × ln(the tuple's summed weight), if
    /// that is wanted.
    double (*expect)(const ExpectationJob& job, std::uint32_t firstWord, std::uint32_t endWord,
                     float* classTotals);
    /// row = (ownWeight × row + kinWeight × kin + floor) ^ (sixteenths / 16)
    void (*smooth)(std::span<float> row, float ownWeight, const float* kin, float kinWeight, float floor,
                   std::uint32_t sixteenths);
};

/// For the widest vectors that this processor has.
EmKernel bestEmKernel();

} // namespace sukima
