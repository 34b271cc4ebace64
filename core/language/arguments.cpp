#include "core/language/arguments.h"

namespace sukima {
namespace {

struct Clause {
    std::uint32_t subject = noIndex;
    std::uint32_t object = noIndex;
    bool isPassive = false;
    std::uint32_t partner = noIndex; ///< A word above it that has the same subject.
};

std::vector<Clause> clausesOf(std::span<const Dependency> tree) {
    std::vector<Clause> clauses(tree.size());
    for (std::uint32_t at = 0; at < tree.size(); ++at) {
        const std::uint32_t head = tree[at].head;
        const std::string_view relation = tree[at].relation;
        if (head == noIndex) {
            continue;
        }
        if (relation == "nsubj") {
            clauses[head].subject = at;
        } else if (relation == "obj" || relation == "dobj") {
            clauses[head].object = at;
        } else if (relation.ends_with(":pass")) {
            clauses[head].isPassive = true;
        } else if (relation == "acl:subj" && clauses[at].subject == noIndex) {
            clauses[at].subject = head;
        } else if (relation == "acl:obj" && clauses[at].object == noIndex) {
            clauses[at].object = head;
        } else if (relation.ends_with(":shared")) {
            clauses[at].partner = relation == "acl:shared" ? tree[head].head : head;
        }
    }
    return clauses;
}

/// A subject passes up from the clause that names it, and then down to those that name none.
void shareSubjects(std::span<Clause> clauses) {
    for (const Clause& clause : clauses) {
        for (std::uint32_t above = clause.partner;
             clause.subject != noIndex && above != noIndex && clauses[above].subject == noIndex;
             above = clauses[above].partner) {
            clauses[above].subject = clause.subject;
        }
    }
    for (Clause& clause : clauses) {
        for (std::uint32_t above = clause.partner; clause.subject == noIndex && above != noIndex;
             above = clauses[above].partner) {
            clause.subject = clauses[above].subject;
        }
    }
}

} // namespace

std::vector<TripleText> triplesIn(const SentenceSyntax& sentence, const LanguageRules& rules) {
    std::vector<Clause> clauses = clausesOf(sentence.dependencies);
    shareSubjects(clauses);
    std::vector<TripleText> triples;
    for (std::uint32_t verb = 0; verb < clauses.size(); ++verb) {
        const Clause& clause = clauses[verb];
        if (clause.isPassive || clause.subject == noIndex || clause.object == noIndex ||
            clause.subject == clause.object) {
            continue;
        }
        const bool isNamedBySubject =
            sentence.dependencies[clause.subject].relation == "nsubj" && clause.subject < verb;
        TripleText triple{rules.nounAt(sentence, clause.subject), rules.activeVerbAt(sentence, verb),
                          rules.nounAt(sentence, clause.object),
                          isNamedBySubject && rules.isTopicAt(sentence, clause.subject)};
        if (!triple.subject.empty() && !triple.verb.empty() && !triple.object.empty()) {
            triples.push_back(std::move(triple));
        }
    }
    return triples;
}

} // namespace sukima
