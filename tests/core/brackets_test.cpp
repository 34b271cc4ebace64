#include "core/ranking/brackets.h"
#include "tests/core/values.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace sukima::test {
namespace {

QString countsOf(const BracketScore& score) {
    return QString("%1 of %2, gold %3").arg(score.matched).arg(score.proposed).arg(score.gold);
}

const BracketScore& scoreUnder(const BracketEvaluation& evaluation, Scoring scoring) {
    return evaluation.byScoring[static_cast<std::size_t>(scoring)];
}

/// Each bracket as the positions of its nouns.
std::set<std::vector<std::uint32_t>> nounBrackets(const Sentence& words, const std::vector<Span>& spans) {
    const auto allNouns = std::ranges::count(words, PartOfSpeech::Noun, &Word::tag);
    std::set<std::vector<std::uint32_t>> brackets;
    for (const Span span : spans) {
        std::vector<std::uint32_t> nouns;
        for (std::uint32_t at = span.begin; at < span.end; ++at) {
            if (words[at].tag == PartOfSpeech::Noun) {
                nouns.push_back(at);
            }
        }
        if (nouns.size() >= 2 && std::ssize(nouns) < allNouns) {
            brackets.insert(nouns);
        }
    }
    return brackets;
}

BracketScore agreementByDefinition(const GoldSentence& sentence, const Derivation& derivation) {
    const auto gold = nounBrackets(sentence.words, sentence.spans);
    const auto proposed = nounBrackets(sentence.words, derivation.slotSpans());
    BracketScore score{0, proposed.size(), gold.size()};
    for (const auto& bracket : proposed) {
        score.matched += gold.count(bracket);
    }
    return score;
}

void addRandomBinaryTree(Random& random, Span span, std::vector<Span>& spans) {
    spans.push_back(span);
    if (span.size() > 1) {
        const std::uint32_t middle = span.begin + 1 + random.below(span.size() - 1);
        addRandomBinaryTree(random, {span.begin, middle}, spans);
        addRandomBinaryTree(random, {middle, span.end}, spans);
    }
}

} // namespace

class BracketsTest : public QObject {
    Q_OBJECT
    /// Its schemas are `A X C` and `E X H`.
    static Parser twoSchemas() { return grown("A B C\nA D C\nE F G H\nE I H\n").parser(); }

private Q_SLOTS:
    /// Precision is 2/3 and recall 2/4, whose harmonic mean is 4/7.
    void f1SumsCountsBeforeDividing() {
        const std::vector<Span> proposed{{0, 2}, {0, 3}, {4, 6}};
        const std::vector<Span> gold{{0, 2}, {2, 4}, {2, 6}, {4, 6}};
        BracketScore score = BracketScore::of(proposed, gold);
        QCOMPARE(countsOf(score), "2 of 3, gold 4");
        QCOMPARE(score.f1(), 4.0 / 7);
        score += BracketScore{1, 1, 2};
        QCOMPARE(countsOf(score), "3 of 4, gold 6");
        QCOMPARE(score.f1(), 0.6);
        QCOMPARE(BracketScore().f1(), 0.0);
    }

    void evaluatesASmallTreebank() {
        const std::vector<GoldSentence> treebank{
            // Gold: EIJH, EI, JH. `published` must take [E [I J] H]; leaving the filler flat is better. Each
            // branching tree has four brackets, all wrong.
            {withCapitalsAsNouns(wordsOf("A E I J H C")), {{0, 6}, {1, 5}, {1, 3}, {3, 5}, {1, 5}, {2, 3}}},
            // Gold, once trimmed: Old Dog, Big Cat, Saw … Cat. No schema fits. The left-branching tree has
            // the
            // first among its three, and the right-branching tree the other two.
            {withCapitalsAsNouns(wordsOf("the Old Dog Saw a Big Cat .")),
             {{0, 7}, {0, 2}, {0, 3}, {3, 7}, {3, 8}, {4, 7}}}};
        const BracketEvaluation found = evaluateBrackets(twoSchemas(), treebank, unwatched());
        QCOMPARE(found.sentences, 2U);
        QCOMPARE(countsOf(scoreUnder(found, Scoring::Published)), "1 of 2, gold 6");
        QCOMPARE(countsOf(found.leftBranching), "1 of 7, gold 6");
        QCOMPARE(countsOf(found.rightBranching), "2 of 7, gold 6");
        QCOMPARE(countsOf(found.bestInForest), "1 of 1, gold 6");
    }

    /// `A X C` nests eleven deep, and a bracket comes only with all those around it. With gold at depths 1, 4
    /// and 11, stopping there gives an F1 of 2/4, 4/7 and 6/14.
    void bestInForestWeighsPrecisionAgainstRecall() {
        const QString text = QString("A ").repeated(11) + "B B" + QString(" C").repeated(11);
        const GoldSentence sentence{withCapitalsAsNouns(wordsOf(text.toStdString())),
                                    {{1, 23}, {4, 20}, {11, 13}}};
        QCOMPARE(countsOf(evaluateBrackets(twoSchemas(), std::array{sentence}, unwatched()).bestInForest),
                 "2 of 4, gold 3");
    }

    void takesSentencesOfThreeToTwentyFiveWords() {
        std::vector<GoldSentence> treebank;
        for (const std::uint32_t length : {2U, 3U, 25U, 26U}) {
            treebank.push_back({withCapitalsAsNouns(Sentence(length, Word::plain("B"))), {{0, 2}}});
        }
        const BracketEvaluation found = evaluateBrackets(twoSchemas(), treebank, unwatched());
        QCOMPARE(found.sentences, 2U);
        // A branching tree over n words has n - 2 brackets.
        QCOMPARE(countsOf(found.leftBranching), "2 of 24, gold 2");
        QCOMPARE(countsOf(found.rightBranching), "0 of 24, gold 2");
    }

    void scoresEqualBruteForce() {
        Random random(23);
        const auto withTwoNouns = [](const std::string& text) {
            return QString::fromStdString(text).replace('a', 'A').replace('b', 'B').toStdString();
        };
        const Parser parser = grown(withTwoNouns(randomText(random, 25, 3, 6))).parser();
        int imperfect = 0;
        for (int trial = 0; trial < 150; ++trial) {
            const std::string text = withTwoNouns(randomSentence(random, 3, 5, 8));
            GoldSentence sentence{withCapitalsAsNouns(wordsOf(text))};
            addRandomBinaryTree(random, {0, size32(sentence.words)}, sentence.spans);
            const BracketEvaluation found = evaluateBrackets(parser, std::array{sentence}, unwatched());
            const ParsedSentence parsed = parser.parse(sentence.words);
            for (const Scoring scoring : {Scoring::Normalised, Scoring::Published}) {
                QCOMPARE(
                    countsOf(scoreUnder(found, scoring)),
                    countsOf(agreementByDefinition(sentence, bestDerivation(parser.score(parsed, scoring)))));
            }
            const Derivation first =
                analyse(parser, {{sentence.words}}, unwatched()).groups.front().shown().derivation;
            QCOMPARE(countsOf(scoreUnder(found, Scoring::Guided)),
                     countsOf(agreementByDefinition(sentence, first)));
            RankedDerivations all(*parsed.normalised.forest, parsed.normalised.weights);
            double best = 0;
            for (std::uint32_t rank = 0; all.at(rank); ++rank) {
                best = std::max(best, agreementByDefinition(sentence, *all.at(rank)).f1());
            }
            QVERIFY2(found.bestInForest.f1() == best, text.c_str());
            imperfect += best > 0 && best < 1 ? 1 : 0;
        }
        QVERIFY(imperfect >= 20);
    }
};

const bool hasBrackets = addSuite<BracketsTest>("brackets");

} // namespace sukima::test

#include "brackets_test.moc"
