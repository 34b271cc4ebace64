#include "ui/corpus/syntax_pane.h"

#include "core/publish/syntax_terms.h"
#include "core/publish/tables/syntax.h"
#include "core/support/ordering.h"
#include "ui/figures/dependency_figure.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace sukima {
namespace {

/// Its items may be far longer than the row has room for.
QComboBox* narrowChoice(const char* name, const QString& description) {
    constexpr int characters = 10;
    constexpr int listWidth = 380;
    QComboBox* box = choice(name, description, {});
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->setMaxVisibleItems(20);
    box->view()->setMinimumWidth(Theme::scaled(listWidth));
    return box;
}

} // namespace

SyntaxPane::SyntaxPane(Document& document)
    : document_(document), tree_(new FigureView("syntaxTree", tr("The sentence's tree"))),
      tag_(narrowChoice("wordTag", tr("Part of speech"))),
      lemma_(field("wordLemma", tr("Lemma"), [this] { applyForm(); })),
      head_(narrowChoice("wordHead", tr("The word that it depends on"))),
      relation_(narrowChoice("wordRelation", tr("Its relation to that word"))),
      arcForm_(boxed(
          row({label(tr("Head"), "muted"), {head_, 2}, label(tr("Relation"), "muted"), {relation_, 3}}))),
      form_(boxed(row({word_,
                       label(tr("Tag"), "muted"),
                       {tag_, 2},
                       label(tr("Lemma"), "muted"),
                       {lemma_, 1},
                       {arcForm_, 5},
                       button("correctWord", tr("Correct"), [this] { applyForm(); })}))) {
    setObjectName("syntax");
    for (std::size_t tag = 0; tag < enumNames<PartOfSpeech>.size(); ++tag) {
        tag_->addItem(termWithTitle(enumNames<PartOfSpeech>[tag], tagTitle(static_cast<PartOfSpeech>(tag))));
    }
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setFixedHeight(form_->sizeHint().height());
    tree_->setSpotsLinkable();
    connect(tree_, &FigureView::spotClicked, this, [this](int, std::uint32_t word) { chooseWord(word); });
    connect(tree_, &FigureView::spotLinked, this, [this](std::uint32_t word, std::uint32_t head) {
        chooseWord(word);
        correct({.word = word, .head = head});
    });
    const auto noteEdit = [this] { isEdited_ = true; };
    connect(lemma_, &QLineEdit::textEdited, this, noteEdit);
    for (const QComboBox* box : {tag_, head_, relation_}) {
        connect(box, &QComboBox::activated, this, noteEdit);
    }
    connect(&document, &Document::typedTextWanted, this, &SyntaxPane::applyForm);
    analysing_.showsIn({tree_, form_});
    setLayout(column({{tree_, 1}, hint_, form_}));
    showSentence(nullptr, std::nullopt);
}

void SyntaxPane::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        applyForm();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SyntaxPane::showSentence(const Shared<Corpus>& corpus, std::optional<std::uint32_t> index) {
    if (!index || corpus->origins[*index].id != id_) {
        applyForm();
    }
    if (!index) {
        analysing_.cancel();
        showSyntax(nullptr, 0, share(SentenceSyntax()));
        return;
    }
    analysing_.run([corpus, at = *index](Progress&) { return share(syntaxWithRivals(*corpus, at)); },
                   [this, corpus, at = *index](const Shared<SentenceSyntax>& syntax) {
                       showSyntax(corpus, at, syntax);
                   });
}

void SyntaxPane::showSyntax(const Shared<Corpus>& corpus, std::uint32_t index,
                            const Shared<SentenceSyntax>& syntax) {
    const SentenceId id = corpus ? corpus->origins[index].id : noIndex;
    const bool isSame = id == id_ && syntax_ && formsOf(syntax_->words) == formsOf(syntax->words);
    corpus_ = corpus;
    id_ = id;
    origin_ = corpus ? corpus->trees.origin(index) : TreeOrigin::File;
    syntax_ = syntax;
    chosen_ = isSame ? chosen_ : std::nullopt;
    isEdited_ = isEdited_ && isSame;
    const double oldTop = tree_->figure().bounds().top();
    if (isSame) {
        tree_->updateFigure(figure());
    } else {
        tree_->setFigure(figure());
    }
    if (tree_->figure().bounds().top() < oldTop) {
        tree_->refit();
    }
    hint_->setText(hint());
    if (!isEdited_) {
        fillForm();
    }
}

QString SyntaxPane::hint() const {
    if (syntax_->words.empty()) {
        return tr("Select a sentence to see its tree.");
    }
    if (syntax_->dependencies.empty()) {
        return tr("This sentence has no tree. Click a word to give it a tag or a lemma.");
    }
    return tr("%1 To correct a word, click it or drag it onto its head. Space and Enter choose one too.")
        .arg(translated(originTitle(origin_)));
}

Figure SyntaxPane::figure() const {
    return dependencyFigure(*syntax_, chosen_, isAnalysers(origin_));
}

void SyntaxPane::chooseWord(std::uint32_t word) {
    applyForm();
    chosen_ = word;
    tree_->updateFigure(figure());
    fillForm();
}

void SyntaxPane::fillForm() {
    hint_->setVisible(!chosen_);
    form_->setVisible(chosen_.has_value());
    if (!chosen_) {
        return;
    }
    const Word& word = syntax_->words[*chosen_];
    word_->setText(word_->fontMetrics().elidedText(qt(word.form), Qt::ElideRight, Theme::scaled(180)));
    shownWord_ = word;
    shownArc_.reset();
    tag_->setCurrentIndex(static_cast<int>(word.tag));
    lemma_->setText(qt(word.lemma));
    arcForm_->setVisible(!syntax_->dependencies.empty());
    if (!syntax_->dependencies.empty()) {
        fillArc(*chosen_);
    }
}

void SyntaxPane::fillArc(std::uint32_t word) {
    const Dependency& arc = syntax_->dependencies[word];
    shownArc_ = arc;
    head_->clear();
    for (std::uint32_t number = 0; number <= syntax_->words.size(); ++number) {
        const std::uint32_t head = headFromNumber(number);
        if (head == word) {
            continue;
        }
        QString text = head == noIndex
                           ? tr("None: it heads the sentence")
                           : QStringLiteral("%1 %2").arg(number).arg(qt(syntax_->words[head].form));
        if (const auto rival = std::ranges::find(syntax_->rivals[word], head, &Rival::head);
            rival != syntax_->rivals[word].end()) {
            text += QStringLiteral(" — ") + percentText(rival->probability);
        }
        head_->addItem(text, number);
    }
    head_->setCurrentIndex(head_->findData(numberedHead(arc.head)));

    std::vector<std::string> relations = usualRelations();
    const Vocabulary& inCorpus = corpus_->trees.relations();
    for (std::uint32_t id = 0; id < inCorpus.size(); ++id) {
        if (!contains(relations, inCorpus[id])) {
            relations.emplace_back(inCorpus[id]);
        }
    }
    // The choice of head makes a root.
    std::erase_if(relations, [&](const std::string& relation) {
        return relation != arc.relation && (relation == "root" || relation == unlabelled);
    });
    relation_->clear();
    for (const std::string& relation : relations) {
        relation_->addItem(termWithTitle(relation, relationTitle(relation)), qt(relation));
    }
    relation_->setCurrentIndex(relation_->findData(qt(arc.relation)));
}

/// Only what the user changed is sent.
void SyntaxPane::applyForm() {
    if (!std::exchange(isEdited_, false) || !chosen_) {
        return;
    }
    WordCorrection correction{*chosen_};
    const Word& word = shownWord_;
    if (const auto tag = static_cast<PartOfSpeech>(indexOf(tag_)); tag != word.tag) {
        correction.tag = tag;
    }
    if (std::string lemma = lemma_->text().toStdString(); lemma != word.lemma) {
        correction.lemma = std::move(lemma);
    }
    if (shownArc_) {
        const Dependency& arc = *shownArc_;
        if (const std::uint32_t head = headFromNumber(head_->currentData().toUInt()); head != arc.head) {
            correction.head = head;
        }
        if (std::string relation = relation_->currentData().toString().toStdString();
            relation != arc.relation) {
            correction.relation = std::move(relation);
        }
    }
    if (correction.tag || correction.lemma || correction.head || correction.relation) {
        correct(std::move(correction));
    }
}

void SyntaxPane::correct(WordCorrection correction) {
    correction.form = syntax_->words[correction.word].form;
    document_.perform(tr("Correct a word"), correctWord, id_, correction);
}

} // namespace sukima
