#pragma once

#include "core/text/word.h"

namespace sukima {

/// The case that one bunsetsu fills in another, whatever its particles say.
enum class CaseRole : std::uint8_t { None, Oblique, OuterSubject, Object, Subject };

/// What a corpus's annotation says of a bunsetsu and its governor.
struct AnnotatedArc {
    bool isCoordinate = false;
    CaseRole ofDependent = CaseRole::None; ///< In the governor.
    CaseRole ofGovernor = CaseRole::None;  ///< In the dependent, as the head of a relative clause has one.
    bool sharesSubject = false;            ///< With the governor.
    bool sharesSubjectAbove = false;       ///< With the governor's governor, as across ために.
};

/// The relation between two bunsetsu, neither of them empty. These are what the analyser learns, and
/// arguments.h reads.
std::string relationBetween(std::span<const Word> dependent, std::span<const Word> governor,
                            const AnnotatedArc& arc);

} // namespace sukima
