#include "core/text/syntax_update.h"

#include <algorithm>

namespace sukima {

void SyntaxUpdate::set(std::uint32_t index, std::span<const Word> words, const SyntaxTree& tree,
                       const std::optional<std::vector<TripleText>>& triples) {
    const std::span<WordId> ids =
        corpus_.sentences.values().subspan(corpus_.sentences.start(index), words.size());
    for (std::size_t at = 0; at < words.size(); ++at) {
        corpus_.lexicon.removeOccurrence(ids[at]);
        ids[at] = corpus_.lexicon.add(words[at].form, words[at].lemma, words[at].tag);
    }
    keepTreesBefore(index);
    trees_.add(tree);
    if (triples) {
        withNewTriples_.push_back(corpus_.origins[index].id);
        for (const TripleText& triple : *triples) {
            triples_.push_back(corpus_.tripleIn(index, triple));
        }
    }
}

void SyntaxUpdate::finish() {
    if (trees_.size() == 0) {
        return;
    }
    keepTreesBefore(corpus_.sentences.size());
    corpus_.trees = std::move(trees_);
    std::vector<Triple>& triples = corpus_.triples;
    std::erase_if(triples, [&](const Triple& triple) {
        return std::ranges::binary_search(withNewTriples_, triple.sentence);
    });
    triples.insert(triples.end(), triples_.begin(), triples_.end());
    std::ranges::stable_sort(triples, {},
                             [](const Triple& triple) { return std::pair(triple.source, triple.sentence); });
}

void SyntaxUpdate::keepTreesBefore(std::uint32_t index) {
    while (trees_.size() < index) {
        trees_.addFrom(corpus_.trees, trees_.size());
    }
}

} // namespace sukima
