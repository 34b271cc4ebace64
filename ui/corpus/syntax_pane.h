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

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showSyntax(const Shared<Corpus>& corpus, std::uint32_t index, const Shared<SentenceSyntax>& syntax);
    [[nodiscard]] QString hint() const;
    [[nodiscard]] Figure figure() const;
    void chooseWord(std::uint32_t word);
    void fillForm();
    void fillArc(std::uint32_t word);
    /// What was changed in the form is also applied when another word or sentence is chosen.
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
    Shared<Corpus> corpus_; ///< Null while no sentence is on show.
    SentenceId id_ = noIndex;
    TreeOrigin origin_ = TreeOrigin::File;
    bool isEdited_ = false;
    Word shownWord_; ///< As the form was filled, like the next.
    std::optional<Dependency> shownArc_;
    Shared<SentenceSyntax> syntax_;
    std::optional<std::uint32_t> chosen_;
    LatestTask analysing_;
};

} // namespace sukima
