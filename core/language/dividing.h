#pragma once

#include "core/text/segmenter.h"
#include "core/text/written_text.h"

namespace sukima {

struct DividedSentence {
    Sentence words;
    WrittenText written;
};

/// Divides one sentence as written. `lineEndHyphens` are the positions of hyphens that only divide a word at
/// the margin. Thread-safe.
DividedSentence divideSentence(const Segmenter& segmenter, std::string_view sentence,
                               std::string_view language, std::span<const std::uint32_t> lineEndHyphens = {});

/// Whether these lines are already divided into words by spaces.
bool looksSplit(std::span<const std::string_view> lines, std::string_view language = {});

/// The segmentation that best reproduces the word boundaries of these sentences.
Segmentation closestSegmentation(std::span<const std::vector<std::string>> sentences, const Segmenter& base,
                                 std::string_view language);

} // namespace sukima
