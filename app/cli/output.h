#pragma once

#include "app/cli/command.h"

#include <ostream>

namespace sukima::cli {

/// One object on one line. A `derivation_count` is held as digits, since it can pass 2^64, and is printed as
/// a number.
void printJson(const Result& result, std::ostream& out);

/// Values as "name: value", and lists of objects as aligned tables.
void printTables(const Result& result, std::span<const std::string> hiddenKeys, std::ostream& out);

} // namespace sukima::cli
