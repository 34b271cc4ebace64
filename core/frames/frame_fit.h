#pragma once

#include "core/frames/class_fit.h"
#include "core/frames/prediction.h"

namespace sukima {

class Clauses;

/// What the data says for a fit's classes, or for one of them.
enum class Support : std::uint8_t { TooFew, OneClass, Untested, Tentative, Firm };

template <>
inline constexpr auto enumNames<Support> =
    nameList("too few examples", "one class", "untested", "tentative", "firm");

/// A fit of subject, verb and object: the semantic frames of Hotta and others.
struct FrameFit {
    std::vector<std::string> verbs; ///< As asked for; empty for all.
    ClassFit fit;
    /// On a tenth of the triples that neither tuning nor the fit which is tested saw.
    Disambiguation disambiguation;
    /// By SuggestionModel, for the paper's three, on the same tenth.
    std::array<double, 3> reciprocalRanks{};

    /// The clauses that have an object.
    [[nodiscard]] double exampleCount() const;
    /// Firm if the firm classes have half of the clauses.
    [[nodiscard]] Support support() const;
    [[nodiscard]] Support supportOf(std::uint32_t latentClass) const;

    void save(BlobWriter& blob) const;
    static FrameFit load(BlobReader& blob);
};

/// `verbs` are as typed. Throws an Error if there is nothing to cluster.
FrameFit fitFrames(const Clauses& clauses, std::vector<std::string> verbs, const FitSettings& settings,
                   Progress& progress, const StepListener& listener = {});

} // namespace sukima
