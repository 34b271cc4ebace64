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
    sql::Command(database, "INSERT INTO growth VALUES (?, ?, ?, ?, ?, ?, 0, 0, 0, 0)")(
        nameOf(settings.distance), settings.minWords, settings.maxWords, settings.maxRounds,
        settings.identity.byLemma, settings.identity.ignoringCase);
}

SymbolTable loadSymbols(SQLite::Database& database, WordIdentity identity) {
    SymbolTable table(identity);
    for (sql::Rows row(database, "SELECT * FROM symbol ORDER BY id"); row.next();) {
        const Symbol id = row.below();
        const std::string_view spelling = row.text();
        const std::uint32_t count = row.below();
        requireIntact(id == table.size() && table.add(spelling, count) == id && count > 0 &&
                      (id == 1 || count <= table.counts[id - 1]));
    }
    return table;
}

bool isWellFormed(Symbols schema) {
    const auto areSlots = [](Symbol a, Symbol b) { return a == slotSymbol && b == slotSymbol; };
    return schema.size() <= limits::parsedWords && anchorCount(schema) > 0 &&
           anchorCount(schema) < schema.size() &&
           std::ranges::adjacent_find(schema, areSlots) == schema.end();
}

void saveGrowth(SQLite::Database& database, const Growth& growth, const History& history,
                std::span<const std::uint32_t> matches, Progress& progress) {
    const SchemaTree& tree = growth.tree;
    progress.begin(Message::tr("Saving the tree"),
                   tree.table.size() + tree.size() + history.sentences.size() + history.steps().size());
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
    insertEach("INSERT INTO symbol VALUES (?, ?, ?)", 1, tree.table.size(),
               [&](Symbol id) { return std::tuple(id, tree.table.spellings[id], tree.table.counts[id]); });
    insertEach("INSERT INTO schema VALUES (?, ?, ?, ?, ?, ?)", 0, tree.size(), [&](SchemaId id) {
        return std::tuple(id, sql::numberList(tree.schemas[id]), tree.nodes[id].parent, tree.nodes[id].round,
                          tree.nodes[id].descendants, matches[id]);
    });
    insertEach("INSERT INTO leaf VALUES (?, ?)", 0, history.sentences.size(),
               [&](std::uint32_t id) { return std::tuple(id, sql::numberList(history.sentences[id])); });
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
    });
    return settings;
}

void loadTree(SQLite::Database& database, Snapshot& snapshot, Progress& progress) {
    sql::Rows head(database, "SELECT tree_version, used_sentences, left_out, corpus_checksum FROM growth");
    requireIntact(head.next() && head.below() == treeVersion);
    const GrowthSettings settings = snapshot.growthSettings.value();
    Growth growth{settings,     SchemaTree(loadSymbols(database, settings.identity)),
                  {},           head.below(),
                  head.below(), head.bits()};
    for (sql::Rows row(
             database,
             "SELECT size, new_schemas, distance_sum, abstractness, seconds FROM round ORDER BY id");
         row.next();) {
        growth.rounds.push_back({row.below(), row.below(), row.real(), row.real(), row.real()});
        requireIntact(growth.rounds.back().size > 1);
    }
    SchemaTree& tree = growth.tree;
    std::vector<std::uint32_t> matches;
    for (sql::Rows row(database, "SELECT * FROM schema ORDER BY id"); row.next();) {
        progress.check();
        const SchemaId id = row.below();
        const Symbols symbols = row.numbers(tree.table.size());
        const SchemaTree::Node node{row.below(), row.below(growth.rounds.size() + 1), row.below()};
        requireIntact(id == matches.size() && (id == rootSchema || isWellFormed(symbols)) &&
                      tree.add(symbols, node).first == id);
        tree.nodes[id] = node;
        matches.push_back(row.below());
    }
    requireIntact(matches.size() == tree.size() && !growth.rounds.empty() &&
                  growth.rounds.front().size == growth.usedSentences &&
                  tree.nodes[rootSchema].parent == rootSchema);
    for (SchemaId id = 1; id < tree.size(); ++id) {
        // A parent is strictly more general, which also rules out cycles.
        const SchemaId parent = tree.nodes[id].parent;
        requireIntact(parent < tree.size() && parent != id &&
                      matchesWhole(tree.schemas[parent], tree.schemas[id]));
    }
    snapshot.growth = share(std::move(growth));
    snapshot.matches = share(std::move(matches));
}

History loadHistory(SQLite::Database& database, const Growth& growth, Progress& progress) {
    History history;
    for (sql::Rows row(database, "SELECT symbols FROM leaf ORDER BY id"); row.next();) {
        progress.check();
        const Symbols symbols = row.numbers(growth.tree.table.size());
        requireIntact(!symbols.empty() && symbols.size() <= limits::parsedWords &&
                      anchorCount(symbols) == symbols.size());
        history.sentences.addRow(symbols);
    }
    requireIntact(history.sentences.size() == growth.usedSentences);
    sql::Rows row(database, "SELECT item, neighbour, edits, result FROM step ORDER BY id");
    for (const RoundSummary& round : growth.rounds) {
        const bool areSentences = history.rounds.empty();
        const std::uint32_t items = areSentences ? history.sentences.size() : growth.tree.size();
        for (std::uint32_t index = 0; index < round.size; ++index) {
            requireIntact(row.next());
            const Step step{{row.below(items), areSentences},
                            {row.below(items), areSentences},
                            row.below(2 * limits::parsedWords + 1),
                            row.below(growth.tree.size())};
            requireIntact(areSentences ? step.item.index == index
                                       : step.item.index != rootSchema &&
                                             (step.stays() ||
                                              growth.tree.nodes[step.item.index].parent == step.result));
            history.rounds.push(step);
        }
        history.rounds.closeRow();
    }
    return history;
}

void saveTree(SQLite::Database& database, const Snapshot& before, const Snapshot& after, Progress& progress) {
    if (savedTree(before) != savedTree(after) || before.growthSettings != after.growthSettings) {
        database.exec("DELETE FROM growth; DELETE FROM symbol; DELETE FROM schema; DELETE FROM leaf; DELETE "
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
