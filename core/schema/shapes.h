#pragma once

#include "core/schema/construction_kind.h"
#include "core/schema/profile.h"

namespace sukima {

/// Whether a pattern is a whole: no piece of a word or a longer expression, and without loose ends.
bool isWellFormed(const Profile& profile);

/// The build of a construction, and how patterns so built are weighed.
struct Shape {
    ConstructionKind kind = ConstructionKind::Idiom;
    double weight = 1;
    double usualLift = 0;    ///< The part of its association that any pattern so built has.
    double countPower = 0.3; ///< How much its frequency counts.
};

/// Goes by tags and relations, and knows no words. Nothing for a pattern that is built as no construction is.
std::optional<Shape> shapeOf(const Profile& profile);

} // namespace sukima
