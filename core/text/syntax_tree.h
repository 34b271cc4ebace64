#pragma once

#include "core/support/numbers.h"
#include "core/text/word.h"

#include <optional>

namespace sukima {

/// What a word depends on.
struct Dependency {
    std::uint32_t head = noIndex; ///< A word's position, from 0; noIndex for a root.
    std::string relation;

    bool operator==(const Dependency&) const = default;
};

/// As CoNLL-U numbers a head: from 1, and 0 for a root.
constexpr std::uint32_t numberedHead(std::uint32_t head) {
    return head == noIndex ? 0 : head + 1;
}

constexpr std::uint32_t headFromNumber(std::uint32_t number) {
    return number == 0 ? noIndex : number - 1;
}

/// "acl" for "acl:relcl".
constexpr std::string_view withoutSubtype(std::string_view relation) {
    return relation.substr(0, relation.find(':'));
}

/// Who gave a sentence its dependencies.
enum class TreeOrigin : std::uint8_t {
    File,
    Analyser,           ///< The tags and lemmas were there before.
    AnalyserWithLemmas, ///< The tags were.
    AnalyserWithTags,   ///< Neither were.
    Corrected
};

template <>
inline constexpr auto enumNames<TreeOrigin> =
    nameList("file", "analyser", "analyser with lemmas", "analyser with tags", "corrected");

constexpr bool isAnalysers(TreeOrigin origin) {
    return origin != TreeOrigin::File && origin != TreeOrigin::Corrected;
}

/// A phrase, with the label that the file gives it, if any.
struct Constituent {
    Span words;
    std::string label;

    bool operator==(const Constituent&) const = default;
};

/// A sentence's tree: dependencies, constituents, both or neither. Constituents come only from files.
struct SyntaxTree {
    std::vector<Dependency> dependencies; ///< One for each word, or none.
    std::vector<Constituent> constituents;
    TreeOrigin origin = TreeOrigin::File;

    [[nodiscard]] bool empty() const { return dependencies.empty() && constituents.empty(); }
    /// Whether it is a tree over so many words: all positions in range, and no circle of heads.
    [[nodiscard]] bool fits(std::uint32_t words) const;
    /// The distinct spans of the constituents or, without any, of the contiguous subtrees. Sorted.
    [[nodiscard]] std::vector<Span> spans() const;

    bool operator==(const SyntaxTree&) const = default;
};

/// The spans of the contiguous subtrees. `governors` holds each unit's governor, or noIndex for a root;
/// `units` their words, in order. Nothing if the governors run in a circle or out of range.
std::optional<std::vector<Span>> subtreeSpans(std::span<const std::uint32_t> governors,
                                              std::span<const Span> units);

} // namespace sukima
