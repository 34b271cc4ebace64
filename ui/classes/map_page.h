#pragma once

#include "ui/document/panel.h"
#include "ui/figures/class_figures.h"
#include "ui/widgets/figure_view.h"

namespace sukima {

/// The map of a fit's classes, and a search of it.
class MapPage : public Panel {
    Q_OBJECT

public:
    explicit MapPage(Document& document);

    /// Nothing is shown without `frames`.
    void showFit(NamedFit named, std::uint32_t selected);

private:
    void draw();

    QLineEdit* word_;
    QLabel* found_ = called("foundClasses", label({}, "muted"));
    FigureView* map_;
    NamedFit shown_;
    std::uint32_t selected_ = 0;
    LatestTask drawing_;
};

} // namespace sukima
