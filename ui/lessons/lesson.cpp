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

Link::Target corpusTarget(std::optional<Page> page, const QStringList& typed,
                          std::optional<std::uint32_t> number) {
    if (!typed.isEmpty() && page == Page::Verbs) {
        return to::Verb{typed.front(), typed.value(1)};
    }
    if (!typed.isEmpty()) {
        return page == Page::Triples ? Link::Target(to::TriplesWith{typed.front()})
                                     : to::SentencesOf{typed.front()};
    }
    return number ? Link::Target(to::CorpusSentence{*number}) : Link::Target();
}

Link::Target schemasTarget(std::optional<Page> page, const QStringList& typed,
                           std::optional<std::uint32_t> number) {
    if (page == Page::Pair) {
        return to::TwoTexts{typed.value(0), typed.value(1)};
    }
    if (typed.isEmpty() && !number) {
        return {};
    }
    if (page == Page::Growth) {
        return to::GrowthStep{number, typed.contains("predict"), typed.contains("play")};
    }
    to::Hits hits{.filter = typed.value(2), .slotClass = number};
    if (!typed.isEmpty()) {
        hits.query = to::TypedQuery{typed.front(), named<Scope>(typed.value(1).toStdString())};
    }
    return hits;
}

/// What "typed" and "number" mean in each place is in docs/lessons.md.
Link::Target targetOf(Area area, std::optional<Page> page, const QStringList& typed,
                      std::optional<std::uint32_t> number) {
    switch (area) {
    case Area::Corpus: return corpusTarget(page, typed, number);
    case Area::Schemas: return schemasTarget(page, typed, number);
    case Area::Classes:
        return to::Frames{0, number,
                          typed.isEmpty()
                              ? std::nullopt
                              : std::optional(to::Frames::Form{typed.front(), typed.value(1).toInt()})};
    case Area::Suggestions:
        return typed.size() < 2 ? Link::Target() : to::Objects{typed[0], typed[1], typed.value(2)};
    case Area::Derivations:
    case Area::Model: break;
    }
    if (typed.size() == 2 && area == Area::Model && page != Page::Generate) {
        return to::TwoTexts{typed[0], typed[1]};
    }
    return typed.isEmpty() ? Link::Target() : to::TypedText{typed.front()};
}

std::optional<Link> placeOf(const QJsonObject& show) {
    const std::optional<Area> area = named<Area>(show["area"].toString().toStdString());
    if (!area) {
        return std::nullopt;
    }
    std::optional<Page> page = named<Page>(show["page"].toString().toStdString());
    if (page && areaOf(*page) != area) {
        page.reset();
    }
    const int number = show["number"].toInt(-1);
    Link link(*area, targetOf(*area, page, show["typed"].toVariant().toStringList(),
                              number < 0 ? std::nullopt : std::optional(static_cast<std::uint32_t>(number))));
    link.page = page;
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
