#include "tests/support/given.h"
#include "tests/support/suite.h"

namespace sukima::test {

class MorphemeReadersTest : public QObject {
    Q_OBJECT
    static std::string mecab(const std::string& surface, const std::string& tag = "名詞,一般") {
        return surface + '\t' + tag + ",*,*,*,*," + surface + '\n';
    }

    static std::string juman(const std::string& surface, const std::string& tag = "名詞 6 普通名詞") {
        return surface + " よみ " + surface + ' ' + tag + " 1 * 0 * 0 NIL\n";
    }

    static std::string particle(const std::string& surface) { return juman(surface, "助詞 9 格助詞"); }

    static std::string relation(const std::string& type, const std::string& sentence, int phrase) {
        return "<rel type=\"" + type + "\" target=\"x\" sid=\"" + sentence + "\" id=\"" +
               std::to_string(phrase) + "\"/>";
    }

    /// 母は 父が 絵本棚を 作る, whose basic phrases are 母は, 父が, 絵本, 棚を and 作る.
    static Given annotated(const std::string& relations) {
        return Given("# S-ID:s2 KNP:5\n* 3D\n+ 4D\n" + juman("母") + juman("は", "助詞 9 副助詞") +
                     "* 3D\n+ 4D\n" + juman("父") + particle("が") + "* 3D\n+ 3D\n" + juman("絵本") +
                     "+ 4D\n" + juman("棚") + particle("を") + "* -1D\n+ -1D " + relations + '\n' +
                     juman("作る", "動詞 2 *") + "EOS\n");
    }

private Q_SLOTS:
    void takesKnpTriplesFromRelationsWithinTheSentence() {
        const std::string shelf = relation("ヲ", "s2", 3);
        annotated(relation("ガ", "s2", 0) + shelf).triples("母は 作る 絵本棚").fields("id=s2").lines("4");
        annotated(relation("ガ", "s2", 0) + relation("ガ", "s2", 1) + shelf)
            .triples("母は 作る 絵本棚 | 父 作る 絵本棚");
        annotated(relation("ガ", "s2", 1) + relation("ヲ", "s2", 2)).triples("父 作る 絵本");
        annotated(relation("ガ", "s1", 0) + shelf).triples("");
        annotated(relation("ニ", "s2", 0) + shelf).triples("");
        annotated(relation("ガ", "s2", 5) + shelf).triples("");
        annotated("<rel type=\"ガ\" target=\"著者\"/>" + shelf).triples("");
        annotated("<用言:動>").triples("父 作る 絵本棚");
    }

    void namesRelationsByTheCaseAnnotation() {
        const std::string shelf = relation("ヲ", "s2", 3);
        const QString rest = " case>1 nsubj>8 case>3 compound>6 obj>8 case>6 root>0";
        annotated(relation("ガ２", "s2", 0) + shelf).heads("dislocated>8" + rest);
        annotated(relation("ニ", "s2", 0) + shelf).heads("obl>8" + rest);
        annotated(relation("ヲ", "s2", 0)).heads("obj>8" + rest);
        const auto relative = [](const std::string& relations) {
            return Given("# S-ID:1\n* 1D\n+ 1D " + relations + '\n' + juman("書く", "動詞 2 *") +
                         "* 2D\n+ 2D\n" + juman("本") + particle("を") +
                         "* -1D\n+ -1D <rel type=\"ガ\" target=\"著者\"/>\n" + juman("売る", "動詞 2 *") +
                         "EOS\n");
        };
        relative(relation("ガ", "1", 1)).heads("acl:subj>2 obj>4 case>2 root>0");
        relative(relation("ヲ", "1", 1)).heads("acl:obj>2 obj>4 case>2 root>0");
        relative(relation("デ", "1", 1)).heads("acl:obl>2 obj>4 case>2 root>0");
        relative("<rel type=\"ガ\" target=\"著者\"/>").heads("acl:shared>2 obj>4 case>2 root>0");
        relative("<rel type=\"ガ\" target=\"読者\"/>").heads("acl>2 obj>4 case>2 root>0");
    }

    void takesTheVerbOfTheBasicPhraseAlone() {
        const std::string start = "# S-ID:1\n* 2D\n+ 2D\n" + juman("父") + particle("が") + "* 2D\n+ 2D\n" +
                                  juman("本") + particle("を") + "* -1D\n+ -1D " + relation("ガ", "1", 0) +
                                  relation("ヲ", "1", 1) + '\n';
        const std::string passive =
            juman("読む", "動詞 2 *") + juman("れる", "接尾辞 14 動詞性接尾辞") + "EOS\n";
        Given(start + passive).triples("");
        Given(start + juman("好き", "形容詞 3 *") + "+ -1D\n" + juman("読む", "動詞 2 *") + "EOS\n")
            .triples("");
        const std::string active = start + juman("読む", "動詞 2 *") + "EOS\n";
        Given(active + "* -1D\n+ -1D\n" + juman("雨") + "EOS\n").triples("父 読む 本").fields("id=1 | ");
    }

    void makesTheLastContentWordTheHeadOfItsPhrase() {
        Given("* 1P\n" + juman("絵本") + juman("棚") + particle("と") + "* 2DX\n" + particle("は") +
              particle("ね") + "* -1D\n" + juman("机") + "EOS\n")
            .format("knp")
            .heads("compound>2 _>6 case>2 case>2 case>2 root>0");
        Given("* 1D\n" + juman("猫") + "* 0D\n" + juman("犬") + "EOS\n")
            .reads("猫犬", "2: ")
            .because("The tree is faulty, so only the words were kept");
    }

    void readsTheKyotoCorpussOlderLayout() {
        Given("# S-ID:9\n* 0 1D\n太郎 たろう * 名詞 人名 * *\nが が * 助詞 格助詞 * *\n* 1 -1D\n"
              "来た きた 来る 動詞 * カ変動詞来 タ形\n。 。 * 特殊 句点 * *\nEOS\n")
            .analysis("太郎/PROPN が/ADP 来た/来る/VERB 。/PUNCT")
            .heads("_>3 case>1 root>0 punct>3");
    }

    void keepsSpacesOutOfTheWords() {
        Given(juman("猫") + "\\  \\  \\  特殊 1 空白 6 * 0 * 0 NIL\n" + juman("犬") + juman("鳥") + "EOS\n" +
              juman("雨"))
            .reads("猫 犬鳥 | 雨")
            .lines("1 6");
        const std::string space = mecab("　", "記号,空白");
        Given(space + mecab("猫") + space + mecab("犬") + mecab("鳥") + "EOS\n")
            .reads("猫　犬鳥")
            .words("猫 犬 鳥");
        Given(mecab("New") + mecab("York") + mecab("の") + mecab("A") + mecab("4") + mecab("5") + "EOS\n")
            .reads("New YorkのA4 5");
    }

    void keepsMorphemesAsWrittenAndFindsThemAsUsual() {
        Given(mecab("\uFA19田") + "EOS\n").reads("\uFA19田").analysis("\u795E田/NOUN").language("ja");
        Given(mecab("猫") + "EOS\n", "a.txt", {.language = "zh"}).language("zh");
    }

    void joinsMorphemesOnlyWhenAsked() {
        const std::string tail = "を\t助詞,格助詞,一般,*,*,*,を\n実施\t名詞,サ変接続,*,*,*,*,実施\n"
                                 "し\t動詞,自立,*,*,サ変・スル,連用形,する\nEOS\n";
        const std::string text = mecab("血液") + mecab("培養") + tail;
        Given(text).words("血液 培養 を 実施 し");
        Given(text, "a.txt", {.words = WordBoundaries::Short}).words("血液 培養 を 実施 し");
        Given(text, "a.txt", {.words = WordBoundaries::Long}).words("血液培養 を 実施 し");
        Given(text, "a.txt", {.words = WordBoundaries::Strict})
            .words("血液培養 を 実施し")
            .reads("血液培養を実施し");
    }

    void endsSentencesAtEosAlone() {
        Given("#! DOC 1\n" + mecab("猫") + '\n' + mecab("犬") + "a warning\nEOS\nEOS\n" + mecab("雨") +
              mecab("雪") + mecab("風"))
            .reads("猫犬 | 雨雪風", "5: a warning")
            .lines("2 8")
            .paragraphs("¶¶");
    }

    void readsChasenAndSudachi() {
        Given("東京\tトウキョウ\t東京\t名詞-固有名詞-地域-一般\t\t\n寒く\tサムク\t寒い\t形容詞-"
              "自立\t形容詞・アウオ段\t連用テ接続\nEOS\n")
            .analysis("東京/PROPN 寒く/寒い/ADJ");
        Given("やっ\t動詞,一般,*,*,五段-ラ行,連用形-促音便\t遣る\tやる\tヤッ\t0\t[]\nEOS\n")
            .analysis("やっ/やる/VERB");
    }

    void spellsUnidicLexemesAsTheTextDoes() {
        Given(
            "差し\tサシ\tサス\t差す-他動詞\t動詞-一般\t五段-サ行\t連用形-一般\n"
            "よく\tヨク\tヨイ\t良い\t形容詞-非自立可能\t形容詞\t連用形-一般\n"
            "でし\tデシ\tデス\tです\t助動詞\t助動詞-デス\t連用形-一般\n"
            "ねこ\tネコ\tネコ\t猫\t名詞-普通名詞-一般\nパン\tパン\tパン\tパン-pao\t名詞-普通名詞-一般\nEOS\n")
            .analysis("差し/差す/VERB よく/よい/ADJ でし/です/AUX ねこ/NOUN パン/NOUN");
    }

    void readsChamameByItsHeader() {
        Given("解析\nファイル名,文境界,書字形,書字形基本形,語彙素,品詞\na,B,猫,猫,猫,名詞\na,I,　,,,空白\na,"
              "I,獲っ,獲る,取る,動詞\n"
              "ファイル名,文境界,書字形,書字形基本形,語彙素,品詞\nb,B,雨,雨,雨,名詞\nb,I,。,。,。,補助記号-"
              "句点\nb,I,風,風,風,名詞\nb,I,雪\n",
              "a.csv")
            .reads(
                "猫　獲っ | 雨。風",
                "1: 解析 | 6: ファイル名 | 文境界 | 書字形 | 書字形基本形 | 語彙素 | 品詞 | 10: b | I | 雪")
            .analysis("猫/NOUN 獲っ/獲る/VERB | 雨/NOUN 。/PUNCT 風/NOUN")
            .fields("file=a | file=b")
            .lines("3 7");
        Given("表層形\t語彙素\t語彙素読み\t品詞\nし\t為る\tスル\t動詞\n。\t。\t\t補助記号-"
              "句点\n来\t来る\tクル\t動詞\n")
            .analysis("し/する/VERB 。/PUNCT | 来/来る/VERB");
        Given("書字形,品詞\n猫,名詞\n", "a.csv", {.format = Format::Chamame}).isRefused("needs the columns");
    }

    void findsChamamesLexemeInEitherEdition() {
        Given("B\t読ん\tヨン\tヨム\t読む\t動詞-一般\nI\tだ\tダ\tタ\tた\t助動詞\n")
            .analysis("読ん/読む/VERB だ/た/AUX");
        Given("B\t読ん\t読む\tヨム\tヨン\t動詞-一般\nI\tだ\tた\tタ\tダ\t助動詞\n")
            .analysis("読ん/読む/VERB だ/た/AUX");
    }

    void takesTheWordEosForNoSentenceEnd() {
        Given(mecab("EOS") + mecab("猫") + '\n' + mecab("犬")).words("EOS 猫 | 犬");
    }
};

const bool hasMorphemeReaders = addSuite<MorphemeReadersTest>("morpheme_readers");

} // namespace sukima::test

#include "morpheme_readers_test.moc"
