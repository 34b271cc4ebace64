#include "core/project/relatives.h"

#include "core/schema/survey.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

/// Some slack is left for the analyser's mistakes.
constexpr double leastCovered = 0.9;

std::vector<std::uint32_t> sentencesWith(const Snapshot& project, const Pattern& pattern,
                                         Progress& progress) {
    std::vector<std::uint32_t> sentences;
    for (const Hit& hit : findHits(project.view(), project.query(pattern), {}, progress).hits) {
        sentences.push_back(hit.sentence);
    }
    sortUnique(sentences);
    return sentences;
}

void keepTrue(const Snapshot& project, const Pattern& pattern, Relatives& relatives, Progress& progress) {
    const SchemaTree& tree = project.grammar->tree();
    const std::vector<std::uint32_t> sentences = sentencesWith(project, pattern, progress);
    std::vector<SchemaId> all = relatives.above;
    all.insert(all.end(), relatives.below.begin(), relatives.below.end());
    const PhraseText text = project.view().phrases();
    const PhraseIndex index = indexIn(text, tree, all);
    PhraseIndex::Search search(index);
    std::vector<std::uint32_t> hits(tree.size());
    std::vector<std::uint32_t> shared(tree.size());
    std::vector<std::uint32_t> lastSeen(tree.size(), noIndex);
    std::vector<PhraseWord> room;
    for (const std::uint32_t sentence : sentences) {
        progress.check();
        search.hits(text.read(sentence, room), [&](const PhraseMatch& match) {
            const SchemaId id = all[match.schema];
            ++hits[id];
            shared[id] += std::exchange(lastSeen[id], sentence) != sentence ? 1 : 0;
        });
    }
    std::erase_if(relatives.above,
                  [&](SchemaId id) { return shared[id] < leastCovered * real(sentences.size()); });
    std::erase_if(relatives.below,
                  [&](SchemaId id) { return hits[id] < leastCovered * (*project.counts)[id]; });
}

} // namespace

Relatives relativesOf(const Snapshot& project, const Pattern& pattern, Progress& progress) {
    const SchemaTree& tree = project.grammar->tree();
    const std::vector<Symbol> symbols = tree.encode(pattern);
    Relatives found{tree.generalisations(symbols), tree.specialisations(symbols)};
    if (!tree.isOfPhrases()) {
        return found;
    }
    keepTrue(project, pattern, found, progress);
    // The nearest differs by the fewest anchors, and then by the fewest matches.
    const auto size = [&](SchemaId id) {
        return std::pair(-std::int64_t{anchorCount(tree.schemas[id])}, (*project.counts)[id]);
    };
    std::ranges::stable_sort(found.above, std::less(), size);
    std::ranges::stable_sort(found.below, std::greater(), size);
    return found;
}

} // namespace sukima
