#pragma once

#include "core/syntax/matrix.h"

/// Trees whose arcs do not cross and that have one root, by Eisner's (1996) chart. `scores[d][h]` is the
/// logarithm of the weight of word d depending on word h. Words count from 1, and head 0 marks the root. Time
/// is cubic in the number of words.
namespace sukima {

/// The head of each word in the weightiest tree. The first entry is unused.
std::vector<std::uint32_t> bestHeads(ConstBlock scores);

/// Laid out as `scores`: the share of all trees' weight that lies in trees with that arc.
Matrix arcProbabilities(ConstBlock scores);

} // namespace sukima
