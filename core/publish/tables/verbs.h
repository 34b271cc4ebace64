#pragma once

#include "core/project/merge_operations.h"
#include "core/project/verb_profiles.h"
#include "core/publish/table.h"

namespace sukima {

/// "Subjects", "Verbs" or "Objects".
Message rolesTitle(TripleColumn column);
/// "subject", "object", or the case or preposition.
std::string roleKey(const Clauses& clauses, Role role);
Message roleHeading(const Clauses& clauses, Role role);
/// The verb, and its subcorpus if it has one.
std::string profileTitle(const ProfiledVerb& verb);

/// One filler of one of the verbs that are profiled.
struct ProfileRow {
    std::uint32_t side = 0;
    std::uint32_t slot = 0;
    std::uint32_t filler = 0;
};

/// The first `most` of each slot.
std::vector<ProfileRow> profileRows(std::span<const ProfiledVerb> verbs, std::size_t most);
Table profileTable(const Shared<std::vector<ProfiledVerb>>& verbs,
                   const Shared<std::vector<ProfileRow>>& rows);

/// Its sentence with its words marked, from a few words before them and up to `end`; or else its triple.
Phrase instancePhrase(const Corpus& corpus, const ClauseInstance& instance, std::uint32_t end = noIndex);
Table instanceTable(const Shared<Corpus>& corpus, const Shared<std::vector<ClauseInstance>>& instances);

Table mergedWordTable(const Shared<std::vector<MergedWord>>& words);

} // namespace sukima
