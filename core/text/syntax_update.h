#pragma once

#include "core/text/corpus.h"

namespace sukima {

/// Gives many sentences of a corpus new tags, lemmas, trees and triples, in one pass over it. Until finish(),
/// the corpus has its old trees and triples, and the sentences that were not set can be read as before.
class SyntaxUpdate {
public:
    explicit SyntaxUpdate(Corpus& corpus) : corpus_(corpus) {}

    /// In ascending order of index. `words` are as many as before. Without `triples`, the old ones stay.
    void set(std::uint32_t index, std::span<const Word> words, const SyntaxTree& tree,
             const std::optional<std::vector<TripleText>>& triples);
    void finish();

private:
    void keepTreesBefore(std::uint32_t index);

    Corpus& corpus_;
    SentenceTrees trees_;
    std::vector<SentenceId> withNewTriples_;
    std::vector<Triple> triples_;
};

} // namespace sukima
