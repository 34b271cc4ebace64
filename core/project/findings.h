#pragma once

#include "core/project/snapshot.h"

namespace sukima {

/// What is left empty narrows nothing.
struct FindingsFilter {
    std::optional<ConstructionKind> kind;
    std::string words; ///< An entry or one of its variants has each, in any form.
    std::optional<Subcorpus> subcorpus;
};

/// A construction, as the list of findings shows it. All but its variants is of the subcorpus, if there is
/// one.
struct FindingEntry {
    SchemaId schema = rootSchema;
    std::optional<ConstructionKind> kind; ///< A tree of sentences has none.
    double telling = 0;
    std::vector<SchemaId> variants;
    std::uint32_t count = 0;
    std::uint32_t sources = 0;
    std::vector<std::vector<std::string>> fillers; ///< For each slot, the commonest heads.
    std::uint32_t exampleSentence = 0;
    Alignment example;
};

// These need a tree.

/// For each schema of the grammar. In a tree of phrases, only findings score.
std::vector<double> tellingIn(const Snapshot& project);
/// The schemas that head the findings, best first.
std::vector<SchemaId> mostTellingIn(const Snapshot& project);

/// The best entries that pass the filter and have a hit, up to 300. Throws an Error for a subcorpus that is
/// not there, and for a kind in a tree of sentences.
std::vector<FindingEntry> listFindings(const Snapshot& project, const FindingsFilter& filter,
                                       Progress& progress);

/// What kept growth from finding more; empty if nothing did.
Message growthLimit(const Snapshot& project);

} // namespace sukima
