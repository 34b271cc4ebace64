#pragma once

#include "core/language/rules.h"

/// For the languages whose words are the parser's units.
namespace sukima {

/// The same whatever the letter case, the width and the shape of quotation marks.
Clue clueOfWord(std::string_view form);
bool knowsWord(const Analyser& analyser, std::string_view form);

/// With the clues to it: itself, its beginnings and endings, and its pattern of capitals, digits and marks.
void addWord(std::string_view form, UnitRun& run);

/// Gives the word this tag unless it has one, and a lemma unless it has one.
void describeWord(const Analyser& analyser, PartOfSpeech tag, Word& word);

/// Gives the sentence this tree or, if it has one, the relations that it lacks.
void takeTree(ParsedRun words, SentenceSyntax& sentence);

/// The lemmatiser learns from `moreWords` too.
Analyser learnWordByWord(std::span<const SentenceSyntax> examples, std::vector<Word> moreWords,
                         const Company& company, const ParserSettings& settings, Progress& progress);

} // namespace sukima
