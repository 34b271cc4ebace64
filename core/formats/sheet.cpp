#include "core/formats/sheet.h"

#include "core/formats/text_lines.h"
#include "core/support/limits.h"
#include "core/support/ordering.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"

namespace sukima {

void Sheet::addCell(std::string_view text) {
    text = trim(text);
    if (text.empty()) {
        ++emptyCells_;
        return;
    }
    if (cells_.size() - rowStarts_.back() + emptyCells_ >= limits::tableColumns ||
        cells_.size() > limits::corpusWords / 2 || cells_.values().size() > limits::fileBytes) {
        throw Error(Message::tr("%1: the table is past the limit of %2 columns, %3 cells or %4 MB of text.")
                        .arg(name_)
                        .arg(limits::tableColumns)
                        .arg(limits::corpusWords / 2)
                        .arg(limits::fileBytes >> 20U));
    }
    for (; emptyCells_ > 0; --emptyCells_) {
        cells_.closeRow();
    }
    std::string joined;
    if (contains(text, '\n')) {
        for (const std::string_view line : splitAt(text, '\n')) {
            appendLine(joined, trim(line));
        }
        text = joined;
    }
    for (const char byte : text) {
        cells_.push(byte == '\t' ? ' ' : byte);
    }
    cells_.closeRow();
}

void Sheet::endRow(std::uint32_t line) {
    emptyCells_ = 0;
    if (cells_.size() > rowStarts_.back()) {
        rowStarts_.push_back(cells_.size());
        lines_.push_back(line);
    }
}

std::string_view Sheet::cell(std::uint32_t row, std::uint32_t column) const {
    const std::span<const char> text =
        column < width(row) ? cells_[rowStarts_[row] + column] : std::span<const char>();
    return {text.data(), text.size()};
}

std::string Sheet::rowText(std::uint32_t row) const {
    std::string text;
    for (std::uint32_t column = 0; column < width(row); ++column) {
        text.append(column > 0 ? " | " : "").append(cell(row, column));
    }
    return text;
}

std::uint32_t Sheet::columnHeaded(std::uint32_t row, std::span<const std::string_view> headers) const {
    constexpr std::size_t longestHeader = 60;
    for (std::uint32_t column = 0; column < width(row); ++column) {
        if (cell(row, column).size() <= longestHeader && contains(headers, foldedKey(cell(row, column)))) {
            return column;
        }
    }
    return noIndex;
}

} // namespace sukima
