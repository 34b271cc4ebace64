#pragma once

#include "core/text/corpus.h"
#include "ui/drawing/chip_text.h"

namespace sukima {

/// For one of Format's names.
QString formatTitle(std::string_view name);
/// How a source's words came about; empty for a table of triples.
QString wordsTitle(const Source& source);
/// With a faint bar between each two words.
ChipText dividedWords(std::span<const std::string> words);

} // namespace sukima
