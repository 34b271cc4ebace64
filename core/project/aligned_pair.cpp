#include "core/project/aligned_pair.h"

#include "core/language/typed_text.h"
#include "core/schema/phrase_abstraction.h"
#include "core/schema/units.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

std::vector<std::string> wordsIn(const Pattern& pattern) {
    std::vector<std::string> words;
    std::ranges::transform(pattern.elements, std::back_inserter(words), &PatternElement::word);
    return words;
}

/// The first item's words spell the result.
AlignedPair alignedBy(const Abstraction& abstraction, std::array<WrittenItem, 2> items) {
    Pattern result;
    auto anchor = abstraction.anchors.begin();
    for (const Symbol symbol : abstraction.schema) {
        result.elements.emplace_back();
        if (symbol != slotSymbol) {
            result.elements.back().word = items[0].words[items[0].bounds[anchor->inItem]];
            ++anchor;
        }
    }
    return {std::move(items), abstraction.anchors, result};
}

AlignedPair wordForWord(const Snapshot& project, const std::array<Pattern, 2>& patterns) {
    SymbolTable table;
    std::array<std::vector<Symbol>, 2> pair;
    for (std::size_t side = 0; side < pair.size(); ++side) {
        for (const PatternElement& element : patterns[side].elements) {
            const std::string_view lemma =
                project.scope() == Scope::Phrase ? project.view().phrases().lemmaOf(element.word) : "";
            pair[side].push_back(table.add(lemma.empty() ? element.word : lemma, 0));
        }
    }
    return alignedBy(abstractPair(pair[0], pair[1]),
                     {WrittenItem::whole(patterns[0].written()), WrittenItem::whole(patterns[1].written())});
}

/// Nothing unless both are sentences that can be analysed, and whose roots head units.
std::optional<AlignedPair> byTheirPhrases(const Snapshot& project, const std::array<Pattern, 2>& patterns) {
    Corpus both;
    both.addSource({});
    for (const Pattern& pattern : patterns) {
        Sentence words;
        std::ranges::transform(wordsIn(pattern), std::back_inserter(words), &Word::plain);
        const SentenceSyntax syntax =
            pattern.slotCount() > 0
                ? SentenceSyntax()
                : analyseTyped(*project.corpus, taggedAsCorpus(*project.corpus, nullptr, words));
        if (syntax.dependencies.empty()) {
            return std::nullopt;
        }
        both.add({.words = syntax.words,
                  .written = pattern.written().part({0, size32(words)}).value(),
                  .tree = {syntax.dependencies}});
    }
    const EncodedCorpus text(both, {});
    const CorpusView view{both, text};
    std::array<std::vector<PhraseWord>, 2> room;
    std::vector<Unit> units;
    for (std::uint32_t side = 0; side < room.size(); ++side) {
        const SentencePhrases words = view.phrases().read(side, room[side]);
        std::uint32_t root = 0;
        while (words[root].head != root) {
            root = words[root].head;
        }
        std::optional<Unit> unit = unitAt(words, root);
        if (!unit) {
            return std::nullopt;
        }
        units.push_back(std::move(*unit));
    }
    return alignedBy(
        abstractPhrases({units[0].headwords, units[0].bounds, SentencePhrases(room[0])},
                        {units[1].headwords, units[1].bounds, SentencePhrases(room[1])}),
        {WrittenItem{both.written(0), units[0].bounds}, WrittenItem{both.written(1), units[1].bounds}});
}

} // namespace

WrittenItem WrittenItem::whole(WrittenWords words) {
    const std::vector<std::uint32_t> bounds = indices(words.size() + 1);
    return {std::move(words), bounds};
}

AlignedPair abstractTyped(const Snapshot& project, const std::array<std::string, 2>& typed) {
    const std::array patterns{project.pattern(typed[0]), project.pattern(typed[1])};
    const std::optional<AlignedPair> phrases =
        project.scope() == Scope::Phrase ? byTheirPhrases(project, patterns) : std::nullopt;
    return phrases ? *phrases : wordForWord(project, patterns);
}

} // namespace sukima
