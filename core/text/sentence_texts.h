#pragma once

#include "core/support/jagged.h"
#include "core/support/limits.h"
#include "core/text/written_text.h"

namespace sukima {

/// The text as written of each sentence of a corpus, at four bytes a word beyond the text itself. Views are
/// valid until the next change.
class SentenceTexts {
public:
    /// A sentence at the limit still fits with a space after each word.
    static constexpr std::uint32_t mostBytes = limits::sentenceBytes + limits::sentenceWords;

    [[nodiscard]] std::uint32_t size() const { return texts_.size(); }
    std::string_view operator[](std::uint32_t sentence) const {
        return {texts_[sentence].data(), texts_[sentence].size()};
    }
    /// From the first of these words to the last. No words have the empty place before the word that follows.
    [[nodiscard]] Place place(std::uint32_t sentence, Span words) const;
    [[nodiscard]] std::string_view of(std::uint32_t sentence, Span words) const {
        return textAt((*this)[sentence], place(sentence, words));
    }
    [[nodiscard]] WrittenText written(std::uint32_t sentence) const;
    /// Whether the sentence has a place for each of so many words, within its text.
    [[nodiscard]] bool fits(std::uint32_t sentence, std::uint32_t words) const {
        return places_[sentence].size() == words &&
               place(sentence, {0, words}).end <= texts_[sentence].size();
    }
    [[nodiscard]] bool isSame(std::uint32_t sentence, const SentenceTexts& other, std::uint32_t twin) const;

    void reserve(std::size_t sentences, std::size_t words, std::size_t bytes);
    /// These throw an Error past the limits on the text of a sentence and of a corpus.
    void add(const WrittenText& written);
    void addFrom(const SentenceTexts& other, std::uint32_t sentence);
    void replace(std::uint32_t sentence, const WrittenText& written);

    bool operator==(const SentenceTexts&) const = default;

private:
    struct ShortPlace {
        std::uint16_t begin = 0;
        std::uint16_t end = 0;

        static ShortPlace from(Place place) {
            return {static_cast<std::uint16_t>(place.begin), static_cast<std::uint16_t>(place.end)};
        }
        bool operator==(const ShortPlace&) const = default;
    };

    void requireRoom(std::size_t bytes) const;

    Jagged<char> texts_;
    Jagged<ShortPlace> places_;
};

} // namespace sukima
