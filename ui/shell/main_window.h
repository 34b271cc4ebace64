#pragma once

#include "ui/corpus/import_dialog.h"
#include "ui/shell/project_view.h"
#include "ui/shell/start_page.h"

#include <QMainWindow>

namespace sukima {

/// The one window: the start page or one project, and the ways to get from one to the other.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    /// Null while the start page is shown.
    [[nodiscard]] ProjectView* view() const { return view_; }

    /// Opens a project, or offers to import anything else.
    void openPaths(const QStringList& paths);
    /// "japanese" or "english", as a new project with its tree grown.
    void openSample(const QString& name, std::function<void()> then = {});
    void openLesson(const QString& path);
    void browseForProject();
    void browseForImport(FileWish wish);
    void typeSentences();
    void saveAs();
    void exportReport();
    void closeProject();
    void switchLanguage(const QString& code);

Q_SIGNALS:
    /// Another project or none is open, or the open one has changed.
    void stateChanged();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void build();
    void openProject(const QString& path);
    void adopt(std::shared_ptr<ProjectFile> file, Snapshot project);
    void beginProject(const QString& name);
    void offerImport(ImportRequest request);
    void showState();

    Banner* message_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    QLabel* saved_ = nullptr;
    ProjectView* view_ = nullptr;
    bool isUntouchedSample_ = false;
    LatestTask opening_;
};

} // namespace sukima
