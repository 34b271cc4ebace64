#include "core/language/arguments.h"

namespace sukima {
namespace {

struct ClauseRoles {
    std::uint32_t subject = noIndex;
    std::uint32_t object = noIndex;
    bool isPassive = false;
    std::uint32_t partner = noIndex; ///< A word above it that has the same subject.
};

std::vector<ClauseRoles> rolesOf(std::span<const Dependency> tree) {
    std::vector<ClauseRoles> clauses(tree.size());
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
void shareSubjects(std::span<ClauseRoles> clauses) {
    for (const ClauseRoles& clause : clauses) {
        for (std::uint32_t above = clause.partner;
             clause.subject != noIndex && above != noIndex && clauses[above].subject == noIndex;
             above = clauses[above].partner) {
            clauses[above].subject = clause.subject;
        }
    }
    for (ClauseRoles& clause : clauses) {
        for (std::uint32_t above = clause.partner; clause.subject == noIndex && above != noIndex;
             above = clauses[above].partner) {
            clause.subject = clauses[above].subject;
        }
    }
}

} // namespace

std::vector<VerbUse> verbUsesIn(const SentenceSyntax& sentence, const LanguageRules& rules) {
    std::vector<ClauseRoles> clauses = rolesOf(sentence.dependencies);
    shareSubjects(clauses);
    const auto nounAt = [&](std::uint32_t at) { return at == noIndex ? "" : rules.nounAt(sentence, at); };
    std::vector<VerbUse> uses;
    for (std::uint32_t at = 0; at < clauses.size(); ++at) {
        const ClauseRoles& clause = clauses[at];
        std::string verb = clause.isPassive ? "" : rules.activeVerbAt(sentence, at);
        if (verb.empty()) {
            continue;
        }
        const std::uint32_t subject = clause.subject == clause.object ? noIndex : clause.subject;
        const bool isTopic = subject < at && sentence.dependencies[subject].relation == "nsubj" &&
                             rules.isTopicAt(sentence, subject);
        uses.push_back({{nounAt(subject), std::move(verb), nounAt(clause.object), isTopic},
                        {subject, at, clause.object}});
    }
    return uses;
}

std::vector<TripleText> triplesIn(const SentenceSyntax& sentence, const LanguageRules& rules) {
    std::vector<TripleText> triples;
    for (VerbUse& use : verbUsesIn(sentence, rules)) {
        if (use.isWhole()) {
            triples.push_back(std::move(use.words));
        }
    }
    return triples;
}

std::vector<std::string> casesIn(const SentenceSyntax& sentence, const LanguageRules& rules) {
    const std::vector<Dependency>& tree = sentence.dependencies;
    std::vector<std::vector<std::string>> markers(tree.size());
    for (std::uint32_t at = 0; at < tree.size(); ++at) {
        const bool isFixed = tree[at].relation == "fixed" && tree[at].head != noIndex;
        const Dependency& arc = tree[isFixed ? tree[at].head : at];
        if (arc.relation == "case" && arc.head != noIndex) {
            markers[arc.head].push_back(sentence.words[at].form);
        }
    }
    std::vector<std::string> cases;
    for (const std::vector<std::string>& words : markers) {
        cases.push_back(words.empty() ? "" : rules.caseOf(words));
    }
    return cases;
}

} // namespace sukima
