#include "core/parsing/inside_outside.h"
#include "core/parsing/ranked_derivations.h"
#include "core/ranking/analysis.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/rivals.h"
#include "tests/support/suite.h"

namespace sukima::test {

/// Every figure is worked out again from the full list of a sentence's derivations.
class AnalysisTest : public QObject {
    Q_OBJECT

    using Listed = std::vector<Derivation>;

    const Snapshot project_ = [] {
        Random random(41);
        return grown(randomText(random, 25, 3, 6));
    }();
    const Steering steering_{
        {Pattern::fromText("X a X"), Pattern::fromText("X b X"), Pattern::fromText("X c X")}};
    const Parser parser_{std::make_shared<Grammar>(*project_.grammar, steering_), project_.model};
    const Sentence words_ = withCapitalsAsNouns(wordsOf("A a B b C c a D"));

    [[nodiscard]] Listed listed(const Sentence& words, Scoring scoring) const {
        const WeightedForest weighted = parser_.score(parser_.parse(words), scoring);
        RankedDerivations ranked(*weighted.forest, weighted.weights);
        Listed all;
        while (const std::optional<Derivation> next = ranked.at(size32(all))) {
            all.push_back(*next);
        }
        return all;
    }

    static double massOf(const Listed& derivations) {
        double sum = 0;
        for (const Derivation& derivation : derivations) {
            sum += derivation.weight().toDouble();
        }
        return sum;
    }

    static double entropyOf(const Listed& derivations) {
        const double total = massOf(derivations);
        double bits = 0;
        for (const Derivation& derivation : derivations) {
            const double posterior = derivation.weight().toDouble() / total;
            bits -= posterior * std::log2(posterior);
        }
        return bits;
    }

    static Listed having(Listed derivations, Span span) {
        std::erase_if(derivations,
                      [&](const Derivation& derivation) { return !contains(derivation.slotSpans(), span); });
        return derivations;
    }

private Q_SLOTS:
    void figuresAreOverWhatTheAnswersLeave() {
        const Listed all = listed(words_, Scoring::Normalised);
        const Listed left = having(all, {2, 8});
        QVERIFY(left.size() > 2 && left.size() < all.size());
        const auto analysed = [&](bool holds, std::uint32_t depth) {
            return analyse(parser_, {{words_, {{{2, 8}, {}, holds}}}, Scoring::Normalised, 1, depth, true},
                           unwatched());
        };
        const Analysis analysis = analysed(true, 2);
        const Analysis::Group& group = analysis.groups.at(0);
        QCOMPARE(analysis.details.value().derivationCount, std::to_string(all.size()));
        QCOMPARE(analysis.leftCount, std::to_string(left.size()));
        COMPARE_CLOSE(analysis.entropy, entropyOf(left));
        COMPARE_CLOSE(analysis.details.value().log10Probability, std::log10(massOf(all)));
        QVERIFY(group.hasMore && !analysis.ignoresAnswers);
        QCOMPARE(group.rows.size(), 2U);
        COMPARE_CLOSE(group.rows[1].posterior, left[1].weight().toDouble() / massOf(left));
        for (const Span span : left[1].slotSpans()) {
            COMPARE_CLOSE(analysis.spanPosteriors[span], massOf(having(left, span)) / massOf(left));
        }
        QVERIFY(!analysed(true, size32(left)).groups[0].hasMore);
        QVERIFY(analysed(true, size32(left) - 1).groups[0].hasMore);
        QCOMPARE(analysed(false, 1).leftCount, std::to_string(all.size() - left.size()));
    }

    void answersThatNoSchemaFitsAreSetAside() {
        const Analysis analysis = analyse(parser_, {{words_, {{{1, 3}}}}, Scoring::Normalised}, unwatched());
        QVERIFY(analysis.ignoresAnswers);
        COMPARE_CLOSE(analysis.entropy, entropyOf(listed(words_, Scoring::Normalised)));
    }

    void rowsHaveTheirRankUnderEachScoring() {
        const Analysis analysis = analyse(parser_, {.decision = {words_}, .isDetailed = true}, unwatched());
        for (const auto& [scoring, standing] : {std::pair(Scoring::Normalised, &Analysis::Row::normalised),
                                                {Scoring::Published, &Analysis::Row::published}}) {
            const Listed all = listed(words_, scoring);
            for (const Analysis::Group& group : analysis.groups) {
                for (const Analysis::Row& row : group.rows) {
                    const auto found = std::ranges::find_if(
                        all, [&](const Derivation& derivation) { return derivation.sameAs(row.derivation); });
                    QCOMPARE((row.*standing).isAvailable, found != all.end());
                    QCOMPARE((row.*standing).rank, found == all.end() ? 0 : found - all.begin() + 1);
                }
            }
        }
    }

    void weightsCarryOverBetweenScorings() {
        const WeightedForest normalised = parser_.parse(words_).normalised;
        const WeightedForest published = parser_.score(parser_.parse(words_), Scoring::Published);
        double publishedMass = 0;
        for (const Derivation& derivation : listed(words_, Scoring::Normalised)) {
            COMPARE_CLOSE(weightIn(normalised, derivation).toDouble(), derivation.weight().toDouble());
            publishedMass += weightIn(published, derivation).toDouble();
        }
        COMPARE_CLOSE(publishedMass, massOf(listed(words_, Scoring::Published)));
    }

    void whatWasAcceptedIsListedHoweverLow() {
        const Analysis all =
            analyse(parser_, {.decision = {words_}, .readings = 100, .depth = 100}, unwatched());
        const std::uint32_t low = size32(all.groups) - 1;
        const std::uint32_t lowRow = size32(all.groups[low].rows) - 1;
        QVERIFY(low > 2 && lowRow > 0);
        const Decision decision{
            words_,
            {},
            Verdict::Ambiguous,
            {all.acceptance(low, lowRow, *parser_.grammar), all.acceptance(1, 0, *parser_.grammar)}};
        const Analysis analysis =
            analyse(parser_, {.decision = decision, .readings = 2, .depth = 1}, unwatched());
        QCOMPARE(analysis.groups.size(), 3U);
        QVERIFY(!analysis.groups[0].accepted && analysis.groups[1].accepted == 1U &&
                analysis.groups[2].accepted == 0U);
        COMPARE_CLOSE(analysis.groups[2].probability, all.groups[low].probability);
        QVERIFY(analysis.groups[2].shown().derivation.sameAs(all.groups[low].rows[lowRow].derivation));
        COMPARE_CLOSE(analysis.groups[2].shown().posterior, all.groups[low].rows[lowRow].posterior);
    }

    void queueRanksByTheEntropyOfReadings() {
        const Snapshot& project = grownSample("english");
        const std::vector<std::uint32_t> asked{3, 50, 80, 130, 210, 240};
        const auto queue = rankByUncertainty(project.parser(), *project.corpus, asked, unwatched());
        QVERIFY(std::ranges::is_permutation(queue, asked, {}, &UncertainSentence::index));
        QVERIFY(std::ranges::is_sorted(queue, std::greater(), &UncertainSentence::entropy));
        QVERIFY(queue.front().readings > 1);
        for (const UncertainSentence& sentence : queue) {
            const std::vector<RankedReading> all =
                project.parser().readings(project.corpus->sentence(sentence.index)).first(100'000);
            double bits = 0;
            for (const RankedReading& reading : all) {
                bits -= reading.probability * std::log2(reading.probability);
            }
            COMPARE_CLOSE(1 + sentence.entropy, 1 + bits);
            QCOMPARE(sentence.readings, real(all.size()));
        }
    }

    void allDerivationsRankByTheFirstReading() {
        for (const auto& [heads, phrase] :
             {std::pair(std::vector{1U, 2U, 2U}, Span{0, 3}), {{0, 0, 1}, Span{2, 5}}}) {
            const Parser parser = parserWith({"X a X"}, heads);
            const ParsedSentence parsed = parser.parse(wordsOf("A a B a C"));
            const WeightedForest guided = parser.score(parsed, Scoring::Guided);
            QCOMPARE(exactDerivationCount(*guided.forest, guided.weights), "5");
            QCOMPARE(bestDerivation(guided).slotSpans().size(), 4U);
            QVERIFY(contains(bestDerivation(guided).slotSpans(), phrase));
        }
    }
};

const bool hasAnalysis = addSuite<AnalysisTest>("analysis");

} // namespace sukima::test

#include "analysis_test.moc"
