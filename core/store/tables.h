#pragma once

#include "core/project/rebuilding.h"
#include "core/store/repairs.h"

/// Each part of a snapshot, to and from its tables. Savers run within one transaction, and write what differs
/// from `before`. Loaders of the user's work leave out what is damaged and tell `repairs`; loaders of the
/// cache call failDamaged().
namespace sukima::tables {

struct LoadedCorpus {
    Corpus corpus;
    bool isAsSaved = true; ///< If not, the models made from it no longer hold.
};

/// Without `withSentences`, only the sources and the lexicon.
LoadedCorpus loadCorpus(SQLite::Database& database, bool withSentences, Repairs& repairs, Progress& progress);
void loadTriples(SQLite::Database& database, Corpus& corpus, Repairs& repairs, Progress& progress);
void saveCorpus(SQLite::Database& database, const Corpus& before, const Corpus& after, Progress& progress);

Notebook loadNotebook(SQLite::Database& database, Repairs& repairs);
void saveNotebook(SQLite::Database& database, const Notebook& before, const Notebook& after);

std::vector<Decision> loadDecisions(SQLite::Database& database, Repairs& repairs);
void saveDecisions(SQLite::Database& database, std::span<const Decision> decisions);
/// Sets `treebanks` and `unrecordedTeaching`. Without `withTrees`, the treebanks have no sentences.
void loadTeaching(SQLite::Database& database, bool withTrees, Snapshot& snapshot, Repairs& repairs);
void saveTeaching(SQLite::Database& database, const Snapshot& before, const Snapshot& after);

std::optional<GrowthSettings> loadGrowthSettings(SQLite::Database& database, Repairs& repairs);
/// Sets `growth` and `matches`.
void loadTree(SQLite::Database& database, Snapshot& snapshot, Progress& progress);
History loadHistory(SQLite::Database& database, const Growth& growth, Progress& progress);
void saveTree(SQLite::Database& database, const Snapshot& before, const Snapshot& after, Progress& progress);

/// Needs `growth` and `unsteered`.
Model loadModel(SQLite::Database& database, const Snapshot& snapshot);
FeatureWeights loadTaught(SQLite::Database& database);
Ranking loadRanking(SQLite::Database& database);
void saveModels(SQLite::Database& database, const Snapshot& before, const Snapshot& after);

std::vector<FitRecipe> loadFitRecipes(SQLite::Database& database, Repairs& repairs);
void loadFit(SQLite::Database& database, const FitRecipe& recipe, Snapshot& snapshot);
void saveFits(SQLite::Database& database, const Snapshot& before, const Snapshot& after);

/// Calls failDamaged() unless the text is a pattern as Pattern::text() writes it.
Pattern storedPattern(std::string_view text);
/// From a column named `anywhere`.
inline Scope storedScope(sql::Rows& row) {
    return static_cast<Scope>(row.below(enumNames<Scope>.size()));
}

} // namespace sukima::tables
