#include "ui/lessons/lesson.h"

#include "ui/drawing/strings.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

namespace sukima {
namespace {

constexpr qint64 mostBytes = 1 << 20;

std::optional<Link> placeOf(const QJsonObject& show) {
    const std::optional<Area> area = named<Area>(show["area"].toString().toStdString());
    if (!area) {
        return std::nullopt;
    }
    Link link{
        .area = *area, .page = show["page"].toString(), .typed = show["typed"].toVariant().toStringList()};
    if (show["number"].toInt(-1) >= 0) {
        link.number = static_cast<std::uint32_t>(show["number"].toInt());
    }
    return link;
}

} // namespace

Lesson Lesson::load(const QString& path) {
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(mostBytes) : QByteArray();
    QJsonParseError fault;
    const QJsonObject root = QJsonDocument::fromJson(bytes, &fault).object();
    if (fault.error != QJsonParseError::NoError) {
        throw Error(Message::tr("%1, line %2: this is not a lesson in JSON (%3).")
                        .arg(path.toStdString())
                        .arg(bytes.left(fault.offset).count('\n') + 1)
                        .arg(fault.errorString().toStdString()));
    }
    Lesson lesson{root["title"].toString(), root["sample"].toString()};
    for (const QJsonValue entry : root["steps"].toArray()) {
        Step step{entry["text"].toString(),
                  placeOf(entry["show"].toObject()),
                  {},
                  entry["task"]["action"].toString(),
                  entry["task"]["reply"].toString()};
        for (const QJsonValue choice : entry["choices"].toArray()) {
            step.choices.push_back(
                {choice["text"].toString(), choice["reply"].toString(), choice["right"].toBool()});
        }
        if (step.text.isEmpty() || entry["show"].isUndefined() == step.place.has_value()) {
            throw Error(
                Message::tr("%1: step %2 lacks its “text”, or its “show” names no area of the window.")
                    .arg(path.toStdString())
                    .arg(lesson.steps.size() + 1));
        }
        lesson.steps.push_back(std::move(step));
    }
    if (lesson.title.isEmpty() || lesson.steps.empty() ||
        !QStringList{"", "japanese", "english"}.contains(lesson.sample)) {
        throw Error(
            Message::tr(
                "%1: a lesson needs a “title” and “steps”, and its “sample” is “japanese” or “english”.")
                .arg(path.toStdString()));
    }
    return lesson;
}

QStringList Lesson::builtInFiles() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons/" + languageCode()).entryInfoList(QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

QString languageCode() {
    return QLocale().language() == QLocale::Japanese ? QStringLiteral("ja") : QStringLiteral("en");
}

} // namespace sukima
