#pragma once

#include "core/frames/em_kernel.h"
#include "core/frames/latent_classes.h"
#include "core/support/progress.h"

#include <functional>
#include <optional>

namespace sukima {

/// What keeps EM from memorising sparse data. The defaults are plain EM, as published.
struct Regularisation {
    /// Responsibilities are raised to this many sixteenths.
    std::uint32_t sixteenths = untempered;
    /// A Dirichlet prior: this share of each word's count is spread evenly over the classes.
    float evenShare = 0;
    /// Each word also gets this many counts, spread over the classes as its kin are.
    float kinCounts = 0;

    [[nodiscard]] double temperature() const { return ratio(sixteenths, untempered); }
    bool operator==(const Regularisation&) const = default;
};

/// A table sorted by each of its columns, for any number of EM runs. It has at least one row. A tuple that
/// lacks a word has the probability of the words that it has.
class EmData {
public:
    explicit EmData(const TupleTable& table);

private:
    friend class Em;
    struct Column {
        std::vector<double> wordCounts;
        std::vector<std::uint32_t> kin;
        /// After the words come some that stand in for those that tuples lack, each for a chunk's worth.
        std::uint32_t rowCount = 0;
        double total = 0; ///< Of the tuples that have a word here; at least 1.
        std::vector<std::uint32_t> tupleStarts;
        std::vector<std::uint32_t> otherWords;
        std::vector<float> counts;
    };
    /// Consecutive words of a column with about equal work.
    struct Chunk {
        std::uint32_t column;
        std::uint32_t firstWord;
        std::uint32_t endWord;
    };

    void sortByColumn(const TupleTable& table, std::uint32_t index);
    void addChunks(std::uint32_t index);

    std::vector<Column> columns_;
    std::vector<Chunk> chunks_;
    double total_ = 0;
    double wordEntropy_ = 0; ///< Σ count × ln count, over the words of all columns.
};

/// Where some words of one column begin.
struct EmStart {
    std::uint32_t column = 0;
    std::vector<std::uint32_t> classOfWord; ///< noIndex for a word that begins in no class.
};

/// One run of EM for any number of columns. Each word gathers its own tuples, so no sum depends on the
/// threads. The data must outlive it.
class Em {
public:
    Em(const EmData& data, std::uint32_t classCount, Regularisation regularisation, std::uint64_t seed,
       const std::optional<EmStart>& start = {});

    /// Returns the objective, per tuple, of the parameters before the step. For plain EM that is the
    /// log-likelihood, and it never falls.
    double step(Progress& progress);

    /// Steps until the objective stops rising. Returns its course, and tells `onStep` each value.
    std::vector<double> run(std::uint32_t mostSteps, Progress& progress,
                            const std::function<void(double)>& onStep = {});

    [[nodiscard]] LatentClasses result() &&;

private:
    void startAtRandom(std::uint64_t seed);
    /// All other words keep a trace of chance, which tells apart the classes that no word begins in.
    void startFrom(const EmStart& start);
    [[nodiscard]] std::span<float> sharesOf(std::uint32_t column, std::uint32_t word) {
        return std::span(rows_[column]).subspan(std::size_t{word} * width_, classCount_);
    }
    /// Turns fresh shares into the rows that the next step reads, and finds the classes' weights.
    /// `ofColumns` are the classes' counts in each column's words.
    void maximise(std::span<const double> classTotals, std::vector<std::vector<double>> ofColumns);
    /// Smooths a column's fresh shares towards each word's kin, and tempers them. Returns the column's count
    /// in each class.
    std::vector<double> borrowFromKin(std::uint32_t index);
    /// What the prior adds to every share.
    [[nodiscard]] float floor() const;

    const EmData& data_;
    std::uint32_t classCount_;
    std::uint32_t width_;
    Regularisation regularisation_;
    EmKernel kernel_ = bestEmKernel();
    std::vector<std::vector<float>> rows_;
    std::vector<std::vector<float>> nextRows_;
    std::vector<double> priors_;
    std::vector<float> classWeights_;
    double logScale_ = 0; ///< What classWeights_ were divided by.
};

} // namespace sukima
