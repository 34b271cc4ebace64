#include "core/frames/latent_classes.h"

#include "core/support/limits.h"
#include "core/support/ordering.h"
#include "core/support/parallel.h"

#include <Eigen/Core>

namespace sukima {
namespace {

constexpr double stepsPerNat = 2000;
constexpr std::uint32_t levelCount = 1U << 16U;

std::uint32_t levelOf(float likelihood) {
    return static_cast<std::uint32_t>(
        std::clamp(std::round(-std::log(likelihood) * stepsPerNat), 0.0, levelCount - 1.0));
}

float likelihoodAt(std::uint32_t level) {
    static const std::vector<float> values = [] {
        std::vector<float> all(levelCount);
        for (std::uint32_t index = 0; index < levelCount; ++index) {
            all[index] = static_cast<float>(std::exp(-real(index) / stepsPerNat));
        }
        return all;
    }();
    return values[level];
}

/// A row for each class: by how much it exceeds its usual share of each common word, scaled to length 1.
Eigen::MatrixXf profiles(const LatentClasses& classes) {
    constexpr std::size_t commonest = 1500;
    std::vector<float> values;
    double mass = 0;
    for (std::size_t column = 0; column < classes.counts.size(); ++column) {
        const std::vector<double>& counts = classes.counts[column];
        std::vector<std::uint32_t> words =
            orderByDescending(counts.size(), [&](std::uint32_t word) { return counts[word]; });
        keepFirst(words, commonest);
        for (const std::uint32_t word : words) {
            const std::vector<double> shares = classes.classGivenWord(column, word);
            for (std::uint32_t index = 0; index < shares.size(); ++index) {
                values.push_back(static_cast<float>((shares[index] / classes.priors[index] - 1) *
                                                    std::sqrt(counts[word])));
            }
            mass += counts[word];
        }
    }
    Eigen::MatrixXf matrix = Eigen::Map<Eigen::MatrixXf>(values.data(), classes.classCount(),
                                                         std::ssize(values) / classes.classCount());
    for (Eigen::Index row = 0; row < matrix.rows(); ++row) {
        // A class whose share of a word is typically within a tenth of its usual one prefers nothing.
        const float length = matrix.row(row).norm();
        matrix.row(row) *= length > 0.1 * std::sqrt(mass) ? 1 / length : 0;
    }
    return matrix;
}

std::vector<std::uint32_t> collapsedIn(const LatentClasses& classes, std::span<const double> similarities) {
    constexpr double sameness = 0.97;
    const std::uint32_t count = classes.classCount();
    double tuples = 0;
    for (const std::vector<double>& counts : classes.counts) {
        tuples = std::max(tuples, std::reduce(counts.begin(), counts.end()));
    }
    std::vector<std::uint32_t> collapsed;
    for (std::uint32_t index = 0; index < count && count > 1; ++index) {
        const std::span row = similarities.subspan(std::size_t{index} * count, index + 1);
        const bool repeats =
            std::any_of(row.begin(), row.end() - 1, [](double similarity) { return similarity > sameness; });
        if (repeats || row.back() == 0 || classes.priors[index] * tuples < 0.5) {
            collapsed.push_back(index);
        }
    }
    return collapsed;
}

/// `joins` has, for each class, one of the `count` that stay.
LatentClasses joinedClasses(const LatentClasses& classes, std::span<const std::uint32_t> joins,
                            std::uint32_t count) {
    std::vector<double> sizes(joins.size());
    for (std::size_t index = 0; index < joins.size(); ++index) {
        sizes[joins[index]] += classes.priors[index];
    }
    const std::vector<std::uint32_t> order =
        orderByDescending(sizes.size(), [&](std::uint32_t index) { return sizes[index]; });
    std::vector<std::uint32_t> placeOf(order.size());
    LatentClasses joined{.counts = classes.counts};
    for (std::uint32_t place = 0; place < count; ++place) {
        placeOf[order[place]] = place;
        joined.priors.push_back(sizes[order[place]]);
    }
    for (std::size_t column = 0; column < classes.counts.size(); ++column) {
        std::vector<float>& likelihoods =
            joined.likelihoods.emplace_back(std::size_t{classes.wordCount(column)} * count);
        for (std::uint32_t word = 0; word < classes.wordCount(column); ++word) {
            for (std::size_t index = 0; index < joins.size(); ++index) {
                likelihoods[std::size_t{word} * count + placeOf[joins[index]]] +=
                    static_cast<float>(classes.wordGivenClass(column, word)[index] * classes.priors[index] /
                                       sizes[joins[index]]);
            }
        }
    }
    return joined;
}

} // namespace

std::vector<double> LatentClasses::classGivenWord(std::size_t column, std::uint32_t word) const {
    std::vector<std::uint32_t> words(counts.size(), noIndex);
    words[column] = word;
    return classGiven(words);
}

std::vector<double> LatentClasses::joint(Tuple words) const {
    std::vector<double> values = priors;
    for (std::size_t column = 0; column < words.size(); ++column) {
        if (words[column] != noIndex) {
            std::ranges::transform(values, wordGivenClass(column, words[column]), values.begin(),
                                   std::multiplies());
        }
    }
    return values;
}

std::vector<double> LatentClasses::classGiven(Tuple words) const {
    std::vector<double> values = joint(words);
    const double total = std::reduce(values.begin(), values.end());
    for (double& value : values) {
        value = ratio(value, total);
    }
    return values;
}

double LatentClasses::logLikelihood(const TupleTable& table) const {
    const std::vector<double> parts =
        mapChunks(table.size(), 4096, [&](std::uint32_t begin, std::uint32_t end) {
            double sum = 0;
            for (std::uint32_t row = begin; row < end; ++row) {
                const std::vector<double> values = joint(table[row]);
                sum += table.counts[row] * std::log(std::reduce(values.begin(), values.end()));
            }
            return sum;
        });
    return std::accumulate(parts.begin(), parts.end(), 0.0);
}

std::vector<std::uint32_t> LatentClasses::topWords(std::size_t column, std::uint32_t latentClass,
                                                   double lambda, double leastCount, std::size_t most) const {
    std::vector<std::pair<double, std::uint32_t>> ranked;
    for (std::uint32_t word = 0; word < wordCount(column); ++word) {
        if (counts[column][word] >= leastCount) {
            const std::span<const float> row = wordGivenClass(column, word);
            const double overall = std::transform_reduce(priors.begin(), priors.end(), row.begin(), 0.0);
            ranked.emplace_back((1 - lambda) * std::log(overall) - std::log(row[latentClass]), word);
        }
    }
    std::ranges::partial_sort(ranked,
                              ranked.begin() + static_cast<std::ptrdiff_t>(std::min(most, ranked.size())));
    keepFirst(ranked, most);
    std::vector<std::uint32_t> words(ranked.size());
    std::ranges::transform(ranked, words.begin(), &std::pair<double, std::uint32_t>::second);
    return words;
}

void LatentClasses::save(BlobWriter& blob) const {
    blob.number(priors.size());
    for (const double prior : priors) {
        blob.real(static_cast<float>(prior));
    }
    blob.number(counts.size());
    for (std::size_t column = 0; column < counts.size(); ++column) {
        blob.number(counts[column].size());
        for (const double count : counts[column]) {
            blob.number(static_cast<std::uint64_t>(count));
        }
        for (const float likelihood : likelihoods[column]) {
            blob.twoBytes(levelOf(likelihood));
        }
    }
}

LatentClasses LatentClasses::load(BlobReader& blob) {
    LatentClasses classes;
    classes.priors.resize(blob.below(limits::classes + 1));
    std::ranges::generate(classes.priors, [&] { return blob.real(1e-30F, 1); });
    for (std::uint32_t columns = blob.below(limits::parsedWords); columns > 0; --columns) {
        std::vector<double>& counts = classes.counts.emplace_back(blob.count());
        std::ranges::generate(counts, [&] { return real(blob.number()); });
        requireIntact(!counts.empty() && counts.size() * classes.priors.size() <= blob.bytesLeft());
        std::ranges::generate(classes.likelihoods.emplace_back(counts.size() * classes.priors.size()),
                              [&] { return likelihoodAt(blob.twoBytes()); });
    }
    requireIntact(!classes.priors.empty());
    return classes;
}

void LatentClasses::roundForSaving() {
    for (double& prior : priors) {
        prior = static_cast<float>(prior);
    }
    for (std::vector<float>& column : likelihoods) {
        for (float& likelihood : column) {
            likelihood = likelihoodAt(levelOf(likelihood));
        }
    }
}

std::vector<double> classSimilarities(const LatentClasses& a, const LatentClasses& b) {
    const Eigen::MatrixXf first = profiles(a);
    // Column-major, so this is a's rows against b's columns in reading order.
    const Eigen::MatrixXf products = (&a == &b ? first : profiles(b)) * first.transpose();
    return {products.data(), products.data() + products.size()};
}

std::uint32_t collapsedClasses(const LatentClasses& classes) {
    return size32(collapsedIn(classes, classSimilarities(classes, classes)));
}

LatentClasses withoutCollapsed(LatentClasses classes) {
    while (true) {
        const std::uint32_t count = classes.classCount();
        const std::vector<double> similarities = classSimilarities(classes, classes);
        std::vector<std::uint32_t> collapsed = collapsedIn(classes, similarities);
        if (collapsed.empty()) {
            return classes;
        }
        if (collapsed.size() == count) {
            collapsed.erase(collapsed.begin());
        }
        std::vector<std::uint32_t> kept = indices(count);
        std::erase_if(kept, [&](std::uint32_t index) { return contains(collapsed, index); });
        std::vector<std::uint32_t> joins = indices(count);
        for (const std::uint32_t index : collapsed) {
            joins[index] = std::ranges::max(kept, {}, [&](std::uint32_t other) {
                return similarities[std::size_t{index} * count + other];
            });
        }
        classes = joinedClasses(classes, joins, size32(kept));
    }
}

} // namespace sukima
