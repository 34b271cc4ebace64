#include "core/project/clause_cache.h"
#include "core/project/verb_profiles.h"
#include "core/publish/tables/verbs.h"
#include "tests/core/values.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"
#include "tests/support/treebanks.h"

namespace sukima::test {

/// What is counted of verbs and their nouns: partial clauses, pools, merged words and profiles.
class ClausesTest : public QObject {
    Q_OBJECT

    static Snapshot giving() {
        return imported(
            conlluOf("Aunts/aunt/NOUN/2/nsubj give/give/VERB/0/root pies/pie/NOUN/2/obj to/to/ADP/5/case "
                     "cats/cat/NOUN/2/obl|"
                     "She/she/PRON/2/nsubj gave/give/VERB/0/root cats/cat/NOUN/2/iobj pies/pie/NOUN/2/obj|"
                     "Give/give/VERB/0/root pies/pie/NOUN/1/obj out/out/ADP/5/case of/of/ADP/3/fixed "
                     "pity/pity/NOUN/1/obl|"
                     "Emma/Emma/PROPN/2/nsubj gave/give/VERB/0/root it/it/PRON/2/obj|"
                     "Pies/pie/NOUN/3/nsubj:pass were/be/AUX/3/aux:pass given/give/VERB/0/root|"
                     "Aunts/aunt/NOUN/2/nsubj bake/bake/VERB/0/root tarts/tart/NOUN/2/obj|"
                     "He/he/PRON/2/nsubj bakes/bake/VERB/0/root pies/pie/NOUN/2/obj|"
                     "Cats/cat/NOUN/2/nsubj sleep/sleep/VERB/0/root"),
            "giving.conllu");
    }

    /// "subject verb object count", with _ for what is lacking.
    static QStringList rowsOf(const Snapshot& project, const std::vector<std::string>& verbs = {}) {
        const SpelledTuples tuples = clausesOf(project, unwatched())->tuples(verbs);
        QStringList rows;
        for (std::uint32_t row = 0; row < tuples.table.size(); ++row) {
            std::string text;
            for (const TripleColumn column : tripleColumns) {
                const std::uint32_t word = tuples.table[row][column];
                text.append(word == noIndex ? "_" : tuples.words[column][word]).append(" ");
            }
            rows << QString::fromStdString(text) + QString::number(tuples.table.counts[row]);
        }
        rows.sort();
        return rows;
    }

    static QStringList mergedIn(const Snapshot& project) {
        QStringList merged;
        for (const MergedWord& word : mergedWords(project, unwatched())) {
            merged << QString::fromStdString(word.word + '>' + word.countsAs);
        }
        merged.sort();
        return merged;
    }

    static Snapshot tableOf(const std::string& rows) {
        return imported("subject,verb,object,count\n" + rows, "t.csv");
    }

private Q_SLOTS:
    void clausesMayLackASubjectOrAnObject() {
        QCOMPARE(rowsOf(giving()),
                 (QStringList{"[name] give _ 1", "[pronoun] bake pie 1", "[pronoun] give pie 1",
                              "_ give pie 1", "aunt bake tart 1", "aunt give pie 1", "cat sleep _ 1"}));
    }

    void pronounsAndNamesCountAsChosen() {
        const auto chosen = [](Pooling pronouns, Pooling names) {
            return rowsOf(poolWords(giving(), pronouns, names, unwatched()), {"give"});
        };
        QCOMPARE(chosen(Pooling::Kept, Pooling::Kept),
                 (QStringList{"Emma give it 1", "_ give pie 1", "aunt give pie 1", "she give pie 1"}));
        QCOMPARE(chosen(Pooling::LeftOut, Pooling::LeftOut),
                 (QStringList{"_ give pie 2", "aunt give pie 1"}));
    }

    void anExcludedTripleLeavesNoPartOfItself() {
        const Snapshot project =
            excludeTriples(giving(), std::array{TripleText{"aunt", "bake", "tart"}}, true, unwatched());
        QCOMPARE(rowsOf(project, {"bake"}), QStringList{"[pronoun] bake pie 1"});
    }

    void aTopicThatDoesNotCountLeavesItsObject() {
        QCOMPARE(rowsOf(countTopics(imported("父は絵を描く。\n"), false, unwatched())),
                 QStringList{"_ 描く 絵 1"});
    }

    void japaneseNamesArePooledByKind() {
        QCOMPARE(
            rowsOf(tableOf(
                "田中さん,守る,東京,1\nガラン副大統領,守る,東京都,1\n彼女,守る,それ,1\nソニー,守る,森,1\n")),
            (QStringList{"〔人名〕 守る 〔地名〕 2", "〔代名詞〕 守る _ 1", "〔組織名〕 守る 森 1"}));
    }

    void capitalsMarkNoNamesWhereAllNounsHaveThem() {
        QCOMPARE(rowsOf(tableOf("Bauer,halten,Biene,1\n")), QStringList{"Bauer halten Biene 1"});
    }

    /// かく could be either of two verbs, そこ is a pronoun, and 風 has no kana for the 邪 of 風邪.
    void spellingsAreMergedWhereTheyAreNotInDoubt() {
        const Snapshot project = tableOf("子供,行う,底,5\n子ども,行なう,そこ,2\n子供,おこなう,風,1\n"
                                         "父,書く,風邪,4\n父,欠く,風,3\n父,かく,汗,2\n父,割る,皿,1\n皿,"
                                         "割れる,音,2\n父,くる,道,9\n父,繰る,頁,1\n");
        QCOMPARE(mergedIn(project), (QStringList{"おこなう>行う", "子ども>子供", "行なう>行う"}));
        QCOMPARE(profileVerb(project, {"おこなった"}, {}, unwatched()).profile.uses, 8U);
        QCOMPARE(mergedIn(separateWords(project, {"おこなう"}, unwatched())),
                 (QStringList{"子ども>子供", "行なう>行う"}));
        QCOMPARE(mergedIn(mergeWords(project, {"行なう", "行う"}, unwatched())),
                 (QStringList{"おこなう>行なう", "子ども>子供", "行う>行なう"}));
    }

    void mergesFollowOneAnother() {
        Snapshot project = mergeWords(giving(), {"pies", "Tart"}, unwatched());
        QCOMPARE(mergedIn(project), QStringList{"tart>pie"});
        QCOMPARE(mergedIn(mergeWords(project, {"tart", "cat"}, unwatched())),
                 (QStringList{"cat>pie", "tart>pie"}));
        QCOMPARE(mergedIn(mergeWords(project, {"cat", "pie"}, unwatched())),
                 (QStringList{"pie>cat", "tart>cat"}));
        QCOMPARE(mergedIn(mergeWords(project, {"tart", "pie"}, unwatched())), QStringList{"pie>tart"});
        QVERIFY(refusal([&] { mergeWords(project, {"pie", "flan"}, unwatched()); }).contains("flan"));
        QVERIFY(
            refusal([&] { mergeWords(project, {"pie", "pies"}, unwatched()); }).contains("two different"));
    }

    void mergedWordsAreOneInSearchesUntilSeparated() {
        const auto hits = [](const Snapshot& project) {
            return project.concordance({Pattern::fromText("bake pie"), Scope::Phrase}, unwatched())
                .hitCount();
        };
        const QTemporaryDir folder;
        const QString path = saveProject(folder, "a.sukima",
                                         poolWords(mergeWords(giving(), {"pie", "tart"}, unwatched()),
                                                   Pooling::Kept, Pooling::LeftOut, unwatched()));
        const Snapshot merged = loadProject(path);
        QCOMPARE(hits(giving()), 1U);
        QCOMPARE(hits(merged), 2U);
        QCOMPARE(rowsOf(merged, {"bake"}), (QStringList{"aunt bake pie 1", "he bake pie 1"}));
        QCOMPARE(merged.notebook->triples.names, Pooling::LeftOut);
        const Snapshot separated = separateWords(merged, {"tart"}, unwatched());
        QCOMPARE(hits(separated), 1U);
        QCOMPARE(separated.text->checksum, giving().text->checksum);
    }

    void aMergeGoesWithTheLastTextThatHasItsWord() {
        const Snapshot both =
            mergeWords(mergeWords(withText(giving(), "subject,verb,object\ncook,bake,bun\n", "t.csv"),
                                  {"bun", "tart"}, unwatched()),
                       {"aunt", "cat"}, unwatched());
        QCOMPARE(mergedIn(both), (QStringList{"cat>aunt", "tart>bun"}));
        QCOMPARE(mergedIn(removeSources(both, {both.corpus->sources.back().id}, unwatched())),
                 QStringList{"cat>aunt"});
    }

    void aProfileCountsEachRoleAndOpensItsExamples() {
        const ProfiledVerb verb = profileVerb(giving(), {"gave"}, FillerOrder::Frequency, unwatched());
        QCOMPARE(verb.profile.uses, 4U);
        QStringList found;
        for (const VerbProfile::Slot& slot : verb.profile.slots) {
            std::string line = roleKey(*verb.clauses, slot.role) + ' ' + std::to_string(slot.count) + ':';
            QCOMPARE(verb.instances(slot.role, noIndex).size(), slot.count);
            for (const VerbProfile::Filler& filler : slot.fillers) {
                line.append(" ").append(verb.clauses->nouns[filler.noun]);
                QCOMPARE(verb.instances(slot.role, filler.noun).size(), filler.count);
            }
            found << QString::fromStdString(line);
        }
        QCOMPARE(found, (QStringList{"subject 3: [name] [pronoun] aunt", "object 4: pie", "to 1: cat",
                                     "iobj 1: cat", "out of 1: pity"}));
        // Of six objects, give has four, pie four, and both three. Expected: 8/3, 4/3, 4/3 and 2/3.
        const double halfOfG = 3 * std::log(9.0 / 8) + 2 * std::log(3.0 / 4) + std::log(3.0 / 2);
        COMPARE_CLOSE(verb.profile.slots[1].fillers[0].association, 2 * halfOfG);
        QCOMPARE(verb.instances(verb.profile.slots[2].role, noIndex).at(0).places, std::vector({1U, 4U}));
    }

    void japaneseCasesLoseTheirFocusParticles() {
        const ProfiledVerb verb =
            profileVerb(imported("母が駅には車で行く。\n学校にも行く。\n"), {"行く"}, {}, unwatched());
        QStringList roles;
        for (const VerbProfile::Slot& slot : verb.profile.slots) {
            roles << QString::fromStdString(roleKey(*verb.clauses, slot.role)) + QString::number(slot.count);
        }
        QCOMPARE(roles, (QStringList{"subject1", "に2", "で1"}));
    }

    void aProfileOfASubcorpusHasOnlyItsSentences() {
        const Snapshot project =
            withText(giving(), conlluOf("Cooks/cook/NOUN/2/nsubj bake/bake/VERB/0/root buns/bun/NOUN/2/obj"),
                     "cooks.conllu");
        const ProfiledVerb verb =
            profileVerb(project, {"bake", Subcorpus{"", "cooks.conllu"}}, {}, unwatched());
        QCOMPARE(verb.profile.uses, 1U);
        QCOMPARE(verb.instances({Role::Kind::Object}, noIndex).at(0).words.object, "bun");
        QVERIFY(refusal([&] { profileVerb(project, {"bkae"}, {}, unwatched()); }).contains("bake"));
    }
};

const bool hasClauses = addSuite<ClausesTest>("clauses");

} // namespace sukima::test

#include "clauses_test.moc"
