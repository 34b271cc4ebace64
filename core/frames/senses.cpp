#include "core/frames/senses.h"

#include "core/frames/word_groups.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

// These numbers were chosen on the development contrasts.
constexpr Emphasis ofObjects{
    .verbsAsObject = 1, .verbsAsSubject = 0.5F, .neighbours = 0.7F, .spelling = 0.5F};
constexpr Emphasis ofAnyNouns{.verbsAsObject = 1, .verbsAsSubject = 1, .neighbours = 1, .spelling = 0.5F};
constexpr float ofOwnSubjects = 0.8F;
constexpr double leastAgreement = 0.05;

/// More steps would only fit the objects to their few subjects again.
constexpr std::uint32_t refiningSteps = 10;
constexpr Regularisation heldToGroups{.evenShare = 0.002F, .kinCounts = 6};

/// Each object's company elsewhere, and then the subjects that it has with this verb.
Jagged<NounCompany::Entry> companyOfObjects(const Clauses& clauses, const SpelledTuples& data) {
    const Vocabulary& objects = data.words[ObjectColumn];
    std::vector<std::uint64_t> meetings;
    for (std::uint32_t row = 0; row < data.table.size(); ++row) {
        if (const Tuple tuple = data.table[row]; !contains(tuple, noIndex)) {
            meetings.push_back(pairKey(tuple[ObjectColumn], tuple[SubjectColumn]));
        }
    }
    const Jagged<NounCompany::Entry> subjects =
        mutualInformation(countMeetings(objects.size(), std::move(meetings)));
    const std::uint32_t verb = clauses.verbs.spellings.find(data.words[VerbColumn][0]);
    Jagged<NounCompany::Entry> company;
    for (std::uint32_t object = 0; object < objects.size(); ++object) {
        for (const NounCompany::Entry entry : subjects[object]) {
            company.push({clauses.company.featureCount() + entry.feature, entry.weight * ofOwnSubjects});
        }
        company.addRow(clauses.company.of(clauses.nouns.spellings.find(objects[object]), ofObjects, verb));
    }
    return company;
}

/// A pool is like many words, and at its full weight would draw them all into its group.
std::vector<double> withPoolsCapped(const Vocabulary& words, std::vector<double> counts) {
    constexpr double mostOfPool = 4;
    for (std::uint32_t word = 0; word < words.size(); ++word) {
        counts[word] = isPool(words[word]) ? std::min(counts[word], mostOfPool) : counts[word];
    }
    return counts;
}

/// A class has the stability of the groups that its objects came from.
std::vector<double> stabilityOfClasses(const LatentClasses& classes, const WordGroups& groups) {
    std::vector<double> sums(classes.classCount());
    std::vector<double> weights(classes.classCount());
    for (std::uint32_t object = 0; object < groups.ofWord.size(); ++object) {
        for (std::size_t index = 0; index < sums.size() && groups.ofWord[object] != noIndex; ++index) {
            const double weight = classes.wordGivenClass(ObjectColumn, object)[index];
            sums[index] += weight * groups.stability[groups.ofWord[object]];
            weights[index] += weight;
        }
    }
    std::ranges::transform(sums, weights, sums.begin(),
                           [](double sum, double weight) { return ratio(sum, weight); });
    return sums;
}

} // namespace

std::vector<std::uint32_t> groupNouns(const Clauses& clauses, const Vocabulary& words,
                                      std::span<const double> counts, std::uint64_t seed) {
    Jagged<NounCompany::Entry> company;
    for (std::uint32_t word = 0; word < words.size(); ++word) {
        const std::uint32_t noun = clauses.nouns.spellings.find(words[word]);
        company.addRow(noun == noIndex ? std::vector<NounCompany::Entry>()
                                       : clauses.company.of(clauses.nouns.usual[noun], ofAnyNouns));
    }
    return groupWords(company, counts, {.seed = seed}).ofWord;
}

ClassFit fitSenses(const Clauses& clauses, SpelledTuples data, const FitSettings& settings,
                   Progress& progress, const StepListener& listener) {
    const std::vector<double> counts = data.table.wordCounts(ObjectColumn);
    GroupRequest request{.groups = settings.classes, .isTested = true, .seed = settings.seed};
    request.searches = settings.restarts > 0 ? settings.restarts : request.searches;
    WordGroups groups = groupWords(companyOfObjects(clauses, data),
                                   withPoolsCapped(data.words[ObjectColumn], counts), request);
    const bool hasEnough = std::reduce(counts.begin(), counts.end()) >= fewestExamples;
    if (settings.classes == 0 && (!hasEnough || groups.agreement < leastAgreement)) {
        groups.ofWord.assign(counts.size(), noIndex);
    }
    progress.check();
    data.table.columns[ObjectColumn].kin = kinOfGroups(groups.ofWord);
    data.table.columns[SubjectColumn].kin = kinOfGroups(
        groupNouns(clauses, data.words[SubjectColumn], data.table.wordCounts(SubjectColumn), settings.seed));

    const EmData sorted(data.table);
    Em em(sorted, std::max({settings.classes, groupCountOf(groups.ofWord), 1U}), heldToGroups, settings.seed,
          EmStart{ObjectColumn, groups.ofWord});
    std::vector<double> course = em.run(refiningSteps, progress, [&](double objective) {
        if (listener) {
            listener(0, objective);
        }
    });
    ClassFit fit =
        finishedFit(std::move(data), settings, heldToGroups, {std::move(em).result(), std::move(course)});
    if (hasEnough && fit.classes.classCount() > 1) {
        fit.stability = stabilityOfClasses(fit.classes, groups);
    }
    return fit;
}

} // namespace sukima
