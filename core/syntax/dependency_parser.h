#pragma once

#include "core/support/blob.h"
#include "core/syntax/neural_net.h"
#include "core/text/syntax_tree.h"
#include "core/text/vocabulary.h"

namespace sukima {

/// A hash of something that can be seen in a word or a phrase, such as "it ends in -ing".
using Clue = std::uint64_t;

/// From its kind, and numbers or other clues.
template <typename... Parts>
constexpr Clue clueOf(std::string_view kind, Parts... parts) {
    Clue clue = hashText(kind);
    ((clue = extendHash(clue, static_cast<std::uint64_t>(parts))), ...);
    return clue;
}

/// Words, or phrases such as bunsetsu, that get one tree. It is not empty.
struct UnitRun {
    Jagged<Clue> clues;                ///< For each unit. Its first clue is the word itself.
    std::vector<std::uint32_t> pauses; ///< Ascending: the units after which a long run is best cut.
    std::vector<std::uint32_t> heads;  ///< If they are given, only tags and relations are sought.
};

/// A head that a word may have.
struct Rival {
    std::uint32_t head = noIndex;
    double probability = 0;
};

/// Weighing them takes several times as long as finding the best tree.
enum class Rivals : std::uint8_t { Omitted, Weighed };

struct ParsedUnit {
    Dependency dependency;
    PartOfSpeech tag = PartOfSpeech::Unknown;
    float confidence = 1;      ///< Roughly the probability that the head is right.
    std::vector<Rival> rivals; ///< Its head is among them. The least likely are left out.
};

using ParsedRun = std::vector<ParsedUnit>;

/// The weights from one training.
struct ParserWeights {
    Matrix clueVectors; ///< A unit is the sum of those of its clues that are known.
    NeuralNet network;
};

/// Tags and attaches units that it knows only by their clues. Thread-safe.
struct DependencyParser {
    /// A longer run is parsed in pieces, so that time grows with the corpus and not with its sentences.
    static constexpr std::uint32_t longestPiece = 100;
    static constexpr std::uint32_t mostRelations = 500;
    static constexpr std::uint32_t mostNetworks = 4;
    /// The one clue to the mark that stands before a run for its root.
    static constexpr Clue rootClue = 0;

    KeyMap<std::uint32_t> clueRows;
    Vocabulary relations; ///< The first is that of a root, and of no other unit.
    /// All have one shape. Where rivals are weighed, their scores for arcs are averaged. All else is left to
    /// the first, which keeps the analysis of a corpus quick.
    std::vector<ParserWeights> networks;

    /// Gives each run a projective tree with one root. It works on one core, and is fastest with hundreds of
    /// runs at a time. A run's result does not depend on the others.
    [[nodiscard]] std::vector<ParsedRun> parse(std::span<const UnitRun> runs, Rivals rivals) const;

    /// Rounds the clues' vectors to eight bits.
    void save(BlobWriter& blob) const;
    static DependencyParser load(BlobReader& blob);
};

/// The tree of larger units. Each takes the place of its highest part, and has its tag and relation.
/// `groupOf` has a number below `groups` for each part. A group without parts is left as a root.
ParsedRun regroup(std::span<const ParsedUnit> parts, std::span<const std::uint32_t> groupOf,
                  std::uint32_t groups);

} // namespace sukima
