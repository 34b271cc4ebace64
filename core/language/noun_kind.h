#pragma once

#include <cstdint>

namespace sukima {

/// What a noun is, as far as pooling goes. A `Name` is one of which no more is known.
enum class NounKind : std::uint8_t {
    Common,
    PersonalPronoun,
    OtherPronoun,
    Name,
    PersonName,
    PlaceName,
    OrganisationName
};

constexpr bool isPronoun(NounKind kind) {
    return kind == NounKind::PersonalPronoun || kind == NounKind::OtherPronoun;
}

} // namespace sukima
