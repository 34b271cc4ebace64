#include "core/store/model_cache.h"
#include "core/store/tables.h"
#include "core/text/unicode.h"

namespace sukima::tables {
namespace {

constexpr std::uint32_t fitVersion = 1;

std::string modelName(FitId id) {
    return "fit " + std::to_string(id);
}

FitRecipe recipeOf(FitId id, const FrameFit& frames) {
    return {id, frames.fit.settings, frames.verbs};
}

FitRecipe recipeOf(FitId id, const SlotFit& slots) {
    return {id, slots.fit.settings, {}, slots.query, slots.first, slots.part};
}

std::string blobOfFit(const FrameFit& frames) {
    return blobOf(frames);
}

std::string blobOfFit(const SlotFit& slots) {
    return blobOf(slots.fit);
}

void putRecipe(SQLite::Database& database, const FitRecipe& recipe) {
    using Text = std::optional<std::string>;
    const FitSettings& settings = recipe.settings;
    sql::Command(database, "REPLACE INTO fit VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")(
        recipe.id, recipe.query ? Text(recipe.query->pattern.text()) : Text(),
        static_cast<int>(recipe.query.value_or(Query()).scope), nameOf(recipe.part),
        recipe.query ? Text(recipe.first.pattern.text()) : Text(), recipe.first.identity.byLemma,
        recipe.first.identity.ignoringCase, join(recipe.verbs, "\n"), settings.classes, settings.isPlain,
        settings.restarts, settings.seed);
}

template <typename Fits>
void saveFitsOf(SQLite::Database& database, const Snapshot& before, const Snapshot& after,
                Fits Snapshot::* fits) {
    for (const auto& [id, fit] : before.*fits) {
        if (!(after.*fits).contains(id)) {
            sql::Command(database, "DELETE FROM fit WHERE id = ?")(id);
            dropModel(database, modelName(id));
        }
    }
    for (const auto& [id, fit] : after.*fits) {
        const auto earlier = (before.*fits).find(id);
        if (earlier == (before.*fits).end() || earlier->second != fit) {
            putRecipe(database, recipeOf(id, *fit));
            putModel(database, modelName(id), fitVersion, blobOfFit(*fit));
        }
    }
}

} // namespace

std::vector<FitRecipe> loadFitRecipes(SQLite::Database& database, Repairs& repairs) {
    std::vector<FitRecipe> recipes;
    repairs.forEachRow(database, "fit", [&](sql::Rows& row) {
        FitRecipe recipe{row.below(noIndex / 2)};
        const std::string_view pattern = row.text();
        const Scope scope = storedScope(row);
        recipe.part = row.choice<FillerPart>();
        const std::string_view firstPattern = row.text();
        recipe.first.identity = {row.flag(), row.flag()};
        recipe.verbs = row.lines();
        recipe.settings = {row.below(), row.flag(), row.below(), row.bits()};
        if (!pattern.empty()) {
            recipe.query = {storedPattern(pattern), scope};
            recipe.first.pattern = storedPattern(firstPattern);
        }
        requireIntact(recipe.id > 0);
        recipes.push_back(std::move(recipe));
    });
    return recipes;
}

void loadFit(SQLite::Database& database, const FitRecipe& recipe, Snapshot& snapshot) {
    const std::string bytes = cachedModel(database, modelName(recipe.id), fitVersion);
    BlobReader blob(bytes);
    if (!recipe.query) {
        snapshot.frameFits.emplace(recipe.id, share(FrameFit::load(blob)));
        return;
    }
    SlotFit slots{*recipe.query, recipe.part, ClassFit::load(blob), recipe.first};
    requireIntact(slots.fit.words.size() == slots.query.pattern.slotCount() && slots.fit.words.size() > 1);
    snapshot.slotFits.emplace(recipe.id, share(std::move(slots)));
}

void saveFits(SQLite::Database& database, const Snapshot& before, const Snapshot& after) {
    saveFitsOf(database, before, after, &Snapshot::frameFits);
    saveFitsOf(database, before, after, &Snapshot::slotFits);
}

} // namespace sukima::tables
