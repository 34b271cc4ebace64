#include "core/syntax/matrix.h"

#include <algorithm>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/syntax/matrix.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sukima::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, matrixLanes>;
using Vector = hn::Vec<Floats>;

/// A product in which the left factor may be read across or down.
struct Product {
    float* sum;
    std::size_t sumStride;
    const float* start; ///< What the sum starts from.
    std::size_t startStride;
    const float* left;
    std::size_t leftRowStep;
    std::size_t leftDepthStep;
    const float* right;
    std::size_t rightStride;
    std::size_t depth;
};

/// A tile of the sum, which stays in registers.
template <std::size_t Rows, std::size_t Vectors>
HWY_INLINE void addTile(const Product& product, std::size_t row, std::size_t column) {
    const Floats floats;
    const std::size_t lanes = hn::Lanes(floats);
    float* const sum = product.sum + row * product.sumStride + column;
    const float* const start = product.start + row * product.startStride + column;
    Vector tile[Rows * Vectors]; // NOLINT(modernize-avoid-c-arrays): std::array drops a vector's attributes.
#pragma GCC unroll 32
    for (std::size_t cell = 0; cell < Rows * Vectors; ++cell) {
        tile[cell] = hn::LoadU(floats, start + cell / Vectors * product.startStride + cell % Vectors * lanes);
    }
    const float* left = product.left + row * product.leftRowStep;
    const float* right = product.right + column;
    for (std::size_t step = 0; step < product.depth; ++step) {
#pragma GCC unroll 32
        for (std::size_t cell = 0; cell < Rows * Vectors; ++cell) {
            tile[cell] = hn::MulAdd(hn::Set(floats, left[cell / Vectors * product.leftRowStep]),
                                    hn::LoadU(floats, right + cell % Vectors * lanes), tile[cell]);
        }
        left += product.leftDepthStep;
        right += product.rightStride;
    }
#pragma GCC unroll 32
    for (std::size_t cell = 0; cell < Rows * Vectors; ++cell) {
        hn::StoreU(tile[cell], floats, sum + cell / Vectors * product.sumStride + cell % Vectors * lanes);
    }
}

template <std::size_t Vectors>
HWY_INLINE void addStrip(const Product& product, std::size_t rows, std::size_t column) {
    std::size_t row = 0;
    for (; row + tileRows <= rows; row += tileRows) {
        addTile<tileRows, Vectors>(product, row, column);
    }
    for (; row + 2 <= rows; row += 2) {
        addTile<2, Vectors>(product, row, column);
    }
    if (row < rows) {
        addTile<1, Vectors>(product, row, column);
    }
}

void multiply(Block sum, ConstBlock start, const float* left, std::size_t leftRowStep,
              std::size_t leftDepthStep, ConstBlock right) {
    // A tile's rows of so many vectors, with their operands, fill the registers.
    constexpr std::size_t widest = HWY_MAX_BYTES >= 64 && hn::MaxLanes(Floats()) == 16 ? 4 : 2;
    // So that a strip of the right factor stays in the nearest cache.
    constexpr std::size_t deepest = 96;
    const std::size_t lanes = hn::Lanes(Floats());
    for (std::size_t depth = 0; depth < right.rows; depth += deepest) {
        const ConstBlock soFar = depth == 0 ? start : sum;
        const Product product{sum.data,
                              sum.stride,
                              soFar.data,
                              soFar.stride,
                              left + depth * leftDepthStep,
                              leftRowStep,
                              leftDepthStep,
                              right.data + depth * right.stride,
                              right.stride,
                              std::min(deepest, right.rows - depth)};
        std::size_t column = 0;
        for (; column + widest * lanes <= sum.columns; column += widest * lanes) {
            addStrip<widest>(product, sum.rows, column);
        }
        for (; column + 2 * lanes <= sum.columns; column += 2 * lanes) {
            addStrip<2>(product, sum.rows, column);
        }
        for (; column < sum.columns; column += lanes) {
            addStrip<1>(product, sum.rows, column);
        }
    }
}

void accumulate(std::span<float> sum, std::span<const float> values, float factor) {
    const Floats floats;
    std::size_t at = 0;
    for (; at + hn::Lanes(floats) <= sum.size(); at += hn::Lanes(floats)) {
        const Vector scaled = hn::Set(floats, factor) * hn::LoadU(floats, &values[at]);
        hn::StoreU(hn::LoadU(floats, &sum[at]) + scaled, floats, &sum[at]);
    }
    for (; at < sum.size(); ++at) {
        sum[at] += factor * values[at];
    }
}

void scale(std::span<float> values, std::span<const float> factors) {
    const Floats floats;
    std::size_t at = 0;
    for (; at + hn::Lanes(floats) <= values.size(); at += hn::Lanes(floats)) {
        hn::StoreU(hn::LoadU(floats, &values[at]) * hn::LoadU(floats, &factors[at]), floats, &values[at]);
    }
    for (; at < values.size(); ++at) {
        values[at] *= factors[at];
    }
}

void crossSums(std::span<float> best, ConstBlock first, ConstBlock second) {
    const Floats floats;
    for (std::size_t at = 0; at < best.size(); at += hn::Lanes(floats)) {
        Vector greatest = hn::Set(floats, std::numeric_limits<float>::lowest());
        for (std::uint32_t row = 0; row < first.rows; ++row) {
            const float* const other = second[second.rows - 1 - row].data() + row;
            greatest =
                hn::Max(greatest, hn::LoadU(floats, first[row].data() + at) + hn::LoadU(floats, other + at));
        }
        hn::StoreU(greatest, floats, &best[at]);
    }
}

HWY_INLINE Vector all(float value) {
    return hn::Set(Floats(), value);
}

/// Lambert's continued fraction, cut after seven terms: within 0.0001 of tanh, and no exponential.
HWY_INLINE Vector tanhOf(Vector value) {
    constexpr float whereItReachesOne = 4.97F;
    const Vector x = hn::Min(hn::Max(value, all(-whereItReachesOne)), all(whereItReachesOne));
    const Vector square = x * x;
    const Vector above = hn::MulAdd(hn::MulAdd(square + all(378), square, all(17325)), square, all(135135));
    const Vector below = hn::MulAdd(hn::MulAdd(hn::MulAdd(all(28), square, all(3150)), square, all(62370)),
                                    square, all(135135));
    return x * above / below;
}

HWY_INLINE Vector logisticOf(Vector value) {
    return hn::MulAdd(tanhOf(value * all(0.5F)), all(0.5F), all(0.5F));
}

void step(std::span<float> gates, std::span<const float> cellBefore, std::span<float> cell,
          std::span<float> output) {
    const Floats floats;
    const std::size_t width = cell.size();
    for (std::size_t at = 0; at < width; at += hn::Lanes(floats)) {
        const Vector in = logisticOf(hn::LoadU(floats, &gates[at]));
        const Vector kept = logisticOf(hn::LoadU(floats, &gates[width + at]));
        const Vector out = logisticOf(hn::LoadU(floats, &gates[2 * width + at]));
        const Vector candidate = tanhOf(hn::LoadU(floats, &gates[3 * width + at]));
        const Vector now = hn::MulAdd(kept, hn::LoadU(floats, &cellBefore[at]), in * candidate);
        hn::StoreU(in, floats, &gates[at]);
        hn::StoreU(kept, floats, &gates[width + at]);
        hn::StoreU(out, floats, &gates[2 * width + at]);
        hn::StoreU(candidate, floats, &gates[3 * width + at]);
        hn::StoreU(now, floats, &cell[at]);
        hn::StoreU(out * tanhOf(now), floats, &output[at]);
    }
}

void unstep(std::span<const float> gates, std::span<const float> cellBefore, std::span<const float> cell,
            std::span<const float> outputSlope, std::span<float> cellSlope, std::span<float> gateSlopes) {
    const Floats floats;
    const std::size_t width = cell.size();
    const Vector one = all(1);
    for (std::size_t at = 0; at < width; at += hn::Lanes(floats)) {
        const Vector in = hn::LoadU(floats, &gates[at]);
        const Vector kept = hn::LoadU(floats, &gates[width + at]);
        const Vector out = hn::LoadU(floats, &gates[2 * width + at]);
        const Vector candidate = hn::LoadU(floats, &gates[3 * width + at]);
        const Vector squashed = tanhOf(hn::LoadU(floats, &cell[at]));
        const Vector ofOutput = hn::LoadU(floats, &outputSlope[at]);
        const Vector ofCell =
            hn::LoadU(floats, &cellSlope[at]) + ofOutput * out * (one - squashed * squashed);
        hn::StoreU(ofCell * candidate * in * (one - in), floats, &gateSlopes[at]);
        hn::StoreU(ofCell * hn::LoadU(floats, &cellBefore[at]) * kept * (one - kept), floats,
                   &gateSlopes[width + at]);
        hn::StoreU(ofOutput * squashed * out * (one - out), floats, &gateSlopes[2 * width + at]);
        hn::StoreU(ofCell * in * (one - candidate * candidate), floats, &gateSlopes[3 * width + at]);
        hn::StoreU(ofCell * kept, floats, &cellSlope[at]);
    }
}

void adam(const AdamStep& settings, std::span<const float> slopes, std::span<float> means,
          std::span<float> squares, std::span<float> weights) {
    constexpr float leastSpread = 1e-8F;
    // Keeps the running means of a weight that has no slope away from denormal numbers, which are slow.
    constexpr float leastSlope = 1e-15F;
    const Floats floats;
    for (std::size_t at = 0; at < weights.size(); at += hn::Lanes(floats)) {
        const Vector slope = hn::LoadU(floats, &slopes[at]) + all(leastSlope);
        const Vector mean =
            all(settings.keptMean) * hn::LoadU(floats, &means[at]) + all(1 - settings.keptMean) * slope;
        const Vector square = all(settings.keptSquare) * hn::LoadU(floats, &squares[at]) +
                              all(1 - settings.keptSquare) * slope * slope;
        const Vector change = all(settings.rate) * mean / (hn::Sqrt(square) + all(leastSpread));
        hn::StoreU(mean, floats, &means[at]);
        hn::StoreU(square, floats, &squares[at]);
        hn::StoreU(all(settings.keptWeight) * hn::LoadU(floats, &weights[at]) - change, floats, &weights[at]);
    }
}

} // namespace sukima::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sukima {

HWY_EXPORT(multiply);
HWY_EXPORT(accumulate);
HWY_EXPORT(scale);
HWY_EXPORT(crossSums);
HWY_EXPORT(step);
HWY_EXPORT(unstep);
HWY_EXPORT(adam);

Matrix transposed(ConstBlock matrix) {
    Matrix result(matrix.columns, paddedWidth(matrix.rows));
    const Block target = result.all();
    // A band of rows at a time, so that each line of the cache is written whole.
    for (std::uint32_t band = 0; band < matrix.rows; band += matrixLanes) {
        const std::uint32_t end = std::min(band + matrixLanes, matrix.rows);
        for (std::uint32_t column = 0; column < matrix.columns; ++column) {
            for (std::uint32_t row = band; row < end; ++row) {
                target[column][row] = matrix[row][column];
            }
        }
    }
    return result;
}

void addProduct(Block sum, ConstBlock left, ConstBlock right) {
    HWY_DYNAMIC_DISPATCH(multiply)(sum, sum, left.data, left.stride, 1, right);
}

void setProduct(Block result, std::span<const float> bias, ConstBlock left, ConstBlock right) {
    const ConstBlock inEachRow{bias.data(), result.rows, result.columns, 0};
    HWY_DYNAMIC_DISPATCH(multiply)(result, inEachRow, left.data, left.stride, 1, right);
}

void addTransposedProduct(Block sum, ConstBlock left, ConstBlock right) {
    HWY_DYNAMIC_DISPATCH(multiply)(sum, sum, left.data, 1, left.stride, right);
}

void addScaled(std::span<float> sum, std::span<const float> values, float factor) {
    HWY_DYNAMIC_DISPATCH(accumulate)(sum, values, factor);
}

void multiplyEach(std::span<float> values, std::span<const float> factors) {
    HWY_DYNAMIC_DISPATCH(scale)(values, factors);
}

void greatestCrossSums(std::span<float> best, ConstBlock first, ConstBlock second) {
    HWY_DYNAMIC_DISPATCH(crossSums)(best, first, second);
}

void stepMemory(std::span<float> gates, std::span<const float> cellBefore, std::span<float> cell,
                std::span<float> output) {
    HWY_DYNAMIC_DISPATCH(step)(gates, cellBefore, cell, output);
}

void unstepMemory(std::span<const float> gates, std::span<const float> cellBefore,
                  std::span<const float> cell, std::span<const float> outputSlope, std::span<float> cellSlope,
                  std::span<float> gateSlopes) {
    HWY_DYNAMIC_DISPATCH(unstep)(gates, cellBefore, cell, outputSlope, cellSlope, gateSlopes);
}

void stepAdam(const AdamStep& settings, std::span<const float> slopes, std::span<float> means,
              std::span<float> squares, std::span<float> weights) {
    HWY_DYNAMIC_DISPATCH(adam)(settings, slopes, means, squares, weights);
}

} // namespace sukima
#endif
