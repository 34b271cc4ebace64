#pragma once

#include "core/syntax/company.h"

namespace sukima {

/// What a unit should be given. An unknown tag, a missing head and an empty relation teach nothing.
struct UnitAnswer {
    PartOfSpeech tag = PartOfSpeech::Unknown;
    std::optional<std::uint32_t> head; ///< noIndex for a root.
    std::string relation;
};

struct ParsingLesson {
    Jagged<Clue> clues;
    std::vector<UnitAnswer> answers;
};

struct ParserSettings {
    NetShape shape;
    double dropout = 0.25;
    std::uint32_t passes = 0;   ///< Over the lessons; 0 suits their number.
    std::uint32_t networks = 1; ///< Each has the next seed.
    std::uint64_t seed = defaultSeed;
};

/// The result depends on the seed, and not on the number of threads. Lessons over the parser's longest piece
/// are left out. Throws an Error if no unit is known to depend on another, or past the limit on relations.
DependencyParser trainParser(std::span<const ParsingLesson> lessons, const Company& company,
                             const ParserSettings& settings, Progress& progress);

} // namespace sukima
