#include "ui/shell/main_window.h"

#include "core/publish/conllu_writer.h"
#include "core/store/overwriting.h"
#include "core/support/files.h"
#include "ui/corpus/import_filters.h"
#include "ui/figures/project_figures.h"
#include "ui/shell/analysers_dialog.h"
#include "ui/shell/job_indicator.h"
#include "ui/shell/menus.h"
#include "ui/shell/preferences.h"
#include "ui/shell/storage_notices.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>
#include <QStatusBar>

namespace sukima {
namespace {

std::vector<Input> sampleInputs(const QString& name) {
    std::vector<Input> inputs;
    for (const QFileInfo& entry : QDir(":/samples").entryInfoList({name + '*'}, QDir::Files, QDir::Size)) {
        QFile file(entry.filePath());
        inputs.push_back({entry.fileName().toStdString(),
                          file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string()});
    }
    return inputs;
}

} // namespace

MainWindow::MainWindow() {
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/sukima.svg"));
    build();
    resize(1360, 760);
    restoreGeometry(QSettings().value("geometry").toByteArray());
    connect(&Background::instance(), &Background::failed, this,
            [this](const QString& text) { message_->say(text); });
}

void MainWindow::build() {
    auto* start = new StartPage;
    message_ = new Banner("message");
    unsaved_ = new Banner("unsaved");
    opened_ = new Banner("opened");
    pages_ = new QStackedWidget;
    pages_->addWidget(start);
    setCentralWidget(boxed(column({unsaved_, opened_, message_, {pages_, 1}})));
    centralWidget()->layout()->setSpacing(0);
    setStatusBar(new QStatusBar);
    saved_ = called("saved", label({}, "muted"));
    saved_->setIndent(Theme::spacing);
    saved_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(saved_, 1);
    statusBar()->addPermanentWidget(new JobIndicator);
    setMenuBar(new Menus(*this));
    connect(start, &StartPage::filesWanted, this, [this] { browseForImport(FileWish::Files); });
    connect(start, &StartPage::folderWanted, this, [this] { browseForImport(FileWish::Folder); });
    connect(start, &StartPage::typingWanted, this, &MainWindow::typeSentences);
    connect(start, &StartPage::browsingWanted, this, &MainWindow::browseForProject);
    connect(start, &StartPage::sampleChosen, this, [this](const QString& name) { openSample(name); });
    connect(start, &StartPage::lessonChosen, this, &MainWindow::openLesson);
    connect(start, &StartPage::projectChosen, this, [this](const QString& path) { openProject(path); });
    showState();
}

void MainWindow::switchLanguage(const QString& code) {
    isUntouchedSample_ = false;
    closeProject([this, code, path = view_ == nullptr ? QString() : view_->document().path()] {
        preferences::setLanguage(code);
        preferences::applyLanguage();
        build();
        if (QFile::exists(path)) {
            openProject(path);
        }
    });
}

void MainWindow::showState() {
    setWindowTitle(view_ == nullptr ? QStringLiteral("Sukima")
                                    : QFileInfo(view_->document().path()).completeBaseName() +
                                          QStringLiteral(" — Sukima"));
    showStorage();
    Q_EMIT stateChanged();
}

void MainWindow::showStorage() {
    saved_->setText(view_ == nullptr ? QString() : storageSummary(view_->document()));
    if (view_ == nullptr || view_->document().storage().problem.empty()) {
        unsaved_->say({});
        return;
    }
    const Keeper::Status& storage = view_->document().storage();
    std::vector<Banner::Remedy> remedies{{tr("Save As…"), [this] { saveAs(); }}};
    if (storage.standing == ProjectFile::Standing::Missing) {
        remedies.push_back({tr("Save it there again"), [this] { save(); }});
    } else if (storage.standing == ProjectFile::Standing::Same) {
        remedies.push_back({tr("Try again"), [this] { view_->document().save(); }});
    } else {
        remedies.push_back({tr("Open the other version"), [this] { openProject(view_->document().path()); }});
    }
    unsaved_->offer(unsavedNotice(storage), std::move(remedies));
}

void MainWindow::adopt(ProjectFile file) {
    view_ = new ProjectView(std::move(file));
    pages_->setCurrentIndex(pages_->addWidget(view_));
    const Document& document = view_->document();
    connect(&document, &Document::changed, this, [this] {
        isUntouchedSample_ = isUntouchedSample_ && view_->document().history().size() == 0;
        showState();
    });
    connect(&document, &Document::storageChanged, this, &MainWindow::showStorage);
    connect(&document, &Document::linkFollowed, this, [this] { message_->say({}); });
    connect(&document, &Document::importWanted, this, [this] { browseForImport(FileWish::Files); });
    connect(&view_->syntaxNotice(), &SyntaxNotice::analysersWanted, this, &MainWindow::showAnalysers);
    connect(view_, &ProjectView::typingWanted, this, &MainWindow::typeSentences);
    showState();
}

void MainWindow::beginProject(const QString& name) {
    adopt(ProjectFile::create(pathOf(preferences::newUnnamedProject(name))));
    view_->go(Area::Corpus);
}

void MainWindow::closeProject(const Action& then) {
    opening_.cancel();
    message_->say({});
    const Action close = [this, then] {
        dropProject();
        if (then) {
            then();
        }
    };
    if (view_ == nullptr) {
        close();
        return;
    }
    view_->document().finish([this, then, close] {
        const Document& document = view_->document();
        if (!document.storage().problem.empty()) {
            askAboutUnsavedWork(
                this, document.storage(), [this, then] { saveAs([this, then] { closeProject(then); }); },
                close);
        } else if (message_->text().isEmpty()) {
            close();
        }
        // Otherwise a change that waited has just failed, and the user should see that.
    });
}

void MainWindow::dropProject() {
    opened_->say({});
    if (view_ == nullptr) {
        return;
    }
    const QString path = view_->document().path();
    delete std::exchange(view_, nullptr);
    if (std::exchange(isUntouchedSample_, false) && preferences::isUnnamedProject(path)) {
        deleteProject(pathOf(path));
    }
    pages_->widget(0)->hide();
    pages_->widget(0)->show();
    showState();
}

bool MainWindow::secureWork() {
    if (view_ == nullptr) {
        return true;
    }
    opening_.cancel();
    acceptUnfinishedText(*this);
    QEventLoop loop;
    view_->document().finish([&loop] { loop.quit(); });
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    const Keeper::Status& storage = view_->document().storage();
    return storage.problem.empty() || !storage.rescue.empty();
}

void MainWindow::openProject(const QString& path, ProjectFile::Truncation truncation) {
    isUntouchedSample_ = isUntouchedSample_ && path != view_->document().path();
    const auto open = [file = pathOf(path), truncation, copyTitle = tr("From a backup")](Progress& progress) {
        ProjectFile opened = ProjectFile::open(file, progress, {}, truncation);
        if (isBackup(file)) {
            return ProjectFile::saveAs(pathOf(preferences::newUnnamedProject(copyTitle)), opened.saved(),
                                       progress);
        }
        return opened;
    };
    opening_.run(
        open, [this](const ProjectFile& file) { closeProject([this, file] { showOpened(file); }); },
        [this, path](const QString& failure) { offerWaysToOpen(path, failure); });
}

void MainWindow::showOpened(ProjectFile file) {
    const QString path = qt(toUtf8(file.path()));
    QStringList news;
    std::ranges::transform(file.news(), std::back_inserter(news), translated);
    if (file.isDamaged()) {
        std::vector<Banner::Remedy> remedies = backupOffer(path);
        remedies.insert(remedies.begin(), {tr("Save it repaired"), [this] { view_->document().save(); }});
        opened_->offer((QStringList{damageNotice(file.repairs())} + news).join('\n'), std::move(remedies));
    } else {
        opened_->say(news.join('\n'));
    }
    const bool hasTree = file.saved().growth != nullptr;
    adopt(std::move(file));
    preferences::noteRecentProject(path);
    view_->go(hasTree ? Area::Schemas : Area::Corpus);
}

std::vector<Banner::Remedy> MainWindow::backupOffer(const QString& path) {
    const std::optional<Backup> backup = latestSoundBackup(pathOf(path));
    if (!backup) {
        return {};
    }
    return {{tr("Open the backup of %1").arg(backupTitle(*backup)),
             [this, file = qt(toUtf8(backup->path))] { openProject(file); }}};
}

void MainWindow::offerWaysToOpen(const QString& path, const QString& failure) {
    std::vector<Banner::Remedy> remedies = backupOffer(path);
    if (ProjectFile::isTruncated(pathOf(path))) {
        remedies.push_back(
            {tr("Open what is left"), [this, path] { openProject(path, ProjectFile::Truncation::Salvage); }});
    }
    message_->offer(failure, std::move(remedies));
}

void MainWindow::openPaths(const QStringList& paths) {
    if (paths.size() == 1 && paths.front().endsWith(".sukima", Qt::CaseInsensitive)) {
        openProject(paths.front());
    } else if (!paths.isEmpty()) {
        ImportRequest request;
        std::ranges::transform(paths, std::back_inserter(request.paths), pathOf);
        offerImport(std::move(request));
    }
}

void MainWindow::offerImport(ImportRequest request) {
    const Shared<Corpus> corpus = view_ == nullptr ? share(Corpus()) : view_->document().project().corpus;
    const QString name = request.paths.empty() ? tr("Untitled") : qt(toUtf8(request.paths.front().stem()));
    request.options = importDefaults(*corpus);
    // Pasted text is Unicode already.
    request.options.encoding = request.paths.empty() ? "UTF-8" : "";
    auto* dialog = new ImportDialog(this, std::move(request), corpus);
    connect(dialog, &QDialog::accepted, this, [this, dialog, name] {
        if (view_ == nullptr) {
            beginProject(name);
        }
        carryOut(view_->document(), dialog->request());
    });
    dialog->open();
}

void MainWindow::openSample(const QString& name, Units units, std::function<void()> then) {
    closeProject([this, name, units, then = std::move(then)] {
        beginProject(name == "japanese" ? tr("Japanese sample (model-written)")
                                        : tr("English sample (model-written)"));
        carryOut(view_->document(),
                 {.texts = sampleInputs(name),
                  .growth = units == Units::Phrases ? GrowthSettings::forPhrases() : GrowthSettings()},
                 [this, then] {
                     // Whatever the user did meanwhile, beside the import and the growth, is theirs to keep.
                     isUntouchedSample_ = view_->document().history().size() == 2;
                     if (isUntouchedSample_) {
                         view_->document().forgetHistory();
                     }
                     if (then) {
                         then();
                     }
                 });
    });
}

void MainWindow::openLesson(const QString& path) {
    try {
        const Lesson lesson = Lesson::load(path);
        if (lesson.sample.isEmpty() && view_ != nullptr) {
            view_->startLesson(lesson);
        } else {
            // Lessons name steps and schemas of the tree that the paper's method grows from the samples.
            openSample(lesson.sample.isEmpty() ? QStringLiteral("english") : lesson.sample, Units::Sentences,
                       [this, lesson] { view_->startLesson(lesson); });
        }
    } catch (const Error& error) {
        message_->say(translated(error.message()));
    }
}

void MainWindow::browseForProject() {
    askFiles(this, FileWish::OneFile, tr("Open a project"),
             {tr("Sukima project (*.sukima)"), tr("All files (*)")},
             [this](const QStringList& files, int) { openProject(files.front()); });
}

void MainWindow::browseForImport(FileWish wish) {
    askFiles(this, wish, tr("Import"), importFilters(),
             [this](const QStringList& files, int) { openPaths(files); });
}

void MainWindow::typeSentences() {
    auto* dialog = new QDialog(this);
    auto* editor = called("typedText", new QPlainTextEdit);
    editor->setPlaceholderText(tr("A sentence a line, or whole paragraphs"));
    editor->setAccessibleName(editor->placeholderText());
    editor->setTabChangesFocus(true);
    layOutDialog(dialog, tr("Type or paste sentences"), column({editor}), tr("Continue"));
    dialog->resize(Theme::scaled(620), 360);
    connect(dialog, &QDialog::accepted, this, [this, editor] {
        offerImport({.texts = {{tr("Typed text").toStdString(), editor->toPlainText().toStdString()}}});
    });
    editor->setFocus();
    dialog->open();
}

void MainWindow::save() {
    view_->document().save([this] {
        Document& document = view_->document();
        if (document.storage().standing == ProjectFile::Standing::Missing &&
            QFileInfo(document.path()).dir().exists()) {
            document.saveAs(document.path(), {});
        } else if (!document.storage().problem.empty() || preferences::isUnnamedProject(document.path())) {
            saveAs();
        }
    });
}

void MainWindow::saveAs(const Action& then) {
    const QFileInfo present(view_->document().path());
    const QString proposed =
        preferences::isUnnamedProject(present.filePath()) ? present.fileName() : present.filePath();
    askFiles(
        this, FileWish::NewFile, tr("Save the project as"), {tr("Sukima project (*.sukima)")},
        [this, then](const QStringList& files, int) {
            if (view_ == nullptr) {
                return;
            }
            view_->document().saveAs(files.front(), [this, then, before = view_->document().path()] {
                if (preferences::isUnnamedProject(before) &&
                    !preferences::isUnnamedProject(view_->document().path())) {
                    deleteProject(pathOf(before));
                }
                preferences::noteRecentProject(view_->document().path());
                showState();
                if (then) {
                    then();
                }
            });
        },
        proposed);
}

void MainWindow::exportReport() {
    // After what is being typed, and the changes that wait, so that the report has them.
    view_->document().whenUpToDate([this] {
        const Document& document = view_->document();
        exportFile(this, tr("Export a report"), {tr("Web page (*.html)")},
                   [project = document.project(),
                    title = QFileInfo(document.path()).completeBaseName().toStdString()](
                       const std::filesystem::path& path, Progress& progress) {
                       writeBytes(path, illustratedReport(project, title, progress));
                   });
    });
}

void MainWindow::exportCorpus() {
    view_->document().whenUpToDate([this] {
        exportFile(this, tr("Export the corpus"), {QStringLiteral("CoNLL-U (*.conllu)")},
                   [corpus = view_->document().project().corpus](const std::filesystem::path& path,
                                                                 Progress& progress) {
                       writeBytes(path, conlluText(*corpus, progress));
                   });
    });
}

void MainWindow::showAnalysers() {
    if (auto* open = findChild<AnalysersDialog*>(); open != nullptr && open->isVisible()) {
        open->raise();
        open->activateWindow();
        return;
    }
    auto* dialog = new AnalysersDialog(this);
    dialog->setHasProject(view_ != nullptr);
    connect(this, &MainWindow::stateChanged, dialog,
            [this, dialog] { dialog->setHasProject(view_ != nullptr); });
    connect(dialog, &AnalysersDialog::analysisWanted, this,
            [this] { analyseSentences(view_->document(), EarlierAnalysis::Discarded); });
    connect(dialog, &AnalysersDialog::analysersChanged, this, [this] {
        if (view_ != nullptr) {
            view_->syntaxNotice().lookAgain();
        }
    });
    dialog->show();
}

OverwriteCheck MainWindow::overwriteCheck() const {
    const Snapshot project = view_ == nullptr ? Snapshot() : view_->document().project();
    const std::filesystem::path own =
        view_ == nullptr ? std::filesystem::path() : view_->document().storage().path;
    return [project, own](const std::filesystem::path& target) { requireSafeExport(target, project, own); };
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    // Never a move: the file stays where it is.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (paths.isEmpty()) {
        offerImport({.texts = {{tr("Typed text").toStdString(), event->mimeData()->text().toStdString()}}});
    } else {
        openPaths(paths);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    if (view_ != nullptr) {
        event->ignore();
        closeProject([this] { close(); });
    }
}

} // namespace sukima
