#pragma once

#include "ui/derivations/analysis_lists.h"
#include "ui/derivations/derivation_views.h"
#include "ui/derivations/question_bar.h"
#include "ui/derivations/word_strip.h"

namespace sukima {

/// One sentence: its readings, the questions that tell them apart, and the verdict.
class SentencePage : public Panel {
    Q_OBJECT

public:
    explicit SentencePage(Document& document);

    void open(const Link& link) override;

Q_SIGNALS:
    void nextWanted();

protected:
    void refresh() override;

private:
    QLayout* makeVerdictRow();
    void connectParts();
    void parseTyped(const QString& text, bool keepsBoundaries);
    void setSentence(const to::Parse& sentence);
    void analyseAgain();
    void showAnalysis(Shared<Analysed> analysed);
    void showQuestion(std::uint32_t question);
    void showSelection();
    void showSummary();
    void showNews();

    /// Shows the changed decision at once, and saves it.
    void decide(const QString& title, const DecisionChange& change);
    void giveAnswers(const std::vector<Constraint>& answers);
    void takeBack(std::uint32_t answer);
    void giveVerdict(Verdict verdict);
    void askParaphrase();
    void addSchema(const Pattern& schema);

    QLineEdit* sentence_;
    QComboBox* scoring_;
    QCheckBox* details_;
    WordStrip* strip_ = new WordStrip;
    QuestionBar* question_ = new QuestionBar;
    QLabel* summary_ = called("summary", label({}, "muted"));
    Banner* news_ = new Banner("sentenceNews");
    AnalysisLists* lists_ = new AnalysisLists;
    std::map<Verdict, QPushButton*> verdicts_;
    QPushButton* paraphrase_ = nullptr;
    DerivationViews* views_;
    Placeholder* placeholder_;
    AnalysisRequest request_;
    WrittenWords written_; ///< The sentence of `request_`.
    Shared<Analysed> analysed_;
    const char* awaitedAction_ = nullptr; ///< Reported to lessons with the next analysis.
    LatestTask analysing_;
    LatestTask dividing_;
};

} // namespace sukima
