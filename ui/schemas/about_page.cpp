#include "ui/schemas/about_page.h"

#include "core/project/relatives.h"
#include "core/usage/schema_measures.h"

#include <QEvent>
#include <QFormLayout>

namespace sukima {

AboutPage::AboutPage(Document& document, SchemaFocus& focus)
    : FocusPage("about", document, focus),
      name_(field("name", tr("What you call this construction"), [this] { saveNote(); })),
      meaning_(
          field("meaning",
                tr("An induced schema is a pattern of form. It has no semantic pole until you give it one."),
                [this] { saveNote(); })),
      birth_(button("birth", tr("Show the pair that gave it"),
                    [this] {
                        follow({Page::Growth, to::GrowthStep{this->focus().explorer()->replay().birth(
                                                  found()->schema.value())}});
                    })),
      above_(new TableView("generalisations", tr("Generalisations"))),
      below_(new TableView("specialisations", tr("Specialisations"))) {
    const std::array<std::pair<QString, QString>, 4> titles{
        {{tr("Matches"), tr("repeats included")},
         {tr("Complexity"), tr("anchors + slots")},
         {tr("Schematicity"), tr("slots / (anchors + slots)")},
         {tr("Conventionality"), tr("ln(1 + matches) / ln(1 + sentences)")}}};
    QBoxLayout* figures = row({});
    for (std::size_t index = 0; index < titles.size(); ++index) {
        measures_[index] = label({}, "heading");
        figures->addWidget(card(column({row({label(titles[index].first), {}, measures_[index]}),
                                        paragraph(titles[index].second)}),
                                Theme::spacing),
                           1);
    }
    notes_->setAccessibleName(tr("Notes"));
    notes_->setTabChangesFocus(true);
    notes_->setMaximumHeight(Theme::scaled(58));
    auto* form = new QFormLayout;
    form->addRow(tr("Name"), row({{name_, 1}, birth_}));
    form->addRow(tr("Meaning"), meaning_);
    form->addRow(tr("Notes"), notes_);
    for (QWidget* editor : std::initializer_list<QWidget*>{name_, meaning_, notes_}) {
        editor->installEventFilter(this);
    }
    placeholder_ = new Placeholder("noAbout", column({figures, form, {row({{above_, 1}, {below_, 1}}), 1}}));
    setLayout(column({placeholder_}));
    relating_.showsIn({above_, below_});
    // What is typed is saved after a pause, so that not even a crash takes more than the last words.
    constexpr int pauseMilliseconds = 2000;
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &AboutPage::saveNote);
    connect(name_, &QLineEdit::textEdited, &pause_, qOverload<>(&QTimer::start));
    connect(meaning_, &QLineEdit::textEdited, &pause_, qOverload<>(&QTimer::start));
    connect(notes_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&document, &Document::idle, this, &AboutPage::invalidate);
    connect(&document, &Document::typedTextWanted, this, &AboutPage::saveNote);
    connect(above_, &TableView::activated, this, [this](std::uint32_t row) {
        follow(Link::toPattern(project().query(patternAt_[0](row)), Page::About));
    });
    connect(below_, &TableView::activated, this, [this](std::uint32_t row) {
        follow(Link::toPattern(project().query(patternAt_[1](row)), Page::About));
    });
}

bool AboutPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        saveNote();
    }
    return false;
}

void AboutPage::hideEvent(QHideEvent* /*event*/) {
    saveNote();
}

SchemaNote AboutPage::typedNote() const {
    return {name_->text().trimmed().toStdString(), meaning_->text().trimmed().toStdString(),
            notes_->toPlainText().trimmed().toStdString()};
}

void AboutPage::saveNote() {
    const SchemaNote typed = typedNote();
    if (!edited_ || typed == saved_) {
        return;
    }
    // Only the fields that were typed in: another program may have changed the others.
    const auto ifChanged = [&](std::string SchemaNote::* member) {
        return typed.*member == saved_.*member ? std::nullopt : std::optional(typed.*member);
    };
    const NoteChange change{ifChanged(&SchemaNote::name), ifChanged(&SchemaNote::meaning),
                            ifChanged(&SchemaNote::notes)};
    saved_ = typed;
    document().performOn(*edited_, tr("Describe the schema"), changeNote, change);
    report("named", qt(typed.name));
}

void AboutPage::showNote() {
    const bool isAnother = edited_ != found()->spelledQuery();
    if (isAnother) {
        saveNote();
    } else if (typedNote() != saved_ || document().waitingChanges() > 0) {
        return; // What is being typed, or is on its way to the file, is newer than the project.
    }
    const Constructions& constructions = *project().constructions;
    const SchemaNote& note = constructions.note(constructions.subjectOf(found()->query().pattern));
    edited_ = found()->spelledQuery();
    if (const SchemaNote stored{note.name, note.meaning, note.notes}; isAnother || stored != saved_) {
        name_->setText(qt(note.name));
        meaning_->setText(qt(note.meaning));
        notes_->setPlainText(qt(note.notes));
        saved_ = typedNote();
    }
}

void AboutPage::refresh() {
    if (!found()) {
        requireHits(placeholder_);
        return;
    }
    placeholder_->showContent();
    showNote();
    const std::uint32_t sentences =
        found()->subcorpus ? size32(found()->sentences) : project().corpus->sentences.size();
    const SchemaMeasures measures = SchemaMeasures::of(found()->query().pattern, found()->count, sentences);
    measures_[0]->setText(countText(found()->count));
    measures_[1]->setText(countText(measures.complexity));
    measures_[2]->setText(decimalText(measures.schematicity, 2));
    measures_[3]->setText(decimalText(measures.conventionality, 2));
    const Shared<TreeExplorer>& explorer = focus().explorer();
    birth_->setEnabled(explorer && explorer->project().grammar == found()->project.grammar &&
                       found()->schema && explorer->replay().birth(*found()->schema) != noIndex);
    if (explorer && partsChanged({explorer, found()})) {
        listRelatives();
    }
}

void AboutPage::listRelatives() {
    using Lists = std::array<Shared<std::vector<SchemaId>>, 2>;
    relating_.run(
        [explorer = focus().explorer(), pattern = found()->subject()](Progress& progress) {
            Relatives relatives = relativesOf(explorer->project(), pattern, progress);
            return Lists{share(std::move(relatives.above)), share(std::move(relatives.below))};
        },
        [this, explorer = focus().explorer()](const Lists& lists) {
            for (std::size_t side = 0; side < lists.size(); ++side) {
                const Message title = side == 0 ? Message::tr("More abstract: all its generalisations")
                                                : Message::tr("More specific: all its specialisations");
                (side == 0 ? above_ : below_)->setData(schemaTable(explorer, lists[side], {title}));
                patternAt_[side] = [explorer, ids = lists[side]](std::uint32_t row) {
                    return explorer->tree().pattern((*ids)[row]);
                };
            }
        });
}

} // namespace sukima
