#pragma once

#include "core/formats/import.h"
#include "core/frames/mixed_model.h"
#include "core/project/snapshot.h"

namespace sukima {

struct Suggestion {
    TripleText triple;
    double score = 0;
    std::uint64_t attestations = 0; ///< Of the whole triple.
    std::uint64_t wordCount = 0;    ///< Of the word suggested, in this position.
    Message reason;

    [[nodiscard]] const std::string& word(TripleColumn column) const;
};

/// Which fit suggestions use. One that is only preferred gives way if it does not know the verb: to the
/// latest that does, or else to the verb's senses, which are found for the occasion.
struct FitWish {
    FitId id = 0; ///< 0: none in particular.
    bool isBinding = false;
    std::uint64_t seed = defaultSeed;
};

/// Suggestions and ratings for one position of a clause.
class Suggester {
public:
    using Words = std::array<std::uint32_t, 3>;

    /// The two words given, and the classes that answer for them.
    struct Query {
        Words words{noIndex, noIndex, noIndex}; ///< As the clauses number them.
        FitId fit = 0;                          ///< 0 if the classes are not the project's.
        Shared<FrameFit> frames;                ///< Null if there are none for these words.
        Words inFit{noIndex, noIndex, noIndex};
    };

    /// Throws an Error if the fit is binding and there is none such.
    Suggester(Snapshot project, TripleColumn blank, FitWish wish, Progress& progress);

    /// From the typed subject, verb and object, the blank aside. Throws an Error, with near spellings, for
    /// one that the corpus lacks.
    [[nodiscard]] Query ask(std::span<const std::string, 3> typed, Progress& progress) const;
    /// Why the classes alone cannot answer, as the paper's models need; empty if they can.
    [[nodiscard]] Message obstacleTo(const Query& query) const;
    /// Pronouns are not suggested unless they are kept. Throws the obstacle for one of the paper's models.
    [[nodiscard]] std::vector<Suggestion> suggest(const Query& query, SuggestionModel model, std::size_t most,
                                                  double leastCount) const;
    /// Each row's score for its blank; nothing where a word is unknown to the model. The paper's models take
    /// the fit that is wished for, or the latest, for all rows, since scores from different fits cannot be
    /// compared.
    [[nodiscard]] std::vector<std::optional<double>> rate(std::span<const TripleText> rows,
                                                          SuggestionModel model, Progress& progress) const;

private:
    void chooseFit(Query& query, Progress& progress) const;
    void findInFit(Query& query) const;
    /// By word: how much likelier the classes make it with the partner than without. Empty if they cannot
    /// say.
    [[nodiscard]] std::vector<double> classLifts(const Query& query) const;
    [[nodiscard]] bool maySuggest(std::uint32_t word) const;
    [[nodiscard]] Message mixedReason(const Query& query, const MixedModel::Candidate& candidate,
                                      double lift) const;
    /// The class that does most for this word of the fit.
    [[nodiscard]] std::uint32_t leadingClass(const Query& query, SuggestionModel model,
                                             std::string_view word) const;
    [[nodiscard]] std::optional<double> paperScore(const Query& query, SuggestionModel model,
                                                   std::uint32_t word) const;

    Snapshot project_;
    TripleColumn blank_;
    FitWish wish_;
    Shared<MixedModel> mixed_;
    Shared<Clauses> clauses_;
};

/// Every row of a table of triples, in order. Without headers or assigned columns, they are subject, verb and
/// object.
std::vector<TripleText> readStimuli(const Input& input, const ImportOptions& options, Progress& progress);

} // namespace sukima
