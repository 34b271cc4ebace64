#pragma once

#include "core/ranking/parser.h"
#include "core/support/random.h"

/// Parsers whose analyser is made up. Capitalised words are the units, and any other word leans on the next.
namespace sukima::test {

/// For each unit, its rivals among the units, by their numbers; its own stands for the root.
using UnitRivals = std::vector<std::vector<Rival>>;

/// `heads` are those of the analyser's best tree.
RivalSyntax madeUpSyntax(Sentence words, std::span<const std::uint32_t> heads, const UnitRivals& rivals);

/// Every head has some probability, the same for the same seed.
UnitRivals randomRivals(std::uint32_t units, std::uint64_t seed);

/// With just these schemas. Its analyser finds randomRivals(), or else is sure of `heads`.
Parser parserWith(std::initializer_list<const char*> schemas, std::vector<std::uint32_t> heads = {},
                  std::uint64_t seed = 1);

} // namespace sukima::test
