#include "core/schema/tree.h"

#include "core/support/ordering.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

template <typename Predicate>
std::vector<SchemaId> relatives(const SchemaTree& tree, Symbols schema, const Predicate& isRelated) {
    const SchemaId itself = tree.schemas.find(schema);
    std::vector<SchemaId> found;
    for (SchemaId id = 1; id < tree.size(); ++id) {
        if (id != itself && isRelated(tree.schemas[id])) {
            found.push_back(id);
        }
    }
    return found;
}

/// Grows along any chain from the general to the specific.
std::pair<std::uint32_t, std::size_t> specificity(Symbols schema) {
    return {anchorCount(schema), schema.size()};
}

} // namespace

SchemaTree::SchemaTree(SymbolTable symbols, std::vector<Symbol> headwordOfEach)
    : table(std::move(symbols)), headwords(std::move(headwordOfEach)) {
    add(std::array{slotSymbol}, {});
}

std::pair<SchemaId, bool> SchemaTree::add(Symbols spelling, Node node) {
    const auto result = isOfPhrases() ? schemas.insert(asAnchors(spelling)) : schemas.insert(spelling);
    nodes.resize(size(), node);
    if (isOfPhrases() && result.second) {
        spellings.addRow(spelling);
        slotKinds.closeRow();
    }
    return result;
}

Symbol SchemaTree::addWord(std::string_view word, Symbol headword) {
    const Symbol symbol = table.add(word, 0);
    if (isOfPhrases()) {
        headwords.resize(table.size(), headword == foreignSymbol ? symbol : headword);
    }
    return symbol;
}

Pattern SchemaTree::pattern(SchemaId id) const {
    const Pattern plain = Pattern::fromSymbols(spelling(id), table);
    return isOfPhrases() ? plain.withKinds(slotKinds[id]) : plain;
}

std::vector<Symbol> SchemaTree::asAnchors(Symbols words) const {
    std::vector<Symbol> anchors(words.begin(), words.end());
    for (Symbol& symbol : anchors) {
        symbol = symbol < headwords.size() ? headwords[symbol] : symbol;
    }
    return anchors;
}

std::vector<Symbol> SchemaTree::encode(const Pattern& pattern) const {
    std::vector<Symbol> symbols = pattern.encode(table);
    for (std::size_t at = 0; at < symbols.size() && isOfPhrases(); ++at) {
        symbols[at] = symbols[at] == foreignSymbol
                          ? table.spellings.find(foldedKey(pattern.elements[at].word))
                          : symbols[at];
    }
    return asAnchors(symbols);
}

std::optional<SchemaId> SchemaTree::find(const Pattern& pattern) const {
    const SchemaId id = pattern.isLimited() ? noIndex : schemas.find(encode(pattern));
    return id == noIndex ? std::nullopt : std::optional(id);
}

std::optional<SchemaId> SchemaTree::findText(std::string_view text) const {
    std::vector<Symbol> symbols;
    for (const std::string_view word : splitAtSpaces(text)) {
        symbols.push_back(word == "X" ? slotSymbol : table.spellings.find(word));
    }
    const SchemaId id = schemas.find(asAnchors(symbols));
    const bool isIt = id != noIndex && id != rootSchema && std::ranges::equal(spelling(id), symbols);
    return isIt ? std::optional(id) : std::nullopt;
}

std::vector<SchemaId> SchemaTree::generalisations(Symbols schema) const {
    std::vector<SchemaId> found = relatives(*this, schema, [&](Symbols other) {
        return other.size() <= schema.size() && generalises(other, schema);
    });
    std::ranges::stable_sort(found, std::greater(), [&](SchemaId id) { return specificity(schemas[id]); });
    return found;
}

std::vector<SchemaId> SchemaTree::specialisations(Symbols schema) const {
    std::vector<SchemaId> found = relatives(*this, schema, [&](Symbols other) {
        return other.size() >= schema.size() && generalises(schema, other);
    });
    std::ranges::stable_sort(found, {}, [&](SchemaId id) { return specificity(schemas[id]); });
    return found;
}

} // namespace sukima
