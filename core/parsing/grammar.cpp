#include "core/parsing/grammar.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

SchemaId hang(SchemaTree& tree, const Pattern& pattern) {
    for (const PatternElement& element : pattern.elements) {
        tree.addWord(tree.table.identity.key(element.word, element.word), tree.encode({{element}}).front());
    }
    const std::vector<SchemaId> above = tree.generalisations(tree.encode(pattern));
    return tree.add(pattern.encode(tree.table), {above.empty() ? rootSchema : above.front()}).first;
}

std::vector<double> formSharesIn(const SchemaTree& tree) {
    std::vector<double> totals(tree.headwords.size());
    for (Symbol word = 0; word < tree.headwords.size(); ++word) {
        totals[tree.headwords[word]] += tree.table.counts[word];
    }
    std::vector<double> shares;
    for (Symbol word = 0; word < tree.headwords.size(); ++word) {
        // A form that only spells a schema is worth as much as one seen once.
        shares.push_back(std::max(1U, tree.table.counts[word]) / std::max(1.0, totals[tree.headwords[word]]));
    }
    return shares;
}

} // namespace

Grammar::Grammar(std::shared_ptr<const SchemaTree> grown)
    : tree_(std::move(grown)), index_(std::make_shared<SchemaIndex>(*tree_)),
      formShares_(share(formSharesIn(*tree_))) {}

Grammar::Grammar(const Grammar& unsteered, const Steering& steering)
    : tree_(unsteered.tree_), index_(unsteered.index_), formShares_(unsteered.formShares_) {
    std::vector<Pattern> missing;
    std::ranges::copy_if(steering.added, std::back_inserter(missing),
                         [&](const Pattern& pattern) { return !tree_->find(pattern); });
    if (!missing.empty()) {
        // General ones first, so that the others can hang under them.
        std::ranges::stable_sort(missing, {}, [](const Pattern& pattern) {
            return std::pair(pattern.elements.size() - pattern.slotCount(), pattern.slotCount());
        });
        auto extended = std::make_shared<SchemaTree>(*tree_);
        for (const Pattern& pattern : missing) {
            hang(*extended, pattern);
        }
        index_ = std::make_shared<SchemaIndex>(*extended);
        tree_ = std::move(extended);
    }
    for (const Pattern& pattern : steering.banned) {
        if (const std::optional<SchemaId> id = tree_->find(pattern)) {
            banned_.push_back(*id);
        }
    }
    sortUnique(banned_);
    for (const Pattern& pattern : steering.added) {
        if (const std::optional<SchemaId> id = tree_->find(pattern); id && !isBanned(*id)) {
            added_.push_back(*id);
        }
    }
    sortUnique(added_);
}

std::string Grammar::numberedText(SchemaId id) const {
    std::vector<std::string> parts;
    const std::span<const CategoryId> categories = index_->categoriesOf(id);
    std::size_t slot = 0;
    for (const PatternElement& element : tree_->pattern(id).elements) {
        parts.push_back(element.isSlot() ? categoryName(categories[slot++]) : Pattern{{element}}.text());
    }
    return join(parts);
}

Pattern Grammar::categoryFrame(CategoryId category) const {
    const SchemaId example = index_->exampleOf(category);
    const Symbols schema = tree_->spelling(example);
    const std::span<const CategoryId> categories = index_->categoriesOf(example);
    Span frame{0, size32(schema)};
    std::size_t slot = 0;
    bool isPast = false;
    for (std::uint32_t at = 0; at < frame.end; ++at) {
        if (schema[at] != slotSymbol) {
            continue;
        }
        if (isPast) {
            frame.end = at;
        } else if (categories[slot++] == category) {
            isPast = true;
        } else {
            frame.begin = at + 1;
        }
    }
    return Pattern::fromSymbols(slice(schema, frame), tree_->table);
}

std::string categoryName(CategoryId category) {
    if (category == noIndex) {
        return "X";
    }
    return category == sentenceCategory ? "S" : "X" + std::to_string(category);
}

} // namespace sukima
