#include "core/frames/frame_fit.h"

#include "core/frames/senses.h"
#include "core/frames/word_groups.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

/// Tuning and testing take a sample of a larger table.
constexpr std::uint32_t mostTunedRows = 300'000;

using Fitter = std::function<LatentClasses(const TupleTable&)>;

TupleSplit testSplit(const TupleTable& table, std::uint64_t seed) {
    std::vector<std::uint32_t> sample = Random(seed).permutation(table.size());
    keepFirst(sample, mostTunedRows);
    std::ranges::sort(sample);
    return splitTuples(table.select(sample), 0, 10, seed);
}

void testOnHeldOut(const TupleSplit& test, const Fitter& fitOn, std::uint64_t seed, FrameFit& frames,
                   Progress& progress) {
    constexpr std::size_t mostRanked = 300;
    progress.begin(Message::tr("Testing on held-out triples"));
    if (test.heldOut.size() == 0) {
        return;
    }
    const LatentClasses classes = fitOn(test.training);
    frames.disambiguation = disambiguate(classes, test, seed);
    for (const SuggestionModel model : paperModels) {
        progress.check();
        frames.reciprocalRanks[static_cast<std::size_t>(model)] =
            meanReciprocalRank(classes, test.heldOut, ObjectColumn, model, mostRanked);
    }
}

void fitOneVerb(const Clauses& clauses, const SpelledTuples& data, const FitSettings& settings,
                FrameFit& frames, Progress& progress, const StepListener& listener) {
    progress.begin(Message::tr("Finding the senses"));
    frames.fit = fitSenses(clauses, data, settings, progress, listener);
    const auto fitOn = [&](const TupleTable& training) {
        return fitSenses(clauses, {data.words, training}, settings, progress).classes;
    };
    testOnHeldOut(testSplit(data.table, settings.seed), fitOn, settings.seed, frames, progress);
}

void fitByEm(SpelledTuples data, const FitSettings& settings, FrameFit& frames, Progress& progress,
             const StepListener& listener) {
    const TupleSplit test = testSplit(data.table, settings.seed);
    progress.begin(Message::tr("Choosing the settings on held-out triples"));
    const Tuning tuning = tune(test.training, {settings.classes}, settings.isPlain, settings.seed, progress);
    const auto fitOn = [&](const TupleTable& training) {
        return std::move(runRestarts(EmData(training), tuning.classCount, tuning.regularisation,
                                     training.size() < 5000 ? 4 : 1, settings.seed, progress)
                             .front()
                             .classes);
    };
    testOnHeldOut(test, fitOn, settings.seed, frames, progress);
    frames.fit = fitClasses(std::move(data), settings, tuning, progress, listener);
}

} // namespace

FrameFit fitFrames(const Clauses& clauses, std::vector<std::string> verbs, const FitSettings& settings,
                   Progress& progress, const StepListener& listener) {
    FrameFit frames;
    for (std::string& verb : verbs) {
        verb = clauses.verbs[clauses.require(VerbColumn, verb)];
        if (!contains(frames.verbs, verb)) {
            frames.verbs.push_back(verb);
        }
    }
    SpelledTuples data = clauses.requireTuples(frames.verbs);
    checkFitSettings(settings, data.table.size());
    if (frames.verbs.size() == 1 && !settings.isPlain) {
        fitOneVerb(clauses, data, settings, frames, progress, listener);
        return frames;
    }
    if (!frames.verbs.empty()) {
        for (const TripleColumn column : {SubjectColumn, ObjectColumn}) {
            data.table.columns[column].kin = kinOfGroups(
                groupNouns(clauses, data.words[column], data.table.wordCounts(column), settings.seed));
        }
    }
    fitByEm(std::move(data), settings, frames, progress, listener);
    return frames;
}

double FrameFit::exampleCount() const {
    const std::vector<double>& counts = fit.classes.counts[ObjectColumn];
    return std::reduce(counts.begin(), counts.end());
}

Support FrameFit::support() const {
    if (const Support ofFirst = supportOf(0); ofFirst != Support::Firm && ofFirst != Support::Tentative) {
        return ofFirst;
    }
    double firm = 0;
    for (std::uint32_t index = 0; index < fit.classes.classCount(); ++index) {
        firm += supportOf(index) == Support::Firm ? fit.classes.priors[index] : 0;
    }
    return 2 * firm >= 1 ? Support::Firm : Support::Tentative;
}

Support FrameFit::supportOf(std::uint32_t latentClass) const {
    constexpr double leastFirm = 0.7;
    constexpr double fewestInFirm = 8;
    const double examples = exampleCount();
    if (examples < fewestExamples) {
        return Support::TooFew;
    }
    if (fit.classes.classCount() == 1) {
        return Support::OneClass;
    }
    if (fit.stability.empty()) {
        return Support::Untested;
    }
    return fit.stability[latentClass] >= leastFirm &&
                   fit.classes.priors[latentClass] * examples >= fewestInFirm
               ? Support::Firm
               : Support::Tentative;
}

void FrameFit::save(BlobWriter& blob) const {
    fit.save(blob);
    blob.number(disambiguation.trials);
    for (const double value :
         {disambiguation.byClasses, disambiguation.byVerbCounts, disambiguation.bySubjectCounts,
          disambiguation.byFrequency, reciprocalRanks[0], reciprocalRanks[1], reciprocalRanks[2]}) {
        blob.exactReal(value);
    }
    blob.number(verbs.size());
    for (const std::string& verb : verbs) {
        blob.text(verb);
    }
}

FrameFit FrameFit::load(BlobReader& blob) {
    FrameFit frames{
        {},
        ClassFit::load(blob),
        {blob.below(UINT32_MAX), blob.exactReal(), blob.exactReal(), blob.exactReal(), blob.exactReal()},
        {blob.exactReal(), blob.exactReal(), blob.exactReal()}};
    requireIntact(frames.fit.words.size() == 3);
    for (std::uint64_t verbs = blob.number(); verbs > 0; --verbs) {
        frames.verbs.emplace_back(blob.text());
    }
    return frames;
}

} // namespace sukima
