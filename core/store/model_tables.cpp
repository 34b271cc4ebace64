#include "core/store/model_cache.h"
#include "core/store/tables.h"
#include "core/support/parallel.h"

namespace sukima::tables {
namespace {

constexpr std::uint32_t scoringsVersion = 1;
constexpr std::uint32_t weightsVersion = 2;

/// Sorted, so that equal weights give equal bytes.
void saveWeights(const FeatureWeights& weights, BlobWriter& blob) {
    blob.number(weights.size());
    for (const auto& [feature, weight] : std::map<std::uint64_t, float>(weights.begin(), weights.end())) {
        blob.number(feature);
        blob.real(weight);
    }
}

FeatureWeights loadWeights(BlobReader& blob) {
    FeatureWeights weights;
    for (std::uint64_t count = blob.number(); count > 0; --count) {
        const std::uint64_t feature = blob.number();
        weights[feature] = blob.real(-1000, 1000);
    }
    return weights;
}

/// Null if the file is to have none: the n-grams and fillers spell out the sentences that they were trained
/// on.
const Model* savedModel(const Snapshot& snapshot) {
    return snapshot.treeHoldsRemovedText ? nullptr : snapshot.model.get();
}

void saveScorings(SQLite::Database& database, const Model* model) {
    if (model == nullptr) {
        dropModel(database, "published");
        dropModel(database, "normalised");
        return;
    }
    std::string published;
    BlobWriter normalised;
    normalised.number(static_cast<std::uint64_t>(model->wordOrder));
    runTogether({[&] { published = blobOf(model->published); }, [&] { model->normalised.save(normalised); }});
    putModel(database, "published", scoringsVersion, published);
    putModel(database, "normalised", scoringsVersion, normalised.take());
}

void saveRanking(SQLite::Database& database, const Ranking& ranking) {
    BlobWriter blob;
    saveWeights(ranking.weights, blob);
    blob.number(ranking.foresight.size());
    for (const Foresight& foresight : ranking.foresight) {
        blob.number(foresight.asked);
        blob.number(foresight.agreed);
    }
    putModel(database, "guided", weightsVersion, blob.take());
}

} // namespace

Model loadModel(SQLite::Database& database, const Snapshot& snapshot) {
    const std::string normalisedBytes = cachedModel(database, "normalised", scoringsVersion);
    const std::string publishedBytes = cachedModel(database, "published", scoringsVersion);
    BlobReader normalisedBlob(normalisedBytes);
    BlobReader publishedBlob(publishedBytes);
    const auto order = static_cast<WordOrder>(normalisedBlob.below(enumNames<WordOrder>.size()));
    std::optional<PublishedModel> published;
    std::optional<NormalisedModel> normalised;
    runTogether({[&] { normalised = NormalisedModel::load(normalisedBlob, snapshot.growth->tree); },
                 [&] { published.emplace(publishedBlob, *snapshot.unsteered); }});
    return {std::move(published).value(), std::move(normalised).value(), order};
}

FeatureWeights loadTaught(SQLite::Database& database) {
    const std::string bytes = cachedModel(database, "taught", weightsVersion);
    BlobReader blob(bytes);
    return loadWeights(blob);
}

Ranking loadRanking(SQLite::Database& database) {
    const std::string bytes = cachedModel(database, "guided", weightsVersion);
    BlobReader blob(bytes);
    Ranking ranking{loadWeights(blob)};
    for (std::uint64_t count = blob.number(); count > 0; --count) {
        const std::uint32_t asked = blob.below(UINT32_MAX);
        ranking.foresight.push_back({blob.below(std::uint64_t{asked} + 1), asked});
    }
    return ranking;
}

void saveModels(SQLite::Database& database, const Snapshot& before, const Snapshot& after) {
    if (savedModel(before) != savedModel(after)) {
        saveScorings(database, savedModel(after));
    }
    if (before.taught != after.taught) {
        BlobWriter blob;
        saveWeights(*after.taught, blob);
        putModel(database, "taught", weightsVersion, blob.take());
    }
    if (before.ranking != after.ranking) {
        saveRanking(database, *after.ranking);
    }
}

} // namespace sukima::tables
