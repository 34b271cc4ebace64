#include "ui/shell/job_indicator.h"

#include "ui/widgets/background.h"

namespace sukima {
namespace {

constexpr int fullBar = 1000;

} // namespace

JobIndicator::JobIndicator() {
    setObjectName("jobs");
    bar_->setTextVisible(false);
    bar_->setFixedWidth(200);
    bar_->setAccessibleName(tr("Progress"));
    QPushButton* cancel =
        styled(button("cancelJobs", tr("Cancel"), [] { Background::instance().cancelAll(); }), "link");
    cancel->setMaximumHeight(22);
    setLayout(row({stage_, bar_, cancel}));
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();
    watcher_.setInterval(100);
    connect(&watcher_, &QTimer::timeout, this, &JobIndicator::showState);
    connect(&Background::instance(), &Background::runningChanged, this, [this] {
        if (Background::instance().running().empty()) {
            watcher_.stop();
            hide();
        } else if (!watcher_.isActive()) {
            watcher_.start();
        }
    });
}

void JobIndicator::showState() {
    const Progress::State state = Background::instance().running().front()->state();
    stage_->setText(state.stage.empty() ? tr("Working") : translated(state.stage));
    bar_->setRange(0, state.fraction < 0 ? 0 : fullBar);
    bar_->setValue(qRound(state.fraction * fullBar));
    show();
}

} // namespace sukima
