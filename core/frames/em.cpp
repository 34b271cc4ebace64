#include "core/frames/em.h"

#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/support/random.h"

// A row holds a word's share in each class, R(w, c), which keeps products within a float's range. Then P(w |
// c) = R(w, c) × count(w) / Z(c), where Z(c) sums that over the column, and all but R is folded into one
// weight for each class.
namespace sukima {
namespace {

constexpr std::uint32_t chunkWork = 6000;
constexpr float smallestShare = 1e-9F;

} // namespace

EmData::EmData(const TupleTable& table)
    : total_(std::accumulate(table.counts.begin(), table.counts.end(), 0.0)) {
    TupleTable filled = table;
    for (std::uint32_t index = 0; index < table.columns.size(); ++index) {
        Column& column = columns_.emplace_back(Column{table.wordCounts(index), table.columns[index].kin});
        std::uint32_t gaps = 0;
        for (std::size_t at = index; at < filled.words.size(); at += table.columns.size()) {
            if (filled.words[at] == noIndex) {
                filled.words[at] = size32(column.wordCounts) + gaps++ / chunkWork;
            }
        }
        column.rowCount = size32(column.wordCounts) + (gaps + chunkWork - 1) / chunkWork;
        column.total =
            std::max(1.0, std::accumulate(column.wordCounts.begin(), column.wordCounts.end(), 0.0));
        wordEntropy_ += gaps == 0 ? 0 : (total_ - column.total) * std::log(column.total);
    }
    forEachChunk(columns_.size(), 1,
                 [&](std::uint32_t index, std::uint32_t) { sortByColumn(filled, index); });
    for (std::uint32_t index = 0; index < columns_.size(); ++index) {
        addChunks(index);
    }
}

void EmData::sortByColumn(const TupleTable& table, std::uint32_t index) {
    const std::size_t others = columns_.size() - 1;
    Column& column = columns_[index];
    std::vector<std::uint32_t>& starts = column.tupleStarts;
    starts.resize(column.rowCount + 2);
    for (std::uint32_t row = 0; row < table.size(); ++row) {
        ++starts[table[row][index] + 2];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    column.otherWords.resize(table.size() * others);
    column.counts.resize(table.size());
    for (std::uint32_t row = 0; row < table.size(); ++row) {
        const std::uint32_t place = starts[table[row][index] + 1]++;
        column.counts[place] = static_cast<float>(table.counts[row]);
        for (std::size_t other = 0; other < others; ++other) {
            column.otherWords[place * others + other] = table[row][other < index ? other : other + 1];
        }
    }
}

void EmData::addChunks(std::uint32_t index) {
    const Column& column = columns_[index];
    std::uint32_t first = 0;
    for (std::uint32_t end = 1; end <= column.wordCounts.size(); ++end) {
        wordEntropy_ += column.wordCounts[end - 1] * std::log(std::max(column.wordCounts[end - 1], 1.0));
        if (end == column.wordCounts.size() ||
            column.tupleStarts[end] - column.tupleStarts[first] + end - first >= chunkWork) {
            chunks_.push_back({index, std::exchange(first, end), end});
        }
    }
    // The first column gives the objective and the classes' sizes, so it must meet every tuple.
    for (; index == 0 && first < column.rowCount; ++first) {
        chunks_.push_back({index, first, first + 1});
    }
}

Em::Em(const EmData& data, std::uint32_t classCount, Regularisation regularisation, std::uint64_t seed,
       const std::optional<EmStart>& start)
    : data_(data), classCount_(classCount), width_((classCount + classLanes - 1) / classLanes * classLanes),
      regularisation_(regularisation), priors_(classCount), classWeights_(width_) {
    for (const EmData::Column& column : data.columns_) {
        rows_.emplace_back(std::size_t{column.rowCount} * width_);
        nextRows_.emplace_back(std::size_t{column.rowCount} * width_);
    }
    startAtRandom(seed);
    if (start) {
        startFrom(*start);
    }
    for (std::uint32_t column = 0; column < rows_.size(); ++column) {
        for (std::uint32_t gap = size32(data.columns_[column].wordCounts);
             gap < data.columns_[column].rowCount; ++gap) {
            std::ranges::fill(sharesOf(column, gap), 1.0F);
        }
    }
    std::fill_n(classWeights_.begin(), classCount_, 1.0F);
    Progress unwatched;
    step(unwatched);
}

void Em::startAtRandom(std::uint64_t seed) {
    // Strongly uneven shares: from nearly even ones, a tempered fit takes many steps to tell its classes
    // apart.
    forEachChunk(data_.chunks_.size(), 1, [&](std::uint32_t index, std::uint32_t) {
        const EmData::Chunk chunk = data_.chunks_[index];
        Random random(extendHash(seed, index));
        for (std::uint32_t word = chunk.firstWord; word < chunk.endWord; ++word) {
            for (float& share : sharesOf(chunk.column, word)) {
                const double draw = random.unit();
                share = static_cast<float>(0.001 + draw * draw * draw * draw);
            }
        }
    });
}

void Em::startFrom(const EmStart& start) {
    constexpr float evenPart = 10;
    constexpr float ofOwnClass = 1e4F;
    for (std::uint32_t column = 0; column < rows_.size(); ++column) {
        for (std::uint32_t word = 0; word < data_.columns_[column].wordCounts.size(); ++word) {
            for (float& share : sharesOf(column, word)) {
                share += evenPart;
            }
            if (column == start.column && start.classOfWord[word] != noIndex) {
                sharesOf(column, word)[start.classOfWord[word]] = ofOwnClass;
            }
        }
    }
}

double Em::step(Progress& progress) {
    const bool smoothsAtOnce = regularisation_.kinCounts == 0;
    struct Sums {
        double objective = 0;
        std::vector<float> classTotals;
    };
    const std::vector<Sums> parts = mapEach(data_.chunks_.size(), [&](std::uint32_t index) {
        progress.check();
        const EmData::Chunk chunk = data_.chunks_[index];
        const EmData::Column& column = data_.columns_[chunk.column];
        std::vector<const float*> others;
        for (std::size_t other = 0; other < rows_.size(); ++other) {
            if (other != chunk.column) {
                others.push_back(rows_[other].data());
            }
        }
        Sums sums{0, std::vector<float>(width_)};
        const ExpectationJob job{width_,
                                 classWeights_.data(),
                                 rows_[chunk.column].data(),
                                 others,
                                 column.tupleStarts.data(),
                                 column.otherWords.data(),
                                 column.counts.data(),
                                 nextRows_[chunk.column].data(),
                                 chunk.column == 0};
        sums.objective = kernel_.expect(job, chunk.firstWord, chunk.endWord, sums.classTotals.data());
        if (smoothsAtOnce) {
            kernel_.smooth(std::span(nextRows_[chunk.column])
                               .subspan(std::size_t{chunk.firstWord} * width_,
                                        std::size_t{chunk.endWord - chunk.firstWord} * width_),
                           1, nullptr, 0, floor(), regularisation_.sixteenths);
        }
        return sums;
    });
    double objective = 0;
    std::vector<double> classTotals(classCount_);
    std::vector ofColumns(rows_.size(), classTotals);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const auto addTo = [&](std::vector<double>& totals) {
            std::ranges::transform(totals, parts[index].classTotals, totals.begin(), std::plus());
        };
        const EmData::Chunk chunk = data_.chunks_[index];
        if (chunk.column == 0) {
            objective += parts[index].objective;
            addTo(classTotals);
        }
        if (chunk.firstWord < data_.columns_[chunk.column].wordCounts.size()) {
            addTo(ofColumns[chunk.column]);
        }
    }
    objective = (objective / data_.total_ + logScale_) / regularisation_.temperature() +
                data_.wordEntropy_ / data_.total_;
    rows_.swap(nextRows_);
    maximise(classTotals, std::move(ofColumns));
    return objective;
}

float Em::floor() const {
    return smallestShare + regularisation_.evenShare / static_cast<float>(classCount_);
}

std::vector<double> Em::borrowFromKin(std::uint32_t index) {
    const EmData::Column& column = data_.columns_[index];
    const auto rowOf = [&](std::vector<float>& rows, std::uint32_t word) {
        return std::span(rows).subspan(std::size_t{word} * width_, width_);
    };
    // The spare rows hold each kin's summed shares. Every word counts once, since rare words are the ones
    // that borrow.
    std::vector<float>& kinRows = nextRows_[index];
    std::vector<float> kinSizes(column.wordCounts.size());
    for (std::uint32_t word = 0; word < column.kin.size(); ++word) {
        if (column.wordCounts[word] > 0) {
            kernel_.smooth(rowOf(kinRows, column.kin[word]), kinSizes[column.kin[word]]++ == 0 ? 0 : 1,
                           rowOf(rows_[index], word).data(), 1, 0, untempered);
        }
    }
    std::vector<float> totals(width_);
    std::vector<double> classTotals(classCount_);
    for (std::uint32_t word = 0; word < column.wordCounts.size(); ++word) {
        const auto count = static_cast<float>(column.wordCounts[word]);
        const float relatives = column.kin.empty() || count == 0 ? 0 : kinSizes[column.kin[word]] - 1;
        // A word is no evidence about itself, and a few relatives are little.
        const float perRelative = regularisation_.kinCounts / (relatives + 2);
        const float scale = count == 0 ? 0 : 1 / (count + perRelative * relatives);
        const std::span<float> row = rowOf(rows_[index], word);
        if (relatives > 0) {
            kernel_.smooth(row, (count - perRelative) * scale, rowOf(kinRows, column.kin[word]).data(),
                           perRelative * scale, 0, untempered);
        }
        kernel_.smooth(totals, 1, row.data(), count, 0, untempered);
        kernel_.smooth(row, 1, nullptr, 0, floor(), regularisation_.sixteenths);
        if (word % 1024 == 0 || word + 1 == column.wordCounts.size()) {
            std::ranges::transform(classTotals, totals, classTotals.begin(), std::plus());
            std::ranges::fill(totals, 0.0F);
        }
    }
    return classTotals;
}

void Em::maximise(std::span<const double> classTotals, std::vector<std::vector<double>> ofColumns) {
    if (regularisation_.kinCounts > 0) {
        ofColumns = mapEach(rows_.size(), [&](std::uint32_t column) { return borrowFromKin(column); });
    }
    const double added = floor() * data_.total_;
    std::vector<double> logWeights(classCount_);
    for (std::uint32_t index = 0; index < classCount_; ++index) {
        priors_[index] = (classTotals[index] + added) / (data_.total_ + added * classCount_);
        logWeights[index] = std::log(priors_[index]);
        for (std::uint32_t place = 0; place < rows_.size(); ++place) {
            const EmData::Column& column = data_.columns_[place];
            const double size = ofColumns[place][index] + floor() * column.total;
            logWeights[index] -= std::log(size);
            // A word that is lacking takes that divisor out again.
            for (std::uint32_t gap = size32(column.wordCounts); gap < column.rowCount; ++gap) {
                sharesOf(place, gap)[index] =
                    static_cast<float>(std::pow(size / column.total, regularisation_.temperature()));
            }
        }
        logWeights[index] *= regularisation_.temperature();
    }
    // The largest class has the least weight. Scaling by it leaves every tuple's sum far from underflow.
    logScale_ = std::ranges::min(logWeights);
    std::ranges::transform(logWeights, classWeights_.begin(), [&](double logWeight) {
        return static_cast<float>(std::exp(std::min(logWeight - logScale_, 60.0)));
    });
}

std::vector<double> Em::run(std::uint32_t mostSteps, Progress& progress,
                            const std::function<void(double)>& onStep) {
    constexpr std::size_t window = 5;
    constexpr double leastChange = 0.003;
    std::vector<double> course;
    while (course.size() < mostSteps &&
           (course.size() <= 2 * window ||
            std::abs(course.back() - course[course.size() - 1 - window]) > leastChange)) {
        course.push_back(step(progress));
        if (onStep) {
            onStep(course.back());
        }
    }
    return course;
}

LatentClasses Em::result() && {
    nextRows_.clear();
    const std::vector<std::uint32_t> order =
        orderByDescending(classCount_, [&](std::uint32_t index) { return priors_[index]; });
    LatentClasses classes;
    for (const std::uint32_t index : order) {
        classes.priors.push_back(priors_[index]);
    }
    const auto power = static_cast<float>(1 / regularisation_.temperature());
    for (const EmData::Column& column : data_.columns_) {
        classes.counts.push_back(column.wordCounts);
    }
    classes.likelihoods = mapEach(rows_.size(), [&](std::uint32_t column) {
        const std::vector<double>& counts = classes.counts[column];
        std::vector<float> values = std::move(rows_[column]);
        std::vector<double> totals(classCount_);
        std::vector<float> row(classCount_);
        for (std::size_t word = 0; word < counts.size(); ++word) {
            for (std::uint32_t index = 0; index < classCount_; ++index) {
                const float tempered = values[word * width_ + order[index]];
                row[index] =
                    (power == 1 ? tempered : std::pow(tempered, power)) * static_cast<float>(counts[word]);
                totals[index] += row[index];
            }
            std::ranges::copy(row, &values[word * classCount_]);
        }
        values.resize(counts.size() * classCount_);
        for (std::size_t word = 0; word < counts.size(); ++word) {
            for (std::uint32_t index = 0; index < classCount_; ++index) {
                values[word * classCount_ + index] /= static_cast<float>(totals[index]);
            }
        }
        return values;
    });
    return classes;
}

} // namespace sukima
