#include "core/schema/phrase_abstraction.h"

namespace sukima {
namespace {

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

struct PlacedPair {
    const PlacedSymbols& item;
    const PlacedSymbols& other;

    [[nodiscard]] AnchorRange inItem(std::span<const AnchorPair> kept) const {
        return {item.starts[kept.front().inItem], item.starts[kept.back().inItem]};
    }
    [[nodiscard]] AnchorRange inOther(std::span<const AnchorPair> kept) const {
        return {other.starts[kept.front().inOther], other.starts[kept.back().inOther]};
    }

    /// Those of the anchors that follow on from one another in both phrases.
    [[nodiscard]] std::vector<AnchorPair> linked(std::span<const AnchorPair> anchors) const {
        std::vector<AnchorPair> kept;
        for (const AnchorPair next : anchors) {
            if (kept.empty() || (item.words.continues(inItem(kept), item.starts[next.inItem]) &&
                                 other.words.continues(inOther(kept), other.starts[next.inOther]))) {
                kept.push_back(next);
            }
        }
        return kept;
    }

    // Whether any slot at that edge has a phrase to take.
    [[nodiscard]] bool opens(std::span<const AnchorPair> kept) const {
        return kept.front().inItem == 0 || (item.words.fillerBefore(inItem(kept)).size() > 0 &&
                                            other.words.fillerBefore(inOther(kept)).size() > 0);
    }
    [[nodiscard]] bool closes(std::span<const AnchorPair> kept) const {
        return kept.back().inItem + 1 == item.symbols.size() ||
               (item.words.fillerAfter(inItem(kept)).size() > 0 &&
                other.words.fillerAfter(inOther(kept)).size() > 0);
    }
};

} // namespace

Abstraction abstractPhrases(const PlacedSymbols& item, const PlacedSymbols& other) {
    const PlacedPair pair{item, other};
    std::vector<AnchorPair> kept = pair.linked(abstractPair(item.symbols, other.symbols).anchors);
    while (!kept.empty() && !(pair.opens(kept) && pair.closes(kept))) {
        kept.erase(pair.closes(kept) ? kept.begin() : kept.end() - 1);
        kept = pair.linked(kept);
    }
    return {schemaKeeping(item.symbols, kept), kept};
}

} // namespace sukima
