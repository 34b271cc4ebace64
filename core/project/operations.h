#pragma once

/// Everything that changes a project, for the window and the command line alike. Each operation checks its
/// arguments against the project as it is now, returns the next snapshot and leaves the old one as it was, so
/// one that fails or is cancelled changes nothing.

#include "core/project/class_operations.h"
#include "core/project/corpus_operations.h"
#include "core/project/decision_operations.h"
#include "core/project/merge_operations.h"
#include "core/project/network.h"
#include "core/project/schema_operations.h"
#include "core/project/source_operations.h"
#include "core/project/syntax_operations.h"
