#pragma once

#include "core/parsing/constraints.h"
#include "core/ranking/attachments.h"

namespace sukima {

/// One reading, over the units of its Attachments.
struct Bracketing {
    std::vector<std::uint32_t> heads; ///< For each unit.
    std::vector<Span> scopes;         ///< For each site that it has, the narrow or the wide span.

    /// For each unit: itself with all that depends on it.
    [[nodiscard]] std::vector<Span> phrases() const;
    /// The phrases and scopes of two units or more, sorted. No two readings of a forest have the same.
    [[nodiscard]] std::vector<Span> brackets() const;
    /// Whether these units are a phrase, or a head with its nearest dependents, and cross no scope.
    [[nodiscard]] bool canGroup(Span units) const;
    /// A span that is claimed needs only to be possible, and one that is denied must be no bracket.
    [[nodiscard]] bool agreesWith(const Constraint& claim, const Attachments& attachments) const;
    /// Every unit's head, by words.
    [[nodiscard]] std::vector<Constraint> claims(const Attachments& attachments) const;

    bool operator==(const Bracketing&) const = default;
};

/// A reading laid over the words, function words included. The attachments must outlive it.
class ReadingLayout {
public:
    ReadingLayout(const Attachments& attachments, Bracketing reading);

    [[nodiscard]] const Attachments& attachments() const { return attachments_; }
    [[nodiscard]] const Bracketing& reading() const { return reading_; }
    /// The unit that a word is, or leans on in this reading. There are some.
    [[nodiscard]] std::uint32_t ownerOf(std::uint32_t word) const;
    /// The span with the function words next to it that lean on its units, as far as `room` goes.
    [[nodiscard]] Span widened(Span words, Span room) const;
    /// These units with their function words: "with the telescope".
    [[nodiscard]] Span wordsOf(Span units) const;
    /// Without the commas, stops and unpaired marks at its edges, unless that leaves nothing.
    [[nodiscard]] Span trimmed(Span words) const;
    /// Each word with any number of its nearest dependents, whole, on either side.
    [[nodiscard]] std::vector<Span> projections() const;

private:
    const Attachments& attachments_;
    Bracketing reading_;
    std::vector<std::uint32_t> wordHeads_;
    std::vector<std::uint32_t> partners_; ///< Of quotation marks and brackets.
};

} // namespace sukima
