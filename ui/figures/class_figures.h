#pragma once

#include "core/project/senses_in_words.h"
#include "ui/figures/figure.h"

namespace sukima {

/// A fit of frames with the user's names for its classes.
struct NamedFit {
    FitId id = 0;
    Shared<FrameFit> frames;
    Shared<Notebook> notebook;

    [[nodiscard]] const ClassFit& fit() const { return frames->fit; }
    /// "3" or "3 Keeping a lead": a class has this number everywhere.
    [[nodiscard]] QString label(std::uint32_t latentClass) const;
    /// The label and, without a name, the class's most typical objects.
    [[nodiscard]] QString longLabel(std::uint32_t latentClass) const;
    /// A one-verb fit has no verbs to show.
    [[nodiscard]] std::vector<TripleColumn> columns() const;
};

QString columnTitle(TripleColumn column);

/// A spot's kind is a TripleColumn, with a word as its id, or this, with a class.
inline constexpr int classSpot = 3;

/// Which words of a class are shown.
struct WordRanking {
    double lambda = 0.4; ///< 1 ranks by P(w | c), 0 by P(c | w).
    double leastCount = 1;
};

/// Each class in words: its typical objects, subjects and verbs, its share and support, and an example, cut
/// to `pageWidth`.
Figure sensesFigure(const Corpus& corpus, std::span<const Sense> senses, double pageWidth);
/// A labelled bubble for each class, as large as its share and near the classes that are like it. If any are
/// `found`, the others fade.
Figure classMapFigure(const NamedFit& named, std::optional<std::uint32_t> selected,
                      std::span<const std::uint32_t> found = {});
/// One class's words as bars: each word's count, and the part of it that falls in this class.
Figure classBarsFigure(const NamedFit& named, std::uint32_t latentClass, WordRanking ranking);
/// The layout of Table 1 in Hotta and others: for each class its top words, with P(c | w).
Figure classTableFigure(const NamedFit& named, WordRanking ranking, std::uint32_t mostClasses,
                        double pageWidth = 1000);
/// P(c | w) for the typical words of a column.
Figure heatMapFigure(const NamedFit& named, TripleColumn column, WordRanking ranking);

/// The three-layer network of §2.2 and §3.2: the words given, the classes and the `candidates`, with links
/// as thick as they are strong.
Figure predictionFigure(const NamedFit& named, Tuple given, TripleColumn blank, SuggestionModel model,
                        std::span<const Prediction::Candidate> candidates);

struct MapLabel {
    ChipText text;
    std::pair<double, double> place; ///< Both within -1 … 1.
    bool isFocus = false;
};

/// Labels near their places, none overlapping. A spot's id is its label.
Figure labelMapFigure(std::span<const MapLabel> labels);

} // namespace sukima
