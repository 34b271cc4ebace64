#include "core/model/word_clues.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace sukima::test {

class WordCluesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// Out of twenty sentences. The last word before the stop decides, and untagged it is a function word.
    void orderIsVerbFinalAboveFiftyFivePercent() {
        using enum PartOfSpeech;
        for (const auto& [tag, sentences, expected] : {std::tuple(Verb, 12, WordOrder::VerbFinal),
                                                       {Verb, 11, WordOrder::VerbEarly},
                                                       {Auxiliary, 12, WordOrder::VerbFinal},
                                                       {Particle, 12, WordOrder::VerbFinal},
                                                       {Unknown, 12, WordOrder::VerbFinal},
                                                       {Adjective, 20, WordOrder::VerbEarly}}) {
            Corpus corpus;
            corpus.addSource({});
            for (int index = 0; index < 20; ++index) {
                const Word last = index < sentences ? Word{"b", "b", tag} : Word{"c", "c", Noun};
                corpus.addSentence(Sentence{{"a", "a", Noun}, last, {".", ".", Punctuation}}, 1);
            }
            QCOMPARE(detectWordOrder(corpus, EncodedCorpus(corpus, {})), expected);
        }
    }

    void marksAndBracketsAreCountedOverSpans() {
        using enum WordClue::Mark;
        Sentence words = wordsOf("( Of \" は \" ) , run .");
        words[7].tag = PartOfSpeech::Verb;
        const SentenceClues clues(words, SymbolTable());
        std::vector<WordClue::Mark> marks;
        for (std::uint32_t at = 0; at < clues.size(); ++at) {
            marks.push_back(clues[at].mark);
        }
        QCOMPARE(marks, std::vector({Opener, None, Opener, Topic, Closer, Closer, Comma, None, Stop}));
        const auto counts = [&](Span span) {
            return std::array{clues.topics(span), clues.commas(span), clues.verbs(span)};
        };
        QCOMPARE(counts({3, 7}), (std::array{1U, 1U, 0U}));
        QCOMPARE(counts({7, 8}), (std::array{0U, 0U, 1U}));
        QVERIFY(clues.balancesBrackets({0, 6}) && clues.balancesBrackets({1, 5}) &&
                clues.balancesBrackets({3, 4}));
        QVERIFY(!clues.balancesBrackets({0, 5}) && !clues.balancesBrackets({3, 5}) &&
                !clues.balancesBrackets({5, 7}));
    }
};

const bool hasWordClues = addSuite<WordCluesTest>("word_clues");

} // namespace sukima::test

#include "word_clues_test.moc"
