#pragma once

#include "core/schema/chance.h"

namespace sukima {

/// How one anchor of a recurring pattern behaves in most of its instances.
struct AnchorProfile {
    enum class Part : std::uint8_t {
        Marker,
        Auxiliary,
        Determiner,
        Possessive,
        Coordinator,
        Adverb,
        Pronoun,
        Noun,
        Verb,
        Adjective,
        Other
    };

    Symbol headword = 0;
    Symbol spelling = 0; ///< foreignSymbol: its dictionary form.
    Part part = Part::Other;
    bool isAdposition = false;
    bool isCommonest = false; ///< See Chance.
    bool isCommon = false;
    bool isParticle = false;
    bool closesClauses = false;
    bool followsGap = false;
    bool followsHost = false;
    bool servesSlot = false;    ///< Its host is no anchor.
    bool marksArgument = false; ///< Its host is no anchor, but depends on one.
    bool marksCore = false;     ///< Its host is a subject or an object.
    bool marksSubject = false;
    bool marksName = false; ///< Its host is a name or a number.
    bool isStem = false;    ///< A verb that has one form, and takes its endings on another word.
    bool isSubject = false;
    bool isPiece = false;           ///< Of a compound, or the head of one.
    bool lacksMarker = false;       ///< One of its own function words lies outside the pattern.
    bool followsAuxiliary = false;  ///< One that is no anchor, but has the same host.
    bool followsDeterminer = false; ///< The gap before it holds one, and perhaps an adjective.
    double onePhrase = 1;           ///< The share of instances in which the gap before it is one phrase.
    double rateFromPrevious = 0;    ///< Chance::rate(), between it and the anchor before.
    double rateToPrevious = 0;

    [[nodiscard]] bool isLexical() const {
        return part == Part::Noun || part == Part::Verb || part == Part::Adjective;
    }
};

/// What the instances of a recurring pattern show about it.
struct Profile {
    /// Shares of its instances, for one of its edges.
    struct Edge {
        double filled = 0;    ///< A neighbouring phrase could fill a slot.
        double hosted = 0;    ///< An anchor serves a word on this side.
        double governing = 0; ///< The neighbouring phrase depends on an anchor.
        double attached = 0;  ///< The next word is a function word of an anchor's host.
        double bound = 0;     ///< The same, and it is none of the commonest.
        double afterWord = 0; ///< The next word is a content word.
    };

    std::vector<Symbol> core;
    std::vector<AnchorProfile> anchors;
    std::uint32_t count = 0;
    double cohesion = 0;      ///< Its share of the occurrences of its rarest word.
    double leastCohesion = 1; ///< The same for its commonest word.
    double spread = 0;        ///< From 0, for instances in one passage, to 1 for an even spread.
    /// The share in which an anchor is the object of a verb in one edge slot, and the other is filled too.
    double underOpenVerb = 0;
    Edge before;
    Edge after;

    [[nodiscard]] bool hasGap() const { return core.size() > anchors.size(); }
};

/// With or without a slot at each edge.
Pattern spell(const PhraseText& text, const Profile& profile, bool opens, bool closes);
/// With a slot at each edge where its instances need a phrase.
Pattern spell(const PhraseText& text, const Profile& profile);

/// The profile of every pattern that occurs in `leastSentences` or more, in the order of their cores.
std::vector<Profile> profileRecurring(const PhraseText& text, const PhraseSample& sample,
                                      const Chance& chance, std::uint32_t leastSentences, Progress& progress);

} // namespace sukima
