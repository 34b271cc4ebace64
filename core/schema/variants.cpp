#include "core/schema/variants.h"

#include "core/language/rules.h"

namespace sukima {
namespace {

using Part = AnchorProfile::Part;

/// From this share of a shorter pattern's instances, a longer one is much the same thing.
constexpr double largeShare = 0.3;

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

bool opensClause(const AnchorProfile& anchor) {
    return anchor.part == Part::Marker && !anchor.followsHost && !anchor.isAdposition;
}

/// Whether a pattern adds no other construction to a better one: only an ending, an article or a usual
/// marker.
bool extends(const Profile& better, const Profile& longer) {
    const bool overlaps = ratio(longer.count, better.count) >= largeShare;
    const auto extra = anchorsBeyond(better, longer);
    const bool isPair = better.hasGap() && std::ranges::none_of(better.anchors, &AnchorProfile::isLexical);
    return extra && std::ranges::all_of(*extra, [&](const AnchorProfile& anchor) {
               if (isPair && anchor.part == Part::Marker && !anchor.followsHost) {
                   // It belongs to a filler, unless it alone turns the last slot into a clause.
                   return !(opensClause(anchor) && extra->size() == 1 &&
                            anchor.headword == longer.core.back() && !anchor.followsGap);
               }
               const bool isArticle = anchor.part == Part::Determiner && anchor.isCommon;
               const bool isAfterthought =
                   anchor.part == Part::Adverb && overlaps && anchor.headword == longer.core.back();
               if ((isArticle && better.hasGap()) || isAfterthought) {
                   return true;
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
    const auto extra = anchorsBeyond(shorter, better);
    return extra && ratio(better.count, shorter.count) >= largeShare &&
           std::ranges::none_of(*extra, [&](const AnchorProfile& anchor) {
               return anchor.isLexical() || anchor.part == Part::Adverb ||
                      (shorter.hasGap() && opensClause(anchor));
           });
}

/// Whether the two are one phrasal verb or one idiom, and differ only in a slot or an article between.
bool hasSameWords(const Profile& one, const Profile& other) {
    const auto wordsOf = [](const Profile& profile) {
        std::vector<Symbol> words;
        for (const AnchorProfile& anchor : profile.anchors) {
            if (anchor.part != Part::Determiner || !anchor.isCommonest) {
                words.push_back(anchor.headword);
            }
        }
        return words;
    };
    const AnchorProfile& last = one.anchors.back();
    const bool isIdiom = one.anchors.front().part == Part::Verb &&
                         (last.part == Part::Noun || (last.isParticle && last.part == Part::Adverb));
    return isIdiom && wordsOf(one) == wordsOf(other);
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

/// Whether a pattern is one end of a pair of markers, and seldom occurs without the other.
bool isHalfOf(const Profile& pair, const Profile& half) {
    const bool opensIt = half.core.size() < pair.core.size() && pair.core[half.core.size()] == slotSymbol &&
                         std::ranges::equal(half.core, std::span(pair.core).first(half.core.size()));
    return opensIt && !half.hasGap() && 2 * pair.count >= half.count;
}

bool isVariant(const Profile& better, const Profile& profile) {
    return extends(better, profile) || abridges(better, profile) || hasSameWords(better, profile) ||
           namesFiller(better, profile) || closeAlike(better, profile) || isHalfOf(better, profile);
}

/// Whether `longer` adds the marker that most instances of `shorter` go on with, or an ending that its
/// auxiliaries nearly always have.
bool completes(const Profile& shorter, const Profile& longer) {
    const AnchorProfile& last = longer.anchors.back();
    const double share = ratio(longer.count, shorter.count);
    const bool isNeeded =
        last.followsHost ? share >= 0.9 && std::ranges::none_of(longer.anchors, &AnchorProfile::isLexical)
                         : share > 0.5 && last.part == Part::Marker;
    return isNeeded && std::ranges::equal(shorter.core, std::span(longer.core).first(longer.core.size() - 1));
}

/// An entry is headed by its complete form. Of members with a gap, the most general that is telling in its
/// own right heads it.
void promoteVariants(std::span<FoldedFinding> findings) {
    for (FoldedFinding& finding : findings) {
        if (finding.variantOf == noIndex) {
            continue;
        }
        ScoredProfile& variant = finding.scored;
        ScoredProfile& head = findings[finding.variantOf].scored;
        const bool standsAlone = variant.profile->after.bound < 0.5;
        const bool generalises = variant.profile->hasGap() && standsAlone &&
                                 variant.profile->count > 2 * head.profile->count &&
                                 2 * variant.telling >= head.telling;
        if (generalises || completes(*head.profile, *variant.profile)) {
            std::swap(variant.profile, head.profile);
        }
    }
}

} // namespace

std::vector<FoldedFinding> foldVariants(std::span<const ScoredProfile> ranked, const PhraseText& text) {
    std::vector<FoldedFinding> findings;
    std::map<Symbol, std::vector<std::uint32_t>> entriesWith;
    std::map<std::string, std::uint32_t> entriesByText; // One text may be divided, or spelled, in two ways.
    for (const ScoredProfile& scored : ranked) {
        const Profile& profile = *scored.profile;
        const std::string plain = spell(text, profile, false, false).runningText();
        const std::string written = rulesForWord(plain).soundOf(plain);
        const auto same = entriesByText.find(written);
        std::uint32_t entry = same == entriesByText.end() ? noIndex : same->second;
        for (const AnchorProfile& anchor : profile.anchors) {
            for (const std::uint32_t other : entriesWith[anchor.headword]) {
                entry = other < entry && isVariant(*ranked[other].profile, profile) ? other : entry;
            }
        }
        entriesByText.emplace(written, std::min(entry, size32(findings)));
        if (entry == noIndex) {
            for (const AnchorProfile& anchor : profile.anchors) {
                entriesWith[anchor.headword].push_back(size32(findings));
            }
        }
        findings.push_back({scored, entry});
    }
    promoteVariants(findings);
    return findings;
}

} // namespace sukima
