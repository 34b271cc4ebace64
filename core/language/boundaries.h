#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace sukima {

/// ICU's word boundaries as byte offsets: the end of each piece, the last being the text's end. Thread-safe.
std::vector<std::uint32_t> wordBoundaries(std::string_view text);

} // namespace sukima
