#pragma once

#include "core/formats/reading.h"

namespace sukima {

/// By content first, then by the file name's ending. Tables of triples come back as Table too.
Format detectFormat(std::string_view text, std::string_view ending);

} // namespace sukima
