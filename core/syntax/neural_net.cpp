#include "core/syntax/neural_net.h"

#include "core/text/word.h"

#include <algorithm>
#include <cmath>

namespace sukima {
namespace {

constexpr std::uint32_t tagCount = size32(enumNames<PartOfSpeech>);

constexpr std::array directions{Memory::Direction::Rightward, Memory::Direction::Leftward};

/// The places where dropout applies. Each layer's output follows these.
enum DropoutPlace : std::uint8_t { OfWords, OfHeads, OfDependents, OfRelations, OfLayers };

std::uint32_t arcLengthColumn(std::uint32_t dependent, std::uint32_t head) {
    if (head == 0) {
        return NeuralNet::longestArc; // No other arc has the length 0.
    }
    return head > dependent ? NeuralNet::longestArc + std::min(head - dependent, NeuralNet::longestArc)
                            : NeuralNet::longestArc - std::min(dependent - head, NeuralNet::longestArc);
}

/// Turns the first `count` scores into the slopes of the loss for the right one, and the others into zeros.
/// All become zeros if `right` is noIndex.
double turnIntoSlopes(std::span<float> scores, std::uint32_t count, std::uint32_t right) {
    if (right == noIndex) {
        std::ranges::fill(scores, 0.0F);
        return 0;
    }
    normaliseScores(scores.first(count));
    const double loss = -scores[right];
    for (float& score : scores.first(count)) {
        score = std::exp(std::max(score, leastLogarithm));
    }
    std::ranges::fill(scores.subspan(count), 0.0F);
    scores[right] -= 1;
    return loss;
}

template <typename Self>
auto matricesOf(Self& network) {
    std::vector all{&network.arcLengths};
    for (auto& memory : network.memories) {
        all.insert(all.end(), {&memory.fromInput.weights, &memory.fromInput.bias, &memory.fromBefore});
    }
    for (auto* dense : {&network.tagFromWord, &network.tagFromState, &network.asHead, &network.asDependent,
                        &network.wantedHead, &network.relationFromHead, &network.relationFromDependent,
                        &network.relation}) {
        all.insert(all.end(), {&dense->weights, &dense->bias});
    }
    return all;
}

} // namespace

NeuralNet::NeuralNet(const NetShape& wanted)
    : shape(wanted), tagFromWord(shape.wordWidth, paddedWidth(tagCount)),
      tagFromState(2 * shape.memoryWidth, paddedWidth(tagCount)),
      asHead(2 * shape.memoryWidth, shape.arcWidth), asDependent(asHead),
      wantedHead(shape.arcWidth, shape.arcWidth), arcLengths(1, paddedWidth(2 * longestArc + 1)),
      relationFromHead(2 * shape.memoryWidth, shape.relationWidth), relationFromDependent(relationFromHead),
      relation(shape.relationWidth, paddedWidth(shape.relations)) {
    for (std::uint32_t layer = 0; layer < shape.layers; ++layer) {
        memories.insert(memories.end(), 2,
                        Memory(layer == 0 ? shape.wordWidth : 2 * shape.memoryWidth, shape.memoryWidth));
    }
}

std::vector<Matrix*> NeuralNet::matrices() {
    return matricesOf(*this);
}

std::vector<const Matrix*> NeuralNet::matrices() const {
    return matricesOf(*this);
}

Dropout::Dropout(double share, Random& random) {
    constexpr std::size_t poolSize = 1 << 16;
    for (std::size_t index = 0; index < poolSize; ++index) {
        pool_.push_back(random.unit() < share ? 0 : static_cast<float>(1 / (1 - share)));
    }
}

std::span<const float> Dropout::factors(std::uint64_t key, std::uint32_t width) const {
    return std::span(pool_).subspan(scramble(key) % (pool_.size() - width), width);
}

NetPass::NetPass(const NeuralNet& network, Matrix words, std::span<const std::uint32_t> lengths,
                 const Dropout* dropout, std::uint64_t dropoutKey)
    : network_(network), dropout_(dropout), dropoutKey_(dropoutKey), packing_(lengths) {
    for (const std::uint32_t length : lengths) {
        starts_.push_back(starts_.back() + length);
    }
    words_ = thinned(std::move(words), OfWords);
    const std::uint32_t width = network.shape.memoryWidth;
    for (std::uint32_t index = 0; index < network.shape.layers; ++index) {
        Layer layer{packed(index == 0 ? words_ : states_), Matrix::unset(packing_.rows(), 2 * width)};
        for (const std::uint32_t side : {0U, 1U}) {
            Memory::Trace trace = network.memories[2 * index + side].forward(
                packing_, directions[side], layer.input.all(),
                layer.output.all().someColumns(side * width, width));
            if (dropout != nullptr) {
                layer.traces[side] = std::move(trace);
            }
        }
        states_ = thinned(unpacked(layer.output), OfLayers + index);
        if (dropout != nullptr) {
            layers_.push_back(std::move(layer));
        }
    }
    tagScores_ = network.tagFromState.forward(states_.all());
    addScaled(tagScores_.values(), network.tagFromWord.forward(words_.all()).values());
    heads_ = thinned(rectified(network.asHead.forward(states_.all())), OfHeads);
    dependents_ = thinned(rectified(network.asDependent.forward(states_.all())), OfDependents);
    wantedHeads_ = network.wantedHead.forward(dependents_.all());
}

Matrix NetPass::packed(const Matrix& bySentence) const {
    Matrix result = Matrix::unset(bySentence.rows(), bySentence.columns());
    for (std::uint32_t sentence = 0; sentence + 1 < starts_.size(); ++sentence) {
        for (std::uint32_t row = starts_[sentence]; row < starts_[sentence + 1]; ++row) {
            std::ranges::copy(bySentence[row],
                              result[packing_.row(sentence, row - starts_[sentence])].begin());
        }
    }
    return result;
}

Matrix NetPass::unpacked(const Matrix& byPosition) const {
    Matrix result = Matrix::unset(byPosition.rows(), byPosition.columns());
    for (std::uint32_t sentence = 0; sentence + 1 < starts_.size(); ++sentence) {
        for (std::uint32_t row = starts_[sentence]; row < starts_[sentence + 1]; ++row) {
            std::ranges::copy(byPosition[packing_.row(sentence, row - starts_[sentence])],
                              result[row].begin());
        }
    }
    return result;
}

Matrix NetPass::thinned(Matrix values, std::uint32_t place) const {
    for (std::uint32_t sentence = 0; dropout_ != nullptr && sentence + 1 < starts_.size(); ++sentence) {
        const std::span<const float> factors =
            dropout_->factors(extendHash(dropoutKey_, pairKey(place, sentence)), values.columns());
        for (std::uint32_t row = starts_[sentence]; row < starts_[sentence + 1]; ++row) {
            multiplyEach(values[row], factors);
        }
    }
    return values;
}

std::span<const float> NetPass::tagScores(std::uint32_t sentence, std::uint32_t position) const {
    return tagScores_[starts_[sentence] + position].first(tagCount);
}

Matrix NetPass::arcScores(std::uint32_t sentence) const {
    const std::uint32_t first = starts_[sentence];
    const std::uint32_t length = starts_[sentence + 1] - first;
    Matrix scores(length, paddedWidth(length));
    for (std::uint32_t dependent = 0; dependent < length; ++dependent) {
        for (std::uint32_t head = 0; head < length; ++head) {
            constexpr float impossible = -1e4F;
            scores[dependent][head] =
                head == dependent ? impossible : network_.arcLengths[0][arcLengthColumn(dependent, head)];
        }
    }
    addProduct(scores.all(), wantedHeads_.all().someRows(first, length),
               transposed(heads_.all().someRows(first, length)).all());
    return scores;
}

Matrix NetPass::relationInputs(std::span<const std::uint32_t> heads) const {
    const Matrix ofHeads = network_.relationFromHead.forward(states_.all());
    Matrix sums = network_.relationFromDependent.forward(states_.all());
    for (std::uint32_t sentence = 0; sentence + 1 < starts_.size(); ++sentence) {
        for (std::uint32_t row = starts_[sentence]; row < starts_[sentence + 1]; ++row) {
            addScaled(sums[row], ofHeads[starts_[sentence] + heads[row]]);
        }
    }
    return thinned(rectified(std::move(sums)), OfRelations);
}

Matrix NetPass::relationScores(std::span<const std::uint32_t> heads) const {
    return network_.relation.forward(relationInputs(heads).all());
}

double NetPass::learn(std::span<const Target> targets, NeuralNet& slopes, Matrix& wordSlopes) const {
    Matrix stateSlopes(states_.rows(), states_.columns());
    wordSlopes = Matrix(words_.rows(), words_.columns());
    double loss = learnTags(targets, slopes, stateSlopes, wordSlopes);
    loss += learnArcs(targets, slopes, stateSlopes);
    loss += learnRelations(targets, slopes, stateSlopes);
    addScaled(wordSlopes.values(), unread(std::move(stateSlopes), slopes).values());
    wordSlopes = thinned(std::move(wordSlopes), OfWords);
    return loss;
}

double NetPass::learnTags(std::span<const Target> targets, NeuralNet& slopes, Matrix& stateSlopes,
                          Matrix& wordSlopes) const {
    double loss = 0;
    Matrix scoreSlopes = tagScores_;
    for (std::uint32_t row = 0; row < targets.size(); ++row) {
        loss += turnIntoSlopes(scoreSlopes[row], tagCount, targets[row].tag);
    }
    network_.tagFromState.backward(states_.all(), scoreSlopes.all(), slopes.tagFromState, stateSlopes.all());
    network_.tagFromWord.backward(words_.all(), scoreSlopes.all(), slopes.tagFromWord, wordSlopes.all());
    return loss;
}

double NetPass::learnArcs(std::span<const Target> targets, NeuralNet& slopes, Matrix& stateSlopes) const {
    double loss = 0;
    Matrix wantedSlopes(heads_.rows(), heads_.columns());
    Matrix headSlopes = wantedSlopes;
    Matrix dependentSlopes = wantedSlopes;
    for (std::uint32_t sentence = 0; sentence + 1 < starts_.size(); ++sentence) {
        const std::uint32_t first = starts_[sentence];
        Matrix scores = arcScores(sentence);
        const std::uint32_t length = scores.rows();
        for (std::uint32_t dependent = 0; dependent < length; ++dependent) {
            loss += turnIntoSlopes(scores[dependent], length, targets[first + dependent].head);
            for (std::uint32_t head = 0; head < length; ++head) {
                slopes.arcLengths[0][arcLengthColumn(dependent, head)] += scores[dependent][head];
            }
        }
        addProduct(wantedSlopes.all().someRows(first, length), scores.all(),
                   heads_.all().someRows(first, length));
        addTransposedProduct(headSlopes.all().someRows(first, length), scores.all(),
                             wantedHeads_.all().someRows(first, length));
    }
    network_.wantedHead.backward(dependents_.all(), wantedSlopes.all(), slopes.wantedHead,
                                 dependentSlopes.all());
    unrectify(heads_, headSlopes);
    unrectify(dependents_, dependentSlopes);
    network_.asHead.backward(states_.all(), thinned(std::move(headSlopes), OfHeads).all(), slopes.asHead,
                             stateSlopes.all());
    network_.asDependent.backward(states_.all(), thinned(std::move(dependentSlopes), OfDependents).all(),
                                  slopes.asDependent, stateSlopes.all());
    return loss;
}

double NetPass::learnRelations(std::span<const Target> targets, NeuralNet& slopes,
                               Matrix& stateSlopes) const {
    std::vector<std::uint32_t> heads;
    std::ranges::transform(targets, std::back_inserter(heads),
                           [](const Target& target) { return target.head == noIndex ? 0 : target.head; });
    const Matrix inputs = relationInputs(heads);
    Matrix scores = network_.relation.forward(inputs.all());
    double loss = 0;
    for (std::uint32_t row = 0; row < targets.size(); ++row) {
        loss += turnIntoSlopes(scores[row], network_.shape.relations, targets[row].relation);
    }
    Matrix sumSlopes(inputs.rows(), inputs.columns());
    Matrix headSlopes = sumSlopes;
    network_.relation.backward(inputs.all(), scores.all(), slopes.relation, sumSlopes.all());
    unrectify(inputs, sumSlopes);
    sumSlopes = thinned(std::move(sumSlopes), OfRelations);
    for (std::uint32_t sentence = 0; sentence + 1 < starts_.size(); ++sentence) {
        for (std::uint32_t row = starts_[sentence]; row < starts_[sentence + 1]; ++row) {
            addScaled(headSlopes[starts_[sentence] + heads[row]], sumSlopes[row]);
        }
    }
    network_.relationFromDependent.backward(states_.all(), sumSlopes.all(), slopes.relationFromDependent,
                                            stateSlopes.all());
    network_.relationFromHead.backward(states_.all(), headSlopes.all(), slopes.relationFromHead,
                                       stateSlopes.all());
    return loss;
}

/// Back through the memories, from the slopes of the states to those of the words.
Matrix NetPass::unread(Matrix stateSlopes, NeuralNet& slopes) const {
    const std::uint32_t width = network_.shape.memoryWidth;
    for (std::uint32_t left = size32(layers_); left > 0; --left) {
        const std::uint32_t index = left - 1;
        const Layer& layer = layers_[index];
        Matrix outputSlopes = packed(thinned(std::move(stateSlopes), OfLayers + index));
        Matrix inputSlopes(layer.input.rows(), layer.input.columns());
        for (const std::uint32_t side : {0U, 1U}) {
            network_.memories[2 * index + side].backward(
                packing_, directions[side], layer.input.all(), layer.traces[side],
                layer.output.all().someColumns(side * width, width),
                outputSlopes.all().someColumns(side * width, width), slopes.memories[2 * index + side],
                inputSlopes.all());
        }
        stateSlopes = unpacked(inputSlopes);
    }
    return stateSlopes;
}

} // namespace sukima
