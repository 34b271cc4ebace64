#pragma once

#include "core/project/import_preview.h"
#include "core/publish/table.h"

namespace sukima {

/// The files of an import, each with its size in words and its format, or what is wrong with it.
Table importFileTable(const Shared<std::vector<ImportPreview>>& files);

} // namespace sukima
