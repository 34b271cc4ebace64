#pragma once

#include "core/project/aligned_pair.h"
#include "core/schema/replay.h"

namespace sukima {

/// As much of the tree as one picture can show. Parents come before their children.
struct TreeExcerpt {
    struct Node {
        Item item;
        std::uint32_t parent = noIndex;
        std::uint32_t hidden =
            0; ///< If not 0, this node stands for so many more children of `item`, its parent.
        bool isFocus = false;
        bool isLoose = false; ///< Not yet under anything: it is drawn under S for now.
    };

    std::vector<Node> nodes;
};

/// Indexes one snapshot's tree for browsing. The snapshot has a tree and its history. Immutable and
/// thread-safe.
class TreeExplorer {
public:
    explicit TreeExplorer(Snapshot project);

    [[nodiscard]] const Snapshot& project() const { return project_; }
    [[nodiscard]] const SchemaTree& tree() const { return project_.grammar->tree(); }
    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] Symbols symbols(Item item) const { return project_.history->symbols(item, tree()); }
    /// The index of the corpus's first sentence that is or has this item, if it is a leaf and is still there.
    [[nodiscard]] std::optional<std::uint32_t> sentenceOf(Item item) const;
    /// A leaf as it is written; for a schema, its anchors and open slots.
    [[nodiscard]] WrittenItem written(Item item) const;
    [[nodiscard]] AlignedPair pairAt(std::uint32_t step) const;
    /// The leaf that is this sentence or, in a tree of phrases, its highest phrase that was paired. Throws an
    /// Error if there is none.
    [[nodiscard]] Item leafOf(const Sentence& words) const;
    [[nodiscard]] std::span<const SchemaId> children(SchemaId schema) const { return children_[schema]; }
    [[nodiscard]] double telling(SchemaId schema) const { return telling_[schema]; }
    /// The schemas that score as telling, best first, without those that only repeat a better one.
    [[nodiscard]] std::span<const SchemaId> mostTelling() const { return mostTelling_; }

    /// The focus with its ancestors, some siblings, up to `breadth` children and a few of theirs.
    [[nodiscard]] TreeExcerpt around(SchemaId focus, std::uint32_t breadth) const;
    /// What the latest steps up to this one have built.
    [[nodiscard]] TreeExcerpt asOf(std::uint32_t step) const;
    /// An item's path to S, with the neighbour that it was paired with at each step.
    [[nodiscard]] TreeExcerpt climbOf(Item item) const;

private:
    [[nodiscard]] std::optional<std::uint32_t> sentenceOfPhrase(std::uint32_t leaf) const;
    [[nodiscard]] std::optional<Item> highestPhraseOf(std::uint32_t sentence) const;
    /// Adds up to `most` children of a node: schemas by their matches, then sentences. `kept` is among them
    /// if it is one.
    void addChildren(TreeExcerpt& excerpt, std::uint32_t node, std::uint32_t most,
                     std::optional<SchemaId> kept = {}) const;

    Snapshot project_;
    Replay replay_;
    Groups children_;
    std::vector<double> telling_;
    std::vector<SchemaId> mostTelling_;
    KeyMap<std::uint32_t> sentencesByHash_; ///< Of their symbols in today's corpus.
};

struct SchemaChanges {
    std::vector<Pattern> came;
    std::vector<Pattern> went;
};

SchemaChanges compareTrees(const SchemaTree& before, const SchemaTree& after);

} // namespace sukima
