#pragma once

#include "ui/document/panel.h"
#include "ui/widgets/figure_view.h"

namespace sukima {

/// One sentence's tree, in which a word's tag, lemma, head and relation can be corrected.
class SyntaxPane : public QWidget {
    Q_OBJECT

public:
    explicit SyntaxPane(Document& document);

    /// The chosen word stays chosen while the sentence is the same one.
    void showSentence(const Shared<Corpus>& corpus, std::optional<std::uint32_t> index);

private:
    void showSyntax(SentenceId id, TreeOrigin origin, const Shared<SentenceSyntax>& syntax);
    void chooseWord(std::uint32_t word);
    void fillForm();
    void fillArc(std::uint32_t word);
    void dropWord(std::uint32_t word, QPointF shift);
    void applyForm();
    void correct(WordCorrection correction);

    Document& document_;
    FigureView* tree_;
    QLabel* hint_ = called("syntaxHint", label({}, "muted"));
    QLabel* word_ = called("chosenWord", label({}, "heading"));
    QComboBox* tag_;
    QLineEdit* lemma_;
    QComboBox* head_;
    QComboBox* relation_;
    QWidget* arcForm_;
    QWidget* form_;
    SentenceId id_ = noIndex;
    Shared<SentenceSyntax> syntax_;
    std::optional<std::uint32_t> chosen_;
    LatestTask analysing_;
};

} // namespace sukima
