#include "core/project/verb_profiles.h"

#include "core/project/clause_cache.h"
#include "core/support/ordering.h"

namespace sukima {
namespace {

/// Of all the verb's spellings. A list of findings also offers those that only contain the typed text.
std::vector<std::pair<Pattern, std::uint32_t>> schemasWith(const Snapshot& project, const ProfiledVerb& verb,
                                                           Progress& progress) {
    const CountedWords& verbs = verb.clauses->verbs;
    const PhraseText text = project.view().phrases();
    std::vector<FindingEntry> entries;
    for (std::uint32_t spelling = 0; spelling < verbs.size(); ++spelling) {
        const Symbol headword = verbs.usual[spelling] == verb.profile.verb
                                    ? text.headwords().of(verbs[spelling], project.text->table)
                                    : foreignSymbol;
        if (headword == foreignSymbol) {
            continue;
        }
        for (FindingEntry& entry : listFindings(
                 project, {.words = std::string(verbs[spelling]), .subcorpus = verb.subcorpus}, progress)) {
            if (contains(text.encode(project.grammar->tree().pattern(entry.schema)), headword) &&
                std::ranges::count(entries, entry.schema, &FindingEntry::schema) == 0) {
                entries.push_back(std::move(entry));
            }
        }
    }
    std::ranges::stable_sort(entries, std::greater(), &FindingEntry::telling);
    std::vector<std::pair<Pattern, std::uint32_t>> schemas;
    for (const FindingEntry& entry : entries) {
        schemas.emplace_back(project.grammar->tree().pattern(entry.schema), entry.count);
    }
    return schemas;
}

} // namespace

ProfiledVerb profileVerb(const Snapshot& project, const ProfileRequest& request, FillerOrder order,
                         Progress& progress) {
    ProfiledVerb verb{clausesOf(project, progress), request.subcorpus};
    if (request.subcorpus) {
        verb.chosen.resize(project.corpus->sentences.size());
        for (const std::uint32_t sentence : sentencesIn(*project.corpus, *request.subcorpus)) {
            verb.chosen[sentence] = true;
        }
    }
    verb.profile = profileOf(*verb.clauses, verb.clauses->require(VerbColumn, request.verb), verb.chosen);
    if (project.growth) {
        verb.schemas = schemasWith(project, verb, progress);
    }
    if (order == FillerOrder::Association) {
        for (VerbProfile::Slot& slot : verb.profile.slots) {
            std::ranges::stable_sort(slot.fillers, std::greater(), &VerbProfile::Filler::association);
        }
    } else {
        std::ranges::stable_sort(verb.schemas, std::greater(), &std::pair<Pattern, std::uint32_t>::second);
    }
    return verb;
}

} // namespace sukima
