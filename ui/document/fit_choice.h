#pragma once

#include "ui/document/document.h"
#include "ui/figures/class_figures.h"

#include <QComboBox>

namespace sukima {

/// Chooses among the project's fits of frames. The choice is the document's, so that Suggestions prefer
/// the fit that Classes shows.
class FitChoice : public QComboBox {
    Q_OBJECT

public:
    explicit FitChoice(Document& document);

    /// Its `frames` are null if the project has no fit.
    [[nodiscard]] NamedFit current() const;

private:
    void refill();

    Document& document_;
};

} // namespace sukima
