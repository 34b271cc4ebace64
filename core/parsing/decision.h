#pragma once

#include "core/parsing/constraints.h"
#include "core/text/syntax_tree.h"

namespace sukima {

enum class Verdict : std::uint8_t { Open, Chosen, Ambiguous, NoneRight };

template <>
inline constexpr auto enumNames<Verdict> = nameList("open", "chosen", "ambiguous", "none");

inline constexpr std::uint32_t mostAcceptedReadings = 100;

struct AcceptedReading {
    std::vector<Constraint> derivation;  ///< From S down.
    std::vector<Constraint> attachments; ///< None if the derivation alone was chosen.
    std::string paraphrase;

    /// The two together.
    [[nodiscard]] std::vector<Constraint> claims() const;
    /// Whether its derivation and attachments say the same.
    [[nodiscard]] bool agreesWith(const Constraint& answer) const;
    bool operator==(const AcceptedReading&) const = default;
};

/// What the linguist decided about one sentence, which need not be in the corpus.
struct Decision {
    Sentence words;
    std::vector<Constraint> answers; ///< The oldest first.
    Verdict verdict = Verdict::Open;
    std::vector<AcceptedReading> accepted; ///< One for Chosen, any number for Ambiguous, and otherwise none.
    std::string note;
    /// The corpus's tree for the sentence before this decision corrected it; empty if it has not.
    SyntaxTree replaced;

    /// Those of each accepted reading. The answers go before them, unless one was chosen or agrees with them
    /// all.
    [[nodiscard]] std::vector<std::vector<Constraint>> claims() const;
    [[nodiscard]] bool isBlank() const { return answers.empty() && verdict == Verdict::Open && note.empty(); }
    bool operator==(const Decision&) const = default;
};

/// About the sentence that has these forms; null if there is none.
const Decision* findDecision(std::span<const Decision> decisions, std::span<const Word> words);

/// Whether every claim lies in the sentence, and each accepted derivation spells out these very words.
bool fitsItsWords(const Decision& decision);
/// Spells each schema of a derivation with the sentence's own words, of which its anchors may be other forms.
void spellRules(std::span<Constraint> derivation, std::span<const Word> words, WordIdentity identity);
/// Spells the decision's rules for a tree that tells words apart by `to` in place of `from`.
void respellRules(Decision& decision, WordIdentity from, WordIdentity to);

/// Takes the place of an earlier answer to the same question. A chosen reading that it goes against is
/// withdrawn or, if it has a paraphrase, becomes one of several.
void addAnswer(Decision& decision, const Constraint& answer);

/// By its place among those accepted.
void withdrawReading(Decision& decision, std::uint32_t place);

// In these three, `known` is the reading's place among those accepted, if it has one.

/// Alone if the verdict is Chosen, and otherwise as one of several. A known one stays as it was accepted.
AcceptedReading& acceptReading(Decision& decision, AcceptedReading reading,
                               std::optional<std::uint32_t> known, Verdict verdict);
/// Accepts it alone. The same derivation again takes that back.
void chooseReading(Decision& decision, AcceptedReading reading, std::optional<std::uint32_t> known);
/// Accepts it as one of several, or takes that back.
void toggleReading(Decision& decision, AcceptedReading reading, std::optional<std::uint32_t> known);
/// Says that no reading is right, or takes that back.
void toggleNoneRight(Decision& decision);
/// Keeps the note.
void startOver(Decision& decision);

} // namespace sukima
