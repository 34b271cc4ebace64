#pragma once

#include "core/schema/tree.h"

namespace sukima {

/// Langacker's three properties of a unit, made countable.
struct SchemaMeasures {
    std::uint32_t complexity = 0; ///< Anchors + slots.
    double schematicity = 0;      ///< Slots / (anchors + slots).
    double conventionality = 0;   ///< ln(1 + matches) / ln(1 + sentences), up to 1.

    static SchemaMeasures of(const Pattern& pattern, std::uint32_t matches, std::uint32_t sentences);
};

/// How telling each schema is: √(matches - 2) × ln(matches / expected) × runs / anchors.
///
/// `expected` is the number of sentences that would hold all its anchors if words fell independently, and
/// `runs` the number of separate stretches of anchors, which favours frames with gaps over fixed phrases.
/// Punctuation counts for neither. Two matches are only the pair that a schema came from. A schema with one
/// anchor, such as `X の X`, scores nothing.
std::vector<double> tellingScores(const SchemaTree& tree, std::span<const std::uint32_t> matches);

/// The best few hundred, without any whose anchors are much the same as those of a better one.
std::vector<SchemaId> distinctlyTelling(const SchemaTree& tree, std::span<const std::uint32_t> matches,
                                        std::span<const double> scores);

} // namespace sukima
