#pragma once

#include "core/schema/phrases.h"

namespace sukima {

/// A clause or phrase as growth takes it: a head with its dependents, of which the large ones are slots
/// already.
struct Unit {
    std::vector<Symbol> headwords;     ///< And slots.
    std::vector<std::uint32_t> bounds; ///< Symbol i stands for the words from bound i to bound i + 1.
};

/// The unit that a word heads. Nothing unless it has a dependent, an anchor and at most 40 symbols.
std::optional<Unit> unitAt(const SentencePhrases& words, std::uint32_t head);

} // namespace sukima
