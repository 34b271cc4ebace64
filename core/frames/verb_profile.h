#pragma once

#include "core/frames/clauses.h"

namespace sukima {

/// The subject, the object, or a case or preposition.
struct Role {
    enum class Kind : std::uint8_t { Subject, Object, Marked };

    Kind kind = Kind::Subject;
    std::uint32_t marker = 0; ///< If it is marked.

    auto operator<=>(const Role&) const = default;
};

/// What one verb takes. Nouns are pooled, and all words are numbered as in its Clauses.
struct VerbProfile {
    struct Filler {
        std::uint32_t noun = 0;
        std::uint64_t count = 0;
        /// The signed log-likelihood of this verb and this noun, among all verbs and nouns in this role.
        double association = 0;
    };
    struct Slot {
        Role role;
        std::uint64_t count = 0;     ///< With the nouns that are left out.
        std::vector<Filler> fillers; ///< The commonest first.
    };

    std::uint32_t verb = 0;
    std::uint64_t uses = 0;
    std::vector<Slot> slots; ///< Subjects, objects, and then the commonest first. None is empty.
};

/// By sentence, whether it counts. Empty for all, and then the rows of tables count too.
using ChosenSentences = std::vector<bool>;

VerbProfile profileOf(const Clauses& clauses, std::uint32_t verb, const ChosenSentences& chosen);

/// The instances behind a count of the profile: of a filler or, with noIndex, of its whole slot.
std::vector<ClauseInstance> instancesOf(const Clauses& clauses, std::uint32_t verb,
                                        const ChosenSentences& chosen, Role role, std::uint32_t noun);

} // namespace sukima
