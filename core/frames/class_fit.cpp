#include "core/frames/class_fit.h"

#include "core/frames/word_lookup.h"
#include "core/support/limits.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

/// Tuning and testing take a sample of a larger table.
constexpr std::uint32_t mostTunedRows = 300'000;
constexpr std::uint32_t mostRestarts = 100;

std::uint32_t usualRestarts(std::uint32_t rows) {
    if (rows > 1'000'000) {
        return 1;
    }
    return rows < 5000 ? 10 : 4;
}

std::vector<double> stabilityOf(std::span<const EmRun> runs) {
    const std::uint32_t count = runs.front().classes.classCount();
    std::vector<double> stability(runs.size() > 1 ? count : 0);
    for (const EmRun& other : runs.subspan(1)) {
        const std::vector<double> similarities = classSimilarities(runs.front().classes, other.classes);
        for (std::size_t index = 0; index < count; ++index) {
            stability[index] += std::ranges::max(std::span(similarities).subspan(index * count, count)) /
                                real(runs.size() - 1);
        }
    }
    return stability;
}

void saveReals(std::span<const double> values, BlobWriter& blob) {
    blob.number(values.size());
    for (const double value : values) {
        blob.exactReal(value);
    }
}

std::vector<double> loadReals(BlobReader& blob) {
    std::vector<double> values(blob.count());
    std::ranges::generate(values, [&] { return blob.exactReal(); });
    return values;
}

/// Tunes on nine tenths of the table, and tests on the rest.
Tuning tuneAndTest(const TupleTable& table, const FitSettings& settings, FrameFit& frames,
                   Progress& progress) {
    std::vector<std::uint32_t> sample = Random(settings.seed).permutation(table.size());
    keepFirst(sample, mostTunedRows);
    std::ranges::sort(sample);
    const TupleSplit test = splitTuples(table.select(sample), 0, 10, settings.seed);
    progress.begin(Message::tr("Choosing the settings on held-out triples"));
    Tuning tuning = tune(test.training, {settings.classes}, settings.isPlain, settings.seed, progress);

    progress.begin(Message::tr("Testing on held-out triples"));
    const auto fitOn = [&](const TupleTable& training) {
        return std::move(runRestarts(EmData(training), tuning.classCount, tuning.regularisation,
                                     training.size() < 5000 ? 4 : 1, settings.seed, progress)
                             .front()
                             .classes);
    };
    runTogether({[&] {
                     if (test.heldOut.size() > 0) {
                         frames.disambiguation = disambiguate(fitOn(test.training), test, settings.seed);
                     }
                 },
                 [&] {
                     const TupleSplit split = splitTuples(
                         test.training, 0, test.training.size() < 2000 ? 5 : 10, settings.seed + 1);
                     if (split.heldOut.size() == 0) {
                         return;
                     }
                     const LatentClasses classes = fitOn(split.training);
                     for (const SuggestionModel model : allSuggestionModels) {
                         progress.check();
                         frames.reciprocalRanks[static_cast<std::size_t>(model)] =
                             meanReciprocalRank(classes, split.heldOut, ObjectColumn, model, 300);
                     }
                 }});
    return tuning;
}

} // namespace

void checkFitSettings(const FitSettings& settings, std::uint32_t distinctTuples) {
    if (settings.classes > limits::classes || settings.restarts > mostRestarts) {
        throw Error(Message::tr("A fit has at most %1 classes and %2 restarts.")
                        .arg(limits::classes)
                        .arg(mostRestarts));
    }
    if (settings.classes > distinctTuples) {
        throw Error(
            Message::tr(
                "%1 classes are more than the %2 different examples to fit them to. Ask for fewer classes.")
                .arg(settings.classes)
                .arg(distinctTuples));
    }
}

ClassFit fitClasses(SpelledTuples data, const FitSettings& settings, const Tuning& tuning, Progress& progress,
                    const StepListener& listener) {
    progress.begin(Message::tr("Fitting %1 classes").arg(tuning.classCount));
    const std::uint32_t restarts =
        settings.restarts > 0 ? settings.restarts : usualRestarts(data.table.size());
    std::vector<EmRun> runs = runRestarts(EmData(data.table), tuning.classCount, tuning.regularisation,
                                          restarts, settings.seed, progress, listener);
    ClassFit fit{.settings = settings,
                 .regularisation = tuning.regularisation,
                 .evidence = tuning.evidence,
                 .course = runs.front().course,
                 .stability = stabilityOf(runs),
                 .checksum = data.checksum()};
    fit.words = std::move(data.words);
    fit.classes = std::move(runs.front().classes);
    fit.classes.roundForSaving();
    fit.logLikelihood = fit.classes.logLikelihood(data.table);
    fit.collapsed = collapsedClasses(fit.classes);
    return fit;
}

FrameFit fitFrames(const Corpus& corpus, const TripleChoice& choice, std::vector<std::string> verbs,
                   const FitSettings& settings, Progress& progress, const StepListener& listener) {
    progress.begin(Message::tr("Gathering the triples"));
    SpelledTuples data = requireTriples(corpus, choice);
    if (!verbs.empty()) {
        for (std::string& verb : verbs) {
            verb = data.words[VerbColumn][requireWord(
                data.words[VerbColumn], data.table.wordCounts(VerbColumn), VerbColumn, verb, corpus.lexicon)];
        }
        data = selectTriples(corpus, choice, verbs);
    }
    if (data.table.size() == 1) {
        throw Error(Message::tr("There is only one triple, and clustering needs at least two. Import more "
                                "text, or choose more verbs."));
    }
    checkFitSettings(settings, data.table.size());
    FrameFit frames{std::move(verbs)};
    const Tuning tuning = tuneAndTest(data.table, settings, frames, progress);
    frames.fit = fitClasses(std::move(data), settings, tuning, progress, listener);
    return frames;
}

SuggestionModel FrameFit::defaultModel() const {
    // Ties go to the last, Bayes, whose scores are probabilities.
    const auto best = std::max_element(reciprocalRanks.rbegin(), reciprocalRanks.rend());
    return static_cast<SuggestionModel>(reciprocalRanks.rend() - best - 1);
}

void ClassFit::save(BlobWriter& blob) const {
    for (const std::uint64_t number : std::initializer_list<std::uint64_t>{
             settings.classes, settings.isPlain ? 1U : 0U, settings.restarts, settings.seed,
             regularisation.sixteenths, collapsed, checksum, evidence.size()}) {
        blob.number(number);
    }
    for (const ClassCountEvidence& point : evidence) {
        blob.number(point.classCount);
        blob.exactReal(point.gain);
    }
    blob.real(regularisation.evenShare);
    blob.real(regularisation.kinCounts);
    blob.exactReal(logLikelihood);
    saveReals(course, blob);
    saveReals(stability, blob);
    classes.save(blob);
    for (const Vocabulary& column : words) {
        for (std::uint32_t word = 0; word < column.size(); ++word) {
            blob.text(column[word]);
        }
    }
}

ClassFit ClassFit::load(BlobReader& blob) {
    ClassFit fit{
        {blob.below(limits::classes + 1), blob.below(2) == 1, blob.below(mostRestarts + 1), blob.number()}};
    fit.regularisation.sixteenths = blob.below(untempered + 1);
    fit.collapsed = blob.below(limits::classes + 1);
    fit.checksum = blob.number();
    fit.evidence.resize(blob.below(limits::classes));
    std::ranges::generate(
        fit.evidence, [&] { return ClassCountEvidence{blob.below(limits::classes + 1), blob.exactReal()}; });
    fit.regularisation.evenShare = blob.real(0, 1000);
    fit.regularisation.kinCounts = blob.real(0, 1000);
    fit.logLikelihood = blob.exactReal();
    fit.course = loadReals(blob);
    fit.stability = loadReals(blob);
    fit.classes = LatentClasses::load(blob);
    requireIntact(fit.stability.empty() || fit.stability.size() == fit.classes.classCount());
    for (const std::vector<double>& counts : fit.classes.counts) {
        Vocabulary& column = fit.words.emplace_back();
        for (std::uint32_t word = 0; word < counts.size(); ++word) {
            requireIntact(column.add(blob.text()) == word);
        }
    }
    return fit;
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
