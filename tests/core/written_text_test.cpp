#include "core/language/typed_text.h"
#include "core/publish/examples.h"
#include "core/publish/tables/corpus.h"
#include "core/publish/tables/derivations.h"
#include "core/publish/tables/schemas.h"
#include "core/publish/tables/usage.h"
#include "core/publish/tree_exports.h"
#include "tests/support/projects.h"
#include "tests/support/suite.h"
#include "tests/support/text_cases.h"

namespace sukima::test {
namespace {

constexpr const char* emma = "\"I am _very_ much in love,\" thought Emma.";
constexpr const char* meeting = "We met at nine (UTC+9) in \uFA19\u7530, by the hall.";

Snapshot novel() {
    return imported(std::string(emma) + " " + meeting + "\n\n\"I am much in debt,\" thought John.\n",
                    "novel.txt");
}

/// "im" is two words, and the stop is written close.
Snapshot german() {
    Reading reading{{.name = "de.conllu", .format = "conllu", .cameSplit = true, .language = "de"}};
    reading.add(
        {.words = wordsOf("Er schläft in dem Haus ."),
         .written = {"Er schläft im Haus.", {{0, 2}, {3, 11}, {12, 14}, {12, 14}, {15, 19}, {19, 20}}},
         .tree = {{{1, "nsubj"}, {noIndex, "root"}, {4, "case"}, {4, "det"}, {1, "obl"}, {1, "punct"}},
                  {{{2, 5}, "PP"}, {{3, 5}, ""}}}});
    ImportReport report;
    return addReadings({}, {reading}, false, report, unwatched());
}

Snapshot withCase(const QString& name, const ImportOptions& options = {}) {
    return withText({}, contentOf(sourcePath("tests/cases/" + name)), name.toStdString(), options);
}

Concordance search(const Snapshot& project, std::string_view typed) {
    return project.concordance({project.pattern(typed), Scope::Anywhere}, unwatched());
}

QString cellAt(const Table& table, Medium medium, std::string_view key, std::uint32_t row = 0) {
    const Table shown = table.in(medium);
    const auto column = std::ranges::find(shown.columns, key, &Column::key);
    if (column == shown.columns.end()) {
        return "no such column";
    }
    const Cell cell = column->cell(row);
    const bool isForPeople = medium == Medium::Window && !cell.shown.empty();
    return QString::fromStdString(isForPeople ? cell.shown.text(inEnglish) : valueText(cell, inEnglish));
}

} // namespace

class WrittenTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stretchesKeepTheirMarks() {
        const WrittenWords words = novel().corpus->written(0);
        QCOMPARE(words.text({3, 4}), "_very_");
        QCOMPARE(words[3], "very");
        QCOMPARE(words.text({5, 10}), "in love,\" thought");
        QVERIFY(!words.isSpacedBefore(1) && words.isSpacedBefore(3));
        const WrittenWords house = german().corpus->written(0);
        QCOMPARE(house.text({2, 5}), "im Haus");
        QCOMPARE(house.text({3, 5}), "dem Haus");
        QCOMPARE(house.text({1, 3}), "schläft in");
    }

    void tablesShowTheText() {
        const Snapshot project = novel();
        const Table sentences = sentenceTable(project.corpus, share(indices(2)));
        for (const Medium medium : {Medium::Window, Medium::File, Medium::Json}) {
            QCOMPARE(cellAt(sentences, medium, "sentence"), emma);
            QCOMPARE(cellAt(sentences, medium, "sentence", 1), meeting);
        }
        QVERIFY(cellAt(sentences, Medium::Json, "words", 1).contains(QChar(0xFA19)));

        const auto found = share(search(project, "at X in"));
        const Table hits = concordanceTable(project, found, share(indices(1)));
        QCOMPARE(cellAt(hits, Medium::Window, "X1"), "nine (UTC+9)");
        QCOMPARE(cellAt(hits, Medium::File, "after"), "\uFA19\u7530, by the hall.");
        QCOMPARE(cellAt(hits, Medium::Json, "fillers"), "nine ( UTC + 9 )");
        QCOMPARE(cellAt(hits, Medium::Json, "written_fillers"), "nine (UTC+9)");
        const SlotFillers fillers(project.view(), *found, 0, FillerPart::Whole);
        const Table collexemes =
            collexemeTable(project.text, share(simpleCollexemes(fillers, *project.text, unwatched())));
        QCOMPARE(cellAt(collexemes, Medium::Window, "word"), "nine (UTC+9)");
        QCOMPARE(cellAt(collexemes, Medium::Json, "word"), "nine ( UTC + 9 )");

        const Snapshot japanese = imported("\uFA19父が（午後）本を読んだ。\n");
        QCOMPARE(cellAt(tripleTable(japanese.corpus, share(indices(1)), {}), Medium::Window, "from"),
                 "\uFA19父が（午後）本を読んだ。");
    }

    void examplesAreCitedExactly() {
        const Snapshot project = novel();
        const std::vector<Example> examples =
            examplesOf(*project.corpus, search(project, "very X in"), indices(1));
        QCOMPARE(numberedExamples(examples), std::string("(1) ") + emma + " (novel.txt:1)\n");
        QVERIFY(QString::fromStdString(latexExamples(examples)).contains("\\textbf{\\_very\\_ }much"));
        const Snapshot house = german();
        const Example cut = examplesOf(*house.corpus, search(house, "dem X"), indices(1)).at(0);
        QCOMPARE(cut.pieces.at(0).text + "|" + cut.pieces.at(1).text + "|" + cut.pieces.at(2).text,
                 "Er schläft |im |Haus");
    }

    void growthAndDerivationsShowTheText() {
        const Snapshot project = grow(novel(), {}, unwatched());
        const TreeExplorer explorer(project);
        QCOMPARE(itemPhrase(explorer, {0, true}).text(inEnglish), emma);
        const Sentence words = project.corpus->sentence(0);
        const auto analysed = share(Analysed{project, analyse(project.parser(), {{words}}, unwatched()),
                                             project.corpus->written(words)});
        const std::uint32_t rows = size32(analysed->analysis.groups.front().rows);
        QVERIFY(!rowAt(analysed->analysis, {}).derivation.slotSpans().empty());
        for (std::uint32_t row = 0; row < rows; ++row) {
            QCOMPARE(Phrase::ofBrackets(rowAt(analysed->analysis, {0, row}).derivation, analysed->words)
                         .text(inEnglish)
                         .size(),
                     std::string_view(emma).size() +
                         2 * rowAt(analysed->analysis, {0, row}).derivation.slotSpans().size());
            QCOMPARE(cellAt(ruleTable(analysed, {0, row}), Medium::Window, "over", 0), emma);
        }
        const Derivation flat{{{.span = {0, size32(words)}, .rule = flatRule}}};
        QCOMPARE(schemaTreeOf(flat, analysed->words).children.at(0).label, emma);
        const std::string typed = "It is (UTC+2) \"here\".";
        QCOMPARE(project.corpus->written(segmentTyped(*project.corpus, typed), typed).text(), typed);
        QCOMPARE(project.corpus->written(wordsOf("It is here ."), typed).text(), "It is here.");
    }

    void schemasAreSpacedAsTextIs() {
        const auto shown = [](const char* pattern) {
            return Phrase::ofPattern(Pattern::fromText(pattern)).text(inEnglish);
        };
        QCOMPARE(shown("\" X , \" said X ."), "\"X,\" said X.");
        QCOMPARE(shown("X , \" said X ."), "X, \" said X.");
        QCOMPARE(shown("X は 「 X 」 だ 。"), "Xは「X」だ。");
    }

    void searchesByTheFoldedKey_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<std::uint32_t>("hits");
        QTest::newRow("compatibility ideograph") << "nfc-compat-ideographs.txt" << "\u795E\u7530" << 1U;
        QTest::newRow("italics") << "gutenberg-boilerplate.txt" << "very" << 2U;
        QTest::newRow("straight apostrophe") << "apostrophes-mixed.txt" << "don't" << 3U;
        QTest::newRow("curly apostrophe") << "apostrophes-mixed.txt" << "don’t" << 3U;
        QTest::newRow("case") << "case-search.txt" << "let alone" << 2U;
        QTest::newRow("half-width kana") << "halfwidth-and-fullwidth.txt" << "コーヒー" << 2U;
        QTest::newRow("full-width digit") << "halfwidth-and-fullwidth.txt" << "3人" << 2U;
        QTest::newRow("full-width letters") << "halfwidth-and-fullwidth.txt" << "NHK" << 2U;
        QTest::newRow("selector") << "variation-selector.txt" << "葛飾区" << 2U;
        QTest::newRow("elision") << "french-elision.txt" << "homme" << 3U;
        QTest::newRow("line-end hyphen") << "line-end-hyphen.txt" << "construction" << 1U;
    }

    void searchesByTheFoldedKey() {
        QFETCH(QString, file);
        QFETCH(QString, pattern);
        QFETCH(std::uint32_t, hits);
        QCOMPARE(search(withCase(file), pattern.toStdString()).hitCount(), hits);
    }

    void casingFollowsEachSourcesLanguage() {
        const Snapshot both = withText(withCase("turkish-case.txt", {.language = "tr"}),
                                       "It is what I said.\n", "en.txt", {.language = "en"});
        QCOMPARE(search(both, "insan").hitCount(), 2U);
        QCOMPARE(search(both, "ışık").hitCount(), 2U);
        QCOMPARE(search(both, "it is").hitCount(), 1U);
        QCOMPARE(search(changeLanguage(both, {1}, "en", unwatched()), "ışık").hitCount(), 1U);
    }

    void marksBelongToASearchHoweverItIsCased() {
        const Snapshot project = imported("Let alone dogs bark.\nNo cat, let alone birds, sings.\n");
        const Query upper{Pattern::fromText("Let alone X"), Scope::Anywhere};
        const Snapshot marked = excludeHits(project, upper, std::vector{HitKey{1, 0}}, true, unwatched());
        QCOMPARE(search(marked, "let alone X").hitCount(), 1U);
        QCOMPARE(
            search(grow(marked, {.identity = {.ignoringCase = true}}, unwatched()), "LET alone X").hitCount(),
            1U);
        // Whole sentences are told apart as the tree tells them.
        QCOMPARE(project.concordance({Pattern::fromText("let alone X")}, unwatched()).hitCount(), 0U);
    }

    void editsKeepWhatTheyDoNotTouch() {
        const Snapshot project = novel();
        const Snapshot edited =
            editSentence(project, 1, wordsOf("\" I am very much in doubt , \" thought Emma ."), unwatched());
        QCOMPARE(edited.corpus->texts[0], "\"I am _very_ much in doubt,\" thought Emma.");
        const Snapshot joined = editSentence(
            project, 2, wordsOf("We met at nine ( UTC+9 ) in \u795E\u7530 , by the hall ."), unwatched());
        QCOMPARE(joined.corpus->texts[1], meeting);
        const Snapshot retyped =
            retypeSentence(joined, 2, "We met at nine (UTC+9) in Paris,by  the hall.", unwatched());
        QCOMPARE(retyped.corpus->texts[1], "We met at nine (UTC+9) in Paris,by  the hall.");
        QCOMPARE(linesOf(*retyped.corpus)[1], "We met at nine ( UTC+9 ) in Paris , by the hall .");
        QVERIFY(!refusal([&] { retypeSentence(project, 1, " ", unwatched()); }).isEmpty());

        const Snapshot house = german();
        const Snapshot garden = retypeSentence(house, 1, "Er schläft im Garten.", unwatched());
        QCOMPARE(linesOf(*garden.corpus), QStringList{"Er schläft in dem Garten ."});
        QVERIFY(garden.corpus->trees[0] == house.corpus->trees[0]);
        QVERIFY(!retypeSentence(house, 1, "Er schläft im alten Haus.", unwatched()).corpus->trees.has(0));
    }

    void anyEditFitsItsWords() {
        static constexpr auto pieces =
            nameList("a", "b ", " ", "_c_", "\"", ".", "-", "\u3000", "e\u0301", "\u00AD");
        Random random(3);
        Snapshot project = german();
        for (int turn = 0; turn < 600; ++turn) {
            QString text = QString::fromUtf8(project.corpus->texts[0]);
            text.replace(random.below(size32(text)), random.below(3),
                         QString::fromUtf8(pieces[random.below(size32(pieces))]));
            const std::string typed = "x" + text.sliced(1).left(40).toStdString();
            project = random.below(3) == 0
                          ? editSentence(project, 1, wordsAsTyped(*project.corpus, typed), unwatched())
                          : retypeSentence(project, 1, typed, unwatched());
            const SentenceRecord sentence = project.corpus->record(0);
            QVERIFY2(sentence.written.fits(size32(sentence.words)) &&
                         sentence.tree.fits(size32(sentence.words)),
                     typed.c_str());
        }
    }

    void theFileKeepsItAll() {
        const QTemporaryDir folder;
        Snapshot project = withText(german(), std::string(emma) + " It rains.--Go!\n", "1815-novel.txt");
        project = withText(project, contentOf(sourcePath("tests/cases/speaker-labels.txt")), "talk.txt");
        const QString path = saveProject(folder, "a.sukima", project);
        QCOMPARE(firstDifference(project, loadProject(path)), "");
        QCOMPARE(askSql(path, "SELECT group_concat(text, '|') FROM sentence_as_written"),
                 writtenLines(*project.corpus).join('|'));
        // Ordinary sentences cost no second copy of their text.
        QCOMPARE(askSql(path, "SELECT count(*) FROM written_sentence"), "2");
        const Message reason = loadProject(path).corpus->sources.at(2).setAside->at(0).reason;
        QCOMPARE(reason.text([](const char* english) { return std::string("«") + english; }),
                 "«A speaker's label, kept as a field");
    }

    void removedTextLeavesNoTrace() {
        const QTemporaryDir folder;
        const Snapshot project = withText(withText(german(), "The _wombat_ sleeps.\n", "a.txt"),
                                          "CHAPTER XLIV\n\nIt rained on us all.\n", "1877-b.txt");
        const QString path = saveProject(
            folder, "a.sukima", changeSourceFields(project, {3}, {{"owner", "Quokka"}}, unwatched()));
        const auto traces = [&] {
            QStringList found{"wombat", "XLIV", "Quokka", "nsubj", "im Haus"};
            found.removeIf([&](const QString& text) {
                return contentOf(path).find(text.toStdString()) == std::string::npos;
            });
            return found;
        };
        QCOMPARE(traces().size(), 5);
        ProjectFile file = openProject(path);
        const Snapshot before = file.saved();
        file.save(
            removeSources(retypeSentence(before, 2, "The dog sleeps.", unwatched()), {1, 3}, unwatched()),
            unwatched());
        QCOMPARE(traces(), QStringList());
        file.save(before, unwatched());
        QCOMPARE(firstDifference(before, loadProject(path)), "");
    }

    void damageCostsTheSpacingOrTheTreeAlone() {
        const QTemporaryDir folder;
        const QString path = saveProject(folder, "a.sukima", german());
        runSql(
            path,
            "UPDATE written_sentence SET places = '[0,99]'; UPDATE sentence_tree SET heads = '[2,1,5,5,2,2]';"
            "INSERT INTO set_aside VALUES (7, 1, 'A heading', 'Lost')");
        const ProjectFile file = openProject(path);
        QCOMPARE(file.repairs().size(), 3U);
        QCOMPARE(writtenLines(*file.saved().corpus), QStringList{"Er schläft in dem Haus."});
        QVERIFY(!file.saved().corpus->trees.has(0));
    }

    void oldProjectsAreJoinedByTheirLanguage() {
        const QTemporaryDir folder;
        const QString path = copyFixture(folder, "format-1-all-work.sukima");
        runSql(path, "INSERT INTO hit_mark VALUES ('THE X keeps', 1, 3, 0, 1, 'kept', '[]')");
        const Snapshot english = loadProject(path);
        QCOMPARE(english.corpus->sources.at(0).language, "en");
        QCOMPARE(english.corpus->texts[0], "the farmer keeps the bees.");
        QCOMPARE(
            english.notebook->marks({Pattern::fromText("THE X keeps"), Scope::Anywhere}).at({3, 0}).label,
            "kept");
        QCOMPARE(askSql(path, "SELECT text FROM sentence_as_written"), "the farmer keeps the bees.");
        const Snapshot japanese = loadProject(copyFixture(folder, "format-1.sukima"));
        QCOMPARE(japanese.corpus->sources.at(0).language, "ja");
        QCOMPARE(writtenLines(*japanese.corpus).join(""), linesOf(*japanese.corpus).join("").remove(' '));
    }
};

const bool hasWrittenText = addSuite<WrittenTextTest>("written_text");

} // namespace sukima::test

#include "written_text_test.moc"
