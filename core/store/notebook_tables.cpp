#include "core/project/validation.h"
#include "core/store/tables.h"

namespace sukima::tables {
namespace {

void loadNotes(SQLite::Database& database, Notebook& notebook, Repairs& repairs) {
    repairs.forEachRow(database, "schema_note", [&](sql::Rows& row) {
        FiledNote filed{{storedPattern(row.text())}};
        filed.note = {row.string(), row.string(), row.string(), row.flag(), row.flag(), row.flag()};
        filed.query.scope = storedScope(row);
        filed.first = {storedPattern(row.text()), {row.flag(), row.flag()}};
        requireIntact(isSound(filed));
        notebook.notes.push_back(std::move(filed));
    });
    repairs.forEachRow(database, "hit_mark", [&](sql::Rows& row) {
        const Query query{storedPattern(row.text()), storedScope(row)};
        const HitKey hit{row.below(), row.below()};
        const HitMark mark{row.flag(), row.string(), row.spans()};
        requireIntact(isSound(hit, mark));
        notebook.addMark(query, hit, mark);
    });
}

void loadClassNames(SQLite::Database& database, Notebook& notebook, Repairs& repairs) {
    repairs.forEachRow(database, "class_name", [&](sql::Rows& row) {
        const ClassKey key{row.below(), row.below()};
        const ClassName name{row.string()};
        requireIntact(isSound(key, name));
        notebook.classNames[key] = name;
    });
    repairs.forEachRow(database, "class_word", [&](sql::Rows& row) {
        const ClassKey key{row.below(), row.below()};
        const ClassName::Word word{row.below(), row.string(), row.real()};
        requireIntact(isSound(key, {{}, {word}}));
        if (const auto name = notebook.classNames.find(key); name != notebook.classNames.end()) {
            name->second.words.push_back(word);
        }
    });
}

void saveNotes(SQLite::Database& database, std::span<const FiledNote> notes) {
    database.exec("DELETE FROM schema_note");
    sql::Command put(database, "INSERT INTO schema_note VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const auto& [query, first, note] : notes) {
        put(query.pattern.text(), note.name, note.meaning, note.notes, note.isStarred, note.isBanned,
            note.isAdded, static_cast<int>(query.scope), first.pattern.text(), first.identity.byLemma,
            first.identity.ignoringCase);
    }
}

void saveMarks(SQLite::Database& database, const std::map<MarksKey, HitMarks>& all) {
    database.exec("DELETE FROM hit_mark");
    sql::Command put(database, "INSERT INTO hit_mark VALUES (?, ?, ?, ?, ?, ?, ?)");
    for (const auto& [key, marks] : all) {
        for (const auto& [hit, mark] : marks) {
            put(key.pattern, static_cast<int>(key.scope), hit.sentence, hit.firstWord, mark.isExcluded,
                mark.label, sql::spanList(mark.fillers));
        }
    }
}

void saveClassNames(SQLite::Database& database, const std::map<ClassKey, ClassName>& names) {
    database.exec("DELETE FROM class_name; DELETE FROM class_word");
    sql::Command putName(database, "INSERT INTO class_name VALUES (?, ?, ?)");
    sql::Command putWord(database, "INSERT INTO class_word VALUES (?, ?, ?, ?, ?)");
    for (const auto& [key, name] : names) {
        putName(key.fit, key.index, name.text);
        for (const ClassName::Word& word : name.words) {
            putWord(key.fit, key.index, word.column, word.spelling, word.probability);
        }
    }
}

void saveTripleChoice(SQLite::Database& database, const TripleChoice& choice) {
    database.exec("DELETE FROM excluded_triple; DELETE FROM triple_choice");
    sql::Command put(database, "INSERT INTO excluded_triple VALUES (?, ?, ?)");
    for (const TripleText& triple : choice.excluded) {
        put(triple.subject, triple.verb, triple.object);
    }
    sql::Command(database, "INSERT INTO triple_choice VALUES (?, ?, ?)")(
        choice.includesTopics, nameOf(choice.pronouns), nameOf(choice.names));
}

void saveMerges(SQLite::Database& database, const WordMerges& merges) {
    database.exec("DELETE FROM merged_word");
    sql::Command put(database, "INSERT INTO merged_word VALUES (?, ?)");
    for (const auto& [word, into] : merges) {
        put(word, into);
    }
}

void saveNetwork(SQLite::Database& database, const Notebook& notebook) {
    database.exec("DELETE FROM network_position; DELETE FROM network_extension");
    sql::Command putPosition(database, "INSERT INTO network_position VALUES (?, ?, ?)");
    for (const auto& [node, position] : notebook.nodePositions) {
        putPosition(node, position.x, position.y);
    }
    sql::Command putLink(database, "INSERT INTO network_extension VALUES (?, ?)");
    for (const auto& [from, to] : notebook.extensionLinks) {
        putLink(from, to);
    }
}

} // namespace

Pattern storedPattern(std::string_view text) {
    try {
        return Pattern::fromText(text);
    } catch (const Error&) {
        failDamaged();
    }
}

Notebook loadNotebook(SQLite::Database& database, Repairs& repairs) {
    Notebook notebook;
    loadNotes(database, notebook, repairs);
    loadClassNames(database, notebook, repairs);
    repairs.forEachRow(database, "excluded_triple", [&](sql::Rows& row) {
        notebook.triples.excluded.insert({row.string(), row.string(), row.string()});
    });
    repairs.forEachRow(database, "triple_choice", [&](sql::Rows& row) {
        notebook.triples.includesTopics = row.flag();
        notebook.triples.pronouns = row.choice<Pooling>();
        notebook.triples.names = row.choice<Pooling>();
    });
    repairs.forEachRow(database, "merged_word", [&](sql::Rows& row) {
        const WordMerges::value_type merge{row.string(), row.string()};
        requireIntact(!merge.first.empty() && !merge.second.empty());
        notebook.merges.insert(merge);
    });
    repairs.forEachRow(database, "network_position", [&](sql::Rows& row) {
        const std::string node = row.string();
        const Position position{row.real(), row.real()};
        requireIntact(isSound(position));
        notebook.nodePositions[node] = position;
    });
    repairs.forEachRow(database, "network_extension",
                       [&](sql::Rows& row) { notebook.extensionLinks.insert({row.string(), row.string()}); });
    return notebook;
}

void saveNotebook(SQLite::Database& database, const Notebook& before, const Notebook& after) {
    if (before.notes != after.notes) {
        saveNotes(database, after.notes);
    }
    if (before.hitMarks != after.hitMarks) {
        saveMarks(database, after.hitMarks);
    }
    if (before.classNames != after.classNames) {
        saveClassNames(database, after.classNames);
    }
    if (before.triples != after.triples) {
        saveTripleChoice(database, after.triples);
    }
    if (before.merges != after.merges) {
        saveMerges(database, after.merges);
    }
    if (before.nodePositions != after.nodePositions || before.extensionLinks != after.extensionLinks) {
        saveNetwork(database, after);
    }
}

} // namespace sukima::tables
