#pragma once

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
    std::vector<double> stability; ///< For each class, how well it came back in other runs. It may be empty.
    double logLikelihood = 0;
    std::uint32_t collapsed = 0;
    std::uint64_t checksum = 0; ///< Of the data, to tell when that has changed.

    void save(BlobWriter& blob) const;
    static ClassFit load(BlobReader& blob);
};

/// Fewer give noise, not classes.
inline constexpr std::uint32_t fewestExamples = 20;

/// Throws an Error unless the settings suit a table of this many distinct tuples.
void checkFitSettings(const FitSettings& settings, std::uint32_t distinctTuples);

/// All but the evidence and stability. Where the number of classes was proposed, none is left collapsed.
ClassFit finishedFit(SpelledTuples data, const FitSettings& settings, Regularisation regularisation,
                     EmRun run);

/// The final fit, on all the data, with tuned settings.
ClassFit fitClasses(SpelledTuples data, const FitSettings& settings, const Tuning& tuning, Progress& progress,
                    const StepListener& listener);

} // namespace sukima
