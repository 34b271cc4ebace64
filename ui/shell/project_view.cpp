#include "ui/shell/project_view.h"

#include "core/support/ordering.h"
#include "ui/classes/classes_workspace.h"
#include "ui/corpus/corpus_workspace.h"
#include "ui/derivations/derivations_workspace.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/model/model_workspace.h"
#include "ui/schemas/schemas_workspace.h"
#include "ui/shell/preferences.h"
#include "ui/suggestions/suggestions_workspace.h"

namespace sukima {

ProjectView::ProjectView(ProjectFile file)
    : document_(std::move(file),
                [title = tr("Rescued work")] { return pathOf(preferences::newUnnamedProject(title)); }),
      body_(column({syntaxNotice_, {stack_, 1}})) {
    body_->setContentsMargins(Theme::margin, Theme::spacing + 2, Theme::margin, Theme::spacing);
    setLayout(row({makeRail(), {body_, 1}}));
    layout()->setSpacing(0);
    connect(&document_, &Document::linkFollowed, this, &ProjectView::go);
    connect(&document_, &Document::placeReached, this, &ProjectView::remember);
}

ProjectView::~ProjectView() {
    // The views refer to the document, which would otherwise go first.
    delete lesson_;
    delete stack_;
    delete syntaxNotice_;
}

QString ProjectView::areaTitle(Area area) {
    return std::array{tr("Corpus"),  tr("Schemas"),     tr("Derivations"),
                      tr("Classes"), tr("Suggestions"), tr("Model")}[static_cast<std::size_t>(area)];
}

QWidget* ProjectView::makeRail() {
    back_ = called("goBack", iconButton("back", tr("Back"), [this] { travel(-1); }));
    forward_ = called("goForward", iconButton("forward", tr("Forward"), [this] { travel(1); }));
    QBoxLayout* buttons = column({row({back_, forward_})});
    for (std::size_t index = 0; index < workspaces_.size(); ++index) {
        const auto area = static_cast<Area>(index);
        auto* entry = styled(new QToolButton, "area");
        entry->setObjectName("rail-" + qt(nameOf(area)));
        entry->setText(areaTitle(area));
        entry->setIcon(Theme::icon(qt(nameOf(area))));
        entry->setIconSize({26, 26});
        entry->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        entry->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        entry->setCheckable(true);
        connect(entry, &QToolButton::clicked, this, [this, area] { go(area); });
        rail_.addButton(entry, static_cast<int>(index));
        buttons->addWidget(entry);
    }
    buttons->addStretch();
    buttons->setSpacing(4);
    buttons->setContentsMargins(5, Theme::spacing, 6, Theme::spacing);
    auto* frame = called("rail", new QFrame);
    frame->setLayout(buttons);
    return frame;
}

Panel* ProjectView::makeWorkspace(Area area) {
    switch (area) {
    case Area::Schemas: return new SchemasWorkspace(document_);
    case Area::Derivations: return new DerivationsWorkspace(document_);
    case Area::Classes: return new ClassesWorkspace(document_);
    case Area::Suggestions: return new SuggestionsWorkspace(document_);
    case Area::Model: return new ModelWorkspace(document_);
    case Area::Corpus: break;
    }
    auto* corpus = new CorpusWorkspace(document_);
    connect(corpus, &CorpusWorkspace::typingWanted, this, &ProjectView::typingWanted);
    return corpus;
}

void ProjectView::go(const Link& link) {
    // A dialog is no place to come back to.
    remember(link.page == Page::Pair ? Link(link.area) : link);
    display(link);
}

void ProjectView::remember(const Link& link) {
    if (trail_.empty() || trail_[place_] != link) {
        keepFirst(trail_, place_ + 1);
        trail_.push_back(link);
        if (auto* step = std::get_if<to::GrowthStep>(&trail_.back().target)) {
            step->plays = false;
        }
        place_ = trail_.size() - 1;
    }
    back_->setEnabled(place_ > 0);
    forward_->setEnabled(place_ + 1 < trail_.size());
}

void ProjectView::travel(int steps) {
    if (const std::size_t wanted = place_ + static_cast<std::size_t>(steps); wanted < trail_.size()) {
        place_ = wanted;
        go(Link(trail_[place_]));
    }
}

void ProjectView::display(const Link& link) {
    Panel*& workspace = workspaces_[static_cast<std::size_t>(link.area)];
    if (workspace == nullptr) {
        workspace = makeWorkspace(link.area);
        stack_->addWidget(workspace);
    }
    rail_.button(static_cast<int>(link.area))->setChecked(true);
    syntaxNotice_->setOverCorpus(link.area == Area::Corpus);
    stack_->setCurrentWidget(workspace);
    workspace->open(link);
}

void ProjectView::startLesson(Lesson lesson) {
    delete lesson_;
    auto* panel = new LessonPanel(document_, std::move(lesson));
    lesson_ = panel;
    body_->addWidget(panel);
    panel->goTo(0);
}

} // namespace sukima
