#include "tests/support/fixtures.h"

#include "core/support/files.h"
#include "core/text/unicode.h"

#include <QFile>

namespace sukima::test {

Progress& unwatched() {
    static Progress progress;
    return progress;
}

QString sourcePath(const QString& relative) {
    return QStringLiteral(SUKIMA_SOURCE_DIR "/") + relative;
}

std::string contentOf(const QString& path) {
    return readBytes(pathFromUtf8(path.toStdString()));
}

QString writeFile(const QTemporaryDir& folder, const QString& name, std::string_view bytes) {
    QFile file(folder.filePath(name));
    if (!file.open(QFile::WriteOnly) || file.write(QByteArrayView(bytes).toByteArray()) < 0) {
        qFatal("Cannot write a test file");
    }
    return file.fileName();
}

Reading readText(std::string bytes, std::string name, const ImportOptions& options) {
    Reading reading = previewInput({std::move(name), std::move(bytes)}, options, unwatched());
    requireContent(reading);
    return reading;
}

Snapshot imported(std::string bytes, std::string name) {
    std::vector<Reading> readings;
    readings.push_back(readText(std::move(bytes), std::move(name)));
    ImportReport report;
    return addReadings({}, std::move(readings), false, report, unwatched());
}

Snapshot grown(std::string text, const GrowthSettings& settings) {
    return grow(imported(std::move(text)), settings, unwatched());
}

const Snapshot& grownSample(const QString& name) {
    static std::map<QString, Snapshot> samples;
    if (!samples.contains(name)) {
        samples[name] = grown(contentOf(sourcePath("resources/samples/" + name + ".txt")));
    }
    return samples[name];
}

Sentence wordsOf(std::string_view spaced) {
    Sentence words;
    for (const QString& word : QString::fromUtf8(spaced).split(' ', Qt::SkipEmptyParts)) {
        words.push_back(Word::plain(word.toStdString()));
    }
    return words;
}

QStringList linesOf(const Corpus& corpus) {
    QStringList lines;
    for (std::uint32_t index = 0; index < corpus.sentences.size(); ++index) {
        lines << QString::fromStdString(join(corpus.forms(index), " "));
    }
    return lines;
}

std::string randomSentence(Random& random, std::uint32_t vocabulary, std::uint32_t fewest,
                           std::uint32_t most) {
    std::string text;
    for (std::uint32_t left = fewest + random.below(most - fewest + 1); left > 0; --left) {
        text += static_cast<char>('a' + random.below(vocabulary));
        text += left > 1 ? " " : "";
    }
    return text;
}

std::string randomText(Random& random, std::uint32_t sentences, std::uint32_t vocabulary,
                       std::uint32_t most) {
    std::string text;
    for (; sentences > 0; --sentences) {
        text += randomSentence(random, vocabulary, 3, most) + '\n';
    }
    return text;
}

QString refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace sukima::test
