#include "core/schema/phrase_pairing.h"

#include "core/schema/units.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

/// An item's first instance: a sentence, and for each symbol the word at which it starts.
struct Exemplar {
    std::uint32_t sentence = 0;
    std::vector<std::uint32_t> starts;
};

/// The schema that keeps these anchors of an item.
std::vector<Symbol> schemaKeeping(Symbols item, std::span<const AnchorPair> anchors) {
    std::vector<Symbol> schema;
    std::uint32_t next = 0;
    for (const AnchorPair anchor : anchors) {
        schema.resize(schema.size() + (anchor.inItem > next ? 1 : 0), slotSymbol);
        schema.push_back(item[anchor.inItem]);
        next = anchor.inItem + 1;
    }
    schema.resize(schema.size() + (next < item.size() ? 1 : 0), slotSymbol);
    return schema;
}

/// The paper's abstraction, less the anchors that would leave a slot with part of a phrase.
class PhraseAbstractor final : public Abstractor {
public:
    PhraseAbstractor(const PhraseText& text, std::vector<Exemplar> leaves)
        : text_(text), leaves_(std::move(leaves)), schemas_(1) {}

    [[nodiscard]] Abstraction abstract(const GrownTree& grown, Item item, Item neighbour) const override {
        std::array<std::vector<PhraseWord>, 2> room;
        const Pair pair{{exemplarOf(item), text_.read(exemplarOf(item).sentence, room[0])},
                        {exemplarOf(neighbour), text_.read(exemplarOf(neighbour).sentence, room[1])}};
        std::vector<AnchorPair> shared = Abstractor::abstract(grown, item, neighbour).anchors;
        std::vector<AnchorPair> kept = pair.linked(shared);
        while (!kept.empty() && !(pair.opens(kept) && pair.closes(kept))) {
            shared = kept;
            shared.erase(pair.closes(kept) ? shared.begin() : shared.end() - 1);
            kept = pair.linked(shared);
        }
        return {schemaKeeping(grown.history.symbols(item, grown.growth.tree), kept), kept};
    }

    void noteNew(Item item, const Abstraction& abstraction) override {
        Exemplar exemplar{exemplarOf(item).sentence};
        auto anchor = abstraction.anchors.begin();
        for (const Symbol symbol : abstraction.schema) {
            exemplar.starts.push_back(symbol == slotSymbol ? noIndex
                                                           : exemplarOf(item).starts[(anchor++)->inItem]);
        }
        schemas_.push_back(std::move(exemplar));
    }

    /// Each schema with the forms that its exemplar has.
    [[nodiscard]] Jagged<Symbol> spellings(const SchemaTree& tree) const {
        Jagged<Symbol> all;
        for (SchemaId id = 0; id < tree.size(); ++id) {
            for (std::size_t at = 0; at < tree.schemas[id].size(); ++at) {
                const Exemplar& exemplar = schemas_[id];
                all.push(tree.schemas[id][at] == slotSymbol
                             ? slotSymbol
                             : text_.headwords().uncapitalised(
                                   text_.text().sentences[exemplar.sentence][exemplar.starts[at]],
                                   text_.text().table));
            }
            all.closeRow();
        }
        return all;
    }

private:
    struct Side {
        const Exemplar& exemplar;
        SentencePhrases words;

        [[nodiscard]] AnchorRange range(std::uint32_t first, std::uint32_t last) const {
            return {exemplar.starts[first], exemplar.starts[last]};
        }
    };

    struct Pair {
        Side item;
        Side other;

        /// Those of the anchors that follow on from one another in both phrases.
        [[nodiscard]] std::vector<AnchorPair> linked(std::span<const AnchorPair> anchors) const {
            std::vector<AnchorPair> kept;
            for (const AnchorPair next : anchors) {
                if (kept.empty() ||
                    (item.words.continues(item.range(kept.front().inItem, kept.back().inItem),
                                          item.exemplar.starts[next.inItem]) &&
                     other.words.continues(other.range(kept.front().inOther, kept.back().inOther),
                                           other.exemplar.starts[next.inOther]))) {
                    kept.push_back(next);
                }
            }
            return kept;
        }
        [[nodiscard]] bool fills(std::span<const AnchorPair> kept,
                                 Span (SentencePhrases::*filler)(AnchorRange) const) const {
            return (item.words.*filler)(item.range(kept.front().inItem, kept.back().inItem)).size() > 0 &&
                   (other.words.*filler)(other.range(kept.front().inOther, kept.back().inOther)).size() > 0;
        }
        /// Whether any slot before the first anchor has a phrase to take.
        [[nodiscard]] bool opens(std::span<const AnchorPair> kept) const {
            return kept.front().inItem == 0 || fills(kept, &SentencePhrases::fillerBefore);
        }
        [[nodiscard]] bool closes(std::span<const AnchorPair> kept) const {
            return kept.back().inItem + 1 == item.exemplar.starts.size() ||
                   fills(kept, &SentencePhrases::fillerAfter);
        }
    };

    [[nodiscard]] const Exemplar& exemplarOf(Item item) const {
        return (item.isLeaf ? leaves_ : schemas_)[item.index];
    }

    const PhraseText& text_;
    std::vector<Exemplar> leaves_;
    std::vector<Exemplar> schemas_;
};

/// In the order of the corpus. A corpus with too many is sampled, by whole sentences.
std::vector<Exemplar> gatherLeaves(const PhraseText& text, History& history, Progress& progress) {
    // A unit for every four words is the most that text has.
    constexpr std::uint32_t wordsPerUnit = 4;
    const double share = ratio(mostPairedUnits * wordsPerUnit, text.corpus().wordCount());
    SequenceSet distinct;
    std::vector<Exemplar> exemplars;
    std::vector<PhraseWord> room;
    for (const std::uint32_t sentence : evenlySpread(text.size(), share)) {
        progress.check();
        const SentencePhrases words = text.read(sentence, room);
        for (std::uint32_t head = 0; head < words.size() && distinct.size() < mostPairedUnits; ++head) {
            if (std::optional<Unit> unit = unitAt(words, head);
                unit && distinct.insert(unit->headwords).second) {
                history.leafSentences.push_back(text.corpus().origins[sentence].id);
                history.leafBounds.addRow(unit->bounds);
                unit->bounds.pop_back();
                exemplars.push_back({sentence, std::move(unit->bounds)});
            }
        }
    }
    history.leaves = distinct.rows();
    return exemplars;
}

} // namespace

void pairPhrases(const PhraseText& text, GrownTree& grown, Progress& progress) {
    progress.begin(Message::tr("Reading the phrases"));
    PhraseAbstractor abstractor(text, gatherLeaves(text, grown.history, progress));
    growFromLeaves(grown, abstractor, progress);
    grown.growth.tree.spellings = abstractor.spellings(grown.growth.tree);
}

} // namespace sukima
