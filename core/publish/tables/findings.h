#pragma once

#include "core/project/findings.h"
#include "core/publish/table.h"

namespace sukima {

Message kindTitle(ConstructionKind kind);
Message subcorpusTitle(const Subcorpus& subcorpus);

/// The columns of a list of schemas, and what the entries add to them.
Table findingsTable(const Snapshot& project, const Shared<std::vector<FindingEntry>>& entries);

} // namespace sukima
