#include "core/language/analyser_training.h"

#include "core/support/parallel.h"

namespace sukima {
namespace {

constexpr std::size_t sentencesInTask = 256;

} // namespace

std::vector<SentenceRecord> treesIn(const Corpus& corpus, Progress& progress) {
    std::vector<SentenceRecord> trees;
    for (std::uint32_t index = 0; index < corpus.sentences.size(); ++index) {
        progress.check();
        if (corpus.trees.hasDependencies(index)) {
            trees.push_back(corpus.record(index));
        }
    }
    return trees;
}

void addRawText(const Corpus& corpus, const std::string& language, Jagged<Clue>& text, Progress& progress) {
    const LanguageRules& rules = rulesFor(language);
    const auto cluesOfChunk = [&](std::uint32_t begin, std::uint32_t end) {
        progress.check();
        Jagged<Clue> part;
        for (std::uint32_t index = begin; index < end; ++index) {
            part.addRow(rules.wordClues(corpus.sentence(index)));
        }
        return part;
    };
    for (const Jagged<Clue>& part : mapChunks(corpus.sentences.size(), sentencesInTask, cluesOfChunk)) {
        for (std::uint32_t row = 0; row < part.size(); ++row) {
            text.addRow(part[row]);
        }
    }
}

SyntaxAccuracy scoreAnalyser(const Analyser& analyser, std::span<const SentenceRecord> treebank,
                             Progress& progress) {
    progress.begin(Message::tr("Testing the analyser"), treebank.size());
    const auto scoreChunk = [&](std::uint32_t begin, std::uint32_t end) {
        progress.advance(end - begin);
        return rulesFor(analyser.language).score(analyser, treebank.subspan(begin, end - begin));
    };
    SyntaxTally sum;
    for (const SyntaxTally& part : mapChunks(treebank.size(), sentencesInTask, scoreChunk)) {
        for (const auto count :
             {&SyntaxTally::units, &SyntaxTally::heads, &SyntaxTally::labelled, &SyntaxTally::tagged,
              &SyntaxTally::tags, &SyntaxTally::lemmas, &SyntaxTally::inflected}) {
            sum.*count += part.*count;
        }
    }
    SyntaxAccuracy accuracy{.sentences = size32(treebank),
                            .units = sum.units,
                            .heads = ratio(sum.heads, sum.units),
                            .labelled = ratio(sum.labelled, sum.units)};
    if (sum.tagged > 0) {
        accuracy.tags = ratio(sum.tags, sum.tagged);
    }
    if (sum.inflected > 0) {
        accuracy.lemmas = ratio(sum.lemmas, sum.tagged);
    }
    return accuracy;
}

} // namespace sukima
