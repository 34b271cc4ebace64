#pragma once

#include "core/project/snapshot.h"

namespace sukima {

/// An item beside the words that it stands for.
struct WrittenItem {
    WrittenWords words;                ///< For a phrase, its whole sentence.
    std::vector<std::uint32_t> bounds; ///< Symbol i stands for the words from bound i to bound i + 1.

    /// With a symbol for each word.
    static WrittenItem whole(WrittenWords words);
    [[nodiscard]] Span span() const { return {bounds.front(), bounds.back()}; }
    [[nodiscard]] std::string text() const {
        return span().size() == words.size() ? words.text() : words.text(span());
    }
};

/// Two items, and the schema that they give.
struct AlignedPair {
    std::array<WrittenItem, 2> items;
    std::vector<AnchorPair> anchors;
    Pattern result;
};

/// Any two sentences or patterns, abstracted as the project's tree would have it. Throws an Error for a
/// faulty pattern.
AlignedPair abstractTyped(const Snapshot& project, const std::array<std::string, 2>& typed);

} // namespace sukima
