#include "core/project/tree_explorer.h"

#include "core/project/findings.h"
#include "core/schema/phrase_pairing.h"
#include "core/schema/units.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

std::uint32_t nodeOf(const TreeExcerpt& excerpt, Item item) {
    const auto found = std::ranges::find_if(
        excerpt.nodes, [&](const TreeExcerpt::Node& node) { return node.item == item && node.hidden == 0; });
    return found == excerpt.nodes.end() ? noIndex : static_cast<std::uint32_t>(found - excerpt.nodes.begin());
}

std::vector<Pattern> onlyIn(const SchemaTree& tree, const SchemaTree& other) {
    std::vector<Symbol> counterparts(tree.table.size());
    for (Symbol symbol = 0; symbol < counterparts.size(); ++symbol) {
        counterparts[symbol] = other.table.spellings.find(tree.table.spellings[symbol]);
    }
    counterparts = other.asAnchors(counterparts);
    std::vector<Pattern> found;
    std::vector<Symbol> symbols;
    for (SchemaId id = 1; id < tree.size(); ++id) {
        symbols.clear();
        for (const Symbol symbol : tree.spelling(id)) {
            symbols.push_back(counterparts[symbol]);
        }
        if (other.schemas.find(symbols) == noIndex) {
            found.push_back(tree.pattern(id));
        }
    }
    return found;
}

} // namespace

TreeExplorer::TreeExplorer(Snapshot project)
    : project_(std::move(project)), replay_(*project_.growth, *project_.history),
      children_(tree().size(), tree().size(),
                [&](SchemaId id) { return id == rootSchema ? noIndex : tree().nodes[id].parent; }),
      telling_(tellingIn(project_)), mostTelling_(mostTellingIn(project_)) {
    const Jagged<Symbol>& sentences = project_.text->sentences;
    sentencesByHash_.reserve(sentences.size());
    for (std::uint32_t index = 0; index < sentences.size(); ++index) {
        sentencesByHash_.try_emplace(hashIds(sentences[index]), index);
    }
}

std::optional<std::uint32_t> TreeExplorer::sentenceOf(Item item) const {
    if (!item.isLeaf) {
        return std::nullopt;
    }
    if (tree().isOfPhrases()) {
        return sentenceOfPhrase(item.index);
    }
    std::vector<Symbol> today;
    for (const Symbol symbol : symbols(item)) {
        today.push_back(project_.text->table.spellings.find(tree().table.spellings[symbol]));
    }
    const std::uint32_t index = valueOr(sentencesByHash_, hashIds(today), noIndex);
    const bool isFound = index != noIndex && std::ranges::equal(project_.text->sentences[index], today);
    return isFound ? std::optional(index) : std::nullopt;
}

std::optional<std::uint32_t> TreeExplorer::sentenceOfPhrase(std::uint32_t leaf) const {
    const History& history = *project_.history;
    const std::optional<std::uint32_t> index = project_.corpus->indexOf(history.leafSentences[leaf]);
    if (!index) {
        return std::nullopt;
    }
    // The sentence may have been edited since.
    const std::vector<Symbol> today =
        tree().asAnchors(tree().table.encode(project_.corpus->sentence(*index)));
    const std::span<const std::uint32_t> bounds = history.leafBounds[leaf];
    const bool isThere = bounds.back() <= today.size() &&
                         std::ranges::equal(history.leaves[leaf], bounds.first(bounds.size() - 1),
                                            [&](Symbol symbol, std::uint32_t at) {
                                                return symbol == slotSymbol || symbol == today[at];
                                            });
    return isThere ? index : std::nullopt;
}

WrittenItem TreeExplorer::written(Item item) const {
    const std::optional<std::uint32_t> index = sentenceOf(item);
    if (!index) {
        return WrittenItem::whole(WrittenWords::joined(
            tree().table.spell(item.isLeaf ? symbols(item) : tree().spelling(item.index))));
    }
    if (!tree().isOfPhrases()) {
        return WrittenItem::whole(project_.corpus->written(*index));
    }
    const std::span<const std::uint32_t> bounds = project_.history->leafBounds[item.index];
    return {project_.corpus->written(*index), {bounds.begin(), bounds.end()}};
}

AlignedPair TreeExplorer::pairAt(std::uint32_t step) const {
    const Step& taken = project_.history->steps()[step];
    const Symbols result = tree().schemas[taken.result];
    Abstraction abstraction = abstractPair(symbols(taken.item), symbols(taken.neighbour));
    // In a tree of phrases, some of the shared words may have been given up.
    if (!std::ranges::equal(abstraction.schema, result)) {
        const std::vector<std::uint32_t> inItem = anchorPlaces(result, symbols(taken.item));
        const std::vector<std::uint32_t> inOther = anchorPlaces(result, symbols(taken.neighbour));
        abstraction.anchors.clear();
        for (std::size_t anchor = 0; anchor < inItem.size(); ++anchor) {
            abstraction.anchors.push_back({inItem[anchor], inOther[anchor]});
        }
    }
    return {
        {written(taken.item), written(taken.neighbour)}, abstraction.anchors, tree().pattern(taken.result)};
}

std::optional<Item> TreeExplorer::highestPhraseOf(std::uint32_t sentence) const {
    std::vector<PhraseWord> room;
    const SentencePhrases words = project_.view().phrases().read(sentence, room);
    const std::vector<Symbol> anchors =
        tree().asAnchors(tree().table.encode(project_.corpus->sentence(sentence)));
    for (const std::uint32_t head :
         orderByDescending(words.size(), [&](std::uint32_t at) { return words[at].phrase().size(); })) {
        std::optional<Unit> unit = unitAt(words, head);
        for (std::size_t at = 0; unit && at < unit->headwords.size(); ++at) {
            unit->headwords[at] = unit->headwords[at] == slotSymbol ? slotSymbol : anchors[unit->bounds[at]];
        }
        if (const std::optional<Item> leaf = unit ? replay_.findLeaf(unit->headwords) : std::nullopt) {
            return leaf;
        }
    }
    return std::nullopt;
}

Item TreeExplorer::leafOf(const Sentence& words) const {
    if (!tree().isOfPhrases()) {
        if (const std::optional<Item> leaf = replay_.findLeaf(tree().table.encode(words))) {
            return *leaf;
        }
        throw Error(Message::tr("The tree did not grow from this sentence: it is outside the length "
                                "range, or newer than the tree."));
    }
    const std::uint32_t sentence =
        valueOr(sentencesByHash_, hashIds(project_.text->table.encode(words)), noIndex);
    if (const std::optional<Item> leaf = sentence == noIndex ? std::nullopt : highestPhraseOf(sentence)) {
        return *leaf;
    }
    throw Error(Message::tr("No phrase of this sentence was paired. It is newer than the tree or has no "
                            "syntax, or the corpus has more than the %1 phrases that growth pairs.")
                    .arg(mostPairedUnits));
}

void TreeExplorer::addChildren(TreeExcerpt& excerpt, std::uint32_t node, std::uint32_t most,
                               std::optional<SchemaId> kept) const {
    const SchemaId schema = excerpt.nodes[node].item.index;
    std::vector<Item> items;
    for (const SchemaId child : children_[schema]) {
        items.push_back({child});
    }
    std::ranges::stable_sort(items, std::greater(), [&](Item item) {
        return item.index == kept ? UINT32_MAX : (*project_.counts)[item.index];
    });
    for (const std::uint32_t step : replay_.stepsGiving(schema)) {
        if (const Item item = project_.history->steps()[step].item; item.isLeaf) {
            items.push_back(item);
        }
    }
    // "1 more" would take the room that the one needs.
    const std::uint32_t shown = items.size() <= most + 1 ? size32(items) : most;
    for (const Item item : std::span(items).first(shown)) {
        excerpt.nodes.push_back({item, node});
    }
    if (shown < items.size()) {
        excerpt.nodes.push_back({{schema}, node, size32(items) - shown});
    }
}

TreeExcerpt TreeExplorer::around(SchemaId focus, std::uint32_t breadth) const {
    std::vector<SchemaId> path;
    for (SchemaId id = focus; id != rootSchema; id = tree().nodes[id].parent) {
        path.insert(path.begin(), id);
    }
    TreeExcerpt excerpt{{{Item{rootSchema}}}};
    std::uint32_t node = 0;
    for (const SchemaId next : path) {
        addChildren(excerpt, node, next == focus ? 3 : 1, next);
        node = nodeOf(excerpt, {next});
    }
    excerpt.nodes[node].isFocus = true;
    const std::uint32_t firstChild = size32(excerpt.nodes);
    addChildren(excerpt, node, breadth);
    for (std::uint32_t child = firstChild, end = std::min(size32(excerpt.nodes), firstChild + 4); child < end;
         ++child) {
        if (!excerpt.nodes[child].item.isLeaf && excerpt.nodes[child].hidden == 0) {
            addChildren(excerpt, child, 2);
        }
    }
    return excerpt;
}

TreeExcerpt TreeExplorer::asOf(std::uint32_t step) const {
    constexpr std::uint32_t recentSteps = 4;
    constexpr std::size_t childrenShown = 2;
    const std::span<const Step> steps = project_.history->steps();
    TreeExcerpt excerpt{{{Item{rootSchema}}}};
    const auto place = [&](Item item, std::uint32_t parent, bool isLoose) {
        if (nodeOf(excerpt, item) == noIndex) {
            excerpt.nodes.push_back({.item = item, .parent = parent, .isLoose = isLoose});
        }
        return nodeOf(excerpt, item);
    };
    for (std::uint32_t recent = step - std::min(step, recentSteps - 1); recent <= step; ++recent) {
        std::vector<SchemaId> path{steps[recent].result};
        while (replay_.attachment(path.back()) <= step) {
            path.push_back(steps[replay_.attachment(path.back())].result);
        }
        std::uint32_t node = 0;
        for (auto schema = path.rbegin(); schema != path.rend(); ++schema) {
            node = place({*schema}, node, schema == path.rbegin());
        }
        const std::span<const std::uint32_t> all = replay_.stepsGiving(path.front());
        const std::span<const std::uint32_t> sofar(all.begin(), std::ranges::upper_bound(all, recent));
        for (const std::uint32_t earlier : sofar.last(std::min(sofar.size(), childrenShown))) {
            place(steps[earlier].item, node, false);
        }
        excerpt.nodes[node].isFocus = recent == step;
    }
    return excerpt;
}

TreeExcerpt TreeExplorer::climbOf(Item item) const {
    TreeExcerpt excerpt{{{Item{rootSchema}}}};
    const std::vector<std::uint32_t> climb = replay_.climb(item);
    const SchemaId top = climb.empty() ? item.index : project_.history->steps()[climb.back()].result;
    if (top != rootSchema) {
        excerpt.nodes.push_back({{top}, 0});
    }
    std::uint32_t node = size32(excerpt.nodes) - 1;
    for (auto index = climb.rbegin(); index != climb.rend(); ++index) {
        const Step& step = project_.history->steps()[*index];
        excerpt.nodes.push_back({step.item, node});
        excerpt.nodes.push_back({.item = step.neighbour, .parent = node, .isLoose = true});
        node = size32(excerpt.nodes) - 2;
    }
    excerpt.nodes[node].isFocus = true;
    return excerpt;
}

SchemaChanges compareTrees(const SchemaTree& before, const SchemaTree& after) {
    return {onlyIn(after, before), onlyIn(before, after)};
}

} // namespace sukima
