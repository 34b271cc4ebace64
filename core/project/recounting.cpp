#include "core/project/recounting.h"

#include "core/schema/survey.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

/// The sentences of `corpus` that `other` lacks, or has in other words or with another tree. The two share
/// their word ids.
std::vector<std::uint32_t> sentencesOnlyIn(const Corpus& corpus, const Corpus& other) {
    std::vector<std::uint32_t> found;
    for (std::uint32_t index = 0; index < corpus.sentences.size(); ++index) {
        const std::optional<std::uint32_t> twin = other.indexOf(corpus.origins[index].id);
        if (!twin || !std::ranges::equal(corpus.sentences[index], other.sentences[*twin]) ||
            !corpus.trees.isSame(index, other.trees, *twin)) {
            found.push_back(index);
        }
    }
    return found;
}

std::vector<std::uint32_t> countWhole(const Snapshot& grown, const Corpus& corpus,
                                      std::span<const std::uint32_t> chosen, Progress& progress) {
    // The tree's symbols, and more for new words, since some may be final punctuation.
    SymbolTable table = grown.growth->tree.table;
    for (WordId id = 0; id < corpus.lexicon.size(); ++id) {
        table.add(table.identity.key(corpus.lexicon.word(id)), 0);
    }
    Jagged<Symbol> sentences;
    for (const std::uint32_t index : chosen) {
        sentences.addRow(table.encode(corpus.sentence(index)));
    }
    return countMatches(grown.unsteered->index(), sentences, FinalPunctuation(table), progress);
}

/// Whether each word of the tree's schemas is a form of the same lemma in both corpora, and so is each form
/// that both have, and that matches one of those words.
bool readsAnchorsAlike(const SchemaTree& tree, const PhraseText& one, const PhraseText& other) {
    std::vector<bool> isAnchor(tree.table.size());
    for (const Symbol symbol : tree.spellings.values()) {
        isAnchor[symbol] = symbol != slotSymbol;
    }
    Vocabulary lemmas;
    for (Symbol symbol = 0; symbol < isAnchor.size(); ++symbol) {
        if (!isAnchor[symbol]) {
            continue;
        }
        const std::string_view lemma = one.lemmaOf(tree.table.spellings[symbol]);
        if (lemma != other.lemmaOf(tree.table.spellings[symbol])) {
            return false;
        }
        lemmas.add(lemma);
    }
    const Vocabulary& forms = one.text().table.spellings;
    return std::ranges::all_of(indices(forms.size()), [&](Symbol symbol) {
        if (other.text().table.spellings.find(forms[symbol]) == noIndex) {
            return true;
        }
        const std::string_view then = one.lemmaOf(forms[symbol]);
        const std::string_view now = other.lemmaOf(forms[symbol]);
        return then == now || (lemmas.find(then) == noIndex && lemmas.find(now) == noIndex);
    });
}

} // namespace

std::vector<std::uint32_t> matchesAfter(const Snapshot& before, const Snapshot& after, Progress& progress) {
    const SchemaTree& tree = before.growth->tree;
    if (tree.isOfPhrases() && before.headwords != after.headwords &&
        !readsAnchorsAlike(tree, before.view().phrases(), after.view().phrases())) {
        return countHits(after.view().phrases(), tree, indices(after.corpus->sentences.size()), progress);
    }
    const auto countOnlyIn = [&](const Snapshot& one, const Snapshot& other) {
        const std::vector<std::uint32_t> chosen = sentencesOnlyIn(*one.corpus, *other.corpus);
        return tree.isOfPhrases() ? countHits(one.view().phrases(), tree, chosen, progress)
                                  : countWhole(before, *one.corpus, chosen, progress);
    };
    std::vector<std::uint32_t> matches = *before.matches;
    std::ranges::transform(matches, countOnlyIn(after, before), matches.begin(), std::plus());
    std::ranges::transform(matches, countOnlyIn(before, after), matches.begin(), std::minus());
    return matches;
}

} // namespace sukima
