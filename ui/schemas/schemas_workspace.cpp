#include "ui/schemas/schemas_workspace.h"

#include "core/publish/tables/findings.h"
#include "ui/schemas/about_page.h"
#include "ui/schemas/concordance_page.h"
#include "ui/schemas/findings_page.h"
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
      scope_(choice("scope", tr("What the pattern must match"),
                    {tr("Whole sentences"), tr("Anywhere"), tr("Phrases")}, [this] { search(); })),
      star_(flagButton("star", tr("★ Star"),
                       tr("Starred schemas make up the construction network and the report."),
                       &NoteChange::isStarred)),
      ban_(
          flagButton("ban", tr("Ban"), tr("Keep the parser from using this schema."), &NoteChange::isBanned)),
      add_(flagButton("add", tr("Add"), tr("Let the parser use this schema, whatever the tree grows."),
                      &NoteChange::isAdded)),
      widen_(button(
          "widen", {}, [this] { focus_.show(focus_.found()->query()); },
          tr("Only this subcorpus is shown. Press to see the whole corpus."))),
      header_(boxed(row({heading_, matches_, widen_, {}, star_, ban_, add_}))) {
    pattern_->setToolTip(plainTip(tr("X is a slot. X{2} or X{1,3} limits its length, and X:NOUN its head. "
                                     "\\X is the word X. Spaces set the word boundaries.")));
    const QStringList scopeTips{
        tr("The pattern is a whole sentence, word for word."),
        tr("The pattern is any stretch of words. A slot at its edge takes one word, unless it has a length."),
        tr("Its words belong together, in any inflection, and its slots take whole phrases.")};
    for (int index = 0; index < scopeTips.size(); ++index) {
        scope_->setItemData(index, plainTip(scopeTips[index]), Qt::ToolTipRole);
    }
    list_ = new SchemaList(document, focus_);
    pages_ = tabs("schemaPages", {{tr("Findings"), new FindingsPage(document, focus_)},
                                  {tr("Tree"), new TreePage(document, focus_)},
                                  {tr("Growth"), new GrowthPage(document, focus_)},
                                  {tr("About"), new AboutPage(document, focus_)},
                                  {tr("Concordance"), new ConcordancePage(document, focus_)},
                                  {tr("Slots"), new SlotsPage(document, focus_)},
                                  {tr("Slot classes"), new SlotClassesPage(document, focus_)},
                                  {tr("Similar"), new SimilarPage(document, focus_)},
                                  {tr("Network"), new NetworkPage(document, focus_)}});
    rememberPages(pages_);
    connect(pages_, &QTabWidget::currentChanged, this, &SchemasWorkspace::showListIfWanted);
    header_->hide();
    focus_.showsIn({header_, pages_}, {list_, pages_});
    // The buttons follow the project, also when a change fails.
    connect(&document, &Document::idle, this, &SchemasWorkspace::showNote);
    setLayout(column(
        {row({{pattern_, 1},
              scope_,
              button(
                  "pair", tr("Abstract two…"), [this] { open(Page::Pair); },
                  tr("Pick any two sentences or schemas, and see the schema that they give.")),
              button("growOptions", tr("Grow…"),
                     [this] { (new GrowthOptionsDialog(this, this->document()))->open(); })}),
         problem_,
         stale_,
         list_->news(),
         {split("schemasSplit", Qt::Horizontal, {{list_, 3}, {column({header_, {pages_, 1}}), 7}}), 1}}));
    connect(list_, &SchemaList::chosen, this, &SchemasWorkspace::choose);
    connect(&focus_, &SchemaFocus::foundChanged, this, &SchemasWorkspace::showFound);
    connect(&focus_, &SchemaFocus::failed, this, [this](const QString& message) { problem_->say(message); });
    connect(&focus_, &SchemaFocus::explorerChanged, this, [this] {
        if (const Shared<TreeExplorer>& explorer = focus_.explorer();
            explorer && !shown_ && !explorer->mostTelling().empty()) {
            shown_ = explorer->project().query(explorer->tree().pattern(explorer->mostTelling().front()));
            focus_.show(*shown_);
        }
    });
}

QPushButton* SchemasWorkspace::flagButton(const char* name, const QString& text, const QString& tip,
                                          std::optional<bool> NoteChange::* flag) {
    QPushButton* toggle = button(name, text, {}, tip);
    toggle->setCheckable(true);
    connect(toggle, &QPushButton::clicked, this, [this, name, text, flag](bool isOn) {
        NoteChange change;
        change.*flag = isOn;
        document().performOn(focus_.found()->spelledQuery(), text, changeNote, change);
        report(name, qt(focus_.found()->subject().runningText()));
    });
    return toggle;
}

void SchemasWorkspace::refresh() {
    flagStaleTree(stale_);
    showListIfWanted();
    if (std::exchange(treeScope_, project().scope()) != project().scope()) {
        scope_->setCurrentIndex(static_cast<int>(treeScope_));
    }
    focus_.refresh();
}

/// The findings are a list themselves, and get the room.
void SchemasWorkspace::showListIfWanted() {
    list_->setVisible(pageOf(pages_->currentWidget()) != Page::Findings);
}

void SchemasWorkspace::open(const Link& link) {
    if (link.page == Page::Pair) {
        const auto* pair = link.as<to::TwoTexts>();
        (new PairDialog(this, document(), pair != nullptr ? *pair : to::TwoTexts()))->open();
        return;
    }
    if (const auto* hits = link.as<to::Hits>()) {
        if (const auto* query = std::get_if<Query>(&hits->query)) {
            shown_ = *query;
            focus_.show(*query, hits->subcorpus);
        } else if (const auto* typed = std::get_if<to::TypedQuery>(&hits->query)) {
            shown_.emplace();
            focus_.showTyped(typed->pattern, typed->scope);
        }
    } else if (const auto* step = link.as<to::GrowthStep>(); step != nullptr && step->focus) {
        shown_ = step->focus;
        focus_.show(*step->focus);
    }
    openPage(pages_, link);
}

void SchemasWorkspace::choose(const Query& query) {
    // Growth and the network are not about one schema, so a choice made there goes to its tree.
    const Page page = pageOf(pages_->currentWidget()).value();
    follow(Link::toPattern(query, page == Page::Growth || page == Page::Network ? Page::Tree : page));
}

void SchemasWorkspace::search() {
    if (!pattern_->text().trimmed().isEmpty()) {
        isAwaitingTyped_ = true;
        shown_.emplace();
        focus_.showTyped(pattern_->text(), static_cast<Scope>(scope_->currentIndex()));
    }
}

void SchemasWorkspace::showFound() {
    const SchemaFocus::Found& found = *focus_.found();
    problem_->say({});
    shown_ = found.query();
    if (isAwaitingTyped_ || !pattern_->isModified() || !pattern_->hasFocus()) {
        pattern_->setText(qt(found.query().pattern.text()));
    }
    scope_->setCurrentIndex(static_cast<int>(found.query().scope));
    matches_->setText((found.query().scope == Scope::Phrase ? tr("Instances: %1") : tr("Sentences: %1"))
                          .arg(countText(found.count)));
    widen_->setVisible(found.subcorpus.has_value());
    widen_->setText(translated(subcorpusTitle(found.subcorpus.value_or(Subcorpus()))).replace('&', "&&") +
                    " ×");
    showNote();
    header_->show();
    if (std::exchange(isAwaitingTyped_, false)) {
        const Page page = pageOf(pages_->currentWidget()).value();
        const bool showsNoHits =
            page == Page::Findings || page == Page::Tree || page == Page::Growth || page == Page::Network;
        follow(Link::toPattern(found.query(), showsNoHits ? Page::Concordance : page));
        report("searched", countText(found.count));
    }
}

void SchemasWorkspace::showNote() {
    if (!focus_.found()) {
        return;
    }
    const Pattern& pattern = focus_.found()->query().pattern;
    const SchemaNote& note = project().constructions->note(project().constructions->subjectOf(pattern));
    heading_->setText(
        ChipText::ofPattern(focus_.found()->shown).append(ChipText(qt(note.name), ChipText::Style::Muted)));
    star_->setChecked(note.isStarred);
    ban_->setChecked(note.isBanned);
    add_->setChecked(note.isAdded);
    ban_->setEnabled(project().schemaFor(pattern) || note.isBanned);
    add_->setEnabled(project().canBeSchema(pattern));
}

} // namespace sukima
