#include "core/formats/format_detection.h"

#include "core/formats/table_layout.h"
#include "core/support/ordering.h"
#include "core/text/unicode.h"

namespace sukima {
namespace {

std::vector<std::string_view> firstLines(std::string_view text) {
    constexpr std::size_t longest = 20'000;
    std::vector<std::string_view> lines;
    for (const std::string_view line : splitAt(text.substr(0, 1U << 19U), '\n')) {
        if (!trim(line).empty() && lines.size() < 600) {
            lines.push_back(trim(line).substr(0, longest));
        }
    }
    return lines;
}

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
    return line.starts_with("# S-ID:") || (fields.size() >= 2 && fields[0] == "+" && isDependency(fields[1]));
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

} // namespace

Format detectFormat(std::string_view text, std::string_view ending) {
    const std::vector<std::string_view> lines = firstLines(text);
    const std::span<const std::string_view> top =
        std::span(lines).first(std::min<std::size_t>(lines.size(), 20));
    const auto share = [&](const auto& test) {
        return ratio(std::ranges::count_if(lines, test), lines.size());
    };
    const auto hasTab = [](std::string_view line) { return line.find('\t') != std::string_view::npos; };
    const bool hasEos = contains(lines, "EOS");
    if (contains(top, "@Begin") || contains(top, "@UTF8") || ending == ".cha") {
        return Format::Chat;
    }
    if (hasEos && std::ranges::any_of(top, isCabochaPhrase)) {
        return Format::Cabocha;
    }
    if ((hasEos && std::ranges::any_of(top, isKnpPhrase)) || ending == ".knp") {
        return Format::Knp;
    }
    if (hasEos && share(hasTab) >= 0.5) {
        return Format::Mecab;
    }
    if (share(isConlluWord) > 0.25 || ending == ".conllu") {
        return Format::Conllu;
    }
    if (std::ranges::any_of(top, startsTree) &&
        share([](std::string_view line) { return line.starts_with('(') || line.ends_with(')'); }) > 0.7) {
        return Format::Penn;
    }
    if (ending == ".csv" || ending == ".tsv" || std::ranges::any_of(top, isTripleHeader) ||
        (share(hasTab) > 0.6 && hasTabbedColumns(lines))) {
        return Format::Table;
    }
    return hasAozoraMarkup(text) ? Format::Aozora : Format::Text;
}

} // namespace sukima
