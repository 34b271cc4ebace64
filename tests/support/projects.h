#pragma once

#include "core/store/project_file.h"
#include "tests/support/fixtures.h"

/// Projects on disk, and what it takes to compare and to spoil them.
namespace sukima::test {

std::filesystem::path pathTo(const QString& path);
ProjectFile openProject(const QString& path);
Snapshot loadProject(const QString& path);
/// These return the path.
QString saveProject(const QTemporaryDir& folder, const QString& name, const Snapshot& project);
QString copyFixture(const QTemporaryDir& folder, const QString& name);

void runSql(const QString& path, const std::string& statements);
/// The first column of the first row.
QString askSql(const QString& path, const std::string& query);
QString textOf(std::span<const Message> messages);

Snapshot withText(const Snapshot& project, std::string bytes, std::string name,
                  const ImportOptions& options = {});
/// 26 sentences without trees, most of them "the X keeps the X .", and 13 triples in two clear frames; grown.
Snapshot farm();
/// A tree from which the farm's ranking has something to learn.
inline constexpr const char* farmTreebank =
    "(S (NP (DT a) (NN fox)) (VP (VBD saw) (NP (NP (DT the) (JJ old) (NN farmer)) (PP (IN in) (NP (DT the) "
    "(NN barn)))) (PP (IN in) (NP (DT the) (NN park)))) (. .))\n";

/// The user's work, a line for each piece, by words and never by position in memory.
QStringList workOf(const Snapshot& project);
/// The same for the models, less those that hold removed text in `shown`, which are made afresh on opening.
QStringList modelsOf(const Snapshot& project, const Snapshot& shown);
/// The first line in which a reopened project differs from the one that was on show; empty if there is none.
QString firstDifference(const Snapshot& shown, const Snapshot& reopened);

} // namespace sukima::test
