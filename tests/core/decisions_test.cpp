#include "core/parsing/decision.h"
#include "core/parsing/forest_builder.h"
#include "core/parsing/inside_outside.h"
#include "core/parsing/ranked_derivations.h"
#include "core/ranking/analysis.h"
#include "tests/support/fixtures.h"
#include "tests/support/rivals.h"
#include "tests/support/suite.h"

namespace sukima::test {

class DecisionsTest : public QObject {
    Q_OBJECT

    using Patterns = std::initializer_list<const char*>;

    const Snapshot project_ = grown("y z y\ny y y\n");
    const Sentence words_ = wordsOf("p a q b r");
    /// [p] a [[q] b [r]]
    const std::vector<Constraint> chosen_{
        {{0, 5}, "X a X"}, {{0, 1}, "X"}, {{2, 5}, "X b X"}, {{2, 3}, "X"}, {{4, 5}, "X"}};

    /// The grown schemas fit no sentence here, so these are all that count.
    [[nodiscard]] Grammar grammarWith(Patterns added, Patterns banned = {}) const {
        Steering steering;
        std::ranges::transform(added, std::back_inserter(steering.added), Pattern::fromText);
        std::ranges::transform(banned, std::back_inserter(steering.banned), Pattern::fromText);
        return {*project_.grammar, steering};
    }

    [[nodiscard]] WeightedForest forestUnder(const Grammar& grammar) const {
        const auto forest =
            std::make_shared<Forest>(buildForest(grammar, grammar.tree().table.encode(words_)));
        return {forest, Weights(forest->edgeCount(), Scaled(1))};
    }

private Q_SLOTS:
    void aReadingOutlivesItsSchemas() {
        const Sentence words = wordsOf("P a Q b R");
        const auto outcome = [&](const Decision& decision, Patterns schemas) {
            return replayOutcomes(parserWith(schemas), std::array{decision}, unwatched()).front();
        };
        const std::vector attachments{Constraint::attaching(0, 0), Constraint::attaching(2, 0),
                                      Constraint::attaching(4, 2)};
        const Decision decision{words, {}, Verdict::Chosen, {{chosen_, attachments}}};
        QCOMPARE(outcome(decision, {"X a X", "X b X"}), ReplayOutcome::Same);
        QCOMPARE(outcome(decision, {"X a X"}), ReplayOutcome::Changed);
        const std::vector<Constraint> shallow{{{0, 5}, "P X"}, {{1, 5}, "X"}};
        QCOMPARE(outcome({wordsOf("P Q R S T"), {}, Verdict::Chosen, {{shallow}}}, {}),
                 ReplayOutcome::AmbiguousAgain);
        QCOMPARE(outcome({words, {{{0, 3}}}}, {}), ReplayOutcome::Same);
        QCOMPARE(outcome({words, {{{0, 3}}, {{2, 5}}}}, {}), ReplayOutcome::Impossible);
    }

    /// The five derivations are flat, `X a X` and `X b X` alone, and each with the other inside it.
    void answersAboutRulesNarrowTheForest() {
        const Grammar grammar = grammarWith({"X a X", "X b X"});
        const WeightedForest weighted = forestUnder(grammar);
        for (const auto& [answer, expected] : {std::pair(Constraint{{0, 5}, "X a X"}, "2"),
                                               {{{0, 5}, "X a X", false}, "3"},
                                               {{{2, 5}, "X"}, "1"},
                                               {{{2, 5}, "X", false}, "4"},
                                               {{{0, 5}, "X c X", false}, "5"},
                                               {Constraint::attaching(1, 0), "5"},
                                               {{{0, 5}, "X c X"}, "0"}}) {
            QCOMPARE(exactDerivationCount(*weighted.forest, constrain(weighted, grammar, std::array{answer})),
                     expected);
        }
    }

    void answersReplaceEarlierOnesToTheSameQuestion() {
        Decision decision{words_,
                          {{{0, 1}}, {{0, 1}, "X"}, Constraint::attaching(0, 2, false)},
                          Verdict::Chosen,
                          {{chosen_}}};
        addAnswer(decision, {{0, 1}, "", false});
        QCOMPARE(
            decision,
            (Decision{words_, {{{0, 1}, "X"}, Constraint::attaching(0, 2, false), {{0, 1}, "", false}}}));
        addAnswer(decision, Constraint::attaching(0, 4, false));
        QCOMPARE(decision.answers.size(), 4U);
        decision.verdict = Verdict::Chosen;
        decision.accepted = {{chosen_, {}, "a paraphrase"}};
        addAnswer(decision, Constraint::attaching(0, 0));
        QCOMPARE(decision.answers,
                 (std::vector<Constraint>{{{0, 1}, "X"}, {{0, 1}, "", false}, Constraint::attaching(0, 0)}));
        QVERIFY(decision.verdict == Verdict::Ambiguous && decision.accepted.size() == 1);
        QCOMPARE(decision.claims(), (std::vector{decision.answers, chosen_}));

        Decision agreed{words_, {}, Verdict::Chosen, {{chosen_}}};
        addAnswer(agreed, {{2, 5}});
        addAnswer(agreed, {{0, 3}, "", false});
        QCOMPARE(agreed.verdict, Verdict::Chosen);
    }

    void verdictsToggle() {
        const AcceptedReading flat{{{{0, 5}, "X"}}};
        const Decision open{.words = words_, .note = "kept"};
        Decision decision = open;
        chooseReading(decision, flat, std::nullopt);
        decision.accepted.at(0).paraphrase = "whole";
        toggleReading(decision, {chosen_}, std::nullopt);
        QVERIFY(decision.verdict == Verdict::Ambiguous && decision.accepted.size() == 2);
        chooseReading(decision, flat, 0);
        QVERIFY(decision.verdict == Verdict::Chosen && decision.accepted.size() == 1);
        QCOMPARE(decision.accepted[0].paraphrase, "whole");
        toggleReading(decision, flat, 0);
        QVERIFY(decision.verdict == Verdict::Ambiguous && decision.accepted.size() == 1);
        toggleReading(decision, flat, 0);
        QCOMPARE(decision, open);
        chooseReading(decision, flat, std::nullopt);
        chooseReading(decision, flat, 0);
        QCOMPARE(decision, open);
        toggleNoneRight(decision);
        QCOMPARE(decision.verdict, Verdict::NoneRight);
        addAnswer(decision, {{0, 1}});
        startOver(decision);
        QCOMPARE(decision, open);
    }

    void decisionsMustFitTheirWords() {
        const std::vector<AcceptedReading> accepted{{chosen_}};
        QVERIFY(fitsItsWords({words_, {{{0, 5}}}, Verdict::Chosen, accepted}));
        QVERIFY(!fitsItsWords({wordsOf("p a q c r"), {}, Verdict::Chosen, accepted}));
        QVERIFY(!fitsItsWords({wordsOf("p a q b r s"), {}, Verdict::Chosen, accepted}));
        QVERIFY(!fitsItsWords({words_, {}, Verdict::Open, accepted}));
        QVERIFY(!fitsItsWords({words_, {{{0, 6}}}}));
        QVERIFY(!fitsItsWords({words_, {{{2, 2}}}}));
        QVERIFY(!fitsItsWords({words_, {Constraint::attaching(0, 5)}}));
        const std::vector<Constraint> crossing{{{0, 5}, "+"}, {{0, 3}, "X"}, {{2, 5}, "X"}};
        QVERIFY(!fitsItsWords({words_, {}, Verdict::Chosen, {{crossing}}}));
    }

    void rulesAreSpelledAnewFromTheirWords() {
        Decision decision{
            wordsOf("A A q B r"), {{{0, 5}, "X A X"}, {{2, 5}, "X"}}, Verdict::Chosen, {{chosen_}}};
        decision.words[0].form = "a";
        decision.answers[0].rule = "X a X";
        respellRules(decision, {.ignoringCase = true}, {});
        QCOMPARE(decision.answers[0].rule, "X A X");
        QCOMPARE(decision.answers[1].rule, "X");
        QCOMPARE(decision.accepted[0].derivation[0].rule, "X A X");
        QCOMPARE(decision.accepted[0].derivation[2].rule, "X B X");
    }

    void addedSchemasHangUnderTheirNearestGeneralisation() {
        const Grammar grammar = grammarWith({"X a X b r", "X a X", "X a X r", "q X"}, {"q X"});
        const auto idOf = [&](const char* text) {
            return grammar.tree().find(Pattern::fromText(text)).value();
        };
        QCOMPARE(grammar.tree().nodes[idOf("X a X b r")].parent, idOf("X a X r"));
        QCOMPARE(grammar.tree().nodes[idOf("X a X r")].parent, idOf("X a X"));
        QVERIFY(grammar.isBanned(idOf("q X")) && !grammar.isAdded(idOf("q X")));
        // The paper's scoring keeps only the deepest schema, but never hides one that was added.
        const Forest published = publishedForest(*forestUnder(grammar).forest, grammar);
        QCOMPARE(exactDerivationCount(published, Weights(published.edgeCount(), Scaled(1))), "3");
    }

    void derivationsDifferByRuleSpanOrWeight() {
        const Derivation one{{{{0, 3}, 1}, {{0, 1}, flatRule, 1, 0}, {{2, 3}, flatRule, 2, 0}}};
        Derivation other = one;
        other.nodes[1].weight = Scaled(0.5);
        QVERIFY(one.sameAs(other));
        other.nodes[0].rule = 2;
        QVERIFY(!one.sameAs(other));
        QCOMPARE(one.nodesNotIn(other), std::vector({true, true, false}));
        QCOMPARE(bracketText(one, formsOf(wordsOf("[ \\ ]"))), "[\\[] \\\\ [\\]]");
    }
};

const bool hasDecisions = addSuite<DecisionsTest>("decisions");

} // namespace sukima::test

#include "decisions_test.moc"
