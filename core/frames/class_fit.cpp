#include "core/frames/class_fit.h"

#include "core/support/limits.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

constexpr std::uint32_t mostRestarts = 100;

std::uint32_t usualRestarts(std::uint32_t rows) {
    if (rows > 1'000'000) {
        return 1;
    }
    if (rows >= 20'000) {
        return 2;
    }
    return rows < 5000 ? 10 : 4;
}

std::vector<double> stabilityOf(const LatentClasses& classes, std::span<const EmRun> others) {
    std::vector<double> stability(others.empty() ? 0 : classes.classCount());
    for (const EmRun& other : others) {
        const std::size_t count = other.classes.classCount();
        const std::vector<double> similarities = classSimilarities(classes, other.classes);
        for (std::size_t index = 0; index < stability.size(); ++index) {
            stability[index] +=
                std::ranges::max(std::span(similarities).subspan(index * count, count)) / real(others.size());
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

ClassFit finishedFit(SpelledTuples data, const FitSettings& settings, Regularisation regularisation,
                     EmRun run) {
    ClassFit fit{.settings = settings,
                 .classes = settings.classes == 0 ? withoutCollapsed(std::move(run.classes))
                                                  : std::move(run.classes),
                 .regularisation = regularisation,
                 .course = std::move(run.course),
                 .checksum = data.checksum()};
    fit.words = std::move(data.words);
    fit.classes.roundForSaving();
    fit.logLikelihood = fit.classes.logLikelihood(data.table);
    fit.collapsed = settings.classes == 0 ? 0 : collapsedClasses(fit.classes);
    return fit;
}

ClassFit fitClasses(SpelledTuples data, const FitSettings& settings, const Tuning& tuning, Progress& progress,
                    const StepListener& listener) {
    progress.begin(Message::tr("Fitting %1 classes").arg(tuning.classCount));
    const std::uint32_t restarts =
        settings.restarts > 0 ? settings.restarts : usualRestarts(data.table.size());
    std::vector<EmRun> runs = runRestarts(EmData(data.table), tuning.classCount, tuning.regularisation,
                                          restarts, settings.seed, progress, listener);
    const bool hasEnough = std::reduce(data.table.counts.begin(), data.table.counts.end()) >= fewestExamples;
    ClassFit fit = finishedFit(std::move(data), settings, tuning.regularisation, std::move(runs.front()));
    fit.evidence = tuning.evidence;
    if (hasEnough && fit.classes.classCount() > 1) {
        fit.stability = stabilityOf(fit.classes, std::span(runs).subspan(1));
    }
    return fit;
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

} // namespace sukima
