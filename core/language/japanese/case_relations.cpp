#include "core/language/japanese/case_relations.h"

#include "core/language/japanese/bunsetsu.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

struct BunsetsuShape {
    PartOfSpeech head = PartOfSpeech::Unknown;
    std::string marker; ///< The particles that close it, joined.
    bool isPredicate = false;
    bool isNominalised = false; ///< 行くのが
    bool isAdnominal = false;   ///< In a form that can stand before a noun.
};

BunsetsuShape shapeOf(std::span<const Word> words) {
    using enum PartOfSpeech;
    const std::uint32_t head = headOfBunsetsu(words);
    BunsetsuShape shape{words[head].tag};
    shape.isPredicate =
        shape.head == Verb || shape.head == Adjective || std::ranges::count(words, Auxiliary, &Word::tag) > 0;
    for (const Word& word : words.subspan(head)) {
        if (word.tag == Punctuation) {
            continue;
        }
        const bool isParticle = word.tag == Adposition || word.tag == Subordinator || word.tag == Particle;
        const bool isNominaliser = word.tag == Subordinator && word.form == "の";
        shape.marker = isParticle && !isNominaliser ? shape.marker + word.form : "";
        shape.isNominalised = isNominaliser || (shape.isNominalised && isParticle);
        shape.isAdnominal =
            word.form == "の" ||
            (!isParticle &&
             (word.form == word.lemma ||
              std::ranges::any_of(nameList("た", "だ", "な", "る", "の"),
                                  [&](std::string_view ending) { return word.form.ends_with(ending); })));
    }
    return shape;
}

std::string relationOfClause(const BunsetsuShape& clause, const BunsetsuShape& governor,
                             const AnnotatedArc& arc) {
    if (!clause.isAdnominal || !isNominal(governor.head)) {
        return std::string(clause.marker == "と" && arc.ofDependent != CaseRole::None ? "ccomp" : "advcl") +
               (arc.sharesSubject ? ":shared" : "");
    }
    switch (arc.ofGovernor) {
    case CaseRole::Subject: return "acl:subj";
    case CaseRole::Object: return "acl:obj";
    default: break;
    }
    if (arc.sharesSubjectAbove) {
        return "acl:shared";
    }
    return arc.ofGovernor == CaseRole::None ? "acl" : "acl:obl";
}

std::string relationOfNoun(const BunsetsuShape& noun, const BunsetsuShape& governor,
                           const AnnotatedArc& arc) {
    if (arc.isCoordinate) {
        return "nmod:conj";
    }
    if (isNominal(governor.head) && (noun.marker.empty() || noun.marker.ends_with("の"))) {
        return "nmod";
    }
    if (arc.ofDependent == CaseRole::Subject ||
        (arc.ofDependent == CaseRole::None && noun.marker.ends_with("が"))) {
        return noun.isNominalised ? "csubj" : "nsubj";
    }
    if (arc.ofDependent == CaseRole::Object || noun.marker.ends_with("を")) {
        return noun.isNominalised ? "ccomp" : "obj";
    }
    return arc.ofDependent == CaseRole::OuterSubject ||
                   (arc.ofDependent == CaseRole::None && noun.marker == "は")
               ? "dislocated"
               : "obl";
}

} // namespace

std::string relationBetween(std::span<const Word> dependent, std::span<const Word> governor,
                            const AnnotatedArc& arc) {
    const BunsetsuShape shape = shapeOf(dependent);
    const bool isArgument = arc.ofDependent == CaseRole::Subject || arc.ofDependent == CaseRole::Object;
    if (shape.isPredicate && !shape.isNominalised && !(isArgument && !shape.marker.empty())) {
        return relationOfClause(shape, shapeOf(governor), arc);
    }
    switch (shape.head) {
    case PartOfSpeech::Adverb: return "advmod";
    case PartOfSpeech::Determiner: return "det";
    case PartOfSpeech::Coordinator: return "cc";
    case PartOfSpeech::Interjection: return "discourse";
    default: return relationOfNoun(shape, shapeOf(governor), arc);
    }
}

} // namespace sukima
