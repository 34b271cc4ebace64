#include "ui/lessons/help_dialog.h"

#include "ui/lessons/lesson.h"
#include "ui/widgets/controls.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextBrowser>

namespace sukima {

HelpDialog::HelpDialog(QWidget* parent, const QString& view, const QString& title) : QDialog(parent) {
    QFile file(":/help/" + languageCode() + ".json");
    const QJsonDocument help =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    QString html = view.isEmpty()
                       ? QString()
                       : "<h2>" + title.toHtmlEscaped() + "</h2><p>" +
                             help["views"][view].toString().toHtmlEscaped().replace("\n\n", "</p><p>") +
                             "</p>";
    html += "<h2>" + tr("Glossary") + "</h2>";
    for (const QJsonValue entry : help["glossary"].toArray()) {
        html += "<p><b>" + entry["term"].toString().toHtmlEscaped() + "</b><br>" +
                entry["text"].toString().toHtmlEscaped() + "</p>";
    }
    auto* browser = called("helpText", new QTextBrowser);
    browser->document()->setDocumentMargin(20);
    browser->setHtml(html);
    browser->setAccessibleName(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setLayout(column({browser}));
    resize(Theme::scaled(560), 620);
}

} // namespace sukima
