#include "core/syntax/layers.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sukima {
namespace {

/// The rows of one step of reading, and those of the step before that go on into it.
struct ReadingStep {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    std::uint32_t firstBefore = 0;
    std::uint32_t countBefore = 0;
};

ReadingStep stepOf(const Packing& packing, Memory::Direction direction, std::uint32_t step) {
    const bool isRightward = direction == Memory::Direction::Rightward;
    const std::uint32_t position = isRightward ? step : packing.steps() - 1 - step;
    ReadingStep rows{packing.row(0, position), packing.sentencesAt(position)};
    if (step > 0) {
        const std::uint32_t before = isRightward ? position - 1 : position + 1;
        rows.firstBefore = packing.row(0, before);
        rows.countBefore = std::min(rows.count, packing.sentencesAt(before));
    }
    return rows;
}

} // namespace

Packing::Packing(std::span<const std::uint32_t> lengths) {
    std::uint32_t sentences = size32(lengths);
    for (std::uint32_t position = 0; position < lengths.front(); ++position) {
        while (lengths[sentences - 1] <= position) {
            --sentences;
        }
        starts_.push_back(starts_.back() + sentences);
    }
}

Matrix Dense::forward(ConstBlock input) const {
    Matrix output = Matrix::unset(input.rows, weights.columns());
    setProduct(output.all(), bias[0], input, weights.all());
    return output;
}

void Dense::backward(ConstBlock input, ConstBlock outputSlopes, Dense& slopes, Block inputSlopes) const {
    for (std::uint32_t row = 0; row < input.rows; ++row) {
        addScaled(slopes.bias[0], outputSlopes[row]);
    }
    addTransposedProduct(slopes.weights.all(), input, outputSlopes);
    addProduct(inputSlopes, outputSlopes, transposed(weights.all()).all());
}

Matrix rectified(Matrix values) {
    Eigen::Map<Eigen::ArrayXf> all(values.values().data(), std::ssize(values.values()));
    all = all.max(0.0F);
    return values;
}

void unrectify(const Matrix& output, Matrix& slopes) {
    const Eigen::Map<const Eigen::ArrayXf> values(output.values().data(), std::ssize(output.values()));
    Eigen::Map<Eigen::ArrayXf>(slopes.values().data(), values.size()) *= values.sign();
}

Memory::Trace Memory::forward(const Packing& packing, Direction direction, ConstBlock input,
                              Block output) const {
    Trace trace{fromInput.forward(input), Matrix::unset(input.rows, width())};
    const Matrix nothing(1, width());
    for (std::uint32_t step = 0; step < packing.steps(); ++step) {
        const ReadingStep rows = stepOf(packing, direction, step);
        addProduct(trace.gates.all().someRows(rows.first, rows.countBefore),
                   output.someRows(rows.firstBefore, rows.countBefore), fromBefore.all());
        for (std::uint32_t sentence = 0; sentence < rows.count; ++sentence) {
            const std::uint32_t row = rows.first + sentence;
            const std::span<const float> before =
                sentence < rows.countBefore ? trace.cells[rows.firstBefore + sentence] : nothing[0];
            stepMemory(trace.gates[row], before, trace.cells[row], output[row]);
        }
    }
    return trace;
}

void Memory::backward(const Packing& packing, Direction direction, ConstBlock input, const Trace& trace,
                      ConstBlock output, Block outputSlopes, Memory& slopes, Block inputSlopes) const {
    const Matrix nothing(1, width());
    const Matrix toBefore = transposed(fromBefore.all());
    Matrix gateSlopes(input.rows, 4 * width());
    Matrix cellSlopes(packing.sentencesAt(0), width());
    Matrix outputsBefore(input.rows, width());
    for (std::uint32_t left = packing.steps(); left > 0; --left) {
        const ReadingStep rows = stepOf(packing, direction, left - 1);
        for (std::uint32_t sentence = 0; sentence < rows.count; ++sentence) {
            const std::uint32_t row = rows.first + sentence;
            const bool goesOn = sentence < rows.countBefore;
            unstepMemory(trace.gates[row], goesOn ? trace.cells[rows.firstBefore + sentence] : nothing[0],
                         trace.cells[row], outputSlopes[row], cellSlopes[sentence], gateSlopes[row]);
            if (goesOn) {
                std::ranges::copy(output[rows.firstBefore + sentence], outputsBefore[row].begin());
            }
        }
        addProduct(outputSlopes.someRows(rows.firstBefore, rows.countBefore),
                   gateSlopes.all().someRows(rows.first, rows.countBefore), toBefore.all());
    }
    addTransposedProduct(slopes.fromBefore.all(), outputsBefore.all(), gateSlopes.all());
    fromInput.backward(input, gateSlopes.all(), slopes.fromInput, inputSlopes);
}

void normaliseScores(std::span<float> scores) {
    Eigen::Map<Eigen::ArrayXf> values(scores.data(), std::ssize(scores));
    values -= values.maxCoeff();
    // One sum after another, since Eigen's order would depend on the alignment.
    const Eigen::ArrayXf weights = values.max(leastLogarithm).exp();
    values -= std::log(std::accumulate(weights.begin(), weights.end(), 0.0F));
}

} // namespace sukima
