#include "core/store/text_tables.h"

#include "core/text/unicode.h"

namespace sukima::tables {
namespace {

constexpr char spaced = '1';
constexpr char closed = '0';

/// Nothing unless the forms and the spacing give the text.
std::optional<std::string> spacingOf(const Corpus& corpus, std::uint32_t index) {
    const std::string_view text = corpus.texts[index];
    const std::span<const WordId> words = corpus.sentences[index];
    std::string spacing;
    std::uint32_t end = 0;
    for (std::uint32_t at = 0; at < words.size(); ++at) {
        const Place place = corpus.texts.place(index, {at, at + 1});
        const bool isSpaced = at > 0 && place.begin == end + 1 && text[end] == ' ';
        if ((!isSpaced && place.begin != end) || textAt(text, place) != corpus.lexicon.form(words[at])) {
            return std::nullopt;
        }
        if (at > 0) {
            spacing += isSpaced ? spaced : closed;
        }
        end = place.end;
    }
    spacing.erase(spacing.rfind(spaced) + 1);
    return end == text.size() ? std::optional(std::move(spacing)) : std::nullopt;
}

void spellOut(const Corpus& corpus, std::uint32_t index, std::span<const char> gaps, WrittenText& written) {
    written.text.clear();
    written.places.clear();
    for (const WordId word : corpus.sentences[index]) {
        const std::size_t at = written.places.size();
        written.append(corpus.lexicon.form(word), at > 0 && at <= gaps.size() && gaps[at - 1] == spaced);
    }
}

/// Of all the words' occurrences, each with a space.
std::size_t spacedBytes(const Lexicon& lexicon) {
    std::size_t bytes = 0;
    for (WordId id = 0; id < lexicon.size(); ++id) {
        bytes += (lexicon.form(id).size() + 1) * lexicon.count(id);
    }
    return bytes;
}

void appendLine(std::string& lines, std::string_view line) {
    const std::size_t start = lines.size();
    lines += line;
    std::replace(lines.begin() + static_cast<std::ptrdiff_t>(start), lines.end(), '\n', ' ');
    lines += '\n';
}

/// Calls failDamaged() unless there are so many.
std::vector<std::string_view> exactLines(std::string_view text, std::size_t count) {
    std::vector<std::string_view> lines = splitAt(text, '\n');
    lines.pop_back();
    requireIntact(lines.size() == count);
    return lines;
}

/// Into a tree that is used again, since a corpus has millions of dependencies.
void readSentenceTree(sql::Rows& row, SyntaxTree& tree) {
    const std::span<const std::uint32_t> heads = row.numbers(limits::sentenceWords + 1);
    std::string_view relations = row.text();
    tree.dependencies.resize(heads.size());
    for (std::size_t at = 0; at < heads.size(); ++at) {
        const std::size_t end = relations.find('\n');
        requireIntact(end != std::string_view::npos);
        tree.dependencies[at].head = headFromNumber(heads[at]);
        tree.dependencies[at].relation = relations.substr(0, end);
        relations.remove_prefix(end + 1);
    }
    requireIntact(relations.empty());
    tree.constituents.clear();
    const std::vector<Span> phrases = row.spans();
    for (const std::string_view label : exactLines(row.text(), phrases.size())) {
        tree.constituents.push_back({phrases[tree.constituents.size()], std::string(label)});
    }
    tree.origin = row.choice<TreeOrigin>();
}

/// The index of the sentence that a row is about, which comes after the `done` ones.
std::uint32_t nextSentenceOf(sql::Rows& row, const Corpus& corpus, std::uint32_t done) {
    const std::optional<std::uint32_t> index = corpus.indexOf(row.below());
    requireIntact(index && *index >= done);
    return *index;
}

/// Whether the corpus has this source with the very same list.
bool hasSameSetAside(const Corpus& corpus, const Source& source) {
    const auto twin = std::ranges::lower_bound(corpus.sources, source.id, {}, &Source::id);
    return twin != corpus.sources.end() && twin->id == source.id && twin->setAside == source.setAside;
}

} // namespace

void StoredSpacings::add(std::optional<std::string_view> spacing) {
    gaps.addRow(spacing.value_or(""));
    isKnown.push_back(spacing.has_value());
}

void loadTexts(SQLite::Database& database, const StoredSpacings& spacings, Corpus& corpus, Repairs& repairs,
               Progress& progress) {
    corpus.texts.reserve(corpus.sentences.size(), corpus.wordCount(), spacedBytes(corpus.lexicon));
    WrittenText plain;
    const auto addPlainUpTo = [&](std::uint32_t end) {
        for (std::uint32_t index = corpus.texts.size(); index < end; ++index) {
            progress.check();
            if (spacings.isKnown[index]) {
                spellOut(corpus, index, spacings.gaps[index], plain);
            } else {
                plain = joinWords(corpus.forms(index), corpus.source(corpus.origins[index].source).language);
            }
            corpus.texts.add(plain);
        }
    };
    repairs.forEachRow(database, "written_sentence", [&](sql::Rows& row) {
        const std::uint32_t index = nextSentenceOf(row, corpus, corpus.texts.size());
        const WrittenText written{row.string(), row.spans()};
        requireIntact(written.text.size() <= SentenceTexts::mostBytes &&
                      written.fits(size32(corpus.sentences[index])));
        addPlainUpTo(index);
        corpus.texts.add(written);
    });
    addPlainUpTo(corpus.sentences.size());
}

void loadSentenceTrees(SQLite::Database& database, Corpus& corpus, Repairs& repairs, Progress& progress) {
    const auto addNoneUpTo = [&](std::uint32_t end) {
        while (corpus.trees.size() < end) {
            corpus.trees.add({});
        }
    };
    SyntaxTree tree;
    repairs.forEachRow(database, "sentence_tree", [&](sql::Rows& row) {
        progress.check();
        const std::uint32_t index = nextSentenceOf(row, corpus, corpus.trees.size());
        readSentenceTree(row, tree);
        requireIntact(tree.fits(size32(corpus.sentences[index])));
        addNoneUpTo(index);
        corpus.trees.add(tree);
    });
    addNoneUpTo(corpus.sentences.size());
}

void loadSetAside(SQLite::Database& database, Corpus& corpus, Repairs& repairs, Progress& progress) {
    std::map<SourceId, std::vector<SetAside>> lists;
    repairs.forEachRow(database, "set_aside", [&](sql::Rows& row) {
        progress.check();
        const SourceId source = row.below();
        requireIntact(std::ranges::binary_search(corpus.sources, source, {}, &Source::id));
        lists[source].push_back(
            {corpus.source(source).name, row.below(), Message::recalled(row.text()), row.string()});
    });
    for (Source& source : corpus.sources) {
        source.setAside = share(std::move(lists[source.id]));
    }
}

void saveSetAside(SQLite::Database& database, const Corpus& before, const Corpus& after, Progress& progress) {
    std::vector<SourceId> gone;
    for (const Source& source : before.sources) {
        if (!hasSameSetAside(after, source)) {
            gone.push_back(source.id);
        }
    }
    if (!gone.empty()) {
        sql::Command(database, "DELETE FROM set_aside WHERE source IN (SELECT value FROM json_each(?))")(
            sql::numberList(gone));
    }
    sql::Command put(database, "INSERT INTO set_aside VALUES (?, ?, ?, ?)");
    for (const Source& source : after.sources) {
        if (hasSameSetAside(before, source)) {
            continue;
        }
        for (const SetAside& item : *source.setAside) {
            progress.check();
            put(source.id, item.line, item.reason.text(), item.text);
        }
    }
}

SentenceTextWriter::SentenceTextWriter(SQLite::Database& database)
    : putText_(database, "REPLACE INTO written_sentence VALUES (?, ?, ?)"),
      putTree_(database, "REPLACE INTO sentence_tree VALUES (?, ?, ?, ?, ?, ?)"),
      removeText_(database, "DELETE FROM written_sentence WHERE sentence = ?"),
      removeTree_(database, "DELETE FROM sentence_tree WHERE sentence = ?") {}

std::optional<std::string> SentenceTextWriter::put(const Corpus& corpus, std::uint32_t index) {
    const SentenceId id = corpus.origins[index].id;
    if (corpus.trees.has(index)) {
        const SyntaxTree tree = corpus.trees[index];
        std::vector<std::uint32_t> heads;
        std::string relations;
        for (const Dependency& dependency : tree.dependencies) {
            heads.push_back(numberedHead(dependency.head));
            appendLine(relations, dependency.relation);
        }
        std::vector<Span> phrases;
        std::string labels;
        for (const Constituent& constituent : tree.constituents) {
            phrases.push_back(constituent.words);
            appendLine(labels, constituent.label);
        }
        putTree_(id, sql::numberList(heads), relations, sql::spanList(phrases), labels, nameOf(tree.origin));
    }
    std::optional<std::string> spacing = spacingOf(corpus, index);
    if (!spacing) {
        putText_(id, corpus.texts[index], sql::spanList(corpus.texts.written(index).places));
    }
    return spacing;
}

void SentenceTextWriter::remove(SentenceId id) {
    removeText_(id);
    removeTree_(id);
}

} // namespace sukima::tables
