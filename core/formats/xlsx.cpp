#include "core/formats/xlsx.h"

#include "core/formats/cell_values.h"
#include "core/formats/office_package.h"
#include "core/formats/readers.h"
#include "core/formats/table_layout.h"
#include "core/support/limits.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// Gathers a string's text, without the furigana that Japanese Excel stores beside it.
class CellText {
public:
    void start(std::string_view element) {
        isFurigana_ = isFurigana_ || element == "rPh";
        isText_ = element == "t" || element == "v";
    }
    void end(std::string_view element) {
        isFurigana_ = isFurigana_ && element != "rPh";
        isText_ = false;
    }
    void add(std::string_view text) { text_ += isText_ && !isFurigana_ ? text : ""; }
    std::string take() { return withPlainLineEnds(withoutCellEscapes(std::exchange(text_, {}))); }

private:
    std::string text_;
    bool isText_ = false;
    bool isFurigana_ = false;
};

/// What the cells of every sheet refer to.
struct SharedParts {
    Jagged<char> strings;
    std::vector<NumberStyle> styles;
    bool countsFrom1904 = false;
};

Jagged<char> sharedStrings(ZipArchive& archive, const std::string& part) {
    Jagged<char> strings;
    CellText cell;
    parsePart(archive, part,
              {[&](const XmlElement& element) { cell.start(element.name); },
               [&](std::string_view element) {
                   cell.end(element);
                   if (element == "si") {
                       strings.addRow(cell.take());
                   }
               },
               [&](std::string_view text, std::uint32_t) { cell.add(text); }});
    return strings;
}

std::vector<NumberStyle> cellStyles(ZipArchive& archive, const std::string& part) {
    std::map<std::uint32_t, NumberStyle> custom;
    std::vector<NumberStyle> styles;
    bool listsCellFormats = false;
    parsePart(
        archive, part,
        {[&](const XmlElement& element) {
             const std::uint32_t id = wholeNumber(element["numFmtId"]).value_or(0);
             listsCellFormats = listsCellFormats || element.name == "cellXfs";
             if (element.name == "numFmt") {
                 custom.try_emplace(id, numberStyleOf(element["formatCode"]));
             } else if (element.name == "xf" && listsCellFormats) {
                 styles.push_back(custom.contains(id) ? custom[id] : builtInNumberStyle(id));
             }
         },
         [&](std::string_view element) { listsCellFormats = listsCellFormats && element != "cellXfs"; }});
    return styles;
}

/// "C7" is column 2.
std::uint32_t columnOf(std::string_view reference) {
    std::uint32_t column = 0;
    for (const char letter :
         reference.substr(0, std::min<std::size_t>(3, reference.find_first_of("0123456789")))) {
        column = column * 26 + static_cast<std::uint32_t>(letter & 0x1F);
    }
    return std::max(column, 1U) - 1;
}

bool isTrue(std::string_view flag) {
    return flag == "1" || flag == "true";
}

class WorksheetReader {
public:
    WorksheetReader(const ZipArchive& archive, const SharedParts& shared)
        : archive_(archive), shared_(shared), sheet_(archive.fileName()) {}

    void start(const XmlElement& element) {
        cell_.start(element.name);
        if (element.name == "row") {
            row_ = wholeNumber(element["r"]).value_or(row_ + 1);
            filled_ = 0;
            column_ = 0;
        } else if (element.name == "c") {
            column_ = std::max(column_, columnOf(element["r"]));
            type_ = element["t"];
            const std::uint32_t style = wholeNumber(element["s"]).value_or(0);
            style_ = style < shared_.styles.size() ? shared_.styles[style] : NumberStyle::Plain;
        }
    }

    void end(std::string_view element) {
        cell_.end(element);
        if (element == "row") {
            sheet_.endRow(row_);
        } else if (element == "c") {
            addCell(cell_.take());
            ++column_;
        }
    }

    void text(std::string_view text, std::uint32_t) { cell_.add(text); }

    Sheet take() { return std::move(sheet_); }

private:
    void addCell(const std::string& stored) {
        if (stored.empty()) {
            return;
        }
        for (; filled_ < std::min(column_, limits::tableColumns); ++filled_) {
            sheet_.addCell("");
        }
        sheet_.addCell(shown(stored));
        ++filled_;
    }

    [[nodiscard]] std::string shown(const std::string& stored) const {
        if (type_ == "s") {
            const std::uint32_t index = wholeNumber(stored).value_or(noIndex);
            if (index >= shared_.strings.size()) {
                archive_.failDamaged();
            }
            return {shared_.strings[index].begin(), shared_.strings[index].end()};
        }
        if (type_ == "b") {
            return isTrue(stored) ? "TRUE" : "FALSE";
        }
        if (type_ == "d") {
            return stored.substr(0, stored.find("T00:00:00"));
        }
        return type_.empty() || type_ == "n" ? shownNumber(stored, style_, shared_.countsFrom1904) : stored;
    }

    const ZipArchive& archive_;
    const SharedParts& shared_;
    Sheet sheet_;
    CellText cell_;
    std::string type_;
    NumberStyle style_ = NumberStyle::Plain;
    std::uint32_t row_ = 0;
    std::uint32_t column_ = 0;
    std::uint32_t filled_ = 0;
};

class Workbook {
public:
    explicit Workbook(ZipArchive& archive) : archive_(archive) {
        const std::string workbook = mainPart(archive);
        const std::vector<Relationship> related = relationshipsOf(archive, workbook);
        std::map<std::string_view, std::string_view> worksheets;
        for (const Relationship& relationship : related) {
            if (relationship.kind == "worksheet") {
                worksheets[relationship.id] = relationship.part;
            }
        }
        parsePart(archive, workbook, {[&](const XmlElement& element) {
                      if (element.name == "workbookPr") {
                          shared_.countsFrom1904 = shared_.countsFrom1904 || isTrue(element["date1904"]);
                      } else if (element.name == "sheet" && worksheets.contains(element["id"])) {
                          names_.emplace_back(element["name"]);
                          // Taken out, so that no part is read for two sheets.
                          tabs_.push_back({std::string(worksheets.extract(element["id"]).mapped()),
                                           element["state"].empty() || element["state"] == "visible"});
                      }
                  }});
        checkSheets();
        shared_.strings = sharedStrings(archive, partOfKind(related, "sharedStrings"));
        shared_.styles = cellStyles(archive, partOfKind(related, "styles"));
    }

    Sheet chosenSheet(const std::string& choice) {
        const auto named = std::ranges::find(names_, foldCase(choice), foldCase);
        const std::size_t index = named != names_.end() ? static_cast<std::size_t>(named - names_.begin())
                                                        : wholeNumber(choice).value_or(0) - 1;
        if (index >= names_.size()) {
            throw Error(Message::tr("%1: there is no sheet “%2”. The sheets are: %3.")
                            .arg(archive_.fileName())
                            .arg(choice)
                            .arg(join(names_, ", ")));
        }
        return titled(read(index), index);
    }

    Sheet likeliestSheet() {
        Sheet longest(archive_.fileName());
        std::size_t longestIndex = 0;
        // Any number of cells may share a long string, so the limit on unpacking does not bound this search.
        for (std::size_t index = 0; index < tabs_.size() && sheetBytes_ < limits::fileBytes; ++index) {
            if (!tabs_[index].isVisible) {
                continue;
            }
            Sheet sheet = read(index);
            if (namesTextOrTriples(sheet) || isConcordance(sheet) || isChamame(sheet)) {
                return titled(std::move(sheet), index);
            }
            if (sheet.rowCount() > longest.rowCount()) {
                longest = std::move(sheet);
                longestIndex = index;
            }
        }
        return titled(std::move(longest), longestIndex);
    }

private:
    struct Tab {
        std::string part;
        bool isVisible = true;
    };

    void checkSheets() const {
        if (tabs_.empty()) {
            archive_.failDamaged();
        }
        if (tabs_.size() > limits::sheets) {
            throw Error(Message::tr("%1: the workbook has more than the limit of %2 sheets.")
                            .arg(archive_.fileName())
                            .arg(limits::sheets));
        }
    }

    Sheet read(std::size_t index) {
        WorksheetReader reader(archive_, shared_);
        if (!parsePart(archive_, tabs_[index].part, handlerFor(reader))) {
            archive_.failDamaged();
        }
        Sheet sheet = reader.take();
        sheetBytes_ += sheet.storedBytes();
        return sheet;
    }

    [[nodiscard]] Sheet titled(Sheet sheet, std::size_t index) const {
        sheet.workbook = {names_, static_cast<std::uint32_t>(index)};
        return sheet;
    }

    ZipArchive& archive_;
    SharedParts shared_;
    std::vector<std::string> names_;
    std::vector<Tab> tabs_;
    std::size_t sheetBytes_ = 0;
};

} // namespace

Sheet readXlsx(ZipArchive& archive, const std::string& choice) {
    Workbook workbook(archive);
    return choice.empty() ? workbook.likeliestSheet() : workbook.chosenSheet(choice);
}

} // namespace sukima
