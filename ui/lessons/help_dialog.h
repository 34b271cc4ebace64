#pragma once

#include <QDialog>

namespace sukima {

/// Help on one view, above the glossary. It does not block the window.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    /// `view` is an Area's name or "start"; if it is empty, only the glossary is shown.
    HelpDialog(QWidget* parent, const QString& view, const QString& title);
};

} // namespace sukima
