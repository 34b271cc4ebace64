#include "ui/shell/main_window.h"

#include "core/formats/files.h"
#include "ui/figures/project_figures.h"
#include "ui/shell/job_indicator.h"
#include "ui/shell/menus.h"
#include "ui/shell/preferences.h"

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

/// How long closing waits for changes on their way to the file. Small ones take milliseconds; a growth is
/// given up.
constexpr int closingPatience = 1500;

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
    pages_ = new QStackedWidget;
    pages_->addWidget(start);
    setCentralWidget(boxed(column({message_, {pages_, 1}})));
    centralWidget()->layout()->setSpacing(0);
    setStatusBar(new QStatusBar);
    saved_ = called("saved", label({}, "muted"));
    saved_->setIndent(Theme::spacing);
    saved_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(saved_, 1);
    statusBar()->addPermanentWidget(new JobIndicator);
    setMenuBar(new Menus(*this));
    connect(start, &StartPage::filesWanted, this, [this] { browseForImport(FileWish::Files); });
    connect(start, &StartPage::typingWanted, this, &MainWindow::typeSentences);
    connect(start, &StartPage::browsingWanted, this, &MainWindow::browseForProject);
    connect(start, &StartPage::sampleChosen, this, [this](const QString& name) { openSample(name); });
    connect(start, &StartPage::lessonChosen, this, &MainWindow::openLesson);
    connect(start, &StartPage::projectChosen, this, &MainWindow::openProject);
    showState();
}

void MainWindow::switchLanguage(const QString& code) {
    const QString path = view_ == nullptr ? QString() : view_->document().path();
    isUntouchedSample_ = false;
    closeProject();
    preferences::setLanguage(code);
    preferences::applyLanguage();
    build();
    if (QFile::exists(path)) {
        openProject(path);
    }
}

void MainWindow::showState() {
    const QString path = view_ == nullptr ? QString() : view_->document().path();
    setWindowTitle(path.isEmpty() ? QStringLiteral("Sukima")
                                  : QFileInfo(path).completeBaseName() + QStringLiteral(" — Sukima"));
    if (path.isEmpty()) {
        saved_->clear();
    } else {
        saved_->setText(
            preferences::isUnnamedProject(path)
                ? tr("Every change is kept. To hand this project on, give it a file with Save As.")
                : tr("Every change is saved in %1").arg(QDir::toNativeSeparators(path)));
    }
    Q_EMIT stateChanged();
}

void MainWindow::adopt(std::shared_ptr<ProjectFile> file, Snapshot project) {
    closeProject();
    view_ = new ProjectView(std::move(file), std::move(project));
    pages_->setCurrentIndex(pages_->addWidget(view_));
    const Document& document = view_->document();
    connect(&document, &Document::changed, this, [this] {
        isUntouchedSample_ = isUntouchedSample_ && view_->document().undoTitle().isEmpty();
        message_->say({});
        showState();
    });
    connect(&document, &Document::linkFollowed, this, [this] { message_->say({}); });
    connect(&document, &Document::importWanted, this, [this] { browseForImport(FileWish::Files); });
    connect(view_, &ProjectView::typingWanted, this, &MainWindow::typeSentences);
    showState();
}

void MainWindow::beginProject(const QString& name) {
    adopt(std::make_shared<ProjectFile>(ProjectFile::create(pathOf(preferences::newUnnamedProject(name)))),
          {});
    view_->go({Area::Corpus});
}

void MainWindow::closeProject() {
    opening_.cancel();
    message_->say({});
    if (view_ == nullptr) {
        return;
    }
    // Leaving a field saves it.
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
    }
    view_->document().settle(closingPatience);
    const QString path = view_->document().path();
    delete std::exchange(view_, nullptr);
    if (std::exchange(isUntouchedSample_, false) && preferences::isUnnamedProject(path)) {
        QFile::remove(path);
    }
    pages_->widget(0)->hide();
    pages_->widget(0)->show();
    showState();
}

void MainWindow::openProject(const QString& path) {
    using Opened = std::pair<std::shared_ptr<ProjectFile>, Snapshot>;
    if (view_ != nullptr) {
        view_->document().settle(closingPatience);
    }
    isUntouchedSample_ = isUntouchedSample_ && path != view_->document().path();
    opening_.run(
        [file = pathOf(path)](Progress& progress) {
            auto opened = std::make_shared<ProjectFile>(ProjectFile::open(file));
            return Opened(opened, opened->load(progress));
        },
        [this, path](Opened opened) {
            const bool hasTree = opened.second.growth != nullptr;
            adopt(std::move(opened.first), std::move(opened.second));
            preferences::noteRecentProject(path);
            view_->go({hasTree ? Area::Schemas : Area::Corpus});
        });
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

void MainWindow::openSample(const QString& name, std::function<void()> then) {
    beginProject(name == "japanese" ? tr("Japanese sample (model-written)")
                                    : tr("English sample (model-written)"));
    carryOut(view_->document(), {.texts = sampleInputs(name)}, [this, then = std::move(then)] {
        view_->document().forgetHistory();
        isUntouchedSample_ = true;
        if (then) {
            then();
        }
    });
}

void MainWindow::openLesson(const QString& path) {
    try {
        const Lesson lesson = Lesson::load(path);
        if (lesson.sample.isEmpty() && view_ != nullptr) {
            view_->startLesson(lesson);
        } else {
            openSample(lesson.sample.isEmpty() ? QStringLiteral("english") : lesson.sample,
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
    askFiles(this, wish, tr("Import"), {tr("All files (*)")},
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

void MainWindow::saveAs() {
    askFiles(this, FileWish::NewFile, tr("Save the project as"), {tr("Sukima project (*.sukima)")},
             [this](const QStringList& files, int) {
                 view_->document().saveAs(files.front(), [this, before = view_->document().path()] {
                     if (preferences::isUnnamedProject(before) && before != view_->document().path()) {
                         QFile::remove(before);
                     }
                     preferences::noteRecentProject(view_->document().path());
                     showState();
                 });
             });
}

void MainWindow::exportReport() {
    askFiles(this, FileWish::NewFile, tr("Export a report"), {tr("Web page (*.html)")},
             [this](const QStringList& files, int) {
                 runDetached([project = view_->document().project(),
                              title = QFileInfo(view_->document().path()).completeBaseName().toStdString(),
                              path = pathOf(files.front())](Progress& progress) {
                     writeBytes(path, illustratedReport(project, title, progress));
                 });
             });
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
    paths.isEmpty()
        ? offerImport({.texts = {{tr("Typed text").toStdString(), event->mimeData()->text().toStdString()}}})
        : openPaths(paths);
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
    QSettings().setValue("geometry", saveGeometry());
    closeProject();
}

} // namespace sukima
