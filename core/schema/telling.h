#pragma once

#include "core/schema/construction_kind.h"
#include "core/schema/profile.h"

namespace sukima {

struct ScoredProfile {
    const Profile* profile = nullptr;
    ConstructionKind kind = ConstructionKind::Idiom;
    double telling = 0;
};

/// Those of the profiles that are built as constructions and that chance does not explain, the most telling
/// first. They are as profileRecurring() gives them, and must outlive the result.
std::vector<ScoredProfile> rankProfiles(std::span<const Profile> profiles, const Chance& chance,
                                        const SymbolTable& table);

} // namespace sukima
