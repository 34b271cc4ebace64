#include "ui/schemas/slot_classes_page.h"

#include "core/publish/tables/classes.h"
#include "core/publish/tables/usage.h"
#include "core/support/ordering.h"

namespace sukima {

struct SlotClassesPage::Classified {
    Shared<SchemaFocus::Found> found;
    FitId id = 0;
    Shared<SlotFit> fit;
    std::vector<std::uint32_t> classOfHit;
    Table classes;
    SpelledTuples instances;
    bool isStale = false;
};

SlotClassesPage::SlotClassesPage(Document& document, SchemaFocus& focus)
    : FocusPage("slotClasses", document, focus),
      classCount_(numberBox("slotClassCount", tr("How many classes"), {0, 50, 0})),
      part_(choice("slotClassPart", tr("What to count of each filler"),
                   {tr("Head of the filler"), tr("First content word"), tr("Whole filler")})),
      classes_(new TableView("subConstructions", tr("Sub-constructions"))),
      instances_(new TableView("classInstances", tr("Its concordance"))),
      blank_(choice("blank", tr("The slot to fill in"), {slotName(0)}, [this] { fillBlank(); })),
      candidates_(new TableView("blankFillers", tr("Fillers for the blank"))),
      candidatesArea_(new Placeholder("noBlankFillers", column({candidates_}))) {
    classCount_->setSpecialValueText(tr("Propose"));
    classes_->addRowAction(tr("Name…"), {Qt::Key_F2}, [this] { nameClass(); });
    QTabWidget* below =
        tabs("slotClassViews",
             {{tr("Its concordance"), instances_},
              {tr("Fill in the blank"),
               boxed(column({row({label(tr("Blank")), blank_, {blankRow_, 1}}), {candidatesArea_, 1}}))}});
    fitted_ = new Placeholder("noSlotClasses",
                              column({split("slotClassesSplit", Qt::Vertical, {{classes_, 1}, {below, 1}})}));
    placeholder_ = new Placeholder(
        "noInstances",
        column({row({label(tr("Classes")),
                     classCount_,
                     part_,
                     styled(button("fitSlots", tr("Find classes"), [this] { fit(); }), "primary"),
                     {},
                     button("nameSlotClass", tr("Name…"), [this] { nameClass(); })}),
                note_,
                spare_,
                {fitted_, 1}}));
    setLayout(column({placeholder_}));
    classifying_.showsIn({placeholder_});
    filling_.showsIn({candidates_});
    connect(classes_, &TableView::activated, this, &SlotClassesPage::nameClass);
    connect(classes_, &TableView::currentChanged, this, [this](std::uint32_t row) {
        current_ = row;
        showInstances();
    });
    connect(instances_, &TableView::activated, this, [this](std::uint32_t row) {
        const SchemaFocus::Found& listed = *classified_->found;
        follow(Link::toSentence(*listed.project.corpus, listed.concordance.hits[(*hits_)[row]].sentence));
    });
}

void SlotClassesPage::open(const Link& link) {
    const auto* hits = link.as<to::Hits>();
    if (hits == nullptr || !hits->slotClass) {
        return;
    }
    current_ = *hits->slotClass;
    if (classified_) {
        showClasses();
    }
}

void SlotClassesPage::fit() {
    document().compute(
        tr("Find slot classes"),
        [query = found()->spelledQuery(), part = static_cast<FillerPart>(part_->currentIndex()),
         count = valueOf(classCount_)](const Snapshot& before, Progress& progress) {
            return setSlotFit(before,
                              fitSlotClasses(before, before.concordance(query.in(before, progress), progress),
                                             part, {count}, progress),
                              progress);
        });
}

void SlotClassesPage::refresh() {
    if (!requireHits(placeholder_) || !partsChanged({found()})) {
        return;
    }
    if (found()->subcorpus) {
        placeholder_->explain(tr("Slot classes are found in the whole corpus."), tr("Whole corpus"),
                              [this] { focus().show(found()->query()); });
        return;
    }
    const FitId id = found()->project.slotFitFor(found()->query());
    note_->say({});
    offerSpareNames(spare_, id);
    if (id == 0) {
        classifying_.cancel();
        classified_ = nullptr;
        fitted_->explain(tr("Fillers that go together form sub-constructions, as in “V(strike) X in the "
                            "N(body part)”. Find classes to see this pattern's, and to fill in its blanks."));
        return;
    }
    classifying_.run(
        [listed = found(), id](Progress&) {
            const Shared<SlotFit> fit = listed->project.slotFits.at(id);
            Classified result{listed,
                              id,
                              fit,
                              classifyHits(*fit, listed->project.view(), listed->concordance),
                              subConstructionTable(fit, listed->project.notebook, id),
                              fillerTuples(listed->project.view(), listed->concordance, fit->part)};
            result.instances.table.mergeRows();
            result.isStale = result.instances.checksum() != fit->fit.checksum;
            return share(std::move(result));
        },
        [this](Shared<Classified> result) {
            const bool isAnother = !classified_ || classified_->fit != result->fit;
            classified_ = std::move(result);
            if (isAnother) {
                makeBlankFields();
            }
            showClasses();
            fillBlank();
        });
}

void SlotClassesPage::showClasses() {
    const Shared<Classified> shown = classified_;
    const ClassFit& fit = shown->fit->fit;
    const auto best = std::ranges::max_element(fit.evidence, {}, &ClassCountEvidence::gain);
    if (shown->isStale) {
        note_->say(tr("The instances have changed since these classes were found."), tr("Find them again"),
                   [this] { this->fit(); });
    } else if (fit.collapsed > 0 || (best != fit.evidence.end() && best->gain < 0.02)) {
        note_->say(tr(
            "The fillers of these slots say little about each other, so read these classes with caution."));
    }
    fitted_->showContent();
    current_ = std::min(current_, fit.classes.classCount() - 1);
    classes_->setData(shown->classes, TableView::Position::Kept);
    classes_->select(current_);
    showInstances();
}

void SlotClassesPage::showInstances() {
    std::vector<std::uint32_t> hits = indices(classified_->classOfHit.size());
    std::erase_if(hits, [&](std::uint32_t hit) { return classified_->classOfHit[hit] != current_; });
    hits_ = share(std::move(hits));
    instances_->setData(concordanceTable(classified_->found->project,
                                         {classified_->found, &classified_->found->concordance}, hits_));
}

void SlotClassesPage::nameClass() {
    if (!classified_) {
        return;
    }
    const ClassKey key{classified_->id, current_};
    askText(
        this, tr("Name the class"), qt(subConstructionText(*classified_->fit, current_, 4)),
        qt(project().notebook->className(key)),
        [this, key](const QString& name) {
            document().perform(tr("Name the class"), sukima::nameClass, key, name.toStdString());
        },
        Unfinished::Kept);
}

void SlotClassesPage::makeBlankFields() {
    qDeleteAll(std::exchange(blankFields_, {}));
    QStringList names;
    for (std::uint32_t slot = 0; slot < classified_->fit->fit.words.size(); ++slot) {
        names << slotName(slot);
        blankRow_->addWidget(blankFields_.emplace_back(field("given", tr("%1: anything").arg(names.back()),
                                                             [this] { fillBlank(); })),
                             1);
    }
    setItems(blank_, names);
    blank_->setCurrentIndex(blank_->count() - 1);
}

void SlotClassesPage::fillBlank() {
    std::vector<std::string> given;
    for (QLineEdit* edit : blankFields_) {
        edit->setEnabled(given.size() != indexOf(blank_));
        given.push_back(edit->text().toStdString());
    }
    filling_.run(
        [shown = classified_, given, blank = indexOf(blank_)](Progress&) {
            return share(sukima::fillBlank(*shown->fit, shown->found->project.view(), shown->instances, given,
                                           blank, 200));
        },
        [this](const Shared<std::vector<BlankFiller>>& fillers) {
            candidatesArea_->showContent();
            candidates_->setData(blankFillerTable(fillers));
        },
        [this](const QString& message) { candidatesArea_->explain(message); });
}

} // namespace sukima
