#include "core/schema/telling.h"

#include "core/language/rules.h"
#include "core/schema/shapes.h"

#include <cmath>

namespace sukima {
namespace {

using Part = AnchorProfile::Part;

/// Scores the profiles against one another.
class Judge {
public:
    Judge(std::span<const Profile> profiles, const Chance& chance, const SymbolTable& table)
        : profiles_(profiles), chance_(chance), table_(table), largestPart_(profiles.size()) {
        for (const Profile& profile : profiles) {
            noteAsPartOfShorter(profile);
        }
    }

    /// 0 for a pattern that chance would explain.
    [[nodiscard]] double telling(std::uint32_t index, const Shape& shape) const {
        const Profile& profile = profiles_[index];
        const double lift = profile.anchors.size() == 1 ? liftOfCompound(profile) : weakestLift(profile);
        const double cohesion = cohesionOf(profile);
        // Where one longer pattern takes most instances, that is the construction.
        constexpr double ampleRest = 0.45;
        const double independence =
            std::min(1.0, (1 - ratio(largestPart_[index], profile.count)) / ampleRest);
        constexpr double ampleSpread = 2.0 / 3;
        double score = shape.weight * std::pow(profile.count, shape.countPower) *
                       (lift > 0 ? std::max(0.0, lift + cohesion - shape.usualLift) : 0) * independence *
                       std::min(1.0, profile.spread / ampleSpread);
        for (const AnchorProfile& anchor : profile.anchors) {
            score *= anchor.onePhrase;
        }
        // Markers across a gap meet by accident too. One of them must call for the others fairly often.
        constexpr double firmCohesion = 0.08;
        if (shape.kind == ConstructionKind::Paired) {
            score *= std::sqrt(std::min(1.0, cohesion / firmCohesion));
        }
        return score;
    }

    /// The pattern that has a gap in place of this one's noun, or noIndex.
    [[nodiscard]] std::uint32_t frameOf(const Profile& profile) const {
        const auto noun = std::ranges::find(profile.anchors, Part::Noun, &AnchorProfile::part);
        if (profile.hasGap() || noun == profile.anchors.end()) {
            return noIndex;
        }
        std::vector<Symbol> core = profile.core;
        core[static_cast<std::size_t>(noun - profile.anchors.begin())] = slotSymbol;
        return find(core);
    }

private:
    [[nodiscard]] std::uint32_t find(Symbols core) const {
        const auto found =
            std::ranges::lower_bound(profiles_, core, std::ranges::lexicographical_compare, &Profile::core);
        return found != profiles_.end() && std::ranges::equal(found->core, core)
                   ? static_cast<std::uint32_t>(found - profiles_.begin())
                   : noIndex;
    }

    [[nodiscard]] double countOf(Symbols core, std::uint32_t least) const {
        const std::uint32_t index = find(core);
        return std::max(least, index == noIndex ? 0 : profiles_[index].count);
    }

    /// The pattern's share of the occurrences of its rarest word or, if it has a gap, of its rarer end. What
    /// seldom occurs elsewhere binds it together.
    [[nodiscard]] double cohesionOf(const Profile& profile) const {
        if (!profile.hasGap()) {
            return profile.anchors.size() == 1 ? 0 : profile.cohesion;
        }
        const Symbols first(profile.core.begin(), std::ranges::find(profile.core, slotSymbol));
        const Symbols last(std::find(profile.core.rbegin(), profile.core.rend(), slotSymbol).base(),
                           profile.core.end());
        return profile.count / std::min(countOf(first, profile.count), countOf(last, profile.count));
    }

    void noteAsPartOfShorter(const Profile& profile) {
        const bool isConstruction = isWellFormed(profile) && shapeOf(profile);
        std::size_t at = 0;
        for (const AnchorProfile& anchor : profile.anchors) {
            at += anchor.followsGap ? 1 : 0;
            // A usual ending or possessor is no reason to prefer the longer pattern.
            const bool isInflection = &anchor == &profile.anchors.back() && anchor.isCommonest &&
                                      anchor.followsHost && anchor.part == Part::Auxiliary &&
                                      !anchor.followsGap;
            const std::uint32_t shorter = find(coreWithout(profile.core, at));
            if (shorter != noIndex && !isInflection && anchor.part != Part::Possessive &&
                (isConstruction || !anchor.isCommon || anchor.followsHost)) {
                largestPart_[shorter] =
                    std::max(largestPart_[shorter], std::min(profile.count, profiles_[shorter].count));
            }
            ++at;
        }
    }

    /// ln(count / expected) where the pattern is divided at its weakest joint. 0 unless that is significant.
    [[nodiscard]] double weakestLift(const Profile& profile) const {
        double expected = 0;
        std::uint32_t at = 1;
        for (std::size_t index = 1; index < profile.anchors.size(); ++index) {
            const AnchorProfile& anchor = profile.anchors[index];
            const double left = countOf(slice(profile.core, {0, at}), profile.count);
            at += anchor.followsGap ? 1 : 0;
            const double right = countOf(slice(profile.core, {at, size32(profile.core)}), profile.count);
            ++at;
            // The rarer word is taken to choose the commoner.
            const double previous = chance_.count(profile.anchors[index - 1].headword);
            const double own = chance_.count(anchor.headword);
            const double rate =
                previous < own ? anchor.rateFromPrevious / own : anchor.rateToPrevious / previous;
            expected = std::max(expected, left * right * rate);
        }
        constexpr double leastExpected = 0.3;
        // The more patterns there are, the more of them look surprising by chance.
        const double leastSurprise = 2 + std::log(real(profiles_.size()));
        const double lift = std::log(profile.count / (expected + leastExpected));
        const double surprise = profile.count * std::log(profile.count / expected) - profile.count + expected;
        return surprise >= leastSurprise ? lift : 0;
    }

    /// A phrase that is written as one word has no joint to test. It counts if it follows content words.
    [[nodiscard]] double liftOfCompound(const Profile& profile) const {
        constexpr double usual = 3;
        constexpr double mostly = 0.7;
        const std::string_view form =
            profile.core.front() < table_.size() ? table_.spellings[profile.core.front()] : "";
        const bool isCompound = profile.anchors.front().part == Part::Marker &&
                                profile.before.afterWord > mostly &&
                                rulesForWord(form).isCompoundMarker(form);
        return isCompound ? usual : 0;
    }

    std::span<const Profile> profiles_;
    const Chance& chance_;
    const SymbolTable& table_;
    std::vector<std::uint32_t> largestPart_; ///< The most instances that one longer pattern has.
};

/// A frame of common words may be no more frequent than chance, and yet be the mould of several set phrases.
/// It then tells as much as the second best of them.
void addFramesOfSetPhrases(std::vector<ScoredProfile>& ranked, std::span<const Profile> profiles,
                           const Judge& judge) {
    constexpr std::size_t leastPhrases = 3;
    std::map<std::uint32_t, std::vector<double>> phrasesIn;
    for (const ScoredProfile& scored : ranked) {
        if (const std::uint32_t frame = judge.frameOf(*scored.profile); frame != noIndex) {
            phrasesIn[frame].push_back(scored.telling);
        }
    }
    for (auto& [frame, tellings] : phrasesIn) {
        const Profile& profile = profiles[frame];
        // Any noun may have a modifier, so the frame must open with its own marker or an argument's.
        const AnchorProfile& opener = profile.anchors.front();
        const bool isFramed = opener.isAdposition && (!opener.followsHost || opener.marksCore);
        if (tellings.size() < leastPhrases || !isFramed || !isWellFormed(profile)) {
            continue;
        }
        std::ranges::sort(tellings, std::greater());
        const auto known = std::ranges::find(ranked, &profile, &ScoredProfile::profile);
        if (known == ranked.end()) {
            ranked.push_back({&profile, ConstructionKind::Frame, tellings[1]});
        } else {
            known->telling = std::max(known->telling, tellings[1]);
        }
    }
}

} // namespace

std::vector<ScoredProfile> rankProfiles(std::span<const Profile> profiles, const Chance& chance,
                                        const SymbolTable& table) {
    constexpr std::size_t mostFindings = 3000;
    constexpr double leastTelling = 1.5;
    const Judge judge(profiles, chance, table);
    std::vector<ScoredProfile> ranked;
    for (std::uint32_t index = 0; index < profiles.size(); ++index) {
        // The longest patterns are counted only to show which shorter ones are pieces.
        const bool isEligible =
            profiles[index].anchors.size() < mostCountedAnchors && isWellFormed(profiles[index]);
        if (const std::optional<Shape> shape = isEligible ? shapeOf(profiles[index]) : std::nullopt) {
            ranked.push_back({&profiles[index], shape->kind, judge.telling(index, *shape)});
        }
    }
    std::erase_if(ranked, [](const ScoredProfile& scored) { return scored.telling < leastTelling; });
    addFramesOfSetPhrases(ranked, profiles, judge);
    std::ranges::stable_sort(ranked, std::greater(), &ScoredProfile::telling);
    keepFirst(ranked, mostFindings);
    return ranked;
}

} // namespace sukima
