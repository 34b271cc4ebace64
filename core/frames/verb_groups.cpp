#include "core/frames/verb_groups.h"

#include "core/frames/similarity.h"
#include "core/frames/word_lookup.h"
#include "core/support/ordering.h"

namespace sukima {

std::vector<SimilarVerb> similarVerbs(const SpelledTuples& triples, std::uint32_t verb, std::size_t most) {
    std::vector<std::uint64_t> pairs;
    for (std::uint32_t row = 0; row < triples.table.size(); ++row) {
        const Tuple triple = triples.table[row];
        // The object tells more about a verb's meaning than the subject does.
        if (triple[ObjectColumn] != noIndex) {
            pairs.insert(pairs.end(), 3, pairKey(triple[VerbColumn], triple[ObjectColumn] * 2));
        }
        if (triple[SubjectColumn] != noIndex) {
            pairs.push_back(pairKey(triple[VerbColumn], triple[SubjectColumn] * 2 + 1));
        }
    }
    std::vector<double> similarities =
        DistributionSpace(countMeetings(triples.words[VerbColumn].size(), std::move(pairs)))
            .similaritiesTo(verb);
    // A verb seen once or twice resembles anything that shares a word with it.
    const std::vector<double> seen = triples.table.wordCounts(VerbColumn);
    for (std::size_t id = 0; id < seen.size(); ++id) {
        similarities[id] *= seen[id] / (seen[id] + 5);
    }
    std::vector<SimilarVerb> similar;
    for (const std::uint32_t id :
         orderByDescending(similarities.size(), [&](std::uint32_t index) { return similarities[index]; })) {
        if (id != verb && similarities[id] > 0 && similar.size() < most) {
            similar.push_back({id, similarities[id]});
        }
    }
    return similar;
}

std::vector<std::string> thesaurusGroup(const Thesaurus& thesaurus, const std::string& verb,
                                        const Vocabulary& known) {
    // A two-column file may have its words in either column.
    const bool isSwapped =
        std::ranges::find(thesaurus, verb, &Thesaurus::value_type::first) == thesaurus.end();
    const auto wordOf = isSwapped ? &Thesaurus::value_type::second : &Thesaurus::value_type::first;
    const auto groupOf = isSwapped ? &Thesaurus::value_type::first : &Thesaurus::value_type::second;
    std::set<std::string_view> groups;
    for (const auto& entry : thesaurus) {
        if (entry.*wordOf == verb) {
            groups.insert(entry.*groupOf);
        }
    }
    if (groups.empty()) {
        throw Error(Message::tr("The thesaurus does not have the verb “%1”.").arg(verb));
    }
    std::vector<std::string> members{verb};
    for (const auto& entry : thesaurus) {
        if (groups.contains(entry.*groupOf) && known.find(entry.*wordOf) != noIndex &&
            !contains(members, entry.*wordOf)) {
            members.push_back(entry.*wordOf);
        }
    }
    return members;
}

std::vector<std::string> verbGroup(const Clauses& clauses, std::string_view typed,
                                   const std::optional<Thesaurus>& thesaurus) {
    const SpelledTuples triples = clauses.requireTuples({});
    const Vocabulary& known = triples.words[VerbColumn];
    const std::uint32_t verb = requireWord(known, triples.table.wordCounts(VerbColumn), VerbColumn,
                                           clauses.verbs[clauses.require(VerbColumn, typed)], Lexicon());
    std::vector<std::string> verbs{std::string(known[verb])};
    if (thesaurus) {
        return thesaurusGroup(*thesaurus, verbs.front(), known);
    }
    for (const SimilarVerb& similar : similarVerbs(triples, verb, 10)) {
        verbs.emplace_back(known[similar.verb]);
    }
    return verbs;
}

} // namespace sukima
