#include "core/ranking/learning.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/rivals.h"
#include "tests/support/suite.h"

namespace sukima::test {

class LearningTest : public QObject {
    Q_OBJECT

    using Slopes = std::map<std::uint64_t, double>;

    const Parser parser_ = parserWith({"X a X", "X b X"});
    const Sentence words_ = withCapitalsAsNouns(wordsOf("K a L b M a N"));

    /// How often each feature is expected in these readings, from a list of them all.
    static Slopes expectedFeatures(const ReadingForest& forest, const FeatureWeights& learnt) {
        const Attachments& attachments = forest.attachments();
        Slopes counts;
        double total = 0;
        for (const RankedReading& reading : forest.first(1000)) {
            const std::vector<std::uint32_t>& heads = reading.bracketing.heads;
            std::vector<std::uint64_t> features;
            double score = 0;
            for (std::uint32_t unit = 0; unit < heads.size(); ++unit) {
                score += attachments.score(attachments.arc(unit, heads[unit]), {});
                std::ranges::copy(attachments.features(attachments.arc(unit, heads[unit])),
                                  std::back_inserter(features));
            }
            for (const std::uint64_t feature : features) {
                score += valueOr(learnt, feature, 0.0F);
            }
            total += std::exp(score);
            for (const std::uint64_t feature : features) {
                counts[feature] += std::exp(score);
            }
        }
        for (auto& [feature, count] : counts) {
            count /= total;
        }
        return counts;
    }

    /// Four passes of AdaGrad. The product skips slopes under 0.001, for which the comparison leaves room.
    void compareWithAdaGrad(const FeatureWeights& found, FeatureWeights weights,
                            const std::vector<std::vector<Constraint>>& claims) const {
        constexpr double rate = 0.1;
        const auto forestUnder = [&, start = weights](std::span<const Constraint> some) {
            return ReadingForest::under(parser_.attachments(words_), start, some).value();
        };
        Slopes squares;
        for (int pass = 0; pass < 4; ++pass) {
            Slopes slopes;
            for (const auto& [feature, expected] : expectedFeatures(forestUnder({}), weights)) {
                slopes[feature] -= expected;
            }
            for (const std::vector<Constraint>& some : claims) {
                for (const auto& [feature, wanted] : expectedFeatures(forestUnder(some), weights)) {
                    slopes[feature] += wanted / real(claims.size());
                }
            }
            for (const auto& [feature, slope] : slopes) {
                squares[feature] += slope * slope;
                weights[feature] += static_cast<float>(rate * slope / std::sqrt(1 + squares[feature]));
            }
        }
        double largest = 0;
        for (const auto& [feature, weight] : weights) {
            QVERIFY(std::abs(valueOr(found, feature, 0.0F) - weight) < 0.002);
            largest = std::max<double>(largest, weight);
        }
        QVERIFY(largest > 0.03);
    }

    static Ranking learntBy(const Parser& parser, const std::vector<Decision>& decisions) {
        return learnFromDecisions(*parser.learnt, examplesFrom(parser, decisions, {}, unwatched()),
                                  unwatched());
    }

    [[nodiscard]] Ranking learntFrom(const std::vector<Decision>& decisions) const {
        return learntBy(parser_, decisions);
    }

private Q_SLOTS:
    void answersAreLearntOnTopOfEarlierWeights() {
        const std::vector<Constraint> answers{{{2, 5}}, Constraint::attaching(6, 0)};
        const std::vector<Decision> decisions{{words_, answers}};
        Parser taught = parser_;
        taught.learnt = share(learntFrom(decisions).weights);
        compareWithAdaGrad(*taught.learnt, {}, {answers});
        compareWithAdaGrad(learntBy(taught, decisions).weights, *taught.learnt, {answers});
    }

    void examplesAreUsedAgainOnlyWhileTheirDecisionStands() {
        std::vector<Decision> decisions{{words_, {{{2, 5}}}}, {words_, {Constraint::attaching(6, 0)}}};
        const DecidedExamples earlier = examplesFrom(parser_, decisions, {}, unwatched());
        const FeatureWeights before = learnFromDecisions({}, earlier, unwatched()).weights;
        decisions[1].answers = {Constraint::attaching(6, 2)};
        const DecidedExamples later = examplesFrom(parser_, decisions, earlier, unwatched());
        QVERIFY(later[0] == earlier[0] && later[1] != earlier[1]);
        const FeatureWeights after = learnFromDecisions({}, later, unwatched()).weights;
        QVERIFY(after == learntFrom(decisions).weights && after != before);
    }

    void acceptedReadingsShareTheProbability() {
        const Analysis analysis = analyse(parser_, {{words_}}, unwatched());
        const Decision decision{
            words_,
            {},
            Verdict::Ambiguous,
            {analysis.acceptance(2, 0, *parser_.grammar), analysis.acceptance(4, 0, *parser_.grammar)}};
        compareWithAdaGrad(learntFrom({decision}).weights, {},
                           {analysis.groups[2].attachments, analysis.groups[4].attachments});
    }

    void aTreebankTeachesItsBracketsAndNoOthers() {
        const std::vector<Span> gold{{0, 7}, {1, 5}};
        Parser taught = parser_;
        taught.learnt =
            share(learnFromTreebank(parser_, std::vector(8, GoldSentence{words_, gold}), 1, unwatched()));
        const std::vector<Span> expected{{0, 4}, {1, 3}};
        QVERIFY(parser_.readings(words_).best().brackets() != expected);
        QCOMPARE(taught.readings(words_).best().brackets(), expected);
        QVERIFY(!isTeachable(2) && isTeachable(3) && isTeachable(60) && !isTeachable(61));
    }

    /// A single word, and a rule that is denied, ask nothing about a reading.
    void foresightIsTakenBeforeLearning() {
        const Parser sure = parserWith({}, {0, 0, 1, 0});
        const std::vector<Decision> decisions{{words_,
                                               {Constraint::attaching(2, 0),
                                                Constraint::attaching(6, 2),
                                                {{2, 5}},
                                                {{2, 3}},
                                                {{2, 7}, "X", false}}}};
        const Foresight foresight = learntBy(sure, decisions).foresight.at(0);
        QCOMPARE(foresight.asked, 3U);
        QCOMPARE(foresight.agreed, 2U);
    }

    void learnsFromTheLatestFiveHundredThatSaySomething() {
        const Sentence words = wordsOf("P a Q");
        std::vector<Decision> decisions(500, {words, {Constraint::attaching(0, 2)}});
        decisions.push_back({words, {Constraint::attaching(0, 2), Constraint::attaching(2, 2)}});
        decisions.push_back({words, {}, Verdict::Ambiguous});
        const Ranking ranking = learntFrom(decisions);
        QCOMPARE(ranking.foresight.size(), 500U);
        QCOMPARE(ranking.foresight.back().asked, 2U);
        QVERIFY(learntFrom({{words_, {{{0, 3}}, {{2, 5}}}}}).foresight.empty());
    }

    void agreementPoolsTheLatestTwenty() {
        std::vector<Foresight> foresight{{0, 0}, {1, 4}};
        foresight.resize(22, {1, 1});
        const std::vector<Agreement> curve = agreementCurve(foresight);
        QCOMPARE(curve.size(), 21U);
        for (const auto& [decided, sentences, share] :
             {std::tuple(2U, 2U, 0.25), {3, 3, 0.4}, {21, 20, 20.0 / 23}, {22, 20, 1}}) {
            QCOMPARE(curve[decided - 2].decided, decided);
            QCOMPARE(curve[decided - 2].sentences, sentences);
            QCOMPARE(curve[decided - 2].share, share);
        }
    }
};

const bool hasLearning = addSuite<LearningTest>("learning");

} // namespace sukima::test

#include "learning_test.moc"
