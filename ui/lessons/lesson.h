#pragma once

#include "ui/document/link.h"

namespace sukima {

/// A lesson, as docs/lessons.md describes its file.
struct Lesson {
    struct Choice {
        QString text;
        QString reply;
        bool isRight = false;
    };

    struct Step {
        QString text;
        std::optional<Link> place;
        std::vector<Choice> choices;
        QString action; ///< What the student is asked to do; may be empty.
        QString reply;  ///< Once it is done. %1 stands for what came of it.
    };

    QString title;
    QString sample; ///< "japanese" or "english"; empty to use the project that is open.
    std::vector<Step> steps;

    /// Throws an Error that names the fault.
    static Lesson load(const QString& path);
    /// In the user's language.
    static QStringList builtInFiles();
};

/// "ja" or "en".
QString languageCode();

} // namespace sukima
