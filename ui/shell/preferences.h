#pragma once

#include "ui/widgets/theme.h"

#include <QStringList>

/// What the program remembers between runs, apart from projects.
namespace sukima::preferences {

Theme::Mode themeMode();
void setThemeMode(Theme::Mode mode);

/// "en", "ja", or empty to follow the system.
QString language();
void setLanguage(const QString& code);
/// Installs the translations and the locale for language(). Windows made afterwards use them.
void applyLanguage();

/// Those that still exist, the latest first.
QStringList recentProjects();
void noteRecentProject(const QString& path);

/// A project has a file from its first moment. Until the user names one, it is in a folder of ours, where the
/// start page finds it again.
QString newUnnamedProject(const QString& name);
bool isUnnamedProject(const QString& path);
QStringList unnamedProjects();

} // namespace sukima::preferences
