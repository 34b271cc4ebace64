#pragma once

#include "core/schema/tree.h"
#include "core/support/progress.h"

namespace sukima {

/// Slots with the same runs of anchors on both sides share a category. Category 0 is S, the whole sentence.
using CategoryId = std::uint32_t;
inline constexpr CategoryId sentenceCategory = 0;

/// The part of a SchemaIndex that fits one sentence. Reuse one for many sentences.
struct SchemaPaths {
    /// A run of anchors that occurs in the sentence.
    struct Run {
        std::uint32_t id;
        std::uint32_t length;
        Span ends; ///< Into SchemaPaths::ends: the ascending positions just after its occurrences.
    };

    /// A schema prefix: its parent's, then a slot (unless it opens the schema), then a run (empty at the
    /// schema's end).
    struct Prefix {
        std::uint32_t parent; ///< An earlier prefix, or noIndex.
        std::uint32_t run;    ///< Into `runs`.
        CategoryId category;  ///< Of its slot; noIndex if it has none.
        SchemaId schema;      ///< The schema that it completes, or noIndex.
        std::uint32_t earliestEnd;
    };

    std::vector<Run> runs; ///< The first is the empty run.
    std::vector<std::uint32_t> ends;
    std::vector<Prefix> prefixes; ///< Each leads to a schema whose anchors occur in order.

    [[nodiscard]] std::span<const std::uint32_t> endsOf(const Run& run) const {
        return slice(ends, run.ends);
    }
};

/// A trie over schemas, with a whole run of anchors on each edge: finds all schemas that fit a sentence
/// without looking at those that do not. Immutable and thread-safe.
class SchemaIndex {
public:
    enum class Start : std::uint8_t { Anywhere, FirstWord };

    /// Categories are numbered in order of first use, so appending schemas renumbers none.
    explicit SchemaIndex(const SchemaTree& tree);

    void find(Symbols sentence, Start start, SchemaPaths& paths) const;

    [[nodiscard]] std::uint32_t schemaCount() const { return categories_.size(); }
    /// The category of S included.
    [[nodiscard]] std::uint32_t categoryCount() const { return size32(categoryExamples_); }
    /// One for each slot.
    [[nodiscard]] std::span<const CategoryId> categoriesOf(SchemaId schema) const {
        return categories_[schema];
    }
    /// The first schema that has a slot of this category.
    [[nodiscard]] SchemaId exampleOf(CategoryId category) const { return categoryExamples_[category]; }

private:
    struct Node {
        std::uint64_t childRuns = 0; ///< A Bloom filter of the runs on its edges.
        CategoryId category = noIndex;
        SchemaId schema = noIndex;
    };

    void add(SchemaId id, Symbols schema, KeyMap<std::uint32_t>& categoryIds);
    void findRuns(Symbols sentence, SchemaPaths& paths) const;
    void extend(std::uint32_t node, std::uint32_t prefix, std::uint32_t earliestStart, bool isPinned,
                SchemaPaths& paths) const;

    KeyMap<std::uint32_t> runSteps_; ///< (run, next anchor) → longer run. Run 0 is empty.
    std::vector<bool> isWholeRun_;
    KeyMap<std::uint32_t> children_; ///< (node, run) → node.
    std::vector<Node> nodes_;
    Jagged<CategoryId> categories_;
    std::vector<SchemaId> categoryExamples_;
};

/// For each schema, how many of the sentences it matches whole, their final punctuation aside or not.
std::vector<std::uint32_t> countMatches(const SchemaIndex& index, const Jagged<Symbol>& sentences,
                                        const FinalPunctuation& punctuation, Progress& progress);

} // namespace sukima
