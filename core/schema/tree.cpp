#include "core/schema/tree.h"

#include "core/support/ordering.h"

namespace sukima {
namespace {

template <typename Predicate>
std::vector<SchemaId> relatives(const SchemaTree& tree, Symbols schema, const Predicate& isRelated) {
    const SchemaId itself = tree.schemas.find(schema);
    std::vector<SchemaId> found;
    for (SchemaId id = 1; id < tree.size(); ++id) {
        if (id != itself && isRelated(tree.schemas[id])) {
            found.push_back(id);
        }
    }
    return found;
}

/// Grows along any chain from the general to the specific.
std::pair<std::uint32_t, std::size_t> specificity(Symbols schema) {
    return {anchorCount(schema), schema.size()};
}

} // namespace

SchemaTree::SchemaTree(SymbolTable symbols) : table(std::move(symbols)) {
    add(std::array{slotSymbol}, {});
}

std::pair<SchemaId, bool> SchemaTree::add(Symbols schema, Node node) {
    const auto result = schemas.insert(schema);
    nodes.resize(size(), node);
    return result;
}

std::optional<SchemaId> SchemaTree::find(const Pattern& pattern) const {
    const SchemaId id = pattern.isLimited() ? noIndex : schemas.find(pattern.encode(table));
    return id == noIndex ? std::nullopt : std::optional(id);
}

std::vector<SchemaId> SchemaTree::generalisations(Symbols schema) const {
    std::vector<SchemaId> found = relatives(*this, schema, [&](Symbols other) {
        return other.size() <= schema.size() && matchesWhole(other, schema);
    });
    std::ranges::stable_sort(found, std::greater(), [&](SchemaId id) { return specificity(schemas[id]); });
    return found;
}

std::vector<SchemaId> SchemaTree::specialisations(Symbols schema) const {
    std::vector<SchemaId> found = relatives(*this, schema, [&](Symbols other) {
        return other.size() >= schema.size() && matchesWhole(schema, other);
    });
    std::ranges::stable_sort(found, {}, [&](SchemaId id) { return specificity(schemas[id]); });
    return found;
}

} // namespace sukima
