#pragma once

#include "core/frames/verb_profile.h"
#include "core/project/findings.h"

namespace sukima {

struct ProfileRequest {
    std::string verb; ///< As typed.
    std::optional<Subcorpus> subcorpus;

    bool operator==(const ProfileRequest&) const = default;
};

enum class FillerOrder : std::uint8_t { Frequency, Association };

template <>
inline constexpr auto enumNames<FillerOrder> = nameList("frequency", "association");

/// A verb's page.
struct ProfiledVerb {
    Shared<Clauses> clauses;
    std::optional<Subcorpus> subcorpus;
    ChosenSentences chosen;
    VerbProfile profile;
    std::vector<std::pair<Pattern, std::uint32_t>> schemas; ///< The findings that have it, and their counts.

    [[nodiscard]] std::string_view verb() const { return clauses->verbs[profile.verb]; }
    [[nodiscard]] std::vector<ClauseInstance> instances(Role role, std::uint32_t noun) const {
        return instancesOf(*clauses, profile.verb, chosen, role, noun);
    }
};

/// Throws an Error for a verb or a subcorpus that is not there.
ProfiledVerb profileVerb(const Snapshot& project, const ProfileRequest& request, FillerOrder order,
                         Progress& progress);

} // namespace sukima
