#pragma once

#include "core/support/error.h"
#include "core/support/shared.h"
#include "core/text/fields.h"
#include "core/text/lexicon.h"
#include "core/text/segmenter.h"
#include "core/text/sentence_texts.h"
#include "core/text/sentence_trees.h"
#include "core/text/written_words.h"

#include <functional>
#include <map>
#include <set>

namespace sukima {

/// These ids outlive edits to the corpus; positions in it do not.
using SourceId = std::uint32_t;
using SentenceId = std::uint32_t;

/// Recognises a file that was read, so that nothing is written over it. It holds no path, which would tell
/// others about the user's disk. Both are 0 for pasted text and where they were never recorded.
struct FileIdentity {
    std::uint64_t place = 0; ///< A hash of its full path.
    std::uint64_t bytes = 0;

    bool operator==(const FileIdentity&) const = default;
};

/// Something in a file that did not become a sentence or a triple.
struct SetAside {
    std::string source;
    std::uint32_t line = 0; ///< 0: the whole file.
    Message reason;
    std::string text; ///< Whole, as written; it may have several lines.
};

/// One imported file or pasted text.
struct Source {
    SourceId id = 0;
    std::string name;
    std::string format;
    std::string encoding;
    bool cameSplit = false; ///< If so, `segmenter` is the one that best reproduces its words.
    Segmenter segmenter;
    std::uint64_t checksum = 0; ///< Of its text, to notice a second import.
    FileIdentity file;
    /// The further reading options that were given, by their names on the command line.
    std::map<std::string, std::string> options;
    std::string language; ///< See language.h.
    Fields fields;        ///< They hold for each of its sentences that has no field of the same name.
    Shared<std::vector<SetAside>> setAside = share(std::vector<SetAside>());
    /// Its triples come from trees that release 0.1.0 read and did not keep. No analysis replaces them.
    bool keepsTriples = false;

    bool operator==(const Source&) const = default;
};

std::vector<SetAside> setAsideIn(std::span<const Source> sources);

struct SentenceOrigin {
    SentenceId id = 0;
    SourceId source = 0;
    std::uint32_t line = 0;
    std::uint32_t metadata = noIndex; ///< Into Corpus::metadata.
    std::uint32_t paragraph = 0;      ///< Neighbours in one source with the same number share a paragraph.
    bool followsDirectly = false;     ///< No white space lies between it and the sentence before.
};

/// All that a corpus knows of one sentence.
struct SentenceRecord {
    Sentence words;
    WrittenText written;
    std::uint32_t line = 0;
    Fields fields;
    SyntaxTree tree;
    std::uint32_t paragraph = 0;
    bool followsDirectly = false;

    bool operator==(const SentenceRecord&) const = default;
};

/// A row of a triple table, or one occurrence in a sentence. Its words index Corpus::tripleWords.
struct Triple {
    std::uint32_t subject = 0;
    std::uint32_t verb = 0;
    std::uint32_t object = 0;
    std::uint32_t count = 1;
    SourceId source = 0;
    SentenceId sentence = noIndex;
    bool subjectIsTopic = false; ///< Marked by は or も, not が.
};

struct TripleText {
    std::string subject;
    std::string verb;
    std::string object;
    bool subjectIsTopic = false;

    auto operator<=>(const TripleText&) const = default;
};

/// Everything imported. Sources and sentences are in ascending order of id.
struct Corpus {
    std::vector<Source> sources;
    Lexicon lexicon;
    Jagged<WordId> sentences;
    std::vector<SentenceOrigin> origins; ///< One for each sentence.
    SentenceTexts texts;                 ///< One for each sentence.
    SentenceTrees trees;                 ///< One for each sentence, perhaps empty.
    Vocabulary metadata;                 ///< Each entry is what Fields::lines() gives.
    Vocabulary tripleWords;
    std::vector<Triple> triples;
    /// New ids lie above these as well as above those in use, so that a removed one is not given out again.
    SourceId lastSourceId = 0;
    SentenceId lastSentenceId = 0;

    [[nodiscard]] Sentence sentence(std::uint32_t index) const;
    [[nodiscard]] std::vector<std::string> forms(std::uint32_t index) const;
    [[nodiscard]] std::vector<std::string> forms(std::uint32_t index, Span span) const;
    [[nodiscard]] bool hasForms(std::uint32_t index, std::span<const Word> words) const;
    [[nodiscard]] SentenceRecord record(std::uint32_t index) const;
    [[nodiscard]] WrittenWords written(std::uint32_t index) const;
    /// Any sentence: as it was `typed` if that is more than its words between spaces, else as the corpus
    /// first has it, else joined. Takes time in proportion to the number of sentences.
    [[nodiscard]] WrittenWords written(std::span<const Word> words, std::string_view typed = {}) const;
    /// The indexes of a source's sentences, which are consecutive.
    [[nodiscard]] Span sentencesOf(SourceId id) const;
    /// The sentence's own fields, as Fields::lines() gives them.
    [[nodiscard]] std::string_view metadataOf(std::uint32_t index) const;
    /// The sentence's own fields, then those of its source.
    [[nodiscard]] std::vector<Field> fieldsOf(std::uint32_t index) const;
    [[nodiscard]] std::optional<std::uint32_t> indexOf(SentenceId id) const;
    [[nodiscard]] const Source& source(SourceId id) const;
    [[nodiscard]] TripleText text(const Triple& triple) const;
    /// Takes time in proportion to the number of triples.
    [[nodiscard]] std::vector<TripleText> triplesOf(std::uint32_t index) const;
    [[nodiscard]] std::uint32_t wordCount() const { return size32(sentences.values()); }
    /// Of the words in their order, with lemmas and tags. It does not depend on ids or sources.
    [[nodiscard]] std::uint64_t checksum() const;

    /// Ends the sentence whose words were pushed onto `sentences`. Its text and tree must fit them.
    void closeSentence(const WrittenText& written, std::uint32_t line, std::uint32_t paragraph,
                       std::string_view fields = {}, const SyntaxTree& tree = {});
    /// Its text and tree must fit its words.
    void add(const SentenceRecord& sentence);
    /// Adds words whose spacing is not known, as a paragraph of their own.
    void addSentence(std::span<const Word> words, std::uint32_t line, std::string_view fields = {});
    /// Numbers the words of a triple found in a sentence, without adding it.
    Triple tripleIn(std::uint32_t index, const TripleText& triple);
    /// Adds a triple found in the sentence added last.
    void addTriple(const TripleText& triple);
    void addTripleRow(std::string_view subject, std::string_view verb, std::string_view object,
                      std::uint32_t count);

    /// New sentences and triples belong to the source added last. Gives it an id.
    void addSource(Source source);
    /// Adds the sentences and triples of `other` under the source added last. Paragraphs keep their numbers.
    void append(const Corpus& other);
    /// Removes the chosen sentences, by index, with their triples.
    void removeSentences(const std::function<bool(std::uint32_t)>& isChosen);
    void removeSources(const std::set<SourceId>& ids);
    /// `earlier` is the lexicon as it was when the corpus had only its `earlierSentences`. Drops the words
    /// that were added since and are no longer used.
    void dropUnusedWordsSince(Lexicon earlier, std::uint32_t earlierSentences);
    void setFields(std::uint32_t index, const Fields& fields);
    /// Its text and tree must fit its words.
    void replaceSentence(std::uint32_t index, std::span<const Word> words, const WrittenText& written,
                         const SyntaxTree& tree, std::span<const TripleText> newTriples);
};

} // namespace sukima
