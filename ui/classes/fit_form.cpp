#include "ui/classes/fit_form.h"

#include "core/formats/thesaurus.h"
#include "core/frames/verb_groups.h"
#include "core/frames/word_lookup.h"
#include "core/project/clause_cache.h"
#include "core/support/limits.h"
#include "core/text/unicode.h"
#include "ui/document/pooling_choice.h"

#include <QRegularExpression>

namespace sukima {

struct FitForm::LiveCourses {
    std::mutex mutex;
    std::vector<PlotSeries> byRestart;
};

FitForm::FitForm(Document& document)
    : Panel("fitForm", document),
      verbs_(field("verbs", tr("A verb, or several with commas; empty for all"), [this] { fit(); })),
      classes_(numberBox("classCount", tr("How many classes"), {0, limits::classes, 0})),
      seed_(numberBox("fitSeed", tr("The same seed gives the same classes"), {1, 9999, 1})),
      isPlain_(checkBox("plain", tr("Plain EM"), {},
                        tr("As published, without regularisation. It memorises sparse data."))),
      live_(new Plot("liveCourses", tr("Convergence"))) {
    classes_->setSpecialValueText(tr("Propose"));
    QPushButton* similar = button(
        "similarVerbs", tr("Similar verbs"), [this] { findGroup({}); },
        tr("Add the ten verbs whose subjects and objects are most like those of the first verb."));
    QPushButton* thesaurus = button(
        "thesaurus", tr("Thesaurus…"),
        [this] {
            askFiles(this, FileWish::OneFile, tr("The Bunrui Goihyo's CSV, or a table of word and group"),
                     {tr("All files (*)")},
                     [this](const QStringList& files, int) { findGroup(pathOf(files.front())); });
        },
        tr("Add the verbs that your thesaurus groups with the first verb."));
    live_->hide();
    QPushButton* profile = button(
        "itsProfile", tr("Profile"),
        [this] {
            std::vector<std::string> typed = verbs();
            typed.resize(2);
            follow({Page::Verbs, to::Verb{qt(typed[0]), qt(typed[1])}});
        },
        tr("Show the verb's subjects, objects, other cases and schemas."));
    setLayout(column({row({{verbs_, 1},
                           styled(button("cluster", tr("Find classes"), [this] { fit(); }), "primary"),
                           profile,
                           similar,
                           thesaurus}),
                      row({new PoolingChoice(document),
                           label(tr("Classes")),
                           classes_,
                           label(tr("Seed")),
                           seed_,
                           isPlain_,
                           {}}),
                      live_}));
    watcher_.setInterval(120);
    connect(&watcher_, &QTimer::timeout, this, &FitForm::showCourses);
    connect(&document, &Document::idle, this, [this] {
        watcher_.stop();
        live_->hide();
    });
}

void FitForm::open(const Link& link) {
    if (const auto* frames = link.as<to::Frames>(); frames != nullptr && frames->form) {
        verbs_->setText(frames->form->verbs);
        classes_->setValue(frames->form->classCount);
    }
    if (const auto* wanted = link.as<to::Verb>()) {
        showSenses(wanted->verb);
    }
}

void FitForm::showSenses(const QString& verb) {
    verbs_->setText(verb);
    FitId latest = 0;
    for (const auto& [id, frames] : project().frameFits) {
        latest = frames->verbs == verbs() ? id : latest;
    }
    if (latest != 0) {
        document().showFit(latest);
        return;
    }
    classes_->setValue(0);
    isPlain_->setChecked(false);
    fit();
}

std::vector<std::string> FitForm::verbs() const {
    std::vector<std::string> list;
    for (const QString& verb : verbs_->text().split(QRegularExpression(QStringLiteral("[,、，]")))) {
        if (!verb.trimmed().isEmpty()) {
            list.push_back(verb.trimmed().toStdString());
        }
    }
    return list;
}

void FitForm::findGroup(const std::filesystem::path& thesaurus) {
    grouping_.run(
        [listed = project(), typed = verbs(), thesaurus](Progress& progress) {
            if (typed.empty()) {
                throw Error(Message::tr("Type a verb first, to find its group."));
            }
            return verbGroup(*clausesOf(listed, progress), typed.front(),
                             thesaurus.empty()
                                 ? std::nullopt
                                 : std::optional(readThesaurus(Input::fromFile(thesaurus), progress)));
        },
        [this](const std::vector<std::string>& group) { verbs_->setText(qt(join(group, ", "))); });
}

void FitForm::fitAgain(const FrameFit& frames) {
    verbs_->setText(qt(join(frames.verbs, ", ")));
    classes_->setValue(static_cast<int>(frames.fit.settings.classes));
    seed_->setValue(static_cast<int>(std::min<std::uint64_t>(frames.fit.settings.seed, INT_MAX)));
    isPlain_->setChecked(frames.fit.settings.isPlain);
    fit();
}

void FitForm::fit() {
    courses_ = std::make_shared<LiveCourses>();
    watcher_.start();
    const StepListener record = [courses = courses_](std::uint32_t restart, double objective) {
        const std::scoped_lock lock(courses->mutex);
        courses->byRestart.resize(std::max<std::size_t>(courses->byRestart.size(), restart + 1));
        courses->byRestart[restart].add(real(courses->byRestart[restart].x.size() + 1), objective);
    };
    document().compute(
        tr("Find classes"),
        [chosen = verbs(),
         settings = FitSettings{valueOf(classes_), isPlain_->isChecked(), 0, valueOf(seed_)},
         record](const Snapshot& before, Progress& progress) {
            return addFrameFit(before, fitFrames(before, chosen, settings, progress, record), progress);
        },
        [this] {
            document().showFit(project().frameFit().first);
            report("clustered", QString::number(project().frameFit().second->fit.classes.classCount()));
        });
}

void FitForm::showCourses() {
    const std::scoped_lock lock(courses_->mutex);
    live_->setVisible(!courses_->byRestart.empty());
    live_->setData(
        {{tr("EM step, for each restart"), PlotAxis::Scale::Whole}, {tr("Objective")}, courses_->byRestart});
}

} // namespace sukima
