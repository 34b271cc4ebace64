#pragma once

#include "core/parsing/decision.h"
#include "core/ranking/parser.h"
#include "core/ranking/questions.h"

namespace sukima {

struct AnalysisRequest {
    Decision decision; ///< The sentence, and the answers that narrow it down.
    Scoring scoring = Scoring::Guided;
    std::uint32_t readings = 10; ///< How many to list, beside those that were accepted.
    std::uint32_t depth = 20;    ///< How many derivations to list under each.
    bool isDetailed = false;     ///< Then it has `details`, and each row its standings.
};

enum class ReplayOutcome : std::uint8_t {
    Same,
    Changed,        ///< A schema of an accepted derivation is gone, but its reading stands.
    AmbiguousAgain, ///< The same, where the derivation left several readings open.
    Impossible      ///< The answers contradict one another.
};

template <>
inline constexpr auto enumNames<ReplayOutcome> =
    nameList("same", "changed", "ambiguous again", "no longer possible");

/// All that the linguist is shown about one sentence.
struct Analysis {
    static constexpr std::uint32_t deepestRank = 2000;

    /// A derivation under `normalised` or `published`, with nothing ruled out.
    struct Standing {
        bool isAvailable = false;
        std::uint32_t rank = 0; ///< From 1; 0 if it is past deepestRank.
    };

    /// A plain combination, and a schema that would take its place.
    struct Offer {
        std::uint32_t node = 0;
        Pattern schema;
    };

    struct Row {
        Derivation derivation;
        double posterior = 0; ///< Among those of its group.
        std::vector<Offer> offers;
        Standing normalised;
        Standing published;
    };

    /// Under `guided`, a reading. The other scorings know no readings, and have all their derivations in one.
    struct Group {
        double probability = 1;
        std::vector<Span> brackets; ///< From content word to content word, without the whole sentence.
        /// Where it differs from the first reading or, in that one, from the next or from what the answers
        /// ruled out.
        std::vector<Tie> differences;
        std::vector<Constraint> attachments;
        std::vector<Row> rows;
        std::string derivationCount; ///< Exact.
        bool hasMore = false;
        std::optional<std::uint32_t> accepted;  ///< Its place among those of the decision.
        std::optional<std::uint32_t> chosenRow; ///< The derivation that was accepted, if it is still there.

        /// The row that was chosen, or else the first.
        [[nodiscard]] const Row& shown() const { return rows[chosenRow.value_or(0)]; }
    };

    /// Of the derivations that schemas alone give.
    struct Details {
        std::string derivationCount;
        double log10Probability = 0; ///< Under `normalised`.
    };

    AnalysisRequest request;
    std::string leftCount; ///< Of the readings or, under the other scorings, of the derivations. Exact.
    double entropy = 0;    ///< Of the same.
    std::optional<Details> details;
    std::vector<Group> groups;
    bool hasMore = false; ///< Readings.
    std::vector<Question> questions;
    std::vector<Tie> answerTies; ///< For each answer: what it claims, if it is about an attachment.
    std::vector<Conflict> conflicts;
    bool ignoresAnswers = false; ///< They leave nothing under this scoring, so all derivations are listed.
    ReplayOutcome outcome = ReplayOutcome::Same;
    SpanTable<double> spanPosteriors; ///< For each span of words, of being a bracket or filling a slot.

    /// What accepting one of its rows would record.
    [[nodiscard]] AcceptedReading acceptance(std::uint32_t group, std::uint32_t row,
                                             const Grammar& grammar) const;
};

/// Throws an Error for a sentence that cannot be parsed.
Analysis analyse(const Parser& parser, AnalysisRequest request, Progress& progress);

/// The first `count` derivations, and their shares of all.
std::vector<Analysis::Row> rankedRows(const WeightedForest& weighted, std::uint32_t count,
                                      Progress& progress);

/// How each decision fares under today's grammar.
std::vector<ReplayOutcome> replayOutcomes(const Parser& parser, std::span<const Decision> decisions,
                                          Progress& progress);

struct UncertainSentence {
    std::uint32_t index = 0;
    double entropy = 0;
    double readings = 0;
};

/// The chosen sentences of a corpus, those whose readings are least certain first. All are within the
/// parser's limit.
std::vector<UncertainSentence> rankByUncertainty(const Parser& parser, const Corpus& corpus,
                                                 std::span<const std::uint32_t> sentences,
                                                 Progress& progress);

} // namespace sukima
