#include "ui/derivations/analysis_lists.h"

namespace sukima {
namespace {

enum ListTab : std::uint8_t { DerivationsTab, QuestionsTab, AnswersTab };

/// The current row, then any other that is selected.
std::vector<std::uint32_t> rowsToShow(const TableView& table, std::uint32_t current) {
    std::vector<std::uint32_t> rows{current};
    for (const std::uint32_t row : table.selectedRows()) {
        if (row != current && rows.size() == 1) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// The selected question stays so until something is decided, however often the lists are made again.
std::uint32_t placeOfQuestion(const Analysed& before, std::uint32_t selected, const Analysed& next) {
    if (before.decision() != next.decision() || selected >= before.analysis.questions.size()) {
        return 0;
    }
    const std::vector<Question>& questions = next.analysis.questions;
    const auto same =
        std::ranges::find(questions, before.analysis.questions[selected].phrase, &Question::phrase);
    return same == questions.end() ? 0 : static_cast<std::uint32_t>(same - questions.begin());
}

} // namespace

AnalysisLists::AnalysisLists()
    : readings_(new TableView("readings", tr("Readings"))),
      derivations_(new TableView("derivationTable", tr("Ranked derivations"))),
      questions_(new TableView("questions", tr("Questions"))),
      answers_(new TableView("answers", tr("Your answers"))),
      pages_(tabs("deciding", {{{}, derivations_}, {{}, questions_}, {{}, answers_}})) {
    setLayout(column({split("decidingSplit", Qt::Vertical, {{readings_, 6}, {pages_, 5}})}));
    answers_->addRowAction(tr("Take it back"), {QKeySequence::Delete}, [this] {
        if (const std::optional<std::uint32_t> row = answers_->currentRow()) {
            Q_EMIT answerTakenBack(*row);
        }
    });
    connect(readings_, &TableView::currentChanged, this, &AnalysisLists::followReadings);
    connect(derivations_, &TableView::currentChanged, this, &AnalysisLists::followDerivations);
    connect(questions_, &TableView::currentChanged, this, [this](std::uint32_t question) {
        question_ = question;
        Q_EMIT questionSelected(question);
    });
    connect(readings_, &TableView::endReached, this, [this] {
        if (analysed_->analysis.hasMore) {
            Q_EMIT moreReadingsWanted();
        }
    });
    connect(derivations_, &TableView::endReached, this, [this] {
        if (analysed_->analysis.groups[selection_.front().group].hasMore) {
            Q_EMIT moreDerivationsWanted();
        }
    });
}

RowPlace AnalysisLists::placeOfSelectionIn(const Analysed& next) const {
    const RowPlace usual = acceptedFirst(next.analysis).front();
    if (!analysed_ || analysed_->words != next.words ||
        analysed_->decision().answers != next.decision().answers) {
        return usual;
    }
    const std::vector<Analysis::Group>& groups = next.analysis.groups;
    const auto group = std::ranges::find(
        groups, analysed_->analysis.groups[selection_.front().group].brackets, &Analysis::Group::brackets);
    if (group == groups.end()) {
        return usual;
    }
    const Derivation& selected = rowAt(analysed_->analysis, selection_.front()).derivation;
    const auto row = std::ranges::find_if(
        group->rows, [&](const Analysis::Row& listed) { return listed.derivation.sameAs(selected); });
    const bool isKept = row != group->rows.end() && analysed_->project.grammar == next.project.grammar &&
                        analysed_->analysis.request.scoring == next.analysis.request.scoring;
    return {static_cast<std::uint32_t>(group - groups.begin()),
            isKept ? static_cast<std::uint32_t>(row - group->rows.begin()) : group->chosenRow.value_or(0)};
}

void AnalysisLists::showAnalysis(Shared<Analysed> analysed) {
    const RowPlace place = placeOfSelectionIn(*analysed);
    const bool isLonger = analysed_ && analysed_->decision() == analysed->decision() &&
                          (analysed->analysis.request.depth > analysed_->analysis.request.depth ||
                           analysed->analysis.request.readings > analysed_->analysis.request.readings);
    const TableView::Position position = isLonger ? TableView::Position::Kept : TableView::Position::Top;
    question_ = analysed_ ? placeOfQuestion(*analysed_, question_, *analysed) : 0;
    analysed_ = std::move(analysed);
    selection_ = {place};
    const Analysis& analysis = analysed_->analysis;
    const bool hasReadings = analysis.request.scoring == Scoring::Guided;
    readings_->setVisible(hasReadings);
    readings_->setData(hasReadings ? readingTable(analysed_) : Table(), position);
    questions_->setData(questionTable(analysed_));
    questions_->select(question_);
    answers_->setData(answerTable(analysed_));
    pages_->setTabVisible(QuestionsTab, hasReadings);
    pages_->setTabText(QuestionsTab, tr("Questions (%1)").arg(analysis.questions.size()));
    pages_->setTabText(AnswersTab, tr("Answers (%1)").arg(analysed_->decision().answers.size()));
    showDerivations(position);
    if (!isLonger) {
        readings_->select(place.group);
    }
}

void AnalysisLists::focusList() {
    (readings_->isHidden() ? derivations_ : readings_)->setFocus();
}

void AnalysisLists::showDerivations(TableView::Position position) {
    const RowPlace place = selection_.front();
    constexpr std::size_t mostDigits = 6;
    const std::string& count = analysed_->analysis.groups[place.group].derivationCount;
    pages_->setTabText(DerivationsTab,
                       tr("Derivations (%1)")
                           .arg(count.size() <= mostDigits ? exactCountText(count)
                                                           : powerOfTenText(std::log10(std::stod(count)))));
    derivations_->setData(derivationTable(analysed_, place.group), position);
    if (position == TableView::Position::Top) {
        derivations_->select(place.row);
    }
}

void AnalysisLists::followReadings(std::uint32_t current) {
    selection_.clear();
    for (const std::uint32_t group : rowsToShow(*readings_, current)) {
        selection_.push_back({group, analysed_->analysis.groups[group].chosenRow.value_or(0)});
    }
    showDerivations(TableView::Position::Top);
    Q_EMIT selectionChanged();
}

void AnalysisLists::followDerivations(std::uint32_t current) {
    const std::uint32_t group = selection_.front().group;
    selection_.clear();
    for (const std::uint32_t row : rowsToShow(*derivations_, current)) {
        selection_.push_back({group, row});
    }
    Q_EMIT selectionChanged();
}

} // namespace sukima
