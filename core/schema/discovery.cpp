#include "core/schema/discovery.h"

#include "core/language/rules.h"
#include "core/schema/shapes.h"

#include <cmath>

namespace sukima {
namespace {

using Part = AnchorProfile::Part;

constexpr std::uint32_t mostSampledWords = 3'000'000;
/// A well-formed pattern with so many instances is in the tree, telling or not.
constexpr std::uint32_t entrenchedCount = 10;

std::uint32_t leastSentencesIn(std::uint32_t words) {
    constexpr std::uint32_t smallCorpus = 50'000;
    constexpr std::uint32_t wordsPerInstance = 300'000;
    return words < smallCorpus ? 3 : std::max(5U, words / wordsPerInstance);
}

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
        const double independence = std::min(1.0, 2.2 * (1 - ratio(largestPart_[index], profile.count)));
        double score = shape.weight * std::pow(profile.count, shape.countPower) *
                       (lift > 0 ? std::max(0.0, lift + cohesion - shape.usualLift) : 0) * independence *
                       std::min(1.0, 1.5 * profile.spread);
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
        const std::string_view form =
            profile.core.front() < table_.size() ? table_.spellings[profile.core.front()] : "";
        const bool isCompound = profile.anchors.front().part == Part::Marker &&
                                profile.before.afterWord > 0.7 && rulesForWord(form).isCompoundMarker(form);
        return isCompound ? usual : 0;
    }

    std::span<const Profile> profiles_;
    const Chance& chance_;
    const SymbolTable& table_;
    std::vector<std::uint32_t> largestPart_; ///< The most instances that one longer pattern has.
};

Pattern spell(const PhraseText& text, const Profile& profile, bool opens, bool closes) {
    std::vector<PatternElement> elements(opens ? 1 : 0);
    for (const AnchorProfile& anchor : profile.anchors) {
        elements.resize(elements.size() + (anchor.followsGap ? 1 : 0));
        const bool isSet = anchor.spelling < text.text().table.size();
        elements.push_back(
            {std::string(isSet ? text.text().table.spellings[anchor.spelling]
                               : text.headwords().dictionaryForm(anchor.headword, text.text().table))});
    }
    elements.resize(elements.size() + (closes ? 1 : 0));
    return {elements};
}

Pattern spell(const PhraseText& text, const Profile& profile) {
    // A verb has phrases beside it whatever its construction, and so has the noun of an idiom.
    const bool hasVerb = std::ranges::count(profile.anchors, Part::Verb, &AnchorProfile::part) > 0;
    const auto hasSlot = [&](const AnchorProfile& anchor, const Profile::Edge& edge, bool isBefore) {
        const bool isFree = anchor.part == Part::Verb ? isBefore : anchor.part == Part::Noun && hasVerb;
        return edge.hosted > 0.5 ||
               (anchor.closesClauses && isBefore ? edge.governing > 0.5 : edge.governing > 0.9 && !isFree);
    };
    return spell(text, profile, hasSlot(profile.anchors.front(), profile.before, true),
                 hasSlot(profile.anchors.back(), profile.after, false));
}

/// The anchors that `longer` has beyond those of `shorter`. Nothing unless it has all those, with their gaps.
std::optional<std::vector<AnchorProfile>> anchorsBeyond(const Profile& shorter, const Profile& longer) {
    if (shorter.hasGap() != longer.hasGap() ||
        (!shorter.hasGap() && std::ranges::search(longer.core, shorter.core).empty())) {
        return std::nullopt;
    }
    std::vector<AnchorProfile> extra;
    auto next = shorter.anchors.begin();
    for (const AnchorProfile& anchor : longer.anchors) {
        if (next != shorter.anchors.end() && anchor.headword == next->headword) {
            ++next;
        } else {
            extra.push_back(anchor);
        }
    }
    return next == shorter.anchors.end() ? std::optional(extra) : std::nullopt;
}

/// Whether a pattern adds no other construction to a better one: only an ending, an article or a usual
/// marker.
bool extends(const Profile& better, const Profile& longer) {
    constexpr double largeShare = 0.3;
    const bool overlaps = ratio(longer.count, better.count) >= largeShare;
    const auto extra = anchorsBeyond(better, longer);
    const bool isPair = better.hasGap() && std::ranges::none_of(better.anchors, &AnchorProfile::isLexical);
    return extra && std::ranges::all_of(*extra, [&](const AnchorProfile& anchor) {
               if (isPair && anchor.part == Part::Marker && !anchor.followsHost) {
                   return anchor.isAdposition; // It belongs to a filler.
               }
               const bool isPlain =
                   anchor.isCommonest ||
                   (anchor.isCommon &&
                    (better.hasGap() || (anchor.part == Part::Auxiliary && better.anchors.size() > 1)));
               return !anchor.isLexical() &&
                      (overlaps ? isPlain || anchor.marksArgument
                                : isPlain && anchor.followsHost && !anchor.marksArgument);
           });
}

/// Whether a pattern is a better one with a function word left out.
bool abridges(const Profile& better, const Profile& shorter) {
    constexpr double largeShare = 0.3;
    const auto extra = anchorsBeyond(shorter, better);
    return extra && ratio(better.count, shorter.count) >= largeShare &&
           std::ranges::none_of(*extra, [](const AnchorProfile& anchor) {
               return anchor.isLexical() || anchor.part == Part::Adverb;
           });
}

/// Whether the two are one phrasal verb, with its object before and after the particle.
bool movesParticle(const Profile& one, const Profile& other) {
    return one.anchors.back().isParticle && one.anchors.back().part == Part::Adverb &&
           std::ranges::equal(one.anchors, other.anchors, {}, &AnchorProfile::headword,
                              &AnchorProfile::headword);
}

/// Whether `longer` only names a filler of the first slot of `shorter`.
bool namesFiller(const Profile& shorter, const Profile& longer) {
    constexpr std::uint32_t rarer = 10;
    return longer.anchors.front().part == Part::Noun && longer.before.governing < 0.5 &&
           longer.count * rarer <= shorter.count && longer.core.size() > shorter.core.size() &&
           std::ranges::equal(std::span(longer.core).subspan(1, shorter.core.size()), shorter.core);
}

/// Whether two pairs of markers open with one adverb or pronoun, and close alike.
bool closeAlike(const Profile& one, const Profile& other) {
    const AnchorProfile& opener = one.anchors.front();
    return one.hasGap() && other.hasGap() && opener.headword == other.anchors.front().headword &&
           !opener.servesSlot && one.anchors[1].followsGap && other.anchors[1].followsGap &&
           one.anchors.back().followsHost &&
           std::ranges::any_of(std::span(one.anchors).subspan(1), [&](const AnchorProfile& anchor) {
               return contains(other.core, anchor.headword);
           });
}

struct Scored {
    std::uint32_t profile = 0;
    ConstructionKind kind = ConstructionKind::Idiom;
    double telling = 0;
};

std::vector<CountedSchema> foldVariants(std::span<const Scored> ranked, std::span<const Profile> profiles,
                                        const PhraseText& corpus) {
    std::vector<CountedSchema> findings;
    std::map<Symbol, std::vector<std::uint32_t>> entriesWith;
    std::map<std::string, std::uint32_t> entriesByText; // One text may be divided into words in two ways.
    for (const Scored& scored : ranked) {
        const Profile& profile = profiles[scored.profile];
        CountedSchema finding{spell(corpus, profile), scored.kind, scored.telling};
        const std::string text = spell(corpus, profile, false, false).runningText();
        if (const auto same = entriesByText.find(text); same != entriesByText.end()) {
            finding.variantOf = same->second;
        }
        for (const AnchorProfile& anchor : profile.anchors) {
            for (const std::uint32_t entry : entriesWith[anchor.headword]) {
                const Profile& other = profiles[ranked[entry].profile];
                if (entry < finding.variantOf &&
                    (extends(other, profile) || abridges(other, profile) || movesParticle(other, profile) ||
                     namesFiller(other, profile) || closeAlike(other, profile))) {
                    finding.variantOf = entry;
                }
            }
        }
        entriesByText.emplace(text, std::min(finding.variantOf, size32(findings)));
        if (finding.variantOf == noIndex) {
            for (const AnchorProfile& anchor : profile.anchors) {
                entriesWith[anchor.headword].push_back(size32(findings));
            }
        }
        findings.push_back(std::move(finding));
    }
    // The most general member that is telling in its own right heads an entry.
    std::vector<std::uint32_t> counts;
    for (std::uint32_t index = 0; index < findings.size(); ++index) {
        counts.push_back(profiles[ranked[index].profile].count);
        const std::uint32_t entry = findings[index].variantOf;
        if (entry != noIndex && profiles[ranked[index].profile].hasGap() &&
            profiles[ranked[index].profile].after.bound < 0.5 && counts[index] > 2 * counts[entry] &&
            2 * findings[index].telling >= findings[entry].telling) {
            std::swap(findings[index].pattern, findings[entry].pattern);
            std::swap(counts[index], counts[entry]);
        }
    }
    return findings;
}

/// Each further entry of a kind counts a little less, so that no kind crowds out the others.
void balanceKinds(std::vector<CountedSchema>& findings) {
    constexpr double halvingRank = 120;
    std::map<ConstructionKind, std::uint32_t> entries;
    std::vector<double> shares;
    for (const CountedSchema& finding : findings) {
        const bool isEntry = finding.variantOf == noIndex;
        shares.push_back(isEntry ? halvingRank / (halvingRank + entries[finding.kind.value()]++)
                                 : shares[finding.variantOf]);
    }
    for (std::size_t index = 0; index < findings.size(); ++index) {
        findings[index].telling *= shares[index];
    }
}

/// Frames of function words are the upper part of the tree, whether or not they are built as constructions.
bool belongsInTree(const Profile& profile) {
    const bool isFrame = std::ranges::none_of(profile.anchors, &AnchorProfile::isLexical) &&
                         (profile.anchors.size() > 1 || profile.anchors.front().servesSlot);
    const bool isArticle = profile.anchors.size() == 1 && profile.anchors.front().servesSlot;
    return isArticle || (isWellFormed(profile) && (isFrame || shapeOf(profile)));
}

/// The marks that end sentences. No unit has them, so parsing needs a schema for each.
std::set<Symbol> finalStops(const PhraseSample& sample) {
    std::set<Symbol> stops;
    for (std::uint32_t sentence = 0; sentence < sample.size(); ++sentence) {
        if (const PhraseWord& last = sample[sentence][sample[sentence].size() - 1]; last.isPunctuation()) {
            stops.insert(last.symbol);
        }
    }
    return stops;
}

} // namespace

std::vector<Symbol> coreWithout(Symbols core, std::size_t anchorAt) {
    std::vector<Symbol> rest;
    for (std::size_t at = 0; at < core.size(); ++at) {
        const Symbol symbol = at == anchorAt ? slotSymbol : core[at];
        if (symbol != slotSymbol || (!rest.empty() && rest.back() != slotSymbol)) {
            rest.push_back(symbol);
        }
    }
    if (!rest.empty() && rest.back() == slotSymbol) {
        rest.pop_back();
    }
    return rest;
}

std::vector<CountedSchema> countSchemas(const PhraseText& text, Progress& progress) {
    constexpr std::size_t mostFindings = 3000;
    constexpr double leastTelling = 1.5;
    progress.begin(Message::tr("Reading the phrases"));
    const PhraseSample sample(text, mostSampledWords);
    const Chance chance(sample, size32(text.headwords().all()));
    const std::vector<Profile> profiles =
        profileRecurring(text, sample, chance, leastSentencesIn(sample.wordCount()), progress);

    const Judge judge(profiles, chance, text.text().table);
    std::vector<Scored> ranked;
    for (std::uint32_t index = 0; index < profiles.size(); ++index) {
        // The longest patterns are counted only to show which shorter ones are pieces.
        const bool isEligible =
            profiles[index].anchors.size() < mostCountedAnchors && isWellFormed(profiles[index]);
        if (const std::optional<Shape> shape = isEligible ? shapeOf(profiles[index]) : std::nullopt) {
            ranked.push_back({index, shape->kind, judge.telling(index, *shape)});
        }
    }
    std::erase_if(ranked, [](const Scored& scored) { return scored.telling < leastTelling; });
    std::ranges::stable_sort(ranked, std::greater(), &Scored::telling);
    keepFirst(ranked, mostFindings);

    std::vector<CountedSchema> schemas = foldVariants(ranked, profiles, text);
    balanceKinds(schemas);
    for (const Profile& profile : profiles) {
        if (profile.count >= entrenchedCount && belongsInTree(profile)) {
            schemas.push_back({spell(text, profile)});
        }
        if (profile.count * profile.underOpenVerb >= entrenchedCount) {
            schemas.push_back({spell(text, profile, true, true)});
        }
    }
    for (const Symbol stop : finalStops(sample)) {
        schemas.push_back({Pattern::fromSymbols(std::array{slotSymbol, stop}, text.text().table)});
    }
    return schemas;
}

} // namespace sukima
