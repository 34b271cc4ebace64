#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace sukima {

enum class BoundaryKind : std::uint8_t { Words, Sentences };

/// ICU's boundaries as byte offsets: the end of each piece, the last being the text's end. Thread-safe.
std::vector<std::uint32_t> unicodeBoundaries(std::string_view text, BoundaryKind kind);

} // namespace sukima
