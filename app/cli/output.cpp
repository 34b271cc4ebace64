#include "app/cli/output.h"

#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima::cli {
namespace {

std::string serialised(const Json& value) {
    std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
    // These counts may pass 64 bits, so they were held as text. Within a string the quotation marks would be
    // escaped, so only the key itself can match.
    for (const std::string_view key : {R"("derivation_count":")", R"("reading_count":")"}) {
        for (std::size_t at = text.find(key); at != std::string::npos; at = text.find(key, at + 1)) {
            text[text.find('"', at + key.size())] = ' ';
            text[at + key.size() - 1] = ' ';
        }
    }
    return text;
}

std::size_t terminalWidth(std::string_view text) {
    std::size_t width = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t character = nextCharacter(text, at);
        width += character >= 0x2E80 && (character < 0xFF61 || character > 0xFF9F) ? 2 : 1;
    }
    return width;
}

/// A list of words, each with figures, is shown as the words alone.
bool isWordList(const Json& value) {
    return value.is_array() && !value.empty() && value[0].is_object() &&
           value[0].contains("class_probability");
}

bool isTable(const Json& value) {
    return value.is_array() && !value.empty() && value[0].is_object() && !isWordList(value);
}

std::string cellOf(const Json& value, std::string_view key) {
    if (value.is_string()) {
        // A project from someone else must not be able to send the terminal commands.
        const auto& whole = value.get_ref<const std::string&>();
        std::string text = key == "metadata" ? Fields(whole).inOneLine() : whole;
        std::ranges::replace_if(text, [](char byte) { return byte >= 0 && byte < ' '; }, ' ');
        return text;
    }
    if (value.is_number_float()) {
        return numberText(value.get<double>());
    }
    if (value.is_boolean()) {
        return value.get<bool>() ? "yes" : "no";
    }
    if (!value.is_structured()) {
        return value.is_null() ? "-" : value.dump();
    }
    std::vector<std::string> parts;
    for (const auto& [name, item] : value.items()) {
        parts.push_back(isWordList(value) ? cellOf(item["word"], {})
                                          : (value.is_object() ? name + " " : "") + cellOf(item, {}));
    }
    return join(parts, key == "words" ? " " : (key == "written_fillers" || key == "slots" ? " | " : ", "));
}

class TablePrinter {
public:
    TablePrinter(std::span<const std::string> hiddenKeys, std::ostream& out)
        : hiddenKeys_(hiddenKeys), out_(out) {}

    void printObject(const Json& object, const std::string& indent) {
        for (const auto& [key, value] : object.items()) {
            if (contains(hiddenKeys_, key) || (value.is_array() && value.empty())) {
                continue;
            }
            if (isTable(value)) {
                printList(key, value.size(), [&rows = value](std::size_t row) { return rows[row]; }, indent);
            } else if (value.is_object()) {
                out_ << indent << title(key) << ":\n";
                printObject(value, indent + "  ");
            } else {
                out_ << indent << title(key) << ": " << cellOf(value, key) << '\n';
            }
        }
    }

    void printList(const std::string& name, std::size_t count, const std::function<Json(std::size_t)>& rowAt,
                   const std::string& indent) {
        if (count == 0) {
            return;
        }
        out_ << indent << title(name) << ":\n";
        const Json first = rowAt(0);
        if (std::ranges::any_of(first.items(), [&](const auto& item) {
                return !contains(hiddenKeys_, item.key()) &&
                       (isTable(item.value()) || item.key() == "derivations");
            })) {
            for (std::size_t row = 0; row < count; ++row) {
                out_ << (row > 0 ? "\n" : "");
                printObject(rowAt(row), indent + "  ");
            }
            return;
        }
        std::vector<std::string> keys;
        std::vector<std::size_t> widths;
        for (const auto& item : first.items()) {
            if (!contains(hiddenKeys_, item.key()) &&
                !first.contains(std::string(writtenPrefix) + item.key())) {
                keys.push_back(item.key());
                widths.push_back(title(item.key()).size());
            }
        }
        // Columns are fitted to the first rows, so that a long list starts at once.
        for (std::size_t row = 0; row < std::min<std::size_t>(count, 300); ++row) {
            const Json cells = rowAt(row);
            for (std::size_t column = 0; column < keys.size(); ++column) {
                widths[column] =
                    std::max(widths[column],
                             std::min<std::size_t>(
                                 70, terminalWidth(cellOf(cells.value(keys[column], Json()), keys[column]))));
            }
        }
        const auto printRow = [&](const auto& textOf) {
            std::string line = indent + "  ";
            for (std::size_t column = 0; column < keys.size(); ++column) {
                const std::string text = textOf(keys[column]);
                line.append(text).append(widths[column] - std::min(widths[column], terminalWidth(text)) + 2,
                                         ' ');
            }
            out_ << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
        };
        printRow(title);
        for (std::size_t row = 0; row < count && out_; ++row) {
            const Json cells = rowAt(row);
            printRow([&](const std::string& key) { return cellOf(cells.value(key, Json()), key); });
        }
    }

private:
    /// A column of text as written stands in for the one that has the same words between spaces.
    static constexpr std::string_view writtenPrefix = "written_";

    static std::string title(std::string key) {
        if (key.starts_with(writtenPrefix)) {
            key.erase(0, writtenPrefix.size());
        }
        std::ranges::replace(key, '_', ' ');
        return key;
    }

    std::span<const std::string> hiddenKeys_;
    std::ostream& out_;
};

} // namespace

void printJson(const Result& result, std::ostream& out) {
    std::string head = serialised(result.summary);
    if (result.listName.empty()) {
        out << head << '\n';
        return;
    }
    head.pop_back();
    out << head << (result.summary.empty() ? "" : ",") << '"' << result.listName << "\":[";
    for (std::size_t row = 0; row < result.rowCount && out; ++row) {
        out << (row > 0 ? "," : "") << serialised(result.row(row));
    }
    out << "]}\n";
}

void printTables(const Result& result, std::span<const std::string> hiddenKeys, std::ostream& out) {
    TablePrinter printer(hiddenKeys, out);
    printer.printObject(result.summary, "");
    printer.printList(result.listName, result.rowCount, result.row, "");
}

} // namespace sukima::cli
