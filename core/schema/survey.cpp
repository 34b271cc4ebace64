#include "core/schema/survey.h"

#include "core/support/ordering.h"
#include "core/support/parallel.h"

#include <tbb/enumerable_thread_specific.h>

namespace sukima {
namespace {

constexpr std::size_t surveyChunk = 256;

/// One thread's part of a survey.
class Surveyor {
public:
    Surveyor(const PhraseIndex& index, const Jagged<SchemaId>& candidates,
             std::span<const std::uint32_t> firstSlots)
        : hits(candidates.size()), refuted(candidates.size()), kinds(firstSlots.back()), search_(index),
          candidates_(candidates), firstSlots_(firstSlots), here_(candidates.size()) {}

    void read(const PhraseText& text, std::uint32_t sentence) {
        const SentencePhrases words = text.read(sentence, room_);
        search_.hits(words, [&](const PhraseMatch& match) {
            if (here_[match.schema]++ == 0) {
                met_.push_back(match.schema);
            }
            for (std::size_t slot = 0; slot < match.fillers.size(); ++slot) {
                kinds[firstSlots_[match.schema] + slot].add(kindOf(words, match.fillers[slot]));
            }
        });
        for (const SchemaId schema : met_) {
            hits[schema] += here_[schema];
            for (std::uint32_t place = 0; place < candidates_[schema].size(); ++place) {
                refuted[schema] |= here_[candidates_[schema][place]] < here_[schema] ? 1U << place : 0;
            }
        }
        for (const SchemaId schema : met_) {
            here_[schema] = 0;
        }
        met_.clear();
        knownKinds_.clear();
    }

    std::vector<std::uint32_t> hits;
    std::vector<std::uint32_t> refuted; ///< A bit for each candidate parent.
    std::vector<KindTally> kinds;

private:
    SlotKind kindOf(const SentencePhrases& words, Span filler) {
        const auto [entry, isNew] = knownKinds_.try_emplace(pairKey(filler.begin, filler.end));
        if (isNew) {
            entry.value() = words.kindOf(filler);
        }
        return entry->second;
    }

    PhraseIndex::Search search_;
    const Jagged<SchemaId>& candidates_;
    std::span<const std::uint32_t> firstSlots_;
    std::vector<PhraseWord> room_;
    std::vector<std::uint32_t> here_; ///< Hits in this sentence.
    std::vector<SchemaId> met_;
    KeyMap<SlotKind> knownKinds_;
};

} // namespace

PhraseIndex indexIn(const PhraseText& text, const SchemaTree& tree, std::span<const SchemaId> schemas) {
    KeyMap<Symbol> today;
    Jagged<Symbol> encoded;
    for (const SchemaId id : schemas) {
        for (const Symbol symbol : tree.spelling(id)) {
            const auto [entry, isNew] = today.try_emplace(symbol);
            if (isNew) {
                entry.value() = text.headwords().of(tree.table.spellings[symbol], text.text().table);
            }
            encoded.push(entry->second);
        }
        encoded.closeRow();
    }
    return {encoded, text.headwords().possessive()};
}

std::vector<std::uint32_t> countHits(const PhraseText& text, const SchemaTree& tree,
                                     std::span<const std::uint32_t> sentences, Progress& progress) {
    progress.begin(Message::tr("Counting matches"), sentences.size());
    const PhraseIndex index = indexIn(text, tree, indices(tree.size()));
    struct Counter {
        PhraseIndex::Search search;
        std::vector<std::uint32_t> hits;
    };
    tbb::enumerable_thread_specific<Counter> counters(
        [&] { return Counter{PhraseIndex::Search(index), std::vector<std::uint32_t>(tree.size())}; });
    forEachChunk(sentences.size(), surveyChunk, [&](std::uint32_t begin, std::uint32_t end) {
        Counter& counter = counters.local();
        std::vector<PhraseWord> room;
        for (const std::uint32_t sentence : slice(sentences, {begin, end})) {
            counter.search.hits(text.read(sentence, room),
                                [&](const PhraseMatch& match) { ++counter.hits[match.schema]; });
        }
        progress.advance(end - begin);
    });
    std::vector<std::uint32_t> total(tree.size());
    for (const Counter& counter : counters) {
        std::ranges::transform(total, counter.hits, total.begin(), std::plus());
    }
    index.shareCounts(total);
    total[rootSchema] = size32(sentences);
    return total;
}

Survey surveyTree(const PhraseText& text, const SchemaTree& tree, const Jagged<SchemaId>& candidateParents,
                  Progress& progress) {
    progress.begin(Message::tr("Counting matches"), text.size());
    std::vector<std::uint32_t> firstSlots{0};
    for (SchemaId id = 0; id < tree.size(); ++id) {
        firstSlots.push_back(firstSlots.back() + size32(tree.schemas[id]) - anchorCount(tree.schemas[id]));
    }
    const PhraseIndex index(tree.schemas.rows(), text.headwords().possessive());
    tbb::enumerable_thread_specific<Surveyor> surveyors(
        [&] { return Surveyor(index, candidateParents, firstSlots); });
    forEachChunk(text.size(), surveyChunk, [&](std::uint32_t begin, std::uint32_t end) {
        Surveyor& surveyor = surveyors.local();
        for (std::uint32_t sentence = begin; sentence < end; ++sentence) {
            surveyor.read(text, sentence);
        }
        progress.advance(end - begin);
    });

    Survey survey{std::vector<std::uint32_t>(tree.size())};
    for (SchemaId id = 0; id < tree.size(); ++id) {
        std::uint32_t refuted = 0;
        for (const Surveyor& surveyor : surveyors) {
            survey.hits[id] += surveyor.hits[id];
            refuted |= surveyor.refuted[id];
        }
        const auto first = static_cast<std::size_t>(std::countr_one(refuted));
        survey.parents.push_back(first < candidateParents[id].size() ? candidateParents[id][first]
                                                                     : rootSchema);
        for (std::uint32_t slot = firstSlots[id]; slot < firstSlots[id + 1]; ++slot) {
            KindTally tally;
            for (const Surveyor& surveyor : surveyors) {
                tally.add(surveyor.kinds[slot]);
            }
            survey.slotKinds.push(tally.usual());
        }
        survey.slotKinds.closeRow();
    }
    survey.hits[rootSchema] = text.size();
    return survey;
}

} // namespace sukima
