#include "core/formats/table_reader.h"

#include "core/formats/running_text.h"
#include "core/text/limits.h"
#include "core/text/unicode.h"

#include <charconv>
#include <cmath>
#include <deque>

namespace sukima {
namespace {

/// A whole number as spreadsheets write it: 1234, 1,234, 1 234, 1234.0, １２３４.
std::optional<std::uint32_t> countIn(std::string_view cell, bool usesDecimalComma) {
    if (const std::optional<std::uint32_t> plain = wholeNumber(cell)) {
        return plain;
    }
    std::string text;
    for (std::size_t at = 0; at < cell.size();) {
        const char32_t character = nextCharacter(cell, at);
        text += static_cast<char>(character >= U'０' && character <= U'９' ? character - U'０' + U'0'
                                                                           : std::min(character, U'~'));
    }
    if (text.find_first_of("Ee") != std::string::npos) {
        // A spreadsheet's 1.234E+03.
        std::ranges::replace(text, ',', '.');
        double value = 0;
        const bool isRead =
            std::from_chars(text.data(), text.data() + text.size(), value).ptr == text.data() + text.size();
        return isRead && value >= 1 && value <= limits::tripleCount && value == std::floor(value)
                   ? std::optional(static_cast<std::uint32_t>(value))
                   : std::nullopt;
    }
    const std::size_t last = text.find_last_of(".,");
    // Zeros after the mark are decimals, unless there are three and the mark is the one that groups digits
    // here.
    const bool groups =
        last != std::string::npos && text.size() - last == 4 && text[last] == (usesDecimalComma ? '.' : ',');
    if (last != std::string::npos && !groups && text.find_first_not_of('0', last + 1) == std::string::npos) {
        text.resize(last);
    }
    for (std::size_t end = text.size();
         end > 4 &&
         std::string_view(usesDecimalComma ? ". '" : ", '").find(text[end - 4]) != std::string_view::npos;
         end -= 4) {
        text.erase(end - 4, 1);
    }
    return wholeNumber(text);
}

void readTriples(const Sheet& sheet, const TableLayout& layout, Reading& reading, Progress& progress) {
    reading.source.format = nameOf(Format::Triples);
    const std::array columns{layout.column(ColumnRole::Subject), layout.column(ColumnRole::Verb),
                             layout.column(ColumnRole::Object)};
    const std::uint32_t countColumn = layout.column(ColumnRole::Count);
    for (std::uint32_t row = layout.firstDataRow(); row < sheet.rowCount(); ++row) {
        progress.check();
        if (std::ranges::any_of(columns,
                                [&](std::uint32_t column) { return sheet.cell(row, column).empty(); })) {
            reading.putAside(sheet.line(row), Message::tr("The row lacks a subject, a verb or an object"),
                             sheet.rowText(row));
            continue;
        }
        if (layout.hasHeader && std::ranges::all_of(columns, [&](std::uint32_t column) {
                return sheet.cell(row, column) == layout.names[column];
            })) {
            reading.putAside(sheet.line(row), Message::tr("The header again"), sheet.rowText(row));
            continue;
        }
        const std::optional<std::uint32_t> count =
            countColumn == noIndex ? 1 : countIn(sheet.cell(row, countColumn), sheet.usesDecimalComma);
        if (!count || *count > limits::tripleCount) {
            reading.fail(Message::tr("%3, line %4: the count “%1” is not a whole number from 0 to %2.")
                             .arg(sheet.cell(row, countColumn))
                             .arg(limits::tripleCount),
                         sheet.line(row));
        }
        if (*count == 0) {
            reading.putAside(sheet.line(row), Message::tr("The count is zero"), sheet.rowText(row));
        } else {
            reading.corpus.addTripleRow(sheet.cell(row, columns[0]), sheet.cell(row, columns[1]),
                                        sheet.cell(row, columns[2]), *count);
        }
    }
}

void readSentences(const Sheet& sheet, const TableLayout& layout, const ImportOptions& options,
                   Reading& reading, Progress& progress) {
    reading.source.format = nameOf(Format::Table);
    const std::uint32_t textColumn = layout.column(ColumnRole::Text);
    std::deque<std::string> storage;
    std::vector<Passage> passages;
    for (std::uint32_t row = layout.firstDataRow(); row < sheet.rowCount(); ++row) {
        progress.check();
        const std::string_view text = sheet.cell(row, textColumn);
        if (text.empty() || (layout.hasHeader && text == layout.names[textColumn])) {
            reading.putAside(sheet.line(row),
                             text.empty() ? Message::tr("The row has no text")
                                          : Message::tr("The header again"),
                             sheet.rowText(row));
            continue;
        }
        if (layout.hasHeader && sheet.width(row) > sheet.width(layout.titleRows) &&
            sheet.width(layout.titleRows) == textColumn + 1 && !endsSentence(text) &&
            endsSentence(sheet.cell(row, sheet.width(row) - 1))) {
            reading.fail(Message::tr("%1, line %2: the text runs on past the last column. Put quotation "
                                     "marks around a cell that holds the separator."),
                         sheet.line(row));
        }
        std::string& metadata = storage.emplace_back();
        for (std::uint32_t column = 0; column < sheet.width(row); ++column) {
            if (column != textColumn && !sheet.cell(row, column).empty()) {
                metadata.append(metadata.empty() ? "" : "\n")
                    .append(layout.names[column])
                    .append(": ")
                    .append(sheet.cell(row, column));
            }
        }
        passages.push_back({text, sheet.line(row), metadata});
    }
    readPassages(passages, options, reading, progress);
}

} // namespace

void readTable(const Sheet& sheet, const ImportOptions& options, Reading& reading, Progress& progress) {
    const TableLayout layout = layoutOf(sheet, options);
    reading.columnNames = layout.names;
    reading.columnRoles = layout.roles;
    for (std::uint32_t row = 0; row < layout.titleRows; ++row) {
        reading.putAside(sheet.line(row), Message::tr("A title above the table"), sheet.rowText(row));
    }
    for (const std::string& other : sheet.otherSheets) {
        reading.putAside(0, Message::tr("Only a workbook's first sheet is read"), other);
    }
    if (layout.holdsTriples()) {
        readTriples(sheet, layout, reading, progress);
    } else if (layout.column(ColumnRole::Text) != noIndex) {
        readSentences(sheet, layout, options, reading, progress);
    }
}

} // namespace sukima
