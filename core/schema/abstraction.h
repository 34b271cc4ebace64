#pragma once

#include "core/text/symbols.h"

namespace sukima {

/// Where one anchor of an abstraction stands in each of the pair.
struct AnchorPair {
    std::uint32_t inItem = 0;
    std::uint32_t inOther = 0;
};

struct Abstraction {
    std::vector<Symbol> schema; ///< A lone slot if no word could be kept.
    std::vector<AnchorPair> anchors;
};

/// Keeps as many shared words as possible, in order, such that each gap is empty on both sides or on neither;
/// each gap that is not empty becomes a slot. Prefers fewer slots, then the anchors leftmost in `item`.
/// The result matches everything that either argument matches. Costs |item| × |other|.
Abstraction abstractPair(Symbols item, Symbols other);

} // namespace sukima
