#pragma once

#include "core/formats/format.h"
#include "core/formats/sheet.h"
#include "core/support/progress.h"
#include "core/text/corpus.h"

namespace sukima {

/// How running text is divided. Short, Long and Strict are units of Japanese; for other languages they all
/// mean "not split yet".
enum class WordBoundaries : std::uint8_t { Auto, Spaces, Short, Long, Strict };

template <>
inline constexpr auto enumNames<WordBoundaries> = nameList("auto", "spaces", "short", "long", "strict");

enum class ColumnRole : std::uint8_t { Other, Text, Subject, Verb, Object, Count };

template <>
inline constexpr auto enumNames<ColumnRole> = nameList("other", "text", "subject", "verb", "object", "count");

/// Whatever is left empty is worked out from the file.
struct ImportOptions {
    std::optional<Format> format;
    std::string encoding;
    WordBoundaries words = WordBoundaries::Auto;
    /// What Auto uses for raw Japanese, with the dictionary and the words to keep whole for any text.
    Segmenter japanese{Segmentation::JapaneseLong};
    Segmentation otherLanguages = Segmentation::Unicode;
    std::string textColumn;          ///< A table's header, or a column number from 1.
    std::vector<ColumnRole> columns; ///< A table's columns from the left.
    /// Headings and boilerplate, and in plain text numbers and speakers' labels, stay among the sentences.
    bool keepsEverything = false;
    std::string language; ///< A code as languageCode() gives it.
    std::string sheet;    ///< A workbook's sheet: its name, or its number from 1.
};

Message controlCharacterReason();

/// One file, read.
struct Reading {
    Source source;
    Corpus corpus;
    std::vector<std::vector<Span>> trees; ///< For a treebank, the spans of `corpus.trees`.
    std::vector<SetAside> setAside;
    std::vector<std::string> columnNames; ///< For a table.
    std::vector<ColumnRole> columnRoles;
    WorkbookSheets workbook;
    std::string folder;          ///< The name of the one above the source's name, to tell it from a namesake.
    std::uint32_t paragraph = 0; ///< The number that the next sentence gets.
    std::vector<std::uint32_t> joinedRows; ///< The sentences whose spacing the file does not give.

    /// A reason without arguments can be translated even after the project has been saved.
    void putAside(std::uint32_t line, Message reason, std::string_view text);
    /// The sentences added from now on belong to a new paragraph.
    void startParagraph() { ++paragraph; }
    /// Adds a sentence to the current paragraph, with forms and lemmas in their ordinary spelling. If its
    /// text is missing or does not fit its words, they are joined. A tree that does not fit is dropped, with
    /// a note. Returns false if it has no words, or is set aside for a control character or a blank word.
    /// Throws an Error past the limits.
    bool add(SentenceRecord sentence);
    /// Throws an Error whose template takes the file's name and the line as its last two arguments.
    [[noreturn]] void fail(Message message, std::uint32_t line) const;
    void checkLength(std::size_t words, std::uint32_t line) const;
    void checkBytes(std::size_t bytes, std::uint32_t line) const;
};

/// A line of text, without its end. Numbers start at 1.
struct Line {
    std::string_view text;
    std::uint32_t number = 0;
};

/// Calls visit(line) for each line, blank ones too, and for one blank line past the end.
template <typename Visit>
void forEachLine(std::string_view text, Progress& progress, const Visit& visit) {
    std::uint32_t number = 0;
    while (!text.empty()) {
        progress.check();
        const std::size_t end = std::min(text.find('\n'), text.size());
        visit(Line{text.substr(0, end), ++number});
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    visit(Line{{}, number + 1});
}

/// Nothing unless all of `text` is a number.
std::optional<std::uint32_t> wholeNumber(std::string_view text);

} // namespace sukima
