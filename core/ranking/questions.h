#pragma once

#include "core/ranking/reading_forest.h"

namespace sukima {

/// How one phrase stands in a reading. Spans are in words.
struct Tie {
    enum class Kind : std::uint8_t { Attachment, Coordination, Scope };

    Kind kind = Kind::Attachment;
    Span phrase;
    Span target; ///< What it goes with, is joined to or covers. Empty if it heads the sentence.

    bool operator==(const Tie&) const = default;
};

template <>
inline constexpr auto enumNames<Tie::Kind> = nameList("attachment", "coordination", "scope");

/// Where readings disagree about one phrase.
struct Question {
    struct Option {
        Span target; ///< As in a Tie.
        Constraint answer;
        double probability = 0;
    };

    Tie::Kind kind = Tie::Kind::Attachment;
    Span phrase;
    std::vector<Option> options; ///< Two to `mostOptions`, in the sentence's order.

    static constexpr std::size_t mostOptions = 4;

    /// 1 − the probability of the likeliest option.
    [[nodiscard]] double doubt() const {
        return 1 - std::ranges::max(options, {}, &Option::probability).probability;
    }
    /// The answers that say that none of the options is right.
    [[nodiscard]] std::vector<Constraint> denials() const;
};

/// A question for each phrase that is in doubt, by the entropy of its answer. `first` names the phrases.
std::vector<Question> findQuestions(const ReadingForest& forest, const ReadingLayout& first);

/// What `reading` has where it differs from `other`, in the sentence's order.
std::vector<Tie> differences(const ReadingLayout& reading, const Bracketing& other);

/// What an attachment claims, named as in `layout`.
Tie tieOf(const Constraint& attachment, const ReadingLayout& layout);

} // namespace sukima
