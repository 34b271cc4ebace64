#pragma once

#include "core/project/operations.h"
#include "core/support/ordering.h"
#include "core/support/random.h"

#include <QTemporaryDir>

namespace sukima::test {

/// For work that nobody cancels.
Progress& unwatched();

QString sourcePath(const QString& relative);
std::string contentOf(const QString& path);
/// Returns the path.
QString writeFile(const QTemporaryDir& folder, const QString& name, std::string_view bytes);

Reading readText(std::string bytes, std::string name = "text.txt", const ImportOptions& options = {});
Snapshot imported(std::string bytes, std::string name = "text.txt");
Snapshot grown(std::string text, const GrowthSettings& settings = {});
/// The built-in "japanese" or "english", grown.
const Snapshot& grownSample(const QString& name);

Sentence wordsOf(std::string_view spaced);
/// The sentences, with spaces between words.
QStringList linesOf(const Corpus& corpus);
/// One of the first `vocabulary` letters for each word.
std::string randomSentence(Random& random, std::uint32_t vocabulary, std::uint32_t fewest,
                           std::uint32_t most);
std::string randomText(Random& random, std::uint32_t sentences, std::uint32_t vocabulary, std::uint32_t most);

/// The message of the Error that `action` throws; empty if it throws none.
QString refusal(const std::function<void()>& action);

} // namespace sukima::test
