#include "core/ranking/reading_forest.h"

#include "core/parsing/ranked_derivations.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

/// Some tree may fit a unit that takes in a rival head, but only by turning that into a dependent, which is
/// not what the answer meant.
bool rulesOut(const Constraint& claim, Span demanded) {
    const auto isInside = [&](std::uint32_t word) { return word >= demanded.begin && word < demanded.end; };
    if (claim.isAttachment()) {
        return claim.holds && isInside(claim.span.begin) && isInside(claim.rival) && !isInside(claim.head);
    }
    return claim.holds && claim.span.crosses(demanded);
}

void limitArcs(const Attachments& attachments, const Constraint& claim, AttachmentLimits& limits) {
    const std::uint32_t unit = attachments.unitOf(claim.span.begin);
    const std::uint32_t named = attachments.unitOf(claim.head);
    // Another analyser may since have made one unit of the two.
    if (unit == named && claim.head != claim.span.begin) {
        return;
    }
    for (std::uint32_t head = 0; head < attachments.size(); ++head) {
        if ((head == named) != claim.holds) {
            limits.arcs[attachments.arc(unit, head)] = Permission::Never;
        }
    }
}

AttachmentLimits limitsFrom(const Attachments& attachments, std::span<const Constraint> claims) {
    const ContentWords& units = attachments.units();
    AttachmentLimits limits{std::vector(attachments.choiceCount(), Permission::Always)};
    for (const Constraint& claim : claims) {
        if (claim.isAttachment() && attachments.size() > 0) {
            limitArcs(attachments, claim, limits);
        } else if (units.isBracket(claim.span) && claim.holds) {
            limits.demanded.push_back(units.within(claim.span));
        } else if (units.isBracket(claim.span) && claim.rule.empty()) {
            limits.denied.push_back(units.within(claim.span));
        }
    }
    sortUnique(limits.demanded);
    sortUnique(limits.denied);
    // With both, the denial is only of which function words go with the units.
    std::erase_if(limits.denied, [&](Span span) { return contains(limits.demanded, span); });
    return limits;
}

/// In a long sentence each unit keeps only its likeliest heads and its neighbours, which bounds the work. It
/// also keeps the first unit of the sentence and of each demanded span around it, so that any bracketing has
/// a tree.
void keepNearAndLikely(const Attachments& attachments, const FeatureWeights& learnt,
                       AttachmentLimits& limits) {
    constexpr std::uint32_t mostUnitsInFull = 30;
    constexpr std::uint32_t headsKept = 10;
    const std::uint32_t size = attachments.size();
    for (std::uint32_t unit = 0; unit < size && size > mostUnitsInFull; ++unit) {
        const auto isKept = [&](std::uint32_t head) {
            const auto opensAround = [&](Span demanded) {
                return demanded.begin == head && demanded.covers({unit, unit + 1});
            };
            return head == 0 || head + 1 == unit || head == unit + 1 ||
                   std::ranges::any_of(limits.demanded, opensAround);
        };
        std::vector<double> scores;
        for (std::uint32_t head = 0; head < size; ++head) {
            const std::uint32_t arc = attachments.arc(unit, head);
            scores.push_back(limits.arcs[arc] == Permission::Never ? -HUGE_VAL
                                                                   : attachments.score(arc, learnt));
        }
        const std::vector<std::uint32_t> order =
            orderByDescending(size, [&](std::uint32_t head) { return scores[head]; });
        for (const std::uint32_t head : std::span(order).subspan(headsKept)) {
            if (!isKept(head)) {
                limits.arcs[attachments.arc(unit, head)] = Permission::Never;
            }
        }
    }
}

} // namespace

std::optional<ReadingForest> ReadingForest::under(Shared<Attachments> attachments,
                                                  const FeatureWeights& learnt,
                                                  std::span<const Constraint> claims) {
    for (const Span demanded : demandedSpans(claims)) {
        if (std::ranges::any_of(claims, [&](const Constraint& claim) { return rulesOut(claim, demanded); })) {
            return std::nullopt;
        }
    }
    AttachmentLimits limits = limitsFrom(*attachments, claims);
    keepNearAndLikely(*attachments, learnt, limits);
    const ReadingForest everything(attachments, std::move(limits), learnt);
    if (everything.posteriors_.total.isZero()) {
        return std::nullopt;
    }
    return ReadingForest(std::move(attachments), everything.narrowed(), learnt);
}

ReadingForest::ReadingForest(Shared<Attachments> attachments, AttachmentLimits limits,
                             const FeatureWeights& learnt)
    : attachments_(std::move(attachments)), limits_(std::move(limits)),
      forest_(buildAttachmentForest(*attachments_, limits_)) {
    weigh(learnt);
}

AttachmentLimits ReadingForest::narrowed() const {
    const Attachments& all = *attachments_;
    const std::vector<std::uint32_t> heads = best().heads;
    // The best tree stays, whatever else goes.
    const auto merit = [&](std::uint32_t unit, std::uint32_t head) {
        return std::tuple(heads[unit] == head, ofChoice_[all.arc(unit, head)], head);
    };
    const auto isKept = [&](std::uint32_t unit, std::uint32_t head) {
        return heads[unit] == head || ofChoice_[all.arc(unit, head)] >= leastProbability;
    };
    AttachmentLimits limits = limits_;
    for (std::uint32_t one = 0; one < all.size(); ++one) {
        for (std::uint32_t other = 0; other < all.size(); ++other) {
            Permission& permission = limits.arcs[all.arc(one, other)];
            if (!isKept(one, other)) {
                permission = Permission::Never;
            } else if (merit(one, other) < merit(other, one)) {
                // A scope is a bracket, so there even a whole phrase could change places with its head.
                const bool isAtSite = all.scopeAt(one) || all.scopeAt(other);
                permission = isAtSite ? Permission::Never : Permission::WithDependents;
            }
        }
    }
    return limits;
}

void ReadingForest::weigh(const FeatureWeights& learnt) {
    std::vector<Scaled> weightOfChoice(attachments_->choiceCount());
    for (std::uint32_t choice = 0; choice < weightOfChoice.size(); ++choice) {
        const bool isScope = choice >= attachments_->narrowScope(attachments_->unitOfChoice(choice));
        if (isScope || limits_.arcs[choice] != Permission::Never) {
            weightOfChoice[choice] = Scaled::fromLog(attachments_->score(choice, learnt));
        }
    }
    const std::span<const Forest::Edge> edges = forest_.edges.values();
    weights_.resize(edges.size());
    std::ranges::transform(edges, weights_.begin(), [&](const Forest::Edge& edge) {
        return edge.label == noIndex ? Scaled(1) : weightOfChoice[edge.label];
    });
    posteriors_ = edgePosteriors(forest_, weights_);
    ofChoice_.assign(weightOfChoice.size(), 0);
    for (std::size_t index = 0; index < edges.size(); ++index) {
        if (edges[index].label != noIndex) {
            ofChoice_[edges[index].label] += posteriors_.ofEdge[index];
        }
    }
}

SpanTable<double> ReadingForest::bracketProbabilities() const {
    SpanTable<double> table = spanPosteriors(forest_, posteriors_);
    for (std::uint32_t unit = 0; unit < attachments_->size(); ++unit) {
        if (const std::optional<ScopeSite>& site = attachments_->scopeAt(unit)) {
            table[site->narrow] += ofChoice_[attachments_->narrowScope(unit)];
            table[site->wide] += ofChoice_[attachments_->wideScope(unit)];
        }
    }
    return table;
}

std::vector<RankedReading> ReadingForest::first(std::uint32_t count) const {
    const Attachments& all = *attachments_;
    RankedDerivations ranked(forest_, weights_);
    std::vector<RankedReading> found;
    while (found.size() < count) {
        const std::optional<std::vector<std::uint32_t>> edges = ranked.edgesAt(size32(found));
        if (!edges) {
            break;
        }
        Bracketing reading{std::vector<std::uint32_t>(all.size())};
        Scaled weight(1);
        for (const std::uint32_t edge : *edges) {
            weight *= weights_[edge];
            const std::uint32_t choice = forest_.edges.values()[edge].label;
            if (choice == noIndex) {
                continue;
            }
            const std::uint32_t unit = all.unitOfChoice(choice);
            const ScopeSite site = all.scopeAt(unit).value_or(ScopeSite());
            if (choice < all.narrowScope(unit)) {
                reading.heads[unit] = choice - all.arc(unit, 0);
            } else {
                reading.scopes.push_back(choice == all.wideScope(unit) ? site.wide : site.narrow);
            }
        }
        std::ranges::sort(reading.scopes);
        // Rounding must not make a later reading look likelier, nor one likelier than certain.
        const double most = found.empty() ? 1 : found.back().probability;
        found.push_back({std::move(reading), std::min(most, (weight / posteriors_.total).toDouble())});
    }
    return found;
}

double ReadingForest::probabilityOf(const Bracketing& reading) const {
    const Attachments& all = *attachments_;
    const auto isMade = [&](std::uint32_t choice) {
        const std::uint32_t unit = all.unitOfChoice(choice);
        const ScopeSite site = all.scopeAt(unit).value_or(ScopeSite());
        if (choice < all.narrowScope(unit)) {
            return choice == all.arc(unit, reading.heads[unit]);
        }
        return contains(reading.scopes, choice == all.wideScope(unit) ? site.wide : site.narrow);
    };
    const auto weightOf = [&](std::uint32_t edge) {
        const std::uint32_t choice = forest_.edges.values()[edge].label;
        return choice == noIndex || isMade(choice) ? weights_[edge] : Scaled();
    };
    return (insideSums<Scaled>(forest_, weightOf).back() / posteriors_.total).toDouble();
}

Reconciled reconcile(const Shared<Attachments>& attachments, const FeatureWeights& learnt,
                     std::span<const Constraint> answers) {
    if (std::optional<ReadingForest> forest = ReadingForest::under(attachments, learnt, answers)) {
        return {std::move(*forest), {answers.begin(), answers.end()}};
    }
    const auto picked = [&](std::span<const std::uint32_t> places) {
        std::vector<Constraint> some;
        std::ranges::transform(places, std::back_inserter(some),
                               [&](std::uint32_t at) { return answers[at]; });
        return some;
    };
    const auto canJoin = [&](std::vector<std::uint32_t> places, std::uint32_t more) {
        places.push_back(more);
        return ReadingForest::under(attachments, learnt, picked(places)).has_value();
    };
    std::vector<std::uint32_t> kept;
    std::vector<Conflict> conflicts;
    for (std::uint32_t place = size32(answers); place-- > 0;) {
        if (canJoin(kept, place)) {
            kept.insert(kept.begin(), place);
            continue;
        }
        Conflict& conflict = conflicts.emplace_back(Conflict{place, kept});
        for (const std::uint32_t later : kept) {
            std::vector<std::uint32_t> fewer = conflict.later;
            std::erase(fewer, later);
            if (!canJoin(fewer, place)) {
                conflict.later = std::move(fewer);
            }
        }
    }
    return {ReadingForest::under(attachments, learnt, picked(kept)).value(), picked(kept),
            std::move(conflicts)};
}

} // namespace sukima
