#include "tests/support/fixtures.h"
#include "tests/support/readings.h"
#include "tests/support/suite.h"

namespace sukima::test {

class TaggedFormatsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void readsBrownTags() {
        const Reading reading = readTextCase("brown-slash-tags.txt");
        QCOMPARE(analysisOf(reading),
                 "The/DET old/ADJ dog/NOUN kicked/VERB the/DET ball/NOUN ./PUNCT | "
                 "A/DET child/NOUN kicked/VERB the/DET door/NOUN ,/PUNCT too/ADV ./PUNCT | "
                 "She/PRON gave/VERB him/PRON a/DET book/NOUN ./PUNCT");
        QCOMPARE(writtenOf(reading),
                 "The old dog kicked the ball. | A child kicked the door, too. | She gave him a book.");
        QCOMPARE(analysisOf(readText("It's/pps+bez not/* Kent's/np$-tl ./.\nThey/ppss can't/md* ./.\n")),
                 "It's/PRON not/PART Kent's/PROPN ./PUNCT | They/PRON can't/AUX ./PUNCT");
    }

    void joinsWrappedTaggedLines() {
        const Reading claws = readTextCase("claws-horizontal.txt");
        QCOMPARE(analysisOf(claws),
                 "She/PRON has/AUX not/PART seen/VERB the/DET old/ADJ mill/NOUN in/ADP front/ADP "
                 "of/ADP us/PRON ./PUNCT | We/PRON have/VERB 1/2/NUM ./PUNCT");
        QCOMPARE(fieldsAt(claws, 1), "text.id=t1");
        QCOMPARE(writtenOf(readTextCase("penn-tagged.pos")),
                 "The old mill, 1/2 mile away, closed. | Nobody came back.");
    }

    void readsOtherTagSets() {
        QCOMPARE(analysisOf(readText("Dogs_NOUN bark_VERB ._PUNCT Cats_NOUN do_AUX ._PUNCT\n")),
                 "Dogs/NOUN bark/VERB ./PUNCT | Cats/NOUN do/AUX ./PUNCT");
        QCOMPARE(analysisOf(readText("Dogs/NNS/dog barked/VBD/bark ././.\n")),
                 "Dogs/dog/NOUN barked/bark/VERB ./PUNCT");
        QCOMPARE(analysisOf(readText("猫/名詞 が/助詞 寝/動詞 た/助動詞\n")),
                 "猫/NOUN が/ADP 寝/VERB た/AUX");
        QCOMPARE(writtenOf(readText("我/r 爱/v 猫/n 。/w\n他/r 有/v 狗/n 。/w\n")), "我爱猫。 | 他有狗。");
    }

    void setsUntaggedLinesAside() {
        const Reading reading = readText("My notes\nThe/DT dog/NN ran/VBD ./.\nIt/PRP sat/VBD down/RP ./.\n");
        QCOMPARE(writtenOf(reading), "The dog ran. | It sat down.");
        QCOMPARE(asidesOf(reading), "Text without tags: My notes");
    }

    void takesNoNumberOrReadingForPartOfAWord() {
        const Reading numbered = readText("A01 the_AT dog_NN ran_VBD ._.\nA02 it_PPS sat_VBD down_RP ._.\n");
        QCOMPARE(writtenOf(numbered), "the dog ran. | it sat down.");
        QCOMPARE(asidesOf(numbered), "Text without tags: A01 | Text without tags: A02");
        QCOMPARE(analysisOf(readText("猫/名詞/ねこ が/助詞/が い/動詞/い る/語尾/る 。/補助記号/。\n")),
                 "猫/NOUN が/ADP い/VERB る/PART 。/PUNCT");
    }

    void leavesSlashesInPlainText() {
        for (const char* text : {"He and/or she came on 1/2/2020.\n", "src/a.c\nsrc/b.c\nlib/c.c\n",
                                 "snake_case is_fine here\n"}) {
            QCOMPARE(readText(text).source.format, "text");
        }
    }

    void readsVerticalFiles() {
        const Reading sketch = readTextCase("sketch-engine.vert");
        QCOMPARE(analysisOf(sketch), "The/the/DET dog/NOUN kicked/kick/VERB the/DET ball/NOUN ./PUNCT");
        QCOMPARE(writtenOf(sketch), "The dog kicked the ball.");
        QCOMPARE(fieldsAt(sketch, 0), "doc.id=a");

        const Reading cwb = readTextCase("cwb-lemma-first.vrt");
        QCOMPARE(analysisOf(cwb),
                 "R&D/PROPN costs/cost/VERB </SYM much/ADV | It/it/PRON is/be/AUX | Go/go/VERB");
        QCOMPARE(fieldsAt(cwb, 1), "text.id=a; text.title=Q & A; s.n=2");
        QCOMPARE(fieldsAt(cwb, 2), "text.id=b");
        QCOMPARE(asidesOf(cwb), "A heading: Prices");
        QCOMPARE(firstParagraphSize(cwb.corpus), 2U);
    }

    void findsSentencesInTreeTaggerOutput() {
        QCOMPARE(analysisOf(readTextCase("treetagger-german.txt")),
                 "Der/die/DET Hund/NOUN bellte/bellen/VERB ./PUNCT | "
                 "\"/PUNCT Wer/wer/PRON ?/PUNCT \"/PUNCT fragte/fragen/VERB Zyx/PROPN ./PUNCT");
    }

    void keepsConlluText() {
        const Reading reading = readTextCase("conllu-multiword-im.conllu");
        QCOMPARE(writtenOf(reading), "im Haus schläft er");
        QCOMPARE(linesOf(reading.corpus), QStringList{"in dem Haus schläft er"});
        const SentenceRecord sentence = reading.corpus.record(0);
        QCOMPARE(sentence.written.places.at(1), (Place{0, 2}));
        QCOMPARE(sentence.tree.dependencies.at(2), (Dependency{3, "obl"}));

        const Reading spaced =
            readText("# newdoc id = d\n# sent_id = 7\n1\tUTC\t_\tX\t_\t_\t_\t_\t_\tSpaceAfter=No\n"
                     "2\t+9\t_\tX\t_\t_\t_\t_\t_\t_\n3\t!\t_\tX\t_\t_\t_\t_\t_\t_\n",
                     "a.conllu");
        QCOMPARE(writtenOf(spaced), "UTC+9 !");
        QCOMPARE(fieldsAt(spaced, 0), "sent_id=7; document=d");
    }

    void readsConlluPlus() {
        const Reading reading = readTextCase("conllu-plus-columns.conllup");
        QCOMPARE(analysisOf(reading), "Dogs/NOUN chase/VERB cats/NOUN");
        QCOMPARE(triplesOf(reading), "dog chase cat");
        QCOMPARE(analysisOf(readText("# global.columns = FORM UPOS\n#\tSYM\none\tNUM\n\ntwo\tNUM\n")),
                 "#/SYM one/NUM | two/NUM");
    }

    void setsBadConlluSentencesAside() {
        const auto word = [](const char* id, const char* form, const char* head) {
            return std::string(id) + '\t' + form + "\t_\tX\t_\t_\t" + head + "\tdep\t_\t_\n";
        };
        const Reading reading = readText(word("1", "good", "0") + "\nbroken\n" + word("2", "lost", "0") +
                                             "\n" + word("1", "in", "2") + word("2", "circles", "1"),
                                         "a.conllu");
        QCOMPARE(writtenOf(reading), "good | in circles");
        QCOMPARE(reading.setAside.size(), 2U);
        QCOMPARE(reading.setAside[0].line, 3U);
        QVERIFY(reading.corpus.record(1).tree.empty());
    }

    void readsKeyakiTrees() {
        const Reading reading = readTextCase("penn-keyaki-empty-elements.psd");
        QCOMPARE(analysisOf(reading), "本/NOUN を/ADP 読ん/VERB だ/AUX 。/PUNCT");
        QCOMPARE(writtenOf(reading), "本を読んだ。");
        QCOMPARE(fieldsAt(reading, 0), "id=1_x;JP");
        const std::vector<Constituent> tree = reading.corpus.record(0).tree.constituents;
        QVERIFY(contains(tree, Constituent{{0, 2}, "PP"}));
        QCOMPARE(tree.back(), (Constituent{{0, 5}, "IP-MAT"}));
        QCOMPARE(analysisOf(readText(
                     "( (IP-MAT (NP-SBJ *speaker*) (PP *ICH*-1) (NP;{A} (PRO;{A} 彼)) (CONJ *) (NUM 0) "
                     "(SYM *) (ADJI 高い) (P-FINAL よ) (COMMENT {odd})) (ID 2))\n")),
                 "彼/PRON 0/NUM */SYM 高い/ADJ よ/PART");
    }

    void setsABrokenTreeAside() {
        const Reading reading =
            readText("(S (NN one))\n(S (NP (NN two)\n  (VBD fell))\n(S (NN three))\n", "a.mrg");
        QCOMPARE(writtenOf(reading), "one | three");
        QCOMPARE(asidesOf(reading), "A tree that lacks a closing bracket: (S (NP (NN two)\n  (VBD fell))");
    }
};

const bool hasTaggedFormats = addSuite<TaggedFormatsTest>("tagged_formats");

} // namespace sukima::test

#include "tagged_formats_test.moc"
