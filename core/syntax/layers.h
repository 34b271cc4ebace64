#pragma once

#include "core/support/random.h"
#include "core/syntax/matrix.h"

/// The parts of the analyser's network. A "slope" is the derivative of the loss. Going backwards, a layer
/// adds to the slopes of its weights, which another layer of its shape holds, and to those of its input.
namespace sukima {

/// Sentences side by side, the longest first. All their first words come first, then all their second, so
/// that a step of reading is one product of matrices.
class Packing {
public:
    /// `lengths` are positive, and none is greater than the one before.
    explicit Packing(std::span<const std::uint32_t> lengths);

    [[nodiscard]] std::uint32_t rows() const { return starts_.back(); }
    [[nodiscard]] std::uint32_t steps() const { return size32(starts_) - 1; }
    /// The number of sentences that have a word at this position; 0 past either end.
    [[nodiscard]] std::uint32_t sentencesAt(std::uint32_t position) const {
        return position < steps() ? starts_[position + 1] - starts_[position] : 0;
    }
    [[nodiscard]] std::uint32_t row(std::uint32_t sentence, std::uint32_t position) const {
        return starts_[position] + sentence;
    }

private:
    std::vector<std::uint32_t> starts_{0};
};

struct Dense {
    Matrix weights; ///< A row for each input.
    Matrix bias;

    Dense() = default;
    Dense(std::uint32_t inputs, std::uint32_t outputs) : weights(inputs, outputs), bias(1, outputs) {}

    [[nodiscard]] Matrix forward(ConstBlock input) const;
    void backward(ConstBlock input, ConstBlock outputSlopes, Dense& slopes, Block inputSlopes) const;
};

/// Negative values become zero.
Matrix rectified(Matrix values);
/// Clears the slopes where the output was zero.
void unrectify(const Matrix& output, Matrix& slopes);

/// A long short-term memory (Hochreiter and Schmidhuber 1997) that reads sentences in one direction.
struct Memory {
    enum class Direction : std::uint8_t { Rightward, Leftward };

    /// What going backwards needs.
    struct Trace {
        Matrix gates;
        Matrix cells;
    };

    Dense fromInput;
    Matrix fromBefore;

    Memory() = default;
    Memory(std::uint32_t inputs, std::uint32_t width)
        : fromInput(inputs, 4 * width), fromBefore(width, 4 * width) {}

    [[nodiscard]] std::uint32_t width() const { return fromBefore.rows(); }
    Trace forward(const Packing& packing, Direction direction, ConstBlock input, Block output) const;
    /// `outputSlopes` is used up.
    void backward(const Packing& packing, Direction direction, ConstBlock input, const Trace& trace,
                  ConstBlock output, Block outputSlopes, Memory& slopes, Block inputSlopes) const;
};

/// A smaller probability is lost in rounding, and slows the processor if it is denormal.
inline constexpr float leastLogarithm = -25;

/// Turns scores into the logarithms of probabilities that sum to one.
void normaliseScores(std::span<float> scores);

} // namespace sukima
