#pragma once

#include "core/project/snapshot.h"

namespace sukima {

/// A starred schema, or a named sub-construction of a pattern.
struct NetworkNode {
    std::string key;
    Query query;
    std::optional<ClassKey> subConstruction;
    std::string name;
    std::string meaning; ///< For a sub-construction, the pattern with its typical fillers.
};

/// The constructions that the linguist curates.
struct Network {
    using Link = std::pair<std::uint32_t, std::uint32_t>;

    std::vector<NetworkNode> nodes;
    std::vector<Link>
        elaborations; ///< From a schema to each node that it generalises with no other in between.
    std::vector<Link> extensions; ///< Drawn by the user.
};

Network buildNetwork(const Snapshot& project);

/// Whether a query is this schema, with or without the final punctuation that patterns may leave out.
bool standsFor(const Query& query, const Pattern& schema);

/// A schema's key is its pattern's text, which never starts with a space as this does.
std::string networkKey(ClassKey subConstruction);

/// Moves a node's position and links to another key, or drops them if that is empty.
void renameNetworkNode(Notebook& notebook, const std::string& from, const std::string& to);

/// For each node of a derivation, the name of the sub-construction whose slot it fills; empty for none.
std::vector<std::string> slotLabels(const Snapshot& project, const Derivation& derivation,
                                    std::span<const Word> words);

} // namespace sukima
