#pragma once

#include "core/formats/reading.h"
#include "core/language/japanese/morpheme.h"
#include "core/language/rules.h"

#include <deque>

namespace sukima {

/// A morpheme as the tabular layouts give it. All but the surface and the tag may be missing.
struct MorphemeColumns {
    std::string_view surface;
    std::string_view tag; ///< Its levels are parted by hyphens.
    std::string_view lemma;
    /// UniDic's lexeme, which is in one standard spelling, such as 為る for する, and its reading.
    std::string_view lexeme;
    std::string_view lexemeReading;
};

/// Whether it is a part of speech such as 名詞-普通名詞.
bool isPartOfSpeechName(std::string_view text);

/// A bunsetsu as a file gives it.
struct Bunsetsu {
    Span morphemes;
    std::uint32_t governor = noIndex;
    bool isCoordinate = false;
    std::string relation{unlabelled};
};

/// A Japanese sentence as MeCab, ChaMame, Juman, CaboCha or KNP wrote it.
class AnalysedSentence {
public:
    std::vector<Morpheme> morphemes;
    std::vector<Bunsetsu> phrases; ///< Empty without a dependency analysis.
    Fields fields;

    /// The text in its ordinary spelling, for as long as the sentence lasts.
    std::string_view ordinary(std::string_view text);

    void startPhrase(std::string_view dependency);
    void add(Morpheme morpheme, std::string_view asWritten, std::uint32_t line);
    void add(const MorphemeColumns& columns, std::uint32_t line);
    void addSpace(std::string_view space) { space_ = space; }

    /// The tree of the bunsetsu over these words, which spell the morphemes. Empty if they are no tree.
    [[nodiscard]] SyntaxTree treeOver(std::span<const Word> words) const;
    /// Adds it to the reading with its tree, and with the triples that the file gives. Leaves it empty.
    void moveTo(Reading& reading, const ImportOptions& options, std::span<const TripleText> triples = {});

private:
    std::deque<std::string> storage_;
    WrittenText written_;
    std::string_view space_;
    std::uint32_t line_ = 0;
};

} // namespace sukima
