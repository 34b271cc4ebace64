#include "ui/classes/evidence_page.h"

#include "ui/document/fit_choice.h"

namespace sukima {

EvidencePage::EvidencePage()
    : accuracy_(new TableView("accuracy", tr("Held-out results"))),
      classCounts_(new Plot("classCounts", tr("The evidence for each number of classes"))),
      course_(new Plot("course", tr("Convergence"))) {
    setObjectName("evidence");
    setLayout(column({settings_, {row({{accuracy_, 1}, {column({classCounts_, course_}), 1}}), 1}}));
}

void EvidencePage::showFit(const FrameFit& frames) {
    const ClassFit& fit = frames.fit;
    const Disambiguation& test = frames.disambiguation;
    settings_->setText(tr("Temperature %1, even share %2, counts from kin %3. Log-likelihood %4 after %5 "
                          "steps. Pseudo-disambiguation pits the true object of each of %6 held-out triples, "
                          "which tuning never saw, against one of similar frequency.")
                           .arg(decimalText(fit.regularisation.temperature(), 2),
                                decimalText(fit.regularisation.evenShare, 2),
                                decimalText(fit.regularisation.kinCounts, 0),
                                decimalText(fit.logLikelihood, 1), countText(real(fit.course.size())),
                                countText(test.trials)));
    using Entry = std::pair<QString, Value>;
    std::vector<Entry> entries;
    if (test.trials > 0) {
        entries = {{tr("Pseudo-disambiguation: these classes"), Value::share(test.byClasses)},
                   {tr("By verb-object counts alone"), Value::share(test.byVerbCounts)},
                   {tr("By subject-object counts alone"), Value::share(test.bySubjectCounts)},
                   {tr("By the object's frequency alone"), Value::share(test.byFrequency)}};
    }
    for (const SuggestionModel model : allSuggestionModels) {
        entries.emplace_back(tr("Reciprocal rank: %1").arg(suggestionModelTitle(model, frames)),
                             Value::decimal(frames.reciprocalRanks[static_cast<std::size_t>(model)], 3));
    }
    const auto rows = share(std::move(entries));
    accuracy_->setData({size32(*rows),
                        {Column::of(rows, tr("Measure"), -1, [](const Entry& entry) { return entry.first; }),
                         Column::of(
                             rows, tr("Value"), 70, [](const Entry& entry) { return entry.second; },
                             tr("Pseudo-disambiguation is the share of trials that the true object wins, "
                                "ties counting half. Reciprocal rank is the mean of 1 / its rank among all "
                                "objects, on a tuning split."))}});

    PlotSeries gains;
    for (const ClassCountEvidence& point : fit.evidence) {
        gains.add(point.classCount, point.gain);
    }
    classCounts_->setData({{tr("Classes"), PlotAxis::Scale::Logarithmic},
                           {tr("Held-out gain, bits")},
                           {gains},
                           {},
                           fit.classes.classCount()});
    classCounts_->setVisible(!fit.evidence.empty());
    PlotSeries steps;
    for (const double objective : fit.course) {
        steps.add(real(steps.x.size() + 1), objective);
    }
    course_->setData({{tr("EM step"), PlotAxis::Scale::Whole}, {tr("Objective")}, {steps}});
}

} // namespace sukima
