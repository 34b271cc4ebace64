#include "core/language/japanese/bunsetsu.h"
#include "core/language/japanese/hidden_cases.h"
#include "core/language/japanese/japanese.h"
#include "core/language/japanese/mecab_analyser.h"
#include "core/language/japanese/phrasing.h"
#include "core/language/japanese/units.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// A treebank's sentence beside the morphemes that MeCab finds in its raw text.
struct RawBeside {
    Sentence words;
    std::vector<Span> wordsOfGold;
    std::vector<std::uint32_t> goldHeads; ///< As bunsetsuHeads() gives them.

    explicit RawBeside(const SentenceRecord& gold) : goldHeads(bunsetsuHeads(gold.tree.dependencies)) {
        const std::string text = runningText(formsOf(gold.words));
        words = japaneseWords(MecabAnalyser::forDictionary({}).analyse(text), Segmentation::JapaneseShort);
        if (words.empty()) {
            words = gold.words;
        }
        wordsOfGold = overlapsOf(solidEnds(gold.words), solidEnds(words));
    }

    /// For each raw word, whether a gold bunsetsu begins where it does.
    [[nodiscard]] std::vector<bool> starts() const {
        std::vector<bool> found(words.size());
        for (std::size_t at = 0; at < goldHeads.size(); ++at) {
            if (at == 0 ||
                (goldHeads[at] != goldHeads[at - 1] && !wordsOfGold[at].overlaps(wordsOfGold[at - 1]))) {
                found[wordsOfGold[at].begin] = true;
            }
        }
        return found;
    }

    /// The raw word in which a gold bunsetsu ends, but for its punctuation.
    [[nodiscard]] std::uint32_t endOf(const SentenceRecord& gold, std::uint32_t head) const {
        std::uint32_t last = head;
        for (std::uint32_t at = head; at < goldHeads.size() && goldHeads[at] == head; ++at) {
            last = gold.words[at].tag == PartOfSpeech::Punctuation ? last : at;
        }
        return wordsOfGold[last].end - 1;
    }
};

bool marksBunsetsu(const SentenceRecord& sentence) {
    return !sentence.tree.constituents.empty();
}

/// The gold tree over the bunsetsu of the main run.
std::vector<UnitAnswer> answersFor(const SentenceRecord& gold, const RawBeside& raw,
                                   const Phrasing& phrasing) {
    const std::uint32_t units = phrasing.runs.front().clues.size();
    std::vector<UnitAnswer> answers;
    // Where a gold bunsetsu was divided, each part depends on the next.
    for (std::uint32_t unit = 0; unit < units; ++unit) {
        answers.push_back({.head = unit + 1 < units ? unit + 1 : noIndex});
    }
    for (std::uint32_t at = 0; at < gold.words.size(); ++at) {
        const auto& [head, relation] = gold.tree.dependencies[at];
        const std::uint32_t unit =
            raw.goldHeads[at] == at ? phrasing.unitsOfWord[raw.endOf(gold, at)].begin : noIndex;
        if (unit >= units - 1) {
            continue;
        }
        const std::uint32_t governor =
            head == noIndex ? noIndex
                            : phrasing.unitsOfWord[raw.wordsOfGold[raw.goldHeads[head]].end - 1].begin;
        answers[unit] = {};
        if (governor > unit && governor < units) {
            answers[unit] = {.head = governor, .relation = relation == unlabelled ? "" : relation};
            if (phrasing.traits[unit].isNounWithParticles) {
                renameClauseOfNoun(answers[unit].relation);
            }
        }
    }
    return answers;
}

void addScore(const SentenceRecord& gold, const RawBeside& raw, const SentenceSyntax& found,
              SyntaxTally& tally) {
    std::vector<std::uint32_t> unitOf;
    std::uint32_t units = 0;
    for (const bool starts : raw.starts()) {
        units += starts || units == 0 ? 1 : 0;
        unitOf.push_back(units - 1);
    }
    std::vector<Dependency> right(units);
    for (std::uint32_t at = 0; at < gold.words.size(); ++at) {
        if (const auto& [head, relation] = gold.tree.dependencies[at]; raw.goldHeads[at] == at) {
            right[unitOf[raw.wordsOfGold[at].begin]] = {
                head == noIndex ? noIndex : unitOf[raw.wordsOfGold[head].begin], relation};
        }
    }
    std::vector<std::string_view> relations(units);
    std::vector<bool> isMisplaced(units);
    for (std::uint32_t at = 0; at < found.words.size(); ++at) {
        const auto& [head, relation] = found.dependencies[at];
        const std::uint32_t governor = head == noIndex ? noIndex : unitOf[head];
        if (governor != unitOf[at] && relation != "punct") {
            relations[unitOf[at]] = relation;
            isMisplaced[unitOf[at]] = isMisplaced[unitOf[at]] || governor != right[unitOf[at]].head;
        }
    }
    for (std::uint32_t unit = 0; unit < units; ++unit) {
        if (right[unit].head == noIndex) {
            continue;
        }
        ++tally.units;
        if (!isMisplaced[unit] && !relations[unit].empty()) {
            ++tally.heads;
            tally.labelled += withoutSubtype(relations[unit]) == withoutSubtype(right[unit].relation) ? 1 : 0;
        }
    }
}

} // namespace

Analyser Japanese::learn(std::span<const SentenceRecord> treebank, const Company& company,
                         ParserSettings settings, Progress& progress) const {
    const bool someMarkBunsetsu = std::ranges::any_of(treebank, marksBunsetsu);
    const auto teachesAll = [&](const SentenceRecord& gold) {
        return marksBunsetsu(gold) || !someMarkBunsetsu;
    };
    ClassifierLessons boundaries;
    for (const SentenceRecord& gold : treebank) {
        progress.check();
        if (teachesAll(gold)) {
            const RawBeside raw(gold);
            Morphology(raw.words).addBoundaryLessons(raw.starts(), boundaries);
        }
    }
    Analyser analyser{.boundaries = Classifier(boundaries, settings.seed, progress), .company = company};
    // The rest is learnt in the bunsetsu that will be found, and not in the gold ones.
    std::vector<ParsingLesson> lessons;
    ClassifierLessons cases;
    for (const SentenceRecord& gold : treebank) {
        progress.check();
        const RawBeside raw(gold);
        Phrasing phrasing = Morphology(raw.words).phrase(analyser.boundaries);
        std::vector<UnitAnswer> answers = answersFor(gold, raw, phrasing);
        ParsedRun tree;
        for (UnitAnswer& answer : answers) {
            tree.push_back({{answer.head.value_or(noIndex), answer.relation}});
            answer.relation.resize(withoutSubtype(answer.relation).size());
        }
        if (teachesAll(gold)) {
            addCaseLessons(phrasing.traits, std::move(tree), company, cases);
        }
        if (answers.size() > 1) {
            lessons.push_back({std::move(phrasing.runs.front().clues), std::move(answers)});
        }
    }
    analyser.cases = Classifier(cases, settings.seed, progress);
    // A bunsetsu has more to it than a word, and a sentence has fewer of them.
    settings.shape = {.wordWidth = 96, .memoryWidth = 112, .arcWidth = 128, .relationWidth = 96, .layers = 2};
    settings.dropout = 0.3;
    analyser.parser = trainParser(lessons, company, settings, progress);
    return analyser;
}

SyntaxTally Japanese::score(const Analyser& analyser, std::span<const SentenceRecord> treebank) const {
    std::vector<RawBeside> raw;
    std::vector<SentenceSyntax> found;
    for (const SentenceRecord& gold : treebank) {
        found.push_back({raw.emplace_back(gold).words});
    }
    analyse(analyser, found, Rivals::Omitted);
    SyntaxTally tally;
    for (std::size_t index = 0; index < treebank.size(); ++index) {
        addScore(treebank[index], raw[index], found[index], tally);
    }
    return tally;
}

} // namespace sukima
