#pragma once

#include "core/project/verb_profiles.h"
#include "ui/figures/figure.h"

namespace sukima {

/// What a spot of a profile stands for.
struct ProfileSpot {
    std::uint32_t side = 0;
    std::optional<Role> role;     ///< Without one, a schema.
    std::uint32_t item = noIndex; ///< A noun, a schema's place, or noIndex for the whole role.
};

struct DrawnProfile {
    Figure figure;
    std::vector<ProfileSpot> spots; ///< By a spot's id.
};

/// A list for each of the commoner roles and one of schemas, in as many rows as `pageWidth` needs. Two verbs
/// have their lists of each role side by side.
DrawnProfile profileFigure(std::span<const ProfiledVerb> verbs, FillerOrder order, double pageWidth);

} // namespace sukima
