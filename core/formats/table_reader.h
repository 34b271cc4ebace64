#pragma once

#include "core/formats/table_layout.h"

namespace sukima {

/// Reads a sheet of sentences, with the other columns as their metadata, or of triples. Sets the source's
/// format to say which.
void readTable(const Sheet& sheet, const ImportOptions& options, Reading& reading, Progress& progress);

} // namespace sukima
