#include "core/store/tables.h"
#include "core/store/text_tables.h"
#include "core/support/limits.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

namespace sukima::tables {
namespace {

/// Far more words than a corpus within the limits has, even with the gaps that removals leave.
constexpr std::uint32_t mostWordIds = 50'000'000;
constexpr std::uint32_t greatestId = UINT32_MAX / 2;

/// `withoutLanguage` gets the sources for which format 1 recorded none.
std::vector<Source> loadSources(SQLite::Database& database, std::vector<SourceId>& withoutLanguage,
                                Repairs& repairs) {
    std::vector<Source> sources;
    repairs.forEachRow(database, "source", [&](sql::Rows& row) {
        sources.push_back({.id = row.below(greatestId),
                           .name = row.string(),
                           .format = row.string(),
                           .encoding = row.string(),
                           .cameSplit = row.flag(),
                           .segmenter = {row.choice<Segmentation>(), row.string(), row.lines()},
                           .checksum = row.bits(),
                           .file = {row.bits(), row.bits()},
                           .options = row.options()});
        if (row.isNull()) {
            withoutLanguage.push_back(sources.back().id);
        }
        sources.back().language = row.string();
        sources.back().fields = Fields(row.text());
        sources.back().keepsTriples = row.flag();
    });
    return sources;
}

std::string languageOfWords(const Corpus& corpus, const Source& source) {
    constexpr std::uint32_t sampleSize = 300;
    if (source.segmenter.usesMecab()) {
        return "ja";
    }
    const Span sentences = corpus.sentencesOf(source.id);
    std::string sample;
    for (std::uint32_t index = sentences.begin; index < sentences.end;
         index += sentences.size() / sampleSize + 1) {
        sample += runningText(corpus.forms(index)) + '\n';
    }
    return proposeLanguage(sample);
}

/// Text whose source is lost gets a new one.
void provideSource(Corpus& corpus, SourceId id, Repairs& repairs) {
    const auto place = std::ranges::lower_bound(corpus.sources, id, {}, &Source::id);
    if (place == corpus.sources.end() || place->id != id) {
        const Source& made =
            *corpus.sources.insert(place, {id, "#" + std::to_string(id), "text", "UTF-8", true});
        repairs.note(Message::tr("The name of a source is lost. Its text is now under “%1”.").arg(made.name));
    }
}

/// For each id in the file, the word's id in the lexicon, or noIndex if the file has no such word.
std::vector<WordId> loadWords(SQLite::Database& database, LoadedCorpus& loaded, Repairs& repairs,
                              Progress& progress) {
    Lexicon& lexicon = loaded.corpus.lexicon;
    std::vector<WordId> ids;
    repairs.forEachRow(database, "word", [&](sql::Rows& row) {
        progress.check();
        const WordId stored = row.below(mostWordIds);
        const std::string_view form = row.text();
        const std::string_view lemma = row.text();
        const auto tag = row.choice<PartOfSpeech>();
        const std::uint32_t count = form.empty() ? 0 : row.below(limits::corpusWords + 1);
        const WordId id =
            form.empty() ? lexicon.addUnused() : lexicon.add(form, lemma.empty() ? form : lemma, tag, count);
        loaded.isAsSaved = loaded.isAsSaved && id == stored;
        ids.resize(stored + 1, noIndex);
        ids[stored] = form.empty() ? noIndex : id;
    });
    return ids;
}

/// A count that differs from the sentences' shows that words were renumbered under them.
void recountWords(LoadedCorpus& loaded, Repairs& repairs) {
    Corpus& corpus = loaded.corpus;
    std::vector<std::uint32_t> counts(corpus.lexicon.size());
    for (const WordId word : corpus.sentences.values()) {
        ++counts[word];
    }
    std::vector<bool> isOverused(counts.size());
    for (WordId word = 0; word < counts.size(); ++word) {
        isOverused[word] = counts[word] > corpus.lexicon.count(word);
        loaded.isAsSaved = loaded.isAsSaved && counts[word] == corpus.lexicon.count(word);
        corpus.lexicon.setCount(word, counts[word]);
    }
    if (loaded.isAsSaved) {
        return;
    }
    std::map<SourceId, std::uint32_t> doubtful;
    for (std::uint32_t index = 0; index < corpus.sentences.size(); ++index) {
        if (std::ranges::any_of(corpus.sentences[index], [&](WordId word) { return isOverused[word]; })) {
            ++doubtful[corpus.origins[index].source];
        }
    }
    for (const auto& [source, count] : doubtful) {
        repairs.note(
            Message::tr("Sentences of %1 that may have wrong words: %2. Check them against the file, or "
                        "import it afresh.")
                .arg(corpus.source(source).name)
                .arg(count));
    }
}

StoredSpacings loadSentences(SQLite::Database& database, std::span<const WordId> wordIds, Corpus& corpus,
                             Repairs& repairs, Progress& progress) {
    // Rows that no sentence uses any more are deleted, so the ids have gaps.
    KeyMap<std::uint32_t> metadataIds;
    repairs.forEachRow(database, "metadata", [&](sql::Rows& row) {
        const std::uint32_t id = row.below();
        metadataIds[id] = corpus.metadata.add(row.text());
    });
    StoredSpacings spacings;
    std::vector<WordId> words;
    repairs.forEachRow(database, "sentence", [&](sql::Rows& row) {
        progress.check();
        SentenceOrigin origin{row.below(greatestId), row.below(greatestId), row.below()};
        words.clear();
        std::size_t bytes = 0;
        for (const WordId stored : row.numbers(wordIds.size())) {
            requireIntact(wordIds[stored] != noIndex);
            words.push_back(wordIds[stored]);
            bytes += corpus.lexicon.form(words.back()).size() + 1;
        }
        origin.metadata = valueOr(metadataIds, row.belowOrNull(), noIndex);
        const bool hasSpacing = !row.isNull();
        const std::string_view spacing = row.blob();
        // Format 1 knew no paragraphs, so each sentence has its own.
        const std::uint32_t paragraph = row.belowOrNull();
        origin.paragraph = paragraph == noIndex ? origin.id : paragraph;
        origin.followsDirectly = row.flag();
        requireIntact(!words.empty() && words.size() <= limits::sentenceWords &&
                      bytes <= SentenceTexts::mostBytes &&
                      (corpus.origins.empty() || corpus.origins.back().id < origin.id));
        provideSource(corpus, origin.source, repairs);
        corpus.sentences.addRow(words);
        corpus.origins.push_back(origin);
        spacings.add(hasSpacing ? std::optional(spacing) : std::nullopt);
    });
    return spacings;
}

void saveWords(SQLite::Database& database, const Lexicon& before, const Lexicon& after, Progress& progress) {
    sql::Command put(database, "REPLACE INTO word VALUES (?, ?, ?, ?, ?)");
    sql::Command(database, "DELETE FROM word WHERE id >= ?")(after.size());
    for (WordId id = 0; id < after.size(); ++id) {
        progress.check();
        if (id < before.size() && before.count(id) == after.count(id) && before.word(id) == after.word(id)) {
            continue;
        }
        // A word that is no longer used keeps its number but not its spelling: what the user removed must not
        // stay in the file.
        const bool isUsed = after.count(id) > 0;
        put(id, isUsed ? after.form(id) : "",
            isUsed && after.lemma(id) != after.form(id) ? std::optional(after.lemma(id)) : std::nullopt,
            isUsed ? nameOf(after.tag(id)) : "", after.count(id));
    }
}

bool isSameSentence(const Corpus& before, std::uint32_t old, const Corpus& after, std::uint32_t index) {
    return std::ranges::equal(before.sentences[old], after.sentences[index]) &&
           before.origins[old].source == after.origins[index].source &&
           before.origins[old].line == after.origins[index].line &&
           before.origins[old].paragraph == after.origins[index].paragraph &&
           before.origins[old].followsDirectly == after.origins[index].followsDirectly &&
           before.metadataOf(old) == after.metadataOf(index) &&
           before.texts.isSame(old, after.texts, index) && before.trees.isSame(old, after.trees, index);
}

void saveSentences(SQLite::Database& database, const Corpus& before, const Corpus& after,
                   Progress& progress) {
    sql::Command remove(database, "DELETE FROM sentence WHERE id = ?");
    sql::Command put(database, "REPLACE INTO sentence VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    SentenceTextWriter texts(database);
    sql::Command putMetadata(database, "INSERT INTO metadata (text) VALUES (?)");
    std::vector<std::optional<std::int64_t>> metadataRows(after.metadata.size());
    std::uint32_t old = 0;
    bool hasRemoved = false;
    const auto removeBefore = [&](SentenceId id) {
        for (; old < before.origins.size() && before.origins[old].id < id; ++old, hasRemoved = true) {
            progress.check();
            remove(before.origins[old].id);
            texts.remove(before.origins[old].id);
        }
    };
    for (std::uint32_t index = 0; index < after.origins.size(); ++index) {
        progress.advance();
        const SentenceOrigin& origin = after.origins[index];
        removeBefore(origin.id);
        if (old < before.origins.size() && before.origins[old].id == origin.id) {
            const bool isSame = isSameSentence(before, old, after, index);
            ++old;
            if (isSame) {
                continue;
            }
            hasRemoved = true;
            texts.remove(origin.id);
        }
        if (origin.metadata != noIndex && !metadataRows[origin.metadata]) {
            putMetadata(after.metadataOf(index));
            metadataRows[origin.metadata] = database.getLastInsertRowid();
        }
        put(origin.id, origin.source, origin.line, sql::numberList(after.sentences[index]),
            origin.metadata == noIndex ? std::nullopt : metadataRows[origin.metadata],
            texts.put(after, index), origin.paragraph, origin.followsDirectly);
    }
    removeBefore(noIndex);
    if (hasRemoved) {
        database.exec("DELETE FROM metadata WHERE id NOT IN (SELECT metadata FROM sentence WHERE metadata IS "
                      "NOT NULL)");
    }
}

void saveTriples(SQLite::Database& database, const Corpus& before, const Corpus& after, Progress& progress) {
    const auto fields = [](const Corpus& corpus, std::size_t index) {
        const Triple& triple = corpus.triples[index];
        return std::tuple(index, corpus.tripleWords[triple.subject], corpus.tripleWords[triple.verb],
                          corpus.tripleWords[triple.object], triple.count, triple.source,
                          sql::nullIfNone(triple.sentence), triple.subjectIsTopic);
    };
    std::size_t same = 0;
    while (same < std::min(before.triples.size(), after.triples.size()) &&
           fields(before, same) == fields(after, same)) {
        ++same;
    }
    sql::Command(database, "DELETE FROM triple WHERE id >= ?")(same);
    sql::Command put(database, "INSERT INTO triple VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    for (std::size_t index = same; index < after.triples.size(); ++index) {
        progress.check();
        std::apply(put, fields(after, index));
    }
}

} // namespace

LoadedCorpus loadCorpus(SQLite::Database& database, bool withSentences, Repairs& repairs,
                        Progress& progress) {
    std::vector<SourceId> withoutLanguage;
    LoadedCorpus loaded{{loadSources(database, withoutLanguage, repairs)}};
    Corpus& corpus = loaded.corpus;
    const std::vector<WordId> wordIds = loadWords(database, loaded, repairs, progress);
    if (withSentences) {
        const StoredSpacings spacings = loadSentences(database, wordIds, corpus, repairs, progress);
        recountWords(loaded, repairs);
        for (Source& source : corpus.sources) {
            if (std::ranges::binary_search(withoutLanguage, source.id)) {
                source.language = languageOfWords(corpus, source);
            }
        }
        loadTexts(database, spacings, corpus, repairs, progress);
        loadSentenceTrees(database, corpus, repairs, progress);
        loadSetAside(database, corpus, repairs, progress);
    }
    if (!loaded.isAsSaved) {
        repairs.note(Message::tr("The vocabulary did not agree with the sentences, and was counted again."));
    }
    return loaded;
}

void loadTriples(SQLite::Database& database, Corpus& corpus, Repairs& repairs, Progress& progress) {
    Vocabulary& words = corpus.tripleWords;
    bool hasGap = false;
    repairs.forEachRow(database, "triple", [&](sql::Rows& row) {
        progress.check();
        const std::uint32_t id = row.below();
        const Triple triple{words.add(row.text()),
                            words.add(row.text()),
                            words.add(row.text()),
                            row.below(limits::tripleCount + 1),
                            row.below(greatestId),
                            row.belowOrNull(),
                            row.flag()};
        requireIntact(triple.count > 0);
        provideSource(corpus, triple.source, repairs);
        hasGap = hasGap || id != corpus.triples.size();
        corpus.triples.push_back(triple);
    });
    if (hasGap) {
        repairs.note(Message::tr("Some triples are missing."));
    }
}

void saveCorpus(SQLite::Database& database, const Corpus& before, const Corpus& after, Progress& progress) {
    progress.begin(Message::tr("Saving the corpus"), after.origins.size());
    database.exec("DELETE FROM source");
    sql::Command put(database, "INSERT INTO source VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Source& source : after.sources) {
        put(source.id, source.name, source.format, source.encoding, source.cameSplit,
            nameOf(source.segmenter.kind), source.segmenter.dictionary,
            join(source.segmenter.keptWhole, "\n"), source.checksum, source.file.place, source.file.bytes,
            sql::optionLines(source.options), source.language, source.fields.lines(), source.keepsTriples);
    }
    saveSetAside(database, before, after, progress);
    saveWords(database, before.lexicon, after.lexicon, progress);
    saveSentences(database, before, after, progress);
    saveTriples(database, before, after, progress);
}

} // namespace sukima::tables
