#include "core/publish/examples.h"

#include "core/publish/latex_document.h"
#include "core/support/files.h"
#include "core/support/ordering.h"

namespace sukima {

std::string citation(const Corpus& corpus, std::uint32_t sentence) {
    return corpus.source(corpus.origins[sentence].source).name + ":" +
           std::to_string(corpus.origins[sentence].line);
}

SentenceContext contextOf(const Corpus& corpus, std::uint32_t sentence) {
    constexpr std::uint32_t mostWords = 20;
    const Span source = corpus.sentencesOf(corpus.origins[sentence].source);
    const auto gapBefore = [&](std::uint32_t index) -> std::string {
        if (corpus.origins[index].paragraph != corpus.origins[index - 1].paragraph) {
            return " ¶ ";
        }
        return corpus.origins[index].followsDirectly ? "" : " ";
    };
    SentenceContext context{.sentence = std::string(corpus.texts[sentence])};
    if (sentence > source.begin) {
        const WrittenWords words = corpus.written(sentence - 1);
        const Span last{words.size() - std::min(words.size(), mostWords), words.size()};
        context.before = (last.begin > 0 ? "…" : "") + words.text(last) + gapBefore(sentence);
    }
    if (sentence + 1 < source.end) {
        const WrittenWords words = corpus.written(sentence + 1);
        const Span first{0, std::min(words.size(), mostWords)};
        context.after = gapBefore(sentence + 1) + words.text(first) + (first.end < words.size() ? "…" : "");
    }
    return context;
}

std::vector<Span> stretchesOf(const Concordance& concordance, std::size_t hit, std::uint32_t sentenceLength) {
    const Span words = concordance.hits[hit].words;
    std::vector<Span> stretches{{0, words.begin}};
    for (const Span filler : concordance.fillers(hit)) {
        stretches.insert(stretches.end(), {{stretches.back().end, filler.begin}, filler});
    }
    stretches.insert(stretches.end(), {{stretches.back().end, words.end}, {words.end, sentenceLength}});
    return stretches;
}

std::vector<Example> examplesOf(const Corpus& corpus, const Concordance& concordance,
                                std::span<const std::uint32_t> hits) {
    std::vector<Example> examples;
    for (const std::uint32_t hit : hits) {
        const WrittenWords words = corpus.written(concordance.hits[hit].sentence);
        const std::vector<Span> stretches = stretchesOf(concordance, hit, words.size());
        Example& example =
            examples.emplace_back(Example{{}, citation(corpus, concordance.hits[hit].sentence)});
        std::uint32_t begin = 0;
        for (std::size_t index = 0; index < stretches.size(); ++index) {
            const bool isAnchor = index % 2 == 1;
            if (const std::uint32_t end = words.cutBefore(stretches[index].end, isAnchor); end > begin) {
                example.pieces.push_back({words.text().substr(begin, end - begin), isAnchor});
                begin = end;
            }
        }
    }
    return examples;
}

std::string examplesFile(std::span<const Example> examples, const std::filesystem::path& path) {
    return fileEnding(path) == ".tex" ? latexDocument(latexExamples(examples)) : numberedExamples(examples);
}

std::vector<std::uint32_t> includedHits(const Concordance& concordance) {
    std::vector<std::uint32_t> hits = indices(concordance.hits.size());
    std::erase_if(hits, [&](std::uint32_t hit) { return concordance.hits[hit].isExcluded; });
    return hits;
}

} // namespace sukima
