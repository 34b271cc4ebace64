#pragma once

#include "core/schema/schema_index.h"

#include <memory>

namespace sukima {

/// What the linguist changed about the grown schemas.
struct Steering {
    std::vector<Pattern> added;
    std::vector<Pattern> banned;

    bool operator==(const Steering&) const = default;
};

/// The schemas that parsing uses: the grown ones under their own numbers, then the user's.
class Grammar {
public:
    explicit Grammar(std::shared_ptr<const SchemaTree> grown);

    /// `unsteered` with the user's schemas, each under its most specific generalisation, and without the
    /// banned ones.
    Grammar(const Grammar& unsteered, const Steering& steering);

    [[nodiscard]] const SchemaTree& tree() const { return *tree_; }
    [[nodiscard]] const SchemaIndex& index() const { return *index_; }
    [[nodiscard]] bool isBanned(SchemaId id) const { return std::ranges::binary_search(banned_, id); }
    [[nodiscard]] bool isAdded(SchemaId id) const { return std::ranges::binary_search(added_, id); }
    /// In ascending order. A schema that is banned does not count as added.
    [[nodiscard]] std::span<const SchemaId> added() const { return added_; }
    [[nodiscard]] std::span<const SchemaId> banned() const { return banned_; }

    /// How often the corpus has this form, among all forms of its headword.
    [[nodiscard]] double formShare(Symbol word) const {
        return word < formShares_->size() ? (*formShares_)[word] : 1;
    }

    /// The schema with its slots numbered by category, as in the paper: "X8 の X161".
    [[nodiscard]] std::string numberedText(SchemaId id) const;
    /// A slot of the category between its runs of anchors; the schema's edge has none.
    [[nodiscard]] Pattern categoryFrame(CategoryId category) const;

private:
    std::shared_ptr<const SchemaTree> tree_;
    std::shared_ptr<const SchemaIndex> index_;
    std::shared_ptr<const std::vector<double>> formShares_;
    std::vector<SchemaId> added_;
    std::vector<SchemaId> banned_;
};

/// "S", "X1", "X2", …, or "X" for a part of a plain combination, which has noIndex.
std::string categoryName(CategoryId category);

} // namespace sukima
