#include "core/formats/reading.h"
#include "core/formats/sheet.h"
#include "core/text/unicode.h"

#include <csv.h>

#include <map>

namespace sukima {
namespace {

/// libcsv, fed line by line so that each record knows its line.
class CsvParser {
public:
    struct Record {
        std::vector<std::string> cells;
        std::uint32_t line = 0;
    };

    explicit CsvParser(char separator) {
        csv_init(&parser_, 0);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        csv_set_space_func(&parser_, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    }
    ~CsvParser() { csv_free(&parser_); }
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;

    /// The record that this line completes, if it does. Valid until the next call.
    const Record* take(Line line) {
        if (!isOpen()) {
            record_ = {{}, line.number};
        }
        isComplete_ = false;
        for (const std::string_view piece : {line.text, std::string_view("\n")}) {
            csv_parse(
                &parser_, piece.data(), piece.size(),
                [](void* text, std::size_t size, void* self) {
                    const std::string_view cell(size == 0 ? "" : static_cast<const char*>(text), size);
                    static_cast<CsvParser*>(self)->record_.cells.emplace_back(cell);
                },
                [](int, void* self) { static_cast<CsvParser*>(self)->isComplete_ = true; }, this);
        }
        isInQuotes_ = !isComplete_ && (isInQuotes_ || !trim(line.text).empty());
        return isComplete_ ? &record_ : nullptr;
    }

    [[nodiscard]] bool isOpen() const { return isInQuotes_; }
    [[nodiscard]] std::uint32_t openedAt() const { return record_.line; }

private:
    csv_parser parser_{};
    Record record_;
    bool isComplete_ = false;
    bool isInQuotes_ = false;
};

/// In TSV a quotation mark is usually just a character. It quotes a cell only if every cell that opens with
/// one closes with one.
bool quotesCells(std::string_view text) {
    for (std::size_t at = text.find('"'); at != std::string_view::npos; at = text.find('"', at + 1)) {
        if (at > 0 && text[at - 1] != '\t' && text[at - 1] != '\n') {
            continue;
        }
        for (at = text.find('"', at + 1);
             at != std::string_view::npos && text.substr(at).starts_with("\"\"");) {
            at = text.find('"', at + 2);
        }
        if (at == std::string_view::npos ||
            (at + 1 < text.size() && text[at + 1] != '\t' && text[at + 1] != '\n')) {
            return false;
        }
    }
    return true;
}

/// Calls visit(cells, line) for each record. Returns the line of a quotation that never closes, or 0.
template <typename Visit>
std::uint32_t forEachRecord(std::string_view text, char separator, Progress& progress, const Visit& visit) {
    if (separator == '\t' && !quotesCells(text)) {
        forEachLine(text, progress, [&](Line line) { visit(splitAt(line.text, '\t'), line.number); });
        return 0;
    }
    CsvParser parser(separator);
    forEachLine(text, progress, [&](Line line) {
        if (!parser.isOpen() && line.text.find('"') == std::string_view::npos) {
            visit(splitAt(line.text, separator), line.number);
        } else if (const CsvParser::Record* record = parser.take(line)) {
            visit(record->cells, record->line);
        }
    });
    return parser.isOpen() ? parser.openedAt() : 0;
}

} // namespace

std::optional<char> findSeparator(std::string_view text) {
    constexpr std::size_t sampleBytes = 1U << 17U;
    text = text.size() > sampleBytes ? text.substr(0, std::min(text.rfind('\n', sampleBytes), sampleBytes))
                                     : text;
    Progress unwatched;
    std::optional<char> best;
    double bestShare = 0.5;
    for (const char separator : {'\t', ';', ','}) {
        std::map<std::size_t, std::uint32_t> rowsOfWidth;
        std::uint32_t rows = 0;
        std::uint32_t proseRows = 0;
        forEachRecord(text, separator, unwatched, [&](const auto& cells, std::uint32_t) {
            if (cells.size() > 1 || (cells.size() == 1 && !trim(cells[0]).empty())) {
                // Titles above the table do not count against it.
                rows += cells.size() > 1 || !rowsOfWidth.empty() ? 1 : 0;
                proseRows += cells.size() > 1 && separator != '\t' &&
                                     std::string_view(cells.back()).starts_with(' ') &&
                                     endsSentence(cells.back())
                                 ? 1
                                 : 0;
                if (cells.size() > 1) {
                    ++rowsOfWidth[cells.size()];
                }
            }
        });
        const auto usual =
            std::ranges::max_element(rowsOfWidth, {}, [](const auto& entry) { return entry.second; });
        // A comma with a space after it, in a sentence, is that sentence's own. One row in a long file is no
        // table.
        const bool isPlausible =
            usual != rowsOfWidth.end() && proseRows < rows &&
            std::size_t{rows} * 4 + 8 > static_cast<std::size_t>(std::ranges::count(text, '\n'));
        if (isPlausible && ratio(usual->second, rows) > bestShare + (best ? 0.1 : 0)) {
            best = separator;
            bestShare = ratio(usual->second, rows);
        }
    }
    return best;
}

Sheet readDelimited(std::string_view text, std::optional<char> separator, const std::string& name,
                    Progress& progress) {
    Sheet sheet(name);
    sheet.usesDecimalComma = separator == ';';
    const std::uint32_t unclosed =
        forEachRecord(text, separator.value_or('\t'), progress, [&](const auto& cells, std::uint32_t line) {
            for (const std::string_view cell : cells) {
                // The apostrophe that keeps a spreadsheet from seeing a formula is no part of the text.
                sheet.addCell(cell.substr(cell.starts_with('\'') && cell.find_first_of("=+-@") == 1 ? 1 : 0));
            }
            sheet.endRow(line);
        });
    if (unclosed != 0) {
        throw Error(Message::tr("%1, line %2: a cell opens a quotation mark that never closes.")
                        .arg(name)
                        .arg(unclosed));
    }
    return sheet;
}

} // namespace sukima
