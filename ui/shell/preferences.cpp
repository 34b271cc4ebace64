#include "ui/shell/preferences.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QTranslator>

namespace sukima::preferences {
namespace {

/// Looks up all of Sukima's texts in the one context that translations/update puts them in.
class Translator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* hint, int count) const override {
        return QTranslator::translate(std::string_view(context).starts_with("sukima") ? "sukima" : context,
                                      source, hint, count);
    }
};

QDir unnamedFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unnamed"};
}

} // namespace

Theme::Mode themeMode() {
    return static_cast<Theme::Mode>(std::clamp(QSettings().value("theme").toInt(), 0, 2));
}

void setThemeMode(Theme::Mode mode) {
    QSettings().setValue("theme", static_cast<int>(mode));
}

QString language() {
    return QSettings().value("language").toString();
}

void setLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

void applyLanguage() {
    const bool isSystemJapanese = QLocale::system().uiLanguages().value(0).startsWith("ja");
    const bool isJapanese = language().isEmpty() ? isSystemJapanese : language() == "ja";
    // Numbers follow the language of the words around them.
    QLocale::setDefault(QLocale(isJapanese ? QLocale::Japanese : QLocale::English));
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
    for (const QString& file : {QStringLiteral(":/translations/sukima_ja.qm"),
                                QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_ja.qm"}) {
        if (auto* translator = new Translator(QCoreApplication::instance());
            isJapanese && translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

QStringList recentProjects() {
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFile::exists(path); });
    return paths;
}

void noteRecentProject(const QString& path) {
    constexpr int mostRemembered = 8;
    QStringList paths =
        QStringList{QFileInfo(path).absoluteFilePath()} + QSettings().value("recent").toStringList();
    paths.removeDuplicates();
    paths.removeIf(isUnnamedProject);
    QSettings().setValue("recent", paths.mid(0, mostRemembered));
}

QString newUnnamedProject(const QString& name) {
    unnamedFolder().mkpath(".");
    QString path = unnamedFolder().filePath(name.left(60) + ".sukima");
    for (int number = 2; QFile::exists(path); ++number) {
        path = unnamedFolder().filePath(name.left(60) + ' ' + QString::number(number) + ".sukima");
    }
    return path;
}

bool isUnnamedProject(const QString& path) {
    return QFileInfo(path).absolutePath() == unnamedFolder().absolutePath();
}

QStringList unnamedProjects() {
    QStringList paths;
    for (const QFileInfo& file : unnamedFolder().entryInfoList({"*.sukima"}, QDir::Files, QDir::Time)) {
        if (file.size() > 0) {
            paths << file.filePath();
        }
    }
    return paths;
}

} // namespace sukima::preferences
