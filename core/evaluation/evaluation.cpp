#include "core/evaluation/evaluation.h"

#include "core/parsing/inside_outside.h"
#include "core/support/limits.h"
#include "core/support/parallel.h"

namespace sukima {
namespace {

SentenceValues valuesOf(const Parser& parser, const Baselines& baselines, const ParsedSentence& parsed,
                        const WeightedForest& published) {
    const Symbols symbols = parsed.symbols;
    const Scaled normalised = totalWeight(*parsed.normalised.forest, parsed.normalised.weights);
    const double fiveGram = baselines.kneserNey(symbols, 5);
    return {parsed.words,
            static_cast<std::uint32_t>(
                std::ranges::count_if(symbols, [&](Symbol symbol) { return parser.isUnknown(symbol); })),
            {normalised.log10(), parser.model->normalised.flatProbability(symbols).log10(),
             ((normalised + Scaled::fromLog(fiveGram * std::numbers::ln10)) * Scaled(0.5)).log10(), fiveGram,
             baselines.kneserNey(symbols, 3), baselines.kneserNey(symbols, 2),
             baselines.addOneBigram(symbols), totalWeight(*published.forest, published.weights).log10(),
             baselines.paperBigram(symbols)}};
}

void chargeUnknownWords(SentenceValues& values, double share) {
    for (std::size_t model = 0; givesProbabilities(static_cast<LanguageModel>(model)); ++model) {
        values.log10[model] += values.unknownWords * std::log10(share);
    }
}

} // namespace

double perplexity(std::span<const SentenceValues> sentences, LanguageModel model) {
    double sum = 0;
    std::size_t events = 0;
    for (const SentenceValues& sentence : sentences) {
        sum += sentence[model];
        events += sentence.words.size() + (givesProbabilities(model) ? 1 : 0);
    }
    return events == 0 ? 0 : std::pow(10, -sum / real(events));
}

std::map<std::size_t, double>
perplexityByGroup(std::span<const SentenceValues> sentences, LanguageModel model,
                  const std::function<std::size_t(const SentenceValues&)>& groupOf) {
    constexpr std::size_t smallTest = 200;
    constexpr std::size_t fewestInLargeTest = 8;
    std::map<std::size_t, std::vector<SentenceValues>> groups;
    for (const SentenceValues& sentence : sentences) {
        groups[groupOf(sentence)].push_back(sentence);
    }
    std::map<std::size_t, double> values;
    for (const auto& [group, members] : groups) {
        if (sentences.size() < smallTest || members.size() >= fewestInLargeTest) {
            values[group] = perplexity(members, model);
        }
    }
    return values;
}

Evaluation evaluate(const Parser& parser, const Baselines& baselines, const Corpus& test,
                    Progress& progress) {
    std::vector<std::uint32_t> parsable;
    for (std::uint32_t index = 0; index < test.sentences.size(); ++index) {
        if (test.sentences[index].size() <= limits::parsedWords) {
            parsable.push_back(index);
        }
    }
    if (parsable.empty()) {
        throw Error(
            Message::tr("There is no sentence of at most %1 words to evaluate on.").arg(limits::parsedWords));
    }
    progress.begin(Message::tr("Evaluating"), parsable.size());
    return {mapEach(parsable.size(),
                    [&](std::uint32_t index) {
                        progress.advance();
                        const ParsedSentence parsed = parser.parse(test.sentence(parsable[index]));
                        SentenceValues values =
                            valuesOf(parser, baselines, parsed, parser.score(parsed, Scoring::Published));
                        values.text = test.texts[parsable[index]];
                        return values;
                    }),
            test.sentences.size() - size32(parsable)};
}

Wording assessWording(const Parser& parser, const Baselines& baselines, Sentence words) {
    const ParsedSentence parsed = parser.parse(std::move(words));
    const WeightedForest published = parser.score(parsed, Scoring::Published);
    Wording wording{valuesOf(parser, baselines, parsed, published), bestDerivation(published)};
    chargeUnknownWords(wording.values, parser.model->normalised.tokens.unknownShare());
    return wording;
}

CorpusSplit splitCorpus(const Corpus& corpus, double heldOutShare, std::uint64_t seed) {
    std::vector<bool> isHeldOut(corpus.sentences.size());
    for (std::uint32_t index = 0; index < corpus.sentences.size(); ++index) {
        std::uint64_t hash = seed;
        for (const WordId word : corpus.sentences[index]) {
            hash = extendHash(hash, hashText(corpus.lexicon.form(word)));
        }
        isHeldOut[index] = Random(hash).unit() < heldOutShare;
    }
    CorpusSplit split{corpus, corpus};
    split.training.removeSentences([&](std::uint32_t index) { return isHeldOut[index]; });
    split.heldOut.removeSentences([&](std::uint32_t index) { return !isHeldOut[index]; });
    return split;
}

Evaluation evaluateAfresh(const Corpus& training, const GrowthSettings& settings, const Steering& steering,
                          const Corpus& test, Progress& progress) {
    const EncodedCorpus text(training, settings.identity);
    const Induction induced = induce(training, text, settings, progress);
    return evaluate({std::make_shared<Grammar>(*induced.unsteered, steering), induced.model},
                    Baselines(text, progress), test, progress);
}

std::vector<CurvePoint> learningCurve(const Corpus& training, const GrowthSettings& settings,
                                      const Corpus& test, std::uint64_t seed, Progress& progress) {
    constexpr std::uint32_t fewestSentences = 30;
    const auto tokenCount = [&](const Corpus& corpus) {
        return TokenMap(SymbolTable(corpus.lexicon, settings.identity)).tokenCount();
    };
    std::vector<CurvePoint> curve;
    for (const double share : {0.125, 0.25, 0.5, 1.0}) {
        const Corpus part = splitCorpus(training, share, seed + 1).heldOut;
        if (part.sentences.size() < fewestSentences) {
            continue;
        }
        Evaluation evaluation = evaluateAfresh(part, settings, {}, test, progress);
        const double unknownShare = 1.0 / (tokenCount(training) - tokenCount(part) + 1);
        for (SentenceValues& values : evaluation.sentences) {
            chargeUnknownWords(values, unknownShare);
        }
        CurvePoint& point = curve.emplace_back(CurvePoint{part.sentences.size()});
        for (std::size_t model = 0; model < languageModelCount; ++model) {
            point.perplexities[model] = perplexity(evaluation.sentences, static_cast<LanguageModel>(model));
        }
    }
    return curve;
}

} // namespace sukima
