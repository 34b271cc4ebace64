#pragma once

#include "core/schema/phrases.h"
#include "core/support/progress.h"

namespace sukima {

/// The sentences in which patterns are counted: all that have syntax, or an even spread of them.
class PhraseSample {
public:
    PhraseSample(const PhraseText& text, std::uint32_t mostWords);

    [[nodiscard]] std::uint32_t size() const { return words_.size(); }
    [[nodiscard]] std::uint32_t wordCount() const { return size32(words_.values()); }
    SentencePhrases operator[](std::uint32_t sentence) const { return SentencePhrases(words_[sentence]); }
    [[nodiscard]] std::uint32_t indexInCorpus(std::uint32_t sentence) const { return indexes_[sentence]; }
    /// The headword that a word offers as an anchor; foreignSymbol if it offers none.
    [[nodiscard]] Symbol anchorOf(const PhraseWord& word) const {
        if (word.isPossessive) {
            return possessive_;
        }
        return word.isVariable || word.isPunctuation() ? foreignSymbol : word.headword;
    }

private:
    Jagged<PhraseWord> words_;
    std::vector<std::uint32_t> indexes_;
    Symbol possessive_;
};

inline constexpr std::uint32_t mostCountedAnchors = 6;
inline constexpr std::uint32_t longestCountedGap = 16;

/// One place where a run of anchors and gaps occurs.
struct Instance {
    std::uint32_t sentence = 0; ///< In the sample.
    std::array<std::uint16_t, mostCountedAnchors> places{};
};

/// `core` has headwords and slots, and no slot at its edge. Its instances are in the order of the sample, one
/// for each place of the first anchor.
using RecurringVisit = std::function<void(Symbols core, std::span<const Instance> instances)>;

/// Visits, from several threads, every pattern of up to mostCountedAnchors anchors and two gaps that occurs
/// in `leastSentences` or more.
void forEachRecurring(const PhraseSample& sample, std::uint32_t leastSentences, const RecurringVisit& visit,
                      Progress& progress);

} // namespace sukima
