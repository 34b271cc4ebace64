#pragma once

#include "core/frames/tuple_table.h"
#include "core/support/blob.h"

namespace sukima {

/// Naive Bayes clustering (Kameya and Sato 2005): P(x1 … xm) = Σc P(c) Π P(xi | c). Classes are numbered from
/// 0, the largest first.
struct LatentClasses {
    std::vector<double> priors;
    std::vector<std::vector<float>> likelihoods; ///< For each column P(word | class), word by word.
    std::vector<std::vector<double>> counts;     ///< For each column, each word's count in the data.

    [[nodiscard]] std::uint32_t classCount() const { return size32(priors); }
    [[nodiscard]] std::uint32_t wordCount(std::size_t column) const { return size32(counts[column]); }
    [[nodiscard]] std::span<const float> wordGivenClass(std::size_t column, std::uint32_t word) const {
        return std::span(likelihoods[column]).subspan(std::size_t{word} * classCount(), classCount());
    }
    [[nodiscard]] std::vector<double> classGivenWord(std::size_t column, std::uint32_t word) const;

    /// For each class, P(class, the words given). A word that is noIndex is left open.
    [[nodiscard]] std::vector<double> joint(Tuple words) const;
    [[nodiscard]] std::vector<double> classGiven(Tuple words) const;
    /// Natural logarithm, summed with the rows' counts.
    [[nodiscard]] double logLikelihood(const TupleTable& table) const;

    /// A class's words from the highest relevance down: λ log P(w | c) + (1 - λ) log P(c | w), after Sievert
    /// and Shirley (2014).
    [[nodiscard]] std::vector<std::uint32_t> topWords(std::size_t column, std::uint32_t latentClass,
                                                      double lambda, double leastCount,
                                                      std::size_t most) const;

    /// Likelihoods are saved to 16 bits of their logarithm, within 0.03%.
    void save(BlobWriter& blob) const;
    static LatentClasses load(BlobReader& blob);
    /// Rounds as saving does, so that a fit scores the same before and after it is reopened.
    void roundForSaving();
};

/// Between -1 and 1: the cosine between two classes' excess shares of the commoner words. Row by row, `a`'s
/// classes against `b`'s. The two were fitted on the same words. A class that prefers no words is similar to
/// nothing, itself included.
std::vector<double> classSimilarities(const LatentClasses& a, const LatentClasses& b);

/// Classes that are empty, prefer no words, or repeat a larger one.
std::uint32_t collapsedClasses(const LatentClasses& classes);
/// With each of those joined to the class that is most like it.
LatentClasses withoutCollapsed(LatentClasses classes);

} // namespace sukima
