#include "tests/support/given.h"
#include "tests/support/suite.h"

namespace sukima::test {

class RawTextReaderTest : public QObject {
    Q_OBJECT
    static std::string prose() {
        return "We met in the hall at noon, as we had agreed. Nobody spoke for a long time, and the clock "
               "went on.\n\n";
    }

    /// All that is set aside when a line stands between paragraphs of prose.
    static QString asidesAmidProse(const std::string& line) {
        return asidesOf(readText(prose() + prose() + prose() + line + "\n\n" + prose() + prose() + prose()));
    }

    /// Three full lines of a wrapped text, which end in mid-sentence.
    static std::string wrapped() {
        return "The tide was out. We walked along the sands as far as\n"
               "the old pier. Nobody was there, so we sat on a bench\n"
               "and ate our bread. After an hour we went back along\n";
    }

    /// The two words around the margin, where the first line ends in `end` and the next starts with `start`.
    static QString acrossTheMargin(const std::string& end, const std::string& start,
                                   const std::string& elsewhere = {}) {
        const QString words =
            linesOf(readText(wrapped() + "the road. It was the end of what we called a xx " + end + '\n' +
                             start + " zz in those days. " + elsewhere + '\n')
                        .corpus)
                .join(' ');
        return words.section(" xx ", 1).section(" zz ", 0, 0);
    }

private Q_SLOTS:
    void numbersEachSentenceByTheLineWhereItStarts() {
        Given("The tide was out. We walked along the sands as far as\nthe old pier, where nobody was to be "
              "seen that day.\n"
              "We sat on a bench and ate our bread. An hour later we\nwent back. It had begun to rain, and "
              "all of us were\nwet.\n")
            .lines("1 1 3 3 4")
            .paragraphs("¶....");
    }

    void endsWrappedParagraphsWhereTheyEnd() {
        Given(wrapped() + "the road.\nIt rained.\n").paragraphs("¶...¶");
        Given(wrapped() + "the road, which was by then quite empty of people.\n  It rained.\n")
            .paragraphs("¶...¶");
        Given(wrapped() + "the road, which was by then quite empty of people.\n\nIt rained.\n")
            .paragraphs("¶...¶");
        Given(wrapped() + "the road, which was by then quite empty of people.\n(2) It rained.\n")
            .paragraphs("¶...¶");
        Given(wrapped() + "the road, which was by then quite empty of people\n* * *\nIt rained.\n")
            .because("A dividing line");
        Given(wrapped() + "the road,\nTom and I.\n").paragraphs("¶...");
        Given(wrapped() + "the road\nto town.\n").paragraphs("¶...");
        Given(wrapped() + "the road, which by then had on it no more than about\n(2) carts.\n")
            .paragraphs("¶...");
        const std::string block = wrapped() + "the road.\nIt rained.\n\n";
        Given(block + block + block).paragraphs("¶....¶....¶....");
        Given("CHAPTER I\n" + wrapped() + "the road.\nCHAPTER II\n\n" + block + block)
            .because("A heading | A heading");
    }

    void joinsNoListOfExamples() {
        Given("the old dog chased the cat up the tree\nthe cat was chased up the tree by a dog\nwhat did the "
              "old dog chase up the tree\n")
            .lines("1 2 3");
        Given("Go. Now we\nRun. Then we\nSit. So we\nEat.\n").lines("1 1 2 2 3 3 4");
    }

    void joinsWrappedJapaneseWithoutSpaces() {
        Given("朝から雨が降っていた。私は傘を持って駅ま\nで歩いた。電車は混んでいて、座ることがで\nきなかった"
              "。\n")
            .reads("朝から雨が降っていた。 | 私は傘を持って駅まで歩いた。 | "
                   "電車は混んでいて、座ることができなかった。")
            .lines("1 1 2");
    }

    void judgesAHyphenAtTheMarginByTheRestOfTheText() {
        QCOMPARE(acrossTheMargin("won\u2010", "der"), "wonder");
        QCOMPARE(acrossTheMargin("won\u00AD", "der"), "wonder");
        QCOMPARE(acrossTheMargin("old-", "bench"), "old-bench");
        QCOMPARE(acrossTheMargin("old-", "bench", "An oldbench."), "oldbench");
        QCOMPARE(acrossTheMargin("co-", "op", "A co-op--yes."), "co-op");
        QCOMPARE(acrossTheMargin("anti-", "French"), "anti-French");
        QCOMPARE(acrossTheMargin("b12-", "rich"), "b12-rich");
        QCOMPARE(acrossTheMargin("son-in-", "law"), "son-in-law");
        QCOMPARE(acrossTheMargin("son-", "in-law"), "son-in-law");
        QCOMPARE(acrossTheMargin("self-", "help"), "self-help");
        QCOMPARE(acrossTheMargin("forty-", "two"), "forty-two");
    }

    void closesUpADashAtTheMarginOnlyIfItIsClose() {
        for (const auto& [end, joined] :
             std::to_array<std::pair<std::string, QString>>({{"road--", "road--it"},
                                                             {"road—", "road—it"},
                                                             {"road --", "road -- it"},
                                                             {"road -", "road - it"}})) {
            const QString text = writtenOf(
                readText(wrapped() + "the long and dusty and quite deserted " + end + "\nit was late.\n"));
            QVERIFY2(text.contains(joined), qPrintable(text));
        }
    }

    void knowsHeadingsByName() {
        for (const std::string heading :
             {"Chapter Twelve", "BOOK II. The Sea", "Part 2: Rain", "ACT I", "Kapitel 3", "Глава 1",
              "Section 2.1", "XIV.", "THE END", "Finis", "PREFACE", "## Rain", "第12話", "第三節 雨"}) {
            Given("It ran.\n" + heading + "\nIt sat.\n")
                .reads("It ran. | It sat.", QString::fromStdString("2: " + heading));
        }
        for (const std::string line : {"Book Early", "part 2", "Act one was long", "# It rained.", "#rain",
                                       "第一の男", "第三章 を読んだ。", "第章"}) {
            Given("It ran.\n" + line + "\nIt sat.\n").because("");
        }
    }

    void knowsHeadingsInProseByTheirLook() {
        for (const std::string heading :
             {"The Long Walk to the Old Pier", "WHAT WE SAW ON THE WAY TO THE PIER", "2. THE PIER.",
              "Our aims (2)", "港の朝"}) {
            QCOMPARE(asidesAmidProse(heading), QString::fromStdString("A heading: " + heading));
        }
        for (const char* line : {"We walked all the way to the pier", "The Walk Went through The Town Again",
                                 "STOP THAT NOW.", "He wrote:", "and so on", "“Never again", "Go. or not"}) {
            QCOMPARE(asidesAmidProse(line), "");
        }
        const std::string body = prose() + prose() + prose() + prose();
        Given("[The Hall by Ann Lee 1950]\n\n" + body).because("A heading");
        Given("A TRUE ACCOUNT OF THE OLD HALL.\n\n" + body).because("A heading");
        Given(body + "He signed it thus:\n\nYour Friend Tom\n\n" + body).because("");
        Given(body + "The Old Hall\n\nwas its name.\n\n" + body).because("");
    }

    void setsNoticesAndOrnamentsAside() {
        for (const std::string line :
             {"Copyright (c) Ann", "COPYRIGHT 2020 Ann", "Copyright 1999 Ann", "Copyright © Ann",
              "All rights reserved.", "This work is licensed under CC BY.", "無断転載禁止", "=====", "◇　◇",
              "~ ~ ~"}) {
            Given("It ran.\n" + line + "\nIt sat.\n")
                .reads("It ran. | It sat.", QString::fromStdString("2: " + line));
        }
        Given("Copyright law is old.\n1984\n").reads("Copyright law is old. | 1984");
        Given("It ran.\n(Applause.)\n\u200E\n")
            .because("A transcriber's note | It has only invisible characters");
        Given("(1) It ran.\n(Applause.)\n", "a.txt", {.keepsEverything = true})
            .reads("(1) It ran. | (Applause.)");
    }

    void findsTheEdgesOfAGutenbergBook() {
        Given("Author: Ann\nLanguage: German\n*** START OF THIS PROJECT GUTENBERG EBOOK A\nTALE "
              "***\n\nProduced by Tom\nand Eve\n\n"
              "It ran.\n\nEnd of Project Gutenberg's Tale\n*** END OF THIS PROJECT GUTENBERG EBOOK "
              "***\nTerms.\n")
            .words("It ran .")
            .because("Project Gutenberg's header | Project Gutenberg's licence")
            .fields("author=Ann")
            .language("de");
        Given("Terms.\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*\nIt ran.\nEnd of the day came.\n")
            .words("It ran . | End of the day came .");
        const std::string start = "*** START OF THE PROJECT GUTENBERG EBOOK ***\n";
        Given("Title: One\n" + start + "It ran.\n" + start + "It sat.\n")
            .words("It ran . | It sat .")
            .fields(" | ");
        QCOMPARE(readText(QByteArray("It ran.\n").repeated(500).toStdString() + start + "It sat.\n")
                     .corpus.sentences.size(),
                 501U);
    }

    void readsTheNumbersOfExamples() {
        Given("(12a) It ran.\n[3] It sat.\n4) It fell.\n(5') It rose.\n(6)It hid.\n(iv) It ate.\nIt "
              "slept.\nb. It woke.\n")
            .fields("number=12a | number=3 | number=4 | number=5' | number=6 | number=6iv |  | number=b");
        Given("①雨が降った。\n①は正しい。\n").reads("雨が降った。 | ①は正しい。", "1: ①");
        Given("(1) # It ran.\n(2) %It sat.\n?*It fell.\n*(The) dog ran.\n????It rose.\n")
            .fields("number=1; judgement=# | number=2; judgement=% | judgement=?* | judgement=* | ");
        Given("1. Es regnet.\n2. Es schneit.\n", "a.txt", {.language = "de"}).fields("number=1 | number=2");
        Given("(1) a dog ran .\n(2) a cat sat .\n").fields("number=1 | number=2");
        Given("(1) a dog ran .\n", "a.txt", {.words = WordBoundaries::Spaces}).words("(1) a dog ran .");
        for (const char* line : {"(1990) It ran.", "p. 12 is lost.", "e. g. it ran.", "v. Board was heard.",
                                 "(s)he ran.", "(7)", "-5 is cold."}) {
            Given(std::string("It sat.\n") + line + '\n').because("");
        }
    }

    void dropsBullets() {
        Given("• It ran.\n- It sat.\n* It fell.\n")
            .reads("It ran. | It sat. | It fell.", "1: • | 2: - | 3: *")
            .because("A bullet | A bullet | A bullet");
    }

    void findsSpeakersOnlyInTranscripts() {
        Given("Ann Lee: Yes.\nDr. Moss: No.\nAnn Lee: THE END\nNote: It is late.\nDr. Moss: Go.\nAnn Lee: "
              "So.\n")
            .fields("speaker=Ann Lee | speaker=Dr. Moss | speaker=Ann Lee | speaker=Ann Lee | speaker=Dr. "
                    "Moss | speaker=Ann Lee")
            .words("Yes . | No . | THE END | Note : It is late . | Go . | So .");
        Given("It began.\nTHE PRESIDENT: Yes.\n").reads("It began. | Yes.", "2: THE PRESIDENT:");
        Given("It began.\nQ: Why?\nQ: How?\n").fields(" | speaker=Q | speaker=Q");
        Given("A: Yes.\nB: No.\n").fields("speaker=A | speaker=B");
        for (const char* text :
             {"It began.\nNASA: it flew.\n", "Ann: Yes.\nAnn: No.\n",
              "He said: Yes.\nShe said: No.\nHe said: So.\n", "A:1 won.\nB:2 lost.\n",
              "10: Yes.\n11: No.\n10: So.\n", "A B C D: Yes.\nA B C D: No.\n", "A, B: Yes.\nA, B: No.\n"}) {
            Given(text).because("");
        }
    }

    void takesTriplesFromRawAndSplitJapanese() {
        Given("母が本を読む。\n父は絵を描く。\n").triples("母 読む 本 | 父は 描く 絵");
        const std::string split = "母 が 本 を 読む 。\n父 は 絵 を 描く 。\n";
        Given(split).triples("母 読む 本 | 父は 描く 絵");
        Given("血液 培養 を 見 た 。\n", "a.txt", {.words = WordBoundaries::Long})
            .words("血液培養 を 見 た 。")
            .reads("血液培養を見た。");
        Given("it ran . \u200E it sat .\n", "a.txt", {.words = WordBoundaries::Spaces})
            .words("it ran . it sat .");
    }

    void keepsSentencesThatStartLikeHeadingsOrNotices() {
        for (const char* line :
             {"Act 2 Scene 1 opens with a storm. It is loud.", "I",
              "Copyright 1976 changed everything for authors.",
              "All rights reserved to the states were ignored.", "とても寒かった", "明日は晴れるといいな"}) {
            QCOMPARE(asidesAmidProse(line), "");
        }
        QCOMPARE(asidesAmidProse("はじめに"), "A heading: はじめに");
        Given("I.\nIt ran.\nII. The end\n").because("A heading");
        Given("I\nIt ran.\nII\nIt sat.\n").reads("It ran. | It sat.", "1: I | 3: II");
        Given("It ran.\nCopyright 1976 by Ann\n").reads("It ran.", "2: Copyright 1976 by Ann");
    }

    void keepsTheDashOfDialogue() {
        Given("- Bonjour, dit-il.\n- Bonjour, répondit-elle.\nIl partit.\n")
            .reads("- Bonjour, dit-il. | - Bonjour, répondit-elle. | Il partit.");
    }

    void takesNoKeyOfAHeaderForASpeaker() {
        Given("Topic: verbs\nDate: Monday\nWe met.\nTopic: nouns\nDate: Friday\nWe left.\n")
            .because("")
            .fields(" |  |  |  |  | ");
    }

    void findsSpeakersAfterATimeAndBeforeATab() {
        Given("[00:01:02] INT: Why?\n0:01:05 P1: So.\n")
            .reads("Why? | So.", "1: [00:01:02] INT: | 2: 0:01:05 P1:")
            .fields("speaker=INT; time=00:01:02 | speaker=P1; time=0:01:05");
        Given("10:30 is late.\nA: Yes.\nA: No.\n").words("10 : 30 is late . | Yes . | No .");
        Given("INT:\tWhy did you go?\nP1:\tI had to go.\nINT:\tI see it now.\n")
            .format("text")
            .fields("speaker=INT | speaker=P1 | speaker=INT");
    }
};

const bool hasRawTextReader = addSuite<RawTextReaderTest>("raw_text_reader");

} // namespace sukima::test

#include "raw_text_reader_test.moc"
