#include "core/store/tables.h"
#include "core/support/limits.h"

namespace sukima::tables {
namespace {

/// Raise it when the tables of the tree change their meaning: older trees are then grown again.
constexpr std::uint32_t treeVersion = 1;

/// Null if the file is to have no tree.
const Growth* savedTree(const Snapshot& snapshot) {
    return snapshot.treeHoldsRemovedText ? nullptr : snapshot.growth.get();
}

void saveSettings(SQLite::Database& database, const GrowthSettings& settings) {
    sql::Command(database, "INSERT INTO growth VALUES (?, ?, ?, ?, ?, ?, 0, 0, 0, 0, ?)")(
        nameOf(settings.distance), settings.minWords, settings.maxWords, settings.maxRounds,
        settings.identity.byLemma, settings.identity.ignoringCase, nameOf(settings.units));
}

/// With its words, and the root alone. Only a tree of phrases has headwords, and words that were never seen.
SchemaTree loadSymbols(SQLite::Database& database, WordIdentity identity) {
    SymbolTable table(identity);
    std::vector<Symbol> headwords{slotSymbol};
    for (sql::Rows row(database, "SELECT * FROM symbol ORDER BY id"); row.next();) {
        const Symbol id = row.below();
        const std::string_view spelling = row.text();
        const std::uint32_t count = row.below();
        headwords.push_back(row.belowOrNull());
        requireIntact(id == table.size() && table.add(spelling, count) == id &&
                      (count > 0 || headwords.back() != noIndex) &&
                      (id == 1 || count <= table.counts[id - 1]));
    }
    if (std::ranges::count(headwords, noIndex) + 1 == std::ssize(headwords)) {
        return SchemaTree(std::move(table));
    }
    requireIntact(std::ranges::all_of(std::span(headwords).subspan(1), [&](Symbol headword) {
        return headword != slotSymbol && headword < headwords.size() && headwords[headword] == headword;
    }));
    return SchemaTree(std::move(table), std::move(headwords));
}

bool isSoundSchema(Symbols schema, const SchemaTree& tree) {
    const auto areSlots = [](Symbol a, Symbol b) { return a == slotSymbol && b == slotSymbol; };
    return schema.size() <= limits::parsedWords && anchorCount(schema) > 0 &&
           (anchorCount(schema) < schema.size() || tree.isOfPhrases()) &&
           std::ranges::adjacent_find(schema, areSlots) == schema.end();
}

std::string kindList(const SchemaTree& tree, SchemaId id) {
    std::vector<std::uint32_t> numbers;
    if (tree.isOfPhrases()) {
        std::ranges::transform(tree.slotKinds[id], std::back_inserter(numbers),
                               [](SlotKind kind) { return static_cast<std::uint32_t>(kind); });
    }
    return sql::numberList(numbers);
}

/// Gives each schema's matches.
std::vector<std::uint32_t> loadSchemas(SQLite::Database& database, Growth& growth, Progress& progress) {
    SchemaTree& tree = growth.tree;
    std::vector<std::uint32_t> matches;
    Jagged<SlotKind> kinds;
    for (sql::Rows row(database, "SELECT * FROM schema ORDER BY id"); row.next();) {
        progress.check();
        const SchemaId id = row.below();
        const Symbols symbols = row.numbers(tree.table.size());
        const SchemaTree::Node node{row.below(), row.below(growth.rounds.size() + 1), row.below()};
        requireIntact(id == matches.size() && (id == rootSchema || isSoundSchema(symbols, tree)) &&
                      tree.add(symbols, node).first == id);
        tree.nodes[id] = node;
        matches.push_back(row.below());
        for (const std::uint32_t kind : row.numbers(enumNames<SlotKind>.size())) {
            kinds.push(static_cast<SlotKind>(kind));
        }
        requireIntact(!tree.isOfPhrases() ||
                      kinds.openRowSize() == tree.schemas[id].size() - anchorCount(tree.schemas[id]));
        kinds.closeRow();
    }
    if (tree.isOfPhrases()) {
        tree.slotKinds = std::move(kinds);
    }
    return matches;
}

std::vector<Finding> loadFindings(SQLite::Database& database, const SchemaTree& tree) {
    std::vector<Finding> findings;
    for (sql::Rows row(database, "SELECT schema, kind, telling, variant_of FROM finding ORDER BY id");
         row.next();) {
        findings.push_back(
            {row.below(tree.size()), row.choice<ConstructionKind>(), row.real(), row.below(tree.size())});
        requireIntact(findings.back().schema != rootSchema);
    }
    return findings;
}

void loadLeaves(SQLite::Database& database, const SchemaTree& tree, History& history, Progress& progress) {
    for (sql::Rows row(database, "SELECT symbols, sentence, bounds FROM leaf ORDER BY id"); row.next();) {
        progress.check();
        history.leaves.addRow(row.numbers(tree.table.size()));
        const Symbols symbols = history.leaves[history.leaves.size() - 1];
        requireIntact(!symbols.empty() && symbols.size() <= limits::parsedWords &&
                      (tree.isOfPhrases() || anchorCount(symbols) == symbols.size()));
        if (tree.isOfPhrases()) {
            history.leafSentences.push_back(row.below());
            const std::span<const std::uint32_t> bounds = row.numbers(limits::sentenceWords + 1);
            requireIntact(bounds.size() == symbols.size() + 1 &&
                          std::ranges::adjacent_find(bounds, std::greater_equal()) == bounds.end());
            history.leafBounds.addRow(bounds);
        }
    }
}

void saveGrowth(SQLite::Database& database, const Growth& growth, const History& history,
                std::span<const std::uint32_t> matches, Progress& progress) {
    const SchemaTree& tree = growth.tree;
    progress.begin(Message::tr("Saving the tree"),
                   tree.table.size() + tree.size() + history.leaves.size() + history.steps().size());
    sql::Command(database,
                 "UPDATE growth SET used_sentences = ?, left_out = ?, corpus_checksum = ?, tree_version = ?")(
        growth.usedSentences, growth.leftOut, growth.corpusChecksum, treeVersion);
    const auto insertEach = [&](const char* statement, std::size_t first, std::size_t end,
                                const auto& fields) {
        sql::Command insert(database, statement);
        for (auto index = static_cast<std::uint32_t>(first); index < end; ++index) {
            progress.advance();
            std::apply(insert, fields(index));
        }
    };
    insertEach("INSERT INTO symbol VALUES (?, ?, ?, ?)", 1, tree.table.size(), [&](Symbol id) {
        return std::tuple(id, tree.table.spellings[id], tree.table.counts[id],
                          sql::nullIfNone(tree.isOfPhrases() ? tree.headwords[id] : noIndex));
    });
    insertEach("INSERT INTO schema VALUES (?, ?, ?, ?, ?, ?, ?)", 0, tree.size(), [&](SchemaId id) {
        return std::tuple(id, sql::numberList(tree.spelling(id)), tree.nodes[id].parent, tree.nodes[id].round,
                          tree.nodes[id].descendants, matches[id], kindList(tree, id));
    });
    insertEach(
        "INSERT INTO finding VALUES (?, ?, ?, ?, ?)", 0, growth.findings.size(), [&](std::uint32_t id) {
            const Finding& finding = growth.findings[id];
            return std::tuple(id, finding.schema, nameOf(finding.kind), finding.telling, finding.variantOf);
        });
    insertEach("INSERT INTO leaf VALUES (?, ?, ?, ?)", 0, history.leaves.size(), [&](std::uint32_t id) {
        const bool isPhrase = tree.isOfPhrases();
        return std::tuple(id, sql::numberList(history.leaves[id]),
                          sql::nullIfNone(isPhrase ? history.leafSentences[id] : noIndex),
                          sql::numberList(isPhrase ? history.leafBounds[id] : Symbols()));
    });
    insertEach("INSERT INTO round VALUES (?, ?, ?, ?, ?, ?)", 0, growth.rounds.size(), [&](std::uint32_t id) {
        const RoundSummary& round = growth.rounds[id];
        return std::tuple(id + 1, round.size, round.newSchemas, round.distanceSum, round.abstractness,
                          round.seconds);
    });
    insertEach("INSERT INTO step VALUES (?, ?, ?, ?, ?)", 0, history.steps().size(), [&](std::uint32_t id) {
        const Step& step = history.steps()[id];
        return std::tuple(id, step.item.index, step.neighbour.index, step.edits, step.result);
    });
}

} // namespace

std::optional<GrowthSettings> loadGrowthSettings(SQLite::Database& database, Repairs& repairs) {
    std::optional<GrowthSettings> settings;
    repairs.forEachRow(database, "growth", [&](sql::Rows& row) {
        // If the row is damaged, there was a tree all the same.
        settings.emplace();
        settings = GrowthSettings{row.choice<DistanceKind>(),
                                  row.below(limits::parsedWords + 1),
                                  row.below(limits::parsedWords + 1),
                                  row.below(),
                                  {row.flag(), row.flag()}};
        // What lies between is the cache's.
        for (int passed = 0; passed < 4; ++passed) {
            static_cast<void>(row.value());
        }
        settings->units = row.choice<Units>();
    });
    return settings;
}

void loadTree(SQLite::Database& database, Snapshot& snapshot, Progress& progress) {
    sql::Rows head(database, "SELECT tree_version, used_sentences, left_out, corpus_checksum FROM growth");
    requireIntact(head.next() && head.below() == treeVersion);
    const GrowthSettings settings = snapshot.growthSettings.value();
    Growth growth{settings,   loadSymbols(database, settings.identity), {}, head.below(), head.below(),
                  head.bits()};
    for (sql::Rows row(
             database,
             "SELECT size, new_schemas, distance_sum, abstractness, seconds FROM round ORDER BY id");
         row.next();) {
        growth.rounds.push_back({row.below(), row.below(), row.real(), row.real(), row.real()});
        requireIntact(growth.rounds.back().size > 1);
    }
    SchemaTree& tree = growth.tree;
    std::vector<std::uint32_t> matches = loadSchemas(database, growth, progress);
    growth.findings = loadFindings(database, tree);
    requireIntact(matches.size() == tree.size() && !growth.rounds.empty() &&
                  (tree.isOfPhrases() || growth.rounds.front().size == growth.usedSentences) &&
                  tree.nodes[rootSchema].parent == rootSchema);
    for (SchemaId id = 1; id < tree.size(); ++id) {
        // A parent is strictly more general, which also rules out cycles.
        const SchemaId parent = tree.nodes[id].parent;
        requireIntact(parent < tree.size() && parent != id &&
                      tree.generalises(tree.schemas[parent], tree.schemas[id]));
    }
    snapshot.growth = share(std::move(growth));
    snapshot.matches = share(std::move(matches));
}

History loadHistory(SQLite::Database& database, const Growth& growth, Progress& progress) {
    History history;
    loadLeaves(database, growth.tree, history, progress);
    requireIntact(history.leaves.size() == growth.rounds.front().size);
    sql::Rows row(database, "SELECT item, neighbour, edits, result FROM step ORDER BY id");
    for (const RoundSummary& round : growth.rounds) {
        const bool areLeaves = history.rounds.empty();
        const std::uint32_t items = areLeaves ? history.leaves.size() : growth.tree.size();
        for (std::uint32_t index = 0; index < round.size; ++index) {
            requireIntact(row.next());
            const Step step{{row.below(items), areLeaves},
                            {row.below(items), areLeaves},
                            row.below(2 * limits::parsedWords + 1),
                            row.below(growth.tree.size())};
            // In a tree of phrases a schema may hang elsewhere than under its result, which still generalises
            // it.
            requireIntact(areLeaves ? step.item.index == index
                                    : step.item.index != rootSchema &&
                                          (growth.tree.isOfPhrases()
                                               ? matchesWhole(growth.tree.schemas[step.result],
                                                              growth.tree.schemas[step.item.index])
                                               : step.stays() || growth.tree.nodes[step.item.index].parent ==
                                                                     step.result));
            history.rounds.push(step);
        }
        history.rounds.closeRow();
    }
    return history;
}

void saveTree(SQLite::Database& database, const Snapshot& before, const Snapshot& after, Progress& progress) {
    if (savedTree(before) != savedTree(after) || before.growthSettings != after.growthSettings) {
        database.exec("DELETE FROM growth; DELETE FROM symbol; DELETE FROM schema; DELETE FROM finding; "
                      "DELETE FROM leaf; DELETE "
                      "FROM round; DELETE FROM step");
        if (after.growthSettings) {
            saveSettings(database, *after.growthSettings);
        }
        if (savedTree(after) != nullptr) {
            saveGrowth(database, *after.growth, *after.history, *after.matches, progress);
        }
    } else if (savedTree(after) != nullptr && before.matches != after.matches) {
        sql::Command update(database, "UPDATE schema SET matches = ? WHERE id = ?");
        for (SchemaId id = 0; id < after.matches->size(); ++id) {
            if ((*before.matches)[id] != (*after.matches)[id]) {
                update((*after.matches)[id], id);
            }
        }
    }
}

} // namespace sukima::tables
