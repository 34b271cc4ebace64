#pragma once

#include <cstdint>
#include <string_view>

namespace sukima {

bool isIdeograph(char32_t character);

/// Words with the same key are kin. Japanese and Chinese nouns end in their head, and verbs begin with
/// theirs; other words have no kin.
std::uint64_t nounKinKey(std::string_view word);
std::uint64_t verbKinKey(std::string_view word);

} // namespace sukima
