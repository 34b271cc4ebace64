#include "ui/classes/classes_workspace.h"

#include "core/frames/word_lookup.h"
#include "core/project/clause_cache.h"
#include "core/publish/tables/classes.h"

namespace sukima {
namespace {

/// In the order in which the paper's tables have them.
constexpr std::array listedColumns{SubjectColumn, ObjectColumn, VerbColumn};

QStringList columnTitles() {
    return {columnTitle(listedColumns[0]), columnTitle(listedColumns[1]), columnTitle(listedColumns[2])};
}

} // namespace

ClassesWorkspace::ClassesWorkspace(Document& document)
    : Panel("classes", document), form_(new FitForm(document)), fits_(new FitChoice(document)),
      senses_(new FigureView("sensesInWords", tr("The classes in words"))), map_(new MapPage(document)),
      classes_(new TableView("classTable", tr("Classes"))),
      leastCount_(numberBox("leastCount", tr("Show only words seen at least this often"), {1, 9999, 1},
                            [this] { drawPage(); })),
      bars_(new FigureView("classBars", tr("The class's words"))),
      examples_(new InstanceList("classExamples", document)),
      table_(new FigureView("classesAsTable", tr("The classes as in the paper's Table 1"))),
      heatMap_(new FigureView("heatMap", tr("Heat map"))),
      wordClasses_(new TableView("wordClasses", tr("The word's classes"))),
      wordArea_(new Placeholder("noWord", column({wordClasses_}))), pages_(makePages()) {
    described(relevance_, tr("From the words most peculiar to the class to its most frequent"))
        ->setRange(0, 100);
    relevance_->setValue(qRound(100 * WordRanking().lambda));
    QPushButton* remove = button("removeFit", tr("Remove"), [this] {
        this->document().perform(tr("Remove the fit"), removeFit, shown_.id);
    });
    QLayout* left = column({row({{fits_, 1}, remove}),
                            {classes_, 1},
                            row({button("nameClass", tr("Name…"), [this] { nameClass(); }), {}})});
    rankingControls_ = boxed(row({label(QStringLiteral("P(c|w)"), "muted"),
                                  {relevance_, 1},
                                  label(QStringLiteral("P(w|c)"), "muted"),
                                  label(tr("Count, at least")),
                                  leastCount_,
                                  {}}));
    QLayout* right = column({{pages_, 1}, rankingControls_});
    placeholder_ = new Placeholder(
        "noClasses",
        column(
            {news_, spare_, finding_, {split("classesSplit", Qt::Horizontal, {{left, 3}, {right, 7}}), 1}}));
    setLayout(column({form_, {placeholder_, 1}}));
    rememberPages(pages_);
    labelling_.showsIn({classes_});
    drawing_.showsIn({senses_, bars_, table_, heatMap_, wordClasses_});
    listing_.showsIn({examples_});
    checking_.showsIn({placeholder_});

    classes_->addRowAction(tr("Name…"), {Qt::Key_F2}, [this] { nameClass(); });
    connect(classes_, &TableView::activated, this, &ClassesWorkspace::nameClass);
    const auto leaveSenses = [this] {
        if (pageOf(pages_->currentWidget()) == Page::Senses) {
            openPage(pages_, Page::OneClass);
        }
    };
    connect(classes_->view(), &QTableView::clicked, this, leaveSenses);
    connect(classes_, &TableView::currentChanged, this, leaveSenses);
    connect(classes_, &TableView::currentChanged, this, &ClassesWorkspace::choose);
    connect(relevance_, &QSlider::valueChanged, this, &ClassesWorkspace::drawPage);
    connect(pages_, &QTabWidget::currentChanged, this, &ClassesWorkspace::drawPage);
    for (const FigureView* view : {senses_, bars_, table_, heatMap_}) {
        connect(view, &FigureView::spotClicked, this, &ClassesWorkspace::followSpot);
    }
}

QTabWidget* ClassesWorkspace::makePages() {
    heatColumn_ = choice("heatColumn", tr("Which words"), columnTitles(), [this] { drawPage(); });
    heatColumn_->setCurrentIndex(1);
    word_ = field("word", tr("A word; press Enter"), [this] { showWord(); });
    wordColumn_ = choice("wordColumn", tr("Its position"), columnTitles(), [this] { showWord(); });
    return tabs(
        "classPages",
        {{tr("Senses"), called("senses", boxed(column({senses_})))},
         {tr("Class"), called("class", split("classSplit", Qt::Vertical, {{bars_, 3}, {examples_, 2}}))},
         {tr("Map"), map_},
         {tr("Table"), called("table", boxed(column({table_})))},
         {tr("Heat map"),
          called("heat", boxed(column({row({heatColumn_, label(QStringLiteral("P(c|w)"), "muted"), {}}),
                                       {heatMap_, 1}})))},
         {tr("Word"), called("wordPage", boxed(column({row({{word_, 1}, wordColumn_}), {wordArea_, 1}})))},
         {tr("Evidence"), evidence_}});
}

void ClassesWorkspace::open(const Link& link) {
    const to::Frames wanted = link.as<to::Frames>() != nullptr ? *link.as<to::Frames>() : to::Frames();
    form_->open(link);
    if (wanted.fit != 0) {
        document().showFit(wanted.fit);
    }
    openPage(pages_, link);
    const bool isOnShow = shown_.frames && (wanted.fit == 0 || wanted.fit == shown_.id);
    if (isOnShow && wanted.latentClass && *wanted.latentClass < shown_.fit().classes.classCount()) {
        choose(*wanted.latentClass);
    }
}

void ClassesWorkspace::refresh() {
    const NamedFit wanted = fits_->current();
    if (!partsChanged({wanted.frames, project().notebook, project().corpus})) {
        return;
    }
    if (wanted.frames != shown_.frames) {
        current_ = 0;
        // Spots and rows of the old fit must not be taken for the new one's.
        for (FigureView* view : {senses_, bars_, table_, heatMap_}) {
            view->setFigure({});
        }
        map_->showFit({}, 0);
        classes_->setData({});
        for (LatestTask* task : {&drawing_, &listing_, &labelling_}) {
            task->cancel();
        }
    }
    shown_ = wanted;
    offerSpareNames(spare_, shown_.id);
    if (shown_.frames) {
        placeholder_->showContent();
        showClasses();
    }
    checking_.run(
        shown_.frames ? LatestTask::Shown::Valid : LatestTask::Shown::Stale,
        [listed = project(), frames = shown_.frames](Progress& progress) {
            return frames ? isStale(listed, *frames, progress)
                          : requireTriples(*listed.corpus, listed.notebook->triples).words.empty();
        },
        [this](bool isOld) {
            if (!shown_.frames) {
                placeholder_->explain(
                    tr("Subjects, verbs and objects that go together form latent classes: a verb's semantic "
                       "frames. Type a verb above and press Enter, or find the classes of all verbs."),
                    tr("Find classes"), [this] { form_->fit(); });
            } else if (isOld) {
                news_->say(tr("The triples have changed since this fit was made."), tr("Fit again"),
                           [this] { form_->fitAgain(*shown_.frames); });
            } else {
                news_->say(shown_.fit().collapsed == 0
                               ? QString()
                               : tr("Classes that are empty or repeat another: %1. The data supports fewer.")
                                     .arg(shown_.fit().collapsed));
            }
        },
        [this](const QString& reason) {
            if (!shown_.frames) {
                placeholder_->explain(reason, tr("Add files…"), [this] { Q_EMIT document().importWanted(); });
            }
        });
}

void ClassesWorkspace::showClasses() {
    evidence_->showFit(*shown_.frames);
    finding_->setText(translated(supportText(*shown_.frames)));
    labelling_.run([listed = project(), id = shown_.id](Progress&) { return frameTable(listed, id); },
                   [this](Table table) {
                       classes_->setData(std::move(table), TableView::Position::Kept);
                       classes_->select(current_);
                   });
    choose(current_);
}

void ClassesWorkspace::choose(std::uint32_t latentClass) {
    current_ = latentClass;
    if (classes_->currentRow() != current_) {
        classes_->select(current_);
    }
    drawPage();
    listExamples();
}

void ClassesWorkspace::followSpot(int kind, std::uint32_t id) {
    if (kind == classSpot) {
        follow(Link::toClass({shown_.id, id}));
        return;
    }
    word_->setText(qt(shown_.fit().words[static_cast<std::size_t>(kind)][id]));
    wordColumn_->setCurrentIndex(
        static_cast<int>(std::ranges::find(listedColumns, kind) - listedColumns.begin()));
    follow(Page::OneWord);
}

void ClassesWorkspace::drawPage() {
    const Page page = pageOf(pages_->currentWidget()).value();
    rankingControls_->setVisible(page == Page::OneClass || page == Page::ClassTable || page == Page::HeatMap);
    if (!shown_.frames || page == Page::Evidence) {
        return;
    }
    if (page == Page::Senses) {
        drawSenses();
        return;
    }
    if (page == Page::ClassMap) {
        map_->showFit(shown_, current_);
        return;
    }
    if (page == Page::OneWord) {
        showWord();
        return;
    }
    FigureView* view = page == Page::OneClass ? bars_ : (page == Page::ClassTable ? table_ : heatMap_);
    drawing_.run(
        [named = shown_, page, latentClass = current_, order = ranking(),
         heated = listedColumns[indexOf(heatColumn_)]](Progress&) {
            if (page == Page::OneClass) {
                return classBarsFigure(named, latentClass, order);
            }
            return page == Page::ClassTable
                       ? classTableFigure(named, order, named.fit().classes.classCount(), 720)
                       : heatMapFigure(named, heated, order);
        },
        [view](Figure figure) { view->setFigure(std::move(figure)); });
}

void ClassesWorkspace::drawSenses() {
    // The figure has seven tenths of the page, and is legible at a little under full size.
    const double pageWidth = width() * 0.74 / Theme::scale();
    drawing_.run(
        [listed = project(), named = shown_, pageWidth](Progress& progress) {
            return sensesFigure(*listed.corpus, sensesOf(listed, named.id, *named.frames, progress),
                                pageWidth);
        },
        [this](Figure figure) { senses_->setFigure(std::move(figure)); });
}

void ClassesWorkspace::listExamples() {
    constexpr std::size_t mostExamples = 200;
    listing_.run(
        [listed = project(), frames = shown_.frames, latentClass = current_](Progress& progress) {
            return share(std::move(examplesOfClasses(listed, *frames, mostExamples, progress)[latentClass]));
        },
        [this, corpus = project().corpus](Shared<std::vector<ClauseInstance>> instances) {
            examples_->list(corpus, std::move(instances));
        });
}

void ClassesWorkspace::showWord() {
    if (word_->text().trimmed().isEmpty()) {
        wordArea_->explain(
            tr("Type a word, or click one in a figure, to see how it is spread over the classes."));
        return;
    }
    drawing_.run(
        [listed = project(), named = shown_, typed = word_->text().toStdString(),
         place = listedColumns[indexOf(wordColumn_)]](Progress& progress) {
            const ClassFit& fit = named.fit();
            const Shared<Clauses> clauses = clausesOf(listed, progress);
            const std::uint32_t known = wordInFit(*clauses, fit, place, clauses->find(place, typed));
            return wordClassTable(listed, named.id, place,
                                  known != noIndex ? known
                                                   : requireWord(fit.words[place], fit.classes.counts[place],
                                                                 place, typed, listed.corpus->lexicon));
        },
        [this](Table table) {
            wordArea_->showContent();
            wordClasses_->setData(std::move(table));
        },
        [this](const QString& message) { wordArea_->explain(message); });
}

void ClassesWorkspace::nameClass() {
    const ClassKey key{shown_.id, current_};
    askText(
        this, tr("Name the class"), tr("Class %1").arg(shown_.longLabel(current_)),
        qt(project().notebook->className(key)),
        [this, key](const QString& name) {
            document().perform(tr("Name the class"), sukima::nameClass, key, name.toStdString());
            report("namedClass", name);
        },
        Unfinished::Kept);
}

} // namespace sukima
