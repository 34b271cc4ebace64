#include "core/project/senses_in_words.h"

#include "core/project/clause_cache.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/text/unicode.h"

#include <set>

namespace sukima {
namespace {

/// One that shows the class at a glance: it has the most typical object that any has, and is short.
std::optional<ClauseInstance> briefExample(const Corpus& corpus, std::span<const ClauseInstance> examples,
                                           std::span<const std::string> objects) {
    constexpr double handyLength = 10;
    constexpr double forNoSubject = 8;
    constexpr double forEachRank = 6;
    const auto cost = [&](const ClauseInstance& example) {
        const double rank = real(std::ranges::find(objects, example.words.object) - objects.begin());
        const double length =
            example.sentence == noIndex ? handyLength : real(corpus.sentences[example.sentence].size());
        return std::pair(example.sentence == noIndex, std::abs(length - handyLength) + forEachRank * rank +
                                                          (example.words.subject.empty() ? forNoSubject : 0));
    };
    return examples.empty() ? std::nullopt : std::optional(std::ranges::min(examples, {}, cost));
}

/// Kin lend a subject classes that it was never seen in, so a verb's senses name only the subjects of their
/// own examples.
std::vector<std::uint32_t> attestedSubjects(const Clauses& clauses, const ClassFit& fit,
                                            std::uint32_t latentClass,
                                            std::span<const ClauseInstance> examples) {
    std::set<std::uint32_t> seen;
    for (const ClauseInstance& example : examples) {
        seen.insert(
            wordInFit(clauses, fit, SubjectColumn, clauses.nouns.spellings.find(example.words.subject)));
    }
    seen.erase(noIndex);
    std::vector<std::uint32_t> subjects =
        typicalWords(fit, SubjectColumn, latentClass, fit.words[SubjectColumn].size());
    std::erase_if(subjects, [&](std::uint32_t subject) { return !seen.contains(subject); });
    return subjects.empty() ? std::vector(seen.begin(), seen.end()) : subjects;
}

} // namespace

bool isStale(const Snapshot& project, const FrameFit& frames, Progress& progress) {
    return clausesOf(project, progress)->tuples(frames.verbs).checksum() != frames.fit.checksum;
}

std::uint32_t wordInFit(const Clauses& clauses, const ClassFit& fit, TripleColumn column,
                        std::uint32_t word) {
    if (word == noIndex) {
        return noIndex;
    }
    const std::uint32_t itself = fit.words[column].find(clauses.wordsOf(column)[word]);
    if (itself != noIndex || column == VerbColumn || clauses.pools.countsAs[word] == noIndex) {
        return itself;
    }
    return fit.words[column].find(clauses.nouns[clauses.pools.countsAs[word]]);
}

std::vector<std::vector<ClauseInstance>> examplesOfClasses(const Snapshot& project, const FrameFit& frames,
                                                           std::size_t most, Progress& progress) {
    constexpr std::size_t mostConsidered = 300'000;
    const Shared<Clauses> clauses = clausesOf(project, progress);
    const LatentClasses& classes = frames.fit.classes;
    std::vector<std::uint32_t> verbs;
    for (std::uint32_t verb = 0; verb < clauses->verbs.size(); ++verb) {
        verbs.push_back(wordInFit(*clauses, frames.fit, VerbColumn, verb));
    }
    // Whether it lacks a sentence; how unlikely its object is in the class; whether it lacks a subject.
    using Rank = std::tuple<bool, float, bool, std::uint32_t>;
    std::vector<std::vector<Rank>> ranks(classes.classCount());
    std::size_t considered = 0;
    for (std::uint32_t index = 0; index < clauses->all.size() && considered < mostConsidered; ++index) {
        progress.check();
        const Clause& clause = clauses->all[index];
        if (verbs[clause.words[VerbColumn]] == noIndex) {
            continue;
        }
        const std::array words{wordInFit(*clauses, frames.fit, SubjectColumn, clause.words[SubjectColumn]),
                               verbs[clause.words[VerbColumn]],
                               wordInFit(*clauses, frames.fit, ObjectColumn, clause.words[ObjectColumn])};
        if (words[ObjectColumn] == noIndex) {
            continue;
        }
        ++considered;
        const std::vector<double> joint = classes.joint(words);
        const auto likeliest = static_cast<std::size_t>(std::ranges::max_element(joint) - joint.begin());
        ranks[likeliest].emplace_back(clause.sentence == noIndex,
                                      -classes.wordGivenClass(ObjectColumn, words[ObjectColumn])[likeliest] *
                                          classes.wordGivenClass(VerbColumn, words[VerbColumn])[likeliest],
                                      words[SubjectColumn] == noIndex, index);
    }
    return mapEach(ranks.size(), [&](std::uint32_t latentClass) {
        std::vector<Rank>& ranked = ranks[latentClass];
        std::ranges::sort(ranked);
        keepFirst(ranked, most);
        std::vector<ClauseInstance> examples;
        for (const Rank& rank : ranked) {
            examples.push_back(instanceOf(*clauses, clauses->all[std::get<3>(rank)]));
        }
        return examples;
    });
}

std::vector<std::uint32_t> classesWith(const Snapshot& project, FitId id, std::string_view typed,
                                       Progress& progress) {
    constexpr double leastShare = 0.15;
    const Shared<Clauses> clauses = clausesOf(project, progress);
    const ClassFit& fit = project.frameFit(id).second->fit;
    std::vector<double> shares;
    for (std::uint32_t index = 0; index < fit.classes.classCount(); ++index) {
        const bool isNamedSo =
            foldCase(project.notebook->className({id, index})).find(foldCase(trim(typed))) !=
            std::string::npos;
        shares.push_back(isNamedSo ? 1 : 0);
    }
    for (const TripleColumn column : tripleColumns) {
        if (const std::uint32_t word = wordInFit(*clauses, fit, column, clauses->find(column, typed));
            word != noIndex) {
            std::ranges::transform(shares, fit.classes.classGivenWord(column, word), shares.begin(),
                                   [](double one, double other) { return std::max(one, other); });
        }
    }
    std::vector<std::uint32_t> found =
        orderByDescending(shares.size(), [&](std::uint32_t index) { return shares[index]; });
    const double enough = std::min(leastShare, shares[found.front()]);
    std::erase_if(found, [&](std::uint32_t index) { return shares[index] == 0 || shares[index] < enough; });
    return found;
}

std::vector<Sense> sensesOf(const Snapshot& project, FitId id, const FrameFit& frames, Progress& progress) {
    constexpr std::size_t wordsShown = 6;
    constexpr std::size_t examplesCompared = 1000;
    const Shared<Clauses> clauses = clausesOf(project, progress);
    const std::vector<std::vector<ClauseInstance>> examples =
        examplesOfClasses(project, frames, examplesCompared, progress);
    return mapEach(examples.size(), [&](std::uint32_t index) {
        Sense sense{project.notebook->className({id, index}), frames.fit.classes.priors[index],
                    frames.supportOf(index)};
        for (const TripleColumn column : tripleColumns) {
            std::vector<std::uint32_t> words =
                column == SubjectColumn && frames.verbs.size() == 1
                    ? attestedSubjects(*clauses, frames.fit, index, examples[index])
                    : typicalWords(frames.fit, column, index, wordsShown);
            keepFirst(words, wordsShown);
            for (const std::uint32_t word : words) {
                sense.typical[column].emplace_back(frames.fit.words[column][word]);
            }
        }
        sense.example = briefExample(*project.corpus, examples[index], sense.typical[ObjectColumn]);
        return sense;
    });
}

} // namespace sukima
