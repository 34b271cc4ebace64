#pragma once

#include "core/schema/phrases.h"

namespace sukima {

/// One place where a schema lies over the phrases of a sentence.
struct PhraseMatch {
    std::uint32_t schema = 0;
    std::uint32_t firstAnchor = 0;
    Span words;
    std::span<const Span> fillers;
};

/// A trie over the anchors of schemas, which are headwords. Immutable and thread-safe.
class PhraseIndex {
public:
    /// A schema without anchors, or with one that is foreignSymbol, matches nothing.
    PhraseIndex(const Jagged<Symbol>& schemas, Symbol possessive);

    /// Of schemas that are the same, only the first is ever reported. This gives the others its count.
    void shareCounts(std::span<std::uint32_t> counts) const;

    /// Finds matches in one sentence after another. Use one a thread.
    class Search {
    public:
        using Visit = std::function<void(const PhraseMatch&)>;

        explicit Search(const PhraseIndex& index) : index_(index), seenFrom_(index.nodes_.size()) {}

        /// Visits the alignments whose first anchor is that word: for each schema, the one with the shortest
        /// fillers from the left, and then one for each other place of its last anchor.
        void everyAlignment(const SentencePhrases& words, std::uint32_t start, const Visit& visit);
        /// Visits the first alignment of each schema from each word.
        void hits(const SentencePhrases& words, const Visit& visit);

    private:
        void enter(std::uint32_t node, std::uint32_t last, std::uint32_t at);
        void walkOn(std::uint32_t node, std::uint32_t last);
        void report(std::uint32_t node, std::uint32_t last);

        /// The ends at which a node was reached from the present start. There are few.
        struct Seen {
            std::uint64_t stamp = 0;
            std::uint32_t latest = noIndex; ///< Into `ends_`.
        };

        const PhraseIndex& index_;
        const SentencePhrases* words_ = nullptr;
        const Visit* visit_ = nullptr;
        std::uint32_t start_ = 0;
        std::uint64_t stamp_ = 0;
        std::vector<Seen> seenFrom_;
        std::vector<std::pair<std::uint32_t, std::uint32_t>> ends_; ///< A word, and the entry before.
        std::vector<Span> gaps_;
        std::vector<Span> fillers_;
        std::vector<std::uint64_t> reportedAt_;
    };

private:
    struct Node {
        /// By whether it opens with a slot, and whether it closes with one.
        std::array<std::uint32_t, 4> schemas{noIndex, noIndex, noIndex, noIndex};
        std::uint64_t adjacent = 0; ///< Bloom filters of the anchors that can follow.
        std::uint64_t pastGap = 0;
    };

    KeyMap<std::uint32_t> children_;
    std::vector<Node> nodes_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> repeats_; ///< A schema, and the first like it.
    std::uint32_t schemaCount_;
    Symbol possessive_;
};

} // namespace sukima
