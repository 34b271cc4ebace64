#pragma once

#include "core/frames/latent_classes.h"
#include "core/support/names.h"

namespace sukima {

/// The scores of Hotta and others, for any column as the blank. With g for the words given and w for the
/// candidate:
enum class SuggestionModel : std::uint8_t {
    Connectionist1, ///< Σc Π P(c | g) × P(c | w): equations 2 and 5.
    Connectionist2, ///< Σc Π P(c | g) × P(w | c): equations 3 and 6.
    Bayes,          ///< P(w | g): equations 3 and 7.
    Mixed           ///< Sukima's own; see MixedModel. A Prediction takes it for Bayes.
};

template <>
inline constexpr auto enumNames<SuggestionModel> =
    nameList("connectionist1", "connectionist2", "bayes", "mixed");

inline constexpr std::array paperModels{SuggestionModel::Connectionist1, SuggestionModel::Connectionist2,
                                        SuggestionModel::Bayes};

/// The three-layer network: the words given activate the classes, which activate the candidates. The classes
/// must outlive it.
class Prediction {
public:
    /// A word that is noIndex is not given. A column with a single word, as in a one-verb fit, is no factor.
    Prediction(const LatentClasses& classes, Tuple given, std::size_t blank, SuggestionModel model);

    [[nodiscard]] std::span<const double> activations() const { return activations_; }
    /// Each class's term of the candidate's score.
    [[nodiscard]] std::vector<double> contributions(std::uint32_t candidate) const;
    [[nodiscard]] double score(std::uint32_t candidate) const;

    struct Candidate {
        std::uint32_t word;
        double score;
    };
    /// Of the words seen at least `leastCount` times.
    [[nodiscard]] std::vector<Candidate> best(std::size_t most, double leastCount = 1) const;

private:
    const LatentClasses& classes_;
    std::size_t blank_;
    SuggestionModel model_;
    std::vector<double> activations_;
    std::vector<double> weights_; ///< Times P(w | c).
};

/// The mean of 1 / the true word's rank among all words of the blank column, over at most `mostRows` rows.
double meanReciprocalRank(const LatentClasses& classes, const TupleTable& heldOut, std::size_t blank,
                          SuggestionModel model, std::size_t mostRows);

/// Pseudo-disambiguation: how often the true word beats one drawn from within five frequency ranks of it.
/// Ties count half.
struct Disambiguation {
    std::uint32_t trials = 0;
    double byClasses = 0;
    double byVerbCounts = 0; ///< By how often each word went with that verb in training.
    double bySubjectCounts = 0;
    double byFrequency = 0;
};

/// For a split of triples, with the object as the blank, under equation 7.
Disambiguation disambiguate(const LatentClasses& classes, const TupleSplit& split, std::uint64_t seed);

} // namespace sukima
