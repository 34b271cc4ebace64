#pragma once

#include "core/formats/import.h"
#include "core/project/snapshot.h"

namespace sukima {

struct Suggestion {
    TripleText triple;
    std::uint32_t word = 0; ///< The one suggested, in its column of the fit.
    double score = 0;
    std::uint64_t attestations = 0; ///< Of the whole triple.
    std::uint64_t wordCount = 0;
};

/// Suggestions and ratings from one fit of frames.
class Suggester {
public:
    using Words = std::array<std::uint32_t, 3>;

    /// With 0, the latest fit. Throws an Error if there is none such.
    Suggester(Snapshot project, FitId fit);

    [[nodiscard]] const FrameFit& frames() const { return *frames_; }

    /// The typed subject, verb and object as the fit's words, the blank aside. Throws an Error, with near
    /// spellings, for one that it lacks.
    [[nodiscard]] Words require(std::span<const std::string, 3> typed, TripleColumn blank) const;
    [[nodiscard]] std::vector<Suggestion> suggest(Words given, TripleColumn blank, SuggestionModel model,
                                                  std::size_t most, double leastCount) const;
    /// Each row's score for its object; nothing where a word is unknown.
    [[nodiscard]] std::vector<std::optional<double>> rate(std::span<const TripleText> rows,
                                                          SuggestionModel model, Progress& progress) const;

private:
    Snapshot project_;
    Shared<FrameFit> frames_;
};

/// Every row of a table of triples, in order. Without headers or assigned columns, they are subject, verb and
/// object.
std::vector<TripleText> readStimuli(const Input& input, const ImportOptions& options, Progress& progress);

/// Whether the triples have changed since the fit was made.
bool isStale(const Snapshot& project, const FrameFit& frames);

/// Up to `most` of the corpus's triples that belong to a class most surely, by index, those with sentences
/// first.
std::vector<std::uint32_t> examplesOfClass(const Snapshot& project, const FrameFit& frames,
                                           std::uint32_t latentClass, std::size_t most, Progress& progress);

} // namespace sukima
