#pragma once

#include "core/language/rules.h"

/// Text that users type is divided as their corpus was. These need a corpus's sources and lexicon only.
namespace sukima {

/// The segmenter of the first source in the same language as `text`.
Segmenter segmenterFor(const Corpus& corpus, std::string_view text);

/// Divides raw text by the segmenter and language of that source.
Sentence divideAsCorpus(const Corpus& corpus, std::string_view text);

/// Divides a typed sentence, unless it is already divided by spaces, and tags it as the corpus is tagged.
Sentence segmentTyped(const Corpus& corpus, std::string_view text);

/// Takes the words between spaces as they are, and tags them as the corpus is tagged.
Sentence wordsAsTyped(const Corpus& corpus, std::string_view text);

/// Untagged words get the analyser's tags, and the corpus's lemmas where it has them. In a source that came
/// split, all words count as untagged. `source` may be null.
Sentence taggedAsCorpus(const Corpus& corpus, const Source* source, Sentence words);

/// That of the source, or else English or Japanese if the words are. It may be empty.
std::string languageOfTyped(const Corpus& corpus, std::span<const Word> words);

/// In that language. Empty if it has no analyser.
SentenceSyntax analyseTyped(const Corpus& corpus, Sentence words);

/// Gives untagged words the lemma and tag that their form usually has in the corpus.
void tagFromLexicon(const Lexicon& lexicon, Sentence& words);

} // namespace sukima
