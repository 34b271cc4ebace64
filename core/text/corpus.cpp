#include "core/text/corpus.h"

#include "core/support/error.h"
#include "core/support/limits.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace sukima {
namespace {

SourceId latestSource(const Corpus& corpus) {
    return corpus.sources.empty() ? 0 : corpus.sources.back().id;
}

SentenceId nextSentenceId(const Corpus& corpus) {
    return std::max(corpus.lastSentenceId, corpus.origins.empty() ? 0 : corpus.origins.back().id) + 1;
}

std::uint32_t tripleWord(Corpus& corpus, std::string_view word) {
    return corpus.tripleWords.add(ordinarySpelling(word));
}

bool hasLettersOutsideWords(const WrittenText& written) {
    std::uint32_t end = 0;
    for (const Place place : written.places) {
        if (place.begin > end && anyCharacter(textAt(written.text, {end, place.begin}), isLetterOrDigit)) {
            return true;
        }
        end = place.end;
    }
    return anyCharacter(std::string_view(written.text).substr(end), isLetterOrDigit);
}

/// Ends the row of words and records where it is from.
void closeWords(Corpus& corpus, std::uint32_t line, std::uint32_t paragraph, std::string_view fields) {
    if (corpus.sentences.size() >= limits::sentences || corpus.wordCount() > limits::corpusWords) {
        throw Error(Message::tr("A project holds at most %1 sentences and %2 words.")
                        .arg(limits::sentences)
                        .arg(limits::corpusWords));
    }
    corpus.sentences.closeRow();
    corpus.origins.push_back({nextSentenceId(corpus), latestSource(corpus), line,
                              fields.empty() ? noIndex : corpus.metadata.add(fields), paragraph});
}

} // namespace

std::vector<SetAside> setAsideIn(std::span<const Source> sources) {
    std::vector<SetAside> all;
    for (const Source& source : sources) {
        all.insert(all.end(), source.setAside->begin(), source.setAside->end());
    }
    return all;
}

Sentence Corpus::sentence(std::uint32_t index) const {
    Sentence words;
    words.reserve(sentences[index].size());
    for (const WordId id : sentences[index]) {
        words.push_back(lexicon.word(id));
    }
    return words;
}

std::vector<std::string> Corpus::forms(std::uint32_t index) const {
    return forms(index, {0, size32(sentences[index])});
}

std::vector<std::string> Corpus::forms(std::uint32_t index, Span span) const {
    std::vector<std::string> words;
    words.reserve(span.size());
    for (const WordId id : slice(sentences[index], span)) {
        words.emplace_back(lexicon.form(id));
    }
    return words;
}

std::string_view Corpus::metadataOf(std::uint32_t index) const {
    return origins[index].metadata == noIndex ? std::string_view() : metadata[origins[index].metadata];
}

bool Corpus::hasForms(std::uint32_t index, std::span<const Word> words) const {
    return std::ranges::equal(sentences[index], words,
                              [&](WordId id, const Word& word) { return lexicon.form(id) == word.form; });
}

SentenceRecord Corpus::record(std::uint32_t index) const {
    return {
        sentence(index), texts.written(index),     origins[index].line,           Fields(metadataOf(index)),
        trees[index],    origins[index].paragraph, origins[index].followsDirectly};
}

WrittenWords Corpus::written(std::uint32_t index) const {
    return {texts.written(index), forms(index)};
}

WrittenWords Corpus::written(std::span<const Word> words, std::string_view typed) const {
    std::vector<std::string> wanted = formsOf(words);
    if (!typed.empty() && splitAtSpaces(typed).size() != words.size()) {
        if (std::optional<WrittenText> aligned = alignWords(trim(typed), wanted);
            aligned && !hasLettersOutsideWords(*aligned)) {
            return {std::move(*aligned), std::move(wanted)};
        }
    }
    const auto formOf = [&](WordId id) { return lexicon.form(id); };
    for (std::uint32_t index = 0; index < sentences.size(); ++index) {
        if (std::ranges::equal(sentences[index], wanted, {}, formOf)) {
            return written(index);
        }
    }
    return WrittenWords::joined(std::move(wanted), sources.empty() ? "" : sources.front().language);
}

Span Corpus::sentencesOf(SourceId id) const {
    const auto found = std::ranges::equal_range(origins, id, {}, &SentenceOrigin::source);
    const auto first = static_cast<std::uint32_t>(found.begin() - origins.begin());
    return {first, first + size32(found)};
}

std::vector<Field> Corpus::fieldsOf(std::uint32_t index) const {
    std::vector<Field> fields = listFields(metadataOf(index));
    if (!sources.empty()) {
        for (const Field& field : listFields(source(origins[index].source).fields.lines())) {
            if (!findField(metadataOf(index), field.name)) {
                fields.push_back(field);
            }
        }
    }
    return fields;
}

std::optional<std::uint32_t> Corpus::indexOf(SentenceId id) const {
    const auto found = std::ranges::lower_bound(origins, id, {}, &SentenceOrigin::id);
    if (found == origins.end() || found->id != id) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(found - origins.begin());
}

const Source& Corpus::source(SourceId id) const {
    return *std::ranges::lower_bound(sources, id, {}, &Source::id);
}

TripleText Corpus::text(const Triple& triple) const {
    return {std::string(tripleWords[triple.subject]), std::string(tripleWords[triple.verb]),
            std::string(tripleWords[triple.object]), triple.subjectIsTopic};
}

std::vector<TripleText> Corpus::triplesOf(std::uint32_t index) const {
    std::vector<TripleText> found;
    for (const Triple& triple : triples) {
        if (triple.sentence == origins[index].id) {
            found.push_back(text(triple));
        }
    }
    return found;
}

std::uint64_t Corpus::checksum() const {
    std::vector<std::uint64_t> hashes(lexicon.size());
    for (WordId id = 0; id < lexicon.size(); ++id) {
        hashes[id] = extendHash(hashText(lexicon.form(id)),
                                hashText(lexicon.lemma(id)) + static_cast<unsigned>(lexicon.tag(id)));
    }
    std::uint64_t hash = 0;
    for (std::uint32_t index = 0; index < sentences.size(); ++index) {
        std::uint64_t sentenceHash = 0;
        for (const WordId id : sentences[index]) {
            sentenceHash = sentenceHash * 31 + hashes[id];
        }
        hash = extendHash(hash, sentenceHash);
    }
    return hash;
}

void Corpus::closeSentence(const WrittenText& written, std::uint32_t line, std::uint32_t paragraph,
                           std::string_view fields, const SyntaxTree& tree) {
    closeWords(*this, line, paragraph, fields);
    texts.add(written);
    trees.add(tree);
}

void Corpus::add(const SentenceRecord& sentence) {
    for (const Word& word : sentence.words) {
        sentences.push(lexicon.add(word.form, word.lemma, word.tag));
    }
    closeSentence(sentence.written, sentence.line, sentence.paragraph, sentence.fields.lines(),
                  sentence.tree);
    origins.back().followsDirectly = sentence.followsDirectly;
}

void Corpus::addSentence(std::span<const Word> words, std::uint32_t line, std::string_view fields) {
    add({.words = {words.begin(), words.end()},
         .written = joinWords(formsOf(words), sources.empty() ? "" : sources.back().language),
         .line = line,
         .fields = Fields(fields),
         .paragraph = origins.empty() ? 0 : origins.back().paragraph + 1});
}

Triple Corpus::tripleIn(std::uint32_t index, const TripleText& triple) {
    return {tripleWord(*this, triple.subject),
            tripleWord(*this, triple.verb),
            tripleWord(*this, triple.object),
            1,
            origins[index].source,
            origins[index].id,
            triple.subjectIsTopic};
}

void Corpus::addTriple(const TripleText& triple) {
    triples.push_back(tripleIn(sentences.size() - 1, triple));
}

void Corpus::addTripleRow(std::string_view subject, std::string_view verb, std::string_view object,
                          std::uint32_t count) {
    triples.push_back({tripleWord(*this, subject), tripleWord(*this, verb), tripleWord(*this, object), count,
                       latestSource(*this)});
}

void Corpus::addSource(Source source) {
    source.id = std::max(lastSourceId, latestSource(*this)) + 1;
    sources.push_back(std::move(source));
}

void Corpus::append(const Corpus& other) {
    std::vector<WordId> wordIds(other.lexicon.size());
    for (WordId id = 0; id < other.lexicon.size(); ++id) {
        wordIds[id] = lexicon.add(other.lexicon.form(id), other.lexicon.lemma(id), other.lexicon.tag(id),
                                  other.lexicon.count(id));
    }
    const SentenceId firstId = nextSentenceId(*this);
    for (std::uint32_t index = 0; index < other.sentences.size(); ++index) {
        for (const WordId id : other.sentences[index]) {
            sentences.push(wordIds[id]);
        }
        closeWords(*this, other.origins[index].line, other.origins[index].paragraph, other.metadataOf(index));
        origins.back().followsDirectly = other.origins[index].followsDirectly;
        texts.addFrom(other.texts, index);
        trees.addFrom(other.trees, index);
    }
    std::vector<std::uint32_t> tripleIds(other.tripleWords.size());
    for (std::uint32_t id = 0; id < tripleIds.size(); ++id) {
        tripleIds[id] = tripleWords.add(other.tripleWords[id]);
    }
    for (const Triple& triple : other.triples) {
        const std::optional<std::uint32_t> index = other.indexOf(triple.sentence);
        triples.push_back({tripleIds[triple.subject], tripleIds[triple.verb], tripleIds[triple.object],
                           triple.count, latestSource(*this), index ? firstId + *index : noIndex,
                           triple.subjectIsTopic});
    }
}

void Corpus::removeSentences(const std::function<bool(std::uint32_t)>& isChosen) {
    Jagged<WordId> keptSentences;
    std::vector<SentenceOrigin> keptOrigins;
    SentenceTexts keptTexts;
    SentenceTrees keptTrees;
    for (std::uint32_t index = 0; index < sentences.size(); ++index) {
        if (isChosen(index)) {
            for (const WordId id : sentences[index]) {
                lexicon.removeOccurrence(id);
            }
        } else {
            keptSentences.addRow(sentences[index]);
            const bool followsKept = !keptOrigins.empty() && keptOrigins.back().id == origins[index - 1].id;
            keptOrigins.push_back(origins[index]);
            keptOrigins.back().followsDirectly = origins[index].followsDirectly && followsKept;
            keptTexts.addFrom(texts, index);
            keptTrees.addFrom(trees, index);
        }
    }
    sentences = std::move(keptSentences);
    origins = std::move(keptOrigins);
    texts = std::move(keptTexts);
    trees = std::move(keptTrees);
    std::erase_if(triples, [&](const Triple& triple) {
        return triple.sentence != noIndex && !indexOf(triple.sentence);
    });
}

void Corpus::removeSources(const std::set<SourceId>& ids) {
    removeSentences([&](std::uint32_t index) { return ids.contains(origins[index].source); });
    std::erase_if(triples, [&](const Triple& triple) { return ids.contains(triple.source); });
    std::erase_if(sources, [&](const Source& source) { return ids.contains(source.id); });
}

void Corpus::dropUnusedWordsSince(Lexicon earlier, std::uint32_t earlierSentences) {
    std::vector<WordId> ids(lexicon.size(), noIndex);
    for (WordId& word : sentences.values().subspan(sentences.start(earlierSentences))) {
        if (ids[word] == noIndex) {
            ids[word] = earlier.add(lexicon.form(word), lexicon.lemma(word), lexicon.tag(word), 0);
            earlier.setCount(ids[word], lexicon.count(word));
        }
        word = ids[word];
    }
    lexicon = std::move(earlier);
}

void Corpus::setFields(std::uint32_t index, const Fields& fields) {
    origins[index].metadata = fields.empty() ? noIndex : metadata.add(fields.lines());
}

void Corpus::replaceSentence(std::uint32_t index, std::span<const Word> words, const WrittenText& written,
                             const SyntaxTree& tree, std::span<const TripleText> newTriples) {
    for (const WordId id : sentences[index]) {
        lexicon.removeOccurrence(id);
    }
    std::vector<WordId> ids;
    for (const Word& word : words) {
        ids.push_back(lexicon.add(word.form, word.lemma, word.tag));
    }
    sentences.replaceRow(index, ids);
    texts.replace(index, written);
    trees.replace(index, tree);
    std::erase_if(triples, [&](const Triple& triple) { return triple.sentence == origins[index].id; });
    for (const TripleText& triple : newTriples) {
        triples.push_back(tripleIn(index, triple));
    }
}

} // namespace sukima
