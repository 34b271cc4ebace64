#pragma once

#include <string_view>
#include <vector>

namespace sukima {

/// The sentences of a paragraph that holds no line break, trimmed, as views into it.
std::vector<std::string_view> splitSentences(std::string_view paragraph);

} // namespace sukima
