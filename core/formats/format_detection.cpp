#include "core/formats/format_detection.h"

#include "core/formats/foreign_formats.h"
#include "core/formats/line_labels.h"
#include "core/formats/office_package.h"
#include "core/formats/readers.h"
#include "core/formats/table_layout.h"
#include "core/support/files.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

/// "3D", "-1D", "12P"
bool isDependency(std::string_view field) {
    const std::size_t letters = field.find_first_not_of("-0123456789");
    return letters > 0 && letters != std::string_view::npos && field[letters] >= 'A' && field[letters] <= 'Z';
}

bool isCabochaPhrase(std::string_view line) {
    const std::vector<std::string_view> fields = splitAtSpaces(line.substr(0, 40));
    return fields.size() >= 4 && fields[0] == "*" && wholeNumber(fields[1]) && isDependency(fields[2]) &&
           fields[3].find('/') != std::string_view::npos;
}

bool isKnpPhrase(std::string_view line) {
    const std::vector<std::string_view> fields = splitAtSpaces(line.substr(0, 40));
    return fields.size() >= 2 && (fields[0] == "+" || fields[0] == "*") && isDependency(fields[1]);
}

bool hasTab(std::string_view line) {
    return contains(line, '\t');
}

bool isConlluWord(std::string_view line) {
    const std::vector<std::string_view> fields =
        line.find('\t') == std::string_view::npos ? splitAtSpaces(line) : splitAt(line, '\t');
    return fields.size() == 10 && wholeNumber(trim(fields[0])) &&
           (wholeNumber(trim(fields[6])) || trim(fields[6]) == "_") &&
           (trim(fields[3]) == "_" || named<PartOfSpeech>(trim(fields[3])) || fields[8] == "_");
}

/// "(S (NP", "( (S": an opening bracket, perhaps a label, and another opening bracket or a word.
bool startsTree(std::string_view line) {
    if (!line.starts_with('(')) {
        return false;
    }
    line = trim(line.substr(1));
    const std::size_t label =
        std::min(line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ-=0123456789"), line.size());
    const std::string_view rest = trim(line.substr(label));
    return rest.empty() || rest.starts_with('(') || (label > 0 && line[label] == ' ' && line.ends_with(')'));
}

/// Tabs that part words, in place of spaces, give each line another number of them.
bool hasTabbedColumns(std::span<const std::string_view> lines) {
    const auto tabs = [](std::string_view line) { return std::ranges::count(line, '\t'); };
    const auto usual = tabs(lines[lines.size() * 3 / 4]);
    return usual > 0 && ratio(std::ranges::count(lines, usual, tabs), lines.size()) > 0.6;
}

/// Whether the only tab of most lines is the one after a speaker's label.
bool isTabbedTranscript(std::span<const std::string_view> lines) {
    std::vector<TextLine> turns;
    for (const std::string_view line : lines) {
        turns.push_back({line});
    }
    const LineLabels labels(turns, {}, false);
    const auto labelled = std::ranges::count_if(lines, [&](std::string_view line) {
        const LineLabel label = labels.of(line);
        return !label.speaker.empty() && !hasTab(trim(line.substr(label.text.size())));
    });
    return labelled * 2 > std::ssize(lines);
}

bool hasAozoraMarkup(std::string_view text) {
    const std::string_view start = text.substr(0, 1U << 18U);
    const std::string_view end = text.substr(text.size() - std::min<std::size_t>(text.size(), 8192));
    const auto has = [](std::string_view part, std::string_view mark) {
        return part.find(mark) != std::string_view::npos;
    };
    // 《》 also quotes titles; ruby is all hiragana, and a text that has ruby has it again and again.
    std::size_t rubies = 0;
    std::size_t others = 0;
    for (std::size_t at = start.find("《"); at != std::string_view::npos; at = start.find("《", at + 1)) {
        const std::string_view inside =
            start.substr(at + 3, 90).substr(0, start.substr(at + 3, 90).find("》"));
        ++(anyCharacter(inside, [](char32_t character) { return character < U'ぁ' || character > U'ゟ'; })
               ? others
               : rubies);
    }
    return has(start, "【テキスト中に現れる記号について】") || has(start, "［＃") || has(end, "\n底本：") ||
           rubies > others * 2;
}

/// The name of the element that a text opens with, after any declarations and comments; empty if it opens
/// with none.
std::string_view rootElement(std::string_view text) {
    for (text = trim(text); text.starts_with('<'); text = trim(text)) {
        if (!text.starts_with("<?") && !text.starts_with("<!")) {
            const std::string_view name = text.substr(1, text.find_first_of(" \t\n/>") - 1);
            return isLetterOrDigit(firstCharacter(name)) ? name : std::string_view();
        }
        std::string_view closing = text.starts_with("<!--") ? "-->" : ">";
        if (text.starts_with("<!DOCTYPE") &&
            text[std::min(text.find_first_of("[>"), text.size() - 1)] == '[') {
            closing = "]>";
        }
        text.remove_prefix(std::min(text.find(closing), text.size() - closing.size()) + closing.size());
    }
    return {};
}

/// The formats that say what they are at the top.
std::optional<Format> declaredFormat(std::string_view text, std::span<const std::string_view> top) {
    const std::string_view root = rootElement(text);
    const std::string_view name = root.substr(root.find(':') + 1);
    // The Spoken BNC2014 has utterances in a bare <text>.
    const bool isSpokenBnc =
        name == "text" && text.find("<u ") != std::string_view::npos && !looksVertical(text);
    if (contains(nameList("TEI", "TEI.2", "teiCorpus", "bncDoc"), name) || isSpokenBnc) {
        return Format::Tei;
    }
    if (name == "ANNOTATION_DOCUMENT") {
        return Format::Elan;
    }
    if (foldCase(name) == "html" || foldCase(trim(text).substr(0, 14)) == "<!doctype html") {
        return Format::Html;
    }
    if (contains(top, "@Begin") || contains(top, "@UTF8")) {
        return Format::Chat;
    }
    if (!top.empty() && top.front().starts_with("# global.columns")) {
        return Format::Conllu;
    }
    return looksLikeSubtitles(text) ? std::optional(Format::Subtitles) : std::nullopt;
}

/// The endings that no other kind of file has.
std::optional<Format> formatOfEnding(std::string_view ending) {
    using enum Format;
    static constexpr auto formats = std::to_array<std::pair<std::string_view, Format>>({{".cha", Chat},
                                                                                        {".knp", Knp},
                                                                                        {".conllu", Conllu},
                                                                                        {".conllup", Conllu},
                                                                                        {".vert", Vertical},
                                                                                        {".vrt", Vertical},
                                                                                        {".html", Html},
                                                                                        {".htm", Html},
                                                                                        {".xhtml", Html},
                                                                                        {".srt", Subtitles},
                                                                                        {".vtt", Subtitles},
                                                                                        {".csv", Table},
                                                                                        {".tsv", Table}});
    const auto found =
        std::ranges::find_if(formats, [&](const auto& entry) { return entry.first == ending; });
    return found == formats.end() ? std::nullopt : std::optional(found->second);
}

/// The separator that gives the first lines the header of a concordance or the columns of ChaMame.
std::optional<char> separatorOfSpecialTable(std::span<const std::string_view> top) {
    std::string text;
    for (const std::string_view line : top) {
        // No header has so many columns, and a line of prose may have any number of commas.
        constexpr std::size_t longestHeader = 900;
        text.append(line.substr(0, longestHeader)).append("\n");
    }
    Progress unwatched;
    for (const char separator : {'\t', ',', ';'}) {
        const Sheet sheet = readDelimited(validUtf8(text), separator, {}, unwatched);
        if (isConcordance(sheet) || isChamame(sheet)) {
            return separator;
        }
    }
    return std::nullopt;
}

/// The output of taggers and parsers.
std::optional<Format> analysedFormat(std::string_view text, std::span<const std::string_view> lines,
                                     std::span<const std::string_view> top) {
    const auto share = [&](const auto& test) {
        return ratio(std::ranges::count_if(lines, test), lines.size());
    };
    const bool hasEos = std::ranges::any_of(lines, isSentenceEnd) || trim(text).ends_with("\nEOS");
    if (hasEos && std::ranges::any_of(top, isCabochaPhrase)) {
        return Format::Cabocha;
    }
    if (looksLikeJuman(text)) {
        return std::ranges::any_of(top, isKnpPhrase) ? Format::Knp : Format::Juman;
    }
    if (hasEos && (std::ranges::any_of(top, isKnpPhrase) || top.front().starts_with("# S-ID:"))) {
        return Format::Knp;
    }
    if (share(hasEos ? hasTab : hasMecabFeatures) >= 0.5) {
        return Format::Mecab;
    }
    if (share(isConlluWord) > 0.25) {
        return Format::Conllu;
    }
    if (std::ranges::any_of(top, startsTree) &&
        share([](std::string_view line) { return line.starts_with('(') || line.ends_with(')'); }) > 0.7) {
        return Format::Penn;
    }
    if (separatorOfSpecialTable(top) || std::ranges::any_of(top, isTripleHeader) || isSpacedRTable(text)) {
        return Format::Table;
    }
    if (looksVertical(text)) {
        return Format::Vertical;
    }
    return looksTagged(text) ? std::optional(Format::Tagged) : std::nullopt;
}

} // namespace

std::vector<std::string_view> firstLines(std::string_view text) {
    constexpr std::size_t mostBytes = 1U << 19U;
    constexpr std::size_t mostLines = 600;
    constexpr std::size_t longest = 20'000;
    std::vector<std::string_view> lines;
    for (text = text.substr(0, mostBytes); !text.empty() && lines.size() < mostLines;) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (!trim(line).empty()) {
            lines.push_back(trim(line).substr(0, longest));
        }
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

bool isSentenceEnd(std::string_view line) {
    return trim(line) == "EOS";
}

Format detectFormat(std::string_view text, std::string_view fileName) {
    const std::vector<std::string_view> lines = firstLines(text);
    const std::span<const std::string_view> top =
        std::span(lines).first(std::min<std::size_t>(lines.size(), topRows));
    const std::string ending = fileEnding(pathFromUtf8(fileName));
    if (const std::optional<Format> format = declaredFormat(text, top)) {
        return *format;
    }
    if (const std::optional<Format> format = analysedFormat(text, lines, top)) {
        return *format;
    }
    if (const std::optional<Format> format = formatOfEnding(ending)) {
        return *format;
    }
    const std::string_view root = rootElement(text);
    if (ending != ".xml" && !trim(text).starts_with("<?xml") &&
        contains(nameList("head", "body", "meta", "title", "p", "div", "h1", "h2", "article", "section",
                          "table", "ul"),
                 foldCase(root))) {
        return Format::Html;
    }
    refuseForeignText(text, root, fileName);
    if (ratio(std::ranges::count_if(lines, hasTab), lines.size()) > 0.6 && hasTabbedColumns(lines) &&
        !isTabbedTranscript(lines)) {
        return Format::Table;
    }
    return hasAozoraMarkup(text) ? Format::Aozora : Format::Text;
}

std::optional<char> detectSeparator(std::string_view text) {
    std::vector<std::string_view> top = firstLines(text);
    keepFirst(top, topRows);
    const std::optional<char> special = separatorOfSpecialTable(top);
    return special ? special : findSeparator(text);
}

Format detectArchiveFormat(ZipArchive& archive) {
    const std::string part = foldCase(mainPart(archive));
    if (part.starts_with("word/")) {
        return Format::Docx;
    }
    if (!part.starts_with("xl/") || !part.ends_with(".xml")) {
        refuseForeignArchive(archive, part);
    }
    return Format::Table;
}

std::string declaredEncoding(std::string_view bytes) {
    constexpr std::size_t searched = 2048;
    const std::string_view start = trim(bytes.substr(0, searched));
    // A converted file often keeps its old declaration, and valid UTF-8 is no accident.
    if (!start.starts_with('<') || contains(start, '\0') || isValidUtf8(bytes)) {
        return {};
    }
    const std::string_view key = start.starts_with("<?xml") ? "encoding=" : "charset=";
    std::string_view name =
        start.substr(std::min(start.find(key), start.size() - std::min(start.size(), key.size())));
    if (!name.starts_with(key)) {
        return {};
    }
    name.remove_prefix(std::min(name.find_first_not_of("\"'", key.size()), name.size()));
    const std::string label = foldCase(validUtf8(name.substr(0, name.find_first_of("\"'; />"))));
    if (label.starts_with("utf")) {
        return {};
    }
    // Browsers read Latin-1 so, and pages rely on it.
    return label == "iso-8859-1" || label == "us-ascii" ? "windows-1252" : label;
}

} // namespace sukima
