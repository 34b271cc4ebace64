#include "ui/schemas/growth_dialogs.h"

#include "core/schema/phrase_growth.h"
#include "core/support/limits.h"
#include "ui/figures/schema_figures.h"

#include <QFormLayout>

namespace sukima {

GrowthOptionsDialog::GrowthOptionsDialog(QWidget* parent, Document& document) : QDialog(parent) {
    const Shared<Growth> growth = document.project().growth;
    const GrowthSettings settings =
        document.project().growthSettings.value_or(usualGrowth(*document.project().corpus));
    constexpr int longest = limits::parsedWords;
    QComboBox* units =
        choice("units", tr("Grow from"), {tr("Whole sentences, as in the paper"), tr("Clauses and phrases")});
    QComboBox* distance = choice(
        "distance", tr("Distance"),
        {tr("Edit distance, as in the paper"), tr("Relative distance, which gives more specific schemas")});
    QSpinBox* least =
        numberBox("minWords", tr("Shortest sentence"), {1, longest, static_cast<int>(settings.minWords)});
    QSpinBox* most =
        numberBox("maxWords", tr("Longest sentence"), {1, longest, static_cast<int>(settings.maxWords)});
    QSpinBox* rounds = numberBox("maxRounds", tr("Rounds"), {0, 99, static_cast<int>(settings.maxRounds)});
    QComboBox* forms = choice("forms", tr("Compare words by"), {tr("Surface forms"), tr("Lemmas")});
    QCheckBox* ignoresCase = checkBox("ignoresCase", tr("Ignore letter case"));
    distance->setCurrentIndex(static_cast<int>(settings.distance));
    rounds->setSpecialValueText(tr("All"));
    forms->setCurrentIndex(settings.identity.byLemma ? 1 : 0);
    ignoresCase->setChecked(settings.identity.ignoringCase);

    auto* form = new QFormLayout;
    form->addRow(tr("Grow from"), units);
    form->addRow(tr("Distance"), distance);
    form->addRow(tr("Rounds"), row({rounds, {}}));
    const std::array ofSentences{boxed(row({least, label(QStringLiteral("–")), most, {}})),
                                 boxed(row({forms, ignoresCase, {}}))};
    form->addRow(tr("Words in a sentence"), ofSentences[0]);
    form->addRow(tr("Compare words by"), ofSentences[1]);
    const auto showWhatApplies = [=] {
        for (QWidget* controls : ofSentences) {
            form->setRowVisible(controls, static_cast<Units>(units->currentIndex()) == Units::Sentences);
        }
    };
    units->setCurrentIndex(static_cast<int>(settings.units));
    connect(units, &QComboBox::currentIndexChanged, this, [=](int chosen) {
        const GrowthSettings usual =
            static_cast<Units>(chosen) == Units::Phrases ? GrowthSettings::forPhrases() : GrowthSettings();
        distance->setCurrentIndex(static_cast<int>(usual.distance));
        showWhatApplies();
    });
    const QString last =
        growth && !growth->tree.isOfPhrases()
            ? tr("The present tree grew from %1 different sentences, and left out %2 for their length.")
                      .arg(countText(growth->usedSentences), countText(growth->leftOut)) +
                  '\n'
            : QString();
    layOutDialog(this, tr("Grow the tree"),
                 column({form, paragraph(last + tr("Your added, banned, starred and named schemas, your "
                                                   "marks and your decisions are all kept."))}),
                 tr("Grow"));
    showWhatApplies();
    connect(this, &QDialog::accepted, &document, [=, &document] {
        GrowthSettings chosen{.distance = static_cast<DistanceKind>(distance->currentIndex()),
                              .maxRounds = valueOf(rounds),
                              .units = static_cast<Units>(units->currentIndex())};
        if (chosen.units == Units::Sentences) {
            chosen.minWords = valueOf(least);
            chosen.maxWords = valueOf(most);
            chosen.identity = {forms->currentIndex() == 1, ignoresCase->isChecked()};
        }
        document.grow(chosen);
    });
}

PairDialog::PairDialog(QWidget* parent, Document& document, const to::TwoTexts& typed)
    : QDialog(parent), document_(document), first_(field("first", tr("A sentence or a pattern"))),
      second_(field("second", tr("Another sentence or pattern"))),
      alignment_(new FigureView("alignment", tr("The pair and their schema"))),
      add_(layOutDialog(this, tr("Abstract two sentences or schemas"),
                        column({first_, second_, {alignment_, 1}, outcome_}), tr("Add the schema"))) {
    resize(Theme::scaled(820), Theme::scaled(380));
    abstracting_.showsIn({alignment_});
    first_->setText(typed.first);
    second_->setText(typed.second);
    connect(first_, &QLineEdit::textChanged, this, &PairDialog::abstract);
    connect(second_, &QLineEdit::textChanged, this, &PairDialog::abstract);
    connect(this, &QDialog::accepted, this, [this] {
        document_.performOn({document_.project().query(result_), document_.project().identity()},
                            tr("Add the schema"), changeNote, NoteChange{.isAdded = true});
        Q_EMIT document_.linkFollowed(Link::toPattern(document_.project().query(result_), Page::Tree));
    });
    abstract();
}

void PairDialog::abstract() {
    add_->setEnabled(false);
    if (first_->text().trimmed().isEmpty() || second_->text().trimmed().isEmpty()) {
        abstracting_.cancel();
        outcome_->setText(tr("Type two, or select two rows of the corpus or of the schema list and choose "
                             "“Abstract the two selected” from their menu."));
        return;
    }
    abstracting_.run(
        [project = document_.project(),
         typed = std::array{first_->text().toStdString(), second_->text().toStdString()}](Progress&) {
            const AlignedPair aligned = abstractTyped(project, typed);
            return std::pair(alignmentFigure(aligned, true), aligned.result);
        },
        [this](std::pair<Figure, Pattern> result) {
            alignment_->setFigure(std::move(result.first));
            result_ = std::move(result.second);
            const bool isSchema = result_.slotCount() > 0 && result_.elements.size() > 1;
            outcome_->setText(
                isSchema ? qt(result_.runningText())
                         : tr("These two give no schema: they are the same, or no word can be kept."));
            add_->setEnabled(isSchema);
            Q_EMIT document_.acted(QStringLiteral("abstracted"), outcome_->text());
        },
        [this](const QString& message) { outcome_->setText(message); });
}

} // namespace sukima
