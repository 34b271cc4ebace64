#pragma once

#include "core/frames/triple_set.h"
#include "core/parsing/grammar.h"
#include "core/usage/concordance.h"

namespace sukima {

struct SchemaNote {
    std::string name;
    std::string meaning;
    std::string notes;
    bool isStarred = false;
    bool isBanned = false;
    bool isAdded = false;

    bool operator==(const SchemaNote&) const = default;
};

/// A fit of frames or of slot classes. Both kinds are numbered together, from 1.
using FitId = std::uint32_t;

/// A class is numbered from 0 here, and from 1 wherever it is shown.
struct ClassKey {
    FitId fit = 0;
    std::uint32_t index = 0;

    auto operator<=>(const ClassKey&) const = default;
};

/// A query as it is saved: its pattern's text, and whether it searches anywhere.
using QueryKey = std::pair<std::string, bool>;

inline QueryKey keyOf(const Query& query) {
    return {query.pattern.text(), query.anywhere};
}

/// The linguist's own work, apart from decisions on derivations. Schemas are named by their patterns' text,
/// so all of it survives regrowth.
struct Notebook {
    std::map<std::string, SchemaNote> schemas;
    std::map<QueryKey, HitMarks> hitMarks;
    std::map<ClassKey, std::string> classNames;
    TripleChoice triples;
    /// In the construction network, whose nodes NetworkNode::key names.
    std::map<std::string, std::pair<double, double>> nodePositions;
    std::set<std::pair<std::string, std::string>> extensionLinks;

    [[nodiscard]] const SchemaNote& note(const std::string& pattern) const;
    [[nodiscard]] const HitMarks& marks(const Query& query) const;
    [[nodiscard]] std::string className(ClassKey key) const;
    [[nodiscard]] Steering steering() const;

    /// Drops the entries that say nothing, so that equal notebooks compare equal.
    void tidy();
    bool operator==(const Notebook&) const = default;
};

} // namespace sukima
