#pragma once

#include "ui/figures/class_figures.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/table_view.h"

namespace sukima {

/// How a fit was chosen, and how well it predicts triples that it has not seen.
class EvidencePage : public QWidget {
    Q_OBJECT

public:
    EvidencePage();

    void showFit(const FrameFit& frames);

private:
    QLabel* settings_ = called("fitSettings", paragraph());
    TableView* accuracy_;
    Plot* classCounts_;
    Plot* course_;
};

} // namespace sukima
