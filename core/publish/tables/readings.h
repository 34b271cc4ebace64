#pragma once

#include "core/publish/tables/derivations.h"

/// Readings, questions and answers, in the sentence's own words.
namespace sukima {

/// These words, or their beginning and end if they are many.
std::string briefText(const WrittenWords& words, Span span, std::uint32_t atEachEnd = 3);

/// "with the telescope → the man; …"
Phrase tiesPhrase(std::span<const Tie> ties, const WrittenWords& words);
/// Its paraphrase, or else its differences; empty if it has neither.
Phrase readingCaption(const Analysed& analysed, std::uint32_t group);

/// "Does “with the telescope” go with “saw” or “the man”?"
Message questionText(const Question& question, const WrittenWords& words);
Message optionText(const Question& question, std::uint32_t option, const WrittenWords& words);
/// "“with the telescope” goes with “the man”"
Message answerText(const Analysed& analysed, std::uint32_t answer);
/// Names the answers that contradict one another.
Message conflictText(const Analysed& analysed, const Conflict& conflict);

/// For JSON, each row also has the columns of the derivation that is shown for it.
Table readingTable(const Shared<Analysed>& analysed);
Table questionTable(const Shared<Analysed>& analysed);
Table answerTable(const Shared<Analysed>& analysed);

} // namespace sukima
