#include "tests/support/given.h"
#include "tests/support/suite.h"

namespace sukima::test {

class TreebankReadersTest : public QObject {
    Q_OBJECT
    /// CoNLL-U from "form lemma tag head relation" for each word, parted by commas.
    static std::string conllu(std::string_view words) {
        std::string text;
        int id = 0;
        for (const std::string_view word : splitAt(words, ',')) {
            const std::vector<std::string_view> parts = splitAtSpaces(word);
            ++id;
            text += std::to_string(id);
            for (const std::string_view cell :
                 nameList(parts[0], parts[1], parts[2], "_", "_", parts[3], parts[4], "_", "_")) {
                text.append("\t").append(cell);
            }
            text += '\n';
        }
        return text;
    }

    static std::string row(const std::string& id, const std::string& form, const std::string& misc = "_") {
        return id + '\t' + form + "\t_\tX\t_\t_\t_\t_\t_\t" + misc + '\n';
    }

private Q_SLOTS:
    void takesTriplesFromActiveVerbsWithDirectObjects() {
        for (const std::string object : {"obj", "dobj"}) {
            Given(conllu("Boys boy NOUN 2 nsubj, gave give VERB 0 root, bones bone NOUN 2 " + object +
                         ", dogs dog NOUN 2 iobj"))
                .triples("boy give bone")
                .heads(QString::fromStdString("nsubj>2 root>0 " + object + ">2 iobj>2"));
        }
        for (const char* words :
             {"Boys boy NOUN 2 nsubj, told tell VERB 0 root, us we PRON 2 iobj",
              "Feed feed VERB 0 root, dogs dog NOUN 1 obj",
              "It it PRON 2 nsubj, worth worth ADJ 0 root, gold gold NOUN 2 obj",
              "He he PRON 3 nsubj:pass, was be AUX 3 aux, given give VERB 0 root, tea tea NOUN 3 obj",
              "He he PRON 3 nsubj, was be AUX 3 aux:pass, given give VERB 0 root, tea tea NOUN 3 obj"}) {
            Given(conllu(words)).triples("");
        }
        Given(conllu(
                  "Farm farm NOUN 2 compound, boys boy NOUN 3 nsubj, fed feed VERB 0 root, it it PRON 3 obj"))
            .triples("boy feed it");
    }

    void takesJapaneseTriplesFromRelations() {
        const std::string start =
            "母 母 NOUN 5 nsubj, が が ADP 1 case, 本 本 NOUN 5 obj, を を ADP 3 case, ";
        for (const char* suru : {"為る", "する"}) {
            Given(conllu(start + "注文 注文 VERB 0 root, し " + suru + " AUX 5 aux"))
                .triples("母 注文する 本");
        }
        Given(conllu(start + "し 為る VERB 0 root")).triples("母 する 本");
        Given(conllu(start + "読ん 読む VERB 0 root, だり たり PART 5 mark, する 為る AUX 5 aux"))
            .triples("母 読む 本");
        for (const char* voice : {"れる", "られる", "せる", "させる"}) {
            Given(conllu(start + "読ま 読む VERB 0 root, れ " + voice + " AUX 5 aux")).triples("");
        }
        Given(conllu("今 今 NOUN 8 obl, 警備 警備 NOUN 4 compound, 保障 保障 NOUN 4 compound, 会社 会社 NOUN "
                     "8 nsubj, "
                     "は は ADP 4 case, 家 家 NOUN 8 obj, を を ADP 6 case, 守る 守る VERB 0 root"))
            .triples("警備保障会社は 守る 家");
    }

    void takesNoLemmaOrTreeFromUnderscores() {
        Given(conllu("Dogs _ NOUN _ _, ran run _ _ _"))
            .reads("Dogs ran")
            .analysis("Dogs/NOUN ran/run/")
            .heads("");
        Given(conllu("Dogs _ X x dep, ran _ X 0 root"), "a.conllu").reads("Dogs ran", "1: ").heads("");
        Given(conllu("Dogs _ X 3 dep, ran _ X 0 root"))
            .because("The tree is faulty, so only the words were kept");
    }

    void findsSentencesByTheirNumbers() {
        Given(row("1", "a") + row("2", "b") + row("1", "c") + '\n' + row("2", "d"))
            .words("a b | c d")
            .lines("1 3");
        Given(row("1", "a") + '\n' + row("0.1", "x") + row("1", "b") + '\n' + row("1.1", "y") + row("2", "c"))
            .words("a | b c");
        Given(row("1", "a") + row("3", "c") + '\n' + row("1", "d"))
            .words("d")
            .because("The words of the sentence are not numbered in order");
        Given("1 Dogs dog NOUN _ _ 2 nsubj\n2 ran run VERB _ _ 0 root\n\n1 It it PRON _ _ 0\n", "a.conllu")
            .reads("Dogs ran", "4: 1 It it PRON _ _ 0")
            .because("A line of the sentence has too few columns");
        Given("1 Dogs dog NOUN _ _ 0 root _ _\n").format("conllu");
    }

    void spacesAsTheTextOrElseAsMiscSays() {
        Given("# text = a+b  = c\n" + row("1", "a") + row("2", "+") + row("3", "b") + row("4", "=") +
              row("5", "c"))
            .reads("a+b  = c");
        Given("# text = other words\n" + row("1-2", "du", "Gloss=x|SpaceAfter=No") + row("1", "de") +
              row("2", "le") + row("3", "!") + row("4", "?"))
            .reads("du! ?")
            .words("de le ! ?");
        Given(row("1", "Go") + row("2-3", "im") + row("2", "in") + row("3", "dem") + row("4", "."))
            .reads("Go im.");
        Given(row("1", "New York") + row("2", "!")).reads("New York!");
    }

    void keepsCommentsWithTheirSentences() {
        Given("# newdoc id = a\n# note = x = y\n" + row("1", "one") + '\n' + row("1", "two") +
              "\n# newpar id = p\n" + row("1", "three") + "\n# newdoc id = b\n" + row("1", "four"))
            .fields("note=x = y; document=a | document=a | document=a | document=b")
            .paragraphs("¶.¶¶")
            .lines("3 5 8 11");
    }

    void followsTheNamedColumns() {
        Given("# global.columns = MISC DEPREL HEAD UPOS LEMMA FORM ID\n"
              "SpaceAfter=No\tnsubj\t2\tPRON\twe\tWe\t1\n_\troot\t0\tVERB\trun\tran\t2\n")
            .reads("Weran")
            .analysis("We/we/PRON ran/run/VERB")
            .heads("nsubj>2 root>0");
        Given("# global.columns = ID LEMMA\n1\tdog\n")
            .isRefused("line 1: the columns named here do not include FORM");
    }

    void takesNoCommentForAWord() {
        Given("( (IP (CODE <P_12>) (N dogs) (COMMENT (N odd) note) (VB ran)) (METADATA (AUTHOR Ann)) (ID "
              "a,1.2))\n"
              "( (CODE <heading>))\n( (IP (N cats)))\n")
            .reads("dogs ran | cats")
            .fields("id=a,1.2 | ");
    }

    void tellsEmptyElementsFromWords() {
        Given("(S (NP (-NONE- 0)) (C 0) (WNP-1 0) (NP *T*-1) (NP *-2) (NP *を*) (NN dogs))\n").words("dogs");
        Given("(S (CD 0) (WNUM 0) (NFP ***) (LS *) (: *) (PU *) (PUNCT *) (X1 *) (NN *ptr) *)\n")
            .words("0 0 *** * * * * * *ptr *");
    }

    void undoesPennEscapes() {
        Given("(S (SYM -LRB-) (SYM -RRB-) (SYM -LSB-) (SYM -RSB-) (SYM -LCB-) (SYM -RCB-) (CD 1\\/2) (NN "
              "a\\*))\n")
            .words("( ) [ ] { } 1/2 a*");
    }

    void keepsLabelsWithoutIndices() {
        Given("( (S (NP-SBJ-1 (NN dogs)) (NP (-NONE- *)) (VP=2 (VBD ran) (ADVP;{A} (RB off)))))\n")
            .analysis("dogs/NOUN ran/VERB off/ADV")
            .phrases("NN:0-1 NP-SBJ:0-1 VBD:1-2 RB:2-3 ADVP:2-3 VP:1-3 S:0-3");
        Given("( (NN dogs) (VBD ran))\n").phrases("NN:0-1 VBD:1-2 :0-2");
        Given("(S (X dogs) ran)\n").analysis("dogs/ ran/");
    }

    void findsTreesHoweverTheyAreLaidOut() {
        Given("(S\n(NN dogs)\n(VBD ran))\n\n(S (NN a)) (S\t(NN\tb))\n")
            .reads("dogs ran | a | b")
            .lines("1 5 5")
            .paragraphs("¶¶¶");
        Given("Tree 1\n(S (NN dogs)))\n(S (NN cats))\n(S (NN mice)\n(S (NN rats)\n", "a.mrg",
              {.format = Format::Penn})
            .reads("dogs | cats", "1: Tree 1 | 2: ) | 4: (S (NN mice) | 5: (S (NN rats)");
    }

    void readsThePennTagsOfConllX() {
        Given(conllu("Dogs dog NNS 2 nsubj,chased chase VBD 0 root,cats cat NNS 2 dobj"))
            .analysis("Dogs/dog/NOUN chased/chase/VERB cats/cat/NOUN")
            .triples("dog chase cat");
    }
};

const bool hasTreebankReaders = addSuite<TreebankReadersTest>("treebank_readers");

} // namespace sukima::test

#include "treebank_readers_test.moc"
