#include "core/store/format.h"
#include "core/store/sql.h"

namespace sukima {
namespace {

// A column that is added needs a default, and a comment beside it would end up inside its table's definition.
// docs/project-format.md explains those.
constexpr const char* changes = R"sql(
ALTER TABLE source ADD COLUMN file_place INTEGER NOT NULL DEFAULT 0;
ALTER TABLE source ADD COLUMN file_checksum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE source ADD COLUMN options TEXT NOT NULL DEFAULT '';
ALTER TABLE source ADD COLUMN language TEXT;
ALTER TABLE source ADD COLUMN fields TEXT NOT NULL DEFAULT '';
ALTER TABLE source ADD COLUMN keeps_triples INTEGER NOT NULL DEFAULT 0;
UPDATE source SET keeps_triples = 1 WHERE format IN ('conllu', 'knp', 'cabocha') AND id IN (SELECT source FROM triple);

ALTER TABLE sentence ADD COLUMN spacing TEXT;
ALTER TABLE sentence ADD COLUMN paragraph INTEGER;
ALTER TABLE sentence ADD COLUMN follows_directly INTEGER NOT NULL DEFAULT 0;
CREATE TABLE written_sentence (     -- For a sentence that is more than its words' forms and single spaces.
  sentence INTEGER PRIMARY KEY,
  text TEXT NOT NULL,
  places TEXT NOT NULL);            -- A JSON array: first byte, last byte + 1, for each word.
CREATE TABLE sentence_tree (
  sentence INTEGER PRIMARY KEY,
  heads TEXT NOT NULL,              -- A JSON array: each word's head, from 1; 0 for a root.
  relations TEXT NOT NULL,          -- A line for each head.
  phrases TEXT NOT NULL,            -- A JSON array: first word, last word + 1, for each phrase.
  labels TEXT NOT NULL,             -- A line for each phrase.
  origin TEXT NOT NULL);            -- Who gave it; see TreeOrigin in core/text/syntax_tree.h.
-- Format 1 left は-subjects out unless it was told otherwise.
INSERT INTO triple_choice SELECT 0 WHERE EXISTS (SELECT * FROM source) AND NOT EXISTS (SELECT * FROM triple_choice);
CREATE TABLE set_aside (
  source INTEGER NOT NULL,
  line INTEGER NOT NULL,
  reason TEXT NOT NULL,
  text TEXT NOT NULL);
CREATE VIEW sentence_as_written AS
  SELECT id, coalesce((SELECT text FROM written_sentence WHERE sentence = sentence.id),
    (SELECT group_concat(CASE WHEN key > 0 AND substr(spacing, key, 1) = '1' THEN ' ' ELSE '' END ||
                         (SELECT form FROM word WHERE word.id = value), '') FROM json_each(words))) AS text
  FROM sentence;

ALTER TABLE growth ADD COLUMN tree_version INTEGER NOT NULL DEFAULT 1;
ALTER TABLE growth ADD COLUMN units TEXT NOT NULL DEFAULT 'sentences';
ALTER TABLE symbol ADD COLUMN headword INTEGER;
ALTER TABLE schema ADD COLUMN slot_kinds TEXT NOT NULL DEFAULT '[]';
ALTER TABLE leaf ADD COLUMN sentence INTEGER;
ALTER TABLE leaf ADD COLUMN bounds TEXT NOT NULL DEFAULT '[]';
CREATE TABLE finding (              -- In a tree of phrases. The most telling first.
  id INTEGER PRIMARY KEY,
  schema INTEGER NOT NULL,
  kind TEXT NOT NULL,
  telling REAL NOT NULL,
  variant_of INTEGER NOT NULL);     -- A schema; 0 for one that heads an entry.
ALTER TABLE model ADD COLUMN version INTEGER NOT NULL DEFAULT 1;

ALTER TABLE schema_note ADD COLUMN anywhere INTEGER NOT NULL DEFAULT 0;
ALTER TABLE schema_note ADD COLUMN first_pattern TEXT NOT NULL DEFAULT '';
ALTER TABLE schema_note ADD COLUMN first_by_lemma INTEGER NOT NULL DEFAULT 0;
ALTER TABLE schema_note ADD COLUMN first_ignoring_case INTEGER NOT NULL DEFAULT 0;

INSERT OR REPLACE INTO model SELECT 'fit ' || id, checksum, data, 1 FROM fit;
CREATE TEMP TABLE old_fit AS SELECT id, pattern, anywhere, filler_part FROM fit;
DROP TABLE fit;
CREATE TABLE fit (                  -- How it was asked for. Its classes are the model named 'fit ' || id.
  id INTEGER PRIMARY KEY,
  pattern TEXT,                     -- For slot classes; null for frames.
  anywhere INTEGER NOT NULL,
  filler_part TEXT NOT NULL,
  first_pattern TEXT,
  first_by_lemma INTEGER NOT NULL DEFAULT 0,
  first_ignoring_case INTEGER NOT NULL DEFAULT 0,
  verbs TEXT NOT NULL DEFAULT '',   -- A verb a line; empty for all.
  classes INTEGER NOT NULL DEFAULT 0,
  plain INTEGER NOT NULL DEFAULT 0,
  restarts INTEGER NOT NULL DEFAULT 0,
  seed INTEGER NOT NULL DEFAULT 1);
INSERT INTO fit (id, pattern, anywhere, filler_part) SELECT * FROM old_fit;
DROP TABLE old_fit;

UPDATE schema_note SET first_pattern = pattern,
  first_by_lemma = coalesce((SELECT by_lemma FROM growth), 0),
  first_ignoring_case = coalesce((SELECT ignoring_case FROM growth), 0);
UPDATE fit SET first_pattern = pattern,
  first_by_lemma = coalesce((SELECT by_lemma FROM growth), 0),
  first_ignoring_case = coalesce((SELECT ignoring_case FROM growth), 0);

CREATE TABLE class_word (           -- The words by which a named class is recognised in a later fit.
  fit INTEGER NOT NULL,
  class INTEGER NOT NULL,
  position INTEGER NOT NULL,        -- From 0: subject, verb, object; or the slots.
  word TEXT NOT NULL,
  probability REAL NOT NULL);
CREATE TABLE treebank (             -- A file that the ranking was taught.
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  file_place INTEGER NOT NULL,
  file_checksum INTEGER NOT NULL,
  options TEXT NOT NULL,            -- Lines of "name: value", as on the command line.
  seed INTEGER NOT NULL);
CREATE TABLE taught_tree (
  id INTEGER PRIMARY KEY,
  treebank INTEGER NOT NULL,
  spans TEXT NOT NULL);             -- A JSON array: first word, last word + 1, for each phrase.
CREATE TABLE taught_word (
  tree INTEGER NOT NULL,
  form TEXT NOT NULL,
  lemma TEXT NOT NULL,
  tag TEXT NOT NULL);
CREATE TABLE lost_treebank (        -- A row if format 1 was taught a treebank, which it did not keep.
  is_lost INTEGER NOT NULL);
-- Weights begin with their number, so the one byte 0 means that nothing was taught.
INSERT INTO lost_treebank SELECT 1 FROM model WHERE name = 'taught' AND data <> x'00';
ALTER TABLE decision ADD COLUMN replaced_origin TEXT NOT NULL DEFAULT 'file';
ALTER TABLE decision_word ADD COLUMN replaced_head INTEGER;
ALTER TABLE decision_word ADD COLUMN replaced_relation TEXT;
ALTER TABLE decision_claim ADD COLUMN head INTEGER;
ALTER TABLE decision_claim ADD COLUMN rival INTEGER;
CREATE TABLE decision_paraphrase (
  decision INTEGER NOT NULL,
  reading INTEGER NOT NULL,         -- From 1, as decision_claim.of_chosen numbers the accepted readings.
  paraphrase TEXT NOT NULL);
ALTER TABLE triple_choice ADD COLUMN pronouns TEXT NOT NULL DEFAULT 'pooled';
ALTER TABLE triple_choice ADD COLUMN names TEXT NOT NULL DEFAULT 'pooled';
CREATE TABLE merged_word (          -- A word that counts as itself is kept apart from its other spellings.
  word TEXT NOT NULL,
  counts_as TEXT NOT NULL);
CREATE TABLE revision (             -- A random mark for each of the latest saves, to tell copies apart.
  id INTEGER PRIMARY KEY,
  mark INTEGER NOT NULL);
)sql";

void skipNumbers(BlobReader& blob, std::uint64_t count) {
    for (; count > 0; --count) {
        blob.number();
    }
}

void skipBytePairs(BlobReader& blob, std::uint64_t count) {
    for (; count > 0; --count) {
        blob.twoBytes();
    }
}

/// Format 1 has a fit's verbs at the very end of its blob. `blob` is just past the settings.
std::string verbsOf(BlobReader& blob) {
    skipNumbers(blob, 3);                 // Temperature, collapsed classes, checksum.
    skipNumbers(blob, 2 * blob.number()); // Evidence.
    skipBytePairs(blob, 4);               // Two reals of regularisation.
    skipNumbers(blob, 1);                 // Log-likelihood.
    skipNumbers(blob, blob.number());     // Course.
    skipNumbers(blob, blob.number());     // Stability.
    const std::uint64_t classes = blob.count();
    skipBytePairs(blob, 2 * classes); // Priors.
    std::uint64_t words = 0;
    for (std::uint32_t columns = blob.count(); columns > 0; --columns) {
        const std::uint64_t count = blob.count();
        skipNumbers(blob, count);
        skipBytePairs(blob, count * classes);
        words += count;
    }
    for (; words > 0; --words) {
        blob.text();
    }
    skipNumbers(blob, 8); // Held-out results.
    std::string verbs;
    for (std::uint64_t count = blob.number(); count > 0; --count) {
        verbs.append(verbs.empty() ? "" : "\n").append(blob.text());
    }
    return verbs;
}

void recordFitSettings(SQLite::Database& database) {
    sql::Command putSettings(database,
                             "UPDATE fit SET classes = ?, plain = ?, restarts = ?, seed = ? WHERE id = ?");
    sql::Command putVerbs(database, "UPDATE fit SET verbs = ? WHERE id = ?");
    for (sql::Rows row(
             database,
             "SELECT id, pattern IS NULL, data FROM fit JOIN model ON name = 'fit ' || id ORDER BY id");
         row.next();) {
        const std::uint64_t id = row.bits();
        const bool isOfFrames = row.flag();
        BlobReader blob(row.blob());
        try {
            const std::array settings{blob.number(), blob.number(), blob.number(), blob.number()};
            putSettings(settings[0], settings[1], settings[2], settings[3], id);
            if (isOfFrames) {
                putVerbs(verbsOf(blob), id);
            }
        } catch (const DamagedData&) {
            continue; // It will be fitted again with the usual settings.
        }
    }
}

} // namespace

void upgradeToFormatTwo(SQLite::Database& database) {
    database.exec(changes);
    recordFitSettings(database);
}

} // namespace sukima
