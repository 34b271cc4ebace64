#pragma once

#include "core/formats/reading.h"

#include <deque>

namespace sukima {

/// A line, paragraph or table cell of running text. It holds whole sentences and no line break.
struct Passage {
    std::string_view text;
    std::uint32_t line = 0;
    std::string_view metadata; ///< As Fields::lines() gives it.
    /// For a paragraph joined from wrapped lines: where each line after the first starts.
    std::span<const std::uint32_t> lineStarts;
    bool isOneSentence = false;      ///< The file says so, and it is not divided further.
    bool continuesParagraph = false; ///< Otherwise it starts one.
    /// The positions of hyphens that only divide a word at the margin.
    std::span<const std::uint32_t> lineEndHyphens;
};

/// Passages that own their text, for readers that piece it together.
class Passages {
public:
    /// Blank text is passed over. A line break, with the white space around it, becomes one space, or none in
    /// a script without spaces and after a hyphen. The result is valid until the next call, so that the
    /// passage's flags can be set; it is null for blank text.
    Passage* add(std::string_view text, std::uint32_t line, const Fields& fields = {});
    [[nodiscard]] std::span<const Passage> all() const { return passages_; }

private:
    std::vector<Passage> passages_;
    std::deque<std::string> texts_;
    std::deque<std::vector<std::uint32_t>> positions_;
};

/// The starts of lines or passages from all over a text.
template <typename Piece>
std::vector<std::string_view> sampleOf(std::span<const Piece> pieces) {
    constexpr std::size_t sampleSize = 300;
    constexpr std::size_t longest = 4000;
    std::vector<std::string_view> sample;
    for (std::size_t index = 0; index < pieces.size(); index += pieces.size() / sampleSize + 1) {
        sample.push_back(pieces[index].text.substr(0, longest));
    }
    return sample;
}

/// Gives the source a language, unless it has one.
void proposeLanguageFor(Source& source, std::span<const std::string_view> sample);

/// Whether a text is to be taken as already divided into sentences and words.
bool comesSplit(std::span<const std::string_view> sample, const ImportOptions& options,
                std::string_view language);

/// Divides the passages into sentences and words, in parallel. The
/// source's language is proposed unless it has one. It may be called more than once for a reading.
void readPassages(std::span<const Passage> passages, const ImportOptions& options, Reading& reading,
                  Progress& progress);
/// The same, where the language is settled and comesSplit() has been asked.
void readPassages(std::span<const Passage> passages, bool isSplit, const ImportOptions& options,
                  Reading& reading, Progress& progress);

/// Throws an Error if readPassages() has set a sentence aside for its length. It calls this itself where
/// that leaves no sentence.
void refuseLongSentences(const Reading& reading);

/// For a reading whose words were given: notes that, with its language and the segmenter that best reproduces
/// them.
void markAsSplit(Reading& reading, const ImportOptions& options);

} // namespace sukima
