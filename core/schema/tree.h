#pragma once

#include "core/schema/distance.h"
#include "core/schema/pattern.h"
#include "core/support/sequence_set.h"

namespace sukima {

/// Numbers change when the tree does: store a user's work by pattern.
using SchemaId = std::uint32_t;
/// The root S, which is a lone slot.
inline constexpr SchemaId rootSchema = 0;

/// What growth starts from.
enum class Units : std::uint8_t { Sentences, Phrases };

template <>
inline constexpr auto enumNames<Units> = nameList("sentences", "phrases");

/// As it stands, the paper's method. Phrases go by headwords and have no length range, so with them the range
/// only picks the sentences that the scorings are trained on.
struct GrowthSettings {
    DistanceKind distance = DistanceKind::Edit;
    std::uint32_t minWords = 3;
    std::uint32_t maxWords = 60;
    std::uint32_t maxRounds = 0; ///< 0: until one item is left.
    WordIdentity identity;
    Units units = Units::Sentences; ///< Phrases need syntax; without it, sentences are used.

    /// Units are so short that by edit distance a clause would be as near to its own subject as to a like
    /// clause.
    static GrowthSettings forPhrases() {
        return {.distance = DistanceKind::Relative, .units = Units::Phrases};
    }

    [[nodiscard]] bool admits(std::size_t length) const { return length >= minWords && length <= maxWords; }
    bool operator==(const GrowthSettings&) const = default;
};

/// Schemas under the root, numbered in order of creation. A parent matches everything that its child matches.
struct SchemaTree {
    struct Node {
        SchemaId parent = rootSchema;
        std::uint32_t round = 0;       ///< The round that made it; 0 if no pair gave it.
        std::uint32_t descendants = 0; ///< Distinct leaves below it.
    };

    SymbolTable table;
    SequenceSet schemas; ///< In a tree of phrases, their anchors are headwords.
    std::vector<Node> nodes;

    // These three are empty in a tree of sentences.
    std::vector<Symbol> headwords; ///< For each symbol of the table.
    Jagged<Symbol> spellings;      ///< For each schema.
    Jagged<SlotKind> slotKinds;    ///< The same. A row is empty if they are not known.

    /// Holds the root alone.
    explicit SchemaTree(SymbolTable symbols = SymbolTable(), std::vector<Symbol> headwordOfEach = {});

    [[nodiscard]] bool isOfPhrases() const { return !headwords.empty(); }
    /// The root included.
    [[nodiscard]] std::uint32_t size() const { return schemas.size(); }
    /// Finds or adds a schema, in any of its spellings; tells whether it is new.
    std::pair<SchemaId, bool> add(Symbols spelling, Node node);
    /// Finds or adds a word. A new one is a form of `headword`, or else its own.
    Symbol addWord(std::string_view word, Symbol headword = foreignSymbol);

    [[nodiscard]] Symbols spelling(SchemaId id) const { return isOfPhrases() ? spellings[id] : schemas[id]; }
    [[nodiscard]] Pattern pattern(SchemaId id) const;
    /// Words as anchors match them.
    [[nodiscard]] std::vector<Symbol> asAnchors(Symbols words) const;
    [[nodiscard]] std::vector<Symbol> encode(const Pattern& pattern) const;
    [[nodiscard]] std::optional<SchemaId> find(const Pattern& pattern) const;
    /// The schema whose Pattern::text() this is, word for word.
    [[nodiscard]] std::optional<SchemaId> findText(std::string_view text) const;
    /// Whether the first has only anchors of the second, and slots for the rest. A schema of phrases leaves
    /// open what lies beyond its edges.
    [[nodiscard]] bool generalises(Symbols general, Symbols specific) const {
        return isOfPhrases() ? matchesInside(general, specific) : matchesWhole(general, specific);
    }

    /// The schemas other than the root and itself that generalise `schema`, the most specific first.
    [[nodiscard]] std::vector<SchemaId> generalisations(Symbols schema) const;
    /// The other schemas that `schema` generalises, the most general first.
    [[nodiscard]] std::vector<SchemaId> specialisations(Symbols schema) const;
};

/// What can stand on the frontier: a leaf, which is a distinct sentence or phrase, or a schema.
struct Item {
    std::uint32_t index = 0;
    bool isLeaf = false;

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
    Jagged<Symbol> leaves; ///< The first frontier.
    Jagged<Step> rounds;   ///< A round has one step for each item of its frontier, in order.

    // For each leaf of a tree of phrases: where it first occurs.
    std::vector<SentenceId> leafSentences;
    Jagged<std::uint32_t> leafBounds; ///< Symbol i stands for the words from bound i to bound i + 1.

    [[nodiscard]] std::span<const Step> steps() const { return rounds.values(); }
    [[nodiscard]] Symbols symbols(Item item, const SchemaTree& tree) const {
        return item.isLeaf ? leaves[item.index] : tree.schemas[item.index];
    }
};

} // namespace sukima
