#pragma once

#include "core/language/japanese/morpheme.h"
#include "core/language/rules.h"

namespace sukima {

/// What bears on the cases that a bunsetsu has and fills.
struct BunsetsuTraits {
    Clue lemma = 0; ///< Of its head, as are the next three.
    Clue tag = 0;
    char32_t lastLetter = 0;
    PartOfSpeech part = PartOfSpeech::Unknown;
    Clue markers = 0; ///< All its function words.
    Clue closing = 0; ///< The last of them, or else its head's inflection.
    Clue voice = 0;
    bool showsCase = false; ///< By が or を.
    bool isTopic = false;
    bool isTime = false;      ///< A noun such as 今日, which can stand as an adverb.
    bool isAdverbial = false; ///< That, a date, or a noun such as 後 that makes a clause an adverb.
    bool isNounWithParticles = false;
    bool endsInComma = false;
};

/// A sentence in bunsetsu, as the parser takes it. They are numbered through all the runs.
struct Phrasing {
    /// The first is the sentence without its asides in round brackets, which would part a noun from its
    /// particle. Each aside is a further run.
    std::vector<UnitRun> runs;
    std::vector<std::uint32_t> wordBeforeAside;
    std::vector<Span> unitsOfWord;
    std::vector<BunsetsuTraits> traits;
};

/// MeCab's morphemes for a sentence whose word boundaries are given, and the clues that they give. Every word
/// has at least one. The words must outlive it.
class Morphology {
public:
    explicit Morphology(std::span<const Word> words);
    Morphology(const Morphology&) = delete;
    Morphology& operator=(const Morphology&) = delete;
    ~Morphology() = default;

    /// With MeCab's tag and lemma.
    [[nodiscard]] Word word(std::uint32_t at) const;
    /// For each morpheme.
    [[nodiscard]] std::vector<Clue> wordClues() const;

    [[nodiscard]] Phrasing phrase(const Classifier& boundaries) const;
    /// In one run, with a bunsetsu beginning at each of these words. The first is among them.
    [[nodiscard]] Phrasing phraseAt(const std::vector<bool>& startsBunsetsu) const;
    /// What phrase() should learn from these boundaries.
    void addBoundaryLessons(const std::vector<bool>& startsBunsetsu, ClassifierLessons& lessons) const;

private:
    /// Hashes of what MeCab says of a morpheme.
    struct Traits {
        Clue lemma = 0;
        Clue surface = 0;
        Clue roughTag = 0;
        Clue tag = 0;
        Clue conjugation = 0;
        Clue inflection = 0;
    };

    /// `sequence` has the morphemes of a run, and the gap is before the one at `at`.
    [[nodiscard]] std::vector<Clue> cluesToGap(std::span<const std::uint32_t> sequence, std::size_t at) const;
    /// To the last run.
    void addBunsetsu(std::span<const std::uint32_t> members, Phrasing& phrasing) const;
    [[nodiscard]] BunsetsuTraits traitsOf(std::span<const std::uint32_t> fromHead) const;
    /// The morphemes of each run. Also fills in the words before the asides.
    [[nodiscard]] std::vector<std::vector<std::uint32_t>> sequences(Phrasing& phrasing) const;

    std::span<const Word> words_;
    std::string text_;
    std::vector<Morpheme> morphemes_;
    std::vector<Traits> traits_;
    std::vector<Span> morphemesOfWord_;
};

} // namespace sukima
