#include "ui/suggestions/suggestions_workspace.h"

#include "core/project/clause_cache.h"
#include "core/publish/tables/suggestions.h"
#include "core/support/ordering.h"

#include <QCompleter>
#include <QStringListModel>

namespace sukima {
namespace {

constexpr std::array blankOrder{ObjectColumn, SubjectColumn, VerbColumn};
constexpr std::array modelOrder{SuggestionModel::Mixed, SuggestionModel::Connectionist1,
                                SuggestionModel::Connectionist2, SuggestionModel::Bayes};

/// The first of them that the classes know.
std::vector<Prediction::Candidate> candidatesIn(const ClassFit& fit, std::span<const Suggestion> suggestions,
                                                TripleColumn blank) {
    constexpr std::size_t mostDrawn = 7;
    std::vector<Prediction::Candidate> candidates;
    for (const Suggestion& suggestion : suggestions) {
        const std::uint32_t word = fit.words[blank].find(suggestion.word(blank));
        if (word != noIndex && candidates.size() < mostDrawn) {
            candidates.push_back({word, suggestion.score});
        }
    }
    return candidates;
}

} // namespace

struct SuggestionsWorkspace::Answer {
    TripleColumn blank = ObjectColumn;
    NamedFit classes;
    Message obstacle; ///< To the paper's models.
    std::map<SuggestionModel, List> byModel;
    List ofRival;
    Message rivalProblem;
    Figure network;
};

SuggestionsWorkspace::SuggestionsWorkspace(Document& document)
    : Panel("suggestions", document), table_(new TableView("suggestionTable", tr("Suggestions"))),
      network_(new FigureView("predictionNetwork", tr("The three-layer network"))),
      models_(new TableView("allModels", tr("All models"))),
      comparison_(new TableView("twoWords", tr("Two words compared"))),
      comparisonArea_(new Placeholder("noRival", column({comparison_}))),
      ratings_(new TableView("ratings", tr("Ratings"))),
      ratingArea_(new Placeholder("noRatings", column({ratings_}))),
      networkArea_(new Placeholder("noNetwork", column({network_}))) {
    QLayout* form = makeForm();
    const Action chooseStimuli = [this] {
        askFiles(this, FileWish::OneFile, tr("A table of subject, verb and object"), {tr("All files (*)")},
                 [this](const QStringList& files, int) {
                     stimuli_ = pathOf(files.front());
                     rate();
                 });
    };
    answerAreas_ = {new Placeholder("ranked", column({split("suggestionsSplit", Qt::Horizontal,
                                                            {{table_, 3}, {networkArea_, 2}})})),
                    new Placeholder("models", column({models_}))};
    pages_ = tabs(
        "suggestionPages",
        {{tr("Suggestions"), answerAreas_[0]},
         {tr("All models"), answerAreas_[1]},
         {tr("Compare"),
          called("compare", boxed(column({row({rivalColumn_, {rival_, 1}, {}}), {comparisonArea_, 1}})))},
         {tr("Rate a table"),
          called("rate", boxed(column({row({button("stimuli", tr("Choose a table…"), chooseStimuli), {}}),
                                       {ratingArea_, 1}})))}});
    rememberPages(pages_);
    ratingArea_->explain(
        tr("Score each row of a table of subject, verb and object, to norm the stimuli of an experiment."));
    placeholder_ = new Placeholder("noFit", column({form, {pages_, 1}}));
    placeholder_->showContent();
    setLayout(column({placeholder_}));
    suggesting_.showsIn({table_, network_, models_, comparison_});
    rating_.showsIn({ratings_});
    connect(table_, &TableView::activated, this, [this](std::uint32_t row) {
        follow({Page::Triples, to::TriplesWith{qt((*list_)[row].word(blank()))}});
    });
    connect(network_, &FigureView::spotClicked, this, &SuggestionsWorkspace::followSpot);
}

void SuggestionsWorkspace::followSpot(int kind, std::uint32_t id) {
    if (kind != classSpot) {
        follow({Page::Triples, to::TriplesWith{qt(shown_.fit().words[static_cast<std::size_t>(kind)][id])}});
    } else if (shown_.id == 0) {
        follow({Page::Senses, to::Verb{qt(shown_.frames->verbs.front())}});
    } else {
        follow(Link::toClass({shown_.id, id}));
    }
}

QLayout* SuggestionsWorkspace::makeForm() {
    const Action again = [this] { suggest(); };
    constexpr std::array names{"subject", "verb", "object"};
    for (const TripleColumn place : blankOrder) {
        words_[place] = styled(field(names[place], columnTitle(place)), "large");
    }
    rival_ = field("rival", tr("The word to compare with"));
    for (QLineEdit* edit : {words_[0], words_[1], words_[2], rival_}) {
        auto* completer = new QCompleter(new QStringListModel(edit), edit);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        edit->setCompleter(completer);
        connect(edit, &QLineEdit::textChanged, this, again);
    }
    blank_ = choice("blankPosition", tr("Which position is the blank"),
                    {tr("Suggest objects"), tr("Suggest subjects"), tr("Suggest verbs")}, again);
    model_ =
        choice("suggestionModel",
               tr("The first mixes the verb's own counts with its classes. The others are the paper's, and "
                  "use classes alone."),
               {}, again);
    for (const SuggestionModel each : modelOrder) {
        model_->addItem(translated(suggestionModelTitle(each, false)), static_cast<int>(each));
    }
    model_->setMinimumContentsLength(20);
    leastCount_ =
        numberBox("leastSeen", tr("Suggest only words seen at least this often"), {1, 9999, 1}, again);
    rivalColumn_ = choice("rivalPosition", tr("Which word differs"),
                          {tr("Another subject"), tr("Another verb"), tr("Another object")}, again);
    return column(
        {row({{words_[SubjectColumn], 1}, {words_[VerbColumn], 1}, {words_[ObjectColumn], 1}, blank_}),
         row({model_, label(tr("Word seen at least")), leastCount_, source_, {}})});
}

TripleColumn SuggestionsWorkspace::blank() const {
    return blankOrder[indexOf(blank_)];
}

TripleColumn SuggestionsWorkspace::compared() const {
    return static_cast<TripleColumn>(indexOf(rivalColumn_));
}

void SuggestionsWorkspace::open(const Link& link) {
    const auto* wanted = link.as<to::Objects>();
    if (wanted == nullptr) {
        openPage(pages_, link);
        return;
    }
    blank_->setCurrentIndex(0);
    rivalColumn_->setCurrentIndex(SubjectColumn);
    words_[SubjectColumn]->setText(wanted->subject);
    words_[VerbColumn]->setText(wanted->verb);
    rival_->setText(wanted->otherSubject);
    openPage(pages_, wanted->otherSubject.isEmpty() ? Page::Ranked : Page::Compare);
}

void SuggestionsWorkspace::refresh() {
    const std::map<FitId, Shared<FrameFit>>& fits = project().frameFits;
    const auto wanted = fits.find(document().shownFit());
    preferredFit_ = wanted == fits.end() ? 0 : wanted->first;
    if (partsChanged(
            {wanted == fits.end() ? nullptr : wanted->second, fits.empty() ? nullptr : fits.rbegin()->second,
             fits.contains(shown_.id) ? shown_.frames : nullptr, project().notebook, project().corpus})) {
        if (!fits.empty() && words_[VerbColumn]->text().isEmpty()) {
            const Vocabulary& verbs = project().frameFit(preferredFit_).second->fit.words[VerbColumn];
            words_[VerbColumn]->setText(verbs.size() == 1 ? qt(verbs[0]) : QString());
        }
        offerWords();
        suggest();
    }
}

void SuggestionsWorkspace::offerWords() {
    preparing_.run(
        LatestTask::Shown::Valid,
        [listed = project()](Progress& progress) {
            // The commonest first, and no more than completion can search at once.
            constexpr std::size_t mostOffered = 40'000;
            const Shared<Clauses> clauses = clausesOf(listed, progress);
            if (clauses->all.empty()) {
                throw Error(explainNoTriples(*listed.corpus, listed.notebook->triples));
            }
            const auto commonest = [](const CountedWords& words) {
                std::vector<std::uint32_t> order =
                    orderByDescending(words.size(), [&](std::uint32_t word) { return words.counts[word]; });
                keepFirst(order, mostOffered);
                QStringList spellings;
                for (const std::uint32_t word : order) {
                    spellings << qt(words[word]);
                }
                return spellings;
            };
            return std::pair(commonest(clauses->nouns), commonest(clauses->verbs));
        },
        [this](const std::pair<QStringList, QStringList>& words) {
            const auto complete = [](QLineEdit* edit, const QStringList& list) {
                static_cast<QStringListModel*>(edit->completer()->model())->setStringList(list);
            };
            complete(rival_, words.first + words.second);
            for (const TripleColumn place : blankOrder) {
                complete(words_[place], place == VerbColumn ? words.second : words.first);
            }
            placeholder_->showContent();
        },
        [this](const QString& reason) {
            placeholder_->explain(reason, tr("Add files…"), [this] { Q_EMIT document().importWanted(); });
        });
}

void SuggestionsWorkspace::suggest() {
    const auto explain = [this](const QString& text) {
        for (Placeholder* area : {answerAreas_[0], answerAreas_[1], comparisonArea_}) {
            area->explain(text);
        }
    };
    std::array<std::string, 3> typed;
    bool isComplete = true;
    for (const TripleColumn place : blankOrder) {
        words_[place]->setVisible(place != blank());
        typed[place] = words_[place]->text().trimmed().toStdString();
        isComplete = isComplete && (place == blank() || !typed[place].empty());
    }
    rate();
    if (!isComplete) {
        suggesting_.cancel();
        explain(tr("Type the two words above, and the third is suggested at once."));
        return;
    }
    suggesting_.run(
        [listed = project(), preferred = preferredFit_, typed, open = blank(), differing = compared(),
         rival = rival_->text().trimmed().toStdString(), chosen = model(),
         least = valueOf(leastCount_)](Progress& progress) {
            constexpr std::size_t most = 100;
            const Suggester suggester(listed, open, {preferred}, progress);
            const Suggester::Query query = suggester.ask(typed, progress);
            Answer answer{open, {query.fit, query.frames, listed.notebook}, suggester.obstacleTo(query)};
            for (const SuggestionModel each : modelOrder) {
                if (each == chosen || answer.obstacle.empty()) {
                    answer.byModel[each] = share(suggester.suggest(query, each, most, least));
                }
            }
            if (answer.obstacle.empty()) {
                answer.network =
                    predictionFigure(answer.classes, query.inFit, open, chosen,
                                     candidatesIn(query.frames->fit, *answer.byModel[chosen], open));
            }
            try {
                if (rival.empty() || differing == open) {
                    throw Error(Message::tr("Type another word for one of the two positions given, to see "
                                            "both lists side by side."));
                }
                std::array<std::string, 3> other = typed;
                other[differing] = rival;
                answer.ofRival =
                    share(suggester.suggest(suggester.ask(other, progress), chosen, most, least));
            } catch (const Error& error) {
                answer.rivalProblem = error.message();
            }
            return answer;
        },
        [this](const Answer& answer) { showAnswer(answer); }, explain);
}

void SuggestionsWorkspace::showAnswer(const Answer& answer) {
    shown_ = answer.classes;
    list_ = answer.byModel.at(model());
    table_->setData(suggestionTable(list_, answer.blank));
    answerAreas_[0]->showContent();
    showModels(answer);
    if (answer.ofRival) {
        const auto titleOf = [](const QLineEdit* edit) {
            return Message::verbatim(edit->text().toStdString());
        };
        comparison_->setData(sideBySideTable(
            {{titleOf(words_[compared()]), list_}, {titleOf(rival_), answer.ofRival}}, answer.blank));
        comparisonArea_->showContent();
    } else {
        comparisonArea_->explain(translated(answer.rivalProblem));
    }
    const bool wasTyped = rival_->isModified() || std::ranges::any_of(words_, &QLineEdit::isModified);
    if (!list_->empty() && wasTyped) {
        report("suggested", qt(list_->front().word(answer.blank)));
    }
}

void SuggestionsWorkspace::showModels(const Answer& answer) {
    const bool isOfOneVerb = shown_.frames && shown_.fit().words[VerbColumn].size() == 1;
    std::vector<std::pair<Message, List>> byModel;
    for (std::size_t place = 0; place < modelOrder.size(); ++place) {
        const Message title = suggestionModelTitle(modelOrder[place], isOfOneVerb);
        model_->setItemText(static_cast<int>(place), translated(title));
        if (answer.obstacle.empty()) {
            byModel.emplace_back(title, answer.byModel.at(modelOrder[place]));
        }
    }
    source_->setVisible(answer.obstacle.empty());
    source_->setText(shown_.id == 0 ? tr("With the verb's senses, found just now")
                                    : tr("With the classes of fit %1").arg(shown_.id));
    network_->setFigure(answer.network);
    for (Placeholder* area : {networkArea_, answerAreas_[1]}) {
        if (answer.obstacle.empty()) {
            area->showContent();
        } else {
            area->explain(translated(answer.obstacle));
        }
    }
    models_->setData(byModel.empty() ? Table() : sideBySideTable(byModel, answer.blank));
}

void SuggestionsWorkspace::rate() {
    if (stimuli_.empty()) {
        return;
    }
    rating_.run(
        [listed = project(), preferred = preferredFit_, path = stimuli_, chosen = model(),
         title = model_->currentText().toStdString()](Progress& progress) {
            const auto rows = share(readStimuli(Input::fromFile(path), {}, progress));
            const Suggester suggester(listed, ObjectColumn, {preferred}, progress);
            return ratingTable(rows, share(suggester.rate(*rows, chosen, progress)),
                               Message::verbatim(title));
        },
        [this](Table table) {
            ratingArea_->showContent();
            ratings_->setData(std::move(table));
        },
        [this](const QString& message) { ratingArea_->explain(message); });
}

} // namespace sukima
