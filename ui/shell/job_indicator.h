#pragma once

#include "ui/widgets/controls.h"

#include <QProgressBar>
#include <QTimer>

namespace sukima {

/// The stage and progress of background work, with Cancel. Work that ends at once is never shown.
class JobIndicator : public QWidget {
    Q_OBJECT

public:
    JobIndicator();

private:
    void showState();

    QLabel* stage_ = label({}, "muted");
    QProgressBar* bar_ = new QProgressBar;
    QTimer watcher_;
};

} // namespace sukima
