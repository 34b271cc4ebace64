#include "core/model/filler_model.h"

namespace sukima {
namespace {

constexpr float usualKeep = 0.3F;
constexpr double usualLength = 5;
/// How many events a usual value counts for.
constexpr double priorEvents = 2;
constexpr double priorCommonEvents = 6;

std::uint32_t lengthClass(std::uint32_t wordsSoFar) {
    return std::min(wordsSoFar, FillerModel::lengths - 1);
}

/// What no evidence can change: a filler is not empty and holds no edge, and the following word has factors
/// of its own.
FillerModel::Factors withFixedFactors(FillerModel::Factors factors, Token following) {
    factors.stop[0] = 0;
    factors.common[edgeToken] = 0;
    if (following == edgeToken) {
        factors.keep.fill(0);
    }
    if (following < Speller::commonTokens) {
        factors.common[following] = 0;
    }
    return factors;
}

/// The speller's mass on the words that have no factor.
double uncommonMass(const Speller::Common& common, Token following, double followingProbability) {
    return std::max(0.0, 1 - std::reduce(common.begin(), common.end()) -
                             (following < Speller::commonTokens ? 0 : followingProbability));
}

template <typename Array>
void addTo(Array& sum, const Array& other) {
    std::ranges::transform(sum, other, sum.begin(), std::plus());
}

} // namespace

FillerModel::Evidence& FillerModel::Evidence::operator+=(const Evidence& other) {
    addTo(stops, other.stops);
    addTo(keeps, other.keeps);
    addTo(exposure, other.exposure);
    addTo(commonWords, other.commonWords);
    addTo(commonExposure, other.commonExposure);
    return *this;
}

FillerModel::FillerModel(const SymbolTable& table) : rowOf_(TokenMap(table).tokenCount(), noIndex) {
    const double words = std::accumulate(table.counts.begin(), table.counts.end(), 0.0);
    // A rare word is far likelier once it is known to be on its way.
    usualStops_.resize(rowOf_.size(), 1);
    for (Token token = 1; token + 1 < rowOf_.size(); ++token) {
        usualStops_[token] = static_cast<float>(std::max(1.0, words / (table.counts[token] * usualLength)));
    }
}

FillerModel::FillerModel(const SymbolTable& table, const EvidenceTable& evidence) : FillerModel(table) {
    for (Token token = 0; token < rowOf_.size(); ++token) {
        const auto found = evidence.find(token);
        if (found == evidence.end()) {
            continue;
        }
        const Evidence& seen = found->second;
        Factors factors;
        for (std::uint32_t length = 0; length < lengths; ++length) {
            factors.stop[length] =
                static_cast<float>((seen.stops[length] + priorEvents) /
                                   (seen.exposure[length] + priorEvents / usualStops_[token]));
            factors.keep[length] = static_cast<float>((seen.keeps[length] + priorEvents) /
                                                      (seen.exposure[length] + priorEvents / usualKeep));
        }
        for (Token word = 0; word < Speller::commonTokens; ++word) {
            factors.common[word] = static_cast<float>((seen.commonWords[word] + priorCommonEvents) /
                                                      (seen.commonExposure[word] + priorCommonEvents));
        }
        rowOf_[token] = size32(trained_);
        trained_.push_back(factors);
    }
}

FillerModel::FillerModel(BlobReader& blob, const SymbolTable& table) : FillerModel(table) {
    for (std::uint32_t& row : rowOf_) {
        if (blob.below(2) == 1) {
            row = size32(trained_);
            Factors& factors = trained_.emplace_back();
            for (const std::span<float> values :
                 {std::span<float>(factors.stop), std::span<float>(factors.keep),
                  std::span<float>(factors.common)}) {
                std::ranges::generate(values, [&] { return blob.real(1e-15F, 1e15F); });
            }
        }
    }
}

void FillerModel::save(BlobWriter& blob) const {
    for (const std::uint32_t row : rowOf_) {
        blob.number(row == noIndex ? 0 : 1);
        if (row != noIndex) {
            using Values = std::span<const float>;
            for (const Values values :
                 {Values(trained_[row].stop), Values(trained_[row].keep), Values(trained_[row].common)}) {
                for (const float value : values) {
                    blob.real(value);
                }
            }
        }
    }
}

FillerModel::Factors FillerModel::factorsBefore(Token following) const {
    if (rowOf_[following] != noIndex) {
        return withFixedFactors(trained_[rowOf_[following]], following);
    }
    Factors usual;
    usual.stop.fill(usualStops_[following]);
    usual.keep.fill(usualKeep);
    usual.common.fill(1);
    return withFixedFactors(usual, following);
}

std::optional<Token> FillerModel::draw(const Speller& speller, const Speller::Context& context,
                                       std::uint32_t wordsSoFar, Token following, Random& random) const {
    const Factors factors = factorsBefore(following);
    const Speller::Common common = speller.commonProbabilities(context);
    const double early = speller.probability(context, following);
    std::vector<double> weights;
    std::ranges::transform(common, factors.common, std::back_inserter(weights), std::multiplies());
    weights.insert(weights.end(),
                   {factors.stop[lengthClass(wordsSoFar)] * early,
                    factors.keep[lengthClass(wordsSoFar)] * early, uncommonMass(common, following, early)});
    const std::uint32_t event = random.pick(weights);
    if (event < Speller::commonTokens) {
        return event;
    }
    if (event == Speller::commonTokens) {
        return std::nullopt;
    }
    // The bound matters only where rounding leaves a sliver of mass to words that do not exist.
    for (int attempt = 0; event == Speller::commonTokens + 2 && attempt < 10'000; ++attempt) {
        if (const Token token = speller.draw(context, random);
            token != following && token >= Speller::commonTokens) {
            return token;
        }
    }
    return std::max(following, Token{1});
}

SpelledSentence::SpelledSentence(const Speller& speller, const FillerModel& fillers, const TokenMap& tokens,
                                 Symbols sentence)
    : speller_(speller), fillers_(fillers), symbols_(sentence), tokens_(sentence.size()),
      positions_(sentence.size() + 1), endings_(sentence.size() + 1) {
    std::ranges::transform(sentence, tokens_.begin(), tokens);
    for (std::uint32_t at = 0; at < positions_.size(); ++at) {
        Position& position = positions_[at];
        position.context =
            at == 0 ? speller.start() : speller.after(positions_[at - 1].context, tokens_[at - 1]);
        position.common = speller.commonProbabilities(position.context);
        position.word = token(at) < Speller::commonTokens ? position.common[token(at)]
                                                          : speller.probability(position.context, token(at));
    }
}

const SpelledSentence::Ending& SpelledSentence::ending(std::uint32_t end) {
    Ending& result = endings_[end];
    if (result.following.empty()) {
        const Token following = token(end);
        result.factors = fillers_.factorsBefore(following);
        result.following.resize(end + 1);
        result.others.resize(end + 1);
        for (std::uint32_t at = 0; at <= end; ++at) {
            const Position& position = positions_[at];
            result.following[at] = following < Speller::commonTokens
                                       ? position.common[following]
                                       : speller_.probability(position.context, following);
            result.others[at] = std::transform_reduce(
                position.common.begin(), position.common.end(), result.factors.common.begin(),
                uncommonMass(position.common, following, result.following[at]));
        }
    }
    return result;
}

Scaled SpelledSentence::fillerProbability(Span filler) {
    const Ending& end = ending(filler.end);
    const std::uint32_t fullLength = lengthClass(filler.size());
    Scaled product(end.factors.stop[fullLength] * end.following[filler.end] /
                   end.normaliser(filler.end, fullLength));
    for (std::uint32_t at = filler.begin; at < filler.end; ++at) {
        const std::uint32_t length = lengthClass(at - filler.begin);
        const float commonFactor = tokens_[at] < Speller::commonTokens ? end.factors.common[tokens_[at]] : 1;
        product *= Scaled(positions_[at].word *
                          (tokens_[at] == token(filler.end) ? end.factors.keep[length] : commonFactor) /
                          end.normaliser(at, length));
    }
    return product;
}

void SpelledSentence::addEvidence(Span filler, double weight, FillerModel::EvidenceTable& evidence) {
    const Ending& end = ending(filler.end);
    FillerModel::Evidence& seen = evidence[token(filler.end)];
    seen.stops[lengthClass(filler.size())] += weight;
    for (std::uint32_t at = filler.begin; at <= filler.end; ++at) {
        const std::uint32_t length = lengthClass(at - filler.begin);
        const double share = weight / end.normaliser(at, length);
        const Speller::Common common = positions_[at].common;
        seen.exposure[length] += share * end.following[at];
        for (Token word = 0; word < Speller::commonTokens; ++word) {
            seen.commonExposure[word] += share * common[word];
        }
        if (at < filler.end && tokens_[at] == token(filler.end)) {
            seen.keeps[length] += weight;
        } else if (at < filler.end && tokens_[at] < Speller::commonTokens) {
            seen.commonWords[tokens_[at]] += weight;
        }
    }
}

} // namespace sukima
