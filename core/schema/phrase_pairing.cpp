#include "core/schema/phrase_pairing.h"

#include "core/schema/phrase_abstraction.h"
#include "core/schema/units.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

/// An item's first instance: a sentence, and for each symbol the word at which it starts.
struct Exemplar {
    std::uint32_t sentence = 0;
    std::vector<std::uint32_t> starts;
};

/// Judges each pair by the first instances of its two items.
class PhraseAbstractor final : public Abstractor {
public:
    PhraseAbstractor(const PhraseText& text, std::vector<Exemplar> leaves)
        : text_(text), leaves_(std::move(leaves)), schemas_(1) {}

    [[nodiscard]] Abstraction abstract(const GrownTree& grown, Item item, Item neighbour) const override {
        std::array<std::vector<PhraseWord>, 2> room;
        const auto placed = [&](Item each, std::vector<PhraseWord>& words) {
            return PlacedSymbols{grown.history.symbols(each, grown.growth.tree), exemplarOf(each).starts,
                                 text_.read(exemplarOf(each).sentence, words)};
        };
        return abstractPhrases(placed(item, room[0]), placed(neighbour, room[1]));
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
