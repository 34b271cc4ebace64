#include "core/schema/shapes.h"

namespace sukima {
namespace {

using Part = AnchorProfile::Part;
using Anchors = std::span<const AnchorProfile>;
using enum ConstructionKind;

constexpr Shape pairedMarkers{Paired, 0.95, 0.0, 0.36};
constexpr Shape plainlyClosedPair{Paired, 1.25, 2.0};
constexpr Shape gappedFrame{Frame, 0.8, -0.3, 0.42};
constexpr Shape frameWithSubject{Frame, 0.6, -0.3, 0.42};
constexpr Shape plainFrame{Frame, 0.65, 0.5};
constexpr Shape functionPhrase{Function, 1.3, 0.5};
constexpr Shape auxiliaryVerb{Function, 1.1, 0.0};
constexpr Shape functionWords{Function, 1.0, 0.5};
constexpr Shape plainWords{Function, 1.0, 1.7};
constexpr Shape inflection{Function, 0.3, 1.0};
constexpr Shape gappedPhrase{Idiom, 1.25, 0.3};
constexpr Shape phrasalVerb{Idiom, 1.1, 0.5};
constexpr Shape setPhrase{Idiom, 0.9, 0.5};
constexpr Shape verbAndNoun{Idiom, 0.55, 0.5};

std::ptrdiff_t countOf(Anchors anchors, Part part) {
    return std::ranges::count(anchors, part, &AnchorProfile::part);
}

bool marksArgument(const AnchorProfile& anchor) {
    return anchor.part == Part::Marker && anchor.marksArgument;
}

Anchors firstRun(Anchors anchors) {
    return {anchors.begin(), std::ranges::find_if(anchors, &AnchorProfile::followsGap)};
}

Anchors lastRun(Anchors anchors) {
    std::size_t begin = anchors.size() - 1;
    while (begin > 0 && !anchors[begin].followsGap) {
        --begin;
    }
    return anchors.subspan(begin);
}

/// An article or an auxiliary that only leads into a slot says nothing of its own.
bool isLooseEnd(const AnchorProfile& anchor) {
    const bool isPlain = anchor.part == Part::Auxiliary || anchor.part == Part::Possessive ||
                         (anchor.part == Part::Determiner && anchor.isCommon);
    return isPlain && anchor.servesSlot && !anchor.followsHost;
}

/// A dummy subject and a copula, a slot, and the marker of the clause that the subject stands for.
bool isExtraposition(Anchors anchors) {
    return anchors.size() == 3 && anchors[0].part == Part::Pronoun && anchors[0].isSubject &&
           anchors[1].part == Part::Auxiliary && !anchors[1].followsGap && anchors[2].followsGap &&
           anchors[2].part == Part::Marker && !anchors[2].isAdposition;
}

/// Two words that hardly occur but around a gap make a construction, however they are tagged.
bool isInseparable(const Profile& profile) {
    return profile.anchors.size() == 2 && profile.hasGap() && profile.leastCohesion >= 0.5;
}

/// Every clause has the commonest function words, so a pair must open with something else, or be a
/// postposition that repeats itself.
std::optional<Shape> shapeOfPair(Anchors anchors) {
    const Anchors first = firstRun(anchors);
    const Anchors last = lastRun(anchors);
    const bool repeats =
        first.size() <= last.size() && std::ranges::equal(first, last.first(first.size()), {},
                                                          &AnchorProfile::headword, &AnchorProfile::headword);
    const bool opensPlainly = first.size() == 1 && first.front().isCommonest;
    const bool closesPlainly =
        std::ranges::all_of(last, &AnchorProfile::isCommonest) && last.front().followsHost;
    // Any word may be repeated in a coordination.
    const bool isCoordination =
        last.front().part == Part::Coordinator && first.front().headword == last.back().headword;
    const bool onlyModifies = first.front().part == Part::Determiner && last.back().part == Part::Adverb;
    if (first.size() + last.size() < anchors.size() || isCoordination || onlyModifies) {
        return std::nullopt;
    }
    if (opensPlainly ? !(repeats && first.front().followsHost) : closesPlainly && first.size() == 1) {
        return std::nullopt;
    }
    // One clause's linker and the next clause's ending merely follow each other.
    const bool linksClauses =
        first.back().followsHost && std::ranges::none_of(first, &AnchorProfile::isAdposition);
    if (linksClauses && !repeats && !(last.back().isAdposition && !last.back().isCommon)) {
        return std::nullopt;
    }
    return closesPlainly ? plainlyClosedPair : pairedMarkers;
}

std::optional<Shape> shapeOfFunctionWords(Anchors anchors) {
    if (anchors.size() == 1) {
        return functionWords;
    }
    if (anchors.back().part == Part::Determiner && anchors.back().servesSlot) {
        return std::nullopt;
    }
    if (!anchors[0].servesSlot && anchors[1].followsHost && anchors[1].part != Part::Adverb) {
        return std::nullopt; // An adverb or a pronoun with its own particle.
    }
    const bool isPair = anchors.size() == 2 && anchors[0].followsHost;
    if (isPair && (countOf(anchors, Part::Auxiliary) == 2 || anchors[1].isCommonest)) {
        return inflection;
    }
    if (std::ranges::all_of(anchors.subspan(1), &AnchorProfile::isCommon) &&
        (isPair || anchors[0].isCommon)) {
        return plainWords;
    }
    if (isPair && anchors[1].part == Part::Auxiliary) {
        return auxiliaryVerb;
    }
    return anchors.size() > 2 ? functionPhrase : functionWords;
}

/// A verb or an adjective, with function words.
std::optional<Shape> shapeOfPredicate(const Profile& profile, const AnchorProfile& predicate) {
    const Anchors anchors = profile.anchors;
    const auto arguments = std::ranges::count_if(anchors, marksArgument);
    const bool hasParticle = predicate.part == Part::Verb && &predicate == &anchors.front() &&
                             anchors.size() > 1 && anchors[1].part == Part::Adverb && anchors[1].isParticle;
    if (hasParticle) {
        return std::ssize(anchors) == 2 + arguments ? std::optional(phrasalVerb) : std::nullopt;
    }
    if ((predicate.part == Part::Adjective || countOf(anchors, Part::Determiner) > 0) &&
        anchors.front().part == Part::Marker && !anchors.front().servesSlot) {
        return setPhrase;
    }
    const bool hasOnlyEndings = std::ranges::all_of(anchors, [&](const AnchorProfile& anchor) {
        return &anchor == &predicate || marksArgument(anchor) || anchor.followsHost;
    });
    if (arguments == 0 || !hasOnlyEndings) {
        return std::nullopt;
    }
    if (!profile.hasGap()) {
        // A subject or an object alone makes an ordinary verb, and no frame.
        const bool isOrdinary = arguments == 1 && std::ranges::find_if(anchors, marksArgument)->marksCore;
        return isOrdinary ? std::nullopt : std::optional(plainFrame);
    }
    // The slot between is an argument too. A clause's own marker before it belongs to no frame.
    const Anchors first = firstRun(anchors);
    const Anchors last = lastRun(anchors);
    const bool isFramed = &predicate == &anchors.front()
                              ? last.size() == 1 && marksArgument(last.front())
                              : first.size() == 1 && first.front().isAdposition &&
                                    marksArgument(first.front()) && last.front().isAdposition &&
                                    marksArgument(last.front()) &&
                                    !(first.front().marksCore && last.front().marksCore);
    // Names and numbers give the time and the place of any verb.
    const bool isSetting = std::ranges::any_of(anchors, &AnchorProfile::marksName);
    const bool isInflected = &predicate != &anchors.back() && anchors.back().isCommonest &&
                             anchors.back().followsHost && !anchors[anchors.size() - 2].isStem;
    if (!isFramed || isSetting || isInflected || first.size() + last.size() < anchors.size()) {
        return std::nullopt;
    }
    // Any verb may have its subject next to it.
    return last.front().marksSubject ? frameWithSubject : gappedFrame;
}

/// A noun with function words.
std::optional<Shape> shapeOfNounPhrase(const Profile& profile) {
    const AnchorProfile& first = profile.anchors.front();
    const AnchorProfile& last = profile.anchors.back();
    if (first.part == Part::Marker && !first.followsHost && !first.servesSlot) {
        if (profile.hasGap()) {
            return gappedPhrase;
        }
        return marksArgument(last) ? functionPhrase : setPhrase;
    }
    // A noun that needs a phrase before it, and has endings of its own, has become a function word.
    constexpr double mostly = 0.85;
    const bool isFormal = std::ranges::any_of(profile.anchors, &AnchorProfile::closesClauses);
    if (profile.hasGap() || (last.isAdposition && last.marksCore)) {
        return std::nullopt;
    }
    if (last.followsHost &&
        (isFormal || std::max(profile.before.governing, profile.before.hosted) >= mostly)) {
        return functionPhrase;
    }
    return isFormal && first.followsHost ? std::optional(plainWords) : std::nullopt;
}

std::optional<Shape> shapeOfVerbAndNoun(const Profile& profile) {
    const Anchors anchors = profile.anchors;
    const bool opensWithVerb = anchors.front().part == Part::Verb;
    if (opensWithVerb && std::ranges::any_of(anchors, &AnchorProfile::closesClauses)) {
        return std::nullopt; // The verb only ends the clause before the noun.
    }
    if (!profile.hasGap()) {
        return verbAndNoun;
    }
    if (!opensWithVerb || std::ranges::any_of(anchors, &AnchorProfile::followsHost)) {
        return std::nullopt;
    }
    // Any object has room for an article.
    return std::ranges::any_of(anchors, &AnchorProfile::followsDeterminer) ? verbAndNoun : gappedPhrase;
}

std::optional<Shape> usualShapeOf(const Profile& profile) {
    const Anchors anchors = profile.anchors;
    const auto lexical = std::ranges::count_if(anchors, &AnchorProfile::isLexical);
    const bool hasSubject = std::ranges::any_of(anchors, [](const AnchorProfile& anchor) {
        return anchor.part == Part::Pronoun && anchor.isSubject;
    });
    const bool opensWithCoordinator = anchors.front().part == Part::Coordinator;
    const bool closesWithCoordinator = anchors.back().part == Part::Coordinator;
    if (isExtraposition(anchors)) {
        return gappedFrame;
    }
    // A possessive is better shown as a slot, and the pattern that has one is counted too.
    if (lexical > 2 || hasSubject || countOf(anchors, Part::Possessive) > 0) {
        return std::nullopt;
    }
    if (anchors.front().part == Part::Auxiliary && !anchors.front().followsHost) {
        return std::nullopt;
    }
    if (lexical == 0 && profile.hasGap()) {
        return opensWithCoordinator && anchors.front().isCommonest ? std::nullopt : shapeOfPair(anchors);
    }
    if (opensWithCoordinator || closesWithCoordinator) {
        return std::nullopt;
    }
    if (lexical == 0) {
        return shapeOfFunctionWords(anchors);
    }
    const auto nouns = countOf(anchors, Part::Noun);
    if (lexical == 1) {
        return nouns == 1
                   ? shapeOfNounPhrase(profile)
                   : shapeOfPredicate(profile, *std::ranges::find_if(anchors, &AnchorProfile::isLexical));
    }
    if (nouns == 1 && countOf(anchors, Part::Verb) == 1) {
        return shapeOfVerbAndNoun(profile);
    }
    const bool isPrepositional = anchors.front().part == Part::Marker && !anchors.front().servesSlot;
    return nouns > 0 && isPrepositional && !profile.hasGap() ? std::optional(setPhrase) : std::nullopt;
}

} // namespace

bool isWellFormed(const Profile& profile) {
    constexpr double mostly = 0.85;
    const Anchors anchors = profile.anchors;
    const auto isFaulty = [](const AnchorProfile& anchor) {
        return anchor.part == Part::Other || anchor.isPiece ||
               (anchor.followsAuxiliary && anchor.part == Part::Auxiliary) || isLooseEnd(anchor) ||
               (anchor.part == Part::Noun && anchor.lacksMarker && !anchor.closesClauses);
    };
    const bool isCutBefore = anchors.front().followsHost && profile.before.attached >= mostly;
    // A verb is followed by endings of its own, but what follows a marker continues the expression.
    const double mostBound = anchors.back().part == Part::Marker ? 0.6 : 0.75;
    const bool isCutAfter = profile.after.bound >= mostBound || anchors.back().isStem;
    // A stem that has one ending only is a word that was divided wrongly.
    const bool isOneWord = anchors.size() == 2 && !profile.hasGap() && anchors.front().isLexical() &&
                           anchors.back().followsHost && !anchors.back().isAdposition &&
                           !anchors.back().servesSlot && profile.cohesion > 0.5;
    return (isExtraposition(anchors) || isInseparable(profile) || std::ranges::none_of(anchors, isFaulty)) &&
           !isCutBefore && !isCutAfter && !isOneWord;
}

std::optional<Shape> shapeOf(const Profile& profile) {
    if (const std::optional<Shape> usual = usualShapeOf(profile)) {
        return usual;
    }
    if (!isInseparable(profile)) {
        return std::nullopt;
    }
    return std::ranges::any_of(profile.anchors, &AnchorProfile::isLexical) ? gappedPhrase : pairedMarkers;
}

} // namespace sukima
