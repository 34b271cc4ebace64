#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace sukima {

/// Specialised for an enumeration with its names in value order. The command line and project files use them.
template <typename Enum>
inline constexpr std::array<std::string_view, 0> enumNames{};

template <typename Enum>
constexpr std::string_view nameOf(Enum value) {
    return enumNames<Enum>[static_cast<std::size_t>(value)];
}

template <typename Enum>
constexpr std::optional<Enum> named(std::string_view name) {
    for (std::size_t index = 0; index < enumNames<Enum>.size(); ++index) {
        if (enumNames<Enum>[index] == name) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

template <typename... Names>
constexpr auto nameList(Names... names) {
    return std::array<std::string_view, sizeof...(Names)>{names...};
}

} // namespace sukima
