#pragma once

#include "core/support/blob.h"
#include "core/text/vocabulary.h"
#include "core/text/word.h"

#include <functional>

namespace sukima {

/// Gives a word the lemma that it mostly had with that tag. An unknown word is changed as most words with its
/// tag and its longest known ending were, unless another usual change gives a word that exists and that one
/// does not.
class Lemmatiser {
public:
    Lemmatiser() = default;
    explicit Lemmatiser(std::span<const Word> examples);
    explicit Lemmatiser(BlobReader& blob);
    void save(BlobWriter& blob) const;

    [[nodiscard]] std::string lemmaOf(std::string_view form, PartOfSpeech tag,
                                      const std::function<bool(std::string_view)>& exists) const;

private:
    /// Bytes to take off the end, and what to put there.
    struct Change {
        std::uint32_t cut = 0;
        std::string added;

        auto operator<=>(const Change&) const = default;
    };

    [[nodiscard]] std::span<const Change> find(char kind, PartOfSpeech tag, std::string_view text) const;

    Vocabulary cases_;       ///< A kind of case, a tag, and a word or an ending.
    Jagged<Change> changes_; ///< For each case, the commonest first.
};

} // namespace sukima
