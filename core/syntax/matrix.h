#pragma once

#include <boost/align/aligned_allocator.hpp>
#include <boost/core/noinit_adaptor.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

/// The arithmetic of the analyser's network, with vector instructions chosen at run time. Every sum is taken
/// in the same order whatever their width.
namespace sukima {

/// The width of whatever is multiplied or activated is a multiple of this.
inline constexpr std::uint32_t matrixLanes = 16;

/// A product is fastest if its rows are a multiple of this.
inline constexpr std::uint32_t tileRows = 6;

constexpr std::uint32_t paddedWidth(std::uint32_t width) {
    return (width + matrixLanes - 1) / matrixLanes * matrixLanes;
}

/// A rectangle of a matrix.
template <typename Number>
struct BlockOf {
    Number* data = nullptr;
    std::uint32_t rows = 0;
    std::uint32_t columns = 0;
    std::size_t stride = 0;

    std::span<Number> operator[](std::uint32_t row) const { return {data + row * stride, columns}; }
    [[nodiscard]] BlockOf someRows(std::uint32_t first, std::uint32_t count) const {
        return {data + first * stride, count, columns, stride};
    }
    [[nodiscard]] BlockOf someColumns(std::uint32_t first, std::uint32_t count) const {
        return {data + first, rows, count, stride};
    }
    operator BlockOf<const float>() const { return {data, rows, columns, stride}; }
};

using Block = BlockOf<float>;
using ConstBlock = BlockOf<const float>;

class Matrix {
public:
    Matrix() = default;
    /// Of zeros.
    Matrix(std::uint32_t rows, std::uint32_t columns) : Matrix(unset(rows, columns)) {
        std::ranges::fill(values_, 0.0F);
    }
    /// For one whose every value is about to be written.
    static Matrix unset(std::uint32_t rows, std::uint32_t columns) {
        Matrix matrix;
        matrix.values_.resize(std::size_t{rows} * columns);
        matrix.rows_ = rows;
        matrix.columns_ = columns;
        return matrix;
    }

    [[nodiscard]] std::uint32_t rows() const { return rows_; }
    [[nodiscard]] std::uint32_t columns() const { return columns_; }
    [[nodiscard]] std::span<float> values() { return values_; }
    [[nodiscard]] std::span<const float> values() const { return values_; }
    [[nodiscard]] Block all() { return {values_.data(), rows_, columns_, columns_}; }
    [[nodiscard]] ConstBlock all() const { return {values_.data(), rows_, columns_, columns_}; }
    std::span<float> operator[](std::uint32_t row) { return all()[row]; }
    std::span<const float> operator[](std::uint32_t row) const { return all()[row]; }

    bool operator==(const Matrix&) const = default;

private:
    using Aligned = boost::alignment::aligned_allocator<float, matrixLanes * sizeof(float)>;

    std::vector<float, boost::noinit_adaptor<Aligned>> values_;
    std::uint32_t rows_ = 0;
    std::uint32_t columns_ = 0;
};

/// The position of the first of the greatest.
inline std::uint32_t greatestAt(std::span<const float> values) {
    return static_cast<std::uint32_t>(std::ranges::max_element(values) - values.begin());
}

/// With zeros on the right, up to a padded width.
Matrix transposed(ConstBlock matrix);

/// sum += left × right
void addProduct(Block sum, ConstBlock left, ConstBlock right);
/// result = left × right, with `bias` added to each row
void setProduct(Block result, std::span<const float> bias, ConstBlock left, ConstBlock right);
/// sum += leftᵀ × right
void addTransposedProduct(Block sum, ConstBlock left, ConstBlock right);
/// sum += factor × values, at any width.
void addScaled(std::span<float> sum, std::span<const float> values, float factor = 1);
/// values *= factors, at any width.
void multiplyEach(std::span<float> values, std::span<const float> factors);

/// best[c] = the greatest of first[r][c] + second[last row - r][c + r], over the rows r. `second` is read
/// past its width by as many columns as it has rows.
void greatestCrossSums(std::span<float> best, ConstBlock first, ConstBlock second);

/// One step of a long short-term memory. `gates` has the sums for its input, forget and output gates and its
/// candidate, side by side, and is left with their activations.
void stepMemory(std::span<float> gates, std::span<const float> cellBefore, std::span<float> cell,
                std::span<float> output);
/// The same backwards. `cellSlope` comes in for this step's cell and goes out for the one before.
void unstepMemory(std::span<const float> gates, std::span<const float> cellBefore,
                  std::span<const float> cell, std::span<const float> outputSlope, std::span<float> cellSlope,
                  std::span<float> gateSlopes);

struct AdamStep {
    float rate = 0;
    float keptMean = 0;
    float keptSquare = 0;
    float keptWeight = 1;
};

/// Moves weights against their slopes, as Kingma and Ba (2015) do. All four have the same padded width.
void stepAdam(const AdamStep& settings, std::span<const float> slopes, std::span<float> means,
              std::span<float> squares, std::span<float> weights);

} // namespace sukima
