#include "core/language/japanese/hidden_cases.h"

#include "core/support/ordering.h"

namespace sukima {
namespace {

using Choices = std::span<const std::string_view>;

constexpr auto nounChoices = nameList("obl", "nsubj", "obj", "dislocated");

/// The relations that may stand in place of this one; none if it is settled.
Choices choicesFor(std::string_view relation) {
    static constexpr auto beforeNoun = nameList("acl", "acl:subj", "acl:obj", "acl:obl", "acl:shared");
    static constexpr auto adverbial = nameList("advcl", "advcl:shared");
    static constexpr auto complement = nameList("ccomp", "ccomp:shared");
    static constexpr auto ofNoun = nameList("nmod", "nmod:conj");
    for (const Choices choices :
         std::array<Choices, 5>{nounChoices, beforeNoun, adverbial, complement, ofNoun}) {
        if (contains(choices, relation)) {
            return choices;
        }
    }
    return {};
}

/// What a predicate has.
struct FilledCases {
    bool subject = false;
    bool object = false;
    bool subjectIsTopic = false;
    bool subjectBelow = false; ///< In an adverbial clause under it.

    /// A topic may hang on either of two clauses that share it, so between clauses it counts apart.
    [[nodiscard]] Clue frame(const BunsetsuTraits& predicate, bool countsTopic) const {
        return clueOf("frame", subject && (countsTopic || !subjectIsTopic), object, predicate.part,
                      predicate.voice);
    }
};

/// Visits the arcs so that all that depends on a bunsetsu is settled before its own arc is.
class CaseQuestions {
public:
    /// It may change the unit's relation to another of the choices.
    using Ask = std::function<void(ParsedUnit&, Choices, std::span<const Clue>, const FilledCases&)>;

    CaseQuestions(std::span<const BunsetsuTraits> traits, const Company& company, ParsedRun& units)
        : traits_(traits), company_(company), units_(units), filled_(units.size()) {}

    void askAll(const Ask& ask) {
        // Those with が and を come first, and then the nearest to their predicate.
        std::vector<std::uint32_t> order = indices(units_.size());
        std::ranges::reverse(order);
        std::ranges::stable_partition(order, [&](std::uint32_t at) { return traits_[at].showsCase; });
        for (const std::uint32_t at : order) {
            if (const std::uint32_t head = units_[at].dependency.head; head != noIndex && isArgument(at)) {
                // Encyclopedias have too few topics such as 今日は to learn from.
                if (traits_[at].isTime && !traits_[at].showsCase) {
                    units_[at].dependency.relation = "obl";
                    continue;
                }
                ask(units_[at], nounChoices, cluesTo(at, head, head), filled_[head]);
                if (units_[at].dependency.relation == "nsubj") {
                    filled_[head].subject = true;
                    filled_[head].subjectIsTopic = traits_[at].isTopic;
                }
                filled_[head].object = filled_[head].object || units_[at].dependency.relation == "obj";
            }
        }
        for (std::uint32_t at = 0; at < units_.size(); ++at) {
            const auto& [head, relation] = units_[at].dependency;
            if (head != noIndex && !isArgument(at) && !choicesFor(relation).empty()) {
                ask(units_[at], choicesFor(relation), cluesTo(at, head, at), filled_[at]);
                filled_[head].subjectBelow = filled_[head].subjectBelow ||
                                             (withoutSubtype(relation) == "advcl" && filled_[at].subject);
            }
        }
    }

private:
    [[nodiscard]] bool isArgument(std::uint32_t at) const {
        return contains(nounChoices, units_[at].dependency.relation);
    }

    /// Each thing that can be seen counts alone, with the dependent's marker and with the predicate's frame.
    [[nodiscard]] std::vector<Clue> cluesTo(std::uint32_t at, std::uint32_t head,
                                            std::uint32_t predicate) const {
        const BunsetsuTraits& own = traits_[at];
        const BunsetsuTraits& governor = traits_[head];
        const Clue question = hashText(choicesFor(units_[at].dependency.relation).front());
        const bool countsTopic = isArgument(at) || withoutSubtype(units_[at].dependency.relation) == "acl";
        const int topics = (filled_[at].subjectIsTopic ? 1 : 0) + (filled_[head].subjectIsTopic ? 1 : 0);
        const Clue marked = clueOf("marked", question, isArgument(at) ? own.markers : own.closing);
        const Clue framed = clueOf("framed", isArgument(at) ? marked : question,
                                   filled_[predicate].frame(traits_[predicate], countsTopic));
        std::vector<Clue> seen{0,
                               clueOf("lemma", own.lemma),
                               clueOf("tag", own.tag),
                               clueOf("letter", own.lastLetter),
                               clueOf("markers", own.markers),
                               clueOf("its lemma", governor.lemma),
                               clueOf("its tag", governor.tag),
                               clueOf("its letter", governor.lastLetter),
                               clueOf("its markers", governor.markers),
                               clueOf("distance", head == at + 1, own.endsInComma),
                               clueOf("its frame", filled_[head].frame(governor, countsTopic), topics),
                               clueOf("below", filled_[predicate].subjectBelow, topics)};
        for (const std::uint32_t member : {at, head}) {
            if (const auto kept = company_.find(traits_[member].lemma); kept != company_.end()) {
                std::ranges::transform(kept->second, std::back_inserter(seen), [&](Clue companion) {
                    return clueOf("company", companion, member == at);
                });
            }
        }
        std::vector<Clue> clues{extendHash(marked, framed)};
        for (const Clue thing : seen) {
            clues.insert(clues.end(), {extendHash(marked, thing), extendHash(framed, thing)});
            if (!isArgument(at)) {
                clues.push_back(extendHash(question, thing));
            }
        }
        return clues;
    }

    std::span<const BunsetsuTraits> traits_;
    const Company& company_;
    ParsedRun& units_;
    std::vector<FilledCases> filled_;
};

std::uint32_t placeIn(Choices choices, std::string_view relation) {
    return static_cast<std::uint32_t>(std::ranges::find(choices, relation) - choices.begin());
}

} // namespace

void addCaseLessons(std::span<const BunsetsuTraits> traits, ParsedRun units, const Company& company,
                    ClassifierLessons& lessons) {
    CaseQuestions(traits, company, units)
        .askAll(
            [&](const ParsedUnit& unit, Choices choices, std::span<const Clue> clues, const FilledCases&) {
                lessons.clues.addRow(clues);
                lessons.answers.push_back({placeIn(choices, unit.dependency.relation), size32(choices)});
            });
}

void findHiddenCases(std::span<const BunsetsuTraits> traits, const Analyser& analyser, ParsedRun& units) {
    constexpr float leastConfidence = 0.65F;
    CaseQuestions(traits, analyser.company, units)
        .askAll(
            [&](ParsedUnit& unit, Choices choices, std::span<const Clue> clues, const FilledCases& filled) {
                Classifier::Probabilities probabilities = analyser.cases.weigh(clues, size32(choices));
                // In 引退した後, 後 does not retire.
                const bool modifiesAdverbial =
                    choices.front() == "acl" && traits[unit.dependency.head].isAdverbial;
                for (std::uint32_t choice = 0; choice < choices.size(); ++choice) {
                    const bool isBarred =
                        ((filled.subject || modifiesAdverbial) && choices[choice].ends_with("subj")) ||
                        ((filled.object || modifiesAdverbial) && choices[choice].ends_with("obj"));
                    probabilities[choice] = isBarred ? 0 : probabilities[choice];
                }
                const std::uint32_t best = greatestAt(probabilities);
                const bool isSure = probabilities[best] * unit.confidence >= leastConfidence;
                unit.dependency.relation = isSure ? choices[best] : withoutSubtype(choices[best]);
            });
}

} // namespace sukima
