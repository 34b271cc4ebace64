#pragma once

#include "core/language/rules.h"

namespace sukima {

/// Each active verb with its subject and object, by the relations of Universal Dependencies and these
/// subtypes. After `acl`, `:subj` and `:obj` say what the noun is in the clause that modifies it. `:shared`
/// says that a clause has the same subject as its head or, after `acl`, as its head's head.
std::vector<TripleText> triplesIn(const SentenceSyntax& sentence, const LanguageRules& rules);

} // namespace sukima
