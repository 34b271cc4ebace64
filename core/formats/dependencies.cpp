#include "core/formats/dependencies.h"

#include "core/support/ordering.h"

namespace sukima {

std::optional<std::vector<Span>> subtreeSpans(std::span<const std::uint32_t> governors,
                                              std::span<const Span> units) {
    std::vector<std::uint32_t> waiting(units.size());
    for (const std::uint32_t governor : governors) {
        if (governor != noIndex && governor >= units.size()) {
            return std::nullopt;
        }
        if (governor != noIndex) {
            ++waiting[governor];
        }
    }
    std::vector<Span> hulls(units.begin(), units.end());
    std::vector<std::uint32_t> sizes;
    std::vector<std::uint32_t> ready;
    for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
        sizes.push_back(units[unit].size());
        if (waiting[unit] == 0) {
            ready.push_back(unit);
        }
    }
    std::vector<Span> spans;
    for (std::size_t next = 0; next < ready.size(); ++next) {
        const std::uint32_t unit = ready[next];
        if (hulls[unit].size() == sizes[unit] && sizes[unit] > 0) {
            spans.push_back(hulls[unit]);
        }
        if (const std::uint32_t governor = governors[unit]; governor != noIndex) {
            hulls[governor] = {std::min(hulls[governor].begin, hulls[unit].begin),
                               std::max(hulls[governor].end, hulls[unit].end)};
            sizes[governor] += sizes[unit];
            if (--waiting[governor] == 0) {
                ready.push_back(governor);
            }
        }
    }
    sortUnique(spans);
    return ready.size() == units.size() ? std::optional(spans) : std::nullopt;
}

void AnalysedSentence::startPhrase(std::string_view dependency) {
    // "3D", "-1D", "2DX": the governor's number, then the kind of relation.
    phrases.push_back(
        {{size32(morphemes), size32(morphemes)},
         wholeNumber(dependency.substr(0, dependency.find_first_not_of("0123456789"))).value_or(noIndex)});
}

void AnalysedSentence::add(Morpheme morpheme, std::uint32_t lineNumber) {
    line = morphemes.empty() ? lineNumber : line;
    morphemes.push_back(morpheme);
    if (!phrases.empty()) {
        phrases.back().morphemes.end = size32(morphemes);
    }
}

void AnalysedSentence::moveTo(Reading& reading, const ImportOptions& options,
                              std::optional<std::vector<TripleText>> triples) {
    const AnalysedSentence sentence = std::exchange(*this, {});
    // The file's own words are kept unless longer units were asked for.
    const bool joins = options.words == WordBoundaries::Long || options.words == WordBoundaries::Strict;
    const Segmenter units{joins ? named<Segmentation>(nameOf(options.words)).value()
                                : Segmentation::JapaneseShort};
    if (!reading.addSentence(units.wordsOf(sentence.morphemes), sentence.line)) {
        return;
    }
    if (!triples) {
        triples = sentence.phrases.empty() ? extractJapaneseTriples(sentence.morphemes)
                                           : triplesFromDependencies(sentence.morphemes, sentence.phrases);
    }
    for (const TripleText& triple : *triples) {
        reading.corpus.addTriple(triple);
    }
    if (sentence.phrases.empty() || joins) {
        return;
    }
    std::vector<std::uint32_t> governors;
    std::vector<Span> spans;
    for (const Bunsetsu& phrase : sentence.phrases) {
        governors.push_back(phrase.governor);
        spans.push_back(phrase.morphemes);
    }
    reading.trees.resize(reading.corpus.sentences.size());
    reading.trees.back() = subtreeSpans(governors, spans).value_or(std::vector<Span>());
}

} // namespace sukima
