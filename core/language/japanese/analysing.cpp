#include "core/language/japanese/bunsetsu.h"
#include "core/language/japanese/hidden_cases.h"
#include "core/language/japanese/japanese.h"
#include "core/language/japanese/phrasing.h"
#include "core/language/japanese/units.h"
#include "core/language/word_by_word.h"

namespace sukima {
namespace {

/// For a tree over words that has no relations, and so does not show its bunsetsu.
void labelInsideBunsetsu(const Phrasing& phrasing, SentenceSyntax& sentence) {
    for (std::uint32_t at = 0; at < sentence.words.size(); ++at) {
        auto& [head, relation] = sentence.dependencies[at];
        if (head != noIndex && (isFunctionWord(sentence.words[at].tag) ||
                                phrasing.unitsOfWord[at].overlaps(phrasing.unitsOfWord[head]))) {
            relation = relationInside(sentence.words[at], sentence.words[head], at < head);
        }
    }
}

/// In the bunsetsu of the tree that the sentence has, with their heads.
Phrasing phraseAsGiven(const Morphology& morphology, std::span<const Dependency> tree) {
    const std::vector<std::uint32_t> heads = bunsetsuHeads(tree);
    std::vector<bool> starts;
    for (std::size_t at = 0; at < heads.size(); ++at) {
        starts.push_back(at == 0 || heads[at] != heads[at - 1]);
    }
    Phrasing phrasing = morphology.phraseAt(starts);
    for (std::uint32_t at = 0; at < heads.size(); ++at) {
        if (starts[at]) {
            const std::uint32_t governor = tree[heads[at]].head;
            phrasing.runs.front().heads.push_back(governor == noIndex ? noIndex
                                                                      : phrasing.unitsOfWord[governor].begin);
        }
    }
    return phrasing;
}

/// One tree, in which each aside depends on the bunsetsu that it follows.
ParsedRun withAsides(std::span<ParsedRun> runs, const Phrasing& phrasing) {
    ParsedRun units = std::move(runs.front());
    for (std::size_t aside = 0; aside < phrasing.wordBeforeAside.size(); ++aside) {
        const std::uint32_t first = size32(units);
        const std::uint32_t anchor = phrasing.unitsOfWord[phrasing.wordBeforeAside[aside]].end - 1;
        const auto renumbered = [&](std::uint32_t head) { return head == noIndex ? anchor : first + head; };
        for (ParsedUnit& unit : runs[aside + 1]) {
            const auto& [head, relation] = unit.dependency;
            unit.dependency = {renumbered(head), head == noIndex ? "appos" : relation};
            for (Rival& rival : unit.rivals) {
                rival.head = renumbered(rival.head);
            }
            units.push_back(std::move(unit));
        }
    }
    return units;
}

} // namespace

void Japanese::analyse(const Analyser& analyser, std::span<SentenceSyntax> sentences, Rivals rivals) const {
    std::vector<Phrasing> phrasings;
    std::vector<UnitRun> runs;
    for (SentenceSyntax& sentence : sentences) {
        const Morphology morphology(sentence.words);
        for (std::uint32_t at = 0; at < sentence.words.size(); ++at) {
            if (Word& word = sentence.words[at]; word.tag == PartOfSpeech::Unknown || word.lemma.empty()) {
                const Word found = morphology.word(at);
                word.tag = word.tag == PartOfSpeech::Unknown ? found.tag : word.tag;
                word.lemma = word.lemma.empty() ? found.lemma : word.lemma;
            }
        }
        const auto isBare = [](const Dependency& arc) {
            return arc.relation == unlabelled || arc.head == noIndex;
        };
        if (!sentence.dependencies.empty() && std::ranges::all_of(sentence.dependencies, isBare)) {
            labelInsideBunsetsu(morphology.phrase(analyser.boundaries), sentence);
        }
        phrasings.push_back(sentence.dependencies.empty() ? morphology.phrase(analyser.boundaries)
                                                          : phraseAsGiven(morphology, sentence.dependencies));
        std::ranges::move(phrasings.back().runs, std::back_inserter(runs));
    }
    std::vector<ParsedRun> parsed = analyser.parser.parse(runs, rivals);
    std::span<ParsedRun> rest = parsed;
    for (std::size_t index = 0; index < sentences.size(); ++index) {
        const Phrasing& phrasing = phrasings[index];
        SentenceSyntax& sentence = sentences[index];
        ParsedRun units = withAsides(rest, phrasing);
        findHiddenCases(phrasing.traits, analyser, units);
        rest = rest.subspan(phrasing.runs.size());
        if (sentence.dependencies.empty()) {
            takeTree(treeOverWords(sentence.words, phrasing.unitsOfWord, units), sentence);
            continue;
        }
        for (std::size_t at = 0; at < sentence.words.size(); ++at) {
            if (sentence.dependencies[at].relation == unlabelled) {
                sentence.dependencies[at].relation =
                    units[phrasing.unitsOfWord[at].begin].dependency.relation;
            }
        }
    }
}

bool Japanese::headsPhrase(const Word& /*word*/, std::string_view relation) const {
    return !isInsideBunsetsu(relation);
}

std::vector<Clue> Japanese::wordClues(std::span<const Word> words) const {
    return Morphology(words).wordClues();
}

} // namespace sukima
