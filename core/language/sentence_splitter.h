#pragma once

#include <string_view>
#include <vector>

namespace sukima {

/// The sentences of a paragraph that holds no line break, as views into it. Only white space lies between
/// them. Time is in proportion to its length.
std::vector<std::string_view> splitSentences(std::string_view paragraph, std::string_view language);

} // namespace sukima
