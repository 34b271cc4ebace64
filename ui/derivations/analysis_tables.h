#pragma once

#include "ui/derivations/derivation_views.h"

namespace sukima {

TableData derivationRows(const Shared<Analysed>& analysed);
TableData questionRows(const Shared<Analysed>& analysed);
TableData answerRows(const Shared<Analysed>& analysed);

/// In the order of Scoring.
QStringList scoringTitles();
QString verdictTitle(Verdict verdict);
QString outcomeTitle(ReplayOutcome outcome);
/// An exact count in decimal digits, with digit groups; past fifteen digits, as a power of ten.
QString exactCountText(const std::string& digits);

} // namespace sukima
