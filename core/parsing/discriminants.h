#pragma once

#include "core/parsing/inside_outside.h"

namespace sukima {

/// A yes/no question on which the remaining derivations disagree.
struct Discriminant {
    Span span;
    std::optional<SchemaId> rule; ///< Without one, it asks whether the span fills a slot.
    double mass = 0;              ///< The probability of yes.
    double leftIfYes = 0;         ///< Derivations; exact below 2^53.
    double leftIfNo = 0;
};

/// The `most` most informative questions, best first. A question scores the entropy of its answer under the
/// posterior, which finds the likely derivation soon, plus that under a uniform distribution, which clears
/// away the many unlikely ones.
std::vector<Discriminant> findDiscriminants(const Forest& forest, const Weights& weights,
                                            const Posteriors& posteriors, std::size_t most);

} // namespace sukima
