#pragma once

#include "core/text/vocabulary.h"
#include "core/text/word.h"

#include <optional>

namespace sukima {

using WordId = std::uint32_t;

/// The distinct words of a corpus, each a form with a lemma and a tag, and how often each occurs.
/// Ids stay when a word's last occurrence is removed.
class Lexicon {
public:
    /// Finds or adds the word and counts `occurrences` more of it.
    WordId add(std::string_view form, std::string_view lemma, PartOfSpeech tag,
               std::uint32_t occurrences = 1);
    /// Takes up an id for a word that is no longer used.
    WordId addUnused();
    void removeOccurrence(WordId id) { --entries_[id].count; }
    void setCount(WordId id, std::uint32_t count) { entries_[id].count = count; }

    [[nodiscard]] std::uint32_t size() const { return size32(entries_); }
    [[nodiscard]] std::string_view form(WordId id) const { return spellings_[entries_[id].form]; }
    [[nodiscard]] std::string_view lemma(WordId id) const { return spellings_[entries_[id].lemma]; }
    [[nodiscard]] PartOfSpeech tag(WordId id) const { return entries_[id].tag; }
    [[nodiscard]] std::uint32_t count(WordId id) const { return entries_[id].count; }
    [[nodiscard]] Word word(WordId id) const {
        return {std::string(form(id)), std::string(lemma(id)), tag(id)};
    }

    /// The commonest reading of a form, or of those with this tag, if the corpus has one.
    [[nodiscard]] std::optional<WordId> commonest(std::string_view form,
                                                  std::optional<PartOfSpeech> wanted = {}) const;

private:
    struct Entry {
        std::uint32_t form;
        std::uint32_t lemma;
        std::uint32_t count;
        WordId nextOfForm;
        PartOfSpeech tag;
    };

    Vocabulary spellings_;
    std::vector<WordId> firstOfForm_;
    std::vector<Entry> entries_;
};

} // namespace sukima
