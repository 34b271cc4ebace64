#include "core/model/word_order.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace sukima::test {

class WordOrderTest : public QObject {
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
};

const bool hasWordOrder = addSuite<WordOrderTest>("word_order");

} // namespace sukima::test

#include "word_order_test.moc"
