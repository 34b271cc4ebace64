#include "ui/shell/menus.h"

#include "core/publish/report.h"
#include "ui/lessons/help_dialog.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"
#include "ui/shell/storage_notices.h"

#include <QActionGroup>
#include <QFileInfo>
#include <QMessageBox>
#include <QTimer>

namespace sukima {

Menus::Menus(MainWindow& window) : window_(window) {
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addHelpMenu();
    connect(&window, &MainWindow::stateChanged, this, &Menus::showState);
}

QAction* Menus::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                    const Action& action) {
    return called(name, menu->addAction(text, keys, this, action));
}

QAction* Menus::addForProject(QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                              const Action& action) {
    return needProject_.emplaceBack(add(menu, name, text, keys, action));
}

void Menus::addChoices(QMenu* menu, const QStringList& titles, int current,
                       const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < titles.size(); ++index) {
        QAction* entry =
            group->addAction(add(menu, "", titles[index], {}, [choose, index] { choose(index); }));
        entry->setCheckable(true);
        entry->setChecked(index == current);
    }
}

void Menus::addFileMenu() {
    QMenu* menu = addMenu(tr("&File"));
    add(menu, "open", tr("&Open a project…"), QKeySequence::Open, [this] { window_.browseForProject(); });
    QMenu* recent = called("recent", menu->addMenu(tr("Open &recent")));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : preferences::recentProjects()) {
            add(recent, "", QFileInfo(path).fileName().replace('&', "&&"), {},
                [this, path] { window_.openPaths({path}); });
        }
    });
    menu->addSeparator();
    add(menu, "import", tr("&Import files…"), Qt::CTRL | Qt::Key_I,
        [this] { window_.browseForImport(FileWish::Files); });
    add(menu, "importFolder", tr("Import a &folder…"), {},
        [this] { window_.browseForImport(FileWish::Folder); });
    add(menu, "type", tr("&Type or paste sentences…"), Qt::CTRL | Qt::Key_T,
        [this] { window_.typeSentences(); });
    menu->addSeparator();
    addForProject(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                  [this] { window_.saveAs(); });
    addForProject(menu, "save", tr("&Save"), QKeySequence::Save, [this] { window_.save(); });
    QMenu* backups = called("backups", menu->addMenu(tr("Open a &backup")));
    needProject_ << backups->menuAction();
    connect(backups, &QMenu::aboutToShow, this, [this, backups] {
        backups->clear();
        for (const Backup& backup : backupsOf(window_.view()->document().storage().path)) {
            add(backups, "", backupTitle(backup), {},
                [this, path = qt(toUtf8(backup.path))] { window_.openPaths({path}); });
        }
        if (backups->isEmpty()) {
            backups->addAction(tr("There is none yet"))->setEnabled(false);
        }
    });
    addForProject(menu, "report", tr("&Export a report…"), {}, [this] { window_.exportReport(); });
    addForProject(menu, "exportCorpus", tr("Export the corpus as CoNLL-&U…"), {},
                  [this] { window_.exportCorpus(); });
    menu->addSeparator();
    add(menu, "showAnalysers", tr("A&nalysers…"), {}, [this] { window_.showAnalysers(); });
    menu->addSeparator();
    addForProject(menu, "close", tr("&Close the project"), Qt::CTRL | Qt::Key_W,
                  [this] { window_.closeProject(); });
    add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] {
        window_.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addEditMenu() {
    QMenu* menu = addMenu(tr("&Edit"));
    undo_ = add(menu, "undo", {}, QKeySequence::Undo, [this] { window_.view()->document().undo(); });
    redo_ = add(menu, "redo", {}, {}, [this] { window_.view()->document().redo(); });
    redo_->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addSeparator();
    addForProject(menu, "grow", tr("&Grow the tree"), Qt::CTRL | Qt::Key_G,
                  [this] { window_.view()->document().grow(); });
}

void Menus::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    for (int index = 0; index < std::ssize(enumNames<Area>); ++index) {
        const auto area = static_cast<Area>(index);
        addForProject(menu, "", ProjectView::areaTitle(area),
                      Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index),
                      [this, area] { window_.view()->go(area); });
    }
    menu->addSeparator();
    addForProject(menu, "back", tr("&Back"), QKeySequence::Back, [this] { window_.view()->travel(-1); });
    addForProject(menu, "forward", tr("&Forward"), QKeySequence::Forward,
                  [this] { window_.view()->travel(1); });
    menu->addSeparator();
    QAction* presenting = add(menu, "present", tr("&Presentation mode"), Qt::Key_F5,
                              [] { Theme::instance().apply(preferences::themeMode(), Theme::scale() == 1); });
    presenting->setCheckable(true);
    presenting->setChecked(Theme::scale() > 1);
    add(menu, "fullScreen", tr("F&ull screen"), Qt::Key_F11,
        [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
    addChoices(called("theme", menu->addMenu(tr("&Theme"))), {tr("As the system"), tr("Light"), tr("Dark")},
               static_cast<int>(preferences::themeMode()), [](int index) {
                   preferences::setThemeMode(static_cast<Theme::Mode>(index));
                   Theme::instance().apply(preferences::themeMode(), Theme::scale() > 1);
               });
    const QStringList codes{"", "en", "ja"};
    addChoices(called("language", menu->addMenu(tr("&Language"))),
               {tr("As the system"), QStringLiteral("English"), QStringLiteral("日本語")},
               static_cast<int>(codes.indexOf(preferences::language())), [this, codes](int index) {
                   // Later, since it replaces this very menu.
                   QTimer::singleShot(0, &window_, [window = &window_, code = codes[index]] {
                       window->switchLanguage(code);
                   });
               });
}

void Menus::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    add(menu, "help", tr("&Help on this view"), Qt::Key_F1, [this] {
        const ProjectView* view = window_.view();
        (new HelpDialog(&window_, view == nullptr ? "start" : qt(nameOf(view->area())),
                        view == nullptr ? QStringLiteral("Sukima") : ProjectView::areaTitle(view->area())))
            ->show();
    });
    add(menu, "glossary", tr("&Glossary"), {},
        [this] { (new HelpDialog(&window_, {}, tr("Glossary")))->show(); });
    QMenu* lessons = called("lessons", menu->addMenu(tr("&Lessons")));
    for (const QString& path : Lesson::builtInFiles()) {
        add(lessons, "", Lesson::load(path).title, {}, [this, path] { window_.openLesson(path); });
    }
    lessons->addSeparator();
    add(lessons, "openLesson", tr("Open a lesson file…"), {}, [this] {
        askFiles(&window_, FileWish::OneFile, tr("Open a lesson"), {tr("Lesson (*.json)")},
                 [window = &window_](const QStringList& files, int) { window->openLesson(files.front()); });
    });
    menu->addSeparator();
    add(menu, "about", tr("&About Sukima"), {}, [this] {
        QMessageBox::about(
            &window_, tr("About Sukima"),
            tr("Sukima %1, free software under the GNU GPL, version 3 or later.\n\nSchemas follow Wu and "
               "Matsumoto, “A Language Model based on Cognitive Grammar”. Frames follow Hotta, Kimura, Terai "
               "and Nakagawa, “Construction of Computational Models of Sentence Generation based on a "
               "Statistical Language Analysis”.\n\nThe analysers are under CC BY-SA 4.0. File → Analysers "
               "credits their treebanks.")
                .arg(qt(version())));
    })->setMenuRole(QAction::AboutRole);
}

void Menus::showState() {
    const Document* document = window_.view() == nullptr ? nullptr : &window_.view()->document();
    for (QAction* action : needProject_) {
        action->setEnabled(document != nullptr);
    }
    const QString undoable =
        document == nullptr ? QString() : document->history().title(UndoHistory::Direction::Back);
    const QString redoable =
        document == nullptr ? QString() : document->history().title(UndoHistory::Direction::Forward);
    undo_->setText(undoable.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(undoable));
    redo_->setText(redoable.isEmpty() ? tr("&Redo") : tr("&Redo: %1").arg(redoable));
    undo_->setEnabled(!undoable.isEmpty());
    redo_->setEnabled(!redoable.isEmpty());
}

} // namespace sukima
