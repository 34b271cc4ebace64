#include "core/schema/slot_kind.h"

#include <algorithm>
#include <numeric>

namespace sukima {

void KindTally::add(const KindTally& other) {
    std::ranges::transform(counts_, other.counts_, counts_.begin(), std::plus());
}

SlotKind KindTally::usual() const {
    using enum SlotKind;
    const auto count = [&](SlotKind kind) { return std::uint64_t{counts_[static_cast<std::size_t>(kind)]}; };
    const std::uint64_t total = std::accumulate(counts_.begin(), counts_.end(), std::uint64_t{0});
    for (const auto& [kind, kin] : {std::pair(Noun, Noun),
                                    {Verb, Clause},
                                    {Adjective, Adverb},
                                    {Adpositional, Adpositional},
                                    {Possessor, Determiner}}) {
        const std::uint64_t together = count(kind) + (kin == kind ? 0 : count(kin));
        if (together > 0 && together * 5 >= total * 3) {
            // A verb brings its subject often enough where the construction has no need of one.
            const std::uint64_t lead = kin == Clause ? 3 : 1;
            return count(kin) > lead * count(kind) ? kin : kind;
        }
    }
    return Any;
}

} // namespace sukima
