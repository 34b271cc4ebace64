#include "core/language/dividing.h"
#include "core/language/sentence_splitter.h"
#include "core/text/language.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"
#include "tests/support/suite.h"
#include "tests/support/text_cases.h"

#include <QElapsedTimer>

namespace sukima::test {
namespace {

QString wordsIn(const Segmenter& segmenter, const QString& text, const char* language) {
    return QString::fromStdString(
        join(formsOf(divideSentence(segmenter, text.toStdString(), language).words)));
}

} // namespace

class SentencesAndWordsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// A bar stands where a sentence ends.
    void splitsSentences_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("marked");
        const auto row = [](const char* language, const char* marked) {
            QTest::newRow(marked) << language << marked;
        };
        row("en", "He left.--|She stayed.");
        row("en", "He left. --|She stayed.");
        row("en", "\"Dear me!--it is odd.\"| She laughed.");
        row("en", "\"Oh! but it is late,\" he said.| \"Is it?\" Emma asked.| \"Is it?\"| He said nothing.");
        row("en", "\"Wait!--\" he began.| Then he stopped.");
        row("en", "So am I.| John I. Smith is not.");
        row("en", "It is No. 5.| No.| It is not.");
        row("en", "She met Lt. Col. Hale of Acme Inc. in May.| They work for Acme Inc.| The pay is good.");
        row("en", "It was _Mrs._ Hale.| It was _late._| We left.");
        row("en", "I think . . . I know . . .| We go.");
        row("en", "See example.org/a?b=1 now.| It is up! 🎉| Go.");
        row("en", "we went home.| then we slept at 5 p.m. sharp.");
        row("en", "Is it open?| any idea?");
        row("en", "Thank you.| (Applause.)| [Laughter]| We begin.");
        row("en", "He said (it was late. We knew.) nothing more.| Good.");
        row("en", "We lead the free world.|We must.");
        row("en", "Go away! \"");
        row("en", "He plays in the 2.| Liga is a word.");
        row("de", "Er spielt in der 2. Liga.| Er wurde 3.| Das war 1999.| Ludwig XIV. König von Frankreich.");
        row("de", "„Komm her!“| Er kam.| »Wohin?« fragte sie.");
        row("fr", "M. Durand est là.| « Où vas-tu ? »| Il se tait.| — Rien !");
        row("es", "La Sra. Ruiz llegó.| ¿Vienes?| ¡Sí!");
        row("ru", "Он живёт на ул. Ленина.| Это близко.");
        row("el", "Πού είσαι;| Εδώ.");
        row("hi", "वह घर गया।| वह सो गया।");
        row("zh", "他说：“我来了。”|她笑了。|“好！”|他走了。");
        row("ja", "Yahoo!ニュースとファミ通.comは打率.212と伝えた。|本当か?|スカパー!の番組だ。");
        row("ja", "「行く。」|そして彼は出た。|「行く。」と言った。|「待て。」の一言だ。");
        row("ja", "本稿の目的は次の通りである．|円周率は３．１４だ．|そうか……なるほど。");
    }

    void splitsSentences() {
        QFETCH(QString, language);
        QFETCH(QString, marked);
        QStringList expected = marked.split('|');
        for (QString& sentence : expected) {
            sentence = sentence.trimmed();
        }
        const std::string text = QString(marked).remove('|').toStdString();
        QStringList found;
        for (const std::string_view sentence : splitSentences(text, language.toStdString())) {
            found << QString::fromUtf8(sentence);
        }
        QCOMPARE(found, expected);
    }

    void dividesWords_data() {
        QTest::addColumn<QByteArray>("language");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* language, const char* text, const char* words) {
            QTest::newRow(text) << QByteArray(language) << text << words;
        };
        row("en", "He doesn't like well-known dogs--or cats...",
            "He doesn't like well-known dogs -- or cats ...");
        row("en", "I said no. 5 is plan B.", "I said no. 5 is plan B .");
        row("en", "_She_ did it _her_self, every_thing_, _no idea at all_.",
            "She did it herself , everything , no idea at all .");
        row("en", "What did you see _ in snake_case or ___?", "What did you see _ in snake_case or ___ ?");
        row("en", "Ask @_a_b_ (at http://a.org/_x_y).", "Ask @_a_b_ ( at http://a.org/_x_y ) .");
        row("en", "See https://a.org/wiki/Cat_(pet), #1 or a.b@c.org.",
            "See https://a.org/wiki/Cat_(pet) , # 1 or a.b@c.org .");
        row("en", "ok👍🏽👍 1️⃣ ;)", "ok 👍🏽 👍 1️⃣ ;)");
        row("en", "a co\u00ADoperative cafe\u0301\u200E", "a cooperative café");
        row("en", "l'homme", "l'homme");
        row("fr", "Jusqu'à aujourd'hui, l'homme va-t-il au rendez-vous ?",
            "Jusqu' à aujourd'hui , l' homme va -t-il au rendez-vous ?");
        row("it", "Un po' dell'acqua.", "Un po ' dell' acqua .");
        row("de", "Am 3. Mai war er 3.", "Am 3. Mai war er 3 .");
    }

    void dividesWords() {
        QFETCH(QByteArray, language);
        QFETCH(QString, text);
        QFETCH(QString, words);
        QCOMPARE(wordsIn({}, text, language.data()), words);
    }

    void splitsEnglishCliticsOnlyInEnglish() {
        QCOMPARE(wordsIn({Segmentation::Treebank}, "It's well-known, don’t", "en"),
                 "It 's well - known , do n’t");
        QCOMPARE(wordsIn({Segmentation::Treebank}, "geht's", "de"), "geht's");
    }

    void keepsWordsWhole() {
        QCOMPARE(wordsIn({.keptWhole = {"New York"}}, "in New York, not New Yorkshire", "en"),
                 "in New_York , not New Yorkshire");
        // MeCab used to end the process at a kept word after a space.
        QCOMPARE(
            wordsIn({Segmentation::JapaneseShort, "", {"血液培養"}}, "私は 血液培養 血液培養 を見た", "ja"),
            "私 は 血液培養 血液培養 を 見 た");
    }

    void wordsPointIntoTheText() {
        const DividedSentence divided =
            divideSentence({}, "A _very_ cafe\u0301 col-lection.", "en", std::array{19U});
        QCOMPARE(join(formsOf(divided.words)), std::string("A very café collection ."));
        QCOMPARE(divided.written.places, (std::vector<Place>{{0, 1}, {3, 7}, {9, 15}, {16, 27}, {27, 28}}));
    }

    void joinsWordsByTheLanguage_data() {
        QTest::addColumn<QByteArray>("language");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* language, const char* words, const char* text) {
            QTest::newRow(text) << QByteArray(language) << words << text;
        };
        row("en", "\" I do n't know , \" said ( old ) Tom 's son .",
            "\"I don't know,\" said (old) Tom's son.");
        row("en", "`` It costs $ 5 , or 3 % . ''", "``It costs $5, or 3%.''");
        row("en", "the dogs ' bowls , ' Rex ' too", "the dogs' bowls, 'Rex' too");
        row("fr", "« l' homme est là ! »", "« l'homme est là ! »");
        row("de", "„ Komm ! “ rief er » laut « .", "„Komm!“ rief er »laut«.");
        row("es", "¿ Vienes ?", "¿Vienes?");
        row("ja", "「 New York に 行く 」 と 言っ た 。", "「New Yorkに行く」と言った。");
    }

    void joinsWordsByTheLanguage() {
        QFETCH(QByteArray, language);
        QFETCH(QString, words);
        QFETCH(QString, text);
        const std::vector<std::string> forms = formsOf(wordsOf(words.toStdString()));
        const WrittenText written = joinWords(forms, language.data());
        QCOMPARE(QString::fromStdString(written.text), text);
        QVERIFY(alignWords(written.text, forms) == written);
    }

    void alignsOnlyWordsThatAreThere() {
        const std::vector<std::string> words{"\u795E田", "が"};
        QCOMPARE(alignWords("\uFA19田　か\u3099", words).value_or(WrittenText()).places,
                 (std::vector<Place>{{0, 6}, {9, 15}}));
        QVERIFY(!alignWords("が\u795E田", words));
    }

    void foldsKeys() {
        QCOMPARE(foldedKey("Don’t"), std::string("don't"));
        QCOMPARE(foldedKey("ＮＨＫのｺｰﾋｰ３杯"), std::string("nhkのコーヒー3杯"));
        QCOMPARE(foldedKey("葛\U000E0100飾\uFA19"), std::string("葛飾\u795E"));
        QCOMPARE(foldedKey("ﬁ\u00ADnal Straße non\u2011stop"), std::string("final strasse non-stop"));
        QCOMPARE(foldedKey("İnsan Işık", "tr"), std::string("insan ışık"));
        QCOMPARE(foldedKey("Işık", "en"), std::string("işık"));
    }

    void namesLanguages() {
        for (const char* name : {"de", "deu", "de-AT", "DE_de", "German"}) {
            QCOMPARE(languageCode(name), std::optional<std::string>("de"));
        }
        QCOMPARE(languageCode("ryu"), std::optional<std::string>("ryu"));
        QVERIFY(!languageCode("Gibberish"));
        QVERIFY(!languageCode(""));
        QCOMPARE(languageTitle("de", "ja"), std::string("ドイツ語"));
        QCOMPARE(proposeLanguage("a b c"), std::string());
    }

    /// Each would take minutes if some rule looked at the whole paragraph for every mark.
    void repetitiveTextTakesLinearTime() {
        QElapsedTimer timer;
        timer.start();
        for (const char* piece :
             {"a. ", ". ", ".", "(", "Dr. ", "?\"", "a.", "。」", "! 😂", "(Applause) ", ".--", " "}) {
            const std::string text = "A " + QString(piece).repeated(200'000).toStdString() + " end";
            QVERIFY(!splitSentences(text, "en").empty());
        }
        QVERIFY2(timer.elapsed() < 20'000, qPrintable(QString::number(timer.elapsed())));
    }
};

const bool hasSentencesAndWords = addSuite<SentencesAndWordsTest>("sentences_and_words");

} // namespace sukima::test

#include "sentences_and_words_test.moc"
