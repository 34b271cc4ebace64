#include "tests/support/fixtures.h"
#include "tests/support/readings.h"
#include "tests/support/suite.h"

namespace sukima::test {

class JapaneseFormatsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void readsUnidicColumns() {
        const Reading reading = readTextCase("mecab-unidic-default.mecab");
        QCOMPARE(triplesOf(reading), "太郎 勉強する 英語");
        QCOMPARE(analysisOf(reading).section(" | ", 0, 0),
                 "太郎/PROPN が/ADP 英語/NOUN を/ADP 勉強/VERB し/する/AUX た/AUX 。/PUNCT");
        QCOMPARE(reading.corpus.sentences.size(), 3U);
    }

    void takesNoTripleFromTeMorauInUnidic() {
        const std::string start =
            "母\t名詞,普通名詞,一般,*\nが\t助詞,格助詞,*,*\n本\t名詞,普通名詞,一般,*\nを\t助詞,格助詞,*,*\n"
            "読ん\t動詞,一般,*,*,五段-マ行,連用形-撥音便,ヨム,読む,読ん,ヨン,読む\nで\t助詞,接続助詞,*,*\n";
        const std::string verb = "\t動詞,非自立可能,*,*,五段-ワア行,終止形-一般,*,*,*,*,";
        QCOMPARE(triplesOf(readText(start + "しまう" + verb + "しまう\nEOS\n")), "母 読む 本");
        QCOMPARE(triplesOf(readText(start + "もらう" + verb + "もらう\nEOS\n")), "");
    }

    void readsMecabWithoutEosAndSudachi() {
        const std::string cat =
            "猫\t名詞,一般,*,*,*,*,猫,ネコ,ネコ\nだ\t助動詞,*,*,*,特殊・ダ,基本形,だ,ダ,ダ\n";
        QCOMPARE(analysisOf(readText(cat + '\n' + cat)), "猫/NOUN だ/AUX | 猫/NOUN だ/AUX");
        QCOMPARE(analysisOf(readText("走っ\t動詞,一般,*,*,五段-ラ行,連用形-促音便\t走る\n"
                                     "た\t助動詞,*,*,*,助動詞-タ,終止形-一般\tた\nEOS\n")),
                 "走っ/走る/VERB た/AUX");
    }

    void readsChamame() {
        const Reading reading = readTextCase("mecab-unidic-chamame.txt");
        QCOMPARE(reading.source.format, "chamame");
        QCOMPARE(reading.corpus.sentences.size(), 7U);
        QCOMPARE(
            analysisOf(reading).section(" | ", 3, 3),
            "花子/PROPN が/ADP パン/NOUN を/ADP 食べ/食べる/VERB て/SCONJ しまっ/しまう/AUX た/AUX 。/PUNCT");
        QCOMPARE(triplesOf(reading), "父親 守る 家庭 | 太郎 読む 新聞 | 太郎 勉強する 英語 | 花子 食べる "
                                     "パン | 学生 書く 本 | 太郎 見る 映画");

        const std::string titled =
            "解析結果\n" + contentOf(sourcePath("tests/cases/mecab-unidic-chamame.txt"));
        QCOMPARE(analysisOf(readText(titled)), analysisOf(reading));

        const Reading web = readTextCase("web-chamame.csv");
        QCOMPARE(writtenOf(web), "猫が魚を獲った。 | 雨,風");
        QCOMPARE(triplesOf(web), "猫 獲る 魚");
    }

    void readsJuman() {
        const Reading reading = readTextCase("juman-output.jmn");
        QCOMPARE(reading.source.format, "juman");
        QCOMPARE(analysisOf(reading), "太郎/PROPN が/ADP 走る/VERB");
        const Reading layout = readTextCase("mecab-juman-layout.mecab");
        QCOMPARE(analysisOf(layout), "父親/NOUN が/ADP 家庭/NOUN を/ADP 守った/守る/VERB 。/PUNCT 彼/NOUN "
                                     "は/ADP 本/NOUN を/ADP 読んで/読む/VERB いる/AUX 。/PUNCT");
        QCOMPARE(triplesOf(layout), "父親 守る 家庭 | 彼 読む 本");
    }

    void knowsJumansVerbForms() {
        const auto line = [](const std::string& surface, const std::string& lemma, const std::string& tag) {
            return surface + " よみ " + lemma + ' ' + tag + " 0 * 0 * 0 NIL\n";
        };
        const auto noun = [&](const char* word, const char* particle) {
            return line(word, word, "名詞 6 普通名詞") + line(particle, particle, "助詞 9 格助詞");
        };
        const auto verb = [&](const char* surface, const char* lemma) {
            return line(surface, lemma, "動詞 2 *");
        };
        // The topic is not the subject of the relative clause, and a て-form is not half of a compound.
        QCOMPARE(triplesOf(readText(noun("母", "は") + noun("本", "を") + verb("読んだ", "読む") +
                                    noun("子", "を") + verb("見た", "見る") + "EOS\n")),
                 "子 読む 本 | 母 見る 子");
        QCOMPARE(triplesOf(readText(noun("母", "が") + noun("本", "を") + verb("読んで", "読む") +
                                    verb("寝た", "寝る") + "EOS\n")),
                 "母 読む 本");
    }

    void tellsKnpsMarksFromItsWords() {
        const Reading reading = readTextCase("knp-at-sign-and-space.knp");
        QCOMPARE(linesOf(reading.corpus), QStringList{"太郎 が * @ + # 走る"});
        QCOMPARE(writtenOf(reading), "太郎が*　@+#走る");
        const SyntaxTree tree = reading.corpus.record(0).tree;
        QCOMPARE(tree.dependencies.at(0), (Dependency{6, "_"}));
        QCOMPARE(tree.spans(), (std::vector<Span>{{0, 2}, {0, 7}}));

        const Reading other = readText(
            "猫 ねこ 猫 名詞 6 普通名詞 1 * 0 * 0 NIL\n@ 猫 びょう 猫 名詞 6 普通名詞 1 * 0 * 0 NIL\n"
            "a warning\nだ だ だ 判定詞 4 * 0 判定詞 25 基本形 2 NIL\nEOS\n");
        QCOMPARE(writtenOf(other), "猫だ");
        QCOMPARE(asidesOf(other), "Neither a morpheme nor a phrase: a warning");
    }

    void keepsKnpsWordsAroundSpaces() {
        const Reading reading =
            readText("* 2D\nMilky Milky Milky 名詞 6 普通名詞 1 * 0 * 0 NIL\n"
                     "　 　 　 特殊 1 空白 6 * 0 * 0 NIL\n"
                     "Way Way Way 名詞 6 普通名詞 1 * 0 * 0 NIL\n"
                     "が が が 助詞 9 格助詞 1 * 0 * 0 NIL\n"
                     "* 2D\n空 　 空 名詞 6 普通名詞 1 * 0 * 0 NIL\n"
                     "を を を 助詞 9 格助詞 1 * 0 * 0 NIL\n"
                     "* -1D\n飾る かざる 飾る 動詞 2 * 0 子音動詞ラ行 10 基本形 2 NIL\nEOS\n");
        QCOMPARE(writtenOf(reading), "Milky　Wayが空を飾る");
        QCOMPARE(triplesOf(reading), "Milky Way 飾る 空");
    }

    void setsAozoraHeadingsAside() {
        const Reading reading = readTextCase("aozora-inline-heading.txt");
        QCOMPARE(writtenOf(reading), "男は本を読んだ。 | 女は手紙を書いた。 | 雨が降った。 | 風が吹いた。");
        QCOMPARE(asidesOf(reading),
                 "The header: title, author and key to the symbols: 題\n著者 | A heading: 序 | "
                 "A heading: 第二章 | A heading: 第三章 | The colophon: 底本：なし");
        QCOMPARE(fieldsAt(reading, 0), "title=題; author=著者");
        QCOMPARE(writtenOf(readTextCase("aozora-rule-in-body.txt")),
                 "男は本を読んだ。 | 女は手紙を書いた。 | 雨が降った。");
    }

    void composesAozoraCharacters() {
        const Reading reading = readTextCase("aozora-jisx0213-gaiji.txt");
        QCOMPARE(writtenOf(reading), "男は手を扭じった。 | 犍陀多が糸を見た。 | 彼はcaféで待った。 | "
                                     "彼は本を読んだ。 | 《春》を読んだ。");
        QVERIFY(asidesOf(reading).contains("A note: 古い版"));
        const Reading others =
            readText("〔注〕と〔Stras&e〕と※［＃「口＋世」、U+546D、135-7］と※［＃「木＋夕」、12-3］だ。\n");
        QCOMPARE(writtenOf(others), "〔注〕とStraßeと呭と※だ。");
        QCOMPARE(others.setAside.size(), 1U);
    }

    void readsChunagon() {
        const Reading reading = readTextCase("chunagon-kwic.csv");
        QCOMPARE(writtenOf(reading),
                 "父親が家庭を守る。 | 選手がゴールを守った。 | 警官が町を守るのは当然だ。");
        QCOMPARE(fieldsAt(reading, 1), "サンプル ID=XX01_00002; 開始位置=20; 連番=200; 語彙素読み=マモル; "
                                       "語彙素=守る; 品詞=動詞-一般; レジスター=出版・書籍; キー=守っ");
    }
};

const bool hasJapaneseFormats = addSuite<JapaneseFormatsTest>("japanese_formats");

} // namespace sukima::test

#include "japanese_formats_test.moc"
