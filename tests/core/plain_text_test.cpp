#include "core/formats/name_fields.h"
#include "core/publish/examples.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"
#include "tests/support/suite.h"
#include "tests/support/text_cases.h"

#include <QRegularExpression>

#include <set>

namespace sukima::test {
namespace {

std::uint32_t hitsIn(const QString& name, std::string_view pattern) {
    const Snapshot project = imported(contentOf(sourcePath("tests/cases/" + name)));
    return project.concordance({project.pattern(pattern), Scope::Anywhere}, unwatched()).hitCount();
}

QString withoutSpace(std::string_view text) {
    static const QRegularExpression space("[\\s\\x{200B}]", QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromUtf8(text).remove(space);
}

/// Whether the sentences and what was set aside, each in its order, interleave to give the file.
bool holdsEveryCharacter(const Reading& reading, std::string_view file) {
    const QString whole = withoutSpace(file);
    using State = std::tuple<qsizetype, std::uint32_t, std::size_t>;
    for (std::set<State> open{{0, 0, 0}}; !open.empty();) {
        const auto [at, sentence, aside] = open.extract(open.begin()).value();
        const QStringView rest = QStringView(whole).sliced(at);
        if (sentence == reading.corpus.sentences.size() && aside == reading.setAside.size() &&
            rest.isEmpty()) {
            return true;
        }
        if (sentence < reading.corpus.sentences.size()) {
            if (const QString text = withoutSpace(reading.corpus.texts[sentence]); rest.startsWith(text)) {
                open.insert({at + text.size(), sentence + 1, aside});
            }
        }
        if (aside < reading.setAside.size()) {
            if (const QString text = withoutSpace(reading.setAside[aside].text); rest.startsWith(text)) {
                open.insert({at + text.size(), sentence, aside + 1});
            }
        }
    }
    return false;
}

/// Whether each word is what stands at its place, and nothing visible but underscores lies between words.
bool wordsSpellTheText(const SentenceRecord& sentence) {
    const auto letters = [](std::string_view text) {
        return withoutSpace(ordinarySpelling(text)).remove('_').remove('-');
    };
    if (!sentence.written.fits(size32(sentence.words))) {
        return false;
    }
    for (std::size_t at = 0; at < sentence.words.size(); ++at) {
        if (!letters(textAt(sentence.written.text, sentence.written.places[at]))
                 .contains(letters(sentence.words[at].form))) {
            return false;
        }
    }
    return letters(join(formsOf(sentence.words))) == letters(sentence.written.text);
}

std::string randomFile(Random& random, std::span<const std::string_view> words) {
    static constexpr auto marks =
        nameList(". ", ".--", "? ", "!\" ", ", ", "。", "」", "「", "（", "）", "(", ") ", " \"", "... ",
                 " _", "_ ", "-\n", "\u00A0", "\u3000", "\u00AD", "\u200B", "\u200E", "\t",
                 " 👨‍👩‍👧 ", " #tag ", " http://a.org/b_c. ", " (Applause.) ", "\x02");
    static constexpr auto lineStarts =
        nameList("\n", "\n\n", "\n  ", "\n(1) a. *", "\nINT: ", "\nP1: ", "\n\nCHAPTER IV\n\n", "\n2. ",
                 "\n* * *\n", "\n• ", "\n\nA Short Title\n\n", "\nCopyright 1999 ");
    static constexpr auto markers = nameList("\n*** START OF THE PROJECT GUTENBERG EBOOK ***\n",
                                             "\n*** END OF THE PROJECT GUTENBERG EBOOK ***\n");
    const auto pick = [&](const auto& choices) { return choices[random.below(size32(choices))]; };
    const std::size_t margin = 40 + random.below(400);
    std::string text;
    std::size_t lineStart = 0;
    for (std::uint32_t count = 20 + random.below(300); count > 0; --count) {
        text += pick(words);
        if (text.size() - lineStart > margin) {
            text += random.below(4) == 0 ? pick(lineStarts) : "\n";
            text += random.below(60) == 0 ? pick(markers) : "";
            lineStart = text.size();
        } else if (random.below(4) == 0) {
            text += pick(marks);
        }
    }
    return text;
}

} // namespace

class PlainTextTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void keepsSpacingAndCodePoints() {
        const Corpus dashes = readTextCase("quotes-and-dashes.txt").corpus;
        QCOMPARE(writtenLines(dashes), QStringList({"\"This soup is too hot to eat,\" said the cook.--",
                                                    "\"Then wait!\"--and he went out."}));
        const SentenceContext context = contextOf(dashes, 1);
        QCOMPARE(context.before + context.sentence + "\n",
                 contentOf(sourcePath("tests/cases/quotes-and-dashes.txt")));
        QCOMPARE(writtenLines(readTextCase("ja-spacing.txt").corpus),
                 QStringList{"会合は9時(UTC+9)に始まった。"});
        const Corpus names = readTextCase("nfc-compat-ideographs.txt").corpus;
        QCOMPARE(std::string(names.texts[0]) + "\n",
                 contentOf(sourcePath("tests/cases/nfc-compat-ideographs.txt")));
        QCOMPARE(names.texts.of(0, {2, 3}), "\uFA19田さん");
    }

    void ordinarySpellingsFindTheWords() {
        QCOMPARE(hitsIn("nfc-compat-ideographs.txt", "\u795E田さん"), 1U);
        QCOMPARE(hitsIn("nfc-compat-ideographs.txt", "\u795E田"), 1U);
        QCOMPARE(hitsIn("gutenberg-boilerplate.txt", "very"), 2U);
        QCOMPARE(hitsIn("variation-selector.txt", "葛飾区"), 2U);
        QCOMPARE(hitsIn("french-elision.txt", "homme"), 3U);
        QCOMPARE(hitsIn("line-end-hyphen.txt", "construction"), 1U);
    }

    void splitTextIsClosedUpOnlyInScriptsWithoutSpaces() {
        QCOMPARE(writtenLines(readText("猫 が 寝 た 。\n").corpus), QStringList{"猫が寝た。"});
        QCOMPARE(writtenLines(readText("\" Go , \" he said .\n").corpus),
                 QStringList{"\" Go , \" he said ."});
        const Corpus thai =
            readTextCase("thai-zero-width-space.txt", {.words = WordBoundaries::Spaces}).corpus;
        QCOMPARE(linesOf(thai), QStringList({"ฉัน กิน ข้าว", "ตา กลม"}));
        QCOMPARE(thai.texts[1], "ตา\u200Bกลม");
    }

    void numbersAndJudgementsAreFields() {
        const Corpus corpus = readTextCase("numbered-examples.txt").corpus;
        QCOMPARE(writtenLines(corpus), QStringList({"The dog kicked the ball.", "The dog kicked.",
                                                    "She gave him a book.", "He sent her a letter."}));
        QCOMPARE(fieldLines(corpus),
                 QStringList({"number: 1a", "number: 2b; judgement: *", "number: 1", "number: 2"}));
        const Corpus more =
            readText(
                "（３）ａ．太郎が来た。\nｂ．＊太郎を来た。\n??花子に来た。\n1999年に来た。\n3.5人が来た。\n")
                .corpus;
        QCOMPARE(fieldLines(more),
                 QStringList({"number: ３ａ", "number: ３ｂ; judgement: ＊", "judgement: ??", "", ""}));
        QCOMPARE(fieldLines(readText("*Really* good.\n#nlp is fun.\nJ. Smith left.\n").corpus),
                 QStringList({"", "", ""}));
        QCOMPARE(writtenLines(readText("3. Oktober ist frei.\n", "a.txt", {.language = "de"}).corpus),
                 QStringList{"3. Oktober ist frei."});
    }

    void speakersAreFields() {
        const Corpus corpus = readTextCase("speaker-labels.txt").corpus;
        QCOMPARE(writtenLines(corpus),
                 QStringList({"Where did you grow up?", "In a small town.", "We moved later.",
                              "Did you like it?", "Yeah (laughs) I did."}));
        QCOMPARE(fieldLines(corpus),
                 QStringList({"speaker: INT", "speaker: P1", "speaker: P1", "speaker: INT", "speaker: P1"}));
        QCOMPARE(contextOf(corpus, 2).before, "In a small town. ");
        QCOMPARE(contextOf(corpus, 2).after, " ¶ Did you like it?");
        QCOMPARE(fieldLines(readText("田中：行くよ。\n佐藤：どこへ？\n遠いの？\n田中：駅だ。\n").corpus),
                 QStringList({"speaker: 田中", "speaker: 佐藤", "speaker: 佐藤", "speaker: 田中"}));
        QCOMPARE(
            fieldLines(readText("First: we save.\nSecond: we spend.\nNOTE: it is late.\nIt is.\n").corpus),
            QStringList({"", "", "", ""}));
    }

    void theLanguageGovernsSentences() {
        const Reading german = readTextCase("german-ordinals.txt");
        QCOMPARE(german.source.language, std::string("de"));
        QCOMPARE(linesOf(german.corpus),
                 QStringList({"Der Verein spielt in der 2. Liga und gewinnt oft .",
                              "Am 3. Oktober ist frei .", "Das gilt z. B. für Verben .",
                              "Er wohnt in der Hauptstr. 5 in Bonn .", "Sie kam ca. zehn Minuten später ."}));
        QCOMPARE(readTextCase("german-ordinals.txt", {.language = "en"}).corpus.texts[0],
                 "Der Verein spielt in der 2.");
        QCOMPARE(readTextCase("turkish-case.txt").source.language, std::string("tr"));
        QCOMPARE(readText("東京大学\n", "a.txt", {.words = WordBoundaries::Short, .language = "ja"})
                     .corpus.sentence(0)[0]
                     .tag,
                 PartOfSpeech::ProperNoun);
    }

    void quotationsAndAbbreviations() {
        QCOMPARE(writtenLines(readTextCase("ja-quotes.txt").corpus),
                 QStringList({"店主は「今日は休みです。明日来てください」と言った。",
                              "「本当ですか？」と私は聞いた。", "「はい。」", "「では帰ります。」",
                              "彼は帰った。", "えっ！？と思った。", "それは（たぶん。）本当だ。"}));
        const QStringList lines = linesOf(readTextCase("abbreviations.txt").corpus);
        QCOMPARE(lines.size(), 14);
        QCOMPARE(lines.mid(2, 2),
                 QStringList({"Dr. Moss has a Ph.D. in syntax .", "It was the Ph.D.'s turn ."}));
        QCOMPARE(lines[6], "Mr. J. R. Hale lives in the U.S.");
        QCOMPARE(lines.mid(12), QStringList({"She got an A .", "Then she left ."}));
    }

    void webWordsAreWhole() {
        for (const char* name : {"tweets.txt", "tweets-ja.txt"}) {
            const Corpus corpus = readTextCase(name).corpus;
            for (const char* word :
                 {"https://example.org/a_b?x=1&y=2", "#言語学", "@some_user", "👨‍👩‍👧", "😂"}) {
                QVERIFY2(corpus.lexicon.commonest(word), word);
            }
        }
    }

    void gutenbergMatterIsSetAside() {
        const Reading reading = readTextCase("gutenberg-boilerplate.txt");
        QCOMPARE(
            writtenLines(reading.corpus),
            QStringList(
                {"The miller was _very_ tired when he came home that night, and he did not speak to anyone.",
                 "His wife was very kind about it, and she said that he had _no idea at all_ how late it "
                 "was."}));
        QCOMPARE(reading.corpus.origins[1].line, 10U);
        QCOMPARE(asideLines(reading.setAside),
                 QStringList(
                     {"1: Project Gutenberg's header: The Project Gutenberg eBook of A Small Tale\n\nTitle: "
                      "A Small "
                      "Tale\n\n*** START OF THE PROJECT GUTENBERG EBOOK A SMALL TALE ***",
                      "7: A heading: CHAPTER I.",
                      "13: Project Gutenberg's licence: *** END OF THE PROJECT GUTENBERG EBOOK A SMALL TALE "
                      "***\n\nLicence terms follow here."}));
        QCOMPARE(reading.source.fields.lines(), std::string("title: A Small Tale"));
        const std::string book = contentOf(sourcePath("tests/cases/gutenberg-boilerplate.txt"));
        QCOMPARE(readText(book + book).corpus.sentences.size(), 4U);
        QVERIFY(readText(book, "a.txt", {.keepsEverything = true}).setAside.empty());
    }

    void headingsAreFoundOnlyInProse() {
        const std::string paragraph =
            "We met in the hall at noon, as we had agreed the week before. Nobody spoke for a long time, "
            "and the clock went on ticking. Then the oldest of us stood up and began to read.\n";
        const Reading prose =
            readText("A YEAR IN THE HALL\nMay 5, 1950\n" + paragraph + "Foreign policy\n" + paragraph +
                     "He said--\n" + paragraph + "Chapter 2 deals with verbs.\n* * *\n© 1950 The Hall.\n");
        QCOMPARE(asideLines(prose.setAside),
                 QStringList({"1: A heading: A YEAR IN THE HALL", "2: A heading: May 5, 1950",
                              "4: A heading: Foreign policy", "9: A dividing line: * * *",
                              "10: A copyright notice or licence: © 1950 The Hall."}));
        QVERIFY(readText("The dog barks.\nGood Morning\nTHE END came early.\nDogs bark\nIt rains.\n")
                    .setAside.empty());
        QCOMPARE(asideLines(readText("第一章　春\n雨が降った。\n第二回は中止だ。\n").setAside),
                 QStringList{"1: A heading: 第一章　春"});
    }

    void strayFiguresAndHeadingsLeaveProse() {
        const std::string paragraph =
            "Prices rose after World War I. Farm wages did not. We all know why it was so.\n";
        const Reading reading =
            readText(paragraph + "12\n" + paragraph + "MORE >>\nFarm Archives\n" + paragraph + paragraph);
        QCOMPARE(asideLines(reading.setAside),
                 QStringList({"2: Figures or marks, with no words: 12", "4: A heading: MORE >>",
                              "5: A heading: Farm Archives"}));
        QCOMPARE(reading.corpus.texts[0], "Prices rose after World War I.");
    }

    void hyphensAtTheMarginDivideWordsButNotCompounds() {
        const Corpus corpus = readText("The house was on the sea-front, and it was the most impor-\n"
                                       "tant of all. We walked by the sea and then along the sea-\n"
                                       "front to the old house, where we talked of the long pre-\n"
                                       "and post-war years, and of a town that was all too well-\n"
                                       "known to us. It was late.\n")
                                  .corpus;
        QCOMPARE(corpus.texts[0], "The house was on the sea-front, and it was the most impor-tant of all.");
        QCOMPARE(linesOf(corpus).mid(0, 2),
                 QStringList(
                     {"The house was on the sea-front , and it was the most important of all .",
                      "We walked by the sea and then along the sea-front to the old house , where we talked "
                      "of the "
                      "long pre - and post-war years , and of a town that was all too well-known to us ."}));
    }

    void nothingIsLost() {
        static constexpr auto english = nameList("The ", "dog ", "Mr. ", "barks", "well-known ", "U.S. ",
                                                 "I ", "3.5 ", "cafe\u0301 ", "don’t ");
        static constexpr auto japanese = nameList("猫", "が", "走った", "\uFA19田", "を", "と言った",
                                                  "葛\U000E0100飾", "NHK ", "か\u3099", "３．１");
        static constexpr auto languages = nameList("en", "ja", "fr", "de");
        Random random(14);
        for (std::uint32_t round = 0; round < 400; ++round) {
            const std::string language(languages[round % languages.size()]);
            const std::string file = randomFile(random, language == "ja" ? japanese : english);
            const WordBoundaries words = random.below(5) == 0 ? WordBoundaries::Spaces : WordBoundaries::Auto;
            const Reading reading = previewInput(
                {"a.txt", file}, {.format = Format::Text, .words = words, .language = language}, unwatched());
            QVERIFY2(holdsEveryCharacter(reading, file), file.c_str());
            for (std::uint32_t index = 0; index < reading.corpus.sentences.size(); ++index) {
                const SentenceRecord sentence = reading.corpus.record(index);
                QVERIFY2(wordsSpellTheText(sentence),
                         (sentence.written.text + "\n" + join(formsOf(sentence.words))).c_str());
            }
        }
        Reading lacking = readText("One went. Two went.\n");
        lacking.corpus.removeSentences([](std::uint32_t index) { return index == 0; });
        QVERIFY(!holdsEveryCharacter(lacking, "One went. Two went.\n"));
    }

    void readsLegacyEncodings() {
        const auto check = [](const char* name, const char* encoding, std::uint32_t sentences,
                              const char* first) {
            const Reading reading = readTextCase(name);
            QCOMPARE(reading.source.encoding, std::string(encoding));
            QCOMPARE(reading.corpus.sentences.size(), sentences);
            QCOMPARE(reading.corpus.texts[0], first);
            QVERIFY(reading.setAside.empty());
        };
        check("cp932-ibm-kanji.txt", "Shift_JIS", 901, "髙橋さんが本を読んだ。");
        check("utf8-math-italic.txt", "UTF-8", 4, "𝑥を見た。");
        check("euc-kr.txt", "windows-949", 2, "아버지가 방에서 책을 읽는다.");
        check("sjis-eof-mark.txt", "Shift_JIS", 3, "父親が家庭を守る。");
        QCOMPARE(readText("One café.\n").corpus.texts[0], "One café.");
        const std::string longStart = QString("The dog barks at the door.\n").repeated(1000).toStdString();
        QCOMPARE(readText(longStart + "It\x92s the caf\xE9.\n").corpus.texts[1000], "It’s the café.");
        QCOMPARE(readText("\x1B$BG-$,?2$?!#\x1B(B\n\x1B$BG-$,?2$?!#\x1B(B\n").corpus.texts[0], "猫が寝た。");
    }

    void damagedUtf8IsRefusedAtItsLine() {
        const QString message = refusal([] { readText("猫が寝た。\n犬が\xE8\xB5った。\n"); });
        QVERIFY2(message.contains("line 2") && message.contains("UTF-8"), qPrintable(message));
        QVERIFY(refusal([] {
                    readText("\x94\x4C\r\n\x94\x4C\r\n\x94 \r\n", "a.txt", {.encoding = "Shift_JIS"});
                }).contains("line 3"));
        // Recognised, and far beyond the converter's buffers.
        std::string lines;
        for (int line = 1; line <= 30'000; ++line) {
            lines += line == 29'001 ? "\x94 \r\n" : "\x94\x4C\x82\xAA\x82\xA2\x82\xE9\x81\x42\r\n";
        }
        const QString late = refusal([&] { readText(lines); });
        QVERIFY2(late.contains("line 29001") && late.contains("Shift_JIS"), qPrintable(late));
    }

    void namesGiveFields() {
        QCOMPARE(readText("We met.\n", "1961-Kennedy.txt").source.fields.lines(), std::string("year: 1961"));
        QCOMPARE(dateFields("news_20240401.txt").lines(), std::string("year: 2024\ndate: 2024-04-01"));
        QCOMPARE(dateFields("2024-13-01.txt").lines(), std::string("year: 2024"));
        QVERIFY(dateFields("wsj_0012.mrg").empty());
        QVERIFY(dateFields("a199912.txt").empty());
        const auto fieldsOf = [](const std::vector<std::filesystem::path>& files) {
            QStringList lines;
            for (const Fields& fields : placeFields(listFiles(files))) {
                lines << QString::fromStdString(fields.lines()).replace('\n', "; ");
            }
            return lines;
        };
        QCOMPARE(fieldsOf({"/c/speeches/1961-Kennedy.txt", "/c/speeches/1965-Johnson-2.txt"}),
                 QStringList({"name 1: Kennedy", "name 1: Johnson; name 2: 2"}));
        QCOMPARE(fieldsOf({"/c/news/sport/a.txt", "/c/novels/b.txt", "/c/d.txt"}),
                 QStringList({"folder: sport", "folder: novels", "folder: c"}));
        QCOMPARE(fieldsOf({"/home/someone/my-notes.txt"}), QStringList{""});
    }
};

const bool hasPlainText = addSuite<PlainTextTest>("plain_text");

} // namespace sukima::test

#include "plain_text_test.moc"
