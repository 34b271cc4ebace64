#include "core/parsing/inside_outside.h"
#include "core/parsing/ranked_derivations.h"
#include "core/ranking/analysis.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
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

    static Listed having(Listed derivations, Span span, std::optional<SchemaId> rule = {}) {
        std::erase_if(derivations, [&](const Derivation& derivation) {
            return std::ranges::none_of(derivation.nodes, [&](const Derivation::Node& node) {
                return node.span == span && node.rule == rule.value_or(node.rule);
            });
        });
        return derivations;
    }

    /// H(p) + H(q), times 0.98 for a question about a rule.
    static double worthOf(const Listed& all, Span span, std::optional<SchemaId> rule) {
        const auto bits = [](double p) { return -p * std::log2(p) - (1 - p) * std::log2(1 - p); };
        const Listed yes = having(all, span, rule);
        return (bits(massOf(yes) / massOf(all)) + bits(ratio(yes.size(), all.size()))) * (rule ? 0.98 : 1);
    }

    /// Of every question that divides the derivations, the greatest first.
    static std::vector<double> allWorths(const Listed& all) {
        std::map<Span, std::set<std::optional<SchemaId>>> questions;
        for (const Derivation& derivation : all) {
            for (const Derivation::Node& node : derivation.nodes) {
                questions[node.span].insert({std::nullopt, node.rule});
            }
        }
        std::vector<double> worths;
        for (const auto& [span, rules] : questions) {
            for (const std::optional<SchemaId> rule : rules) {
                const bool repeatsTheSpan = rule && rules.size() == 2;
                if (!repeatsTheSpan && having(all, span, rule).size() < all.size()) {
                    worths.push_back(worthOf(all, span, rule));
                }
            }
        }
        std::ranges::sort(worths, std::greater());
        return worths;
    }

private Q_SLOTS:
    void questionsRankByBothEntropies() {
        for (const Scoring scoring : {Scoring::Guided, Scoring::Normalised, Scoring::Published}) {
            const Sentence words = wordsOf("c a b b c a c");
            const Listed all = listed(words, scoring);
            std::vector<double> worths = allWorths(all);
            QVERIFY(worths.size() >= 4);
            keepFirst(worths, 60);
            const std::vector<Discriminant> questions =
                analyse(parser_, {{words}, scoring}, unwatched()).questions;
            QCOMPARE(questions.size(), worths.size());
            for (std::size_t index = 0; index < worths.size(); ++index) {
                const Discriminant& question = questions[index];
                const Listed yes = having(all, question.span, question.rule);
                COMPARE_CLOSE(worthOf(all, question.span, question.rule), worths[index]);
                COMPARE_CLOSE(question.mass, massOf(yes) / massOf(all));
                QCOMPARE(question.leftIfYes, real(yes.size()));
                QCOMPARE(question.leftIfNo, real(all.size() - yes.size()));
            }
        }
    }

    void figuresAreOverWhatTheAnswersLeave() {
        const Listed all = listed(words_, Scoring::Guided);
        const Discriminant question = analyse(parser_, {{words_}}, unwatched()).questions.at(0);
        const Listed left = having(all, question.span, question.rule);
        QVERIFY(left.size() > 2);
        const Decision decision{words_, {answerTo(question, true, *parser_.grammar)}};
        const Analysis analysis = analyse(parser_, {decision, Scoring::Guided, 2}, unwatched());
        QCOMPARE(analysis.totalCount, std::to_string(all.size()));
        QCOMPARE(analysis.leftCount, std::to_string(left.size()));
        COMPARE_CLOSE(analysis.entropy, entropyOf(left));
        COMPARE_CLOSE(analysis.log10Probability, std::log10(massOf(listed(words_, Scoring::Normalised))));
        QVERIFY(analysis.hasMore && !analysis.ignoresAnswers);
        QCOMPARE(analysis.rows.size(), 2U);
        COMPARE_CLOSE(analysis.rows[1].posterior, left[1].weight().toDouble() / massOf(left));
        for (const Span span : left[1].slotSpans()) {
            COMPARE_CLOSE(analysis.spanPosteriors[span], massOf(having(left, span)) / massOf(left));
        }
        QVERIFY(!analyse(parser_, {decision, Scoring::Guided, size32(left)}, unwatched()).hasMore);
        QVERIFY(analyse(parser_, {decision, Scoring::Guided, size32(left) - 1}, unwatched()).hasMore);
        const Decision denied{words_, {answerTo(question, false, *parser_.grammar)}};
        QCOMPARE(analyse(parser_, {denied}, unwatched()).leftCount, std::to_string(all.size() - left.size()));
    }

    void impossibleAnswersAreSetAside() {
        const Analysis analysis = analyse(parser_, {{words_, {{{0, 3}}, {{2, 5}}}}}, unwatched());
        QVERIFY(analysis.ignoresAnswers);
        QCOMPARE(analysis.outcome, ReplayOutcome::Impossible);
        QCOMPARE(analysis.leftCount, analysis.totalCount);
        COMPARE_CLOSE(analysis.entropy, entropyOf(listed(words_, Scoring::Guided)));
    }

    void rowsHaveTheirRankUnderEachScoring() {
        const Analysis analysis = analyse(parser_, {{words_}}, unwatched());
        for (const Scoring scoring : {Scoring::Guided, Scoring::Normalised, Scoring::Published}) {
            const Listed all = listed(words_, scoring);
            for (const Analysis::Row& row : analysis.rows) {
                const auto found = std::ranges::find_if(
                    all, [&](const Derivation& derivation) { return derivation.sameAs(row.derivation); });
                const Analysis::Standing standing = row.standings[static_cast<std::size_t>(scoring)];
                QCOMPARE(standing.isAvailable, found != all.end());
                QCOMPARE(standing.rank, found == all.end() ? 0 : found - all.begin() + 1);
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

    void groupsSumTheirMembers() {
        const Listed all = listed(words_, Scoring::Guided);
        const ContentWords content(words_, parser_.grammar->tree().table);
        std::map<std::vector<Span>, Listed> groups;
        for (const Derivation& derivation : all) {
            groups[content.brackets(derivation.slotSpans())].push_back(derivation);
        }
        const Analysis analysis =
            analyse(parser_, {{words_}, Scoring::Guided, size32(all), true}, unwatched());
        QVERIFY(groups.size() > 2 && groups.size() < all.size());
        QCOMPARE(analysis.rows.size(), groups.size());
        QVERIFY(std::ranges::is_sorted(analysis.rows, std::greater(), &Analysis::Row::posterior));
        for (const Analysis::Row& row : analysis.rows) {
            const Listed& members = groups.at(content.brackets(row.derivation.slotSpans()));
            QCOMPARE(row.members, members.size());
            QVERIFY(row.derivation.sameAs(members.front()));
            COMPARE_CLOSE(row.posterior, massOf(members) / massOf(all));
        }
    }

    void chosenDerivationIsListedHoweverLow() {
        const Listed all = listed(words_, Scoring::Guided);
        for (const auto& [rank, row] : {std::pair(1U, 1U), {7, 3}}) {
            const Decision decision{
                words_, {}, Verdict::Chosen, constraintsFor(all.at(rank), *parser_.grammar)};
            const Analysis analysis = analyse(parser_, {decision, Scoring::Guided, 3}, unwatched());
            QCOMPARE(analysis.chosenRow.value(), row);
            QVERIFY(analysis.rows.at(row).derivation.sameAs(all[rank]));
            COMPARE_CLOSE(analysis.rows[row].posterior, all[rank].weight().toDouble() / massOf(all));
        }
    }

    void queueRanksByGuidedEntropy() {
        const std::vector<std::uint32_t> asked{3, 5, 8, 13, 21, 24};
        const auto queue = rankByUncertainty(parser_, *project_.corpus, asked, unwatched());
        QVERIFY(std::ranges::is_permutation(queue, asked, {}, &UncertainSentence::index));
        QVERIFY(std::ranges::is_sorted(queue, std::greater(), &UncertainSentence::entropy));
        for (const UncertainSentence& sentence : queue) {
            const Listed all = listed(project_.corpus->sentence(sentence.index), Scoring::Guided);
            COMPARE_CLOSE(sentence.entropy, entropyOf(all));
            QCOMPARE(sentence.derivations, real(all.size()));
        }
    }

    void guidedFollowsTheSyntaxThatItIsGiven() {
        for (const Span phrase : {Span{0, 3}, Span{2, 5}}) {
            Parser parser = parser_;
            parser.phrasesOf = [phrase](std::span<const Word>) { return std::vector{phrase}; };
            const Sentence words = withCapitalsAsNouns(wordsOf("A a B a C"));
            const Derivation best = bestDerivation(parser.score(parser.parse(words), Scoring::Guided));
            QVERIFY(contains(best.slotSpans(), phrase));
        }
    }

    void guidedTakesTheTenthRootOfTheLikelihood() {
        const ParsedSentence parsed = parser_.parse(words_);
        const Weights& normalised = parsed.normalised.weights;
        const Weights byFeatures = parser_.features(parsed).weigh(Weights(normalised.size(), Scaled(1)), {});
        const Weights guided = parser_.score(parsed, Scoring::Guided).weights;
        for (std::size_t edge = 0; edge < guided.size(); ++edge) {
            COMPARE_CLOSE(guided[edge].toDouble(),
                          std::pow(normalised[edge].toDouble(), 0.1) * byFeatures[edge].toDouble());
        }
    }

    /// Denying a rule says nothing about the span, and the sentence itself is no precedent.
    void precedentsCountOtherSentencesOnce() {
        const Sentence sentence = wordsOf("z p q");
        const std::vector<Decision> decisions{
            {wordsOf("p q r"), {{{0, 2}}}, Verdict::Chosen, {{{0, 2}, "X"}}},
            {wordsOf("r r p q"), {}, Verdict::Chosen, {{{2, 4}, "p X"}}},
            {wordsOf("s p q"), {{{1, 3}, "", false}}},
            {wordsOf("t p q"), {{{1, 3}, "p X", false}}},
            {wordsOf("p q u"), {{{1, 3}}}},
            {sentence, {{{1, 3}}}}};
        QCOMPARE(precedents(decisions, sentence, {1, 3}), std::pair(2U, 1U));
    }
};

const bool hasAnalysis = addSuite<AnalysisTest>("analysis");

} // namespace sukima::test

#include "analysis_test.moc"
