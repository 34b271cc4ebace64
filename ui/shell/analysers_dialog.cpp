#include "ui/shell/analysers_dialog.h"

#include "core/project/analyser_files.h"
#include "core/publish/tables/syntax.h"
#include "core/text/language.h"
#include "ui/widgets/language_choice.h"

namespace sukima {

AnalysersDialog::AnalysersDialog(QWidget* parent)
    : QDialog(parent), table_(new TableView("analyserTable", tr("Analysers"))),
      language_(languageChoice("treebankLanguage", tr("The treebank's language"),
                               tr("Recognise the language"), {})),
      train_(button("trainAnalyser", tr("Train from a treebank…"),
                    [this] {
                        askFiles(this, FileWish::Files, tr("Train from a treebank"),
                                 {tr("Treebank (*.conllu *.conll *.knp)"), tr("All files (*)")},
                                 [this](const QStringList& files, int) { train(files); });
                    })),
      stop_(button("stopTraining", tr("Stop training"),
                   [this] {
                       training_.cancel();
                       showTraining(false);
                   })),
      again_(button(
          "analyseAgain", tr("Analyse the corpus"), [this] { Q_EMIT analysisWanted(); },
          tr("With the analysers listed here. Your corrections stay, and so do trees and tags that came with "
             "a file."))),
      use_(button("useAnalyser", tr("Use the new one"), [this] { installTrained(); })) {
    setObjectName("analysers");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Analysers"));
    listing_.showsIn({table_});
    QBoxLayout* content = column(
        {paragraph(
             tr("An analyser gives text its tags, lemmas and trees. To get one for another language, choose "
                "a treebank in "
                "CoNLL-U, such as those of Universal Dependencies. A tenth of it is held out to measure the "
                "accuracy. "
                "Your own analysers serve all your projects, and go before those that come with Sukima."),
             ""),
         {table_, 1},
         news_,
         row({language_, train_, stop_, use_, {}, again_, button("removeAnalyser", tr("Remove"), [this] {
                  removeSelected();
              })})});
    content->setContentsMargins(Theme::margin, Theme::margin, Theme::margin, Theme::margin);
    setLayout(content);
    for (QPushButton* each : findChildren<QPushButton*>()) {
        each->setAutoDefault(false);
    }
    resize(Theme::scaled(980), Theme::scaled(420));
    use_->hide();
    showTraining(false);
    list();
}

void AnalysersDialog::list() {
    listing_.run([](Progress&) { return share(allAnalysers()); },
                 [this](const Shared<std::vector<FoundAnalyser>>& found) {
                     listed_ = found;
                     table_->setData(analyserTable(found));
                 });
}

void AnalysersDialog::train(const QStringList& treebanks) {
    TrainingFiles files{.language = language_->currentData().toString().toStdString()};
    std::ranges::transform(treebanks, std::back_inserter(files.treebanks), pathOf);
    showTraining(true);
    training_.run(
        [files](Progress& progress) {
            const Shared<Analyser> trained = share(trainAnalyser(files, progress));
            return std::pair(trained, findAnalyser(trained->language));
        },
        [this](const std::pair<Shared<Analyser>, FoundAnalyser>& result) {
            showTraining(false);
            trained_ = result.first;
            use_->show();
            if (result.second.analyser) {
                news_->say(tr("%1 Should it take the place of the one listed above?")
                               .arg(translated(accuracyMessage(*trained_))));
            } else {
                installTrained();
            }
        },
        [this](const QString& failure) {
            showTraining(false);
            news_->say(failure);
        });
}

void AnalysersDialog::installTrained() {
    const QString done =
        tr("%1 New text will be analysed with it. For the text that you have, press “Analyse the corpus”.")
            .arg(translated(accuracyMessage(*trained_)));
    changeAnalysers(
        [this] {
            installAnalyser(*trained_);
            use_->hide();
        },
        done);
}

void AnalysersDialog::changeAnalysers(const Action& change, const QString& done) {
    try {
        change();
        news_->say(done);
    } catch (const Error& error) {
        news_->say(translated(error.message()));
    }
    list();
    Q_EMIT analysersChanged();
}

void AnalysersDialog::showTraining(bool isTraining) {
    train_->setVisible(!isTraining);
    stop_->setVisible(isTraining);
    news_->say(isTraining ? tr("Training takes a few minutes for 100,000 words. The status bar shows how far "
                               "it is. Closing this window stops it.")
                          : QString());
}

void AnalysersDialog::removeSelected() {
    const std::optional<std::uint32_t> row = table_->currentRow();
    if (!row || !(*listed_)[*row].isUsersOwn) {
        news_->say(tr("Select an analyser that you trained."));
        return;
    }
    const std::string language = (*listed_)[*row].language;
    news_->say(tr("Remove your analyser for %1? That cannot be undone, but the trees that it gave stay.")
                   .arg(translated(languageMessage(language))),
               tr("Remove it"), [this, language] { changeAnalysers([&] { removeAnalyser(language); }, {}); });
}

} // namespace sukima
