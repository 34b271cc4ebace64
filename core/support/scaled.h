#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace sukima {

/// A non-negative number of practically unlimited range: mantissa × 2^(256 × scale). Sums and products cost
/// little more than a double's, where log space would need an exp each, and integers under 2^53 stay exact.
class Scaled {
public:
    constexpr Scaled() = default;
    explicit Scaled(double value) : mantissa_(value) { normalise(); }

    static Scaled fromLog(double logarithm) {
        const double scale = std::round(logarithm / logStep);
        Scaled result(std::exp(logarithm - scale * logStep));
        result.scale_ += static_cast<std::int32_t>(scale);
        return result;
    }

    [[nodiscard]] bool isZero() const { return mantissa_ == 0; }
    [[nodiscard]] double log() const { return std::log(mantissa_) + scale_ * logStep; }
    [[nodiscard]] double log10() const { return log() / std::numbers::ln10; }
    [[nodiscard]] double toDouble() const {
        return scale_ == 0 ? mantissa_ : std::ldexp(mantissa_, 256 * scale_);
    }

    Scaled& operator*=(Scaled other) {
        mantissa_ *= other.mantissa_;
        scale_ += other.scale_;
        normalise();
        return *this;
    }

    Scaled& operator/=(Scaled other) {
        mantissa_ /= other.mantissa_;
        scale_ -= other.scale_;
        normalise();
        return *this;
    }

    Scaled& operator+=(Scaled other) {
        if (scale_ == other.scale_) [[likely]] {
            mantissa_ += other.mantissa_;
        } else if (*this < other) {
            mantissa_ = other.mantissa_ + (other.scale_ == scale_ + 1 ? mantissa_ / step : 0);
            scale_ = other.scale_;
        } else if (scale_ == other.scale_ + 1) {
            mantissa_ += other.mantissa_ / step;
        }
        normalise();
        return *this;
    }

    friend Scaled operator*(Scaled a, Scaled b) { return a *= b; }
    friend Scaled operator/(Scaled a, Scaled b) { return a /= b; }
    friend Scaled operator+(Scaled a, Scaled b) { return a += b; }
    friend bool operator<(Scaled a, Scaled b) {
        return a.scale_ == b.scale_ || a.isZero() || b.isZero() ? a.mantissa_ < b.mantissa_
                                                                : a.scale_ < b.scale_;
    }

private:
    static constexpr double step = 0x1p256;
    static constexpr double logStep = 256 * std::numbers::ln2;

    /// Keeps the mantissa in [2^-128, 2^128), or zero.
    void normalise() {
        if (mantissa_ >= 0x1p-128 && mantissa_ < 0x1p128) [[likely]] {
            return;
        }
        if (mantissa_ == 0) {
            scale_ = 0;
            return;
        }
        for (; mantissa_ >= 0x1p128 && std::isfinite(mantissa_); ++scale_) {
            mantissa_ /= step;
        }
        for (; mantissa_ > 0 && mantissa_ < 0x1p-128; --scale_) {
            mantissa_ *= step;
        }
    }

    double mantissa_ = 0;
    std::int32_t scale_ = 0;
};

} // namespace sukima
