#pragma once

#include "core/ngram/speller.h"
#include "core/ngram/tokens.h"
#include "core/parsing/forest.h"

namespace sukima {

/// Spells a flat filler word by word until it stops. The anchor that will follow the filler is known, and
/// learnt factors bend the speller's probabilities towards it: one for stopping where that anchor is likely,
/// one for taking the same word into the filler, and one for each of the commonest words, since a slot before
/// は holds no full stop. The end of the sentence is ruled out, and the whole is normalised again.
class FillerModel {
public:
    /// The first two factors differ by the number of words so far, the last length standing for all longer
    /// ones.
    static constexpr std::uint32_t lengths = 4;

    /// What was seen before one following token. Each factor's estimate is its events over its exposure.
    struct Evidence {
        std::array<double, lengths> stops{};
        std::array<double, lengths> keeps{};
        std::array<double, lengths> exposure{};
        Speller::Common commonWords{};
        Speller::Common commonExposure{};

        Evidence& operator+=(const Evidence& other);
    };
    using EvidenceTable = KeyMap<Evidence>;

    struct Factors {
        std::array<float, lengths> stop{};
        std::array<float, lengths> keep{};
        std::array<float, Speller::commonTokens> common{};
    };

    FillerModel(const SymbolTable& table, const EvidenceTable& evidence);
    FillerModel(BlobReader& blob, const SymbolTable& table);
    void save(BlobWriter& blob) const;

    [[nodiscard]] Factors factorsBefore(Token following) const;

    /// The filler's next word, or nothing if it stops.
    [[nodiscard]] std::optional<Token> draw(const Speller& speller, const Speller::Context& context,
                                            std::uint32_t wordsSoFar, Token following, Random& random) const;

private:
    explicit FillerModel(const SymbolTable& table);

    std::vector<float> usualStops_; ///< By token, for those without evidence.
    std::vector<std::uint32_t> rowOf_;
    std::vector<Factors> trained_;
};

/// The flat fillers of one sentence. The words left of a span are the same in every derivation, so the
/// speller is asked once for all of them. What it is given must outlive it.
class SpelledSentence {
public:
    SpelledSentence(const Speller& speller, const FillerModel& fillers, const TokenMap& tokens,
                    Symbols sentence);

    /// The edge token past either end.
    [[nodiscard]] Token token(std::uint32_t position) const {
        return position < tokens_.size() ? tokens_[position] : edgeToken;
    }

    [[nodiscard]] Symbols symbols() const { return symbols_; }

    Scaled fillerProbability(Span filler);
    void addEvidence(Span filler, double weight, FillerModel::EvidenceTable& evidence);

private:
    struct Position {
        Speller::Context context;
        Speller::Common common;
        double word = 0; ///< Of the word that does stand here.
    };

    /// For the fillers that end at one place, by position up to there.
    struct Ending {
        FillerModel::Factors factors;
        std::vector<double>
            following; ///< The speller's probability that the following token comes here already.
        std::vector<double> others; ///< The weight of all other words.

        [[nodiscard]] double normaliser(std::uint32_t at, std::uint32_t length) const {
            return others[at] + (double{factors.stop[length]} + factors.keep[length]) * following[at];
        }
    };

    const Ending& ending(std::uint32_t end);

    const Speller& speller_;
    const FillerModel& fillers_;
    Symbols symbols_;
    std::vector<Token> tokens_;
    std::vector<Position> positions_;
    std::vector<Ending> endings_;
};

} // namespace sukima
