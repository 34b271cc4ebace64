#pragma once

#include "core/text/syntax_tree.h"
#include "core/text/vocabulary.h"

namespace sukima {

/// The tree of each sentence of a corpus, at four bytes a dependency and eight a constituent.
class SentenceTrees {
public:
    struct Arc {
        std::uint16_t head = 0;     ///< From 1; 0 for a root.
        std::uint16_t relation = 0; ///< Into relations().
    };

    [[nodiscard]] std::uint32_t size() const { return arcs_.size(); }
    [[nodiscard]] bool has(std::uint32_t sentence) const {
        return !arcs_[sentence].empty() || !brackets_[sentence].empty();
    }
    [[nodiscard]] bool hasDependencies(std::uint32_t sentence) const { return !arcs_[sentence].empty(); }
    [[nodiscard]] TreeOrigin origin(std::uint32_t sentence) const { return origins_[sentence]; }
    /// All that were ever added.
    [[nodiscard]] const Vocabulary& relations() const { return relations_; }
    SyntaxTree operator[](std::uint32_t sentence) const;
    /// Empty for a sentence without dependencies.
    [[nodiscard]] std::span<const Arc> arcs(std::uint32_t sentence) const { return arcs_[sentence]; }
    [[nodiscard]] bool isSame(std::uint32_t sentence, const SentenceTrees& other, std::uint32_t twin) const;

    /// A tree must fit its sentence. These throw an Error past the limit on names of relations.
    void add(const SyntaxTree& tree);
    void addFrom(const SentenceTrees& other, std::uint32_t sentence);
    void replace(std::uint32_t sentence, const SyntaxTree& tree);

private:
    struct Bracket {
        std::uint16_t begin = 0;
        std::uint16_t end = 0;
        std::uint32_t label = 0;
    };

    std::uint16_t numberOf(std::string_view name);
    std::vector<Arc> arcsOf(const SyntaxTree& tree);
    std::vector<Bracket> bracketsOf(const SyntaxTree& tree);

    Jagged<Arc> arcs_;
    Jagged<Bracket> brackets_;
    std::vector<TreeOrigin> origins_;
    Vocabulary relations_;
    Vocabulary labels_;
};

} // namespace sukima
