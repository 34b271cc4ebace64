#pragma once

#include "core/language/rules.h"

namespace sukima {

/// A corpus's sentences that have dependencies.
std::vector<SentenceRecord> treesIn(const Corpus& corpus, Progress& progress);

/// Adds a corpus's sentences as companyIn() takes them.
void addRawText(const Corpus& corpus, const std::string& language, Jagged<Clue>& text, Progress& progress);

/// On all cores. The sentences have dependencies.
SyntaxAccuracy scoreAnalyser(const Analyser& analyser, std::span<const SentenceRecord> treebank,
                             Progress& progress);

} // namespace sukima
