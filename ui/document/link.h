#pragma once

#include "core/project/snapshot.h"

#include <QString>

#include <variant>

namespace sukima {

/// The workspaces, in the order of the rail.
enum class Area : std::uint8_t { Corpus, Schemas, Derivations, Classes, Suggestions, Model };

template <>
inline constexpr auto enumNames<Area> =
    nameList("corpus", "schemas", "derivations", "classes", "suggestions", "model");

/// The tabs of all workspaces. Their names are the tabs' object names, and lesson files use them.
enum class Page : std::uint8_t {
    Sentences,
    Sources,
    Triples,
    Verbs,
    Merged,
    Statistics,
    Findings,
    Tree,
    Growth,
    About,
    Concordance,
    Slots,
    SlotClasses,
    Similar,
    Network,
    Pair, ///< The dialog that abstracts two sentences.
    OneSentence,
    Queue,
    Decisions,
    Senses,
    OneClass,
    ClassMap,
    ClassTable,
    HeatMap,
    OneWord,
    Evidence,
    Ranked,
    AllModels,
    Compare,
    Rate,
    Evaluate,
    Nonce,
    Grammar,
    Generate,
    ByHand
};

template <>
inline constexpr auto enumNames<Page> =
    nameList("sentences", "sources", "triples", "verbs", "merged", "statistics", "findings", "tree", "growth",
             "about", "concordance", "slots", "slotClasses", "similar", "network", "pair", "sentence",
             "queue", "decisions", "senses", "class", "map", "table", "heat", "wordPage", "evidence",
             "ranked", "models", "compare", "rate", "evaluate", "nonce", "grammar", "generate", "byHand");

Area areaOf(Page page);

/// What a link can lead to.
namespace to {

struct CorpusSentence {
    SentenceId id = 0;
    bool operator==(const CorpusSentence&) const = default;
};

struct SentencesOf {
    QString sourceName;
    SourceId id = 0; ///< If it is known; two sources may have one name.
    bool operator==(const SentencesOf&) const = default;
};

struct TriplesWith {
    QString word;
    bool operator==(const TriplesWith&) const = default;
};

/// A pattern that is still to be read against the corpus.
struct TypedQuery {
    QString pattern;
    std::optional<Scope> scope; ///< By default, the tree's.
    bool operator==(const TypedQuery&) const = default;
};

struct Hits {
    std::variant<std::monostate, Query, TypedQuery> query; ///< By default, the one in focus.
    QString filter;                                        ///< For the concordance.
    std::optional<std::uint32_t> slotClass;
    std::optional<Subcorpus> subcorpus;
    bool operator==(const Hits&) const = default;
};

struct GrowthStep {
    std::optional<std::uint32_t> number;
    bool predicts = false;
    bool plays = false;
    std::optional<Query> focus;
    bool operator==(const GrowthStep&) const = default;
};

/// A sentence's way up the tree.
struct Climb {
    Sentence words;
    bool operator==(const Climb&) const = default;
};

/// Two sentences or patterns as typed: to abstract, or before and after nonce words.
struct TwoTexts {
    QString first;
    QString second;
    bool operator==(const TwoTexts&) const = default;
};

struct Parse {
    Sentence words;
    std::string text; ///< As it was written or typed, if that is known.
    bool operator==(const Parse&) const = default;
};

/// A sentence to parse, or a pattern to generate from.
struct TypedText {
    QString text;
    bool operator==(const TypedText&) const = default;
};

struct Frames {
    /// What to put in the form that fits them.
    struct Form {
        QString verbs;
        int classCount = 0;
        bool operator==(const Form&) const = default;
    };

    FitId fit = 0; ///< 0: the one on show.
    std::optional<std::uint32_t> latentClass;
    std::optional<Form> form;
    bool operator==(const Frames&) const = default;
};

/// A verb's profile or, in Classes, its senses, which are found if need be.
struct Verb {
    QString verb;
    QString other; ///< To set beside its profile.
    bool operator==(const Verb&) const = default;
};

struct Objects {
    QString subject;
    QString verb;
    QString otherSubject;
    bool operator==(const Objects&) const = default;
};

} // namespace to

/// A place in the window.
struct Link {
    using Target = std::variant<std::monostate, to::CorpusSentence, to::SentencesOf, to::TriplesWith,
                                to::Hits, to::GrowthStep, to::Climb, to::TwoTexts, to::Parse, to::TypedText,
                                to::Frames, to::Verb, to::Objects>;

    Area area = Area::Corpus;
    std::optional<Page> page; ///< Without one, the current tab stays.
    Target target;

    Link(Area workspace, Target what = {}) : area(workspace), target(std::move(what)) {}
    Link(Page tab, Target what = {}) : area(areaOf(tab)), page(tab), target(std::move(what)) {}

    static Link toPattern(Query query, Page tab) { return {tab, to::Hits{std::move(query)}}; }
    static Link toSentence(Sentence words, std::string text = {}) {
        return {Page::OneSentence, to::Parse{std::move(words), std::move(text)}};
    }
    static Link toSentence(const Corpus& corpus, std::uint32_t index) {
        return toSentence(corpus.sentence(index), std::string(corpus.texts[index]));
    }
    static Link toClass(ClassKey key) { return {Page::OneClass, to::Frames{key.fit, key.index}}; }

    /// Null unless that is what it leads to.
    template <typename Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&target);
    }
    bool operator==(const Link&) const = default;
};

} // namespace sukima
