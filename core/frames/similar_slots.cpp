#include "core/frames/similar_slots.h"

#include "core/support/ordering.h"
#include "core/support/parallel.h"
#include "core/text/unicode.h"

#include <set>

namespace sukima {
namespace {

using Entries = std::vector<DistributionSpace::Entry>;

constexpr std::uint32_t mostSchemas = 400;
constexpr std::uint32_t fewestMatches = 5;
/// A larger corpus gets fewer schemas, and only those that are not in nearly every sentence.
constexpr std::uint64_t mostSentenceScans = 60'000'000;
constexpr std::uint32_t mostMatches = 20'000;

Entries headCounts(const CorpusView& view, const Concordance& concordance, std::uint32_t slot) {
    const SlotFillers fillers(view, concordance, slot, FillerPart::Head);
    Entries entries;
    for (std::uint32_t type = 0; type < fillers.types.size(); ++type) {
        entries.push_back({fillers.types[type][0], static_cast<float>(fillers.counts[type])});
    }
    return entries;
}

/// The word after a slot, or the one before it if punctuation or the edge follows: the word that says most
/// about its heads.
std::string markerOf(const Pattern& pattern, std::uint32_t slot) {
    std::size_t at = 0;
    for (std::uint32_t seen = 0; !pattern.elements[at].isSlot() || seen++ < slot;) {
        ++at;
    }
    const std::string after = at + 1 < pattern.elements.size() ? pattern.elements[at + 1].word : "";
    return after.empty() || isPunctuation(after) ? "<" + (at > 0 ? pattern.elements[at - 1].word : "")
                                                 : ">" + after;
}

bool sharesAnchors(const Pattern& part, const Pattern& whole) {
    return std::ranges::all_of(part.elements, [&](const PatternElement& element) {
        return element.isSlot() || isPunctuation(element.word) || contains(whole.elements, element);
    });
}

} // namespace

SlotAtlas::SlotAtlas(const CorpusView& view, const SchemaTree& tree, std::span<const std::uint32_t> matches,
                     const Finder& find, Progress& progress) {
    std::vector<Pattern> patterns;
    const std::size_t wanted =
        std::min<std::size_t>(mostSchemas, mostSentenceScans / std::max(1U, view.text.sentences.size()));
    for (const SchemaId id :
         orderByDescending(matches.size(), [&](SchemaId schema) { return matches[schema]; })) {
        if (patterns.size() == wanted || matches[id] < fewestMatches) {
            break;
        }
        Pattern pattern = tree.pattern(id);
        if (matches[id] <= mostMatches && !sharesAnchors(pattern, {})) {
            patterns.push_back(std::move(pattern));
        }
    }
    progress.begin(Message::tr("Comparing slots"), patterns.size());
    const auto found = mapEach(patterns.size(), [&](std::uint32_t index) {
        const Concordance concordance = find(patterns[index]);
        std::pair<std::uint32_t, std::vector<Entries>> result{concordance.hitCount(), {}};
        for (std::uint32_t slot = 0; slot < concordance.slotCount; ++slot) {
            result.second.push_back(headCounts(view, concordance, slot));
        }
        progress.advance();
        return result;
    });
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        for (std::uint32_t slot = 0; slot < found[index].second.size(); ++slot) {
            slots_.push_back({patterns[index], slot, found[index].first});
            counts_.addRow(found[index].second[slot]);
        }
    }
    space_ = DistributionSpace(counts_);
}

std::vector<SlotAtlas::SimilarSlot> SlotAtlas::slotsLike(const CorpusView& view,
                                                         const Concordance& concordance, std::uint32_t slot,
                                                         std::size_t most) const {
    const Entries own = headCounts(view, concordance, slot);
    const std::vector<double> similarities = space_.similaritiesTo(own);
    KeyMap<float> ownCounts;
    for (const DistributionSpace::Entry& entry : own) {
        ownCounts[entry.feature] = entry.weight;
    }
    std::set<std::string> markers{markerOf(concordance.query.pattern, slot)};
    std::vector<SimilarSlot> similar;
    for (const std::uint32_t index :
         orderByDescending(similarities.size(), [&](std::uint32_t other) { return similarities[other]; })) {
        if (similar.size() == most || similarities[index] <= 0) {
            break;
        }
        if (!markers.insert(markerOf(slots_[index].pattern, slots_[index].slot)).second) {
            continue;
        }
        const std::span<const DistributionSpace::Entry> theirs = counts_[index];
        const auto shared = [&](std::uint32_t entry) {
            return std::min(theirs[entry].weight, valueOr(ownCounts, theirs[entry].feature, 0.0F));
        };
        similar.push_back({index, similarities[index]});
        for (const std::uint32_t entry : orderByDescending(theirs.size(), shared)) {
            if (shared(entry) > 0 && similar.back().sharedFillers.size() < 6) {
                similar.back().sharedFillers.push_back(theirs[entry].feature);
            }
        }
    }
    return similar;
}

std::vector<SlotAtlas::SimilarSchema>
SlotAtlas::schemasLike(const CorpusView& view, const Concordance& concordance, std::size_t most) const {
    std::vector<std::vector<double>> similarities;
    for (std::uint32_t slot = 0; slot < concordance.slotCount; ++slot) {
        similarities.push_back(space_.similaritiesTo(headCounts(view, concordance, slot)));
    }
    std::vector<SimilarSchema> similar;
    for (std::size_t first = 0; first < slots_.size(); first += slots_[first].pattern.slotCount()) {
        const Pattern& pattern = slots_[first].pattern;
        if (sharesAnchors(pattern, concordance.query.pattern) ||
            sharesAnchors(concordance.query.pattern, pattern)) {
            continue;
        }
        // Pairs of slots, taken greedily from the most alike.
        const std::uint32_t theirs = pattern.slotCount();
        const auto similarityOf = [&](std::uint32_t pair) {
            return similarities[pair / theirs][first + pair % theirs];
        };
        SimilarSchema schema{pattern, 0, std::vector(concordance.slotCount, noIndex)};
        for (const std::uint32_t pair :
             orderByDescending(std::size_t{concordance.slotCount} * theirs, similarityOf)) {
            if (schema.counterparts[pair / theirs] == noIndex &&
                !contains(schema.counterparts, pair % theirs)) {
                schema.counterparts[pair / theirs] = pair % theirs;
                schema.similarity += similarityOf(pair) / std::max(theirs, concordance.slotCount);
            }
        }
        if (schema.similarity > 0) {
            similar.push_back(std::move(schema));
        }
    }
    std::ranges::stable_sort(similar, std::greater(), &SimilarSchema::similarity);
    keepFirst(similar, most);
    return similar;
}

std::vector<std::pair<double, double>> SlotAtlas::map(std::span<const SimilarSlot> similar) const {
    const std::size_t count = similar.size() + 1;
    std::vector<double> matrix(count * count, 1);
    for (std::size_t row = 1; row < count; ++row) {
        const std::vector<double> others = space_.similaritiesTo(similar[row - 1].index);
        matrix[row] = matrix[row * count] = similar[row - 1].similarity;
        for (std::size_t column = 1; column < count; ++column) {
            matrix[row * count + column] = others[similar[column - 1].index];
        }
    }
    return mapBySimilarity(matrix, static_cast<std::uint32_t>(count));
}

} // namespace sukima
