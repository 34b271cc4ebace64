#include "core/usage/association.h"

#include "core/support/numbers.h"

#include <boost/math/special_functions/gamma.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sukima {
namespace {

/// The distribution of a, given the margins.
class Hypergeometric {
public:
    explicit Hypergeometric(const Contingency& table)
        : row_(real(table.a + table.b)), column_(real(table.a + table.c)),
          total_(real(table.a + table.b + table.c + table.d)),
          logScale_(logFactorial(row_) + logFactorial(column_) + logFactorial(total_ - row_) +
                    logFactorial(total_ - column_) - logFactorial(total_)) {}

    [[nodiscard]] double mode() const { return std::floor((row_ + 1) * (column_ + 1) / (total_ + 2)); }
    [[nodiscard]] double end(double direction) const {
        return direction > 0 ? std::min(row_, column_) : std::max(0.0, row_ + column_ - total_);
    }

    [[nodiscard]] double logProbability(double a) const {
        return logScale_ - logFactorial(a) - logFactorial(row_ - a) - logFactorial(column_ - a) -
               logFactorial(total_ - row_ - column_ + a);
    }

    /// The mass from `a` outwards, as a multiple of the probability of `a`.
    [[nodiscard]] double tailRatio(double a, double direction) const {
        double sum = 1;
        for (double term = 1; a != end(direction) && term > sum * 1e-17; a += direction) {
            const double lower = direction > 0 ? a : a - 1;
            const double rise =
                (row_ - lower) * (column_ - lower) / ((lower + 1) * (total_ - row_ - column_ + lower + 1));
            term *= direction > 0 ? rise : 1 / rise;
            sum += term;
        }
        return sum;
    }

private:
    /// std::lgamma sets a global, so it cannot run on two threads.
    static double logFactorial(double value) {
        namespace policies = boost::math::policies;
        return boost::math::lgamma(value + 1, policies::make_policy(policies::promote_double<false>()));
    }

    double row_;
    double column_;
    double total_;
    double logScale_;
};

} // namespace

double Contingency::expected() const {
    return ratio(real(a + b) * real(a + c), a + b + c + d);
}

double Contingency::signedLogLikelihood() const {
    const auto term = [&](std::uint64_t observed, std::uint64_t row, std::uint64_t column) {
        return observed == 0 ? 0
                             : real(observed) * std::log(real(observed) * real(a + b + c + d) /
                                                         (real(row) * real(column)));
    };
    const double value = std::max(0.0, 2 * (term(a, a + b, a + c) + term(b, a + b, b + d) +
                                            term(c, c + d, a + c) + term(d, c + d, b + d)));
    return real(a) < expected() ? -value : value;
}

double Contingency::signedFisher() const {
    const Hypergeometric distribution(*this);
    const double observed = distribution.logProbability(real(a));
    // Tables as likely as the observed one count too, which rounding must not hide.
    const double threshold = observed + 1e-7;
    if (distribution.logProbability(distribution.mode()) <= threshold) {
        return 0;
    }
    const double direction = real(a) > distribution.mode() ? 1 : -1;
    double tails = distribution.tailRatio(real(a), direction);
    if (double outer = distribution.end(-direction); distribution.logProbability(outer) <= threshold) {
        for (double inner = distribution.mode(); std::abs(outer - inner) > 1;) {
            const double middle = std::floor((inner + outer) / 2);
            (distribution.logProbability(middle) <= threshold ? outer : inner) = middle;
        }
        tails += distribution.tailRatio(outer, -direction) *
                 std::exp(distribution.logProbability(outer) - observed);
    }
    const double value = std::max(0.0, -(observed + std::log(tails)) / std::numbers::ln10);
    return real(a) < expected() ? -value : value;
}

} // namespace sukima
