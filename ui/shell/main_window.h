#pragma once

#include "ui/corpus/import_dialog.h"
#include "ui/shell/project_view.h"
#include "ui/shell/start_page.h"
#include "ui/widgets/exporting.h"

#include <QMainWindow>

namespace sukima {

/// The one window: the start page or one project, and the ways to get from one to the other.
class MainWindow : public QMainWindow, public ExportGuard {
    Q_OBJECT

public:
    MainWindow();

    /// Null while the start page is shown.
    [[nodiscard]] ProjectView* view() const { return view_; }

    /// Opens a project, or offers to import anything else.
    void openPaths(const QStringList& paths);
    /// "japanese" or "english", as a new project with its tree grown.
    void openSample(const QString& name, Units units = Units::Phrases, std::function<void()> then = {});
    void openLesson(const QString& path);
    void browseForProject();
    void browseForImport(FileWish wish);
    void typeSentences();
    void save();
    /// `then` runs once the project is in its new file.
    void saveAs(const Action& then = {});
    void exportReport();
    void exportCorpus();
    void showAnalysers();
    /// `then` runs once it is closed, unless the user decides otherwise.
    void closeProject(const Action& then = {});
    void switchLanguage(const QString& code);
    /// When the user logs out: returns once all work is on disk, or tells that some is not.
    bool secureWork();

    [[nodiscard]] OverwriteCheck overwriteCheck() const override;

Q_SIGNALS:
    /// Another project or none is open, or the open one has changed.
    void stateChanged();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void build();
    void openProject(const QString& path,
                     ProjectFile::Truncation truncation = ProjectFile::Truncation::Refuse);
    void showOpened(ProjectFile file);
    void offerWaysToOpen(const QString& path, const QString& failure);
    /// The button for a project's latest sound backup, if it has one.
    [[nodiscard]] std::vector<Banner::Remedy> backupOffer(const QString& path);
    /// No project is open.
    void adopt(ProjectFile file);
    void dropProject();
    void beginProject(const QString& name);
    void offerImport(ImportRequest request);
    void showState();
    void showStorage();

    Banner* message_ = nullptr;
    Banner* unsaved_ = nullptr;
    Banner* opened_ = nullptr; ///< What opening repaired or rebuilt.
    QStackedWidget* pages_ = nullptr;
    QLabel* saved_ = nullptr;
    ProjectView* view_ = nullptr;
    bool isUntouchedSample_ = false;
    LatestTask opening_;
};

} // namespace sukima
