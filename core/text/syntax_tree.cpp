#include "core/text/syntax_tree.h"

#include "core/support/ordering.h"

namespace sukima {
namespace {

std::optional<std::vector<Span>> dependencySpans(std::span<const Dependency> dependencies) {
    std::vector<std::uint32_t> heads;
    std::vector<Span> words;
    for (const Dependency& dependency : dependencies) {
        words.push_back({size32(heads), size32(heads) + 1});
        heads.push_back(dependency.head);
    }
    return subtreeSpans(heads, words);
}

/// All heads are in range, and lead to a root.
bool isForest(std::span<const Dependency> dependencies) {
    // Each word is marked with the first word from which it was reached.
    std::vector<std::uint32_t> reachedFrom(dependencies.size(), noIndex);
    for (std::uint32_t start = 0; start < dependencies.size(); ++start) {
        std::uint32_t at = start;
        for (; at < dependencies.size() && reachedFrom[at] == noIndex; at = dependencies[at].head) {
            reachedFrom[at] = start;
        }
        if (at != noIndex && (at >= dependencies.size() || reachedFrom[at] == start)) {
            return false;
        }
    }
    return true;
}

} // namespace

bool SyntaxTree::fits(std::uint32_t words) const {
    const auto isInRange = [&](const Constituent& constituent) {
        return constituent.words.begin < constituent.words.end && constituent.words.end <= words;
    };
    return std::ranges::all_of(constituents, isInRange) &&
           (dependencies.empty() || (dependencies.size() == words && isForest(dependencies)));
}

std::vector<Span> SyntaxTree::spans() const {
    if (constituents.empty()) {
        return dependencySpans(dependencies).value_or(std::vector<Span>());
    }
    std::vector<Span> found;
    found.reserve(constituents.size());
    for (const Constituent& constituent : constituents) {
        found.push_back(constituent.words);
    }
    sortUnique(found);
    return found;
}

std::optional<std::vector<Span>> subtreeSpans(std::span<const std::uint32_t> governors,
                                              std::span<const Span> units) {
    std::vector<std::uint32_t> waiting(units.size());
    for (const std::uint32_t governor : governors) {
        if (governor != noIndex && governor >= units.size()) {
            return std::nullopt;
        }
        if (governor != noIndex) {
            ++waiting[governor];
        }
    }
    std::vector<Span> hulls(units.begin(), units.end());
    std::vector<std::uint32_t> sizes;
    std::vector<std::uint32_t> ready;
    for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
        sizes.push_back(units[unit].size());
        if (waiting[unit] == 0) {
            ready.push_back(unit);
        }
    }
    std::vector<Span> spans;
    for (std::size_t next = 0; next < ready.size(); ++next) {
        const std::uint32_t unit = ready[next];
        if (hulls[unit].size() == sizes[unit] && sizes[unit] > 0) {
            spans.push_back(hulls[unit]);
        }
        if (const std::uint32_t governor = governors[unit]; governor != noIndex) {
            hulls[governor] = {std::min(hulls[governor].begin, hulls[unit].begin),
                               std::max(hulls[governor].end, hulls[unit].end)};
            sizes[governor] += sizes[unit];
            if (--waiting[governor] == 0) {
                ready.push_back(governor);
            }
        }
    }
    sortUnique(spans);
    return ready.size() == units.size() ? std::optional(spans) : std::nullopt;
}

} // namespace sukima
