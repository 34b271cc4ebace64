#include "core/frames/senses.h"

#include "core/frames/tightness.h"
#include "core/frames/word_groups.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

#include <set>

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

/// Each object's company elsewhere, and then the subjects that it has in `table`, which is the verb's.
Jagged<NounCompany::Entry> withOwnSubjects(const Clauses& clauses,
                                           const Jagged<NounCompany::Entry>& elsewhere,
                                           const TupleTable& table) {
    std::vector<std::uint64_t> meetings;
    for (std::uint32_t row = 0; row < table.size(); ++row) {
        if (const Tuple tuple = table[row]; !contains(tuple, noIndex)) {
            meetings.push_back(pairKey(tuple[ObjectColumn], tuple[SubjectColumn]));
        }
    }
    const Jagged<NounCompany::Entry> subjects =
        mutualInformation(countMeetings(elsewhere.size(), std::move(meetings)));
    Jagged<NounCompany::Entry> company;
    for (std::uint32_t object = 0; object < elsewhere.size(); ++object) {
        for (const NounCompany::Entry entry : subjects[object]) {
            company.push({clauses.company.featureCount() + entry.feature, entry.weight * ofOwnSubjects});
        }
        company.addRow(elsewhere[object]);
    }
    return company;
}

Jagged<NounCompany::Entry> companyOfObjects(const Clauses& clauses, const SpelledTuples& data) {
    const std::uint32_t verb = clauses.verbs.spellings.find(data.words[VerbColumn][0]);
    Jagged<NounCompany::Entry> elsewhere;
    for (std::uint32_t object = 0; object < data.words[ObjectColumn].size(); ++object) {
        elsewhere.addRow(clauses.company.of(clauses.nouns.spellings.find(data.words[ObjectColumn][object]),
                                            ofObjects, verb));
    }
    return withOwnSubjects(clauses, elsewhere, data.table);
}

/// The object of a random clause that occurs about so often, and is not `taken`; noIndex if none turns up.
std::uint32_t drawNoun(const Clauses& clauses, double count, std::set<std::uint32_t>& taken, Random& random) {
    constexpr int mostDraws = 300;
    for (int draw = 0; draw < mostDraws; ++draw) {
        // A small corpus may have no noun that is nearly as common.
        const double leeway = 1.5 + draw / 50.0;
        const std::uint32_t noun = clauses.all[random.below(size32(clauses.all))].words[ObjectColumn];
        if (noun != noIndex && clauses.pools.countsAs[noun] == noun &&
            clauses.nouns.counts[noun] <= count * leeway && clauses.nouns.counts[noun] * leeway >= count &&
            taken.insert(noun).second) {
            return noun;
        }
    }
    return noIndex;
}

/// The same for a verb that takes anything: each object gives way to another noun that is as common, and the
/// subjects are shuffled.
Jagged<NounCompany::Entry> companyByChance(const Clauses& clauses, const SpelledTuples& data,
                                           Random& random) {
    const std::uint32_t verb = clauses.verbs.spellings.find(data.words[VerbColumn][0]);
    const std::vector<double> counts = data.table.wordCounts(ObjectColumn);
    std::set<std::uint32_t> taken;
    for (std::uint32_t object = 0; object < counts.size(); ++object) {
        taken.insert(clauses.nouns.spellings.find(data.words[ObjectColumn][object]));
    }
    Jagged<NounCompany::Entry> elsewhere;
    for (std::uint32_t object = 0; object < counts.size(); ++object) {
        const double others =
            clauses.nouns.counts[clauses.nouns.spellings.find(data.words[ObjectColumn][object])] -
            counts[object];
        const std::uint32_t noun = drawNoun(clauses, std::max(others, 1.0), taken, random);
        const Emphasis withoutVerbs{.neighbours = ofObjects.neighbours, .spelling = ofObjects.spelling};
        elsewhere.addRow(noun == noIndex
                             ? std::vector<NounCompany::Entry>()
                             : clauses.company.of(noun, others > 0 ? ofObjects : withoutVerbs, verb));
    }
    TupleTable shuffled = data.table;
    const std::vector<std::uint32_t> order = random.permutation(shuffled.size());
    for (std::size_t row = 0; row < order.size(); ++row) {
        shuffled.words[row * tripleColumns.size() + SubjectColumn] = data.table[order[row]][SubjectColumn];
    }
    return withOwnSubjects(clauses, elsewhere, shuffled);
}

/// The median of the groups, where a verb takes anything.
double tightnessByChance(const Clauses& clauses, const SpelledTuples& data, std::span<const double> counts,
                         const GroupRequest& request) {
    constexpr std::size_t draws = 4;
    std::vector<double> all{0};
    for (const std::vector<double>& some : mapEach(draws, [&](std::uint32_t draw) {
             Random random(extendHash(request.seed, draw));
             const Jagged<NounCompany::Entry> company = companyByChance(clauses, data, random);
             return tightnessOfGroups(
                 company, counts,
                 groupWords(company, counts, {.groups = request.groups, .seed = request.seed}).ofWord);
         })) {
        all.insert(all.end(), some.begin(), some.end());
    }
    std::ranges::sort(all);
    return all[all.size() / 2];
}

/// A pool is like many words, and at its full weight would draw them all into its group.
std::vector<double> withPoolsCapped(const Vocabulary& words, std::vector<double> counts) {
    constexpr double mostOfPool = 4;
    for (std::uint32_t word = 0; word < words.size(); ++word) {
        counts[word] = isPool(words[word]) ? std::min(counts[word], mostOfPool) : counts[word];
    }
    return counts;
}

/// A group that is no tighter than chance has a stability of 0.
WordGroups testedGroups(const Clauses& clauses, const SpelledTuples& data, const FitSettings& settings) {
    GroupRequest request{.groups = settings.classes, .isTested = true, .seed = settings.seed};
    request.searches = settings.restarts > 0 ? settings.restarts : request.searches;
    const std::vector<double> counts =
        withPoolsCapped(data.words[ObjectColumn], data.table.wordCounts(ObjectColumn));
    const Jagged<NounCompany::Entry> company = companyOfObjects(clauses, data);
    WordGroups groups = groupWords(company, counts, request);
    const std::vector<double> tightness = tightnessOfGroups(company, counts, groups.ofWord);
    const double byChance = tightnessByChance(clauses, data, counts, request);
    for (std::size_t group = 0; group < tightness.size(); ++group) {
        groups.stability[group] = tightness[group] > byChance ? groups.stability[group] : 0;
    }
    return groups;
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
    WordGroups groups = testedGroups(clauses, data, settings);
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
