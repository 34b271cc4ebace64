#pragma once

#include "core/formats/reading.h"

namespace sukima {

/// A line, paragraph or table cell of running text. It holds whole sentences and no line break.
struct Passage {
    std::string_view text;
    std::uint32_t line = 0;
    std::string_view metadata;
    /// For a paragraph joined from wrapped lines: where each line after the first starts.
    std::span<const std::uint32_t> lineStarts;
};

/// Whether the passages are to be taken as already divided into sentences and words.
bool comesSplit(std::span<const Passage> passages, const ImportOptions& options);

/// Divides the passages into sentences and words, in parallel, and extracts triples from Japanese.
void readPassages(std::span<const Passage> passages, const ImportOptions& options, Reading& reading,
                  Progress& progress);

/// For a reading whose words were given: notes that, with the segmenter that best reproduces them.
void markAsSplit(Reading& reading, const ImportOptions& options);

} // namespace sukima
