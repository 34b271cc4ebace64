#pragma once

#include "core/support/jagged.h"
#include "core/syntax/layers.h"

#include <array>

namespace sukima {

/// Widths are multiples of matrixLanes.
struct NetShape {
    std::uint32_t wordWidth = 80;
    std::uint32_t memoryWidth = 64;
    std::uint32_t arcWidth = 96;
    std::uint32_t relationWidth = 64;
    std::uint32_t layers = 3;
    std::uint32_t relations = 0;
};

/// Reads a sentence in both directions, and scores each word's tags, heads and relations. Arcs are scored as
/// by Dozat and Manning (2017). This holds the weights, or their slopes.
struct NeuralNet {
    /// Arcs that are longer count as this long.
    static constexpr std::uint32_t longestArc = 15;

    NetShape shape;
    std::vector<Memory> memories; ///< For each layer, the rightward and then the leftward.
    Dense tagFromWord;
    Dense tagFromState;
    Dense asHead;
    Dense asDependent;
    Dense wantedHead;
    Matrix arcLengths; ///< One row.
    Dense relationFromHead;
    Dense relationFromDependent;
    Dense relation;

    NeuralNet() = default;
    /// All zeros.
    explicit NeuralNet(const NetShape& wanted);

    /// Always in the same order.
    [[nodiscard]] std::vector<Matrix*> matrices();
    [[nodiscard]] std::vector<const Matrix*> matrices() const;
};

/// Silences a random part of each layer during training, the same part throughout a sentence.
class Dropout {
public:
    Dropout(double share, Random& random);

    /// For `width` values. The same key gives the same factors.
    [[nodiscard]] std::span<const float> factors(std::uint64_t key, std::uint32_t width) const;

private:
    std::vector<float> pool_;
};

/// What a word should be given, or noIndex where that is not known. Positions count as in projective.h.
struct Target {
    std::uint32_t tag = noIndex;
    std::uint32_t head = noIndex;
    std::uint32_t relation = noIndex; ///< Known only where the head is.
};

/// The network at work on a few sentences. Each begins with a mark for the root, at position 0, and has a
/// word after it.
class NetPass {
public:
    /// `words` has a vector for each position, sentence after sentence. `lengths` are as Packing needs them.
    /// Only a pass with dropout keeps what learn() needs. The network and the dropout must outlive this.
    NetPass(const NeuralNet& network, Matrix words, std::span<const std::uint32_t> lengths,
            const Dropout* dropout = nullptr, std::uint64_t dropoutKey = 0);

    /// By PartOfSpeech. Not normalised.
    [[nodiscard]] std::span<const float> tagScores(std::uint32_t sentence, std::uint32_t position) const;
    /// As projective.h takes them, and not normalised. The columns are padded.
    [[nodiscard]] Matrix arcScores(std::uint32_t sentence) const;
    /// A row for each position of each sentence, given its head in its sentence. The columns are padded.
    [[nodiscard]] Matrix relationScores(std::span<const std::uint32_t> heads) const;

    /// Adds the slopes of the loss, which it returns: the targets' negative log-likelihood. There is a target
    /// and a row of `wordSlopes` for each position; nothing is known of the roots' marks.
    double learn(std::span<const Target> targets, NeuralNet& slopes, Matrix& wordSlopes) const;

private:
    struct Layer {
        Matrix input; ///< Packed, as are the others.
        Matrix output;
        std::array<Memory::Trace, 2> traces;
    };

    [[nodiscard]] Matrix packed(const Matrix& bySentence) const;
    [[nodiscard]] Matrix unpacked(const Matrix& byPosition) const;
    /// Applies the dropout of one place in the network to values or slopes that lie sentence after sentence.
    [[nodiscard]] Matrix thinned(Matrix values, std::uint32_t place) const;
    [[nodiscard]] Matrix relationInputs(std::span<const std::uint32_t> heads) const;

    double learnTags(std::span<const Target> targets, NeuralNet& slopes, Matrix& stateSlopes,
                     Matrix& wordSlopes) const;
    double learnArcs(std::span<const Target> targets, NeuralNet& slopes, Matrix& stateSlopes) const;
    double learnRelations(std::span<const Target> targets, NeuralNet& slopes, Matrix& stateSlopes) const;
    [[nodiscard]] Matrix unread(Matrix stateSlopes, NeuralNet& slopes) const;

    const NeuralNet& network_;
    const Dropout* dropout_;
    std::uint64_t dropoutKey_;
    std::vector<std::uint32_t> starts_{0}; ///< Each sentence's first row, and then the end.
    Packing packing_;
    std::vector<Layer> layers_;
    // These lie sentence after sentence.
    Matrix words_;
    Matrix states_;
    Matrix tagScores_;
    Matrix heads_;
    Matrix dependents_;
    Matrix wantedHeads_;
};

} // namespace sukima
