#include "core/project/validation.h"
#include "core/store/tables.h"
#include "core/text/unicode.h"

namespace sukima::tables {
namespace {

template <typename Value>
Value& owner(std::map<std::uint32_t, Value>& byId, sql::Rows& row) {
    const auto found = byId.find(row.below());
    requireIntact(found != byId.end());
    return found->second;
}

Word wordOf(sql::Rows& row) {
    return {row.string(), row.string(), row.choice<PartOfSpeech>()};
}

/// Keeps what it can of a decision that does not fit its words. Returns whether anything is left.
bool mend(Decision& decision, Repairs& repairs) {
    if (!fitsItsWords({decision.words})) {
        repairs.note(Message::tr("A decision was left out, because its sentence is lost."));
        return false;
    }
    const std::string sentence = runningText(formsOf(decision.words));
    const std::size_t unsound = std::erase_if(decision.accepted, [&](const AcceptedReading& reading) {
        return !fitsItsWords({decision.words, {}, Verdict::Chosen, {reading}});
    });
    if (unsound > 0 || !fitsItsWords({decision.words, {}, decision.verdict, decision.accepted})) {
        if (!decision.accepted.empty()) {
            decision.verdict = Verdict::Ambiguous;
        } else if (decision.verdict == Verdict::Chosen) {
            decision.verdict = Verdict::Open;
        }
        repairs.note(
            Message::tr("The derivation chosen for “%1” was not one of that sentence. Choose it again.")
                .arg(sentence));
    }
    if (!decision.replaced.fits(size32(decision.words))) {
        decision.replaced = {};
    }
    const std::size_t dropped = std::erase_if(decision.answers, [&](const Constraint& answer) {
        return !fitsItsWords({decision.words, {answer}});
    });
    if (dropped > 0) {
        repairs.note(
            Message::tr("Answers about “%1” that did not fit the sentence: %2.").arg(sentence).arg(dropped));
    }
    return !decision.isBlank();
}

void loadWord(sql::Rows& row, Decision& decision) {
    decision.words.push_back(wordOf(row));
    if (!row.isNull()) {
        decision.replaced.dependencies.push_back({headFromNumber(row.below()), row.string()});
    }
}

void loadClaim(sql::Rows& row, Decision& decision) {
    const std::uint32_t reading = row.below(mostAcceptedReadings + 1);
    const Constraint claim{
        {row.below(), row.below()}, row.string(), row.flag(), row.belowOrNull(), row.belowOrNull()};
    if (reading == 0) {
        decision.answers.push_back(claim);
        return;
    }
    decision.accepted.resize(std::max(size32(decision.accepted), reading));
    AcceptedReading& accepted = decision.accepted[reading - 1];
    (claim.isAttachment() ? accepted.attachments : accepted.derivation).push_back(claim);
}

void loadTaughtTrees(SQLite::Database& database, std::map<std::uint32_t, Treebank>& treebanks,
                     Repairs& repairs) {
    std::map<std::uint32_t, std::pair<Treebank*, GoldSentence>> trees;
    repairs.forEachRow(database, "taught_tree", [&](sql::Rows& row) {
        const std::uint32_t id = row.below();
        Treebank& treebank = owner(treebanks, row);
        trees.emplace(id, std::pair(&treebank, GoldSentence{{}, row.spans()}));
    });
    repairs.forEachRow(database, "taught_word", [&](sql::Rows& row) {
        Sentence& words = owner(trees, row).second.words;
        words.push_back(wordOf(row));
    });
    std::uint32_t unsound = 0;
    for (auto& [id, tree] : trees) {
        if (isSound(tree.second)) {
            tree.first->sentences.push_back(std::move(tree.second));
        } else {
            ++unsound;
        }
    }
    if (unsound > 0) {
        repairs.note(Message::tr("Damaged entries left out of %1: %2.")
                         .arg(Message::tr("the taught treebanks"))
                         .arg(unsound));
    }
}

} // namespace

std::vector<Decision> loadDecisions(SQLite::Database& database, Repairs& repairs) {
    std::map<std::uint32_t, Decision> byId;
    repairs.forEachRow(database, "decision", [&](sql::Rows& row) {
        const std::uint32_t id = row.below();
        byId.emplace(id, Decision{.verdict = row.choice<Verdict>(),
                                  .note = row.string(),
                                  .replaced = {.origin = row.choice<TreeOrigin>()}});
    });
    repairs.forEachRow(database, "decision_word", [&](sql::Rows& row) { loadWord(row, owner(byId, row)); });
    repairs.forEachRow(database, "decision_claim", [&](sql::Rows& row) { loadClaim(row, owner(byId, row)); });
    repairs.forEachRow(database, "decision_paraphrase", [&](sql::Rows& row) {
        std::vector<AcceptedReading>& accepted = owner(byId, row).accepted;
        const std::uint32_t reading = row.below(accepted.size() + 1);
        requireIntact(reading > 0);
        accepted[reading - 1].paraphrase = row.string();
    });
    std::vector<Decision> decisions;
    for (auto& [id, decision] : byId) {
        if (fitsItsWords(decision) || mend(decision, repairs)) {
            decisions.push_back(std::move(decision));
        }
    }
    return decisions;
}

void saveDecisions(SQLite::Database& database, std::span<const Decision> decisions) {
    database.exec("DELETE FROM decision; DELETE FROM decision_word; DELETE FROM decision_claim; "
                  "DELETE FROM decision_paraphrase");
    sql::Command putDecision(database, "INSERT INTO decision VALUES (?, ?, ?, ?)");
    sql::Command putWord(database, "INSERT INTO decision_word VALUES (?, ?, ?, ?, ?, ?)");
    sql::Command putClaim(database, "INSERT INTO decision_claim VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
    sql::Command putParaphrase(database, "INSERT INTO decision_paraphrase VALUES (?, ?, ?)");
    for (std::size_t id = 0; id < decisions.size(); ++id) {
        const Decision& decision = decisions[id];
        putDecision(id, nameOf(decision.verdict), decision.note, nameOf(decision.replaced.origin));
        for (std::size_t at = 0; at < decision.words.size(); ++at) {
            const Word& word = decision.words[at];
            std::optional<std::uint32_t> head;
            std::optional<std::string_view> relation;
            if (!decision.replaced.empty()) {
                head = numberedHead(decision.replaced.dependencies[at].head);
                relation = decision.replaced.dependencies[at].relation;
            }
            putWord(id, word.form, word.lemma, nameOf(word.tag), head, relation);
        }
        const auto putClaims = [&](std::size_t reading, std::span<const Constraint> claims) {
            for (const Constraint& claim : claims) {
                putClaim(id, reading, claim.span.begin, claim.span.end, claim.rule, claim.holds,
                         sql::nullIfNone(claim.head), sql::nullIfNone(claim.rival));
            }
        };
        putClaims(0, decision.answers);
        for (std::size_t reading = 1; reading <= decision.accepted.size(); ++reading) {
            putClaims(reading, decision.accepted[reading - 1].claims());
            putParaphrase(id, reading, decision.accepted[reading - 1].paraphrase);
        }
    }
}

void loadTeaching(SQLite::Database& database, bool withTrees, Snapshot& snapshot, Repairs& repairs) {
    std::map<std::uint32_t, Treebank> treebanks;
    repairs.forEachRow(database, "treebank", [&](sql::Rows& row) {
        const std::uint32_t id = row.below();
        treebanks.emplace(id, Treebank{row.string(), {row.bits(), row.bits()}, row.options(), row.bits()});
    });
    if (withTrees) {
        loadTaughtTrees(database, treebanks, repairs);
    }
    for (auto& [id, treebank] : treebanks) {
        snapshot.treebanks.push_back(share(std::move(treebank)));
    }
    repairs.forEachRow(database, "lost_treebank",
                       [&](sql::Rows& row) { snapshot.hasLostTreebank = row.flag(); });
}

void saveTeaching(SQLite::Database& database, const Snapshot& before, const Snapshot& after) {
    if (before.hasLostTreebank != after.hasLostTreebank) {
        database.exec("DELETE FROM lost_treebank");
        sql::Command(database, "INSERT INTO lost_treebank VALUES (?)")(after.hasLostTreebank);
    }
    if (before.treebanks == after.treebanks) {
        return;
    }
    database.exec("DELETE FROM treebank; DELETE FROM taught_tree; DELETE FROM taught_word");
    sql::Command putTreebank(database, "INSERT INTO treebank VALUES (NULL, ?, ?, ?, ?, ?)");
    sql::Command putTree(database, "INSERT INTO taught_tree VALUES (NULL, ?, ?)");
    sql::Command putWord(database, "INSERT INTO taught_word VALUES (?, ?, ?, ?)");
    for (const Shared<Treebank>& treebank : after.treebanks) {
        putTreebank(treebank->name, treebank->file.place, treebank->file.bytes,
                    sql::optionLines(treebank->options), treebank->seed);
        const std::int64_t treebankId = database.getLastInsertRowid();
        for (const GoldSentence& sentence : treebank->sentences) {
            putTree(treebankId, sql::spanList(sentence.spans));
            const std::int64_t treeId = database.getLastInsertRowid();
            for (const Word& word : sentence.words) {
                putWord(treeId, word.form, word.lemma, nameOf(word.tag));
            }
        }
    }
}

} // namespace sukima::tables
