#include "core/formats/foreign_formats.h"

#include "core/formats/format_detection.h"
#include "core/support/files.h"
#include "core/support/numbers.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

using namespace std::string_view_literals;

enum class Remedy : std::uint8_t { SaveAsDocument, SaveAsTable, Unpack, Convert };

struct ForeignFormat {
    std::string_view sign;
    std::string_view name;
    Remedy remedy = Remedy::Convert;
};

Message adviceFor(Remedy remedy) {
    switch (remedy) {
    case Remedy::SaveAsDocument: return Message::tr("Save it as plain text or .docx first.");
    case Remedy::SaveAsTable: return Message::tr("Save it as CSV or .xlsx first.");
    case Remedy::Unpack: return Message::tr("Unpack it first.");
    case Remedy::Convert: break;
    }
    return Message::tr("Convert it to plain text or a table. If it is plain text already, choose that format "
                       "(--format text).");
}

[[noreturn]] void refuseFormat(std::string_view fileName, std::string_view format, Remedy remedy) {
    throw Error(Message::tr("%1: this is %2, a format that Sukima does not read. %3")
                    .arg(fileName)
                    .arg(format)
                    .arg(adviceFor(remedy)));
}

bool hasPart(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool looksLikeJson(std::string_view text) {
    if (text.empty() || (!text.starts_with('{') && !text.starts_with('[')) ||
        (!text.ends_with('}') && !text.ends_with(']'))) {
        return false;
    }
    const std::size_t first = std::min(text.find_first_not_of("{[ \t\n"), text.size());
    return text.substr(first).starts_with('"');
}

/// Whether `closing` comes after `opening`, which a letter follows.
bool hasPair(std::string_view line, std::string_view opening, std::string_view closing) {
    const std::size_t at = line.find(opening);
    const std::string_view rest = at == std::string_view::npos ? "" : line.substr(at + opening.size());
    return isLetterOrDigit(firstCharacter(rest)) && hasPart(rest, closing);
}

bool hasEndTag(std::string_view line) {
    return hasPair(line, "</", ">");
}

bool hasMarkdownLink(std::string_view line) {
    return hasPair(line, "](", ")") && contains(line, '[') && contains(line, '/');
}

bool hasWikiMarkup(std::string_view line) {
    return hasPair(line, "[[", "]]") && (contains(line, '|') || hasPart(line, "'''"));
}

bool isMarkdownLine(std::string_view line) {
    return line.starts_with("# ") || line.starts_with("## ") || line.starts_with("```") ||
           hasMarkdownLink(line) || hasPair(line, "**", "**");
}

/// COCA and its kin start each text with its number: "@@4000241 <p> It was".
bool startsCocaText(std::string_view line) {
    return (line.starts_with("@@") || line.starts_with("##")) && isDigit(firstCharacter(line.substr(2))) &&
           (hasPart(line, "<p>") || hasPart(line, "@ @ @"));
}

/// The name of a markup language whose signs the lines show; empty if they show none.
std::string_view markupLanguage(std::span<const std::string_view> lines, std::string_view ending) {
    static constexpr auto openings =
        std::to_array<ForeignFormat>({{"\\documentclass", "LaTeX"},
                                      {"\\begin{", "LaTeX"},
                                      {"\\section{", "LaTeX"},
                                      {"\\_sh v", "Toolbox"},
                                      {"\\tx ", "Toolbox"},
                                      {"@article{", "BibTeX"},
                                      {"@book{", "BibTeX"},
                                      {"File type = \"ooTextFile", "Praat TextGrid"},
                                      {"[Script Info]", "SubStation Alpha"},
                                      {"MIME-Version:", "MIME (.mht, .eml)"},
                                      {"<ICE-", "ICE markup"},
                                      {"{{Infobox", "MediaWiki"}});
    for (const ForeignFormat& format : openings) {
        if (std::ranges::any_of(lines,
                                [&](std::string_view line) { return line.starts_with(format.sign); })) {
            return format.name;
        }
    }
    static constexpr auto endings = std::to_array<ForeignFormat>(
        {{".tex", "LaTeX"}, {".sbv", "SubViewer"}, {".lrc", "LRC"}, {".yaml", "YAML"}, {".yml", "YAML"}});
    if (const auto found = std::ranges::find(endings, ending, &ForeignFormat::sign); found != endings.end()) {
        return found->name;
    }
    // A text may quote a little markup.
    const auto isCommon = [&](const auto& test) {
        constexpr double commonShare = 0.1;
        return ratio(std::ranges::count_if(lines, test), lines.size()) > commonShare;
    };
    const bool isNamedMarkdown = ending == ".md" || ending == ".markdown" || ending == ".rmd";
    if (isCommon(hasMarkdownLink) || (isNamedMarkdown && std::ranges::any_of(lines, isMarkdownLine))) {
        return "Markdown";
    }
    if (isCommon(hasWikiMarkup)) {
        return "MediaWiki";
    }
    if (isCommon(startsCocaText)) {
        return "COCA markup";
    }
    return isCommon(hasEndTag) ? "XML/SGML" : "";
}

} // namespace

void refuseForeignBytes(std::string_view bytes, std::string_view fileName) {
    using enum Remedy;
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        const std::string ending = fileEnding(pathFromUtf8(fileName));
        if (ending == ".docx" || ending == ".xlsx") {
            throw Error(
                Message::tr("%1: the file has a password, or is in an older format than its name says. "
                            "Save it again without a password.")
                    .arg(fileName));
        }
        if (ending == ".xls") {
            refuseFormat(fileName, "Excel 97-2003 (.xls)", SaveAsTable);
        }
        refuseFormat(fileName, ending == ".doc" ? "Word 97-2003 (.doc)" : "Office 97-2003", SaveAsDocument);
    }
    static constexpr auto signatures =
        std::to_array<ForeignFormat>({{"%PDF-", "PDF", SaveAsDocument},
                                      {"%!PS", "PostScript", SaveAsDocument},
                                      {"{\\rtf", "RTF", SaveAsDocument},
                                      {"\x1F\x8B", "gzip", Unpack},
                                      {"BZh9", "bzip2", Unpack},
                                      {"\xFD\x37zXZ", "xz", Unpack},
                                      {"\x28\xB5\x2F\xFD", "Zstandard", Unpack},
                                      {"7z\xBC\xAF", "7-Zip", Unpack},
                                      {"Rar!\x1A", "RAR", Unpack},
                                      {"SQLite format 3\0"sv, "SQLite", SaveAsTable}});
    for (const ForeignFormat& format : signatures) {
        if (bytes.starts_with(format.sign)) {
            refuseFormat(fileName, format.name, format.remedy);
        }
    }
}

void refuseForeignText(std::string_view text, std::string_view rootElement, std::string_view fileName) {
    constexpr std::size_t longestName = 100;
    text = trim(text);
    // A transcript may open with <laughs>, which nothing closes.
    const bool isXml = !rootElement.empty() && rootElement.size() <= longestName &&
                       (!text.starts_with('<' + std::string(rootElement)) || text.ends_with("/>") ||
                        hasPart(text, "</" + std::string(rootElement) + '>'));
    if (isXml) {
        refuseFormat(fileName, "XML <" + std::string(rootElement) + '>', Remedy::Convert);
    }
    if (text.starts_with("<?xml")) {
        refuseFormat(fileName, "XML", Remedy::Convert);
    }
    if (looksLikeJson(text)) {
        refuseFormat(fileName, "JSON", Remedy::Convert);
    }
    const std::string_view language = markupLanguage(firstLines(text), fileEnding(pathFromUtf8(fileName)));
    if (!language.empty()) {
        refuseFormat(fileName, language, Remedy::Convert);
    }
}

void refuseForeignArchive(ZipArchive& archive, std::string_view mainPart) {
    using enum Remedy;
    static constexpr auto formats =
        std::to_array<ForeignFormat>({{"opendocument.text", "OpenDocument (.odt)", SaveAsDocument},
                                      {"opendocument.spreadsheet", "OpenDocument (.ods)", SaveAsTable},
                                      {"opendocument", "OpenDocument", SaveAsDocument},
                                      {"epub", "EPUB", SaveAsDocument},
                                      {"ppt/", "PowerPoint", SaveAsDocument},
                                      {"xl/", "Excel (.xlsb)", SaveAsTable}});
    const std::string kind = archive.unpack("mimetype").value_or(std::string(mainPart));
    for (const ForeignFormat& format : formats) {
        if (hasPart(kind, format.sign)) {
            refuseFormat(archive.fileName(), format.name, format.remedy);
        }
    }
    if (archive.has("Index/Document.iwa")) {
        refuseFormat(archive.fileName(), "Pages/Numbers", SaveAsDocument);
    }
    refuseFormat(archive.fileName(), "ZIP", Unpack);
}

} // namespace sukima
