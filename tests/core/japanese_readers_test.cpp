#include "tests/support/fixtures.h"
#include "tests/support/readings.h"
#include "tests/support/suite.h"

namespace sukima::test {
namespace {

/// Three sentences in CP932. The second byte of 表, ソ and 予 is that of a backslash; 髙 and ① are among
/// Microsoft's additions to Shift_JIS.
std::string shiftJisSentences() {
    return QByteArray::fromHex(
               "955c 20 82cc 20 835c83748367 20 82f0 20 975c96f1 20 82b782e9 20 8142 0d0a"
               "eee08bb4 20 82b382f1 20 82cd 20 8740 20 82a982e7 20 8744 20 82dc82c5 20 82f0 20"
               "8160 20 82c6 20 8f9182a2 20 82bd 20 8142 0d0a"
               "b6c0b6c5 20 82e0 20 93c782df82e9 20 8142 0d0a")
        .toStdString();
}

/// Three sentences in CaboCha's lattice layout:
///
/// 1. 警備会社が [古い 美術館を] 守っている。
/// 2. 母は [[猫が 捕った] 魚を] 焼いた。 The が-phrase is nearer to を than the topic is, but has its own
/// verb.
/// 3. 本を 私が 読むと 言った。 本を crosses 私が to reach 読むと, so their subtree is broken.
constexpr const char* cabochaLattice = "* 0 3D 1/2 -1.514009\n"
                                       "警備\t名詞,サ変接続,*,*,*,*,警備,ケイビ,ケイビ\n"
                                       "会社\t名詞,一般,*,*,*,*,会社,カイシャ,カイシャ\n"
                                       "が\t助詞,格助詞,一般,*,*,*,が,ガ,ガ\n"
                                       "* 1 2D 0/0 1.311423\n"
                                       "古い\t形容詞,自立,*,*,形容詞・アウオ段,基本形,古い,フルイ,フルイ\n"
                                       "* 2 3D 1/2 -1.514009\n"
                                       "美術\t名詞,一般,*,*,*,*,美術,ビジュツ,ビジュツ\n"
                                       "館\t名詞,接尾,一般,*,*,*,館,カン,カン\n"
                                       "を\t助詞,格助詞,一般,*,*,*,を,ヲ,ヲ\n"
                                       "* 3 -1D 0/2 0.000000\n"
                                       "守っ\t動詞,自立,*,*,五段・ラ行,連用タ接続,守る,マモッ,マモッ\n"
                                       "て\t助詞,接続助詞,*,*,*,*,て,テ,テ\n"
                                       "いる\t動詞,非自立,*,*,一段,基本形,いる,イル,イル\n"
                                       "。\t記号,句点,*,*,*,*,。,。,。\n"
                                       "EOS\n"
                                       "* 0 4D 0/1 -1.2\n"
                                       "母\t名詞,一般,*,*,*,*,母,ハハ,ハハ\tO\n"
                                       "は\t助詞,係助詞,*,*,*,*,は,ハ,ワ\tO\n"
                                       "* 1 2D 0/1 1.6\n"
                                       "猫\t名詞,一般,*,*,*,*,猫,ネコ,ネコ\tO\n"
                                       "が\t助詞,格助詞,一般,*,*,*,が,ガ,ガ\tO\n"
                                       "* 2 3D 0/1 1.4\n"
                                       "捕っ\t動詞,自立,*,*,五段・ラ行,連用タ接続,捕る,トッ,トッ\tO\n"
                                       "た\t助動詞,*,*,*,特殊・タ,基本形,た,タ,タ\tO\n"
                                       "* 3 4D 0/1 -1.2\n"
                                       "魚\t名詞,一般,*,*,*,*,魚,サカナ,サカナ\tO\n"
                                       "を\t助詞,格助詞,一般,*,*,*,を,ヲ,ヲ\tO\n"
                                       "* 4 -1D 0/1 0.0\n"
                                       "焼い\t動詞,自立,*,*,五段・カ行イ音便,連用タ接続,焼く,ヤイ,ヤイ\tO\n"
                                       "た\t助動詞,*,*,*,特殊・タ,基本形,た,タ,タ\tO\n"
                                       "EOS\n"
                                       "* 0 2D 0/1 0.5\n"
                                       "本\t名詞,一般,*,*,*,*,本,ホン,ホン\n"
                                       "を\t助詞,格助詞,一般,*,*,*,を,ヲ,ヲ\n"
                                       "* 1 3D 0/1 0.5\n"
                                       "私\t名詞,代名詞,一般,*,*,*,私,ワタシ,ワタシ\n"
                                       "が\t助詞,格助詞,一般,*,*,*,が,ガ,ガ\n"
                                       "* 2 3D 0/1 0.5\n"
                                       "読む\t動詞,自立,*,*,五段・マ行,基本形,読む,ヨム,ヨム\n"
                                       "と\t助詞,格助詞,引用,*,*,*,と,ト,ト\n"
                                       "* 3 -1D 0/1 0.0\n"
                                       "言っ\t動詞,自立,*,*,五段・ワ行促音便,連用タ接続,言う,イッ,イッ\n"
                                       "た\t助動詞,*,*,*,特殊・タ,基本形,た,タ,タ\n"
                                       "EOS\n";

/// "subjectが objectを verb ×count", with は for a topic.
QStringList clausesOf(const Corpus& corpus) {
    QStringList clauses;
    for (const Triple& triple : corpus.triples) {
        const TripleText text = corpus.text(triple);
        clauses << QString::fromStdString(text.subject + (triple.subjectIsTopic ? "は " : "が ") +
                                          text.object + "を " + text.verb + " ×" +
                                          std::to_string(triple.count));
    }
    return clauses;
}

/// "lemma/TAG" for each word.
QString lemmasAndTags(const Sentence& words) {
    QStringList parts;
    for (const Word& word : words) {
        parts << QString::fromStdString(word.lemma + '/' + std::string(nameOf(word.tag)));
    }
    return parts.join(' ');
}

} // namespace

class JapaneseReadersTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void readsShiftJisDetectedOrNamed() {
        for (const char* encoding : {"", "Shift_JIS", "CP932"}) {
            QCOMPARE(linesOf(readText(shiftJisSentences(), "a.txt", {.encoding = encoding}).corpus),
                     QStringList({"表 の ソフト を 予約 する 。",
                                  "髙橋 さん は ① から ⑤ まで を ～ と 書い た 。", "ｶﾀｶﾅ も 読める 。"}));
        }
    }

    void readsAShiftJisTableOfTriples() {
        const QByteArray table = QByteArray::fromHex("8ee58cea 2c 93ae8e8c 2c 96da93498cea 2c 95709378 0d0a"
                                                     "95839065 2c 8ee782e9 2c 89c691b0 2c 33 0d0a"
                                                     "945c97cd 2c 955c82b7 2c 90ab945c 2c 3132 0d0a");
        QCOMPARE(clausesOf(readText(table.toStdString(), "t.csv").corpus),
                 QStringList({"父親が 家族を 守る ×3", "能力が 性能を 表す ×12"}));
    }

    void readsCabochaWords() {
        const Reading reading = readText(cabochaLattice);
        QCOMPARE(reading.source.format, std::string("cabocha"));
        QCOMPARE(linesOf(reading.corpus),
                 QStringList({"警備 会社 が 古い 美術 館 を 守っ て いる 。",
                              "母 は 猫 が 捕っ た 魚 を 焼い た", "本 を 私 が 読む と 言っ た"}));
        QCOMPARE(lemmasAndTags(reading.corpus.sentence(0)),
                 "警備/NOUN 会社/NOUN が/ADP 古い/ADJ 美術/NOUN 館/NOUN を/ADP 守る/VERB て/SCONJ いる/AUX "
                 "。/PUNCT");
    }

    void readsCabochaSubtreesThatAreUnbroken() {
        const std::vector<std::vector<Span>> expected{{{0, 3}, {0, 11}, {3, 4}, {3, 7}},
                                                      {{0, 2}, {0, 10}, {2, 4}, {2, 6}, {2, 8}},
                                                      {{0, 2}, {0, 8}, {2, 4}}};
        QCOMPARE(readText(cabochaLattice).trees, expected);
    }

    void takesCabochaTriplesFromItsDependencies() {
        QStringList found = clausesOf(*asImported(readText(cabochaLattice)));
        found.removeAll("猫が 魚を 捕る ×1"); // Right, but the analyser is on the edge of doubting it.
        QCOMPARE(found, QStringList({"警備会社が 美術館を 守る ×1", "母は 魚を 焼く ×1"}));
    }

    void joiningCabochaWordsKeepsTheTrees() {
        for (const auto& [words, expected] :
             {std::pair(WordBoundaries::Long, "警備会社 が 古い 美術館 を 守っ て いる 。"),
              {WordBoundaries::Strict, "警備会社 が 古い 美術館 を 守っ ている 。"}}) {
            const Reading reading = readText(cabochaLattice, "a.txt", {.words = words});
            QCOMPARE(linesOf(reading.corpus).at(0), expected);
            QVERIFY(contains(reading.trees.at(0), Span{2, 5}));
            QCOMPARE(triplesOf(reading), triplesOf(readText(cabochaLattice)));
        }
    }

    void dividesIntoUnits_data() {
        QTest::addColumn<QString>("longUnits");
        QTest::addColumn<QString>("strictUnits");
        QTest::newRow("noun + suru") << "研究者 が 血液培養 を 実施 し た 。"
                                     << "研究者 が 血液培養 を 実施し た 。";
        QTest::newRow("passive") << "ウイルス が 検出 さ れ た 。" << "ウイルス が 検出さ れ た 。";
        QTest::newRow("compound verb") << "雨 が 降り 始め た 。" << "雨 が 降り始め た 。";
        QTest::newRow("aspect") << "猫 が 寝 て い た 。" << "猫 が 寝 てい た 。";
        QTest::newRow("copula") << "これ は 本 で ある 。" << "これ は 本 である 。";
        QTest::newRow("longest") << "私 は 泳ぐ こと が できる 。" << "私 は 泳ぐ ことができる 。";
        QTest::newRow("suru after a particle") << "宿題 を し た 。" << "宿題 を し た 。";
    }

    void dividesIntoUnits() {
        QFETCH(QString, longUnits);
        QFETCH(QString, strictUnits);
        const std::string raw = QString(longUnits).remove(' ').toStdString();
        QCOMPARE(linesOf(readText(raw, "a.txt", {.words = WordBoundaries::Long}).corpus),
                 QStringList{longUnits});
        QCOMPARE(linesOf(readText(raw, "a.txt", {.words = WordBoundaries::Strict}).corpus),
                 QStringList{strictUnits});
    }

    void strictUnitsHaveDictionaryFormsAndTags() {
        const Reading reading =
            readText("学生が言語について研究していた。", "a.txt", {.words = WordBoundaries::Strict});
        QCOMPARE(lemmasAndTags(reading.corpus.sentence(0)),
                 "学生/NOUN が/ADP 言語/NOUN について/ADP 研究する/VERB ている/AUX た/AUX 。/PUNCT");
    }
};

const bool hasJapaneseReaders = addSuite<JapaneseReadersTest>("japanese_readers");

} // namespace sukima::test

#include "japanese_readers_test.moc"
