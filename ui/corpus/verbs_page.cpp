#include "ui/corpus/verbs_page.h"

#include "ui/document/pooling_choice.h"

namespace sukima {

VerbsPage::VerbsPage(Document& document)
    : Panel("verbs", document), figure_(new FigureView("profile", tr("The verb's profile"))),
      table_(new TableView("profileTable", tr("All the verb's words"))),
      examples_(new InstanceList("verbExamples", document)) {
    const Action again = [this] { profile(); };
    verbs_ = {field("profiledVerb", tr("Type a verb and press Enter"), again),
              field("otherVerb", tr("Another verb"), again)};
    subcorpora_ = {new SubcorpusChoice("verbSubcorpus", again), new SubcorpusChoice("otherSubcorpus", again)};
    order_ =
        choice("fillerOrder", tr("What orders the words"), {tr("By frequency"), tr("By association")}, again);
    QPushButton* senses = button("itsSenses", tr("Its senses"), [this] {
        follow({Page::Senses, to::Verb{qt(shown_.verbs->front().verb())}});
    });
    QTabWidget* views = tabs("profileViews", {{tr("Profile"), figure_}, {tr("Table"), table_}});
    placeholder_ = new Placeholder(
        "noVerb", column({row({{uses_, 1}, order_, new PoolingChoice(document), senses}),
                          {split("profileSplit", Qt::Vertical, {{views, 5}, {examples_, 3}}), 1}}));
    uses_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(
        column({row({{verbs_[0], 1}, subcorpora_[0], label(tr("beside")), {verbs_[1], 1}, subcorpora_[1]}),
                {placeholder_, 1}}));
    profiling_.showsIn({placeholder_});
    listing_.showsIn({examples_});
    connect(figure_, &FigureView::spotClicked, this,
            [this](int, std::uint32_t id) { followSpot(shown_.drawn.spots[id]); });
    connect(table_, &TableView::currentChanged, this, [this](std::uint32_t index) {
        const ProfileRow chosen = (*shown_.rows)[index];
        const VerbProfile::Slot& slot = (*shown_.verbs)[chosen.side].profile.slots[chosen.slot];
        followSpot({chosen.side, slot.role, slot.fillers[chosen.filler].noun});
    });
}

void VerbsPage::open(const Link& link) {
    if (const auto* wanted = link.as<to::Verb>()) {
        verbs_[0]->setText(wanted->verb);
        verbs_[1]->setText(wanted->other);
        profile();
    }
}

void VerbsPage::refresh() {
    if (partsChanged({project().corpus, project().notebook, project().grammar})) {
        for (SubcorpusChoice* subcorpus : subcorpora_) {
            subcorpus->offerPartsOf(project().corpus, [this, before = requests()] {
                if (requests() != before) {
                    profile();
                }
            });
        }
        profile();
    }
}

std::vector<ProfileRequest> VerbsPage::requests() const {
    const ProfileRequest first{verbs_[0]->text().trimmed().toStdString(), subcorpora_[0]->current()};
    const std::string other = verbs_[1]->text().trimmed().toStdString();
    if (other.empty() && !subcorpora_[1]->current()) {
        return {first};
    }
    return {first, {other.empty() ? first.verb : other, subcorpora_[1]->current()}};
}

void VerbsPage::profile() {
    listing_.cancel();
    if (verbs_[0]->text().trimmed().isEmpty()) {
        profiling_.cancel();
        placeholder_->explain(
            tr("Type a verb above to see its subjects, objects, other cases and schemas. A second "
               "verb, or a second subcorpus, is set beside it."));
        return;
    }
    // The figure is legible at a little under full size.
    const double pageWidth = width() * 1.15 / Theme::scale();
    profiling_.run(
        [listed = project(), wanted = requests(), order = static_cast<FillerOrder>(indexOf(order_)),
         pageWidth](Progress& progress) {
            std::vector<ProfiledVerb> verbs;
            for (const ProfileRequest& request : wanted) {
                verbs.push_back(profileVerb(listed, request, order, progress));
            }
            Shown shown{.rows = share(profileRows(verbs, SIZE_MAX)),
                        .drawn = profileFigure(verbs, order, pageWidth)};
            shown.verbs = share(std::move(verbs));
            return shown;
        },
        [this](Shown shown) { showProfiles(std::move(shown)); },
        [this](const QString& message) { placeholder_->explain(message); });
}

void VerbsPage::showProfiles(Shown shown) {
    shown_ = std::move(shown);
    QStringList uses;
    for (const ProfiledVerb& verb : *shown_.verbs) {
        uses << tr("Active uses of %1: %2").arg(qt(profileTitle(verb)), countText(real(verb.profile.uses)));
    }
    uses_->setText(uses.join(QStringLiteral("   ")));
    uses_->setToolTip(plainTip(uses.join('\n')));
    placeholder_->showContent();
    figure_->setFigure(shown_.drawn.figure);
    table_->setData(profileTable(shown_.verbs, shown_.rows));
    const std::vector<ProfileSpot>& spots = shown_.drawn.spots;
    const auto objects =
        std::ranges::find(spots, std::optional(Role{Role::Kind::Object}), &ProfileSpot::role);
    if (spots.empty() || !spots.front().role) {
        examples_->setData({});
    } else {
        followSpot(objects == spots.end() ? spots.front() : *objects);
    }
}

void VerbsPage::followSpot(ProfileSpot spot) {
    const ProfiledVerb& verb = (*shown_.verbs)[spot.side];
    if (!spot.role) {
        follow({Page::Concordance,
                to::Hits{.query = project().query(verb.schemas[spot.item].first.withKinds({})),
                         .subcorpus = verb.subcorpus}});
        return;
    }
    listing_.run([verbs = shown_.verbs, spot, role = *spot.role](
                     Progress&) { return share((*verbs)[spot.side].instances(role, spot.item)); },
                 [this, corpus = verb.clauses->corpus](Shared<std::vector<ClauseInstance>> instances) {
                     examples_->list(corpus, std::move(instances));
                 });
}

} // namespace sukima
