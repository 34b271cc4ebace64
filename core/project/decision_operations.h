#pragma once

#include "core/formats/reading.h"
#include "core/project/snapshot.h"
#include "core/ranking/analysis.h"

namespace sukima {

/// Replaces what was decided about that sentence, corrects its syntax and learns from it. `identity` is that
/// of the tree whose rules the decision names. Throws an Error if the decision does not fit its own words.
Snapshot decide(const Snapshot& project, Decision decision, WordIdentity identity, Progress& progress);

/// One step in deciding a sentence. What is left empty stays as it is.
struct DecisionChange {
    std::vector<Constraint> answers;
    std::vector<Constraint> takenBack;
    std::optional<Verdict> verdict;
    std::vector<AcceptedReading> accepted; ///< With `verdict`.
    std::optional<std::string> note;
    bool startsOver = false;

    /// Gives the verdict and the readings that this decision has.
    static DecisionChange toVerdictOf(const Decision& decision) {
        return {.verdict = decision.verdict, .accepted = decision.accepted};
    }

    void applyTo(Decision& decision) const;
};

/// Applies the step to whatever has been decided about that sentence by now, as decide() would.
Snapshot changeDecision(const Snapshot& project, const Sentence& words, const DecisionChange& change,
                        WordIdentity identity, Progress& progress);

std::vector<GoldSentence> goldSentences(const Reading& treebank);
/// Keeps and learns the first `limit` trees that teaching can use; all with 0. Throws an Error if there are
/// none.
Snapshot teach(const Snapshot& project, const Reading& treebank, std::uint32_t limit, std::uint64_t seed,
               Progress& progress);
/// What to tell the user while the project lacks a treebank that it once learnt from; otherwise empty.
Message teachingProblem(const Snapshot& project);

/// For operations, which call these when the tree or the decisions have changed.
Snapshot relearnDecisions(Snapshot project, Progress& progress);
/// From the stored treebanks, too.
Snapshot relearnAll(Snapshot project, Progress& progress);

Verdict verdictOn(const Snapshot& project, std::span<const Word> words);

/// A large corpus is sampled for the queue, differently after each decision.
inline constexpr std::uint32_t mostQueued = 2000;
/// Corpus sentences of up to `longest` words to decide, the most uncertain first.
std::vector<UncertainSentence> rankQueue(const Snapshot& project, std::uint32_t longest, Progress& progress);

} // namespace sukima
