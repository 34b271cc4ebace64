#include "core/project/clause_cache.h"
#include "core/project/suggestions.h"
#include "tests/core/values.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"

namespace sukima::test {

class SuggestionsTest : public QObject {
    Q_OBJECT

    static Snapshot herding() {
        return imported(
            "subject,verb,object,count\nfarmer,keep,hen,3\nshepherd,keep,goat,2\nfarmer,keep,it,9\n"
            "team,keep,lead,2\nclub,keep,title,2\nfarmer,raise,hen,1\nshepherd,raise,goat,1\n"
            "shepherd,raise,lamb,1\nteam,win,title,4\nclub,win,cup,1\n",
            "t.csv");
    }

    static Suggester::Query asked(const Suggester& suggester, const std::string& subject,
                                  const std::string& verb) {
        return suggester.ask(std::array{subject, verb, std::string()}, unwatched());
    }

    static Snapshot withFit(const Snapshot& project, std::vector<std::string> verbs) {
        return addFrameFit(project, fitFrames(project, std::move(verbs), {.classes = 2}, unwatched()),
                           unwatched());
    }

private Q_SLOTS:
    /// One subject and one verb, so nothing is borrowed and the subject suits all alike. Each object's one
    /// triple keeps 0.4, and they share 4.2 × 0.2 by frequency. Their counts with the subject keep 2.1 and
    /// 0.1, for 15%.
    void mixedProbabilitiesHaveTheirKnownValues() {
        const Snapshot project =
            imported("subject,verb,object,count\nman,keep,hen,3\nman,keep,cow,1\n", "t.csv");
        const Suggester suggester(project, ObjectColumn, {}, unwatched());
        const std::vector<Suggestion> list =
            suggester.suggest(asked(suggester, "man", "keep"), SuggestionModel::Mixed, 5, 1);
        QCOMPARE(list.size(), 2U);
        COMPARE_CLOSE(list[0].score, 0.15 * 2.1 / 2.2 + 0.85 * (0.4 + 0.84 * 0.75) / 1.64);
        COMPARE_CLOSE(list[1].score, 0.15 * 0.1 / 2.2 + 0.85 * (0.4 + 0.84 * 0.25) / 1.64);
    }

    void mixedProbabilitiesSumToOneForEachBlank() {
        const Snapshot project = herding();
        for (const TripleColumn blank : tripleColumns) {
            const Shared<MixedModel> model = mixedModelOf(project, blank, unwatched());
            const Clauses& clauses = model->clauses();
            const std::array given{clauses.find(SubjectColumn, "team"), clauses.find(VerbColumn, "raise"),
                                   clauses.find(ObjectColumn, "hen")};
            double sum = 0;
            for (const MixedModel::Candidate& candidate : model->predict(given, {})) {
                sum += candidate.probability;
            }
            COMPARE_CLOSE(sum, 1.0);
        }
    }

    void eachSaysWhyAndCountsItsCombination() {
        const Suggester suggester(herding(), ObjectColumn, {}, unwatched());
        std::map<std::string, Suggestion> byObject;
        for (const Suggestion& item :
             suggester.suggest(asked(suggester, "farmer", "kept"), SuggestionModel::Mixed, 10, 1)) {
            byObject[item.triple.object] = item;
        }
        QVERIFY(!byObject.contains("it"));
        QCOMPARE(byObject.at("hen").attestations, 3U);
        QCOMPARE(byObject.at("hen").wordCount, 4U);
        QCOMPARE(byObject.at("hen").reason.text(), "Seen with both words");
        QCOMPARE(byObject.at("title").attestations, 0U);
        QCOMPARE(byObject.at("title").reason.text(), "Seen with “keep” (2×)");
        QCOMPARE(byObject.at("lamb").reason.text(), "Seen with the similar “raise”");
        QVERIFY(byObject.at("goat").score > byObject.at("lead").score);
    }

    void keptPronounsAreSuggested() {
        const Suggester suggester(poolWords(herding(), Pooling::Kept, Pooling::Kept, unwatched()),
                                  ObjectColumn, {}, unwatched());
        const std::vector<Suggestion> list =
            suggester.suggest(asked(suggester, "farmer", "keep"), SuggestionModel::Mixed, 10, 1);
        QCOMPARE(std::ranges::count(list, "it", [](const Suggestion& item) { return item.triple.object; }),
                 1);
    }

    void theFitIsOneThatKnowsTheVerb() {
        const Snapshot project = withFit(withFit(withFit(herding(), {"keep"}), {"keep", "win"}), {"win"});
        const auto fitFor = [&](const std::string& verb, FitWish wish) {
            return asked(Suggester(project, ObjectColumn, wish, unwatched()), "shepherd", verb).fit;
        };
        QCOMPARE(fitFor("keep", {}), 2U);
        QCOMPARE(fitFor("win", {3}), 2U); // The shepherd wins nothing, but that fit knows him.
        QCOMPARE(fitFor("keep", {1}), 1U);
        QCOMPARE(fitFor("keep", {3}), 2U);
        QCOMPARE(fitFor("keep", {3, true}), 3U);
        const Suggester suggester(project, ObjectColumn, {}, unwatched());
        const Suggester::Query unfitted = asked(suggester, "shepherd", "raise");
        QCOMPARE(unfitted.fit, 0U);
        QCOMPARE(suggester.suggest(unfitted, SuggestionModel::Bayes, 9, 1).size(), 3U);
        QVERIFY(refusal([&] {
                    std::ignore =
                        suggester.suggest(asked(suggester, "team", "raise"), SuggestionModel::Bayes, 9, 1);
                }).contains("team"));
        QVERIFY(refusal([&] { asked(suggester, "shepard", "keep"); }).contains("shepherd"));
    }

    void ratingsAreTheScoresOfSuggestions() {
        const Suggester suggester(withFit(herding(), {}), ObjectColumn, {}, unwatched());
        for (const SuggestionModel model : {SuggestionModel::Mixed, SuggestionModel::Connectionist1}) {
            const Suggestion second = suggester.suggest(asked(suggester, "club", "keep"), model, 2, 1).at(1);
            const std::vector<std::optional<double>> scores =
                suggester.rate(std::array{TripleText{"club", "keep", "yak"}, second.triple,
                                          TripleText{"club", "keep", "team"}},
                               model, unwatched());
            QVERIFY(scores == std::vector<std::optional<double>>({std::nullopt, second.score, std::nullopt}));
        }
    }
};

const bool hasSuggestions = addSuite<SuggestionsTest>("suggestions");

} // namespace sukima::test

#include "suggestions_test.moc"
