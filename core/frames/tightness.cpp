#include "core/frames/tightness.h"

#include "core/frames/noun_company.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

/// With each row in the order of its features, and of length 1.
std::vector<DistributionSpace::Entry> unitRow(std::span<const DistributionSpace::Entry> row) {
    std::vector<DistributionSpace::Entry> entries(row.begin(), row.end());
    std::ranges::sort(entries, {}, &DistributionSpace::Entry::feature);
    scaleToUnit(entries);
    return entries;
}

double productOf(std::span<const DistributionSpace::Entry> one,
                 std::span<const DistributionSpace::Entry> other) {
    double sum = 0;
    auto next = other.begin();
    for (const DistributionSpace::Entry entry : one) {
        while (next != other.end() && next->feature < entry.feature) {
            ++next;
        }
        sum += next != other.end() && next->feature == entry.feature ? entry.weight * next->weight : 0;
    }
    return sum;
}

} // namespace

std::vector<double> tightnessOfGroups(const Jagged<DistributionSpace::Entry>& company,
                                      std::span<const double> counts, const WordGraph::Division& groups) {
    constexpr std::size_t mostCompared = 12;
    std::vector<std::vector<std::vector<DistributionSpace::Entry>>> members(groupCountOf(groups));
    for (const std::uint32_t word : orderByDescending(counts.size(), [&](std::uint32_t index) {
             return std::pair(counts[index], company[index].size());
         })) {
        if (groups[word] != noIndex && members[groups[word]].size() < mostCompared) {
            members[groups[word]].push_back(unitRow(company[word]));
        }
    }
    std::vector<double> tightness;
    for (const auto& rows : members) {
        std::vector<double> nearest(rows.size());
        for (std::size_t one = 0; one < rows.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                const double cosine = productOf(rows[one], rows[other]);
                nearest[one] = std::max(nearest[one], cosine);
                nearest[other] = std::max(nearest[other], cosine);
            }
        }
        tightness.push_back(ratio(std::reduce(nearest.begin(), nearest.end()), nearest.size()));
    }
    return tightness;
}

} // namespace sukima
