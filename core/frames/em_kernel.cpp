#include "core/frames/em_kernel.h"

#include "core/support/limits.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/frames/em_kernel.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sukima::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Lanes = hn::CappedTag<float, classLanes>;
using Row = std::array<float, limits::classes + classLanes>;

/// Multiplies `own` by the other rows into `products`, and returns their sum.
template <typename Others>
HWY_INLINE float multiplyRows(const float* own, const Others& others, std::uint32_t width, float* products) {
    const Lanes lanes;
    std::array<float, classLanes> sums{};
    for (std::size_t lane = 0; lane < classLanes; lane += hn::Lanes(lanes)) {
        auto sum = hn::Zero(lanes);
        for (std::size_t at = lane; at < width; at += classLanes) {
            auto product = hn::LoadU(lanes, own + at);
            for (const float* other : others) {
                product = hn::Mul(product, hn::LoadU(lanes, other + at));
            }
            hn::StoreU(product, lanes, products + at);
            sum = hn::Add(sum, product);
        }
        hn::StoreU(sum, lanes, &sums[lane]);
    }
    return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
}

/// target = keep × target + factor × source
HWY_INLINE void blend(float* target, float keep, const float* source, float factor, std::uint32_t width) {
    const Lanes lanes;
    for (std::size_t at = 0; at < width; at += hn::Lanes(lanes)) {
        hn::StoreU(hn::Add(hn::Mul(hn::Set(lanes, keep), hn::LoadU(lanes, target + at)),
                           hn::Mul(hn::Set(lanes, factor), hn::LoadU(lanes, source + at))),
                   lanes, target + at);
    }
}

/// Sums logarithms by multiplying, since a logarithm costs more than the rest of a tuple's work.
class LogSum {
public:
    HWY_INLINE void add(float value, float count) {
        if (count != 1) {
            sum_ += double{count} * std::log(double{value});
        } else if (product_ *= value; product_ < 1e-200 || product_ > 1e200) {
            sum_ += std::log(std::exchange(product_, 1));
        }
    }
    [[nodiscard]] double total() const { return sum_ + std::log(product_); }

private:
    double sum_ = 0;
    double product_ = 1;
};

/// `Others` and `Width` are 0 where they are not known at compile time.
template <std::size_t Others, std::uint32_t Width>
double expectWords(const ExpectationJob& job, std::uint32_t firstWord, std::uint32_t endWord,
                   float* classTotals) {
    const std::uint32_t width = Width == 0 ? job.width : Width;
    const std::size_t otherCount = Others == 0 ? job.otherRows.size() : Others;
    std::array<const float*, limits::parsedWords> others{};
    Row own{};
    Row products{};
    Row expected{};
    LogSum objective;
    const std::uint32_t lastTuple = job.tupleStarts[endWord] - 1;
    for (std::uint32_t word = firstWord; word < endWord; ++word) {
        multiplyRows(job.classWeights, std::array{job.ownRows + std::size_t{word} * width}, width,
                     own.data());
        blend(expected.data(), 0, own.data(), 0, width);
        float total = 0;
        for (std::uint32_t tuple = job.tupleStarts[word]; tuple < job.tupleStarts[word + 1]; ++tuple) {
            for (std::size_t other = 0; other < otherCount; ++other) {
                others[other] =
                    job.otherRows[other] + std::size_t{job.otherWords[tuple * otherCount + other]} * width;
                const float* ahead =
                    job.otherRows[other] +
                    std::size_t{job.otherWords[std::min(tuple + 8, lastTuple) * otherCount + other]} * width;
                for (std::uint32_t line = 0; line < width; line += 16) {
                    hwy::Prefetch(ahead + line);
                }
            }
            const float sum = std::max(
                multiplyRows(own.data(), std::span(others.data(), otherCount), width, products.data()),
                1e-28F);
            blend(expected.data(), 1, products.data(), job.counts[tuple] / sum, width);
            total += job.counts[tuple];
            if (job.wantsObjective) {
                objective.add(sum, job.counts[tuple]);
            }
        }
        blend(classTotals, 1, expected.data(), 1, width);
        const Lanes lanes;
        for (std::size_t at = 0; at < width; at += hn::Lanes(lanes)) {
            hn::StoreU(hn::Mul(hn::LoadU(lanes, &expected[at]), hn::Set(lanes, total > 0 ? 1 / total : 0)),
                       lanes, job.shares + std::size_t{word} * width + at);
        }
    }
    return objective.total();
}

template <std::size_t Others>
double expectAnyWidth(const ExpectationJob& job, std::uint32_t firstWord, std::uint32_t endWord,
                      float* classTotals) {
    return (job.width == 2 * classLanes ? expectWords<Others, 2 * classLanes>
                                        : expectWords<Others, 0>)(job, firstWord, endWord, classTotals);
}

double expect(const ExpectationJob& job, std::uint32_t firstWord, std::uint32_t endWord, float* classTotals) {
    constexpr std::array byOthers{expectAnyWidth<0>, expectAnyWidth<1>, expectAnyWidth<2>};
    return byOthers[job.otherRows.size() < byOthers.size() ? job.otherRows.size() : 0](job, firstWord,
                                                                                       endWord, classTotals);
}

void smooth(std::span<float> row, float ownWeight, const float* kin, float kinWeight, float floor,
            std::uint32_t sixteenths) {
    const Lanes lanes;
    for (std::size_t at = 0; at < row.size(); at += hn::Lanes(lanes)) {
        auto value = hn::Mul(hn::Set(lanes, ownWeight), hn::LoadU(lanes, &row[at]));
        if (kin != nullptr) {
            value = hn::Add(value, hn::Mul(hn::Set(lanes, kinWeight), hn::LoadU(lanes, kin + at)));
        }
        auto root = hn::Add(hn::ZeroIfNegative(value), hn::Set(lanes, floor));
        auto power = sixteenths == untempered ? root : hn::Set(lanes, 1);
        for (std::uint32_t bits = sixteenths % untempered; bits != 0; bits = bits * 2 % untempered) {
            root = hn::Sqrt(root);
            power = bits >= untempered / 2 ? hn::Mul(power, root) : power;
        }
        hn::StoreU(power, lanes, &row[at]);
    }
}

EmKernel emKernel() {
    return {&expect, &smooth};
}

} // namespace sukima::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sukima {

HWY_EXPORT(emKernel);

EmKernel bestEmKernel() {
    return HWY_DYNAMIC_DISPATCH(emKernel)();
}

} // namespace sukima
#endif
