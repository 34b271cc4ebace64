#pragma once

#include "core/language/rules.h"

namespace sukima {

/// An active verb with what it has of a subject and an object.
struct VerbUse {
    TripleText words;                                               ///< What it lacks is empty.
    std::array<std::uint32_t, 3> places{noIndex, noIndex, noIndex}; ///< Of the subject, verb and object.

    [[nodiscard]] bool isWhole() const { return !words.subject.empty() && !words.object.empty(); }
};

/// By the relations of Universal Dependencies and these subtypes. After `acl`, `:subj` and `:obj` say what
/// the noun is in the clause that modifies it. `:shared` says that a clause has the same subject as its head
/// or, after `acl`, as its head's head.
std::vector<VerbUse> verbUsesIn(const SentenceSyntax& sentence, const LanguageRules& rules);

/// Those that have both.
std::vector<TripleText> triplesIn(const SentenceSyntax& sentence, const LanguageRules& rules);

/// For each word, the case or preposition that marks it; mostly empty.
std::vector<std::string> casesIn(const SentenceSyntax& sentence, const LanguageRules& rules);

} // namespace sukima
