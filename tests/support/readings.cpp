#include "tests/support/readings.h"

#include "core/text/unicode.h"
#include "tests/support/fixtures.h"

namespace sukima::test {
namespace {

QString listed(std::span<const std::string> items, std::string_view separator = " | ") {
    return QString::fromStdString(join(items, separator));
}

std::string describedWord(const Word& word) {
    return word.form + (word.lemma == word.form ? "" : '/' + word.lemma) + '/' +
           std::string(nameOf(word.tag));
}

} // namespace

QString writtenOf(const Reading& reading) {
    return writtenLines(reading.corpus).join(" | ");
}

QString analysisOf(const Reading& reading) {
    std::vector<std::string> sentences;
    for (std::uint32_t index = 0; index < reading.corpus.sentences.size(); ++index) {
        std::vector<std::string> words;
        for (const Word& word : reading.corpus.sentence(index)) {
            words.push_back(describedWord(word));
        }
        sentences.push_back(join(words));
    }
    return listed(sentences);
}

QString treeOf(const Corpus& corpus, std::uint32_t index) {
    std::vector<std::string> words;
    std::ranges::transform(corpus.sentence(index), std::back_inserter(words), describedWord);
    const std::vector<Dependency> tree = corpus.trees[index].dependencies;
    for (std::size_t at = 0; at < tree.size(); ++at) {
        words[at] += '/' + tree[at].relation + '>' + std::to_string(numberedHead(tree[at].head));
    }
    return listed(words, " ");
}

Shared<Corpus> asImported(const Reading& reading) {
    ImportReport report;
    return addReadings({}, {reading}, false, report, unwatched()).corpus;
}

QString triplesOf(const Corpus& corpus) {
    std::vector<std::string> triples;
    for (const Triple& triple : corpus.triples) {
        const TripleText text = corpus.text(triple);
        triples.push_back(join(std::array{text.subject, text.verb, text.object}));
    }
    return listed(triples);
}

QString triplesOf(const Reading& reading) {
    return triplesOf(*asImported(reading));
}

QString asidesOf(const Reading& reading) {
    std::vector<std::string> asides;
    for (const SetAside& aside : reading.setAside) {
        asides.push_back(aside.reason.text() + ": " + aside.text);
    }
    return listed(asides);
}

QString fieldsAt(const Reading& reading, std::uint32_t sentence) {
    std::vector<std::string> fields;
    for (const std::string_view lines :
         {reading.corpus.metadataOf(sentence), std::string_view(reading.source.fields.lines())}) {
        for (const Field& field : listFields(lines)) {
            fields.push_back(std::string(field.name).append("=").append(field.value));
        }
    }
    return listed(fields, "; ");
}

std::uint32_t firstParagraphSize(const Corpus& corpus) {
    return static_cast<std::uint32_t>(
        std::ranges::count(corpus.origins, corpus.origins.at(0).paragraph, &SentenceOrigin::paragraph));
}

} // namespace sukima::test
