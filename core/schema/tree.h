#pragma once

#include "core/schema/distance.h"
#include "core/schema/pattern.h"
#include "core/support/sequence_set.h"

namespace sukima {

/// Numbers change when the tree does: store a user's work by pattern.
using SchemaId = std::uint32_t;
/// The root S, which is a lone slot.
inline constexpr SchemaId rootSchema = 0;

struct GrowthSettings {
    DistanceKind distance = DistanceKind::Edit;
    std::uint32_t minWords = 3;
    std::uint32_t maxWords = 60;
    std::uint32_t maxRounds = 0; ///< 0: until one item is left.
    WordIdentity identity;

    [[nodiscard]] bool admits(std::size_t length) const { return length >= minWords && length <= maxWords; }
    bool operator==(const GrowthSettings&) const = default;
};

/// Schemas under the root, numbered in order of creation. A parent matches everything that its child matches.
struct SchemaTree {
    struct Node {
        SchemaId parent = rootSchema;
        std::uint32_t round = 0;       ///< The round that made it; 0 for the root and for a user's own.
        std::uint32_t descendants = 0; ///< Distinct sentences below it.
    };

    SymbolTable table;
    SequenceSet schemas;
    std::vector<Node> nodes;

    /// Holds the root alone.
    explicit SchemaTree(SymbolTable symbols = SymbolTable());

    /// The root included.
    [[nodiscard]] std::uint32_t size() const { return schemas.size(); }
    /// Finds or adds a schema; tells whether it is new.
    std::pair<SchemaId, bool> add(Symbols schema, Node node);
    [[nodiscard]] Pattern pattern(SchemaId id) const { return Pattern::fromSymbols(schemas[id], table); }
    [[nodiscard]] std::optional<SchemaId> find(const Pattern& pattern) const;

    /// The schemas other than the root and itself that match all that `schema` matches, the most specific
    /// first.
    [[nodiscard]] std::vector<SchemaId> generalisations(Symbols schema) const;
    /// The other schemas that `schema` generalises, the most general first.
    [[nodiscard]] std::vector<SchemaId> specialisations(Symbols schema) const;
};

/// What can stand on the frontier: one of the distinct sentences, or a schema.
struct Item {
    std::uint32_t index = 0;
    bool isSentence = false;

    bool operator==(const Item&) const = default;
};

struct Step {
    Item item;
    Item neighbour;
    std::uint32_t edits = 0;
    SchemaId result = rootSchema;

    /// Whether the item was its own abstraction, and so stayed on the frontier.
    [[nodiscard]] bool stays() const { return item == Item{result}; }
};

/// How a tree grew: enough to replay it.
struct History {
    Jagged<Symbol> sentences; ///< The first frontier.
    Jagged<Step> rounds;      ///< A round has one step for each item of its frontier, in order.

    [[nodiscard]] std::span<const Step> steps() const { return rounds.values(); }
    [[nodiscard]] Symbols symbols(Item item, const SchemaTree& tree) const {
        return item.isSentence ? sentences[item.index] : tree.schemas[item.index];
    }
};

} // namespace sukima
