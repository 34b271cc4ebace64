#pragma once

#include "core/support/names.h"

#include <cstdint>

namespace sukima {

/// What fills a slot.
enum class SlotKind : std::uint8_t {
    Any,
    Noun,
    Verb,
    Adjective,
    Adverb,
    Adpositional,
    Clause,
    Possessor,
    Determiner
};

/// As a chip shows them.
template <>
inline constexpr auto enumNames<SlotKind> = nameList("X", "NP", "V", "ADJ", "ADV", "PP", "CL", "POSS", "DET");

/// Counts the kinds of a slot's fillers.
class KindTally {
public:
    void add(SlotKind kind) { ++counts_[static_cast<std::size_t>(kind)]; }
    void add(const KindTally& other);
    /// The commonest kind, if with its kin it has three fillers in five. A verb's kin is the clause, an
    /// adjective's the adverb, and a possessor's the determiner.
    [[nodiscard]] SlotKind usual() const;

private:
    std::array<std::uint32_t, enumNames<SlotKind>.size()> counts_{};
};

} // namespace sukima
