#include "core/formats/file_list.h"
#include "core/formats/name_fields.h"
#include "core/support/files.h"
#include "tests/support/archives.h"
#include "tests/support/given.h"
#include "tests/support/suite.h"

namespace sukima::test {

class FileRecognitionTest : public QObject {
    Q_OBJECT
    static QString unread(const QString& format) {
        return "this is " + format + ", a format that Sukima does not read. ";
    }

private Q_SLOTS:
    void recognisesFormatsByTheirContent() {
        for (const auto& [text, format] : std::to_array<std::pair<const char*, const char*>>(
                 {{"<?xml version='1.0'?><!-- a > b --><!DOCTYPE TEI.2 [<!ENTITY a 'b'>]><TEI.2><p>It "
                   "ran.</p></TEI.2>",
                   "tei"},
                  {"<!DOCTYPE HTML>It ran.", "html"},
                  {"<HTML>It ran.", "html"},
                  {"<DIV>It ran.</DIV>", "html"},
                  {"<text id='a'>\n<u who='A'>\nGo\tVV\non\tRP\n</u>\n</text>\n", "vertical"},
                  {"1\tIt ran.\n2\tIt sat.\n", "table"},
                  {"Ann\tIt ran far.\nTom\tIt sat down.\n", "table"},
                  {"a\tb\nc\td\te\nf\tg\th\ti\nj\tk\tl\tm\tn\n", "text"},
                  {"Dogs\nbark\n.\n", "text"},
                  {"(1) It ran (far)\n(2) It sat (down)\n", "text"},
                  {"It ran.\nEOS\nIt sat.\n", "text"},
                  {"ka/q1 ti/q2 mo/q1\nti/q2 ka/q1 su/q3\n", "tagged"},
                  {"1/2 3/4 1/4\n1/2 3/4 1/4\n", "text"}})) {
            Given(text).format(format);
        }
    }

    void fallsBackOnTheEnding() {
        Given("*CHI:\tmore .\n", "a.CHA").format("chat");
        Given("It <b>ran</b>.\n", "a.htm").format("html");
        Given("It ran.\n", "a.tsv").format("table");
        Given("Go\non\n", "a.vert").reads("Go on");
        Given("It ran.\n", "a.srt").isRefused("line 1: Text outside any cue (It ran.)");
        Given("<p>It ran.</p>", "a.xml").isRefused(unread("XML <p>"));
    }

    void refusesOtherTextFormatsByName() {
        for (const auto& [text, format] :
             std::to_array<std::pair<const char*, const char*>>({{"\\begin{exe}\n", "LaTeX"},
                                                                 {"\\section{Rain}\n", "LaTeX"},
                                                                 {"\\_sh v3.0\n", "Toolbox"},
                                                                 {"\\tx es lief\n", "Toolbox"},
                                                                 {"@book{a,\n", "BibTeX"},
                                                                 {"MIME-Version: 1.0\n", "MIME (.mht, .eml)"},
                                                                 {"{{Infobox town\n", "MediaWiki"},
                                                                 {"'''Rye''' is a [[town]].\n", "MediaWiki"},
                                                                 {"##100 It @ @ @ ran .\n", "COCA markup"},
                                                                 {"<note a='b'/>", "XML <note>"},
                                                                 {"<?xml version='1.0'?>", "XML"}})) {
            Given(text).isRefused(unread(format) + "Convert it");
        }
        Given("It ran.\n", "a.tex").isRefused(unread("LaTeX"));
        Given("a: b\n", "a.yml").isRefused(unread("YAML"));
        for (const char* text : {"## Rain\n", "```\n", "It **ran**.\n"}) {
            Given(text, "a.md").isRefused(unread("Markdown"));
        }
        Given("It ran.\n", "a.md").format("text");
    }

    void allowsMarkupInOneLineOfTen() {
        const auto withLines = [](int plain) {
            return QByteArray("It ran.\n").repeated(plain).toStdString() + "It <i>sat</i>.\n";
        };
        Given(withLines(10)).format("text");
        Given(withLines(8)).isRefused(unread("XML/SGML"));
    }

    void saysWhatToDoWithOtherFiles() {
        for (const auto& [bytes, format] :
             std::to_array<std::pair<const char*, const char*>>({{"BZh91", "bzip2"},
                                                                 {"\3757zXZ", "xz"},
                                                                 {"\x28\xB5\x2F\xFD", "Zstandard"},
                                                                 {"7z\xBC\xAF", "7-Zip"},
                                                                 {"Rar!\x1A", "RAR"}})) {
            Given(bytes).isRefused(unread(format) + "Unpack it");
        }
        Given("%!PS-Adobe").isRefused(unread("PostScript") + "Save it as plain text");
        Given("\xD0\xCF\x11\xE0", "a.xlsx").isRefused("has a password");
        Given("\xD0\xCF\x11\xE0", "a.docx").isRefused("has a password");
        Given(zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"}}))
            .isRefused(unread("OpenDocument (.ods)") + "Save it as CSV");
        Given(zipOf({{"Index/Document.iwa", "x"}})).isRefused(unread("Pages/Numbers"));
        const auto package = [](const std::string& part) {
            return zipOf({{"_rels/.rels", "<Relationship Type='a/officeDocument' Target='" + part + "'/>"}});
        };
        Given(package("ppt/presentation.xml")).isRefused(unread("PowerPoint"));
        Given(package("xl/workbook.bin")).isRefused(unread("Excel (.xlsb)"));
    }

    void decodesWhatIsNamedOrDeclared() {
        Given("It\x92s here.\n", "a.txt", {.encoding = "Windows-1252"}).reads("It’s here.");
        Given("It ran.\n", "a.txt", {.encoding = "wug"}).isRefused("the encoding “wug” is not known");
        Given(std::string("\xFE\xFF\0G\0o\x4E\x1A", 8)).reads("Go业");
        Given("<html><meta charset=iso-8859-1><p>It\x92s here.").reads("It’s here.");
        Given("<html><meta charset=koi8-r><p>Да.").reads("Да.");
        Given("<html><meta charset=koi8-r><p>\xA3za.", "a.html", {.encoding = "ISO-8859-2"}).reads("Łza.");
        Given("<html><meta charset=utf-8><p>We sat in the old caf\xE9 for most of the day.")
            .reads("We sat in the old café for most of the day.");
        Given("It is \uFFFD here.\n").reads("It is \uFFFD here.");
        Given("\x01\x02\x03 ab\x04\n").isRefused("not a text file");
        Given(std::string("It ran all day.\0", 16), "a.txt", {.encoding = "UTF-8"})
            .isRefused("not a text file");
    }

    void setsAsideTokensThatCannotBeWords() {
        Given("It/PRP ra\x01n/VBD\nIt/PRP sat/VBD\n").reads("It sat", "1: It ra\x01n");
        Given("It/PRP \u00AD/VBD\nIt/PRP sat/VBD\n")
            .because("One of its words is blank or broken over lines");
    }

    void tellsFilesApartByWhatWasRead() {
        const auto checksum = [](const std::string& row) {
            return readText("s,v,o,n\n" + row, "t.csv").source.checksum;
        };
        QCOMPARE(checksum("a,b,c,2\n"), checksum("a,b,c,2.0\r\n"));
        for (const char* other : {"x,b,c,2\n", "a,x,c,2\n", "a,b,x,2\n", "a,b,c,3\n"}) {
            QVERIFY2(checksum("a,b,c,2\n") != checksum(other), other);
        }
    }

    void givesOtherSentencesTheCorpussTags() {
        const QTemporaryDir folder;
        const Corpus corpus = readText("Dogs/NNS/dog ran/VBD/run\n").corpus;
        const auto read = [&](const char* text) {
            return readSentencesLike(corpus, pathFromUtf8(writeFile(folder, "a.txt", text).toStdString()), {},
                                     unwatched());
        };
        QCOMPARE(analysisOf(read("Dogs ran\n")), "Dogs/dog/NOUN ran/run/VERB");
        QVERIFY(refusal([&] { read("s,v,o\na,b,c\n"); }).contains("triples, but no sentences"));
    }

    void listsAFoldersFilesInOrder() {
        const QTemporaryDir folder;
        const std::array paths{pathFromUtf8(folder.path().toStdString())};
        QVERIFY(refusal([&] { listFiles(paths); }).contains("has no files"));
        for (const char* name : {"b", ".git", "__MACOSX"}) {
            std::filesystem::create_directory(paths[0] / name);
        }
        for (const char* name : {"c.txt", "b/d.txt", "a.txt", ".hidden", "~$a.docx", "Thumbs.db",
                                 "desktop.ini", ".git/e", "__MACOSX/f"}) {
            writeFile(folder, name, "It ran.");
        }
        std::vector<std::string> titles;
        for (const ListedFile& file : listFiles(paths)) {
            titles.push_back(file.title);
        }
        QCOMPARE(join(titles), "a.txt b/d.txt c.txt");
        QVERIFY(refusal([&] { readBytes(paths[0]); }).contains("cannot be read"));
    }

    void keepsTheOldFileWhenWritingFails() {
        const QTemporaryDir folder;
        const QString name = writeFile(folder, "a.txt", "old");
        const auto writeHalf = [](const std::filesystem::path& draft) {
            writeBytes(draft, "half");
            return false;
        };
        QVERIFY(refusal([&] {
                    replaceFile(pathFromUtf8(name.toStdString()), writeHalf);
                }).contains("cannot be written"));
        QCOMPARE(contentOf(name), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.txt"});
    }

    void findsDatesAndPlacesInNames() {
        for (const char* name : {"a_2024_04_01.txt", "2024.04.01.txt", "12-2024-04-01b.txt"}) {
            QCOMPARE(dateFields(name).lines(), "year: 2024\ndate: 2024-04-01");
        }
        for (const char* name : {"2024-04-011.txt", "2024-04_01.txt", "2024-02-30.txt"}) {
            QCOMPARE(dateFields(name).lines(), "year: 2024");
        }
        for (const char* name : {"1399.txt", "2100.txt", "a.1990"}) {
            QVERIFY2(dateFields(name).empty(), name);
        }
        const auto first = [](const std::vector<std::filesystem::path>& files) {
            return placeFields(listFiles(files)).at(0).lines();
        };
        QCOMPARE(first({"/c/a/b/d/x-y.txt", "/c/z.txt"}), "folder: d");
        QCOMPARE(first({"/c/1990年春_朝.txt", "/c/1991年秋.txt"}), "name 1: 春\nname 2: 朝");
        QCOMPARE(first({"/c/2024-04-01_a.txt", "/c/2024-04-02_b.txt"}), "name 1: a");
        Fields fields("year: 1990");
        addMissingFields(fields, Fields("year: 2000\nfolder: c"));
        QCOMPARE(fields.lines(), "year: 1990\nfolder: c");
    }

    void refusesUtf8WithAStrayByte() {
        Given("It’s a café.\nIt costs \xA3 5.\n").isRefused("line 2: a byte here is not UTF-8");
    }

    void asksForAnEncodingThatIsUnsure() {
        // 猫だ。 in Shift_JIS, and 一方で、約二百メートル離れた。 in EUC-JP, which fits GB18030 as well.
        const std::string cat = "\x94\x4C\x82\xBE\x81\x42";
        const std::string distance = "\xB0\xEC\xCA\xFD\xA4\xC7\xA1\xA2\xCC\xF3\xC6\xF3\xC9\xB4\xA5\xE1\xA1"
                                     "\xBC\xA5\xC8\xA5\xEB\xCE\xA5\xA4\xEC\xA4\xBF\xA1\xA3";
        for (const std::string& bytes : {cat, distance}) {
            Given(bytes).isRefused("the encoding cannot be told");
        }
        Given(cat, "a.txt", {.encoding = "CP932"}).reads("猫だ。");
    }
};

const bool hasFileRecognition = addSuite<FileRecognitionTest>("file_recognition");

} // namespace sukima::test

#include "file_recognition_test.moc"
