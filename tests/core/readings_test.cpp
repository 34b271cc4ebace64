#include "core/language/typed_text.h"
#include "core/publish/tables/readings.h"
#include "core/text/unicode.h"
#include "tests/core/values.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"

namespace sukima::test {
namespace {

constexpr const char* telescope = "I saw the man with the telescope.";

const Snapshot& sampleFor(std::string_view sentence) {
    return grownSample(isJapanese(sentence) ? "japanese" : "english");
}

Analysed analysedIn(const Snapshot& project, const std::string& sentence, std::uint32_t readings = 5) {
    const Sentence words = segmentTyped(*project.corpus, sentence);
    const Decision* saved = project.decisionFor(words);
    return {project,
            analyse(project.parser(),
                    {.decision = saved != nullptr ? *saved : Decision{words}, .readings = readings},
                    unwatched()),
            project.corpus->written(words, sentence)};
}

/// The rank, from 0, of the first reading whose brackets are these; noIndex if none is listed.
std::uint32_t rankOf(const Analysed& analysed, const std::string& brackets) {
    for (std::uint32_t rank = 0; rank < analysed.analysis.groups.size(); ++rank) {
        const WrittenWords& words = analysed.words;
        if (Phrase()
                .addBracketed(words, {0, words.size()}, analysed.analysis.groups[rank].brackets)
                .text(inEnglish) == brackets) {
            return rank;
        }
    }
    return noIndex;
}

Snapshot changed(const Snapshot& project, const std::string& sentence, const DecisionChange& change) {
    return changeDecision(project, segmentTyped(*project.corpus, sentence), change, project.identity(),
                          unwatched());
}

} // namespace

/// With the analysers that come with Sukima.
class ReadingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothTextbookReadingsAreInTheFirstFive() {
        for (const std::string brackets :
             {"I saw the man with the telescope.", "I saw the [man with the telescope].",
              "[[Old men] and women] were evacuated.", "[Old [men and women]] were evacuated.",
              "警官は[[自転車で逃げる]泥棒]を追いかけた。", "警官は自転車で[逃げる泥棒]を追いかけた。",
              "[[[黒い目]のきれい]な女の子]が来た。", "[[黒い目]のきれいな女の子]が来た。"}) {
            const std::string sentence =
                QString::fromStdString(brackets).remove('[').remove(']').toStdString();
            QVERIFY2(rankOf(analysedIn(sampleFor(sentence), sentence), brackets) < 5, brackets.c_str());
        }
    }

    void thePapersAnalysisIsInTheFirstThree() {
        const std::string sentence = "太郎の血液培養から子供にしか感染しないウイルスが検出された。";
        const Analysed analysed = analysedIn(sampleFor(sentence), sentence, 3);
        const std::uint32_t rank =
            rankOf(analysed, "[太郎の血液培養]から[[子供にしか感染]しないウイルス]が検出された。");
        QVERIFY(rank < 3);
        const Derivation& best = analysed.analysis.groups[rank].shown().derivation;
        QStringList rules;
        for (std::uint32_t node = 0; node < best.nodes.size(); ++node) {
            rules << QString::fromStdString(Phrase::ofRule(best, node, analysed.words).text(inEnglish));
        }
        QVERIFY2(rules.first().startsWith("XからXが") && rules.contains("XのX"),
                 qPrintable(rules.join("; ")));
    }

    void differencesAndQuestionsUseTheSentencesWords() {
        const Analysed analysed = analysedIn(sampleFor(telescope), telescope);
        const std::uint32_t ofMan = rankOf(analysed, "I saw the [man with the telescope].");
        QCOMPARE(readingCaption(analysed, ofMan).text(inEnglish), "with the telescope → the man");
        QCOMPARE(readingCaption(analysed, 1 - ofMan).text(inEnglish), "with the telescope → saw");
        QCOMPARE(questionText(analysed.analysis.questions.at(0), analysed.words).text(),
                 "Does “with the telescope” go with “saw” or “the man”?");
        const Analysed old = analysedIn(sampleFor(telescope), "Old men and women were evacuated.");
        QCOMPARE(questionText(old.analysis.questions.at(0), old.words).text(),
                 "Does “Old” cover “men” or “men and women”?");
        const Analysed mine = analysedIn(sampleFor(telescope), "My brother and sister left.");
        QCOMPARE(mine.analysis.questions.at(0).kind, Tie::Kind::Scope);
    }

    void whatNoSchemaFitsCanBeDragged() {
        for (const auto& [sentence, spans] :
             {std::pair<std::string, std::vector<Span>>("自転車で逃げる泥棒", {{0, 3}}),
              {"The boy hit the man in the kitchen.", {{3, 5}, {6, 8}, {3, 8}, {2, 8}}}}) {
            DecisionChange change;
            for (const Span span : spans) {
                change.answers.push_back({span});
            }
            const Analysis analysis =
                analysedIn(changed(sampleFor(sentence), sentence, change), sentence).analysis;
            QVERIFY(analysis.conflicts.empty());
            for (const Span span : spans) {
                QVERIFY(contains(analysis.groups.front().shown().derivation.slotSpans(), span));
            }
        }
    }

    void contradictoryAnswersAreNamedAndCanBeTakenBack() {
        const Constraint withSaw =
            analysedIn(sampleFor(telescope), telescope).analysis.questions.at(0).options.at(0).answer;
        const Snapshot project =
            changed(sampleFor(telescope), telescope, {.answers = {{{0, 1}}, withSaw, {{2, 7}}}});
        const Analysed analysed = analysedIn(project, telescope);
        QCOMPARE(analysed.analysis.conflicts.size(), 1U);
        const std::string text = conflictText(analysed, analysed.analysis.conflicts.front()).text();
        QVERIFY2(text.find("goes with “saw”, and later that “the man with the telescope” is a unit") !=
                     std::string::npos,
                 text.c_str());
        QVERIFY(analysedIn(changed(project, telescope, {.takenBack = {withSaw}}), telescope)
                    .analysis.conflicts.empty());
    }

    void aDecisionMovesTheNextSentence() {
        const std::string next = "She saw the boy with the telescope.";
        const Snapshot& project = sampleFor(next);
        const auto shareOfNoun = [&](const Snapshot& some) {
            const Analysed analysed = analysedIn(some, next);
            return analysed.analysis.groups.at(rankOf(analysed, "She saw the [boy with the telescope]."))
                .probability;
        };
        const double before = shareOfNoun(project);
        QVERIFY(shareOfNoun(changed(project, telescope, {.answers = {Constraint::attaching(6, 3)}})) >
                before + 0.05);
        QVERIFY(shareOfNoun(changed(project, telescope, {.answers = {Constraint::attaching(6, 1)}})) <
                before);
    }

    void aDecisionCorrectsTheStoredSyntaxUntilItIsTakenBack() {
        const QTemporaryDir folder;
        const Snapshot project =
            grown(std::string(telescope) + "\nThe dog saw the cat.\nThe cat saw the dog.\n",
                  GrowthSettings::forPhrases());
        const SyntaxTree original = project.corpus->trees[0];
        const std::uint32_t other = original.dependencies.at(6).head == 1 ? 3 : 1;
        const Snapshot decided = changed(project, telescope, {.answers = {Constraint::attaching(6, other)}});
        SyntaxTree expected{original.dependencies, {}, TreeOrigin::Corrected};
        expected.dependencies[6] = {other, other == 3 ? "nmod" : "obl"};
        QVERIFY(decided.corpus->trees[0] == expected);
        QVERIFY(!decided.isTreeStale());

        const Snapshot reopened = loadProject(saveProject(folder, "a.sukima", decided));
        QCOMPARE(firstDifference(decided, reopened), "");
        const Snapshot undone = changed(reopened, telescope, {.startsOver = true});
        QVERIFY(undone.corpus->trees[0] == original);
        COMPARE_CLOSE(analysedIn(undone, telescope).analysis.entropy,
                      analysedIn(project, telescope).analysis.entropy);

        const Snapshot byHand =
            correctWord(decided, decided.corpus->origins[0].id, {.word = 0, .relation = "dep"}, unwatched());
        const Snapshot kept = changed(byHand, telescope, {.startsOver = true});
        QVERIFY(kept.corpus->trees[0] == byHand.corpus->trees[0]);
        QCOMPARE(analysedIn(kept, telescope).analysis.groups.front().attachments.back(),
                 Constraint::attaching(6, other));
    }

    /// "on cats" hangs on "book", across "yesterday".
    void aTreebanksCrossingArcStays() {
        std::string conllu;
        int number = 0;
        for (const auto& [form, tag, head, relation] : {std::tuple("I", "PRON", 2, "nsubj"),
                                                        {"read", "VERB", 0, "root"},
                                                        {"books", "NOUN", 2, "obj"},
                                                        {"yesterday", "NOUN", 2, "obl"},
                                                        {"on", "ADP", 6, "case"},
                                                        {"cats", "NOUN", 3, "nmod"}}) {
            conllu += QString("%1\t%2\t%2\t%3\t_\t_\t%4\t%5\t_\t_\n")
                          .arg(++number)
                          .arg(form, tag)
                          .arg(head)
                          .arg(relation)
                          .toStdString();
        }
        const Snapshot project = grow(withText(imported(conllu + '\n', "gold.conllu"),
                                               "I read letters today\nI read news today\n", "more.txt"),
                                      {}, unwatched());
        const Sentence words = project.corpus->sentence(0);
        const AcceptedReading first =
            analyse(project.parser(), {{words}}, unwatched()).acceptance(0, 0, *project.grammar);
        QVERIFY(decide(project, {words, {}, Verdict::Chosen, {first}}, {}, unwatched()).corpus ==
                project.corpus);
    }

    /// The corpus's own tree is trusted when parsing, and would leave nothing to learn.
    void aTreebankTeachesEvenIfItIsTheCorpus() {
        const Snapshot other = grown("y z y\ny y y\n");
        std::string conllu;
        int number = 0;
        for (const auto& [form, head] : {std::pair("Mbwa", 0), {"Paka", 1}, {"Kuku", 2}, {"Simba", 1}}) {
            conllu += QString("%1\t%2\t%2\tNOUN\t_\t_\t%3\t%4\t_\t_\n")
                          .arg(++number)
                          .arg(form)
                          .arg(head)
                          .arg(head == 0 ? "root" : "dep")
                          .toStdString();
        }
        const Reading treebank = readText(conllu + '\n', "gold.conllu", {.language = "sw"});
        const Snapshot same = withText(other, conllu + '\n', "gold.conllu", {.language = "sw"});
        const auto largestWeight = [&](const Snapshot& project) {
            double largest = 0;
            const Snapshot taught = teach(project, treebank, 0, 1, unwatched());
            for (const auto& [feature, weight] : *taught.taught) {
                largest = std::max<double>(largest, weight);
            }
            return largest;
        };
        COMPARE_CLOSE(largestWeight(same), largestWeight(other));
    }

    void phrasesKeepTheirMarksInPairs() {
        const std::string sentence = "彼は「明日（月曜）行く」と言った。";
        const Analysed analysed = analysedIn(sampleFor(sentence), sentence);
        for (const Span span : analysed.analysis.groups.front().shown().derivation.slotSpans()) {
            const QString text = QString::fromStdString(analysed.words.text(span));
            QVERIFY2(text.count(u'（') == text.count(u'）'), qPrintable(text));
        }
    }

    /// As in release 0.1.0: a derivation with no attachments, and brackets that are no phrases.
    void anOldDecisionIsShownAsItWasMade() {
        const Snapshot project = changeNote(sampleFor(telescope), {Pattern::fromText("X the X the X .")},
                                            {.isAdded = true}, unwatched());
        const std::vector<Constraint> old{
            {{0, 8}, "X the X the X ."}, {{0, 2}, "X"}, {{3, 5}, "X"}, {{6, 7}, "X"}};
        const Analysed analysed = analysedIn(
            changed(project, telescope, {.verdict = Verdict::Chosen, .accepted = {{old}}}), telescope);
        QCOMPARE(analysed.analysis.outcome, ReplayOutcome::Same);
        QCOMPARE(constraintsFor(rowAt(analysed.analysis, acceptedFirst(analysed.analysis).front()).derivation,
                                *project.grammar),
                 old);
    }

    /// Its schema is spelled with the commonest form of each anchor.
    void aDerivationWithAnInflectedAnchorCanBeAccepted() {
        const Snapshot project = grow(sampleFor(telescope), GrowthSettings::forPhrases(), unwatched());
        const Snapshot steered = changeNote(project, project.query(Pattern::fromText("X keeps X")),
                                            {.isAdded = true}, unwatched());
        const std::string sentence = "Farmers kept bees";
        const Analysis before = analysedIn(steered, sentence).analysis;
        const AcceptedReading reading = before.acceptance(0, 0, *steered.grammar);
        QCOMPARE(reading.derivation.front().rule, "X kept X");
        const Analysis after =
            analysedIn(changed(steered, sentence, {.verdict = Verdict::Chosen, .accepted = {reading}}),
                       sentence)
                .analysis;
        QVERIFY(after.outcome == ReplayOutcome::Same && after.groups.front().chosenRow == 0U);
    }

    void sentencesWithoutContentWordsHaveOneReading() {
        for (const char* sentence : {"?", "of the", "。"}) {
            const Analysis analysis = analysedIn(sampleFor(sentence), sentence).analysis;
            QCOMPARE(analysis.leftCount, "1");
            QVERIFY(analysis.questions.empty() && !analysis.groups.at(0).rows.empty());
        }
    }
};

const bool hasReadings = addSuite<ReadingsTest>("readings");

} // namespace sukima::test

#include "readings_test.moc"
