#include "ui/schemas/schemas_workspace.h"

#include "ui/schemas/about_page.h"
#include "ui/schemas/concordance_page.h"
#include "ui/schemas/growth_dialogs.h"
#include "ui/schemas/growth_page.h"
#include "ui/schemas/network_page.h"
#include "ui/schemas/schema_list.h"
#include "ui/schemas/similar_page.h"
#include "ui/schemas/slot_classes_page.h"
#include "ui/schemas/slots_page.h"
#include "ui/schemas/tree_page.h"

namespace sukima {

SchemasWorkspace::SchemasWorkspace(Document& document)
    : Panel("schemas", document), focus_(document),
      pattern_(styled(field("pattern", tr("Type a pattern, such as 「XからXがXされた」 or “kick X in the X”"),
                            [this] { search(); }),
                      "large")),
      anywhere_(checkBox(
          "anywhere", tr("Anywhere"), [this] { search(); },
          tr("Match inside sentences, not only whole ones. A slot at the edge then takes one word, unless it "
             "has a length."))),
      star_(flagButton("star", tr("★ Star"),
                       tr("Starred schemas make up the construction network and the report."),
                       &SchemaNote::isStarred)),
      ban_(
          flagButton("ban", tr("Ban"), tr("Keep the parser from using this schema."), &SchemaNote::isBanned)),
      add_(flagButton("add", tr("Add"), tr("Let the parser use this schema, whatever the tree grows."),
                      &SchemaNote::isAdded)),
      header_(boxed(row({heading_, matches_, {}, star_, ban_, add_}))) {
    pattern_->setToolTip(plainTip(tr("X is a slot. X{2} or X{1,3} limits its length, and X:NOUN its head. "
                                     "\\X is the word X. Spaces set the word boundaries.")));
    auto* list = new SchemaList(document, focus_);
    pages_ = tabs("schemaPages", {{tr("Tree"), new TreePage(document, focus_)},
                                  {tr("Growth"), new GrowthPage(document, focus_)},
                                  {tr("About"), new AboutPage(document, focus_)},
                                  {tr("Concordance"), new ConcordancePage(document, focus_)},
                                  {tr("Slots"), new SlotsPage(document, focus_)},
                                  {tr("Slot classes"), new SlotClassesPage(document, focus_)},
                                  {tr("Similar"), new SimilarPage(document, focus_)},
                                  {tr("Network"), new NetworkPage(document, focus_)}});
    rememberPages(pages_, Area::Schemas);
    header_->hide();
    setLayout(column(
        {row({{pattern_, 1},
              anywhere_,
              button(
                  "pair", tr("Abstract two…"), [this] { open({Area::Schemas, "pair"}); },
                  tr("Pick any two sentences or schemas, and see the schema that they give.")),
              button("growOptions", tr("Grow…"),
                     [this] { (new GrowthOptionsDialog(this, this->document()))->open(); })}),
         problem_,
         stale_,
         {split("schemasSplit", Qt::Horizontal, {{list, 3}, {column({header_, {pages_, 1}}), 7}}), 1}}));
    connect(list, &SchemaList::chosen, this, &SchemasWorkspace::choose);
    connect(&focus_, &SchemaFocus::foundChanged, this, &SchemasWorkspace::showFound);
    connect(&focus_, &SchemaFocus::failed, this, [this](const QString& message) { problem_->say(message); });
    connect(&focus_, &SchemaFocus::explorerChanged, this, [this] {
        if (const Shared<TreeExplorer>& explorer = focus_.explorer();
            explorer && !shown_ && !explorer->mostTelling().empty()) {
            shown_ = Query{explorer->tree().pattern(explorer->mostTelling().front())};
            focus_.show(*shown_);
        }
    });
}

QPushButton* SchemasWorkspace::flagButton(const char* name, const QString& text, const QString& tip,
                                          bool SchemaNote::* flag) {
    QPushButton* toggle = button(name, text, {}, tip);
    toggle->setCheckable(true);
    connect(toggle, &QPushButton::clicked, this, [this, name, text, flag](bool isOn) {
        const Pattern pattern = focus_.found()->subject();
        document().editNotebook(text, [pattern, flag, isOn](Notebook& notebook) {
            notebook.schemas[pattern.text()].*flag = isOn;
        });
        report(name, qt(pattern.runningText()));
    });
    return toggle;
}

void SchemasWorkspace::refresh() {
    flagStaleTree(stale_);
    focus_.refresh();
}

void SchemasWorkspace::open(const Link& link) {
    if (link.page == "pair") {
        (new PairDialog(this, document(), link.typed))->open();
        return;
    }
    if (link.query) {
        shown_ = link.query;
        focus_.show(*link.query);
    } else if (!link.typed.isEmpty() && link.page != "growth") {
        shown_.emplace();
        focus_.showTyped(link.typed.front(), link.typed.value(1) == "anywhere");
    }
    openPage(pages_, link);
}

void SchemasWorkspace::choose(const Query& query) {
    // Growth and the network are not about one schema, so a choice made there goes to its tree.
    const QString page = pages_->currentWidget()->objectName();
    follow(Link::toPattern(query, page == "growth" || page == "network" ? QStringLiteral("tree") : page));
}

void SchemasWorkspace::search() {
    if (!pattern_->text().trimmed().isEmpty()) {
        isAwaitingTyped_ = true;
        shown_.emplace();
        focus_.showTyped(pattern_->text(), anywhere_->isChecked());
    }
}

void SchemasWorkspace::showFound() {
    const SchemaFocus::Found& found = *focus_.found();
    const Pattern subject = found.subject();
    const SchemaNote& note = project().notebook->note(subject.text());
    const bool isSchema = subject.slotCount() > 0 && !subject.isLimited();
    problem_->say({});
    shown_ = found.query();
    if (isAwaitingTyped_ || !pattern_->isModified() || !pattern_->hasFocus()) {
        pattern_->setText(qt(found.query().pattern.text()));
    }
    anywhere_->setChecked(found.query().anywhere);
    heading_->setText(
        ChipText::ofPattern(found.query().pattern).append(ChipText(qt(note.name), ChipText::Style::Muted)));
    matches_->setText(tr("Sentences: %1").arg(countText(found.sentenceCount)));
    star_->setChecked(note.isStarred);
    ban_->setChecked(note.isBanned);
    add_->setChecked(note.isAdded);
    ban_->setEnabled(found.schema || note.isBanned);
    add_->setEnabled(isSchema);
    header_->show();
    if (std::exchange(isAwaitingTyped_, false)) {
        const QString page = pages_->currentWidget()->objectName();
        follow(Link::toPattern(found.query(), page == "tree" || page == "growth" || page == "network"
                                                  ? QStringLiteral("concordance")
                                                  : page));
        report("searched", countText(found.sentenceCount));
    }
}

} // namespace sukima
