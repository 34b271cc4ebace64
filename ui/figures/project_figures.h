#pragma once

#include "core/publish/report.h"
#include "core/publish/tables/derivations.h"
#include "ui/figures/derivation_figures.h"

namespace sukima {

/// With the project's unknown words and slot labels.
DrawnDerivation drawnIn(const Snapshot& project, Derivation derivation, std::span<const Word> words,
                        WrittenWords written);

/// The HTML report, with its figures and in the user's language. The snapshot has all its parts.
std::string illustratedReport(const Snapshot& project, const std::string& title, Progress& progress);

DrawnDerivation drawnIn(const Analysed& analysed, RowPlace place);

/// The sentence over the trees of these readings, side by side, each under its letter and its paraphrase.
Figure readingsFigure(const Analysed& analysed, std::span<const RowPlace> places);

} // namespace sukima
