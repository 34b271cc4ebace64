#pragma once

#include "core/project/decision_operations.h"
#include "core/publish/table.h"

namespace sukima {

/// An analysis with the project that it was made in.
struct Analysed {
    Snapshot project;
    Analysis analysis;
    WrittenWords words;

    [[nodiscard]] const Decision& decision() const { return analysis.request.decision; }
};

/// One derivation of an analysis.
struct RowPlace {
    std::uint32_t group = 0;
    std::uint32_t row = 0;

    bool operator==(const RowPlace&) const = default;
};

const Analysis::Row& rowAt(const Analysis& analysis, RowPlace place);
/// One derivation for each reading or, under the other scorings, every one. Those that were accepted come
/// first.
std::vector<RowPlace> acceptedFirst(const Analysis& analysis);

Message scoringTitle(Scoring scoring);
Message verdictTitle(Verdict verdict);
Message outcomeTitle(ReplayOutcome outcome);

/// A derivation, which is owned elsewhere, with its sentence.
struct Derived {
    const Derivation& derivation;
    WrittenWords words;
};

/// The columns that any derivation has: its brackets, and for JSON its spans and rules. `derivedAt` takes a
/// row. The brackets are in these media.
void addDerivationColumns(Table& table, const Shared<Grammar>& grammar,
                          const std::function<Derived(std::uint32_t)>& derivedAt, std::vector<Medium> media);

/// Rows that have their derivation and posterior, and nothing else.
Table rankedTable(const Shared<Grammar>& grammar, const Shared<std::vector<Analysis::Row>>& rows,
                  const Shared<WrittenWords>& words);
/// One group's derivations, each by the schemas that the first lacks. Details add their places under the
/// other scorings.
Table derivationTable(const Shared<Analysed>& analysed, std::uint32_t group);
/// One derivation, rule by rule. Details add categories and scores.
Table ruleTable(const Shared<Analysed>& analysed, RowPlace place);
/// The rules in which two differ.
Table differenceTable(const Shared<Analysed>& analysed, std::array<RowPlace, 2> places);
/// "Reading #2, derivation #1", or less where that says it all.
Message placeTitle(const Analysis& analysis, RowPlace place);

/// `project` gives the verdicts, and may be later than the corpus that was ranked.
Table queueTable(const Snapshot& project, const Shared<Corpus>& ranked,
                 const Shared<std::vector<UncertainSentence>>& queue);
/// The sentence of each decision as it is written. Each takes a pass over the corpus.
std::vector<std::string> decidedTexts(const Snapshot& project);
Table decisionTable(const Shared<std::vector<std::string>>& texts,
                    const Shared<std::vector<Decision>>& decisions,
                    const Shared<std::vector<ReplayOutcome>>& outcomes);

} // namespace sukima
