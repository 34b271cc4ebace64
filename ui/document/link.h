#pragma once

#include "core/project/snapshot.h"

#include <QStringList>

namespace sukima {

/// The workspaces, in the order of the rail.
enum class Area : std::uint8_t { Corpus, Schemas, Derivations, Classes, Suggestions, Model };

template <>
inline constexpr auto enumNames<Area> =
    nameList("corpus", "schemas", "derivations", "classes", "suggestions", "model");

/// A place in the window. Each workspace reads the members that mean something to it.
struct Link {
    Area area = Area::Corpus;
    QString page; ///< The object name of a tab; empty to stay on the current one.
    std::optional<Query> query;
    Sentence words;
    QStringList typed;                   ///< As if typed into the page's fields, in order.
    std::optional<std::uint32_t> number; ///< A step, a sentence's id, a class or a category.
    FitId fit = 0;

    static Link toPattern(Query query, QString page = {}) {
        return {.area = Area::Schemas, .page = std::move(page), .query = std::move(query)};
    }
    static Link toSentence(Sentence words) {
        return {.area = Area::Derivations, .page = QStringLiteral("sentence"), .words = std::move(words)};
    }
    static Link toClass(ClassKey key) {
        return {.area = Area::Classes, .page = QStringLiteral("class"), .number = key.index, .fit = key.fit};
    }
    static Link toStep(std::uint32_t step) {
        return {.area = Area::Schemas, .page = QStringLiteral("growth"), .number = step};
    }

    bool operator==(const Link&) const = default;
};

} // namespace sukima
