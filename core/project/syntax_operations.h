#pragma once

#include "core/language/corpus_syntax.h"
#include "core/project/snapshot.h"

namespace sukima {

/// Gives a tree to each sentence that has none and whose language has an analyser. With `Discarded`, the
/// analyser's earlier work is done again too. Words, corrections and the rest of the user's work stay.
/// Throws an Error if there is nothing that it can do.
Snapshot analyseProject(const Snapshot& project, EarlierAnalysis earlier, Progress& progress);

/// What is left empty stays as it is.
struct WordCorrection {
    std::uint32_t word = 0; ///< From 0.
    std::string form;       ///< If given, what the word must still be.
    std::optional<PartOfSpeech> tag;
    std::optional<std::string> lemma;
    std::optional<std::uint32_t> head; ///< noIndex for the root.
    std::optional<std::string> relation;
};

/// The sentence's triples follow, and no later analysis changes it. It stays a tree: if the new head lay
/// under the word, the two change places, and a new root gets the old one under it.
Snapshot correctWord(const Snapshot& project, SentenceId id, const WordCorrection& correction,
                     Progress& progress);

/// For decide(): where the corpus has the sentence, its dependencies change as little as it takes to agree
/// with the decision, which gets the tree that it replaces. They go back to that when it no longer asks for
/// the change.
Snapshot withDecidedSyntax(const Snapshot& project, Decision& decision, Progress& progress);

} // namespace sukima
