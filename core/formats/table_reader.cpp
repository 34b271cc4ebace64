#include "core/formats/readers.h"
#include "core/formats/running_text.h"
#include "core/formats/table_layout.h"
#include "core/support/limits.h"
#include "core/text/unicode.h"

#include <charconv>
#include <cmath>

namespace sukima {
namespace {

/// A whole number as spreadsheets write it: 1234, 1,234, 1 234, 1234.0, １２３４.
std::optional<std::uint32_t> countIn(std::string_view cell, bool usesDecimalComma) {
    if (const std::optional<std::uint32_t> plain = wholeNumber(cell)) {
        return plain;
    }
    std::string text;
    for (std::size_t at = 0; at < cell.size();) {
        const char32_t written = nextCharacter(cell, at);
        const char32_t character = isWhiteSpace(written) ? U' ' : written;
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

/// 1.000 is one to some and a thousand to others. Only the mark that groups digits in this table is clear.
bool isAmbiguousCount(std::string_view cell, bool usesDecimalComma) {
    constexpr std::size_t groupDigits = 3;
    const std::size_t mark = cell.find(usesDecimalComma ? ',' : '.');
    return mark <= groupDigits && cell.substr(mark + 1) == "000" && wholeNumber(cell.substr(0, mark)) > 0U;
}

/// R writes NA for a missing value.
bool isMissing(std::string_view cell) {
    return cell.empty() || cell == "NA" || isErrorValue(cell);
}

/// Why a row is no triple; empty if it is one.
Message faultOfTriple(const Sheet& sheet, std::uint32_t row, const TableLayout& layout,
                      std::span<const std::uint32_t> columns, std::optional<std::uint32_t> count) {
    const auto cell = [&](std::uint32_t column) { return sheet.cell(row, column); };
    if (std::ranges::any_of(columns, isMissing, cell)) {
        return Message::tr("The row lacks a subject, a verb or an object");
    }
    if (layout.hasHeader && std::ranges::all_of(columns, [&](std::uint32_t column) {
            return cell(column) == layout.names[column];
        })) {
        return Message::tr("The header again");
    }
    if (std::ranges::any_of(columns,
                            [&](std::uint32_t column) { return anyCharacter(cell(column), isControl); })) {
        return controlCharacterReason();
    }
    if (isAmbiguousCount(cell(layout.column(ColumnRole::Count)), sheet.usesDecimalComma)) {
        return Message::tr("The mark in the count may be a decimal point or may group its digits");
    }
    if (!count || *count > limits::tripleCount) {
        return Message::tr("The count is missing, too large or not a whole number");
    }
    return *count == 0 ? Message::tr("The count is zero") : Message();
}

void readTriples(const Sheet& sheet, const TableLayout& layout, Reading& reading, Progress& progress) {
    reading.source.format = nameOf(Format::Triples);
    const std::array columns{layout.column(ColumnRole::Subject), layout.column(ColumnRole::Verb),
                             layout.column(ColumnRole::Object)};
    const std::uint32_t countColumn = layout.column(ColumnRole::Count);
    for (std::uint32_t row = layout.firstDataRow(); row < sheet.rowCount(); ++row) {
        progress.check();
        const std::optional<std::uint32_t> count =
            countColumn == noIndex ? 1 : countIn(sheet.cell(row, countColumn), sheet.usesDecimalComma);
        if (Message fault = faultOfTriple(sheet, row, layout, columns, count); !fault.empty()) {
            reading.putAside(sheet.line(row), std::move(fault), sheet.rowText(row));
        } else {
            reading.corpus.addTripleRow(sheet.cell(row, columns[0]), sheet.cell(row, columns[1]),
                                        sheet.cell(row, columns[2]), *count);
        }
    }
}

/// Why a row holds no sentence; empty if it holds one.
Message faultOfText(const Sheet& sheet, std::uint32_t row, const TableLayout& layout,
                    std::uint32_t textColumn) {
    const std::string_view text = sheet.cell(row, textColumn);
    if (isMissing(text)) {
        return Message::tr("The row has no text");
    }
    if (!layout.hasHeader) {
        return {};
    }
    if (text == layout.names[textColumn]) {
        return Message::tr("The header again");
    }
    const std::uint32_t headers = sheet.width(layout.titleRows);
    if (sheet.width(row) > headers && headers == textColumn + 1 && !endsSentence(text) &&
        endsSentence(sheet.cell(row, sheet.width(row) - 1))) {
        return Message::tr("The text runs on past the last column; a cell that holds the separator needs "
                           "quotation marks");
    }
    return {};
}

void readSentences(const Sheet& sheet, const TableLayout& layout, const ImportOptions& options,
                   Reading& reading, Progress& progress) {
    reading.source.format = nameOf(Format::Table);
    const std::uint32_t textColumn = layout.column(ColumnRole::Text);
    Passages passages;
    for (std::uint32_t row = layout.firstDataRow(); row < sheet.rowCount(); ++row) {
        progress.check();
        if (Message fault = faultOfText(sheet, row, layout, textColumn); !fault.empty()) {
            reading.putAside(sheet.line(row), std::move(fault), sheet.rowText(row));
        } else {
            passages.add(sheet.cell(row, textColumn), sheet.line(row),
                         fieldsOfRow(sheet, row, layout.names, std::array{textColumn}));
        }
    }
    readPassages(passages.all(), options, reading, progress);
}

} // namespace

void readTable(const Sheet& sheet, const ImportOptions& options, Reading& reading, Progress& progress) {
    const TableLayout layout = layoutOf(sheet, options);
    reading.columnNames = layout.names;
    reading.columnRoles = layout.roles;
    for (std::uint32_t row = 0; row < layout.titleRows; ++row) {
        reading.putAside(sheet.line(row), Message::tr("A title above the table"), sheet.rowText(row));
    }
    if (layout.holdsTriples()) {
        readTriples(sheet, layout, reading, progress);
    } else if (layout.column(ColumnRole::Text) != noIndex) {
        readSentences(sheet, layout, options, reading, progress);
    }
}

} // namespace sukima
