#pragma once

#include "core/text/content_words.h"

namespace sukima {

enum class WordOrder : std::uint8_t { VerbEarly, VerbFinal };

template <>
inline constexpr auto enumNames<WordOrder> = nameList("verb-early", "verb-final");

/// Verb-final if most sentences end in a verb or, where there are no tags, in a function word.
WordOrder detectWordOrder(const Corpus& corpus, const EncodedCorpus& text);

/// What the guided scoring knows about a word.
struct WordClue {
    enum class Mark : std::uint8_t { None, Comma, Opener, Closer, Stop, Topic };

    PartOfSpeech tag =
        PartOfSpeech::Noun; ///< Without a real tag: Punctuation, Particle for a function word, or Noun.
    Mark mark = Mark::None;
    bool isTagged = false;
    std::uint64_t form = 0; ///< A hash, whatever the letter case.
};

/// A sentence's words, with counts over any span in constant time.
class SentenceClues {
public:
    SentenceClues(std::span<const Word> words, const SymbolTable& table);

    [[nodiscard]] std::uint32_t size() const { return size32(clues_); }
    /// Past either end, a clue with the tag Unknown.
    [[nodiscard]] const WordClue& operator[](std::uint32_t at) const {
        return at < size() ? clues_[at] : edge_;
    }
    [[nodiscard]] const ContentWords& content() const { return content_; }
    [[nodiscard]] std::uint32_t verbs(Span span) const {
        return before_[span.end].verbs - before_[span.begin].verbs;
    }
    [[nodiscard]] std::uint32_t commas(Span span) const {
        return before_[span.end].commas - before_[span.begin].commas;
    }
    [[nodiscard]] std::uint32_t topics(Span span) const {
        return before_[span.end].topics - before_[span.begin].topics;
    }
    [[nodiscard]] bool balancesBrackets(Span span) const;

private:
    struct Counts {
        std::uint32_t verbs = 0;
        std::uint32_t commas = 0;
        std::uint32_t topics = 0;
    };

    std::vector<WordClue> clues_;
    WordClue edge_{PartOfSpeech::Unknown};
    ContentWords content_;
    std::vector<Counts> before_;
    std::vector<Span> brackets_; ///< From an opening mark to just past its partner.
};

} // namespace sukima
