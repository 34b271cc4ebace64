#pragma once

#include "core/support/names.h"

#include <cstdint>

namespace sukima {

enum class ConstructionKind : std::uint8_t {
    Paired,   ///< Markers on both sides of a slot.
    Frame,    ///< A predicate with the markers of its arguments.
    Function, ///< Words that do the work of one function word.
    Idiom     ///< Content words that go together.
};

template <>
inline constexpr auto enumNames<ConstructionKind> = nameList("paired", "frame", "function", "idiom");

} // namespace sukima
