#include "ui/derivations/decisions_page.h"

#include "core/publish/tables/derivations.h"
#include "core/publish/tree_exports.h"
#include "core/support/files.h"
#include "ui/corpus/import_filters.h"
#include "ui/widgets/exporting.h"

namespace sukima {

DecisionsPage::DecisionsPage(Document& document)
    : Panel("decisions", document), table_(new TableView("decisionTable", tr("Decisions"))),
      curve_(new Plot("agreementCurve", tr("Held-out agreement"))) {
    QPushButton* exportTrees = button("exportTreebank", tr("Export the treebank…"), [this] {
        exportFile(this, tr("Export the treebank"), {tr("Penn brackets (*.mrg)")},
                   [saved = project()](const std::filesystem::path& path, Progress&) {
                       writeBytes(path, treebankText(saved));
                   });
    });
    listed_ = new Placeholder("noDecisions",
                              column({split("decisionsSplit", Qt::Horizontal,
                                            {{table_, 3}, {column({agreement_, {curve_, 1}}), 2}})}));
    placeholder_ = new Placeholder("noTreeToTeach",
                                   column({row({{replayed_, 1},
                                                button("teach", tr("Learn from a treebank…"),
                                                       [this] { askForTreebank(this, this->document()); }),
                                                exportTrees}),
                                           {listed_, 1}}));
    setLayout(column({placeholder_}));
    replaying_.showsIn({table_});
    connect(table_, &TableView::activated, this,
            [this](std::uint32_t row) { follow(Link::toSentence((*decisions_)[row].words)); });
}

void DecisionsPage::refresh() {
    if (!offerTree(placeholder_) ||
        !partsChanged({project().decisions, project().grammar, project().ranking})) {
        return;
    }
    replayed_->setText(project().taught->empty() ? QString() : tr("The ranking has learnt from a treebank."));
    if (project().decisions->empty()) {
        replaying_.cancel();
        listed_->explain(
            tr("You have decided no sentence yet. Each decision improves the ranking of the others."),
            tr("Open the queue"), [this] { follow(Page::Queue); });
        return;
    }
    showAgreement();
    replaying_.run(
        [listed = project()](Progress& progress) {
            return Replayed{listed.decisions, share(decidedTexts(listed)),
                            share(replayOutcomes(listed.parser(), *listed.decisions, progress))};
        },
        [this](const Replayed& replayed) { showDecisions(replayed); });
}

void DecisionsPage::showDecisions(const Replayed& replayed) {
    const auto& [decisions, texts, outcomes] = replayed;
    decisions_ = decisions;
    const auto count = [&](ReplayOutcome outcome) {
        return countText(real(std::ranges::count(*replayed.outcomes, outcome)));
    };
    replayed_->setText(
        tr("Replayed on today's schemas — same: %1, changed: %2, ambiguous again: %3, no longer possible: %4")
            .arg(count(ReplayOutcome::Same), count(ReplayOutcome::Changed),
                 count(ReplayOutcome::AmbiguousAgain), count(ReplayOutcome::Impossible)));
    listed_->showContent();
    table_->setData(decisionTable(texts, decisions, outcomes), TableView::Position::Kept);
}

void DecisionsPage::showAgreement() {
    const std::vector<Agreement> points = agreementCurve(project().ranking->foresight);
    PlotSeries recent;
    for (const Agreement& point : points) {
        recent.add(point.decided, 100 * point.share);
    }
    curve_->setData({{tr("Sentences decided"), PlotAxis::Scale::Whole},
                     {tr("Agreement, %"), PlotAxis::Scale::FromZero},
                     {recent}});
    agreement_->setText(
        points.empty()
            ? QString()
            : tr("Held-out agreement: %1. That is how many of your answers and attachments the first reading "
                 "had right before the ranking learnt from that sentence, over the last %2 sentences.")
                  .arg(percentText(points.back().share))
                  .arg(points.back().sentences));
}

void askForTreebank(QWidget* parent, Document& document) {
    askFiles(parent, FileWish::OneFile, DecisionsPage::tr("Learn from a treebank"), importFilters(),
             [&document](const QStringList& files, int) {
                 document.apply(DecisionsPage::tr("Learn from a treebank"),
                                [path = pathOf(files.front())](const Snapshot& before, Progress& progress) {
                                    return teach(before,
                                                 readSentencesLike(*before.corpus, path,
                                                                   importDefaults(*before.corpus), progress),
                                                 0, defaultSeed, progress);
                                });
             });
}

} // namespace sukima
