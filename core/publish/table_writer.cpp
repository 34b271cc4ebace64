#include "core/publish/table_writer.h"

#include "core/support/files.h"
#include "core/support/ordering.h"

#include <fmt/format.h>
#include <xlsxwriter.h>

#include <clocale>
#include <cmath>
#include <fstream>

namespace sukima {
namespace {

/// What a spreadsheet's cell can hold.
using SheetValue = std::variant<std::string, double>;

std::string field(const SheetValue& cell, char separator) {
    const std::string* text = std::get_if<std::string>(&cell);
    if (text == nullptr) {
        return fmt::format("{}", std::get<double>(cell));
    }
    std::string value = text->find_first_of("=+-@\t\r") == 0 ? "'" + *text : *text;
    if (value.find_first_of(std::string{separator, '"', '\n', '\r', ';'}) == std::string::npos) {
        return value;
    }
    std::string quoted = "\"";
    for (const char byte : value) {
        quoted.append(byte == '"' ? 2 : 1, byte);
    }
    return quoted + '"';
}

/// Row 0 is the header.
template <typename Visit>
void forEachRow(const Table& table, const Translate& translate, Progress& progress, const Visit& visit) {
    progress.begin(Message::tr("Writing the table"), table.rowCount);
    std::vector<SheetValue> fields;
    for (const Column& column : table.columns) {
        fields.emplace_back(translate ? column.heading(translate) : column.key);
    }
    visit(0, fields);
    const Translate words = translate ? translate : inEnglish;
    for (std::uint32_t row = 0; row < table.rowCount; ++row) {
        std::ranges::transform(table.columns, fields.begin(), [&](const Column& column) {
            const Cell cell = column.cell(row);
            const std::optional<double> number = cell.number();
            return number && std::isfinite(*number) ? SheetValue(*number)
                                                    : SheetValue(valueText(cell, words));
        });
        visit(row + 1, fields);
        progress.advance();
    }
}

#ifndef _WIN32
/// libxlsxwriter prints numbers by LC_NUMERIC, which Qt takes from the user's locale. Excel needs a point.
class DecimalPoints {
public:
    DecimalPoints() = default;
    ~DecimalPoints() {
        uselocale(previous_);
        freelocale(plain_);
    }
    DecimalPoints(const DecimalPoints&) = delete;
    DecimalPoints& operator=(const DecimalPoints&) = delete;

private:
    locale_t plain_ = newlocale(LC_ALL_MASK, "C", nullptr);
    locale_t previous_ = uselocale(plain_);
};
#else
struct DecimalPoints {};
#endif

bool writeXlsx(const Table& table, const std::filesystem::path& path, const Translate& translate,
               Progress& progress) {
    if (table.rowCount >= LXW_ROW_MAX) {
        throw Error(
            Message::tr("Excel holds at most %1 rows. Export this table as CSV or TSV.").arg(LXW_ROW_MAX));
    }
    [[maybe_unused]] const DecimalPoints points;
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    std::unique_ptr<lxw_workbook, decltype(&workbook_close)> workbook(
        workbook_new_opt(toUtf8(path).c_str(), &options), &workbook_close);
    lxw_worksheet* sheet = workbook ? workbook_add_worksheet(workbook.get(), nullptr) : nullptr;
    if (sheet == nullptr) {
        return false;
    }
    lxw_format* bold = workbook_add_format(workbook.get());
    format_set_bold(bold);
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_set_column(sheet, 0, static_cast<lxw_col_t>(table.columns.size() - 1), 20, nullptr);
    forEachRow(table, translate, progress, [&](std::size_t index, const std::vector<SheetValue>& cells) {
        const auto row = static_cast<lxw_row_t>(index);
        for (std::size_t at = 0; at < cells.size(); ++at) {
            const auto column = static_cast<lxw_col_t>(at);
            const std::string* text = std::get_if<std::string>(&cells[at]);
            const lxw_error error =
                text != nullptr
                    ? worksheet_write_string(sheet, row, column, text->c_str(), row == 0 ? bold : nullptr)
                    : worksheet_write_number(sheet, row, column, std::get<double>(cells[at]), nullptr);
            if (error != LXW_NO_ERROR) {
                throw Error(
                    Message::tr("Row %1 has a cell too long for Excel. Export this table as CSV or TSV.")
                        .arg(index));
            }
        }
    });
    return workbook_close(workbook.release()) == LXW_NO_ERROR;
}

} // namespace

std::string delimitedText(const Table& table, char separator, const Translate& translate,
                          Progress& progress) {
    std::string text;
    forEachRow(table, translate, progress, [&](std::size_t, const std::vector<SheetValue>& cells) {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            text.append(column > 0 ? 1 : 0, separator).append(field(cells[column], separator));
        }
        text += separator == ',' ? "\r\n" : "\n";
    });
    return text;
}

void writeTable(const Table& table, const std::filesystem::path& path, const Translate& translate,
                Progress& progress) {
    const Table rows = table.in(Medium::File).select(indices(table.rowCount));
    const std::string ending = fileEnding(path);
    if (ending == ".xlsx") {
        replaceFile(path, [&](const std::filesystem::path& draft) {
            return std::ofstream(draft).good() && writeXlsx(rows, draft, translate, progress);
        });
    } else if (isTableFile(path)) {
        writeBytes(path, ending == ".csv" ? "\xEF\xBB\xBF" + delimitedText(rows, ',', translate, progress)
                                          : delimitedText(rows, '\t', translate, progress));
    } else {
        throw Error(Message::tr("%1: a table's file name ends in .xlsx, .csv or .tsv.").arg(toUtf8(path)));
    }
}

bool isTableFile(const std::filesystem::path& path) {
    const std::string ending = fileEnding(path);
    return ending == ".xlsx" || ending == ".csv" || ending == ".tsv";
}

} // namespace sukima
