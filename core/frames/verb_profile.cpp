#include "core/frames/verb_profile.h"

#include "core/usage/association.h"

#include <map>

namespace sukima {
namespace {

bool isChosen(const ChosenSentences& chosen, std::uint32_t sentence) {
    return chosen.empty() || (sentence != noIndex && chosen[sentence]);
}

/// Calls visit(role, noun, clause) for each argument of each verb. An oblique noun is its clause's object.
template <typename Visit>
void forEachArgument(const Clauses& clauses, const ChosenSentences& chosen, const Visit& visit) {
    for (const Clause& clause : clauses.all) {
        for (const auto& [column, kind] :
             {std::pair(SubjectColumn, Role::Kind::Subject), {ObjectColumn, Role::Kind::Object}}) {
            if (clause.words[column] != noIndex && isChosen(chosen, clause.sentence)) {
                visit(Role{kind}, clauses.pools.countsAs[clause.words[column]], clause);
            }
        }
    }
    for (const Oblique& oblique : clauses.obliques) {
        if (isChosen(chosen, oblique.sentence)) {
            visit(Role{Role::Kind::Marked, oblique.marker}, clauses.pools.countsAs[oblique.noun],
                  Clause{{noIndex, oblique.verb, oblique.noun},
                         {noIndex, oblique.verbPlace, oblique.nounPlace},
                         oblique.sentence});
        }
    }
}

struct RoleCounts {
    std::uint64_t ofVerb = 0;
    std::uint64_t ofAllVerbs = 0;
    KeyMap<std::pair<std::uint64_t, std::uint64_t>> nouns; ///< With the verb, and with all verbs.
};

VerbProfile::Slot slotOf(const Clauses& clauses, Role role, const RoleCounts& counts) {
    VerbProfile::Slot slot{role, counts.ofVerb};
    for (const auto& [noun, both] : counts.nouns) {
        const Contingency table =
            Contingency::fromMargins(both.first, counts.ofVerb, both.second, counts.ofAllVerbs);
        slot.fillers.push_back({lowHalf(noun), both.first, table.signedLogLikelihood()});
    }
    std::ranges::sort(slot.fillers, {}, [&](const VerbProfile::Filler& filler) {
        return std::tuple(-real(filler.count), -filler.association, clauses.nouns[filler.noun]);
    });
    return slot;
}

} // namespace

VerbProfile profileOf(const Clauses& clauses, std::uint32_t verb, const ChosenSentences& chosen) {
    VerbProfile profile{verb};
    for (const Clause& clause : clauses.all) {
        profile.uses +=
            clause.words[VerbColumn] == verb && isChosen(chosen, clause.sentence) ? clause.count : 0;
    }
    std::map<Role, RoleCounts> roles;
    forEachArgument(clauses, chosen, [&](Role role, std::uint32_t noun, const Clause& clause) {
        if (clause.words[VerbColumn] == verb) {
            roles[role].ofVerb += clause.count;
            if (noun != noIndex) {
                roles[role].nouns[noun].first += clause.count;
            }
        }
    });
    forEachArgument(clauses, chosen, [&](Role role, std::uint32_t noun, const Clause& clause) {
        if (const auto counts = roles.find(role); counts != roles.end()) {
            counts->second.ofAllVerbs += clause.count;
            if (const auto known = counts->second.nouns.find(noun); known != counts->second.nouns.end()) {
                known.value().second += clause.count;
            }
        }
    });
    for (const auto& [role, counts] : roles) {
        profile.slots.push_back(slotOf(clauses, role, counts));
    }
    std::ranges::stable_sort(profile.slots, {}, [](const VerbProfile::Slot& slot) {
        return std::pair(slot.role.kind, -real(slot.count));
    });
    return profile;
}

std::vector<ClauseInstance> instancesOf(const Clauses& clauses, std::uint32_t verb,
                                        const ChosenSentences& chosen, Role role, std::uint32_t noun) {
    std::vector<ClauseInstance> instances;
    forEachArgument(clauses, chosen, [&](Role found, std::uint32_t filler, const Clause& clause) {
        if (clause.words[VerbColumn] == verb && found == role && (noun == noIndex || filler == noun)) {
            instances.push_back(instanceOf(clauses, clause));
        }
    });
    return instances;
}

} // namespace sukima
