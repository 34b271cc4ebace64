#pragma once

// QCustomPlot is written with Qt's keywords, which the rest of the program turns off.
#include <QObject>
#include <QPicture>

#define signals Q_SIGNALS
#define slots Q_SLOTS
#define emit Q_EMIT
#define foreach Q_FOREACH
#include <qcustomplot.h>
#undef signals
#undef slots
#undef emit
#undef foreach
