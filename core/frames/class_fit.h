#pragma once

#include "core/frames/prediction.h"
#include "core/frames/triple_set.h"
#include "core/frames/tuning.h"
#include "core/support/random.h"

namespace sukima {

struct FitSettings {
    std::uint32_t classes = 0;  ///< 0: proposed from held-out data.
    bool isPlain = false;       ///< EM as published, without regularisation.
    std::uint32_t restarts = 0; ///< 0: as many as the table's size allows.
    std::uint64_t seed = defaultSeed;

    bool operator==(const FitSettings&) const = default;
};

/// Latent classes over spelled words, with how they were arrived at.
struct ClassFit {
    FitSettings settings;
    std::vector<Vocabulary> words;
    LatentClasses classes;
    Regularisation regularisation;
    std::vector<ClassCountEvidence> evidence;
    std::vector<double> course;    ///< The best restart's objective, step by step.
    std::vector<double> stability; ///< For each class, its mean similarity to its nearest in the other
                                   ///< restarts. Empty with one restart.
    double logLikelihood = 0;
    std::uint32_t collapsed = 0;
    std::uint64_t checksum = 0; ///< Of the data, to tell when that has changed.

    void save(BlobWriter& blob) const;
    static ClassFit load(BlobReader& blob);
};

/// Throws an Error unless the settings suit a table of this many distinct tuples.
void checkFitSettings(const FitSettings& settings, std::uint32_t distinctTuples);

/// The final fit, on all the data, with tuned settings.
ClassFit fitClasses(SpelledTuples data, const FitSettings& settings, const Tuning& tuning, Progress& progress,
                    const StepListener& listener);

/// A fit of subject, verb and object: the semantic frames of Hotta and others.
struct FrameFit {
    std::vector<std::string> verbs; ///< As asked for; empty for all.
    ClassFit fit;
    /// On a tenth of the triples that neither tuning nor the fit which is tested saw.
    Disambiguation disambiguation;
    /// By SuggestionModel, on a tuning split.
    std::array<double, 3> reciprocalRanks{};

    [[nodiscard]] SuggestionModel defaultModel() const;
    void save(BlobWriter& blob) const;
    static FrameFit load(BlobReader& blob);
};

/// Throws an Error if there is too little to cluster.
FrameFit fitFrames(const Corpus& corpus, const TripleChoice& choice, std::vector<std::string> verbs,
                   const FitSettings& settings, Progress& progress, const StepListener& listener = {});

} // namespace sukima
