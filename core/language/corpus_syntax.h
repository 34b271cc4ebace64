#pragma once

#include "core/language/rules.h"

/// Gives a corpus's sentences their tags, lemmas, trees and triples. Words never change, and nor does what a
/// file gave or the user corrected.
namespace sukima {

/// What becomes of the analyser's earlier work.
enum class EarlierAnalysis : std::uint8_t { Kept, Discarded };

/// The source's own or, if that could not be told, English where its words are.
std::string languageToAnalyse(const Corpus& corpus, const Source& source);

/// Analyses the sentences of these sources that have no tree, on all cores, and finds the triples of those
/// and of trees that came without any. Each source gets its languageToAnalyse().
/// Returns why some sentences are left without a tree, once for each language. Ids of words stay valid.
std::vector<Message> analyseSources(Corpus& corpus, const std::set<SourceId>& sources,
                                    EarlierAnalysis earlier, Progress& progress);

/// The same for one sentence, discarding earlier work. Nothing happens without an analyser.
void analyseAgain(Corpus& corpus, std::uint32_t index);

/// A language's sentences that have no dependencies.
struct SyntaxGap {
    std::string language;
    std::uint32_t sentences = 0;
    Message problem; ///< Why they cannot be analysed; empty if they can.
};

/// In order of language.
std::vector<SyntaxGap> syntaxGaps(const Corpus& corpus);

/// The words and the tree that the corpus has, with the rivals that the analyser sees, if there is one.
SentenceSyntax syntaxWithRivals(const Corpus& corpus, std::uint32_t index);

} // namespace sukima
